import type { Results, SubmissionResult } from "../../../grade/results.js";
import { type Directory, firstFound } from "../directory.js";
import type { Person } from "../gradebook.js";
import { type Match, one } from "../match.js";

type Kind = "sid" | "username" | "email";
const kinds: Kind[] = ["sid", "username", "email"];

/** Another platform's internal numbers mean nothing here, but a folder may be named by any id. */
export function foreignOwners(
  { platform, submissions }: Results,
  directory: Directory,
): (result: SubmissionResult) => Match {
  const find = ({ platformIds }: SubmissionResult, kind: Kind): Person[] =>
    kind === "sid" ? directory.byOtherId(platformIds.sid ?? "") : directory.byAnyId(platformIds[kind] ?? "");
  const listedKinds = kinds.filter((kind) => submissions.some((result) => find(result, kind).length > 0));
  const schoolDomain = domainOfLogins(submissions, directory);

  return (result) => {
    const { email, login = "" } = result.platformIds;
    const isFolder =
      result.added ||
      platform === "repositories" ||
      (result.id === result.name && Object.keys(result.platformIds).length === 0);
    const namesakes = directory.byName(result.name);
    const byId = firstFound(
      isFolder ? directory.byAnyId(result.id) : [],
      agreed(kinds.map((kind) => find(result, kind))),
      // Anyone may be `kim` at some other domain.
      byMailbox(result, directory).filter(
        (person) => domainOf(result) === schoolDomain || namesakes.includes(person),
      ),
      platform === "brightspace" ? byLeadingUsername(result.name, directory) : [],
    );
    if (byId.length > 0) return one(result, byId, "their id");

    // Where the roster has ids of their kind, and not theirs, a namesake is somebody else.
    const unlisted =
      listedKinds.map((kind) => result.platformIds[kind]).find(Boolean) ??
      (namesakes.some(hasEmail) && email);
    if (unlisted) return one(result, [], unlisted);
    // A login on another site is only a name here, however much it looks like a username.
    return { ...one(result, firstFound(namesakes, directory.byAnyId(login)), "their name"), byName: true };
  };
}

/** Those whom every id that is in the roster fits. Where the ids disagree, all of them. */
function agreed(found: Person[][]): Person[] {
  const all = [...new Set(found.flat())];
  const fitsEach = (person: Person): boolean => found.every((some) => !some[0] || some.includes(person));
  return firstFound(all.filter(fitsEach), all);
}

/** Those with no email in the roster, whose login is what comes before the `@` in the submission's. */
function byMailbox({ platformIds: { email = "" } }: SubmissionResult, directory: Directory): Person[] {
  return directory.byAnyId(email.split("@")[0] ?? "").filter((person) => !hasEmail(person));
}

/** The domain at which most of a class has its logins for mailboxes. */
function domainOfLogins(submissions: SubmissionResult[], directory: Directory): string | undefined {
  const domains = submissions.filter((result) => byMailbox(result, directory).length > 0).map(domainOf);
  const least = Math.max(1, submissions.length / 2);
  return [...new Set(domains)].find((domain) => domains.filter((other) => other === domain).length > least);
}

function domainOf({ platformIds: { email = "" } }: SubmissionResult): string {
  return email.slice(email.indexOf("@")).toLowerCase();
}

function hasEmail({ id, otherIds }: Person): boolean {
  return [id, ...otherIds].some((value) => /^\S+@\S+$/.test(value));
}

/** Some Brightspace sites write `studenta Student A`. */
function byLeadingUsername(name: string, directory: Directory): Person[] {
  const [first = "", ...rest] = name.split(" ");
  const found = directory
    .byAnyId(first)
    .filter((person) => directory.byName(rest.join(" ")).includes(person));
  // The first word may just as well be somebody's first name.
  return found.length > 0 ? [...new Set([...found, ...directory.byName(name)])] : [];
}
