import { count } from "../../count.js";
import type { Feedback } from "../../grade/results.js";
import { needsWork, type RuleEntry, ruleEntries } from "./rule-entries.js";

type Group = [RuleEntry, ...RuleEntry[]];

/** Fewer `unknown` rules than this keep an entry each, with their statements. */
const fewestUnknown = 3;

/** In report order. The rules that fail for one reason share an entry, as do those `unknown` for one. */
export function groupedEntries(feedback: Feedback): RuleEntry[] {
  return groupsOf(ruleEntries(feedback)).flatMap((group) =>
    group[0].status === "unknown" && group.length < fewestUnknown ? group : joined(group),
  );
}

/** An entry for every rule. Of those that share a cause, only the first tells it in full. */
export function entryPerRule(feedback: Feedback): RuleEntry[] {
  const entries = ruleEntries(feedback);
  const told = groupsOf(entries).flatMap((group) => {
    const [first, ...others] = group;
    const message =
      first.status === "fail" ? `It fails for the same reason as ${first.title}.` : first.message;
    const { where, detail } = joined(group);
    return [
      { ...first, where, detail },
      ...others.map((entry) => ({ ...entry, message, inferred: false, where: [], detail: { evidence: [] } })),
    ];
  });
  return entries.flatMap(({ title }) => told.filter((entry) => entry.title === title));
}

function groupsOf(entries: RuleEntry[]): Group[] {
  const groups = new Map<string | RuleEntry, Group>();
  for (const entry of entries) {
    const key = causeOf(entry) ?? entry;
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return [...groups.values()];
}

function causeOf(entry: RuleEntry): string | undefined {
  const { status, message, changed, inferred, detail } = entry;
  if (!needsWork(entry) || changed || message === "") return undefined;
  return JSON.stringify([status, message, status === "fail" ? inferred : detail.evidence]);
}

function joined(group: Group): RuleEntry {
  if (group.length === 1) return group[0];
  const details = group.map(({ detail }) => detail);
  return {
    ...group[0],
    rules: group.flatMap(({ rules }) => rules),
    title: count(group.length, "rule"),
    points: group.reduce((sum, entry) => sum + entry.points, 0),
    maxPoints: group.reduce((sum, entry) => sum + entry.maxPoints, 0),
    where: distinct(
      group.flatMap(({ where }) => where),
      ({ file, line }) => `${file}:${line}`,
    ),
    detail: {
      evidence: distinct(
        details.flatMap(({ evidence }) => evidence),
        JSON.stringify,
      ),
      example: details.find(({ example }) => example !== undefined)?.example,
    },
  };
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map((item) => keyOf(item));
  return items.filter((_, at) => keys.indexOf(keys[at] ?? "") === at);
}
