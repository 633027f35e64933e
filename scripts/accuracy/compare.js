// Sets a batch's results against its labels.

/** A place this near a labelled line counts as naming it. */
const reach = 3;

const having = (result, status) => result.rules.filter((rule) => rule.status === status).map(({ id }) => id);
const listed = (ids) => ids.join(", ") || "nothing";

/** Each takes the programs that it `covers`, and says of each why it is a miss, or nothing. */
export const measures = [
  {
    name: "Correct, and at full marks",
    covers: ({ kind }) => kind === "correct",
    miss: (_, result) => result.score !== result.maxScore && `scores ${result.score}`,
  },
  {
    name: "Weak, and passing no rule that they leave out",
    covers: ({ kind }) => kind === "weak",
    miss({ broken }, result) {
      const unearned = having(result, "pass").filter((rule) => broken.includes(rule));
      return unearned.length > 0 && `passes ${listed(unearned)}`;
    },
  },
  {
    name: "Faulty, and failing exactly their rules",
    covers: ({ kind }) => kind === "faulty",
    miss({ broken }, result) {
      const failed = having(result, "fail");
      return (
        failed.toSorted().join() !== broken.toSorted().join() &&
        `fails ${listed(failed)}; labelled ${listed(broken)}`
      );
    },
  },
  {
    name: "Faulty, and with no rule unknown",
    covers: ({ kind }) => kind === "faulty",
    miss: (_, result) =>
      having(result, "unknown").length > 0 && `leaves ${listed(having(result, "unknown"))}`,
  },
  {
    name: "Faulty, and watched",
    games: ["ocean"],
    covers: ({ kind }) => kind === "faulty",
    miss: ({ broken }, result) => !result.watched && `is not; labelled ${listed(broken)}`,
  },
  {
    name: `One bug, and a place named within ${reach} lines`,
    games: ["ocean"],
    covers: ({ kind, bugs }) =>
      kind === "faulty" && new Set(bugs.map(({ file, line }) => `${file} ${line}`)).size === 1,
    miss({ bugs: [bug] }, result) {
      const places = result.rules.flatMap(({ where = [] }) => where);
      const isNamed = places.some(
        ({ file, line }) => file === bug.file && Math.abs(line - bug.line) <= reach,
      );
      return !isNamed && `names ${listed(places.map(({ line }) => line))}; labelled ${bug.line}`;
    },
  },
];

/** For each measure that applies: how many programs it covers, and the misses by id. */
export function compare(labels, { game, submissions }) {
  return measures
    .filter(({ games = [game] }) => games.includes(game))
    .map(({ name, covers, miss }) => {
      const covered = submissions.filter(({ id }) => covers(labels[id]));
      const misses = covered
        .map((result) => [result.id, miss(labels[result.id], result)])
        .filter(([, why]) => why);
      return { name, total: covered.length, misses: Object.fromEntries(misses) };
    })
    .filter(({ total }) => total > 0);
}
