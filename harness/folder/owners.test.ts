import { expect, test } from "vitest";
import { filed } from "../grade/overrides/standing.js";
import { findOwners } from "./owners.js";
import type { Entry } from "./record.js";

const entry = (id: string, formerIds: string[], fingerprint: string, formerFingerprint?: string): Entry => ({
  student: { id, formerIds, name: id, platformIds: {} },
  fileName: id,
  handIn: { fingerprint, formerFingerprint, notes: [] },
  copies: {},
});

const entries = [
  entry("101", ["102"], "group"),
  entry("102", [], "own"),
  entry("venv", [], "graded", "refused"),
];

test.each([
  ["102", "group", "101", "group"],
  ["102", "own", "102", "own"],
  ["102", "older", "102", "older"],
  ["venv", "refused", "venv", "graded"],
])("an override for %s's sources %s belongs to %s, as one for %s", (student, sources, owner, now) => {
  const { decisionsOf, strays } = findOwners(
    entries,
    [filed({ student, sources, reviewed: true }, "file")],
    undefined,
  );
  expect([[...decisionsOf], strays]).toMatchObject([[[owner, [{ sources: now }]]], []]);
});
