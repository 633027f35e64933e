import { type Content, markup } from "../markup.js";

/** A heading over `content`, or nothing where there is no content. */
export function section(heading: string, content: Content): Content {
  const inner = markup`${content}`;
  return inner.source !== "" && markup`<section><h2>${heading}</h2>\n${inner}</section>`;
}

export function bulletList(items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    markup`<ul class="card bullets">${items.map((item) => markup`<li class="prose">${item}</li>`)}</ul>`
  );
}
