import type { Student } from "../submission.js";
import type { Entry } from "../tree/entry.js";

/** One way in which a class is laid out. */
export interface Platform {
  id: string;
  /** Files at the top of a download that are the platform's own, and so no strays. */
  ownFiles?: string[];
  /** Says whose each of the entries is, for those that it recognises. */
  attribute(entries: Entry[], folderName: string): Attribution[];
}

/** An entry of a download that belongs to a student. Attributions with one `student.id` are one submission. */
export interface Attribution {
  student: Student;
  entry: Entry;
  /** The student's own name for the file. Without it, a folder's entries are the student's files. */
  fileName?: string;
  /** True for what the platform wrote about the attempt, which is no part of it. */
  isReceipt?: boolean;
}
