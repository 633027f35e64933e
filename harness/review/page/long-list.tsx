import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { count } from "../../count.js";

/** Rows drawn on either side of the current one. A button at each end leads on to the rest. */
const reach = 100;

interface Props<Item> {
  items: readonly Item[];
  current: Item | undefined;
  /** What one item is: "student". */
  noun: string;
  keyOf: (item: Item) => string;
  titleOf?: (item: Item) => string | undefined;
  draw: (item: Item) => ComponentChildren;
  onOpen: (item: Item) => void;
}

/** A button for each of thousands of items. It keeps the current one in view. */
export function LongList<Item>({ items, current, noun, keyOf, titleOf, draw, onOpen }: Props<Item>): VNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (list.current) showCurrent(list.current);
  }, [current]);
  const from = Math.max(0, (current === undefined ? 0 : items.indexOf(current)) - reach);
  const to = from + 2 * reach;
  const more = (amount: number, next: Item | undefined): VNode | false =>
    next !== undefined && (
      <li>
        <button class="quiet" onClick={() => onOpen(next)}>
          {count(amount, `more ${noun}`)}…
        </button>
      </li>
    );
  return (
    <ol ref={list}>
      {more(from, items[from - 1])}
      {items.slice(from, to).map((item) => (
        <li key={keyOf(item)}>
          <button
            aria-current={item === current}
            tabIndex={item === current ? 0 : -1}
            title={titleOf?.(item)}
            onClick={() => onOpen(item)}
          >
            {draw(item)}
          </button>
        </li>
      ))}
      {more(items.length - to, items[to])}
      {items.length === 0 && <li class="quiet">No {noun}s.</li>}
    </ol>
  );
}

/** scrollIntoView would move the whole page too. */
function showCurrent(list: HTMLElement): void {
  const row = list.querySelector<HTMLElement>("[aria-current=true]");
  if (row === null) return;
  const centred = row.offsetTop - list.clientHeight / 2;
  if (Math.abs(centred - list.scrollTop) > list.clientHeight / 2 - row.offsetHeight) list.scrollTop = centred;
}
