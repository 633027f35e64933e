import type { ClassFigures } from "../content/class-overview.js";
import { count, grouped } from "../../count.js";
import { number } from "../content/wording.js";
import { type Content, markup } from "../markup.js";

const step = 40;
const floor = 190;
const tallest = 168;

/** How many scores lie in each tenth of the maximum. Full marks have a bar of their own. */
export function spreadChart({ scores, maxScore }: ClassFigures): Content {
  if (scores.length === 0 || maxScore <= 0) return false;
  const bands = Array.from({ length: 11 }, (_, band) => ({
    from: number((band * maxScore) / 10),
    size: scores.filter((score) => Math.min(10, Math.max(0, Math.floor((score * 10) / maxScore))) === band)
      .length,
  }));
  const most = Math.max(...bands.map(({ size }) => size));
  const isCrowded = bands.some(({ from }) => from.length > 3);

  const bars = bands.map(({ from, size }, at) => {
    const height = Math.ceil((size / most) * tallest);
    const label = !(isCrowded && at % 2 === 1) && markup`${from}${at < 10 && "+"}`;
    const middle = at * step + step / 2;
    return markup`<rect x="${at * step + 3}" y="${floor - height}" width="${step - 6}" height="${height}" rx="2"/>
${size > 0 && markup`<text class="size" x="${middle}" y="${floor - height - 6}">${grouped(size)}</text>`}<text x="${middle}" y="${floor + 18}">${label}</text>`;
  });
  const spoken = bands
    .filter(({ size }) => size > 0)
    .map(({ from, size }) => `${count(size, "score")} from ${from}`);
  return markup`<div class="card"><svg class="spread" viewBox="0 0 ${11 * step} ${floor + 24}" role="img" aria-label="${spoken.join(", ")}">${bars}<path d="M0 ${floor}H${11 * step}"/></svg></div>`;
}
