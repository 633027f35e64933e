import { expect, test } from "vitest";
import { decodeSource } from "./decode-text.js";

const program = (words: string): string => `class A {\n  String s = "${words}";\n}\n`;

test.each([
  ["GBK", "大鱼吃小鱼", "b4f3d3e3b3d4d0a1d3e3"],
  ["GBK", "海洋俓", "baa3d1f3825c"],
  ["Shift-JIS", "表", "955c"],
  ["Shift-JIS", "さかな", "82b382a982c8"],
  ["Big5", "成功", "a6a8a55c"],
  ["EUC-KR", "물고기", "b9b0b0edb1e2"],
  ["Windows-1251", "счётчик рыб", "f1f7b8f2f7e8ea20f0fbe1"],
  ["Windows-1252", "Größe", "4772f6df65"],
  ["Windows-1252", "café\\n", "636166e95c6e"],
  ["Windows-1252", "it’s à €", "6974927320e02080"],
  ["Windows-1252", "····", "b7b7b7b7"],
])("reads %s: %s", (encoding, words, hex) => {
  const bytes = Buffer.from(program(Buffer.from(hex, "hex").toString("latin1")), "latin1");
  expect(decodeSource(bytes)).toEqual({ encoding, text: program(words) });
});
