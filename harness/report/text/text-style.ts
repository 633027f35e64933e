import picocolors from "picocolors";
import type { ShownStatus } from "../content/wording.js";

export interface TextStyle {
  colour: boolean;
  /** In columns. Prose wraps to it; verbatim text and commands never do. */
  width: number;
}

export type Paint = ReturnType<typeof picocolors.createColors>;

/** For files and platforms. */
export const plainText: TextStyle = { colour: false, width: 100 };

const paints = { colour: picocolors.createColors(true), plain: picocolors.createColors(false) };
const statusColours = { pass: "green", fail: "red", unknown: "yellow", manual: "magenta" } as const;

export function paintFor({ colour }: TextStyle): Paint {
  return colour ? paints.colour : paints.plain;
}

export function paintStatus(status: ShownStatus, text: string, style: TextStyle): string {
  return paintFor(style)[statusColours[status]](text);
}

export function narrower(style: TextStyle, columns: number): TextStyle {
  return { ...style, width: style.width - columns };
}
