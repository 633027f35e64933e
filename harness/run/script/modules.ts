import { dirname as folderOf } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { fileNameOf, hooksName, type ScriptModule } from "./artifact.js";

/** What differs between a hosted run and a plain one. */
export interface Surroundings {
  /** Turns a module's script into its function, in the right context. */
  evaluate(script: Script): unknown;
  builtIn(name: string): unknown;
  step(): void;
  watch?: unknown;
}

type Body = (...parameters: unknown[]) => unknown;

/** A program's modules, compiled once and run afresh as often as asked. */
export class Modules {
  private readonly scripts = new Map<string, { source: ScriptModule; script: Script }>();
  readonly entryPath: string;

  constructor(modules: readonly ScriptModule[]) {
    for (const source of modules) this.scripts.set(source.path, { source, script: compile(source) });
    this.entryPath = modules[0]?.path ?? "";
  }

  run(surroundings: Surroundings): void {
    const loaded = new Map<string, { exports: unknown }>();
    const load = (path: string): unknown => {
      const known = loaded.get(path);
      const found = this.scripts.get(path);
      if (known !== undefined || found === undefined) return known?.exports;
      const filename = fileNameOf(path);
      const dirname = folderOf(filename);
      const module = { exports: {}, filename };
      loaded.set(path, module);
      const { imports } = found.source;
      const find = (name: string): unknown =>
        Object.hasOwn(imports, name) ? load(imports[name] ?? "") : surroundings.builtIn(name);
      const require = Object.assign(find, { main: loaded.get(this.entryPath) });
      const meta = { url: pathToFileURL(filename).href, filename, dirname, main: path === this.entryPath };
      const hooks = { require, meta, step: surroundings.step, watch: surroundings.watch };
      const body = surroundings.evaluate(found.script) as Body;
      body.call(module.exports, hooks, module.exports, require, module, filename, dirname);
      return module.exports;
    };
    load(this.entryPath);
  }
}

/** The inner function lets a module declare names such as `__dirname`. The prefix adds no line. */
function compile({ path, code, awaits }: ScriptModule): Script {
  const outer = `(function (${hooksName}, exports, require, module, __filename, __dirname) {`;
  const wrapped = `${outer} (${awaits ? "async " : ""}() => { ${code}\n})(); })`;
  return new Script(wrapped, { filename: fileNameOf(path) });
}
