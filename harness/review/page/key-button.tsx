import type { VNode } from "preact";

/** A button that shows the key which does the same. */
export function KeyButton(props: { shortcut: string; label: string; onClick: () => void }): VNode {
  return (
    <button aria-keyshortcuts={props.shortcut} onClick={props.onClick}>
      {props.label} <kbd aria-hidden="true">{props.shortcut.toUpperCase()}</kbd>
    </button>
  );
}
