// What disguise.js needs to know of each language, by the ending of its files.

const isField = (node, ...fields) =>
  fields.some((field) => node.parent.childForFieldName(field)?.id === node.id);
const nameOf = (node) => node.childForFieldName("name").text;

const braced = {
  hasBraces: true,
  comment: (words) => `/* ${words} */`,
  takesStatements: ({ parent }) => parent.type !== "switch_statement",
};

const deadInBraces = (print, never) => [
  (a) => `int ${a} = 0;`,
  (a, b) => `int ${a} = 7;\nint ${b} = ${a} * 2 + 1;\n${b}++;`,
  (a) => print(`"debug ${a}"`),
  (a) => `if (${never}) {\n  int ${a} = 1;\n  ${print('"never"')}\n}`,
  (a, b) => `int ${a} = 0;\nfor (int ${b} = 0; ${b} < 3; ${b}++) {\n  ${a} += ${b};\n}`,
  (a) => `int ${a} = 3;\nif (${a} > 5) {\n  ${print('"too many"')}\n}`,
];

const sumInBraces = (name, a) =>
  `static int ${name}(int ${a}) {\n  int sum = 0;\n  while (${a} > 0) {\n    if (${a} % 2 == 0) sum += ${a} * 3;\n    ${a}--;\n  }\n  return sum;\n}`;

export const dialects = {
  ".java": {
    ...braced,
    grammar: "java",
    names: ["identifier", "type_identifier"],
    isDeclared: (node) =>
      /declarat|parameter|enum_constant|enhanced_for/.test(node.parent.type) && isField(node, "name"),
    reserved:
      /^(main|BigFishGame|toString|compareTo|compare|length|size|get|set|add|remove|out|equals|isEmpty|random|shuffle|print|values|min|max|run)$/,
    functions: "method_declaration",
    blocks: "block",
    deadStatements: deadInBraces((text) => `System.err.println(${text});`, "false"),
    liveStatements: [
      () => "Math.abs(1);",
      (a) => `int ${a} = 2;\nif (${a} < 0) throw new IllegalStateException();`,
      (a) => `StringBuilder ${a} = new StringBuilder();\n${a}.append(1);`,
    ],
    deadFunction: sumInBraces,
    canMove: (node) => /\bstatic\b/.test(node.firstChild.text) && nameOf(node) !== "main",
    module: (name, moved) => `class ${name} {\n${moved.map(({ text }) => text).join("\n\n")}\n}\n`,
    join: (name, root, moved) =>
      root
        .descendantsOfType("method_invocation")
        .filter((call) => !call.childForFieldName("object") && moved.map(nameOf).includes(nameOf(call)))
        .filter(({ startIndex: at }) => !moved.some((node) => node.startIndex <= at && at < node.endIndex))
        .map(({ startIndex }) => ({ from: startIndex, to: startIndex, put: `${name}.` })),
  },
  ".c": {
    ...braced,
    grammar: "c",
    names: ["identifier", "type_identifier", "field_identifier"],
    isDeclared: (node) => isField(node, "declarator", "name"),
    reserved: /^main$/,
    functions: "function_definition",
    blocks: "compound_statement",
    deadStatements: deadInBraces((text) => `fprintf(stderr, ${text});`, "0"),
    liveStatements: [
      () => "abs(1);",
      (a) => `int ${a} = 2;\nif (${a} < 0) exit(1);`,
      (a) => `char ${a}[4];\n${a}[0] = 0;`,
    ],
    deadFunction: sumInBraces,
    canMove: ({ text }) => !/^int\s+main\b/.test(text),
    module: (name, moved) => `${moved.map(({ text }) => text).join("\n\n")}\n`,
    join: (name, { endIndex }, moved) => [
      {
        from: endIndex,
        to: endIndex,
        put: moved.map(({ text }) => `\n${text.split("{")[0].trim()};`).join(""),
      },
    ],
  },
  ".py": {
    grammar: "python",
    names: ["identifier"],
    isDeclared: (node) =>
      /parameters|pattern/.test(node.parent.type) ||
      (/definition|assignment|for_/.test(node.parent.type) && isField(node, "name", "left")),
    reserved: /^(self|__\w+__)$/,
    functions: "function_definition",
    blocks: "block",
    comment: (words) => `# ${words}`,
    takesStatements: (block) => block.startPosition.row > block.parent.startPosition.row,
    deadStatements: [
      (a) => `${a} = 0`,
      (a, b) => `${a} = 7\n${b} = ${a} * 2 + 1\n${b} += 1`,
      (a) => `print("debug ${a}", file=sys.stderr)`,
      (a) => `if False:\n    ${a} = 1\n    print("never")`,
      (a, b) => `${a} = 0\nfor ${b} in range(3):\n    ${a} += ${b}`,
    ],
    liveStatements: [() => "abs(1)", (a) => `${a} = 2\nassert ${a} > 0`, (a) => `${a} = []\n${a}.append(1)`],
    deadFunction: (name, a) => `def ${name}(${a}):\n    return sum(n * 3 for n in range(${a}) if n % 2 == 0)`,
    canMove: ({ parent }) => parent.type === "module",
    module: (name, moved) => `${moved.map(({ text }) => text).join("\n\n")}\n`,
    join: (name) => [{ from: 0, to: 0, put: `from ${name} import *\n` }],
    respace: (text) =>
      text
        .replace(/^ +/gm, (indent) => indent.repeat(2))
        .replaceAll(", ", ",")
        .replaceAll(" = ", "=")
        .replaceAll(":\n", " :\n\n"),
  },
};
