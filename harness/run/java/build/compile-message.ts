import { Writer } from "../../hosted/wire.js";

/** A source file as the compiler is given it. */
export interface CompilerUnit {
  /** What javac needs the file to be called. */
  name: string;
  text: string;
  /** The full names of the classes to look for in it. */
  provides: string[];
}

// Joining strings through a bootstrap method would cost a short-lived JVM more than its whole program.
const options = ["-proc:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline", "-Xmaxerrs", "20"];

/** Packages of the module java.base. Any other mention of `java.`, and any module import, may need more. */
const beyondBase =
  /\bjava\s*\.(?!(?:io|lang|math|nio|security|text|time|util)\b(?!\s*\.\s*(?:logging|prefs|management|instrument)))|\b(?:javax|jdk|sun|org|netscape)\s*\.|\bmodule\b|\\u00[2-7]/;

const firstWithModules = 9;

/** The first unit holds the entry point; javac reads the others only if it needs them. `release` is an older one. */
export function compileMessage(units: readonly CompilerUnit[], release?: number): Writer {
  // Opening the JDK's seventy modules is much of the work of a small compile.
  const needsAll =
    (release ?? Infinity) < firstWithModules || units.some(({ text }) => beyondBase.test(text));
  const modules = needsAll ? [] : ["--limit-modules", "java.base"];
  const target = release === undefined ? [] : ["--release", String(release)];
  const message = new Writer().texts([...options, ...modules, ...target]);
  return message.list(units, ({ name, text, provides }) => message.text(name).text(text).texts(provides));
}
