import type { Results, SubmissionResult } from "../../grade/results.js";
import type { Roster, RosterForm } from "./table/roster.js";

/** One kind of file that marks are exported to. */
export interface Gradebook extends RosterForm {
  /** What stands in for a roster, where the platform can do without one. */
  standIn?: StandIn;
  /** `column` is the user's choice of assignment. */
  open(roster: Roster, column: string | undefined, results: Results): Sheet;
  /** For each student, where a submission's report goes in the zip that the platform takes back. */
  feedbackPlaces?(result: SubmissionResult, owners: Person[]): FeedbackPlace[];
}

export interface FeedbackPlace {
  /** Less its extension. */
  path: string;
  /** The extensions, such as `txt`, that the student will see. There is a file for each. */
  types: string[];
}

export interface StandIn {
  headings: string[];
  /** What this platform calls a student, where the download tells. */
  idOf(result: SubmissionResult, platform: string): string | undefined;
  rowOf(id: string, name: string): string[];
}

/** A roster, with the assignment chosen. */
export interface Sheet {
  people: Person[];
  /** The heading that the marks go under. */
  column: string;
  /** The assignment's name, where the heading holds more. */
  title?: string;
  /** What the assignment is out of, as the roster spells it. */
  points?: string;
  warnings: string[];
  write(marks: Mark[], points: number): string;
}

/** A student in a roster. */
export interface Person {
  /** The id that the platform matches by. */
  id: string;
  name: string;
  /** Logins, student numbers and emails. */
  otherIds: string[];
  /** The cells that could name their team. */
  teams?: string[];
  /** Canvas's Test Student, whom nobody misses. */
  isTestStudent?: boolean;
  /** The mark that the roster already holds. */
  current: string;
  /** Why no mark can be written for them. */
  obstacle?: string;
  row: string[];
}

export interface Mark {
  person: Person;
  /** Scaled to the assignment's points. */
  score: string;
  /** Left out for a missing student's zero. */
  result?: SubmissionResult;
}
