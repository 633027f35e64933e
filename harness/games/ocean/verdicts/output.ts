import { fishIn } from "../../../../reference/ocean/layout.js";
import { printRun } from "../../../../reference/ocean/print.js";
import type { Coverage, Failure } from "../../breach.js";
import { exampleOf } from "../example.js";
import type { Observation, Trial } from "../drive/trial.js";
import type { Options } from "../options.js";
import { isHandoutForm } from "../output/handout-form.js";
import type { RuleId } from "../rules.js";
import type { Survey } from "../survey.js";
import { isUnfinished } from "./finishes.js";
import { picture, showArguments } from "./pictures.js";
import { placesThat } from "./places/start-places.js";
import { smallestTrial } from "./smallest-trial.js";

const excerptLines = 24;

export async function judgeOutput(
  { lab, refusals, diagnosis }: Survey,
  options: Options,
): Promise<Failure | Coverage<RuleId>> {
  const shownBy = async (trial: Trial, failure: Failure): Promise<Failure> => ({
    example: exampleOf("end", trial),
    ...failure,
    where: await placesThat("prints", trial, lab),
  });
  const unread = lab.trials.filter(
    (trial) => trial.trouble && !isUnfinished(trial) && !refusals.excuses(trial),
  );
  const usual = unread.filter(({ case: { args } }) => args[0] > 0 && args[1] + args[2] > 0 && args[3] > 2);
  const trial = smallestTrial(usual.length > 0 ? usual : unread);
  if (trial !== undefined) return shownBy(trial, tellUnreadable(trial));

  const hunt = smallestTrial(lab.observations.filter(isShortOfFish));
  if (diagnosis.kind === "no-evidence" && diagnosis.because === "printed-late" && hunt !== undefined) {
    return shownBy(hunt, {
      message: `Your BEGINNING is the finished ocean, as here with ${showArguments(hunt.case.args)}. It may be printed after the simulation has changed it.`,
      fault: "prints the finished ocean as BEGINNING",
      evidence: [
        { kind: "grids", grids: [picture("your BEGINNING", hunt.beginning), picture("your END", hunt.end)] },
      ],
      example: exampleOf("setup", hunt),
    });
  }

  if (lab.observations.every(({ beginning }) => fishIn(beginning) === 0))
    return {
      cause: "program",
      message: "No run with fish got as far as its END.",
      waitsFor: ["finishes", "setup"],
    };
  const styled = options.strictOutput ? smallestTrial(lab.observations.filter(hasOwnStyle)) : undefined;
  if (styled !== undefined) return shownBy(styled, tellOwnStyle(styled));
  return { proof: "" };
}

export function hasOwnStyle({ outcome, beginning, end }: Observation): boolean {
  return !isHandoutForm(outcome.stdout, beginning, end);
}

export function tellOwnStyle({ outcome, beginning, end }: Observation): Failure {
  return {
    message: "Your output is not in the handout's exact form, which this course asks for.",
    fault: "is not in the handout's form",
    evidence: [
      {
        kind: "diff",
        caption: "Output",
        expected: printRun(beginning, end),
        actual: firstLines(outcome.stdout),
      },
    ],
  };
}

export function tellUnreadable({ trouble, outcome, case: { args } }: Trial): Failure {
  const excerpts = [
    { caption: `Line ${trouble?.line?.number}`, text: trouble?.line?.raw.slice(0, 400) ?? "" },
    { caption: "What it printed", text: firstLines(outcome.stdout) },
    { caption: "What it printed as an error", text: firstLines(outcome.stderr) },
  ];
  return {
    message: `With ${showArguments(args)}, your program ${trouble?.text}.`,
    fault: "prints oceans that cannot be read",
    evidence: excerpts.filter(({ text }) => text !== "").map((excerpt) => ({ kind: "excerpt", ...excerpt })),
  };
}

function isShortOfFish({ beginning, case: { args } }: Observation): boolean {
  return args[0] > 0 && args[1] + args[2] > 0 && !/[MS]/.test(beginning);
}

function firstLines(output: string): string {
  const lines = output.slice(0, 4000).split("\n");
  return lines.length > excerptLines ? [...lines.slice(0, excerptLines), "…"].join("\n") : lines.join("\n");
}
