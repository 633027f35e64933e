import type { Rules } from "../../../../../reference/ocean/rules.js";
import type { SimulationRule } from "../../rules.js";
import type { Where } from "./where.js";

/** One way to get one rule wrong. */
export interface Fault {
  rule: SimulationRule;
  /** Follows "Your": "M fish try BOTTOM before RIGHT". No two faults share one. */
  text: string;
  /** Faults of one kind differ only in where they apply, or in a number. */
  kind: string;
  /** True if it applies to every size and direction that it can. */
  general: boolean;
  /** The decisions that it replaces. Called anew for each simulation, so it may keep state. */
  change(base: Rules): Partial<Rules>;
  /** True if it leaves open when the simulation ends: any moment fits. */
  endsAnyTime?: boolean;
}

export type Change = Fault["change"];

export interface FaultMaker {
  one(text: string, change: Change, kind?: string): Fault;
  /** A kind of fault in each of its places. `does` follows "Your fish". */
  each(
    places: readonly Where[],
    does: string,
    change: (base: Rules, where: Where) => Partial<Rules>,
  ): Fault[];
}

export function faultsOf(rule: SimulationRule): FaultMaker {
  return {
    one: (text, change, kind = text) => ({ rule, text, kind, general: true, change }),
    each: (places, does, change) =>
      places.map((where, index) => ({
        rule,
        text: `${where.who} ${does}${where.when}`,
        kind: does,
        general: index === 0,
        change: (base) => change(base, where),
      })),
  };
}
