import type { Edit, WatchedBuild } from "../../hosted/watched-build.js";
import { Writer } from "../../hosted/wire.js";
import type { Spot } from "../../program.js";
import type { CompiledClass } from "../artifact.js";
import { readClass, writeClass } from "../bytecode/class-file.js";
import { readCode, writeCode } from "../bytecode/code.js";
import { addClasses } from "../host-message.js";
import { editsOf } from "./edits.js";
import { flowOf } from "./flow.js";
import { addHooks } from "./hooks.js";

/** Spots are numbered in two bytes. */
const mostSpots = 30_000;

/** The watched form of classes that are already rewritten. A method that is too long for it is left as it is. */
export function watchClasses(rewritten: readonly CompiledClass[]): WatchedBuild {
  const spots: Spot[] = [];
  const edits: Edit[] = [];
  const classes = rewritten.map((compiled) => {
    const file = readClass(compiled.bytes);
    const methods = file.methods.flatMap((method) => {
      const code = readCode(method, file.pool);
      const flow = code && flowOf(code, file.pool);
      if (
        !code ||
        !flow?.nodes.some(({ line }) => line > 0) ||
        spots.length + 2 * flow.nodes.length > mostSpots
      )
        return [];
      const hooked = addHooks({ source: compiled, pool: file.pool, method, code, flow }, spots);
      if (hooked !== undefined) writeCode(method, hooked.code, file.pool);
      return hooked ?? [];
    });

    const bytes = writeClass(file);
    for (const hooked of methods) {
      // The numbers of its spots make a method's code unlike any other bytes in the file.
      const start = bytes.indexOf(hooked.code.bytes);
      for (const { line, at, added, odds } of editsOf(hooked, methods, file.pool)) {
        edits.push({
          file: compiled.path,
          line,
          unit: compiled.name,
          at: start + at,
          removed: added.length,
          added: Uint8Array.from(added),
          odds,
        });
      }
    }
    return { name: compiled.name, bytes };
  });
  return { program: addClasses(new Writer(), classes).contents(), spots, edits };
}
