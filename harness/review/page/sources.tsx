import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { count } from "../../count.js";
import type { SourceFile } from "../../files/source-file.js";
import type { SubmissionResult } from "../../grade/results.js";
import { linesOf, shortened } from "../../report/content/shown-lines.js";
import { printable, printableBlock } from "../../report/printable.js";
import type { StudentView } from "../protocol.js";
import { comment } from "./forms.js";
import { state, update } from "./state.js";
import { highlighted } from "./syntax.js";

/** Each line is an element, so a file of a million would stall the browser. */
const mostLines = 3000;

const steps: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 20,
  PageUp: -20,
  End: Infinity,
  Home: -Infinity,
};

/** Files with a line to look at come first. */
export function Sources({ student: { sources, result } }: { student: StudentView }): VNode[] {
  const named = result.rules.flatMap(({ where = [] }) => where.map(({ file }) => file));
  const rank = ({ path }: SourceFile): number => (named.includes(path) ? 0 : 1);
  return sources
    .toSorted((one, other) => rank(one) - rank(other))
    .map((source) => <Source key={source.path} source={source} result={result} />);
}

function Source({ source: { path, text }, result }: { source: SourceFile; result: SubmissionResult }): VNode {
  const all = useMemo(() => linesOf(text), [text]);
  const code = useMemo(() => codeOf(path, all), [path, all]);
  const picked = state.cursor?.file === path ? state.cursor.line : undefined;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.querySelector(".picked")?.scrollIntoView({ block: "nearest" }), [picked]);

  const places = result.rules.flatMap(({ id, where = [] }) =>
    where.filter(({ file }) => file === path).map((place) => ({ ...place, id })),
  );
  const comments = result.changes.filter(({ file, applied }) => applied && file === path);
  const pick = (line: number): void =>
    update({ cursor: { file: path, line: Math.min(Math.max(line, 1), code.length) } });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = steps[event.key];
    if (step !== undefined) pick(picked === undefined ? (places[0]?.line ?? 1) : picked + step);
    else if (event.key === "Enter") comment();
    else if (event.key === "Escape") update({ cursor: undefined });
    else return;
    event.preventDefault();
  };
  return (
    <section class="source card">
      <h3>
        {printable(path)}{" "}
        <small class="quiet">{count(all.length, "line")}. Click a line's number to comment on it.</small>
      </h3>
      <ol ref={list} tabIndex={0} aria-label={printable(path)} onKeyDown={onKeyDown}>
        {code.map((tokens, at) => {
          const line = at + 1;
          const named = places.filter((place) => place.line === line);
          const kind = named.length > 0 && (named.some(({ proved }) => proved) ? "proved" : "likely");
          return (
            <li
              key={line}
              class={[kind, line === picked && "picked"].filter(Boolean).join(" ")}
              onClick={() => pick(line)}
            >
              <button
                tabIndex={-1}
                aria-label={`Comment on line ${line}`}
                onClick={() => (pick(line), comment())}
              >
                {line}
              </button>
              <code>{tokens}</code>
              {named.map(({ id, proved }) => (
                <small key={id} class="label">
                  {id}: {proved ? "proved" : "likely"}
                </small>
              ))}
              {comments
                .filter((change) => change.line === line)
                .map(({ id, description }) => (
                  <p key={id} class="remark manual prose">
                    {printableBlock(description)}
                  </p>
                ))}
            </li>
          );
        })}
      </ol>
      {all.length > mostLines && <p>Only the first {count(mostLines, "line")} are shown.</p>}
    </section>
  );
}

export function codeOf(path: string, lines: string[]): VNode[][] {
  const text = lines
    .slice(0, mostLines)
    .map((line) => shortened(line))
    .join("\n");
  return highlighted({ path, text }).map((tokens) =>
    tokens.map((token, at) => (
      <span key={at} class={token.classes}>
        {printableBlock(token.text)}
      </span>
    )),
  );
}
