import type { Command } from "commander";
import { count } from "../count.js";
import { type AskedItem, rubricItemFor } from "../folder/decide.js";
import type { Published } from "../folder/publish.js";
import { itemIn } from "../grade/overrides/standing.js";
import { InputError } from "../input-error.js";
import { holdersOf } from "../report/content/mark-changes.js";
import { printable } from "../report/printable.js";
import { addMarkingOptions, type MarkingFlags, parsePoints, tell, withClass } from "./marking/marking.js";

type Flags = MarkingFlags & Partial<Pick<AskedItem, "rule" | "points" | "comment">> & { remove?: boolean };

export function define(command: Command): void {
  command
    .argument("<dir>", "the output folder of bigfish grade")
    .argument("[item]", "the item to make or change; without it, all are listed")
    .option("--rule <id>", "the manual rule that it marks, where there are several")
    .option("--points <n>", "what it earns or, below 0, what it takes off full points", parseSigned)
    .option("--comment <text>", "what a student who has it reads")
    .option("--remove", "take it from the rubric, and from everyone who has it");
  addMarkingOptions(command)
    .addHelpText(
      "after",
      '\nExample:\n  bigfish rubric marks clear --points 3 --comment "Clear names."\n  bigfish override marks a01 a02 --item clear',
    )
    .action(rubric);
}

async function rubric(folder: string, item: string | undefined, flags: Flags): Promise<void> {
  if (item === undefined && (flags.rule ?? flags.points ?? flags.comment ?? flags.remove) !== undefined)
    throw new InputError(
      'Name the item, as in: bigfish rubric marks clear --points 3 --comment "Clear names."',
    );
  await withClass(folder, flags, async (marked) => {
    if (item === undefined) return console.log(await marked.withMarks(async (marks) => listing(marks)));
    const decided = await marked.decide(async (desk) => {
      const now = itemIn(desk.marks.rubric, item);
      if (flags.remove && now === undefined) throw new InputError(`There is no rubric item "${item}".`);
      const manual = desk.marks.results.rules.filter((rule) => rule.manual);
      const { rule = now?.rule ?? (manual.length > 1 ? undefined : (manual[0]?.id ?? "")) } = flags;
      const { points = now?.points, comment = now?.comment, remove: removed } = flags;
      return {
        rubric: [rubricItemFor({ item, rule, points, comment, removed, seen: "all" } as AskedItem, desk)],
      };
    }, flags.by);
    console.log(listing(decided.after));
    tell(marked, decided);
  });
}

function listing({ rubric, results }: Published): string {
  const lines = [...rubric].flatMap(([name, { entries }]) => {
    const { length } = holdersOf(name, results);
    return entries
      .filter(({ removed }) => !removed)
      .map(({ rule, points, comment }) =>
        printable(`${name} (${rule}, ${points}; ${count(length, "student")}): ${comment}`),
      );
  });
  return lines.join("\n") || "The rubric has no items.";
}

function parseSigned(text: string): number {
  return text.startsWith("-") ? -parsePoints(text.slice(1)) : parsePoints(text.replace(/^\+/, ""));
}
