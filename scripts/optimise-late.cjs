// Preloaded by .ci/run into every Node process. Most are short-lived, and on two busy cores they spend a fifth of
// their CPU time optimising code that they will hardly run again. This has V8 wait fifteen times as long.
// Only Node 20 is known to have the flag, and V8 complains of one that it lacks.
if (process.versions.node.startsWith("20."))
  process.getBuiltinModule("node:v8").setFlagsFromString("--interrupt-budget=1000000");
