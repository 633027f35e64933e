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
  // A key with nothing after it, as when all that was under it is commented out.
  if (node.value === null) return document.deleteIn(issue.path);

  if (issue.code === "invalid_type" && issue.expected === "array") {
    document.setIn(issue.path, document.createNode([node]));
    return true;
  }
  const meant = meaningOf(node, issue);
  if (meant === undefined || meant === node.value) return false;
  node.value = meant;
  return true;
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
