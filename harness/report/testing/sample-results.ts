import type {
  Evidence,
  Feedback,
  Grading,
  Grid,
  Results,
  RuleResult,
  SubmissionResult,
} from "../../grade/results.js";

export const privateSeed = "the-private-seed";

/** Everything that could act on a terminal, a page, a workflow, Markdown or XML. */
export const hostile =
  '<script>alert(1)</script><img src=x onerror="alert(1)">]]>\x1b[31m\0\u202e\ud800\uffff ##[error]x\n::error::x\n```\n=1+1';

const statements = {
  builds: "The program compiles.",
  finishes: "It ends on every ocean.",
  "eat-order": "A fish tries LEFT, TOP, RIGHT, then BOTTOM.",
  growth: "An M becomes an L on its third meal.",
  swim: "A fish that did not eat swims down, else right.",
};

export const grading: Grading = {
  game: "ocean",
  title: "Fishies in the ocean",
  harnessVersion: "1.2.3",
  config: null,
  seedFingerprint: "5eed5eed",
  sandbox: "bubblewrap",
  rules: Object.entries(statements).map(([id, statement]) => ({
    id,
    statement,
    maxPoints: 20,
    manual: false,
  })),
};

/** Passes every rule but those in `rules`. */
export function submission(
  id: string,
  rules: Record<string, Partial<RuleResult>> = {},
  rest: Partial<SubmissionResult> = {},
): SubmissionResult {
  const judged = grading.rules.map(({ id, maxPoints }): RuleResult => {
    const points = rules[id] ? 0 : maxPoints;
    return { id, status: rules[id] ? "fail" : "pass", points, maxPoints, message: "", ...rules[id] };
  });
  return {
    id,
    name: id,
    fileName: id,
    platformIds: {},
    status: "graded",
    score: judged.reduce((sum, rule) => sum + rule.points, 0),
    maxScore: 100,
    provisional: judged.some(({ cause }) => cause === "harness"),
    needsReview: judged.some(({ status }) => status === "unknown"),
    reviewReasons: [],
    language: "java",
    reading: { turn: "rescan", stop: "settle" },
    runs: 1200,
    fixtures: { total: 48, reached: 48, matched: 45 },
    rules: judged,
    changes: [],
    notes: [],
    ...rest,
  };
}

export function classOf(submissions: SubmissionResult[], strays: string[] = []): Results {
  return { schemaVersion: 1, ...grading, seed: privateSeed, platform: "folders", strays, submissions };
}

/** `rows` are like "L.S/..M". */
export function grid(caption: string, rows: string, ...marked: [number, number][]): Grid {
  return {
    caption,
    cells: rows.split("/").map((row) => [...row].map((cell) => cell.replace(".", ""))),
    marked,
  };
}

function feedback(
  result: SubmissionResult,
  details: Feedback["details"] = {},
  path = "BigFishGame.java",
): Feedback {
  const text = `class BigFishGame {\n\tint size = 3\n}\n${path === "BigFishGame.java" ? "" : hostile}`;
  return { grading, result, details, sources: [{ path, text }] };
}

export const topFirst = { message: "Yours tries TOP before LEFT.", fault: "tries TOP before LEFT" };
const blocked = { status: "unknown", cause: "program", message: "The program does not build." } as const;

export const correct = feedback(submission("correct"));

export const wrong = feedback(submission("wrong", { "eat-order": topFirst }), {
  "eat-order": {
    evidence: [
      {
        kind: "grids",
        grids: [
          grid("BEGINNING", ".S/SL"),
          grid("expected END", "../L.", [1, 0]),
          grid("your END", ".L/..", [0, 1]),
        ],
      },
      { kind: "text", text: "In sweep 1, the L at [1][1] should eat the S on its left." },
      { kind: "diff", caption: "END", expected: ". .\nL .\n", actual: ". L\n. .\n" },
      {
        kind: "replay",
        caption: "Sweep by sweep",
        frames: [".S/SM", ".S/M.", ".S/.M"].map((rows, at) => ({
          caption: `Frame ${at + 1}`,
          grids: [grid("should happen", rows), grid("yours, reconstructed", "12/P.")],
        })),
      },
    ],
    example: { fileName: "eat-order.json", content: '{"layout":".S/SL"}' },
  },
});

export const unbuilt = feedback(
  submission("unbuilt", {
    builds: { message: "Yours has 1 error." },
    finishes: blocked,
    "eat-order": blocked,
    growth: blocked,
    swim: blocked,
  }),
  {
    builds: {
      evidence: [{ kind: "source", message: "';' expected", file: "BigFishGame.java", line: 2, column: 14 }],
    },
  },
);

export const provisional = feedback(
  submission(
    "provisional",
    {
      growth: { status: "unknown", cause: "harness", message: "No run showed a third meal." },
      swim: { message: "Yours seems to swim left.", inferred: true, points: 7.5 },
    },
    {
      late: true,
      reviewReasons: ["growth could not be judged."],
      changes: [
        {
          kind: "points",
          rule: "swim",
          description: "swim is worth 7.5.",
          reason: "One slip.",
          applied: true,
        },
      ],
    },
  ),
);

export const notGraded = feedback(
  submission(
    "not-graded",
    {},
    { status: "not-graded", score: null, problem: "No JDK was found.", rules: [], runs: 0, reading: null },
  ),
);

/** Every text that a student can choose is `text`. */
export function saying(text: string): Feedback {
  const grids = [{ caption: text, cells: [[text.slice(0, 200)]], marked: [] }];
  const evidence: Evidence[] = [
    { kind: "diff", caption: text, expected: "L\n", actual: text },
    { kind: "text", text },
    { kind: "grids", grids },
    { kind: "replay", caption: text, frames: [{ caption: text, grids }] },
    {
      kind: "transcript",
      caption: text,
      parts: [
        { from: "program", text },
        { from: "typed", text },
      ],
    },
    { kind: "excerpt", caption: text, text },
    { kind: "source", message: text, file: hostile, line: 4 },
  ];
  const rules = Object.fromEntries(grading.rules.map(({ id }) => [id, { message: text, fault: text }]));
  const result = submission(hostile, rules, {
    fileName: "hostile #1",
    notes: [text],
    needsReview: true,
    reviewReasons: [text],
  });
  return feedback(result, Object.fromEntries(grading.rules.map(({ id }) => [id, { evidence }])), hostile);
}

export const everyone = [correct, wrong, unbuilt, provisional, notGraded, saying(hostile)];
