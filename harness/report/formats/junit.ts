import type { Feedback } from "../../grade/results.js";
import { citedLines } from "../content/places.js";
import { headline } from "../content/rule-entries.js";
import { shortened } from "../content/shown-lines.js";
import { scoreText } from "../content/wording.js";
import { type Content, markup } from "../markup.js";
import { type FormatContext, type Formatted, repositoryPath } from "./format.js";
import { platformReport } from "./platform-report.js";

/** JUnit XML, a test per rule. A rule that was not judged, or is not marked yet, is skipped; our own failure is an error. */
export function junit(feedback: Feedback, { folder }: Pick<FormatContext, "folder"> = {}): Formatted {
  const { grading, result } = feedback;
  const { tests, closing } = platformReport(feedback);
  // Jenkins splits a class name at its last dot.
  const suite = `${grading.game}.${result.id.replaceAll(".", "_")}`;
  const failures = tests.filter(({ status }) => status === "fail").length;
  const skipped = tests.filter(({ status, unmarked }) => status === "unknown" || unmarked).length;
  const testCase = (name: string, body: Content, place?: Content): Content =>
    markup`    <testcase classname="${suite}" name="${name}"${place}>${body}</testcase>\n`;

  const cases = tests.map((test) => {
    const message = shortened(headline(test));
    if (test.status === "pass") return testCase(test.name, "");
    if (test.status === "manual" && !test.unmarked)
      return testCase(test.name, markup`<system-out>${test.output}</system-out>`);
    if (test.status === "fail") {
      // GitLab links a test to its `file`, and the JUnit actions for GitHub annotate its `line`.
      const [at] = citedLines(test);
      const place = at && markup` file="${repositoryPath(at.file, folder)}" line="${at.line}"`;
      return testCase(test.name, markup`<failure message="${message}">${test.output}</failure>`, place);
    }
    return testCase(test.name, markup`<skipped message="${message}">${test.output}</skipped>`);
  });
  const notGraded = result.score === null;
  if (notGraded) cases.push(testCase("grading", markup`<error message="Not graded">${closing}</error>`));

  const xml = markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="${suite}" tests="${cases.length}" failures="${failures}" errors="${Number(notGraded)}" skipped="${skipped}">
    <properties><property name="score" value="${scoreText(result)}"/></properties>
${cases}    <system-out>${closing}</system-out>
  </testsuite>
</testsuites>
`;
  return { stdout: xml.source, exitsZero: false };
}
