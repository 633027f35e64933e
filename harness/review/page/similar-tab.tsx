import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { count } from "../../count.js";
import { printable } from "../../report/printable.js";
import type { Likeness, Pair } from "../../similar/protocol.js";
import { nameOf, percent, remarksOn, summaryOf } from "../../similar/wording.js";
import { KeyButton } from "./key-button.js";
import { LongList } from "./long-list.js";
import { SharedCode } from "./shared-code.js";
import { loadPairs, movePair, movePart, openPair } from "./similar.js";
import { state } from "./state.js";

export function SimilarTab(): VNode {
  useEffect(() => void loadPairs(), []);
  const { likeness, pair, problem } = state.similar;
  const trouble = problem && (
    <p class="callout fail prose" role="alert">
      {problem} <button onClick={loadPairs}>Try again</button>
    </p>
  );
  if (likeness === undefined) {
    return (
      <main class="sheet">
        <h2>Similar programs</h2>
        {trouble || <p role="status">Comparing the programs… You can go on marking meanwhile.</p>}
      </main>
    );
  }
  return (
    <main class="similar">
      <p class="caution unknown">{likeness.caution}</p>
      <PairList likeness={likeness} />
      <section class="pair" aria-label="Pair">
        {trouble}
        {pair ? <OpenPair likeness={likeness} pair={pair} /> : <p>There is no pair to show.</p>}
      </section>
    </main>
  );
}

function PairList({ likeness }: { likeness: Likeness }): VNode {
  const { pairs, warnings } = likeness;
  return (
    <nav class="queue" aria-label="Pairs">
      <LongList
        items={pairs}
        current={state.similar.pair}
        noun="pair"
        keyOf={({ a, b }) => JSON.stringify([a, b])}
        draw={(pair) => (
          <>
            <span class="two">
              <span class="name">{nameOf(pair.a, likeness)}</span>
              <span class="name">{nameOf(pair.b, likeness)}</span>
              {pair.faults.length > 0 && <small class="quiet">and a rare fault</small>}
            </span>
            <span class="points">{percent(pair.similarity)}</span>
          </>
        )}
        onOpen={openPair}
      />
      <details open={pairs.length === 0}>
        <summary>What was compared{warnings.length > 0 && ` (${count(warnings.length, "warning")})`}</summary>
        {[summaryOf(likeness), ...warnings.map(printable)].map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </details>
    </nav>
  );
}

function OpenPair({ likeness, pair }: { likeness: Likeness; pair: Pair }): VNode {
  const { shown, part } = state.similar;
  const names = [pair.a, pair.b].map((id) => nameOf(id, likeness));
  return (
    <>
      <h2>
        {names.join(" and ")}: {percent(pair.similarity)} alike
      </h2>
      {remarksOn(pair).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <div class="buttons">
        <KeyButton shortcut="k" label="Previous pair" onClick={() => movePair(-1)} />
        <KeyButton shortcut="j" label="Next pair" onClick={() => movePair(1)} />
        <KeyButton shortcut="p" label="Previous part" onClick={() => movePart(-1)} />
        <KeyButton shortcut="n" label="Next part" onClick={() => movePart(1)} />
        <span role="status">
          {shown && (shown.parts > 0 ? `Part ${part} of ${shown.parts}` : "No long part is shared.")}
        </span>
      </div>
      <p class="legend quiet">
        <span class="shared">Shared, by its part's number</span>
        <span class="shared picked">The picked part</span>
        <span class="common">Starter or common code</span>
        Comments, prints and unused code are not compared.
      </p>
      <div class="sides">
        {shown?.sides.map((files, at) => (
          <SharedCode key={at} name={names[at] ?? ""} files={files} part={part} />
        ))}
      </div>
    </>
  );
}
