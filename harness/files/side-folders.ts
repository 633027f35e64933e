/** A folder with such a word in its name: `old`, `hw3_backup`, `Drafts (2)`, `OldVersion`. */
const keptCopy = /(?<![a-z])(old(er)?|back-?ups?|bak|copy|drafts?|previous)(?![a-z])[^/]{0,60}\//i;
const toolsCopy = /(^|\/)(scratch|tests?|bin|out|build|dist|target|\.[^/]+)\//i;

/** Whether a file is in a folder in which people keep their earlier work. */
export function isEarlierWork(path: string): boolean {
  return keptCopy.test(path.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}

/** Whether a file is in a folder in which people or their tools keep copies. */
export function isInSideFolder(path: string): boolean {
  return isEarlierWork(path) || toolsCopy.test(path);
}
