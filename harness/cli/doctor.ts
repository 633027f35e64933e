import type { Command } from "commander";
import colours from "picocolors";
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

const oldestNode = "20.19";

const sandboxes: Record<SandboxKind, string> = {
  bubblewrap: "bubblewrap: programs see no network and none of your files",
  user: "a separate user for each program, which can use the network and read files that are open to all",
  none: "none: programs run under limits, but with your own rights",
};

export function define(command: Command): void {
  command.addHelpText("after", "\nExample:\n  bigfish doctor").action(async () => {
    const sandbox = await chooseSandbox();
    const toolchains = await Promise.all(languages.map((language) => examine(language, sandbox.kind)));
    for (const checkup of [examineNode(), ...toolchains, describeSandbox(sandbox)])
      console.log(show(checkup));
  });
}

function examineNode(): Checkup {
  const version = process.versions.node;
  const ok = version.localeCompare(oldestNode, "en", { numeric: true }) >= 0;
  const advice = `Install Node ${oldestNode} or later, from https://nodejs.org.`;
  return { subject: "Node", ok, lines: ok ? [version] : [`${version} is too old.`, advice] };
}

async function examine(language: Language, sandbox: SandboxKind): Promise<Checkup> {
  const subject = language.name;
  const toolchain = await language.findToolchain();
  if (!toolchain.found) return { subject, ok: false, lines: [toolchain.problem, toolchain.advice] };
  try {
    await language.tryOut?.({ sandbox, limits: defaultLimits, mode: "hosted" });
    return { subject, ok: true, lines: [toolchain.version] };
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
