import type { Command } from "commander";

interface CommandEntry {
  summary: string;
  /** The command's own file, whose `define` adds its arguments, an example and its action. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const commands: Record<string, CommandEntry> = {};
