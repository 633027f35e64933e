import { transcript } from "../../../reference/penguins/match.js";
import { readFixtures } from "./fixtures.js";

/** Each fixture's golden is the transcript of its game against the reference. */
export async function goldens(folder: string): Promise<Map<string, string>> {
  const fixtures = await readFixtures([folder]);
  return new Map(fixtures.map(({ name, start, lines }) => [`${name}.golden`, transcript(start, lines)]));
}
