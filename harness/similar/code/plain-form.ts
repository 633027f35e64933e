import type { Syntax } from "./parse.js";

/** A node's children, in one spelling where there are several. */
export function plainChildren(node: Syntax, homes: ReadonlySet<string>): Syntax[] {
  const { kind, children } = node;
  // Moving code to another of the program's classes or modules changes only what stands before a dot.
  if (children[1]?.text === "." && homes.has(children[0]?.text ?? "")) return children.slice(2);
  return kind === "assignment" ? asCompound(node) : children;
}

/** `i++`, `++i` and `i = i + 1` are all `i += 1`. */
function asCompound({ children, start }: Syntax): Syntax[] {
  const leaf = (text: string): Syntax => ({
    type: text,
    kind: undefined,
    field: null,
    text,
    start,
    children: [],
  });
  const step = children.find(({ text }) => text === "++" || text === "--");
  if (step) return [...children.filter((child) => child !== step), leaf(`${step.text[0]}=`), leaf("1")];

  const [target, sign, value] = children;
  const [first, operator, ...rest] = value?.type.startsWith("binary_") ? value.children : [];
  const isOwn = target?.kind === "name" && sign?.text === "=" && first?.text === target.text;
  return isOwn && /^[-+*/]$/.test(operator?.text ?? "")
    ? [target, leaf(`${operator?.text}=`), ...rest]
    : children;
}
