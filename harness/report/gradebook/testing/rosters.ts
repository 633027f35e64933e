/** Each platform's roster of Students A, B and C, for an assignment out of 10. C hands in nothing. */
export const rosters = {
  canvas: `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (789),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"A, Student",101,001,student_a,One,,
"B, Student",102,002,student_b,One,,
"C, Student",103,003,student_c,One,,
`,
  moodle: `\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Last modified (grade)"
"Participant 4321","Student A",a@example.edu,Submitted,,10.00,-
"Participant 4322","Student B",b@example.edu,Submitted,,10.00,-
"Participant 4323","Student C",c@example.edu,"No submission",,10.00,-
`,
  blackboard: Buffer.from(
    `\ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: up to 10 Score] |1"\t"Lab 1 [Total Pts: 10 Score] |123456"
"A"\t"Student"\t"student_a"\t"001"\t""\t"Needs Grading"
"B"\t"Student"\t"student_b"\t"002"\t""\t"Needs Grading"
"C"\t"Student"\t"student_c"\t"003"\t""\t""
`,
    "utf16le",
  ),
  brightspace: `OrgDefinedId,Username,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#001,#student_a,A,Student,,#
#002,#student_b,B,Student,,#
#003,#student_c,C,Student,,#
`,
};

/** The import files that give Students A and B these marks. */
export function imports(a: string, b: string): Record<keyof typeof rosters, string> {
  return {
    canvas: `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (789)
Points Possible,,,,,10
"A, Student",101,001,student_a,One,${a}
"B, Student",102,002,student_b,One,${b}
`,
    moodle: `Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)
Participant 4321,Student A,a@example.edu,Submitted,${a},10.00,-
Participant 4322,Student B,b@example.edu,Submitted,${b},10.00,-
`,
    blackboard: `"Last Name","First Name","Username","Lab 1 [Total Pts: 10 Score] |123456"
"A","Student","student_a","${a}"
"B","Student","student_b","${b}"
`,
    brightspace: `OrgDefinedId,Username,Lab 1 Points Grade,End-of-Line Indicator
#001,#student_a,${a},#
#002,#student_b,${b},#
`,
  };
}
