import { chmodSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import type { Config } from "../grade/config/config.js";
import { configIn } from "../grade/config/load-config.js";
import { publicConfigText } from "../grade/config/public-config.js";
import { YamlFile } from "../grade/yaml/yaml-file.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { studentsPage } from "./students-page.js";
import { template } from "./template.js";

const configOf = (text: string): Config => configIn(new YamlFile("bigfish.yaml", text), {});
const workflows = ["github/class.yml", "github/student.yml", "gitlab/class.yml", "gitlab/student.yml"];

/** Templates go by a language's id alone. */
function accepting(...ids: string[]): Config {
  const config = configOf("");
  return { ...config, languages: ids.map((id) => ({ ...config.languages[0]!, id })) };
}

test("the release reaches the students' page and their copy of the config", () => {
  const config = configOf("java: { release: 17 }");
  expect(studentsPage(config)).toContain("It is compiled for Java 17");
  expect(configOf(publicConfigText(config)).releases).toEqual({ java: 17 });
});

test.each([
  ["", 21],
  ["languages: [typescript]", 21],
  ["java: { release: 11 }", 21],
  ["java: { release: 23 }", 25],
  ["java: { release: 26 }", 26],
])("with the config %j, every workflow installs JDK %i", (text, jdk) => {
  for (const name of workflows)
    expect(template(name, configOf(text))).toMatch(
      new RegExp(`java-version: ${jdk}\n|need openjdk-${jdk}-jdk`),
    );
});

test.each([...workflows, "gradescope/setup.sh"])("%s installs only the course's languages", (name) => {
  const tools = (config: Config): boolean[] =>
    [/java|jdk/i, /python/].map((tool) => tool.test(template(name, config)));
  expect(tools(configOf(""))).toEqual([true, false]);
  expect(tools(accepting("python"))).toEqual([false, true]);
  expect(tools(accepting("java", "python"))).toEqual([true, true]);
});

describe.skipIf(lacks("linux"))("an image that has JDK 11", () => {
  /** Runs scripts with a folder for /usr/lib/jvm. apt-get has only `packaged`, and curl serves jdk.tar.gz. */
  function image(packaged: number) {
    const programs = {
      "old/bin/javac": 'case "$*" in *--release*) exit 2 ;; esac',
      "bin/apt-get": `case "$*" in
        update*) ;;
        *openjdk-${packaged}-jdk-headless) cp -r "$ROOT/old" "$ROOT/jvm/java-${packaged}-openjdk-amd64" ;;
        *) exit 100 ;; esac`,
      "bin/curl": `case "$*" in
        *redirect_url*/latest/26/ga/linux/*) echo served ;;
        *served.sha256.txt) cd "$ROOT" && sha256sum jdk.tar.gz ;;
        *served) cat "$ROOT/jdk.tar.gz" ;;
        *) exit 22 ;; esac`,
      "bin/node": '[ "$1" = -e ] || echo "$JAVA_HOME" >"$ROOT/used"',
    };
    const scripts = Object.entries(programs).map(([path, body]) => [path, `#!/bin/sh\n${body}\n`]);
    const root = scratch({ ...Object.fromEntries(scripts), "jvm/.keep": "", "source/.keep": "" });
    for (const path of Object.keys(programs)) chmodSync(join(root, path), 0o755);
    const PATH = `${root}/bin:${root}/old/bin:${process.env.PATH}`;
    const env = { ROOT: root, TMPDIR: root, JAVA_HOME: join(root, "old"), PATH };
    const run = (script: string) =>
      execa("bash", ["-ec", script.replaceAll("/usr/lib/jvm", join(root, "jvm")), join(root, "script")], {
        cwd: root,
        env,
      });
    const used = (): string => readFileSync(join(root, "used"), "utf8").trim();
    return { run, used };
  }

  test.each([
    ["", "java-21-openjdk-amd64"],
    ["java: { release: 26 }", "java-26-openjdk-temurin"],
  ])("on Gradescope with the config %j, grades with %s", async (text, folder) => {
    const { run, used } = image(21);
    await run("tar -czf jdk.tar.gz old");
    for (const name of ["setup.sh", "run_autograder"])
      await run(template(`gradescope/${name}`, configOf(text)));
    expect(used()).toBe(join(dirname(used()), folder));
    expect(existsSync(join(used(), "bin", "javac"))).toBe(true);
  });

  test.each([
    ["student", "bigfish"],
    ["class", "grade"],
  ])("on GitLab, grades a %s with 21", async (repository, job) => {
    const { run, used } = image(21);
    await run(
      [...parse(template(`gitlab/${repository}.yml`, configOf("")))[job].before_script, "node"].join("\n"),
    );
    expect(used()).toMatch(/java-21-openjdk-amd64$/);
  });
});
