import * as z from "zod";
import { type SourceFile, sourceFileSchema } from "../files/source-file.js";
import { overrideSchema, rubricItemSchema } from "../grade/overrides/override.js";
import type { Grading, SubmissionResult } from "../grade/results.js";
import type { Need } from "../report/content/need.js";
import type { ExportSection } from "../report/gradebook/export-summary.js";
import { type GradebookName, gradebooks } from "../report/gradebook/gradebooks.js";

// What the marking page and its server say to each other.

const seen = z.array(z.string());

/** The page names no path: a mended copy comes as its text. */
const askedSchema = z.strictObject({
  ...z
    .object(overrideSchema.shape)
    .omit({ patched: true, handIn: true, id: true, by: true, at: true, replaces: true }).shape,
  sources: z.string().optional(),
  mended: z.array(sourceFileSchema).optional(),
  seen,
});

const itemSchema = rubricItemSchema.omit({ id: true, by: true, at: true, replaces: true }).extend({ seen });

export const stepSchema = z.strictObject({
  by: z.string().optional(),
  decisions: z.array(askedSchema).optional(),
  rubric: z.array(itemSchema).optional(),
});

export const trialSchema = z.strictObject({ sources: z.array(sourceFileSchema) });

const uploadSchema = z.strictObject({ name: z.string(), base64: z.base64() });

export const exportSchema = z.strictObject({
  to: z.enum(Object.keys(gradebooks) as GradebookName[]),
  roster: uploadSchema.optional(),
  map: uploadSchema.optional(),
  column: z.string().optional(),
  points: z.number().positive().optional(),
  changed: z.boolean().optional(),
  includeReview: z.boolean().optional(),
  zeroMissing: z.boolean().optional(),
  withFeedback: z.boolean().optional(),
  isPreview: z.boolean().optional(),
});

export type StepRequest = z.infer<typeof stepSchema>;
export type AskedRequest = z.infer<typeof askedSchema>;
export type ExportQuery = z.infer<typeof exportSchema>;
export type Upload = z.infer<typeof uploadSchema>;

export interface ClassView {
  /** It changes whenever anything here may have. */
  version: string;
  title: string;
  platform: string;
  /** Who decides, unless the page says otherwise. */
  marker: string;
  /** The name of the roster that the command was given. */
  roster?: string;
  gradebooks: { name: GradebookName; takesFeedback: boolean }[];
  rules: Grading["rules"];
  rubric: ItemView[];
  faults: FaultView[];
  students: Row[];
}

export interface Row extends Need {
  id: string;
  name: string;
  score: number | null;
  late?: boolean;
}

export interface ItemView {
  item: string;
  rule: string;
  points: number;
  comment: string;
  /** How many have it. */
  students: number;
  /** Markers' wordings that clash with this one. */
  rivals: string[];
  seen: string[];
}

export interface FaultView {
  rule: string;
  fault: string;
  /** `set` has the ids of the overrides that give that student points for the rule. */
  students: { id: string; sources?: string; set: string[] }[];
}

export interface StudentView {
  name: string;
  result: SubmissionResult;
  /** What the marker should know before anything else. */
  warnings: string[];
  /** When it came, and what that cost. */
  handIn?: string;
  sources: SourceFile[];
  /** What to begin a mended copy from. */
  draft: SourceFile[];
  /** As HTML, by rule id. */
  evidence: Record<string, string>;
  /** The repair's slips and difference, as HTML. */
  repair?: string;
  /** It will run with no sandbox once it is accepted. */
  isHeld: boolean;
  /** The ids of the overrides about this student, the oldest first. */
  seen: string[];
}

export interface StepReply {
  view: ClassView;
  /** The step that takes this one back. */
  undo: StepRequest;
}

/** What a mended copy would get. */
export type Trial = Pick<StudentView, "result" | "evidence">;

export interface ExportReply {
  sections: ExportSection[];
  warnings: string[];
  total: string;
  marks: number;
  text: string;
  zipBase64?: string;
}
