import { posix } from "node:path";
import { isSetAside } from "../../rival-files.js";
import type { PythonModule } from "../artifact.js";
import type { Import, Outline } from "./outline.js";

/** A module among the student's files. A package has a `folder`, and perhaps no `file`. */
interface Found {
  file?: Outline;
  folder?: string;
}

/** All that one entry point imports, as Python would find it. */
export class Imports {
  readonly files = new Set<Outline>();
  readonly libraries = new Set<string>();
  readonly missing: { file: Outline; statement: Import }[] = [];
  readonly entryPackage: string;
  private readonly found = new Map<string, Found>();
  private readonly byPath: Map<string, Outline>;
  private readonly home: string;

  constructor(
    readonly entry: Outline,
    private readonly all: readonly Outline[],
  ) {
    this.byPath = new Map(all.map((file) => [file.path, file]));
    this.home = posix.dirname(entry.path);
    const levels = entry.imports.map(({ level }) => level);
    this.entryPackage = this.addPackage(this.home, Math.max(0, ...levels));
    this.found.set("__main__", { file: entry });
    // A map's loop also visits what is added on the way.
    for (const [name, { file, folder }] of this.found) {
      if (file === undefined) continue;
      const holder = name === "__main__" ? this.entryPackage : folder === undefined ? parentOf(name) : name;
      this.files.add(file);
      for (const statement of file.imports) this.follow(statement, file, holder);
    }
  }

  get modules(): PythonModule[] {
    return [...this.found].map(([name, { file, folder }]) => ({
      name,
      path: file?.path ?? "",
      place: file === undefined ? "" : placeOf(file.path, this.home),
      isPackage: folder !== undefined,
    }));
  }

  private follow(statement: Import, file: Outline, holder: string): void {
    const { module, level, names, home } = statement;
    const above = level === 0 ? [] : holder.split(".").slice(0, level === 1 ? undefined : 1 - level);
    const name = [...above, module].filter(Boolean).join(".");
    const own = level > 0 && !above[0] ? undefined : this.locate(name, level > 0 ? "none" : home);
    if (own !== undefined) {
      for (const inner of names) this.locate(`${name}.${inner}`, home);
    } else if (level > 0 || home === "none" || this.found.has(name.replace(/\..*/, ""))) {
      this.missing.push({ file, statement });
    } else if (home !== "stand-in") this.libraries.add(name);
  }

  private locate(name: string, home: Import["home"]): Found | undefined {
    const known = this.found.get(name);
    if (known !== undefined) return known;
    const [parent, last] = [parentOf(name), name.slice(name.lastIndexOf(".") + 1)];
    const folders = parent === "" ? this.rootsFor(home) : [this.locate(parent, home)?.folder ?? []].flat();
    const bases = folders.map((folder) => posix.join(folder, last));
    const found =
      bases.flatMap((base) => this.moduleAt(base) ?? [])[0] ??
      bases.flatMap((folder) => (home === "none" && this.holdsFiles(folder) ? { folder } : []))[0];
    if (found !== undefined) this.found.set(name, found);
    return found;
  }

  /** Beside the entry point. Failing that, wherever an editor's project or a change to `sys.path` may have led. */
  private rootsFor(home: Import["home"]): string[] {
    if (home !== "none") return home === "built-in" ? [] : [this.home];
    const others = this.all.toSorted((one, other) => Number(isSetAside(one)) - Number(isSetAside(other)));
    return [...new Set([this.entry, ...others].flatMap(({ path }) => foldersAbove(path)))];
  }

  private moduleAt(base: string): Found | undefined {
    const [first, file] = [this.byPath.get(`${base}/__init__.py`), this.byPath.get(`${base}.py`)];
    return first ? { file: first, folder: base } : file && { file };
  }

  private holdsFiles(folder: string): boolean {
    return this.all.some(({ path }) => path.startsWith(`${folder}/`));
  }

  /** Makes a folder a package, as `python -m` would, with as many around it as relative imports climb to. */
  private addPackage(folder: string, levels: number): string {
    if (levels === 0) return "";
    const parent = folder === "." ? "" : this.addPackage(posix.dirname(folder), levels - 1);
    const own = folder === "." ? "__program__" : posix.basename(folder).replaceAll(".", "_");
    const name = parent === "" ? own : `${parent}.${own}`;
    this.found.set(name, { file: this.byPath.get(posix.join(folder, "__init__.py")), folder });
    return name;
  }
}

function parentOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf(".")));
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? ["."] : [folder, ...foldersAbove(folder)];
}

/** The scratch folder stands for the entry point's, so that a data file is found beside `__file__`. */
function placeOf(path: string, home: string): string {
  return path.startsWith(`${home}/`) ? path.slice(home.length + 1) : path;
}
