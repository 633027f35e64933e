import type { Exceptions } from "../outcome.js";

export const exceptions: Exceptions = {
  nameOf: (error) => /\w*(?:Exception|Error)\b/.exec(error.slice(0, 200))?.[0],
  // A bad `bound` is thrown by the random generator, not by the student.
  isDeliberate: (error) =>
    /^java\.lang\.(?:IllegalArgument|IllegalState|Runtime)?(?:Exception|Error)\b/.test(error) &&
    !/\bbound must be\b/.test(error),
  needsScreen: (error, places) =>
    error.startsWith("java.awt.HeadlessException") ||
    places.some((place) => /\b(?:javax\.swing|sun\.awt)\./.test(place)),
  isTrace: (stderr) => /^\s+at \S+.*:\d+/m.test(stderr),
};
