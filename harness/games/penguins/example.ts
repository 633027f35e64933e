import * as z from "zod";
import { moveText, parseMove } from "../../../reference/penguins/typed-move.js";
import { InputError } from "../../input-error.js";
import type { Example } from "../judgement.js";
import type { ScriptedGame } from "./drive/steer.js";
import type { GameBreach } from "./referee/played-game.js";
import { type RuleId, ruleIds } from "./rules.js";

/** Moves are kept in the reference's dialect, so that an example outlives a change to the program's. */
const exampleSchema = z.object({
  version: z.literal(1),
  rule: z.enum(ruleIds),
  clock: z
    .int()
    .min(0)
    .max(2 ** 32),
  moves: z.array(z.string().max(40).refine(parseMove)).max(200),
});

export function exampleOf({ rule, clock, typedMoves }: GameBreach): Example {
  return { version: 1, rule, clock, moves: typedMoves.map(moveText) };
}

export function readExample(example: Example): ScriptedGame & { rule: RuleId } {
  const { data } = exampleSchema.safeParse(example);
  if (data === undefined)
    throw new InputError("This is not a saved game of penguins, or it has been changed.");
  return { ...data, typedMoves: data.moves.flatMap((move) => parseMove(move) ?? []) };
}
