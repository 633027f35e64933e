import { count } from "../count.js";
import { InputError } from "../input-error.js";
import type { Reader } from "./code/reader.js";
import { type Entrant, readEntrants } from "./entrants.js";
import { kinMarks } from "./kin.js";
import { mostPartners, pairsAmong, type Program } from "./pairs.js";
import type { Likeness, SideBySide, SimilarOptions } from "./protocol.js";
import { Ranking } from "./ranking.js";
import { type Settings, settingsFor } from "./settings.js";
import { sideBySide } from "./side-by-side.js";

export interface Comparison {
  likeness: Likeness;
  /** Of two ids. */
  sideBySide(a: string, b: string): Promise<SideBySide>;
}

const caution =
  "Likeness is not proof of copying: short programs for one task can be alike by chance. " +
  "Read both, and ask the students. No mark is changed, and no student sees this.";

/** A program with fewer tokens could have been written in hardly any other way. */
const leastTokens = 60;

export async function compareFolder(
  folder: string,
  options: SimilarOptions,
  reader: Reader,
): Promise<Comparison> {
  const settings = await settingsFor(folder, options);
  return compare(await readEntrants(folder, options.with ?? [], settings.intake), settings, reader);
}

/** `entrants` has the class itself first. */
export async function compare(
  entrants: readonly Entrant[],
  settings: Omit<Settings, "intake">,
  reader: Reader,
): Promise<Comparison> {
  const { starter, teams, min } = settings;
  const { programs, warnings } = await readPrograms(entrants, settings, reader);
  const given = new Set(
    (await Promise.all(starter.map(({ sources }) => reader.starterFingerprints(sources)))).flat(),
  );
  const groups = [...new Set(programs.map(({ entrant }) => entrant.code?.grammar))].map((grammar) => {
    const alike = programs.filter(({ entrant }) => entrant.code?.grammar === grammar);
    const ranking = new Ranking(alike, given);
    return { grammar, ranking, ...pairsAmong(alike, ranking, min) };
  });
  const pairs = groups
    .flatMap((group) => group.pairs)
    .sort((one, other) => other.similarity - one.similarity || other.faults.length - one.faults.length);
  const compared = programs.filter(({ isCurrent }) => isCurrent).length;
  const crowded = groups.reduce((sum, group) => sum + group.crowded, 0);
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const named = entrants.filter(({ id, student }) => paired.has(id) && student.name !== student.id);
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const strangers = teams.flat().filter((id) => !byId.has(id));

  return {
    likeness: {
      caution,
      compared,
      earlier: programs.length - compared,
      min,
      starter: starter.map(({ path }) => path),
      warnings: [
        ...settings.warnings,
        ...warnings,
        ...listed("In a team of the config, but not in the class", strangers),
        ...(crowded > 0
          ? [`For ${count(crowded, "program")}, only the closest ${mostPartners} pairs are listed.`]
          : []),
      ],
      names: Object.fromEntries(named.map(({ id, student }) => [id, student.name])),
      pairs,
    },
    async sideBySide(a, b) {
      const [one, other] = [byId.get(a)?.code, byId.get(b)?.code];
      const ranking = groups.find(({ grammar }) => grammar === one?.grammar)?.ranking;
      if (!one || !other || !ranking) throw new InputError(`"${a}" and "${b}" were not compared.`);
      const [left, right] = await Promise.all([reader.read(one), reader.read(other)]);
      return sideBySide({ ...one, ...left }, { ...other, ...right }, (fingerprint) =>
        ranking.counts(fingerprint),
      );
    },
  };
}

async function readPrograms(
  entrants: readonly Entrant[],
  { teams, sameIds }: Pick<Settings, "teams" | "sameIds">,
  reader: Reader,
): Promise<{ programs: Program[]; warnings: string[] }> {
  const programs: Program[] = [];
  const [missing, tiny, cut]: [string[], string[], string[]] = [[], [], []];
  for (const entrant of entrants) {
    const { id, code, term, isMissing } = entrant;
    const { tokens, isCut } = code ? await reader.read(code) : { tokens: [], isCut: false };
    if (isCut) cut.push(id);
    if (tokens.length >= leastTokens) {
      const fingerprints = Uint32Array.from(new Set(tokens.flatMap((token) => token.fingerprints)));
      programs.push({
        entrant,
        fingerprints,
        tokens: tokens.length,
        isCurrent: !term,
        kin: kinMarks(entrant, teams, sameIds),
      });
    } else if (!isCut) (isMissing ? missing : tiny).push(id);
  }
  const warnings = [
    ...listed("Not compared until they are graded again, since no verdict holds their sources", missing),
    ...listed("Not compared, since they have too little code", tiny),
    ...listed("Too large or too tangled to compare in full", cut),
  ];
  return { programs, warnings };
}

function listed(why: string, ids: readonly string[]): string[] {
  const more = ids.length > 20 ? `, and ${count(ids.length - 20, "other")}` : "";
  return ids.length > 0 ? [`${why}: ${ids.slice(0, 20).join(", ")}${more}.`] : [];
}
