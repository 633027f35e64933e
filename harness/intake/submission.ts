import type { Limits } from "../limits.js";
import type { SourceFile } from "../files/source-file.js";

export interface IntakeOptions {
  limits: Limits;
  /** Whether a file of this name is source, if only in a language that the course does not accept. */
  isSource(path: string): boolean;
  /** The handout's name for the program. A loose file of that name is a program's, and no student's. */
  entryName?: string;
  /** Where results are being written, which is no student even while it is half full. */
  outputFolder?: string;
}

/** A class, as found in a folder or a platform's download. Hand-ins are read one at a time. */
export interface ClassListing {
  /** `folders`, `canvas`, `moodle`, `blackboard`, `brightspace`, `gradescope` or `repositories`. */
  platform: string;
  /** Sorted by id. */
  submissions: Submission[];
  /** Files that belong to nobody. */
  strays: string[];
  close(): Promise<void>;
}

export interface Submission {
  student: Student;
  /** Gives a refusal for anything that the student handed in; throws only on our own failure. */
  read(): Promise<HandIn>;
}

export interface Student {
  /** Unique and stable: the folder's name, or the platform's id. Any text, so never a path by itself. */
  id: string;
  /** What earlier releases gave as `id`, where that differs. Overrides that they stored still name it. */
  formerIds?: string[];
  name: string;
  /** Left out where the platform does not tell. */
  late?: boolean;
  /** The time of the attempt that was graded, in the platform's own time zone. */
  submittedAt?: string;
  /** That time zone, such as `-07:00`, where the platform tells it. */
  utcOffset?: string;
  /** What else the platform knows them by, for gradebooks and feedback: `email`, `sid`, `attachmentId`. */
  platformIds: Record<string, string>;
}

/** `notes` tell of repairs. The student's own files are never changed. */
export type HandIn = {
  notes: string[];
  /** Why earlier releases refused it, where that no longer holds. Overrides that they stored are tied to this. */
  formerRefusal?: string;
} & (
  | {
      kind: "sources";
      /** The program's files, and then any data files that they name. */
      sources: SourceFile[];
      /** The texts that the first release took from this hand-in, if not `sources`'. Overrides are tied to them. */
      firstTexts?: string[];
    }
  /** Nothing to build: only class files, a PDF, an empty folder, an unsafe archive, a limit passed. */
  | {
      kind: "refused";
      reason: string;
      /** The files that `reason` lists as no source. */
      others?: string[];
    }
);
