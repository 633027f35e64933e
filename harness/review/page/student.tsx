import type { VNode } from "preact";
import type { RuleResult } from "../../grade/results.js";
import { marks, outOf, scoreText } from "../../report/content/wording.js";
import { printable, printableBlock } from "../../report/printable.js";
import type { ClassView, StudentView } from "../protocol.js";
import { move, undoLast } from "./actions.js";
import { Changes } from "./changes.js";
import { Evidence } from "./evidence.js";
import {
  accept,
  acceptRepair,
  comment,
  commentOnFault,
  deduct,
  setPoints,
  setPointsOfFault,
  waiveLateness,
} from "./forms.js";
import { KeyButton } from "./key-button.js";
import { mend } from "./keys.js";
import { Rubric } from "./rubric.js";
import { Sources } from "./sources.js";
import { state, update } from "./state.js";

interface Props {
  view: ClassView;
  student: StudentView;
}

export function Student({ view, student }: Props): VNode {
  const { name, result, warnings } = student;
  const manual = new Set(view.rules.filter((rule) => rule.manual).map(({ id }) => id));
  const judged = result.rules.filter(({ id }) => !manual.has(id));
  const broken = judged.filter(({ status }) => status === "fail");
  return (
    <>
      <section class="heading">
        <div>
          <h2>{printable(name)}</h2>
          <p class="quiet">
            {printable([name !== result.id && `Id ${result.id}.`, student.handIn].filter(Boolean).join(" "))}
          </p>
        </div>
        <p class="score">{scoreText(result)}</p>
        <div class="buttons">
          <KeyButton shortcut="k" label="Previous" onClick={() => move(-1)} />
          <KeyButton shortcut="j" label="Next" onClick={() => move(1)} />
        </div>
      </section>
      <aside class="panel" aria-label="Decisions">
        <div class="buttons">
          <KeyButton shortcut="a" label="Accept" onClick={accept} />
          <KeyButton shortcut="p" label="Points" onClick={() => setPoints()} />
          <KeyButton shortcut="c" label="Comment" onClick={comment} />
          <KeyButton shortcut="d" label="Deduct" onClick={deduct} />
          <KeyButton shortcut="m" label="Mend" onClick={mend} />
          <KeyButton shortcut="u" label="Undo" onClick={undoLast} />
          {result.latePenalty && <button onClick={waiveLateness}>Count as on time</button>}
        </div>
        <Rubric view={view} student={student} />
        <Changes changes={result.changes} />
        <h3>Rules</h3>
        <ul class="rules">
          {judged.map((rule) => (
            <li key={rule.id}>
              <button
                title={rule.message || view.rules.find(({ id }) => id === rule.id)?.statement}
                onClick={() => setPoints(rule.id)}
              >
                <span class={`mark ${rule.status}`}>{marks[rule.status]}</span>
                <span class="name">{rule.id}</span>
                <span class="points">{outOf(rule.points, rule.maxPoints)}</span>
              </button>
            </li>
          ))}
        </ul>
      </aside>
      <article class="work" aria-label="Hand-in">
        {warnings.map((warning) => (
          <p key={warning} class="callout unknown prose">
            {printableBlock(warning)}
          </p>
        ))}
        {result.repair && (
          <section class="card" aria-label="Repair">
            <Evidence html={student.repair} />
            {!result.repair.accepted && (
              <KeyButton shortcut="r" label="Accept the repair" onClick={acceptRepair} />
            )}
          </section>
        )}
        {broken.map((rule) => (
          <BrokenRule key={rule.id} rule={rule} view={view} student={student} />
        ))}
        {result.notes.map((note) => (
          <p key={note} class="quiet prose">
            {printableBlock(note)}
          </p>
        ))}
        <Sources student={student} />
      </article>
    </>
  );
}

function BrokenRule({ rule, view, student }: Props & { rule: RuleResult }): VNode {
  const group = view.faults.find(
    (one) => one.rule === rule.id && one.students.some(({ id }) => id === student.result.id),
  );
  const sharing = group?.students.length ?? 0;
  return (
    <details class="card broken" open={state.showsEvidence}>
      <summary>
        <span class="mark fail">{marks.fail}</span> <b>{rule.id}</b> {printableBlock(rule.message)}
      </summary>
      <Evidence html={student.evidence[rule.id]} />
      <div class="buttons">
        {rule.where?.map(({ file, line, proved }) => (
          <button key={`${file}:${line}`} onClick={() => update({ cursor: { file, line } })}>
            Line {line} ({proved ? "proved" : "likely"})
          </button>
        ))}
        {group && sharing > 1 && (
          <button onClick={() => commentOnFault(group)}>Comment for all {sharing} with this fault</button>
        )}
        {group && sharing > 1 && (
          <button onClick={() => setPointsOfFault(group)}>Set points for all {sharing}</button>
        )}
      </div>
    </details>
  );
}
