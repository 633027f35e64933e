import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, describe, expect, it, vi } from "vitest";
import { defaultLimits } from "../../limits.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import { findProgram } from "../launcher/find-program.js";
import { compile } from "./compile.js";
import { readDiagnostics } from "./diagnostics.js";
import { asGnuErrors } from "./mach-o.js";
import { wrapCompiler } from "./testing/wrap-compiler.js";

const sourcesOf = (files: Record<string, string>) =>
  Object.entries(files).map(([path, text]) => ({ path, text }));

describe("the errors of Apple's linkers", () => {
  const sources = sourcesOf({
    "a/old ice.c": "\nint n = 2;\n",
    "fish.c": "void play(void);\nint n = 1;\n/* play,\n once */\nint main(void) {\n  play();\n}\n",
  });
  const play = { message: "undefined reference to `play'", file: "fish.c", line: 6 };
  const main = { message: "undefined reference to `main'" };
  const twice = { message: "multiple definition of `n'", file: "a/old ice.c", line: 2 };

  it.each([
    [
      'Undefined symbols for architecture arm64:\n  "_play", referenced from:\n      _main in fish-96d77b.o',
      play,
    ],
    ["ld: Undefined symbols:\n  _play, referenced from:\n      _main in fish.o\n      _main in fish.o", play],
    ['  "_main", referenced from:\n     implicit entry/start for main executable', main],
    ["ld: Undefined symbols:\n  _main, referenced from:\n      <initial-undefines>", main],
    ["duplicate symbol '_n' in:\n    /tmp/fish-99efb4.o\n    /tmp/old ice-e28486.o", twice],
    ["duplicate symbol _n in:\n    old ice.o\n    fish.o", twice],
  ])("are read from %j", (said, diagnostic) => {
    const messages = `${said}\nclang: error: linker command failed with exit code 1 (use -v to see invocation)\n`;
    expect(readDiagnostics(asGnuErrors(messages, sources), sources)).toEqual([diagnostic]);
  });
});

// With none of Apple's libraries at hand, the shim here is one stand-in, and a program is linked but not run.
describe.skipIf(lacks("linux", "clang with libbsd", "lld"))("linking Mach-O", () => {
  afterEach(() => vi.unstubAllEnvs());

  /** Gives the linker's map. */
  async function link(files: Record<string, string>): Promise<string> {
    const empty = "!<arch>\n";
    const folder = scratch({
      "libm.a": empty,
      "libdl.a": empty,
      "shim.c": "__attribute__((weak)) int pause(void) { return 0; }\nvoid __sanitizer_cov_trace_pc(void) {}",
    });
    const [clang, target] = [findProgram("clang")!, "--target=arm64-apple-macos13"];
    await execa(clang, [target, "-c", "shim.c"], { cwd: folder });
    const linking = `-fuse-ld=lld -mlinker-version=900 -nostdlib -L${folder} -Wl,-map,${folder}/map`;
    wrapCompiler(`exec ${clang} ${target} ${linking} "$@" -g0`);
    const settings = { sandbox: "none", mode: "hosted", limits: defaultLimits } as const;
    const build = await compile(sourcesOf(files), "fish", readFileSync(join(folder, "shim.o")), settings);
    expect(build).toMatchObject({ kind: "built", notes: [] });
    return readFileSync(join(folder, "map"), "utf8");
  }

  it("leaves a program its variable, though the shim has a function of that name", async () => {
    const map = await link({ "fish.c": "int pause;\nint main(void) { return pause++; }" });
    const owner = /(\[ *\d+\]) _pause$/m.exec(map)?.[1];
    expect(map.split("\n").find((line) => line.startsWith(`${owner} `))).toMatch(/fish-\w+\.o$/);
  });

  it("lets two files define one variable, as on Linux", async () => {
    const files = { "fish.c": "int board;\nint main(void) { return board; }", "ice.c": "int board;" };
    expect(await link(files)).toContain("_board");
  });
});
