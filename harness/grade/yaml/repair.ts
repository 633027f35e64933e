import { type Document, isScalar, type Scalar } from "yaml";
import type { z } from "zod";

const booleans = new Map([
  ["yes", true],
  ["on", true],
  ["no", false],
  ["off", false],
]);

/** Mends a value whose meaning is plain though its YAML type is wrong. Tells whether it changed anything. */
export function repair(document: Document, issue: z.core.$ZodIssue): boolean {
  const node = issue.path.length > 0 && document.getIn(issue.path, true);
  if (!isScalar(node)) return false;

  const collection = collectionMeant(node, issue);
  if (collection !== undefined) {
    const comments = { comment: node.comment, commentBefore: node.commentBefore };
    document.setIn(issue.path, Object.assign(document.createNode(collection), comments));
    return true;
  }
  if (node.value === null) return false;
  const meant = meaningOf(node, issue);
  if (meant === undefined || meant === node.value) return false;
  node.value = meant;
  return true;
}

/** A lone value stands for a list of one, and a section with everything commented out for an empty one. */
function collectionMeant({ value, source }: Scalar, issue: z.core.$ZodIssue): object | undefined {
  if (issue.code !== "invalid_type") return undefined;
  if (issue.expected === "array") return value === null ? [] : [source ?? value];
  return value === null && ["object", "record"].includes(issue.expected) ? {} : undefined;
}

function meaningOf(node: Scalar, issue: z.core.$ZodIssue): unknown {
  const written = node.source ?? String(node.value);
  if (issue.code === "invalid_value") {
    return issue.values.find((value) => String(value).toLowerCase() === written.toLowerCase());
  }
  if (issue.code !== "invalid_type") return undefined;
  // `student: 007` means those three characters.
  if (issue.expected === "string") return written;
  if (issue.expected === "boolean") return booleans.get(written.toLowerCase());
  // "7,5" has a decimal comma. "1,000" could be one or a thousand, so it stays a mistake.
  if (issue.expected === "number" && /^\d+(\.\d+|,\d\d?)?$/.test(written)) {
    return Number(written.replace(",", "."));
  }
  return undefined;
}
