import type { Files } from "./archives.js";

type Form = "canvas" | "moodle" | "flatMoodle" | "blackboard" | "brightspace" | "gradescope" | "repositories";

const stale = "class Stale {}";

/** Each platform's download of a class in which Student A hands in `a`, and Student B hands in `b`. */
export function downloads(a: string, b: string): Record<Form, Files> {
  return {
    canvas: {
      "astudent_101_9001_BigFishGame-1.java": a,
      "bstudent_LATE_102_9002_BigFishGame.java": b,
    },
    moodle: {
      "Student A_4321_assignsubmission_file/BigFishGame.java": a,
      "Student B_4322_assignsubmission_file_/hw/BigFishGame.java": b,
    },
    flatMoodle: {
      "Student A_4321_assignsubmission_file_BigFishGame.java": a,
      "Student B_4322_assignsubmission_file_BigFishGame.java": b,
    },
    blackboard: {
      ...attempt("Student A", "student_a", "2025-09-03-09-00-00", stale),
      ...attempt("Student A", "student_a", "2025-09-04-21-26-00", a),
      ...attempt("Student B", "student_b", "2025-09-04-08-00-00", b),
    },
    brightspace: {
      "101-555 - Student A - Sep 4, 2025 1159 AM - BigFishGame.java": stale,
      "101-555 - Student A - Sep 4, 2025 926\u202fPM - BigFishGame.java": a,
      "102-555 - Student B - Sep 30, 2025 1205 AM/BigFishGame.java": stale,
      "102-555 - Student B - Oct 1, 2025 1205\u00a0AM/BigFishGame.java": b,
      "index.html": "<html></html>",
    },
    gradescope: {
      "assignment_7_export/submission_11/BigFishGame.java": a,
      "assignment_7_export/submission_12/BigFishGame.java": b,
      "assignment_7_export/submission_metadata.yml": `---\n${record(11, "A", "001")}...\n${record(12, "B", "002")}`,
    },
    repositories: {
      "fish-submissions/fish-login-a/.git/HEAD": "ref: refs/heads/main",
      "fish-submissions/fish-login-a/src/BigFishGame.java": a,
      "fish-submissions/fish-login-b/BigFishGame.java": b,
    },
  };
}

function attempt(name: string, username: string, time: string, source: string): Files {
  const stem = `Lab_1_${username}_attempt_${time}`;
  const files = `Files:\r\n\tOriginal filename: BigFishGame.java\r\n\tFilename: ${stem}_BigFishGame.java\r\n`;
  return {
    [`${stem}.txt`]: `Name: ${name} (${username})\r\nAssignment: Lab_1\r\n\r\n${files}`,
    [`${stem}_BigFishGame.java`]: source,
  };
}

function record(number: number, letter: string, sid: string): string {
  return `submission_${number}:
  :submitters:
  - :name: Student ${letter}
    :sid: '${sid}'
    :email: ${letter.toLowerCase()}@example.edu
  :created_at: 2025-09-04 21:26:00.123456000 Z
  :results:
    output: 'ends in a line break

'
  :history:
  - :submitters:
    - :name: Nobody
`;
}
