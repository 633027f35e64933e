import type { Layout } from "../../../../reference/ocean/layout.js";
import type { Reading } from "../../../../reference/ocean/reading.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import { Chance } from "../drive/chance.js";
import { livelyLayout, smallestWitness } from "../drive/lively-oceans.js";
import { builtInFolder, drawnFixtures } from "../fixtures/fixture.js";
import type { Fault } from "./catalogue/fault.js";
import { faultless, predict, reproduces } from "./explanation.js";

/** A program with `fault`, written in `reading`, that might pass for a correct one with `turn`. */
export interface Suspect {
  fault: Fault;
  reading: Reading;
  turn: Reading["turn"];
}

/** A fault that none of this many oceans shows, nor any built-in fixture, is taken to be harmless. */
const searched = 5000;

/** Finds oceans whose END shows a fault. */
export class Witnesses {
  private readonly candidates: Layout[];

  constructor(private readonly term: TermRules) {
    const chance = new Chance("audit", "witnesses");
    this.candidates = [
      ...drawnFixtures(builtInFolder).map(({ layout }) => layout),
      ...Array.from({ length: searched }, () => livelyLayout(chance, term)),
    ];
  }

  exposes(beginning: Layout, { fault, reading, turn }: Suspect): boolean {
    const { term } = this;
    const end = predict({ term, turn: reading.turn, faults: [fault] }, beginning, reading.stop);
    const correct = faultless({ term, turn });
    return end !== predict(correct, beginning, reading.stop) && !reproduces(correct, { beginning, end });
  }

  smallest(suspect: Suspect): Layout | undefined {
    return smallestWitness(this.candidates, (layout) => this.exposes(layout, suspect));
  }
}
