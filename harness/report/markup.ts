import escapeHtml from "escape-html";
import { printableBlock } from "./printable.js";

/** HTML or XML that is safe to write as it stands. */
export class Markup {
  constructor(readonly source: string) {}
}

/** `false` and `undefined` are left out, so that `condition && markup` works. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template in which every value is escaped and made printable, unless it is `Markup` already. */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(template.reduce((done, part, at) => done + sourceOf(values[at - 1]) + part));
}

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content === "number") return String(content);
  if (typeof content === "string") return escapeHtml(printableBlock(content));
  return content.map(sourceOf).join("");
}
