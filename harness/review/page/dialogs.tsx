import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { submitForm } from "./forms.js";
import { pairShortcuts, shortcuts } from "./keys.js";
import { type Field, type Form, update, type Values } from "./state.js";

export function close(): void {
  update({ over: undefined });
}

interface DialogProps {
  title: string;
  kind?: string;
  /** Whether it may close, when asked to. */
  mayClose?: () => boolean;
  children: ComponentChildren;
}

/** It holds the focus, and gives it back. */
export function Dialog({ title, kind, mayClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLInputElement>("[data-first=true]")?.focus();
    return () => element?.close();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    if (mayClose?.() ?? true) close();
  };
  return (
    <dialog ref={dialog} class={kind} aria-label={title} onKeyDown={onKeyDown} onCancel={close}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

export function FormDialog({ form }: { form: Form }): VNode {
  const { title, hint, fields, focus = fields[0]?.name, action, problem } = form;
  return (
    <Dialog title={title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submitForm(form, Object.fromEntries(new FormData(event.currentTarget)) as Values);
        }}
      >
        <p class="quiet">{hint}</p>
        <p class="callout fail prose" role="alert">
          {problem}
        </p>
        {fields.map((field) => (
          <FieldInput key={field.name} field={field} isFirst={field.name === focus} />
        ))}
        <div class="buttons">
          <button class="main">{action}</button>
          <button type="button" onClick={close}>
            Cancel
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function FieldInput({ field, isFirst }: { field: Field; isFirst?: boolean }): VNode {
  const { name, label, type, value, required, min = 0, options = [] } = field;
  const shared = { name, required, "data-first": isFirst };
  const inputs: Record<Field["type"], () => VNode> = {
    text: () => <input {...shared} defaultValue={value} autocomplete="off" />,
    area: () => <textarea {...shared} defaultValue={value} rows={3} onKeyDown={submitOnEnter} />,
    points: () => (
      <input
        {...shared}
        type="number"
        step="any"
        min={Number.isFinite(min) ? min : undefined}
        defaultValue={value}
      />
    ),
    line: () => <input {...shared} type="number" min={1} defaultValue={value} />,
    checkbox: () => <input {...shared} type="checkbox" defaultChecked={value !== undefined} />,
    select: () => (
      <select {...shared}>
        {options.map((option) => (
          <option key={option.value} value={option.value} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    ),
  };
  return (
    <label class={type === "checkbox" ? "field checkbox" : "field"}>
      <span>{label}</span>
      {inputs[type]()}
    </label>
  );
}

/** Shift+Enter begins a new line. */
function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
}

export function KeysDialog(): VNode {
  const rows = [
    ["1 … 0", "Give a rubric item, or take it back"],
    ...Object.entries(shortcuts).map(([key, { does }]) => [key.toUpperCase(), does]),
    ...Object.entries(pairShortcuts).map(([key, { does }]) => [
      key.toUpperCase(),
      `In Similar: ${does.toLowerCase()}`,
    ]),
  ];
  return (
    <Dialog title="Keys">
      <dl class="keys">
        {rows.map(([key, does]) => (
          <div key={does}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <button onClick={close}>Close</button>
    </Dialog>
  );
}
