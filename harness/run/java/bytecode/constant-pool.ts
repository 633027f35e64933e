import { type Reader, Writer } from "../../hosted/wire.js";

/** A field or method that a class refers to. */
export interface Reference {
  index: number;
  owner: string;
  name: string;
  descriptor: string;
}

/** `body` is the entry as stored, after its tag. A long or a double is followed by an unused slot. */
interface Entry {
  tag: number;
  body: Buffer;
}

export const tags = {
  text: 1,
  int: 3,
  long: 5,
  double: 6,
  class: 7,
  field: 9,
  method: 10,
  interfaceMethod: 11,
};
const nameAndType = 12;
const methodHandle = 15;
const staticHandle = 6;
/** By tag. Text has a length of its own. */
const bodySizes = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const unused: Entry = { tag: 0, body: Buffer.alloc(0) };

/** A class file's constants (JVM specification, 4.4). Text is kept byte for byte, as Latin-1. */
export class ConstantPool {
  private readonly entries: Entry[] = [unused];
  private readonly added = new Map<string, number>();

  constructor(reader: Reader) {
    for (const count = reader.short(); this.entries.length < count;) {
      const tag = reader.byte();
      this.entries.push({
        tag,
        body: reader.raw(tag === tags.text ? reader.short() : (bodySizes[tag] ?? 0)),
      });
      if (tag === tags.long || tag === tags.double) this.entries.push(unused);
    }
  }

  write(writer: Writer): void {
    if (this.entries.length > 0xffff) throw new Error("A class has too many constants for the Java host.");
    writer.short(this.entries.length);
    for (const { tag, body } of this.entries) {
      if (tag !== 0) writer.byte(tag);
      if (tag === tags.text) writer.short(body.length);
      writer.raw(body);
    }
  }

  text(index: number): string {
    return this.entry(index).body.toString("latin1");
  }

  className(index: number): string {
    return index === 0 ? "" : this.text(this.link(index, 0));
  }

  member(index: number): Reference {
    const signature = this.link(index, 2);
    const [name, descriptor] = [this.text(this.link(signature, 0)), this.text(this.link(signature, 2))];
    return { index, owner: this.className(this.link(index, 0)), name, descriptor };
  }

  members(): Reference[] {
    return this.indexes(tags.field, tags.method, tags.interfaceMethod).map((index) => this.member(index));
  }

  texts(): string[] {
    return this.indexes(tags.text).map((index) => this.text(index));
  }

  wholeNumbers(): number[] {
    return this.indexes(tags.int, tags.long)
      .map((index) => this.entry(index).body)
      .map((body) => (body.length === 4 ? body.readInt32BE() : Number(body.readBigInt64BE())));
  }

  addText(text: string): number {
    return this.add(tags.text, Buffer.from(text, "latin1"));
  }

  addClass(name: string): number {
    return this.add(tags.class, links(this.addText(name)));
  }

  addMember(tag: number, member: Omit<Reference, "index">): number {
    return this.add(tag, this.memberBody(member));
  }

  /** Points every use of a method at another, which is not an interface's. */
  replaceMethod(index: number, method: Omit<Reference, "index">): void {
    this.entries[index] = { tag: tags.method, body: this.memberBody(method) };
  }

  /** Mends the method references, as in `runtime::exit`, to a method that has become static. */
  makeHandlesStatic(method: number): void {
    for (const index of this.indexes(methodHandle).filter((handle) => this.link(handle, 1) === method)) {
      this.entries[index] = {
        tag: methodHandle,
        body: new Writer().byte(staticHandle).short(method).contents(),
      };
    }
  }

  replaceInText(pattern: RegExp, replacement: (found: string) => string): void {
    for (const index of this.indexes(tags.text)) {
      const text = this.text(index);
      const replaced = text.replace(pattern, replacement);
      if (replaced !== text) this.entries[index] = { tag: tags.text, body: Buffer.from(replaced, "latin1") };
    }
  }

  private memberBody({ owner, name, descriptor }: Omit<Reference, "index">): Buffer {
    return links(
      this.addClass(owner),
      this.add(nameAndType, links(this.addText(name), this.addText(descriptor))),
    );
  }

  private add(tag: number, body: Buffer): number {
    const key = `${tag} ${body.toString("latin1")}`;
    const index = this.added.get(key) ?? this.entries.push({ tag, body }) - 1;
    this.added.set(key, index);
    return index;
  }

  private indexes(...wanted: number[]): number[] {
    return [...this.entries.keys()].filter((index) => wanted.includes(this.entry(index).tag));
  }

  private link(index: number, offset: number): number {
    return this.entry(index).body.readUInt16BE(offset);
  }

  private entry(index: number): Entry {
    return this.entries[index] ?? unused;
  }
}

function links(...indexes: number[]): Buffer {
  return Buffer.from(indexes.flatMap((index) => [index >> 8, index]));
}
