// Starts bigfish by this course's rules. Both launchers end here.
import { fileURLToPath } from "node:url";

const configured = ["check", "run", "grade", "ocean", "handout", "doctor"];

// It goes first, so that a --config of the user's own has the last word.
if (configured.includes(process.argv[2]))
  process.argv.splice(3, 0, "--config", fileURLToPath(new URL("bigfish.yaml", import.meta.url)));

await import("./dist/bigfish.js");
