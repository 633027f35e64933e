import { count } from "../count.js";
import { asText, hanging, indent, paragraphs, wrap } from "../report/text/layout.js";
import { paintFor, type TextStyle } from "../report/text/text-style.js";
import type { Likeness } from "./protocol.js";
import { nameOf, percent, remarksOn, summaryOf } from "./wording.js";

const mostShown = 50;

export function pairsText(likeness: Likeness, style: TextStyle): string {
  const { pairs, caution } = likeness;
  const { width } = style;
  const rows = pairs.slice(0, mostShown).flatMap((pair) => {
    const label = `${paintFor(style).bold(percent(pair.similarity).padStart(4))}  `;
    return [
      ...hanging(label, `${nameOf(pair.a, likeness)} and ${nameOf(pair.b, likeness)}`, width),
      ...indent(
        remarksOn(pair).flatMap((remark) => wrap(remark, width - 8)),
        8,
      ),
    ];
  });
  const left = pairs.length - mostShown;
  const more = left > 0 ? [`… and ${count(left, "more pair")}. --format json lists them all.`] : [];
  const onward =
    pairs.length > 0
      ? wrap(
          "To see a pair side by side, run bigfish review with the same folder and flags, and open Similar.",
          width,
        )
      : [];
  return asText(
    paragraphs([wrap(summaryOf(likeness), width), [...rows, ...more], wrap(caution, width), onward]),
  );
}
