import { entriesOf } from "../holds-source.js";
import { sharedPrefix } from "../shared-prefix.js";
import type { Platform } from "./platform.js";

/** Clones named `<assignment>-<login>`, often in `<assignment>-submissions`. */
export const repositories: Platform = {
  id: "repositories",
  ownFiles: ["scores.csv"],
  attribute(entries, folderName) {
    const folders = entries.filter(({ kind }) => kind === "folder");
    const slug = /^(.+?)[-_]submissions(?:[-_].*)?$/s.exec(folderName)?.[1];
    const named = slug === undefined ? [] : folders.filter(({ name }) => name.startsWith(`${slug}-`));
    const cloned = (): typeof folders =>
      folders.filter((folder) => entriesOf(folder).some(({ name }) => name === ".git"));
    const clones = named.length > 0 ? named : cloned();
    const names = clones.map(({ name }) => name);
    const prefix = named.length > 0 ? `${slug}-` : names.length > 1 ? sharedPrefix(names, "-") : "";
    return clones.map((entry) => {
      const login = entry.name.slice(prefix.length) || entry.name;
      const name = named.length > 0 ? login : entry.name;
      return { student: { id: entry.name, name, platformIds: { login } }, entry };
    });
  },
};
