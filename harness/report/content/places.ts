import type { SourceFile } from "../../files/source-file.js";
import type { Place } from "../../grade/results.js";
import type { RuleEntry } from "./rule-entries.js";
import { quoteSource, type SourceEvidence } from "./source-quote.js";

/** A line that an entry points to: one of its places, one that its evidence cites, or both. */
export interface CitedLine {
  file: string;
  line: number;
  /** Undefined where only the evidence cites it. */
  proved?: boolean;
  evidence?: SourceEvidence;
}

/** The places come first, likeliest first. */
export function citedLines(entry: RuleEntry): CitedLine[] {
  const all: CitedLine[] = [
    ...entry.where,
    ...sourceEvidence(entry).map(({ file, line }) => ({ file, line })),
  ];
  return all
    .filter((one, at) => all.findIndex((other) => isSameLine(one, other)) === at)
    .map((cited) => ({ ...cited, evidence: sourceEvidence(entry).find((item) => isSameLine(item, cited)) }));
}

/** The code at a place, without its indent, unless the entry's evidence quotes it already. */
export function codeAt(place: Place, entry: RuleEntry, sources: readonly SourceFile[]): string | undefined {
  if (sourceEvidence(entry).some((item) => isSameLine(item, place))) return undefined;
  return quoteSource(place, sources)
    .find(({ number }) => number === place.line)
    ?.text.trim();
}

export function placeName({ file, line }: CitedLine): string {
  return `${file}, line ${line}`;
}

export function certainty(proved: boolean): string {
  return proved ? "It is proved to be the place." : "It is a likely place, but not proved.";
}

export function placeSentence(place: Place): string {
  return `Look at ${placeName(place)}. ${certainty(place.proved)}`;
}

/** "eat-order: likely". */
export function citedLabel({ title }: RuleEntry, { proved }: CitedLine): string {
  return proved === undefined ? title : `${title}: ${proved ? "proved" : "likely"}`;
}

function sourceEvidence({ detail }: RuleEntry): SourceEvidence[] {
  return detail.evidence.filter((item) => item.kind === "source");
}

function isSameLine(one: CitedLine, other: CitedLine): boolean {
  return one.file === other.file && one.line === other.line;
}
