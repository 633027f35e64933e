import type { Student } from "../intake/submission.js";

/** Whether `key` is the student's id, name, login, number or address. It may be another's too. */
export function isCalled({ id, formerIds = [], name, platformIds }: Student, key: string): boolean {
  const { username, email, sid, login } = platformIds;
  const same = (text?: string): boolean => text?.normalize().toLowerCase() === key.normalize().toLowerCase();
  return [id, ...formerIds, name, username, email, sid, login].some(same);
}
