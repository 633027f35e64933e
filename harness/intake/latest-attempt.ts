import type { SourceFile } from "../files/source-file.js";
import type { Group } from "./group-by.js";
import { listed, readHandIn } from "./hand-in/read-hand-in.js";
import { holdsSource } from "./holds-source.js";
import type { Attribution } from "./platforms/platform.js";
import { afterAttempts } from "./resubmission.js";
import type { HandIn, IntakeOptions, Submission } from "./submission.js";
import { compareText, contentsOf, type Entry } from "./tree/entry.js";

/** All that is one student's. */
export type Attributions = Group<Attribution>;

/** How many attempts before the graded one are read. */
const mostEarlier = 10;

/**
 * One student's submission: their latest attempt that holds any source, or else their latest. If that is only a piece
 * of a program, the rest comes from the attempts before it.
 */
export function latestAttempt(attributions: Attributions, options: IntakeOptions): Submission {
  const times = [...new Set(attributions.map(timeOf))].sort(compareText);
  const isWork = (attribution: Attribution): boolean =>
    !attribution.isReceipt && holdsSource(renamed(attribution), options.isSource);
  const work = attributions.length > 1 ? attributions.filter(isWork) : attributions;
  const time =
    times.findLast((at) => work.some((attribution) => timeOf(attribution) === at)) ?? times.at(-1) ?? "";
  const attempt = attributions.filter((attribution) => timeOf(attribution) === time);
  const { student } =
    attempt.find((attribution) => work.includes(attribution)) ?? attempt[0] ?? attributions[0];
  const notes = times.length > 1 ? [noteOn(time, times)] : [];
  const readAt = (at: string): Promise<HandIn> =>
    readHandIn(
      () => attributions.filter((attribution) => timeOf(attribution) === at).flatMap(filesOf),
      options,
    );
  return {
    student,
    async read() {
      const latest = await readAt(time);
      const handIn = { ...latest, notes: [...notes, ...latest.notes] };
      if (handIn.kind === "refused") return handIn;
      const earlier: SourceFile[][] = [];
      for (const at of times.slice(0, times.indexOf(time)).slice(-mostEarlier)) {
        const old = await readAt(at);
        if (old.kind === "sources") earlier.push(old.sources);
      }
      const sources = afterAttempts([...earlier, handIn.sources], options.entryName);
      return sources === handIn.sources ? handIn : completed(handIn, sources);
    },
  };
}

function completed(handIn: HandIn & { kind: "sources" }, sources: readonly SourceFile[]): HandIn {
  const kept = sources.slice(0, -handIn.sources.length).map(({ path }) => path);
  const note = `That attempt is only part of a program, so these come from earlier attempts: ${listed(kept)}.`;
  return {
    ...handIn,
    sources: sources.toSorted((a, b) => compareText(a.path, b.path)),
    notes: [...handIn.notes, note],
  };
}

function timeOf({ student }: Attribution): string {
  return student.submittedAt ?? "";
}

function renamed({ entry, fileName = entry.name }: Attribution): Entry {
  return { ...entry, name: fileName };
}

function filesOf(attribution: Attribution): Entry[] {
  if (attribution.isReceipt) return [];
  return attribution.fileName === undefined ? contentsOf(attribution.entry) : [renamed(attribution)];
}

function noteOn(time: string, times: string[]): string {
  const when = time.replace("T", " ");
  return time === times.at(-1)
    ? `Graded the latest of ${times.length} attempts, made at ${when}.`
    : `Graded the attempt made at ${when}: of ${times.length} attempts, it is the latest that holds any source.`;
}
