import { execa } from "execa";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const commandSeconds = 600;

/** Wine sets these from its registry, and cmd reads a batch file in the code page, so the values come in variables. */
const session = String.raw`@echo off
set "USERPROFILE=%TRIAL_PROFILE%"
set "LOCALAPPDATA=%TRIAL_PROFILE%\AppData\Local"
set "TEMP=%TRIAL_PROFILE%\AppData\Local\Temp"
set "TMP=%TRIAL_PROFILE%\AppData\Local\Temp"
set "PATH=C:\tools;C:\tools\Library\lib\jvm\bin;%PATH%"
%TRIAL_LINE%
`;

/** A Windows of its own in `folder`, with the code page 1252. */
export class Prefix {
  #commands = 0;
  #closed = false;

  constructor(folder) {
    this.folder = folder;
    this.drive = join(folder, "drive_c");
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      LC_ALL: "C.UTF-8",
      WINEPREFIX: folder,
      WINEDEBUG: "-all",
      // Wine would otherwise offer to fetch .NET and a browser, and write menu entries.
      WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
    };
    this.execa = execa({ env, extendEnv: false, stdio: "ignore", timeout: commandSeconds * 1000 });
  }

  async boot(tools) {
    mkdirSync(this.folder);
    await this.execa("wineserver", ["--persistent"]);
    await this.execa("wine", ["wineboot", "--init"]);
    await this.execa("wine", ["winecfg", "-v", "win10"]);
    symlinkSync(tools, join(this.drive, "tools"));
    writeFileSync(join(this.drive, "session.cmd"), session.replaceAll("\n", "\r\n"));
  }

  /** Makes a user's folder, and gives its path on this side. */
  addProfile(name) {
    const home = join(this.drive, "users", name);
    mkdirSync(join(home, "AppData", "Local", "Temp"), { recursive: true });
    return home;
  }

  /** Types a line into cmd. `printed` gives the output so far. Node cannot use a pipe from outside Wine. */
  start(line, { profile, cwd }) {
    if (this.#closed) throw new Error("Wine has been stopped.");
    const [out, errors] = ["out", "errors"].map((name) => join(this.folder, `${++this.#commands}.${name}`));
    const printed = () => ({ stdout: readFileSync(out, "utf8"), stderr: readFileSync(errors, "utf8") });
    for (const file of [out, errors]) writeFileSync(file, "");
    const ended = this.execa(
      "/bin/sh",
      ["-c", 'exec wine cmd /c "$1" </dev/null >"$2" 2>"$3"', "sh", "C:\\session.cmd", out, errors],
      { cwd, env: { TRIAL_PROFILE: `C:\\users\\${profile}`, TRIAL_LINE: line }, reject: false },
    ).then(({ exitCode }) => ({ exitCode, ...printed() }));
    return { ended, printed };
  }

  /** This prefix's processes that run Node, Java or Python. */
  programs() {
    return readdirSync("/proc").flatMap((pid) => {
      const command = wordsOf(pid, "cmdline").join(" ");
      const isOurs = wordsOf(pid, "environ").includes(`WINEPREFIX=${this.folder}`);
      const isProgram = /^(C:\\tools\\|node )/i.test(command);
      return isOurs && isProgram ? [{ pid: Number(pid), command }] : [];
    });
  }

  /** Ends those of its programs whose command matches. */
  kill(pattern = /./) {
    for (const { pid, command } of this.programs()) {
      try {
        if (pattern.test(command)) process.kill(pid, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    }
  }

  /** Ends this prefix's processes, and no others. */
  async close() {
    this.#closed = true;
    await this.execa("wineserver", ["--kill"], { reject: false });
    await this.execa("wineserver", ["--wait"], { reject: false });
  }
}

function wordsOf(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0");
  } catch {
    return [];
  }
}
