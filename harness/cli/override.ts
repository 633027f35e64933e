import { type Command, InvalidArgumentError, Option } from "commander";
import { type Asked, type Desk, findStudent, overrideFor, undoable } from "../folder/decide.js";
import { overridesIn, readSheet } from "../folder/sheet.js";
import type { Decision } from "../grade/overrides/standing.js";
import { InputError } from "../input-error.js";
import { addOne } from "./shared-options.js";
import { addMarkingOptions, type MarkingFlags, parsePoints, tell, withClass } from "./marking/marking.js";
import { warn } from "./terminal.js";

/** The flags that an override has under the same names. */
const keptFlags = ["points", "comment", "patched", "acceptRepair", "deduct", "onTime", "reviewed"] as const;
const decisionFlags = [...keptFlags, "item", "line"];

interface Flags extends MarkingFlags, Pick<Asked, (typeof keptFlags)[number] | "rule" | "reason"> {
  item?: string[];
  line?: Pick<Asked, "file" | "line">;
  undo?: string | true;
  sameFault?: boolean;
  settle?: boolean;
  from?: string;
}

export function define(command: Command): void {
  command
    .argument("<dir>", "the output folder of bigfish grade")
    .argument("[ids...]", "the submissions' ids")
    .option("--reason <text>", "why; the student's report shows it")
    .option("--rule <id>", "the rule that --points or --comment is about")
    .option("--points <n>", "the rule's points or, with no --rule, the whole score", parsePoints)
    .option("--item <name>", "mark a manual rule with this rubric item; may be repeated", addOne)
    .option("--comment <text>", "a comment for the student")
    .option("--line <[file:]n>", "the line that --comment is about", parseLine)
    .option("--patched <path>", "a mended copy to grade instead")
    .option("--accept-repair", "count the repair that bigfish offered")
    .option("--deduct <n>", "points to take off the score", parsePoints)
    .option("--on-time", "take no penalty for lateness")
    .option("--reviewed", "you have looked at it: the score stands, and a held program may run")
    .option("--same-fault", "also decide for everyone who fails --rule by the same fault")
    .option("--settle", "also overrule what markers' other files say")
    .addOption(
      new Option("--undo [override]", "take back an override; by default, the student's last").conflicts(
        decisionFlags,
      ),
    )
    .addOption(
      new Option(
        "--from <file>",
        "a spreadsheet with the headings student, rule, points, comment and reason",
      ).conflicts([...decisionFlags, "undo", "sameFault"]),
    );
  addMarkingOptions(command)
    .addHelpText(
      "after",
      [
        "\nExamples:",
        '  bigfish override marks a01 --rule growth --points 5 --reason "Right but for the count"',
        '  bigfish override marks a02 --accept-repair --deduct 5 --reason "A missing semicolon"',
        "  bigfish override marks --from style.csv",
      ].join("\n"),
    )
    .action(override);
}

async function override(folder: string, ids: string[], flags: Flags): Promise<void> {
  if ((flags.from === undefined) === (ids.length === 0)) {
    throw new InputError("Say who it is for: a submission's id, or else --from FILE.");
  }
  const seen = flags.settle ? "all" : undefined;
  const sheet = flags.from === undefined ? undefined : await readSheet(flags.from);
  for (const heading of sheet?.ignored ?? []) warn(`The column "${heading}" of ${flags.from} is not used.`);

  await withClass(folder, flags, async (marked) => {
    const decided = await marked.decide(
      async (desk) => ({
        decisions: await (sheet
          ? overridesIn(sheet, { ...flags, seen }, desk)
          : overridesFor(ids, flags, seen, desk)),
      }),
      flags.by,
    );
    const repeated = (sheet?.rows.length ?? 0) - decided.decisions.length;
    if (repeated > 0) console.log(`Rows that were decided so already: ${repeated}.`);
    tell(marked, decided);
  });
}

async function overridesFor(
  ids: string[],
  flags: Flags,
  seen: Asked["seen"],
  desk: Desk,
): Promise<Decision[]> {
  const { rule, item: items, line, reason } = flags;
  const isAboutRule = (flags.points ?? items ?? flags.comment) !== undefined || !flags.sameFault;
  const kept = Object.fromEntries(keptFlags.map((name) => [name, flags[name]]));
  const asked = { ...kept, rule: isAboutRule ? rule : undefined, items, ...line, reason, seen };
  const decisions: Decision[] = [];
  for (const student of studentsMeant(ids, flags, desk)) {
    const undo = flags.undo === true ? lastOverrideOf(student, desk) : flags.undo;
    decisions.push(await overrideFor({ student, ...asked, undo }, desk));
  }
  return decisions;
}

function studentsMeant(ids: string[], { sameFault, rule }: Flags, { marks }: Desk): Set<string> {
  const { submissions } = marks.results;
  const named = ids.map((id) => findStudent(id, submissions));
  if (!sameFault) return new Set(named.map(({ id }) => id));
  if (rule === undefined) throw new InputError("--same-fault needs the --rule that the fault breaks.");
  const faults = named.map(({ id, rules }) => {
    const fault = rules.find((one) => one.id === rule)?.fault;
    if (fault === undefined) throw new InputError(`"${id}" has no named fault under ${rule}.`);
    return fault;
  });
  const sharing = submissions.filter(({ rules }) =>
    rules.some((one) => one.id === rule && faults.includes(one.fault ?? "")),
  );
  return new Set(sharing.map(({ id }) => id));
}

function lastOverrideOf(student: string, { marks }: Desk): string {
  const last = undoable(marks.decisionsOf.get(student) ?? []).at(-1);
  if (last === undefined) throw new InputError(`"${student}" has no override to undo.`);
  return last.id;
}

function parseLine(text: string): Flags["line"] {
  const [, file, line] = /^(?:(.+):)?([1-9]\d*)$/.exec(text) ?? [];
  if (line === undefined) throw new InvalidArgumentError("Write it like 58, or BigFishGame.java:58.");
  return { file, line: Number(line) };
}
