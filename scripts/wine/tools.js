import { execa } from "execa";
import { existsSync } from "node:fs";
import { join } from "node:path";

const needs = {
  wine: "Install it: sudo apt install wine wine64.",
  wineserver: "It comes with Wine: sudo apt install wine wine64.",
  micromamba:
    "It fetches the Windows builds of Node, the JDK and Python. Install it, and put it on the PATH.",
  unzip: "Install it: sudo apt install unzip.",
  python3: "The marks to compare with need it: sudo apt install python3.",
  javac: "The marks to compare with come from this machine's JDK: sudo apt install default-jdk.",
};

/** A sentence for each tool that is not on the PATH. */
export async function missingTools() {
  const missing = [];
  for (const [name, advice] of Object.entries(needs)) {
    const { failed } = await execa("/bin/sh", ["-c", 'command -v "$1"', "sh", name], { reject: false });
    if (failed) missing.push(`${name} is not installed. ${advice}`);
  }
  return missing;
}

/** The folder of conda-forge's Windows builds of these releases. They are fetched once, into `cache`. */
export async function windowsTools(cache, { node, jdk, python }) {
  const folder = join(cache, `node-${node}-jdk-${jdk}-python-${python}`);
  if (
    ["node.exe", "python.exe", "Library/lib/jvm/bin/javac.exe"].every((path) =>
      existsSync(join(folder, path)),
    )
  )
    return folder;
  const from = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"];
  const { failed, all } = await execa(
    "micromamba",
    [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      folder,
      ...from,
      `nodejs=${node}`,
      `openjdk=${jdk}`,
      `python=${python}`,
    ],
    { all: true, reject: false },
  );
  if (failed)
    throw new Error(
      `micromamba could not fetch Node ${node}, JDK ${jdk} and Python ${python} for Windows.\n${all}`,
    );
  return folder;
}
