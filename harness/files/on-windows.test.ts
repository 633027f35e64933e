import { execaSync } from "execa";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { InputError } from "../input-error.js";
import { scratch } from "../testing/scratch.js";
import { listFiles } from "./list-files.js";
import { packagePath } from "./package-paths.js";
import { removeNow } from "./remove-now.js";
import { removeAbandonedFolders } from "./temporary-folder.js";
import { whenFree } from "./when-free.js";

test("nothing that runs on Windows uses cpSync or rmSync, which fail there on a path with an accent", () => {
  const harness = packagePath("harness");
  const sources = listFiles(
    harness,
    (path) => /\.ts$/.test(path) && !/\.test\.|testing\/|^run\/c\//.test(path),
  );
  const usesThem = (path: string) => /\b(cp|rm)Sync\(/.test(readFileSync(join(harness, path), "utf8"));
  expect(sources).toContain("run/launcher/folder-box.ts");
  expect(sources.filter(usesThem)).toEqual([]);
});

test("removeNow takes a whole folder, and not what a link in it leads to", () => {
  const root = scratch({ "Zoë/魚/a": "", "kept/b": "" });
  symlinkSync(join(root, "kept"), join(root, "Zoë", "link"), "junction");
  for (const name of ["Zoë", "absent"]) removeNow(join(root, name));
  expect([readdirSync(root), existsSync(join(root, "kept", "b"))]).toEqual([["kept"], true]);
});

test("only the temporary folders of a bigfish that has ended are swept up", async () => {
  const ended = execaSync(process.execPath, ["-p", "process.pid"]).stdout;
  const kept = [`bigfish-of-${process.pid}-abcdef`, `other-of-${ended}-abcdef`];
  const names = [...kept, `bigfish-of-${ended}-abcdef`];
  const parent = scratch(Object.fromEntries(names.map((name) => [`${name}/jvm/host.jsa`, ""])));
  await removeAbandonedFolders(parent);
  expect(readdirSync(parent).sort()).toEqual(kept);
});

describe("a change to a file that is open", () => {
  const refusing = (codes: string[]) => async () => {
    if (codes.length > 0) throw Object.assign(new Error("refused"), { code: codes.shift() });
  };

  test("is made once the file is free", async () => {
    const codes = ["EBUSY", "EBUSY"];
    await whenFree("marks.csv", refusing(codes), [1, 1]);
    expect(codes).toEqual([]);
  });

  test("is given up with advice, if the file stays open", async () => {
    await expect(whenFree("marks.csv", refusing(["EBUSY", "EBUSY"]), [1])).rejects.toEqual(
      new InputError("marks.csv is open in another program, or is read-only. Close it, and try again."),
    );
  });

  test("is not tried again after another failure", async () => {
    await expect(whenFree("marks.csv", refusing(["ENOSPC"]), [1])).rejects.toMatchObject({ code: "ENOSPC" });
  });
});
