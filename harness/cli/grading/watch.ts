import { setTimeout as sleep } from "node:timers/promises";
import { hashOf } from "../../files/fingerprint.js";
import type { SubmissionResult } from "../../grade/results.js";
import { openSubmission } from "../../intake/open-submission.js";
import type { IntakeOptions } from "../../intake/submission.js";
import { scoreText } from "../../report/content/wording.js";

/** Between two looks, at the least. A hand-in that is slow to read is looked at less often. */
const pause = { milliseconds: 40, perLook: 10 };

/**
 * Checks now, and after each change to the sources, until the process is ended. It looks at what intake reads,
 * which works with any editor's way of saving and on any file system, and ignores all other files.
 */
export async function watch(
  path: string,
  options: IntakeOptions,
  check: () => Promise<SubmissionResult>,
): Promise<never> {
  const look = (): Promise<string | undefined> =>
    openSubmission(path, options)
      .then(async (submission) => hashOf(await submission.read()))
      .catch(() => undefined);
  let previous: SubmissionResult | undefined;
  let seen = await look();
  for (;;) {
    const result = await check();
    if (previous !== undefined) console.log(`\n${differences(previous, result)}`);
    previous = result;
    console.error("\nWatching for changes. Press Ctrl-C to stop.\n");
    seen = await nextState(seen, look);
  }
}

export function differences(before: SubmissionResult, after: SubmissionResult): string {
  const changed = (from: string, to: string): string[] =>
    after.rules
      .filter(({ id, status }) => status === to && before.rules.some((r) => r.id === id && r.status === from))
      .map(({ id }) => id);
  const groups = {
    Fixed: changed("fail", "pass"),
    Broke: changed("pass", "fail"),
    "Now judged, and failing": changed("unknown", "fail"),
  };
  const lines = Object.entries(groups).flatMap(([label, ids]) =>
    ids.length > 0 ? `${label}: ${ids.join(", ")}.` : [],
  );
  const scores = `Score: ${scoreText(before)} → ${scoreText(after)}.`;
  return [...(lines.length > 0 ? lines : ["Nothing was fixed, and nothing broke."]), scores].join(" ");
}

/** A state must be seen twice running, since a file may be empty or absent in the middle of a save. */
async function nextState(seen: string | undefined, look: () => Promise<string | undefined>): Promise<string> {
  for (let last = seen; ;) {
    const began = performance.now();
    const now = await look();
    if (now !== undefined && now !== seen && now === last) return now;
    last = now;
    await sleep(Math.max(pause.milliseconds, pause.perLook * (performance.now() - began)));
  }
}
