import type { Command } from "commander";
import colours from "picocolors";
import { oldestNode } from "../files/package-paths.js";
import type { Config } from "../grade/config/config.js";
import { loadConfig } from "../grade/config/load-config.js";
import { messageOf } from "../input-error.js";
import { defaultLimits } from "../limits.js";
import { printable } from "../report/printable.js";
import type { Language, SandboxKind } from "../run/language.js";
import { languages } from "../run/languages.js";
import { chooseSandbox, type SandboxChoice } from "../run/launcher/choose-sandbox.js";
import { terminalStyle } from "./terminal.js";

interface Checkup {
  subject: string;
  ok: boolean;
  lines: string[];
}

const sandboxes: Record<SandboxKind, string> = {
  bubblewrap: "bubblewrap: programs see no network and none of your files",
  user: "a separate user for each program, which can use the network and read files that are open to all",
  none: "none: programs run under limits, but with your own rights",
};

export function define(command: Command): void {
  command
    .option(
      "--config <file>",
      "look only for what this course needs (default: bigfish.yaml in this folder, if any)",
    )
    .addHelpText("after", "\nExamples:\n  bigfish doctor\n  bigfish doctor --config lab3/bigfish.yaml")
    .action(doctor);
}

async function doctor(flags: { config?: string }): Promise<void> {
  const config = await loadConfig(flags);
  const sandbox = await chooseSandbox();
  const needed = config.path === undefined ? languages : config.languages;
  const toolchains = await Promise.all(
    needed.map((language) => examine(language, sandbox.kind, config.releases[language.id])),
  );
  if (config.path !== undefined) console.log(`${printable(describeCourse(config))}\n`);
  for (const checkup of [examineNode(), ...toolchains, describeSandbox(sandbox)]) console.log(show(checkup));
}

function describeCourse({ path, game, languages: accepted, releases }: Config): string {
  const names = accepted.map(({ id, name }) => (id in releases ? `${name} ${releases[id]}` : name));
  return `By ${path}, "${game.title}" is written in ${names.join(" or ")}.`;
}

function examineNode(): Checkup {
  const [version, oldest] = [process.versions.node, oldestNode()];
  const ok = version.localeCompare(oldest, "en", { numeric: true }) >= 0;
  const advice = `Install Node ${oldest} or later, from https://nodejs.org.`;
  return { subject: "Node", ok, lines: ok ? [version] : [`${version} is too old.`, advice] };
}

async function examine(language: Language, sandbox: SandboxKind, release?: number): Promise<Checkup> {
  const subject = language.name;
  const toolchain = await language.findToolchain(release);
  if (!toolchain.found) return { subject, ok: false, lines: [toolchain.problem, toolchain.advice] };
  try {
    await language.tryOut?.({ sandbox, limits: defaultLimits, mode: "hosted" });
    return { subject, ok: true, lines: [toolchain.version, toolchain.warning ?? []].flat() };
  } catch (error) {
    const lines = [
      `${toolchain.version} is installed, but does not work here.`,
      ...messageOf(error).split("\n"),
    ];
    return { subject, ok: false, lines };
  }
}

function describeSandbox({ kind, problem, advice }: SandboxChoice): Checkup {
  const lines = [sandboxes[kind], problem, advice].filter((line) => line !== undefined);
  return { subject: "Sandbox", ok: kind === "bubblewrap", lines };
}

function show({ subject, ok, lines }: Checkup): string {
  const { green, red } = colours.createColors(terminalStyle().colour);
  const text = lines.map((line) => printable(line)).join(`\n${" ".repeat(14)}`);
  return `${ok ? green("✓") : red("✗")} ${subject.padEnd(12)}${text}`;
}
