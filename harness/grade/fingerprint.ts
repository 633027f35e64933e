import { fingerprintOf } from "../files/fingerprint.js";
import type { HandIn } from "../intake/submission.js";

/** What an override is tied to. It leaves out the files' names, which platforms change. */
export function handInFingerprint(handIn: HandIn): string {
  if (handIn.kind === "refused") return fingerprintOf(handIn.reason);
  return fingerprintOf((handIn.firstTexts ?? handIn.sources.map(({ text }) => text)).toSorted());
}

/** What earlier releases gave as its fingerprint, where that differs. */
export function formerFingerprint({ formerRefusal }: HandIn): string | undefined {
  return formerRefusal === undefined ? undefined : fingerprintOf(formerRefusal);
}
