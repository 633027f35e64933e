import type { SavedExample } from "../../grade/results.js";

export interface ReplayCommand {
  /** Whom it is for: "With the kit". */
  label: string;
  command: string;
}

const launchers = {
  "With the kit": "sh bigfish-kit/bigfish",
  "With the kit, on Windows": ".\\bigfish-kit\\bigfish.cmd",
  "With bigfish installed": "bigfish",
};

const configCaveat =
  "An installed bigfish needs your course's rules: if you were given a config, add --config FILE.";

/** For a reader on another machine than the grader's, who saves the example beside their program. */
export function replayCommands(
  { fileName, repositoryCommand }: SavedExample,
  byConfig: boolean,
): { commands: ReplayCommand[]; caveat?: string } {
  if (repositoryCommand !== undefined)
    return { commands: [{ label: "In your repository", command: repositoryCommand }] };
  const commands = Object.entries(launchers).map(([label, launcher]) => ({
    label,
    command: `${launcher} run . --replay ${fileName}`,
  }));
  return { commands, caveat: byConfig ? configCaveat : undefined };
}
