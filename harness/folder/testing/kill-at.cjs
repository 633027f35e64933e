// For node --require: kills the process at its KILL_AT-th change to a file, in the middle of it if that is a write.
/* eslint-disable @typescript-eslint/no-require-imports */
const files = require("node:fs/promises");

let changes = 0;
for (const name of ["writeFile", "rename", "rm"]) {
  const real = files[name];
  files[name] = async (...given) => {
    if (++changes !== Number(process.env.KILL_AT)) return real(...given);
    if (name === "writeFile") await real(given[0], given[1].slice(0, given[1].length / 2));
    process.kill(process.pid, "SIGKILL");
  };
}
require("node:module").syncBuiltinESMExports();
