// Disguises a program as a student might who had copied it. It shares no code with harness/similar, which it tests.
import { extname } from "node:path";
import seedrandom from "seedrandom";
import { Language, Parser } from "web-tree-sitter";
import { dialects } from "./dialects.js";

await Parser.init();
const parsers = {};
for (const [ending, { grammar }] of Object.entries(dialects)) {
  const wasm = `node_modules/tree-sitter-${grammar}/tree-sitter-${grammar}.wasm`;
  parsers[ending] = new Parser().setLanguage(await Language.load(wasm));
}

const steps = { padded, stuffed, renamed, recommented, reordered, split, reformatted, broken };

/** Besides these there is `broken`, which is an accident. */
export const disguises = Object.keys(steps).filter((way) => way !== "broken");

/** `sources`, each a `path` and a `text`, under the disguises that are named in `ways`. */
export function disguise(sources, ways, seed) {
  const tools = toolsFor(sources, seed);
  return Object.keys(steps)
    .filter((way) => ways.includes(way))
    .reduce((files, way) => steps[way](files, tools), sources);
}

/**
 * No disguise, but a new program for a large class, which need not compile: `sources`, with a third of its conditions
 * and statements taken from `others`.
 */
export function blend(sources, others, seed) {
  const tools = toolsFor(sources, seed);
  const placesIn = (root) => [
    root.descendantsOfType("expression_statement").filter(({ text }) => !text.includes("{")),
    root.descendantsOfType("if_statement").map((node) => node.childForFieldName("condition")),
  ];
  const stock = [[], []];
  edit(others.flat(), tools, (root) => {
    for (const [kind, nodes] of placesIn(root).entries()) stock[kind].push(...nodes.map(({ text }) => text));
    return [];
  });
  return edit(sources, tools, (root) =>
    placesIn(root).flatMap((nodes, kind) =>
      nodes.filter(() => tools.random() < 1 / 3).map((node) => replaced(node, tools.pick(stock[kind]))),
    ),
  );
}

function toolsFor(sources, seed) {
  const random = seedrandom(seed);
  const ending = extname(sources[0].path);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let words = 0;
  const fresh = () => `${pick(["val", "tmp", "item", "spot", "thing"])}_${++words}`;
  return { ...dialects[ending], ending, random, pick, fresh };
}

/** Dead code and prints before every third statement or so, and two functions that nothing calls. */
function padded(files, tools) {
  const { deadStatements, deadFunction, pick, fresh } = tools;
  const extra = (root) => {
    const last = functionsOf(root, tools).at(-1);
    const two = `${deadFunction(fresh(), fresh())}\n${deadFunction(fresh(), fresh())}`;
    return last ? [before(last, two)] : [];
  };
  const withStatements = insert(files, tools, 1 / 3, () => pick(deadStatements)(fresh(), fresh()));
  return edit(withStatements, tools, extra);
}

/** Statements that do run, and that no search for dead code would find, before every fifth statement or so. */
function stuffed(files, tools) {
  return insert(files, tools, 1 / 5, () => tools.pick(tools.liveStatements)(tools.fresh()));
}

function renamed(files, tools) {
  const names = new Map();
  edit(files, tools, (root) => {
    const declared = root.descendantsOfType(tools.names).filter(tools.isDeclared);
    for (const { text } of declared) if (!tools.reserved.test(text)) names.set(text, tools.fresh());
    return [];
  });
  return edit(files, tools, (root) =>
    root
      .descendantsOfType(tools.names)
      .filter(({ text }) => names.has(text))
      .map((node) => replaced(node, names.get(node.text))),
  ).map(({ path, text }) => ({
    path: path.replace(/\w+(?=\.\w+$)/, (stem) => names.get(stem) ?? stem),
    text,
  }));
}

function recommented(files, tools) {
  const bare = edit(files, tools, (root) => commentsOf(root).map((node) => replaced(node, "")));
  return insert(bare, tools, 1 / 4, () => tools.comment(`now deal with ${tools.fresh()}, if (it) is there`));
}

/** The functions of each class or file, and the files themselves. */
function reordered(files, tools) {
  const moved = edit(files, tools, (root) => {
    const all = functionsOf(root, tools);
    return [...new Set(all.map(({ parent }) => parent.id))].flatMap((id) => {
      const siblings = all.filter(({ parent }) => parent.id === id);
      const texts = shuffled(siblings, tools).map(({ text }) => text);
      return siblings.map((node, at) => replaced(node, texts[at]));
    });
  });
  return shuffled(moved, tools);
}

/** Every other function moves to a new file. */
function split(files, tools) {
  const added = [];
  const left = edit(files, tools, (root) => {
    const moving = functionsOf(root, tools).filter((node, at) => at % 2 === 1 && tools.canMove(node));
    if (moving.length === 0) return [];
    const name = `Part${added.length + 1}`;
    added.push({ path: name + tools.ending, text: tools.module(name, moving) });
    return [...moving.map((node) => replaced(node, "")), ...tools.join(name, root, moving)];
  });
  return [...added, ...left];
}

/** New white space between all tokens, and no braces around single statements. */
function reformatted(files, tools) {
  if (!tools.hasBraces) return files.map(({ path, text }) => ({ path, text: tools.respace(text) }));
  const isLone = (block) =>
    /^(if|for|while)_statement$/.test(block.parent.type) &&
    block.namedChildCount === 1 &&
    block.firstNamedChild.type === "expression_statement";
  const unbraced = edit(files, tools, (root) =>
    root
      .descendantsOfType(tools.blocks)
      .filter(isLone)
      .map((block) => replaced(block, ` ${block.firstNamedChild.text} `)),
  );
  return edit(unbraced, tools, (root) =>
    root
      .descendantsOfType(["{", "}", ",", "=", ";"])
      .map((node) =>
        replaced(node, tools.pick(["", " ", "\n\t"]) + node.text + tools.pick(["", "  ", "\n"])),
      ),
  );
}

/** The largest file loses a bracket. */
function broken(files, tools) {
  const [largest, ...rest] = files.toSorted((one, other) => other.text.length - one.text.length);
  const lose = (root) => [replaced(tools.pick(root.descendantsOfType(["{", "}", ")"])), "")];
  return [...edit([largest], tools, lose), ...rest];
}

function insert(files, tools, chance, make) {
  const isPlace = (node) => !/comment/.test(node.type) && tools.random() < chance;
  return edit(files, tools, (root) =>
    root
      .descendantsOfType(tools.blocks)
      .filter(tools.takesStatements)
      .flatMap((block) => block.namedChildren.filter(isPlace))
      .map((node) => before(node, make())),
  );
}

/** `changesTo` gives changes to one file's tree that do not overlap. */
function edit(files, { ending }, changesTo) {
  return files.map(({ path, text }) => {
    const tree = parsers[ending].parse(text);
    const changes = changesTo(tree.rootNode).sort((one, other) => other.from - one.from || other.to - one.to);
    tree.delete();
    return {
      path,
      text: changes.reduce((done, { from, to, put }) => done.slice(0, from) + put + done.slice(to), text),
    };
  });
}

function replaced(node, put) {
  return { from: node.startIndex, to: node.endIndex, put };
}

function before({ startIndex, startPosition }, lines) {
  const put = `${lines}\n`.replaceAll("\n", `\n${" ".repeat(startPosition.column)}`);
  return { from: startIndex, to: startIndex, put };
}

function functionsOf(root, { functions }) {
  const isOutermost = ({ parent }) => !parent || (parent.type !== functions && isOutermost(parent));
  return root.descendantsOfType(functions).filter(isOutermost);
}

function commentsOf(root) {
  return root.descendantsOfType(["comment", "line_comment", "block_comment"]);
}

function shuffled(items, { random }) {
  return items
    .map((item) => [random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
}
