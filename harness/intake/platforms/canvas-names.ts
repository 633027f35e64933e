/** One way to split the name of a file in Canvas's download. */
export interface CanvasName {
  /** A student's or a group's. Left out in an anonymous download. */
  name?: string;
  late: boolean;
  /** The user's id, or the anonymous id. */
  id: string;
  /** Left out for a text entry or a link. */
  attachment?: string;
  file: string;
}

const ending = String.raw`(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const anonymous = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<id>[a-zA-Z\d]+)_${ending}`, "s");
const afterName = new RegExp(String.raw`^_(?<late>LATE_|late_)?(?<id>[1-9]\d*)_${ending}`, "s");

/**
 * A group's name may end in a number, and a file's may begin with one, so `group_102_101_9001_Main.java` could be
 * user 102's or user 101's. Gives every split, the shortest name first.
 */
export function splitsOf(fileName: string): CanvasName[] {
  if (anonymous.test(fileName)) return split(anonymous, fileName);
  const splits = [...fileName.matchAll(/_/g)].flatMap(({ index }) => {
    const name = fileName.slice(0, index);
    return /[\sA-Z]|_late$/.test(name) ? [] : split(afterName, fileName.slice(index), name);
  });
  // Canvas seldom leaves a number between underscores in a name, and students often do in a file's.
  return splits.filter(
    ({ name = "", attachment = Infinity }, at) =>
      !/_\d+_/.test(name) ||
      splits.slice(0, at).every((other) => Number(other.attachment) < Number(attachment)),
  );
}

/** Canvas numbers its files as they come. Gives the splits whose attachment is near a known one, nearest first. */
export function nearTo(attachments: number[], splits: CanvasName[]): CanvasName[] {
  return splits
    .map((split) => {
      const ratios = attachments.map((known) => Math.abs(Math.log2(Number(split.attachment) / known)));
      return { split, distance: ratios.reduce((least, ratio) => Math.min(least, ratio), Infinity) };
    })
    .filter(({ distance }) => distance < 1)
    .sort((a, b) => a.distance - b.distance)
    .map(({ split }) => split);
}

/** A site has more files than users, so an attachment's id is mostly above its user's. */
export function isRising({ id, attachment }: CanvasName): boolean {
  return attachment === undefined || Number(attachment) > Number(id);
}

/** With nothing to compare, a small number is taken for a group's. */
export function likeliest(splits: CanvasName[]): CanvasName | undefined {
  const rising = splits.filter(isRising);
  return rising.find(({ id }) => Number(id) >= 1000) ?? rising.at(-1) ?? splits[0];
}

function split(pattern: RegExp, text: string, name?: string): CanvasName[] {
  const { late, id, attachment, page = "", file = page } = pattern.exec(text)?.groups ?? {};
  return id === undefined ? [] : [{ name, late: late !== undefined, id, attachment, file }];
}
