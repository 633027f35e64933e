import { fishIn } from "../../../../reference/ocean/layout.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import type { Failure } from "../../breach.js";
import type { Evidence } from "../../judgement.js";
import { shrinkFailures } from "../drive/shrink-failures.js";
import { exampleOf } from "../example.js";
import { faultless, predict } from "../faults/explanation.js";
import { type Begun, hasBegun, type Trial } from "../drive/trial.js";
import type { Survey } from "../survey.js";
import { count } from "../../../count.js";
import { picture, showArguments, text } from "./pictures.js";
import { unfinishedPlaces } from "./places/unfinished-places.js";
import { smallestTrial } from "./smallest-trial.js";

export async function judgeFinishes(survey: Survey): Promise<Failure | undefined> {
  const { lab, steering, refusals } = survey;
  const unfinished = (trial: Trial): boolean => isUnfinished(trial) && !refusals.excuses(trial);
  const proved = smallestTrial(lab.trials.filter((trial) => unfinished(trial) && !trial.cutShort));
  if (proved === undefined) return undefined;

  const alike = (trial: Trial): trial is Begun =>
    hasBegun(trial) &&
    unfinished(trial) &&
    trial.outcome.kind === proved.outcome.kind &&
    trial.beginning.length > 1;
  const start = smallestTrial(lab.trials.filter(alike));
  const [shrunk] = await shrinkFailures(steering, start ? [start] : [], alike);
  // Proving a hang takes up to a second, which only an example with fewer fish is worth.
  const fewerFish = shrunk !== undefined && fishIn(shrunk.beginning) < fishIn(proved.beginning ?? "");
  const isWorthIt = fewerFish && !lab.budget.isBinding;
  const confirmed = shrunk?.cutShort ? (isWorthIt ? await lab.runInFull(shrunk.case) : undefined) : shrunk;
  const trial = confirmed !== undefined && unfinished(confirmed) ? confirmed : proved;

  const { evidence, ...failure } = tellUnfinished(trial, survey.term);
  const share = `It did not finish on ${lab.trials.filter(unfinished).length} of ${count(lab.trials.length, "ocean")}.`;
  return {
    ...failure,
    where: await unfinishedPlaces(trial, lab.trials.filter(unfinished), survey),
    evidence: [...evidence, text(share)],
    example: exampleOf("end", trial),
  };
}

/** Why a person should look at a program that needs a screen, or whose marks rest on the few runs that it finishes. */
export function reasonsFromUnfinished({ term, lab, refusals }: Survey): string[] {
  const [window] = lab.trials.flatMap(({ outcome }) => windowOpened(outcome) ?? []);
  if (window !== undefined) return [`It ${window}, so it must be tried on a computer with a screen.`];

  const unfinished = lab.trials.filter((trial) => isUnfinished(trial) && !refusals.excuses(trial));
  const usual = unfinished.find(({ cutShort }) => !cutShort);
  if (usual === undefined || unfinished.length <= lab.trials.length / 2) return [];
  return [
    `It did not finish ${Math.floor((100 * unfinished.length) / lab.trials.length)}% of its runs: it ${tellUnfinished(usual, term).fault}.`,
  ];
}

/** A program that catches an exception, prints its trace and gives up has crashed all the same. */
export function isUnfinished({ outcome, end }: Trial): boolean {
  return outcome.kind !== "exited" || (end === undefined && outcome.caught !== undefined);
}

export function tellUnfinished(trial: Trial, term: TermRules): Failure {
  const { outcome, beginning } = trial;
  const given = `with ${showArguments(trial.case.args)}`;
  const evidence: Evidence[] =
    beginning === undefined ? [] : [{ kind: "grids", grids: [picture("BEGINNING", beginning)] }];

  if (outcome.kind === "stopped") {
    const fault = stopFaults[outcome.limit] ?? "never ends";
    if (beginning === undefined) evidence.push(text("It had not printed its BEGINNING yet."));
    else if (/[MS]/.test(predict(faultless({ term }), beginning))) {
      evidence.push(text("Here an M or S fish is left for good. The simulation must end all the same."));
    }
    return {
      message: `Your program ${fault} ${given}: it was stopped at ${outcome.allowed}.`,
      fault,
      evidence,
    };
  }

  const window = windowOpened(outcome);
  if (window !== undefined) {
    const message = `Your program ${window}. It is graded with no screen, and should only print text.`;
    return { message, fault: "opens a window", evidence: [] };
  }

  const {
    error = "",
    trace = "",
    name = "an error",
  } = (outcome.kind === "crashed" ? outcome : outcome.caught) ?? {};
  const fault = `crashes with ${name}`;
  if (outcome.kind === "crashed" && outcome.at)
    evidence.push({ kind: "source", message: error, ...outcome.at });
  if (trace.trim() !== "")
    evidence.push({ kind: "excerpt", caption: "The error", text: trace.split("\n").slice(0, 8).join("\n") });
  return { message: `Your program ${fault} ${given}.`, fault, evidence };
}

function windowOpened(outcome: Trial["outcome"]): string | undefined {
  if (outcome.kind !== "crashed" || !outcome.opensWindow) return undefined;
  return `opens a window${outcome.at ? ` on line ${outcome.at.line} of ${outcome.at.file}` : ""}`;
}

const stopFaults: Record<string, string> = {
  memory: "runs out of memory",
  stack: "calls itself without end",
  output: "prints without end",
  disk: "fills its disk",
};
