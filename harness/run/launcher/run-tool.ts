import { execa } from "execa";

/** Runs an installed tool outside the sandbox, so never on anything that a student wrote. It never throws. */
export async function runTool(
  command: string,
  args: readonly string[],
  options: { cwd?: string; input?: Uint8Array } = {},
): Promise<{ ok: boolean; output: string }> {
  const result = await execa(command, args, {
    ...options,
    // As in the sandbox, variables such as JAVA_TOOL_OPTIONS have no say.
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot },
    extendEnv: false,
    all: true,
    reject: false,
    timeout: 300_000,
  });
  return { ok: !result.failed, output: result.all || (result.shortMessage ?? "") };
}
