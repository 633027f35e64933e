import { readdirSync } from "node:fs";
import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import { type Context, createContext, runInContext, type Script } from "node:vm";
import { removeNow } from "../../../files/remove-now.js";
import { fileNameOf, type ScriptModule } from "../artifact.js";
import { Modules } from "../modules.js";
import { Clock } from "./clock.js";
import { HostedProcess } from "./hosted-process.js";
import type { Run } from "./run.js";
import { standIns } from "./stand-ins.js";

/** A context, and the built-in objects of its own that each run changes. */
interface Realm {
  context: Context;
  builtIns: { Math: Math; Date: DateConstructor; global: object };
  bodies: WeakMap<Script, unknown>;
}

/** The student's modules. Each run loads them afresh. */
export class Program {
  private readonly modules: Modules;
  /** A new context costs more than a run, so only a program that may change the built-in objects gets one each time. */
  private readonly changesBuiltIns: boolean;
  private watched?: { sources: readonly ScriptModule[]; modules: Modules };
  /** Runs with one edit come together. */
  private edited?: { id: number; modules: Modules };
  private realm?: Realm;
  private current?: Run;

  constructor(modules: readonly ScriptModule[]) {
    this.modules = new Modules(modules);
    this.changesBuiltIns = modules.some(({ code }) =>
      /\b(global|globalThis|__proto__)\b|\b(Array|Object|String|Number|Map|Set|Function)\.prototype\b(?!\.hasOwnProperty\.call)/.test(
        code,
      ),
    );
    process.on("uncaughtException", (thrown) => this.current?.crash(thrown));
    process.on("unhandledRejection", (thrown) => this.current?.crash(thrown));
  }

  keepWatched(sources: readonly ScriptModule[]): void {
    this.watched = { sources, modules: new Modules(sources) };
  }

  /** Does as Node does: runs the entry point, then all that it scheduled. Returns whether another run may follow. */
  async run(run: Run): Promise<boolean> {
    this.current = run;
    const clock = new Clock(run.seed);
    const argv = [process.execPath, fileNameOf(this.modules.entryPath), ...run.args];
    const hosted = new HostedProcess(argv, run, clock);
    const { globals, builtIn } = standIns(run, clock, hosted);
    const { context, builtIns, bodies } = this.freshRealm();
    builtIns.Math.random = () => run.draw(0);
    Object.assign(context, globals, builtIns, { Date: clock.date(builtIns.Date) });
    const evaluate = (script: Script): unknown =>
      bodies.get(script) ?? bodies.set(script, script.runInContext(context)).get(script);

    try {
      this.modulesFor(run).run({ evaluate, builtIn, step: run.step, watch: run.watch });
      while ((await nextTurn(true)) && !run.hasEnded()) {
        if (hosted.type() || clock.fireNext()) continue;
        if (hasPendingWork()) await pause(1);
        else hosted.finish();
      }
    } catch (thrown) {
      run.crash(thrown);
      // What the program had already scheduled must not fail in the next run.
      await nextTurn();
    }
    for (const name of readdirSync(".")) removeNow(name);
    return !hasPendingWork();
  }

  private modulesFor({ watch }: Run): Modules {
    if (watch === undefined || this.watched === undefined) return this.modules;
    if (watch.edit === undefined) return this.watched.modules;
    const { id, path, at, removed, added } = watch.edit;
    const edited = (source: ScriptModule): ScriptModule =>
      source.path === path
        ? { ...source, code: source.code.slice(0, at) + added + source.code.slice(at + removed) }
        : source;
    if (this.edited?.id !== id) this.edited = { id, modules: new Modules(this.watched.sources.map(edited)) };
    return this.edited.modules;
  }

  private freshRealm(): Realm {
    if (this.realm === undefined || this.changesBuiltIns) {
      const context = createContext({});
      const builtIns = runInContext("({ Math, Date, global: globalThis })", context) as Realm["builtIns"];
      this.realm = { context, builtIns, bodies: new WeakMap() };
    }
    // A script that never declares a variable leaves it here.
    const { global } = this.realm.builtIns;
    for (const name of Object.keys(global)) Reflect.deleteProperty(global, name);
    return this.realm;
  }
}

/** Real work, such as a file being read or a child process. */
function hasPendingWork(): boolean {
  return process.getActiveResourcesInfo().some((kind) => /Req|Process|TCP|UDP/.test(kind));
}
