import { type Layout, sideOf } from "../../../../reference/ocean/layout.js";
import { nameCell, nameFish, tellTurn } from "../../../../reference/ocean/print.js";
import type { Reading } from "../../../../reference/ocean/reading.js";
import type { Turn } from "../../../../reference/ocean/rules.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import type { Evidence } from "../../judgement.js";
import { type Explanation, rulesOf } from "../faults/explanation.js";
import { picture, text } from "./pictures.js";

/** One turn of a simulation, in words, with the ocean that it leaves. */
export interface Moment {
  sweep: number;
  fish: string;
  deed: string;
  moved: boolean;
  after: Layout;
}

const mostFrames = 30;

/** The turns up to the one that leaves `end`, or all of them if none does. */
export function storyOf(
  explanation: Explanation,
  stop: Reading["stop"],
  beginning: Layout,
  end: Layout,
): Moment[] {
  const side = sideOf(beginning);
  const story: Moment[] = [];
  const { ocean } = simulate(beginning, rulesOf(explanation, stop), (turn, world) => {
    const deed = tellTurn(turn) + farCell(turn, side);
    story.push({
      sweep: world.sweep,
      fish: nameFish(turn, side),
      deed,
      moved: turn.action !== "stay",
      after: world.ocean.layout(),
    });
  });
  if (ocean.layout() === end) return story;
  const last = story.findIndex(({ after }) => after === end);
  return beginning === end ? [] : last < 0 ? story : story.slice(0, last + 1);
}

/** Names the first turn in which the two stories part. */
export function firstWrongTurn(right: readonly Moment[], theirs: readonly Moment[]): Evidence[] {
  let [due, done] = [0, 0];
  for (;;) {
    const [should, does] = [right[due], theirs[done]];
    const sameFish = should !== undefined && should.fish === does?.fish;
    if (sameFish && should.after === does.after) [due, done] = [due + 1, done + 1];
    else if (sameFish) return tellWrongDeed(should, does);
    else if (should?.moved === false) due++;
    else if (does?.moved === false) done++;
    else return tellWrongFish(should, does);
  }
}

/** A frame per sweep. Their side is worked out from the diagnosis, since a program prints only its END. */
export function sweepBySweep(
  beginning: Layout,
  right: readonly Moment[],
  theirs: readonly Moment[] | undefined,
): Evidence {
  const after = (story: readonly Moment[], sweep: number): Layout =>
    story.findLast((moment) => moment.sweep <= sweep)?.after ?? beginning;
  const sweeps = Math.max(
    0,
    ...[right, theirs ?? []].map((story) => story.findLast(({ moved }) => moved)?.sweep ?? 0),
  );

  const frames = Array.from({ length: Math.min(sweeps, mostFrames) + 1 }, (_, sweep) => {
    const [due, done] = [after(right, sweep), theirs && after(theirs, sweep)];
    const deeds = right
      .filter((moment) => moment.sweep === sweep && moment.moved)
      .map(({ fish, deed }) => `${fish} ${deed}`);
    const told =
      deeds.length > 0
        ? deeds.slice(0, 12).join("; ") + (deeds.length > 12 ? "; and so on" : "")
        : "nothing moves";
    return {
      caption: sweep === 0 ? "BEGINNING" : `Sweep ${sweep}, as it should go: ${told}.`,
      grids: [
        picture("expected", due, done),
        ...(done === undefined ? [] : [picture("yours (reconstructed)", done, due)]),
      ],
    };
  });
  return { kind: "replay", caption: "Sweep by sweep", frames };
}

function tellWrongDeed(should: Moment, does: Moment): Evidence[] {
  if (should.deed === `${does.deed} and becomes an L`) return [text(`${tellDue(should)} Yours stays an M.`)];
  if (should.deed !== does.deed) return [text(`${tellDue(should)} Yours ${does.deed}.`)];
  const grids = [
    picture("expected", should.after, does.after),
    picture("yours (reconstructed)", does.after, should.after),
  ];
  return [
    text(`${tellDue(should)} Yours does, but that turn leaves a different ocean:`),
    { kind: "grids", grids },
  ];
}

function tellWrongFish(should: Moment | undefined, does: Moment | undefined): Evidence[] {
  const due = should === undefined ? "The simulation should have ended." : tellDue(should);
  if (does !== undefined)
    return [text(`${due} In yours the next to move is ${does.fish}, which ${does.deed}.`)];
  return should === undefined ? [] : [text(`${due} Yours ends without that move.`)];
}

function tellDue({ sweep, fish, deed }: Moment): string {
  return `In sweep ${sweep}, ${fish} should ${deed.replace(/\b(eat|swim|stay|become)s\b/g, "$1")}.`;
}

/** A direction alone would mislead for a move that wraps round or jumps. */
function farCell(turn: Turn, side: number): string {
  if (turn.action === "stay") return "";
  const { rows, columns } = turn.direction;
  const column = (turn.from % side) + columns;
  const beside = turn.to === turn.from + rows * side + columns && column >= 0 && column < side;
  return beside && Math.abs(rows) < 2 && Math.abs(columns) < 2 ? "" : `, reaching ${nameCell(turn.to, side)}`;
}
