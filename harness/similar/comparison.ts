import { count } from "../count.js";
import { InputError } from "../input-error.js";
import type { Grammar } from "./code/grammars.js";
import { readCode, starterFingerprints } from "./code/read-code.js";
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

const defaultMin = 0.4;

/** A program with fewer tokens could have been written in hardly any other way. */
const leastTokens = 60;

export async function compareFolder(folder: string, options: SimilarOptions): Promise<Comparison> {
  const settings = await settingsFor(folder, options);
  return compare(await readEntrants(folder, options.with ?? [], settings.intake), settings, options);
}

/** `entrants` has the class itself first. */
export async function compare(
  entrants: readonly Entrant[],
  { starter, teams, warnings }: Omit<Settings, "intake">,
  { min = defaultMin, sameIds }: SimilarOptions = {},
): Promise<Comparison> {
  const byLanguage = new Map<Grammar, Program[]>();
  const [tiny, cut]: [Entrant[], Entrant[]] = [[], []];
  for (const entrant of entrants) {
    const { code, term, isMissing } = entrant;
    const { tokens, isCut } = code ? await readCode(code) : { tokens: [], isCut: false };
    if (isCut) cut.push(entrant);
    if (code === undefined || tokens.length < leastTokens) {
      if (!isMissing && !isCut) tiny.push(entrant);
      continue;
    }
    const fingerprints = Uint32Array.from(new Set(tokens.flatMap((token) => token.fingerprints)));
    const program = { entrant, fingerprints, isCurrent: !term, kin: kinMarks(entrant, teams, sameIds) };
    if (!byLanguage.get(code.grammar)?.push(program)) byLanguage.set(code.grammar, [program]);
  }

  const given = new Set<number>();
  for (const { sources } of starter) for (const one of await starterFingerprints(sources)) given.add(one);
  const groups = [...byLanguage].map(([grammar, programs]) => {
    const ranking = new Ranking(programs, given);
    return { grammar, programs, ranking, ...pairsAmong(programs, ranking, min) };
  });
  const pairs = groups
    .flatMap((group) => group.pairs)
    .sort((one, other) => other.similarity - one.similarity || other.faults.length - one.faults.length);
  const programs = groups.flatMap((group) => group.programs);
  const compared = programs.filter(({ isCurrent }) => isCurrent).length;
  const crowded = groups.reduce((sum, group) => sum + group.crowded, 0);
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const named = entrants.filter(({ id, student }) => paired.has(id) && student.name !== student.id);
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const ids = (some: readonly Entrant[]): string[] => some.map(({ id }) => id);

  return {
    likeness: {
      caution,
      compared,
      earlier: programs.length - compared,
      min,
      starter: starter.map(({ path }) => path),
      warnings: [
        ...warnings,
        ...listed(
          "Not compared, since no verdict holds their sources; grade again",
          ids(entrants.filter(({ isMissing }) => isMissing)),
        ),
        ...listed("Not compared, since they have too little code", ids(tiny)),
        ...listed("Too large or too tangled to compare in full", ids(cut)),
        ...listed(
          "In a team of the config, but not in the class",
          teams.flat().filter((id) => !byId.has(id)),
        ),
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
      return sideBySide(one, other, (fingerprint) => ranking.counts(fingerprint));
    },
  };
}

function listed(why: string, ids: readonly string[]): string[] {
  const more = ids.length > 20 ? `, and ${count(ids.length - 20, "other")}` : "";
  return ids.length > 0 ? [`${why}: ${ids.slice(0, 20).join(", ")}${more}.`] : [];
}
