import { count } from "../count.js";
import type { Config } from "../grade/config/config.js";
import type { LatePolicy } from "../grade/config/late.js";
import { InputError } from "../input-error.js";
import { number } from "../report/content/wording.js";
import { gradingSections } from "./students-page.js";
import { template } from "./template.js";

/** The whole assignment under this config, in Markdown. It holds no seed, and names no student. */
export async function handout(config: Config): Promise<string> {
  const { game, options, late } = config;
  const parts = await game.handout?.(options);
  if (parts === undefined) throw new InputError(`The ${game.id} game has no handout.`);
  const running = template("handout/running.txt", config, {
    ENTRY: game.entryName,
    ARGUMENTS: parts.arguments && ` ${parts.arguments}`,
  });
  const { accepted, points, checking } = gradingSections(config);
  const sections = [
    `# ${game.title}`,
    parts.task,
    `## What to hand in\n\n${running}\nYou may use more files than one.`,
    ...(late === undefined ? [] : [deadline(late)]),
    accepted,
    `## A worked example\n\n${parts.example}`,
    points,
    checking,
  ];
  return `${sections.join("\n\n")}\n`;
}

function deadline({ due, timeZone, graceMinutes, percentPerDay }: LatePolicy): string {
  return [
    `It is due by ${due}${timeZone === undefined ? "" : ` (${timeZone})`}.`,
    ...(percentPerDay > 0
      ? [`Each day begun after that costs ${number(percentPerDay)}% of the full marks.`]
      : []),
    ...(graceMinutes > 0 ? [`There is a grace of ${count(graceMinutes, "minute")}.`] : []),
  ].join(" ");
}
