import type { Exceptions } from "../outcome.js";

export const exceptions: Exceptions = {
  nameOf: (error) => /\w*Error\b/.exec(error.slice(0, 200))?.[0],
  isDeliberate: (error) => /^Error\b/.test(error),
  isTrace: (stderr) => /^\s+at .*:\d+:\d+/m.test(stderr),
};
