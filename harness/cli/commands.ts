import type { Command } from "commander";

interface CommandEntry {
  summary: string;
  /** The command's own file, whose `define` adds its arguments, an example and its action. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const commands: Record<string, CommandEntry> = {
  check: { summary: "Grade one submission, and say what to fix", load: () => import("./check.js") },
  grade: { summary: "Grade a class, and write its results and reports", load: () => import("./grade.js") },
  run: { summary: "Run one submission on one ocean or saved example", load: () => import("./run.js") },
  review: { summary: "Mark a graded class in the browser", load: () => import("./review.js") },
  similar: { summary: "List the pairs of programs that share code", load: () => import("./similar.js") },
  override: { summary: "Set points, comment, or grade a patched copy", load: () => import("./override.js") },
  rubric: { summary: "List or change the rubric items of manual rules", load: () => import("./rubric.js") },
  add: { summary: "Add or replace one hand-in in a graded class", load: () => import("./add.js") },
  export: { summary: "Write a class's marks for a gradebook", load: () => import("./export.js") },
  merge: { summary: "Join the outputs of grade --shard", load: () => import("./merge.js") },
  ocean: { summary: "Run the reference of Fishies in the ocean", load: () => import("./ocean.js") },
  penguins: {
    summary: "Play Hey, That's My Fish against the reference",
    load: () => import("./penguins.js"),
  },
  goldens: { summary: "Check or rewrite the fixtures' expected output", load: () => import("./goldens.js") },
  audit: { summary: "Show which known faults the fixtures catch", load: () => import("./audit.js") },
  handout: { summary: "Write the assignment's text for a config", load: () => import("./handout.js") },
  init: { summary: "Set up a course: a config, a kit, a workflow", load: () => import("./init.js") },
  doctor: {
    summary: "Show what is installed, and how to fix what is not",
    load: () => import("./doctor.js"),
  },
};
