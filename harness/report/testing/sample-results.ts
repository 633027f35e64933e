import type {
  Evidence,
  Feedback,
  Grading,
  Grid,
  Place,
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
    watched: true,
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
const blocked: Partial<RuleResult> = {
  status: "unknown",
  cause: "program",
  message: "The program does not build.",
  waitsFor: ["builds"],
};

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
  submission(
    "unbuilt",
    {
      builds: {
        message: "The compiler says: ';' expected",
        fault: "does not build",
        where: [{ file: "BigFishGame.java", line: 2, proved: true }],
      },
      finishes: blocked,
      "eat-order": blocked,
      growth: blocked,
      swim: blocked,
    },
    { reviewReasons: ["Nothing could be run."] },
  ),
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

const program = {
  path: "BigFishGame.java",
  text: `class BigFishGame {
    static final int[][] SIDES = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };

    static void takeTurn(int row, int column) {
        for (int[] side : SIDES) {
            if (canEat(row, column, row + side[0], column + side[1])) return;
        }
        if (isWater(row, column + 1)) move(row, column, row, column + 1);
    }
}
`,
};

export function place(line: number, proved = false): Place {
  return { file: program.path, line, proved };
}

const wrongTurn = [
  grid("before", ".S./SM./..."),
  grid("should be", ".S./M../...", [0, 1], [1, 0]),
  grid("yours", ".M./S../...", [0, 1], [1, 0]),
];

/** Two faults with their places, and a rule that waits for one of them. */
export const watched: Feedback = {
  grading,
  sources: [program],
  result: submission("watched", {
    "eat-order": {
      message: "Your M ate the fish above it, and should have eaten the one on its left.",
      where: [place(2, true), place(5), place(6)],
    },
    growth: {
      status: "unknown",
      cause: "program",
      message: "No M ate three times.",
      waitsFor: ["eat-order"],
    },
    swim: { message: "Your L swam right, and should have swum down.", where: [place(8), place(5)] },
  }),
  details: {
    "eat-order": {
      evidence: [
        { kind: "grids", grids: wrongTurn },
        {
          kind: "replay",
          caption: "Turn by turn",
          start: 41,
          frames: Array.from({ length: 60 }, (_, at) => ({
            caption: `Turn ${at + 1}`,
            grids: at === 41 ? wrongTurn : [grid("yours", ".S./SM./...")],
          })),
        },
      ],
      example: { fileName: "eat-order.json", content: '{"layout":".S./SM./..."}' },
    },
  },
};

const idle = { message: "Your END is the same as your BEGINNING: no fish ever moved.", where: [place(4)] };

/** Three rules fail with one message, and only the first has evidence. */
export const noSimulation: Feedback = {
  grading,
  sources: [program],
  result: submission("no-simulation", { "eat-order": idle, growth: idle, swim: idle }),
  details: { "eat-order": { evidence: [{ kind: "grids", grids: [grid("your END", "LS/..")] }] } },
};

export const withStyle: Grading = {
  ...grading,
  rules: [...grading.rules, { id: "style", statement: "The code is tidy.", maxPoints: 5, manual: true }],
};

/** The same, under a config with a manual rule, which has `points` or is not marked yet. */
export function styled({ result, ...rest }: Feedback, points?: number): Feedback {
  const unmarked = points === undefined;
  const rule: RuleResult = unmarked
    ? { id: "style", status: "unknown", cause: "harness", points: 0, maxPoints: 5, message: "A person will." }
    : { id: "style", status: points === 5 ? "pass" : "fail", points, maxPoints: 5, message: "" };
  return {
    ...rest,
    grading: withStyle,
    result: {
      ...result,
      score: result.score! + rule.points,
      maxScore: 105,
      provisional: result.provisional || unmarked,
      needsReview: result.needsReview || unmarked,
      reviewReasons: [...result.reviewReasons, ...(unmarked ? ["style is not marked yet."] : [])],
      rules: [...result.rules, rule],
    },
  };
}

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
  const rules = Object.fromEntries(
    grading.rules.map(({ id }) => [
      id,
      { message: `${id} ${text}`, fault: text, where: [{ file: hostile, line: 4, proved: false }] },
    ]),
  );
  const result = submission(hostile, rules, {
    fileName: "hostile #1",
    notes: [text],
    needsReview: true,
    reviewReasons: [text],
  });
  return feedback(result, Object.fromEntries(grading.rules.map(({ id }) => [id, { evidence }])), hostile);
}

export const everyone = [correct, wrong, unbuilt, provisional, notGraded, saying(hostile)];
