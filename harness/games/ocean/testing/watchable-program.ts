import type { Layout } from "../../../../reference/ocean/layout.js";
import type { Reading } from "../../../../reference/ocean/reading.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import { type BatchProgram, logEvents, type Watch } from "../../../run/program.js";
import { entryOf } from "../drive/watching/visits.js";
import { type Explanation, rulesOf } from "../faults/explanation.js";
import { modelProgram } from "./model-program.js";

const [cellLoop, water, fish] = [0, 1, 2];
const spots = (["loop", "line", "line"] as const).map((kind, line) => ({ kind, file: "Model", line }));

/** A model program with these faults that can be logged and cut, as one flat loop through the cells. */
export function watchableProgram(explanation: Explanation, stop?: Reading["stop"]): BatchProgram {
  const play = (beginning: Layout, cut: Watch["cut"], log: number[]): Layout => {
    const rules = rulesOf(explanation, stop);
    let visitsLeft = cut?.after ?? Infinity;
    const world = simulate(beginning, {
      ...rules,
      isOver: (state, last) => (visitsLeft < 0 ? rules.isOver(state, []) || true : rules.isOver(state, last)),
      scan(state, visit) {
        log.push(entryOf(cellLoop, logEvents.loopBegan));
        rules.scan(state, (cell) => {
          if (--visitsLeft < 0) return undefined;
          const turn = visit(cell);
          log.push(entryOf(cellLoop), entryOf(turn === undefined ? water : fish));
          return turn;
        });
      },
    });
    return world.ocean.layout();
  };

  const run = async (request: Parameters<BatchProgram["runBatch"]>[0][number]) => {
    const log: number[] = [];
    const [outcome] = await modelProgram((beginning) => play(beginning, request.watch?.cut, log)).runBatch([
      request,
    ]);
    return { ...outcome!, log: request.watch?.log ? Int32Array.from(log) : undefined };
  };
  return {
    ...modelProgram((beginning) => beginning),
    runBatch: (requests) => Promise.all(requests.map(run)),
    codeMap: () => ({ spots, edits: [] }),
  };
}
