import type { Limits } from "../limits.js";

/** What was handed in cannot be taken. The message is for the student, and names the cause. */
export class Refusal extends Error {}

/** An archive that is damaged or locked, which does no harm when the sources are also there. */
export class Unreadable extends Refusal {}

/** The words that end every refusal at a limit. */
export function limitNamed(limits: Limits, key: keyof Limits): string {
  return `(limits.${key} is ${limits[key]})`;
}
