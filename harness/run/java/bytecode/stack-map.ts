import { Reader, Writer } from "../../hosted/wire.js";

/** Where a position in a method's old code is in its new code. */
export interface Moves {
  /** Where a jump to it lands: ahead of any calls put in before it. */
  label(at: number): number;
  /** Where its own instruction is. */
  instruction(at: number): number;
}

const frames = { oneOnStack: 64, oneOnStackExtended: 247, sameExtended: 251, full: 255 };
const types = { object: 7, uninitialized: 8 };

/** Moves the frames that the verifier checks (JVM specification, 4.7.4). The types in them stay as they are. */
export function moveStackMap(body: Buffer, moves: Moves): Buffer {
  const reader = new Reader(body, 2);
  const writer = new Writer().raw(body.subarray(0, 2));
  const copyTypes = (count: number): void => {
    for (let left = count; left > 0; left--) {
      const type = reader.byte();
      writer.byte(type);
      if (type === types.object) writer.short(reader.short());
      if (type === types.uninitialized) writer.short(moves.instruction(reader.short()));
    }
  };
  const copyCountedTypes = (): void => {
    const count = reader.short();
    writer.short(count);
    copyTypes(count);
  };

  for (let old = -1, moved = -1; reader.at < body.length; moved = moves.label(old)) {
    const { kind, gap } = readFrameStart(reader);
    old += gap + 1;
    writer.byte(kind).short(moves.label(old) - moved - 1);
    if (kind === frames.full) {
      copyCountedTypes();
      copyCountedTypes();
    } else {
      copyTypes(kind === frames.oneOnStackExtended ? 1 : kind - frames.sameExtended);
    }
  }
  return writer.contents();
}

/** Adds a last frame at `at`, with nothing known of the locals, so that any point with an empty stack can jump there. */
export function withBlankFrame(at: number, body: Buffer = Buffer.alloc(2)): Buffer {
  let last = -1;
  moveStackMap(body, { label: (frame) => (last = frame), instruction: (same) => same });
  const writer = new Writer().short(body.readUInt16BE() + 1).raw(body.subarray(2));
  return writer
    .byte(frames.full)
    .short(at - last - 1)
    .short(0)
    .short(0)
    .contents();
}

/** A short form is read as its long form, which has room for any gap. */
function readFrameStart(reader: Reader): { kind: number; gap: number } {
  const kind = reader.byte();
  if (kind >= frames.oneOnStackExtended) return { kind, gap: reader.short() };
  if (kind >= frames.oneOnStack) return { kind: frames.oneOnStackExtended, gap: kind - frames.oneOnStack };
  return { kind: frames.sameExtended, gap: kind };
}
