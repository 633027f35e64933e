import type { Config } from "../grade/config/config.js";
import { sum } from "../grade/scoring/sum.js";
import { number } from "../report/content/wording.js";
import { template } from "./template.js";

/** In Markdown: what is accepted, and what each rule is worth. */
export function studentsPage(config: Config): string {
  const { checking, accepted, points } = gradingSections(config);
  return `# ${config.game.title}: how your program is graded\n\n${checking}\n\n${accepted}\n\n${points}\n`;
}

/** Each under its own heading. */
export function gradingSections(config: Config): Record<"checking" | "accepted" | "points", string> {
  const { game, options, languages, releases, rules, limits } = config;
  const rows = rules.map(({ id, statement, maxPoints, manual }) => {
    const cell = statement.trim().replaceAll("|", "\\|").replace(/\s+/g, " ");
    return `| \`${id}\` | ${number(maxPoints)} | ${cell}${manual ? " A person marks this." : ""} |`;
  });
  const accepted = [
    `Write your program in ${languages.map(({ name }) => name).join(" or ")}.`,
    ...languages.flatMap(({ id, name }) => {
      const release = releases[id];
      return release === undefined
        ? []
        : `It is compiled for ${name} ${release}, so it can use nothing newer. Your own ${name} must be ${release} or later, and \`check\` then tells you of anything that is too new.`;
    }),
    ...game.describe(options),
    `One run may use ${limits.cpuSeconds} s of CPU and ${limits.heapMegabytes} MB of memory, and print ${limits.outputMegabytes} MB.`,
  ];

  return {
    checking: `## Check your work

${template("kit/how-to-check.md", config).trim()}

The report marks each rule ✓ (kept), ✗ (broken) or ? (not judged, and it says why). Your mark comes from your
instructor's own run, by these rules but perhaps on other cases.`,
    accepted: `## What is accepted

${accepted.map((sentence) => `- ${sentence}`).join("\n")}`,
    points: `## Points

| Rule | Points | What it asks |
| --- | --: | --- |
${rows.join("\n")}
| Total | ${number(sum(rules.map(({ maxPoints }) => maxPoints)))} | |`,
  };
}
