import * as z from "zod";
import { InputError } from "../../input-error.js";
import { nearestTo, suggest } from "../suggest.js";

export interface Mistake {
  path: readonly PropertyKey[];
  message: string;
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

const typeNames: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: 'a set of "key: value" lines',
  record: 'a set of "key: value" lines',
};

/** For what came from no file, such as flags. It throws the first mistake. Undefined values are left out. */
export function parseGiven<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const result = schema.safeParse(JSON.parse(JSON.stringify(given)), { reportInput: true });
  if (result.success) return result.data;
  throw new InputError(result.error.issues.flatMap((issue) => describeIssue(issue, schema))[0]?.message);
}

/** One of zod's issues, in the words of the person who wrote the file. */
export function describeIssue(issue: z.core.$ZodIssue, schema: z.ZodType): Mistake[] {
  if (issue.code !== "unrecognized_keys") return [{ path: issue.path, message: describeValue(issue) }];

  const root = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  const here = issue.path.reduce<JsonSchema | undefined>(descend, root);
  return issue.keys.map((key) => ({
    path: [...issue.path, key],
    message: `Unknown key "${key}". ${adviseOnKey(key, here)}`,
  }));
}

function describeValue(issue: z.core.$ZodIssue): string {
  const key = issue.path.findLast((part) => typeof part === "string");
  const subject = key === undefined ? "The file" : `"${key}"`;
  const given =
    typeof issue.input === "number" ? String(issue.input) : JSON.stringify(issue.input)?.slice(0, 60);
  if (given === undefined && issue.code !== "custom") return `${subject} is missing.`;
  if (issue.input === null) return `${subject} has no value.`;
  switch (issue.code) {
    case "invalid_type":
      return `${subject} must be ${typeNames[issue.expected] ?? issue.expected}, not ${given}.`;
    case "invalid_value":
      return `${subject} cannot be ${given}. ${suggest(String(issue.input), issue.values.map(String))}`;
    case "too_small":
      if (issue.origin !== "number" && issue.minimum === 1) return `${subject} cannot be empty.`;
      if (issue.origin !== "number") break;
      return `${subject} must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}, not ${given}.`;
    case "too_big":
      if (issue.origin !== "number") break;
      return `${subject} must be at most ${issue.maximum}, not ${given}.`;
    case "custom":
      return issue.message;
  }
  return `${subject} cannot be ${given}. ${issue.message}`;
}

/** A key that lost its indentation belongs to one of the sections beside it. */
function adviseOnKey(key: string, here: JsonSchema | undefined): string {
  const keys = keysOf(here);
  const section = keys.find((other) => keysOf(descend(here, other)).includes(key));
  if (section !== undefined && nearestTo(key, keys) === undefined) return `Indent it under "${section}:".`;
  return suggest(key, keys);
}

function descend(schema: JsonSchema | undefined, part: PropertyKey): JsonSchema | undefined {
  const inner = typeof part === "number" ? schema?.items : schema?.properties?.[String(part)];
  return typeof inner === "object" && !Array.isArray(inner) ? inner : undefined;
}

function keysOf(schema: JsonSchema | undefined): string[] {
  return Object.keys(schema?.properties ?? {});
}
