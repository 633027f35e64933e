import { execa } from "execa";
import { startAwakeTimer } from "./awake-timer.js";
import { drain } from "./drain.js";

interface ToolOptions {
  cwd?: string;
  input?: Uint8Array;
  env?: Record<string, string>;
  /** Without it, as in the sandbox, variables such as JAVA_TOOL_OPTIONS have no say. */
  inheritEnv?: boolean;
}

const toolSeconds = 300;

/** Runs an installed tool outside the sandbox, so never on anything that a student wrote. It never throws. */
export async function runTool(
  command: string,
  args: readonly string[],
  { inheritEnv = false, env, ...options }: ToolOptions = {},
): Promise<{ ok: boolean; output: string }> {
  const tool = execa(command, args, {
    ...options,
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, ...env },
    extendEnv: inheritEnv,
    all: true,
    reject: false,
  });
  tool.once("exit", () => void drain(tool));
  const result = await tool.finally(startAwakeTimer(toolSeconds, () => tool.kill()));
  return { ok: result.exitCode === 0, output: result.all || (result.shortMessage ?? "") };
}
