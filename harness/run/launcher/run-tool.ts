import { execa } from "execa";
import { startAwakeTimer } from "./awake-timer.js";

interface ToolOptions {
  cwd?: string;
  input?: Uint8Array;
  /** Without it, as in the sandbox, variables such as JAVA_TOOL_OPTIONS have no say. */
  inheritEnv?: boolean;
}

const toolSeconds = 300;

/** Runs an installed tool outside the sandbox, so never on anything that a student wrote. It never throws. */
export async function runTool(
  command: string,
  args: readonly string[],
  { inheritEnv = false, ...options }: ToolOptions = {},
): Promise<{ ok: boolean; output: string }> {
  const tool = execa(command, args, {
    ...options,
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot },
    extendEnv: inheritEnv,
    all: true,
    reject: false,
  });
  const result = await tool.finally(startAwakeTimer(toolSeconds, () => tool.kill()));
  return { ok: !result.failed, output: result.all || (result.shortMessage ?? "") };
}
