import { InputError, messageOf } from "../../input-error.js";
import { defaultLimits } from "../../limits.js";
import type { SandboxKind } from "../language.js";
import { findProgram } from "./find-program.js";
import { runToEnd } from "./run-to-end.js";

export interface SandboxChoice {
  kind: SandboxKind;
  /** Why it is not the strongest kind. */
  problem?: string;
  /** How to get the strongest kind. */
  advice?: string;
}

const kinds = ["bubblewrap", "user", "none"] as const;

/** The strongest sandbox that starts here, or the one that `BIGFISH_SANDBOX` names. */
export async function chooseSandbox(): Promise<SandboxChoice> {
  const forced = process.env.BIGFISH_SANDBOX;
  if (forced) return force(forced);
  const problem = await problemWith("bubblewrap");
  if (problem === undefined) return { kind: "bubblewrap" };
  return { kind: (await problemWith("user")) === undefined ? "user" : "none", problem, advice: advise() };
}

async function force(name: string): Promise<SandboxChoice> {
  const kind = kinds.find((known) => known === name);
  if (kind === undefined)
    throw new InputError(`BIGFISH_SANDBOX is "${name}". Use one of: ${kinds.join(", ")}.`);
  const problem = await problemWith(kind);
  if (problem !== undefined) throw new InputError(`BIGFISH_SANDBOX asks for ${kind}. ${problem}`);
  if (kind === "bubblewrap") return { kind };
  return { kind, problem: `BIGFISH_SANDBOX is set to ${kind}.`, advice: "Unset BIGFISH_SANDBOX." };
}

async function problemWith(sandbox: SandboxKind): Promise<string | undefined> {
  if (sandbox === "none") return undefined;
  if (process.platform !== "linux") return "The sandbox needs Linux.";
  if (sandbox === "user" && process.getuid?.() !== 0) return "Only root can run programs as another user.";
  if (sandbox === "bubblewrap" && !findProgram("bwrap")) return "The bubblewrap program is not installed.";
  const request = { command: "/bin/sh", args: ["-c", ":"], wallSeconds: 60 };
  try {
    const { code, stderr } = await runToEnd(request, { sandbox, limits: defaultLimits, mode: "plain" });
    return code === 0 ? undefined : `The ${sandbox} sandbox cannot start: ${stderr.toString().trim()}`;
  } catch (error) {
    return `The ${sandbox} sandbox cannot start: ${messageOf(error)}`;
  }
}

function advise(): string {
  if (process.platform !== "linux")
    return "Grade a class on Linux with bubblewrap: a virtual machine or WSL 2 will do.";
  if (!findProgram("bwrap"))
    return "Install it: sudo apt install bubblewrap, or sudo dnf install bubblewrap.";
  return (
    "It needs unprivileged user namespaces. On Ubuntu 24.04 and later, give bwrap an AppArmor profile that " +
    "allows them. In Docker, run bigfish as root, and each program gets a user of its own."
  );
}
