import type { Limits } from "../../limits.js";

export type Server = "host" | "compiler";

export const serverClasses = { host: "bigfish.host.Host", compiler: "bigfish.compiler.CompilerServer" };

/** An archive holds the class path that it was made with, so the path is the same from every scratch folder. */
export const classPath = ["-cp", "../jvm/bigfish.jar"];

/** Every JVM here is short-lived and shares its cores with others. */
export const lightJvm = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-XX:+DisableAttachMechanism",
  // Moving an archive to a random address is a tenth of a start. Not every JDK has the flag.
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:ArchiveRelocationMode=0",
  // The JVM's own warnings would go to standard output.
  "-Xlog:disable",
];

/** What a program finds must not depend on the grader's machine. */
const surroundings = [
  "-Dfile.encoding=UTF-8",
  "-Dstdout.encoding=UTF-8",
  "-Dstderr.encoding=UTF-8",
  "-Dline.separator=\n",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
  "-Djava.awt.headless=true",
  "-Djava.io.tmpdir=.",
];

/** On Linux a JVM takes the encoding of file names from the locale, and with none it can name only ASCII ones. */
export const jvmEnv: Record<string, string> = process.platform === "linux" ? { LC_CTYPE: "C.UTF-8" } : {};

export function programFlags(limits: Limits): string[] {
  const heap = Math.max(16, Math.ceil(limits.heapMegabytes));
  return [...lightJvm, ...surroundings, `-Xmx${heap}m`, "-Xms16m", "-Xss1m"];
}

export function hostFlags(limits: Limits): string[] {
  return [
    ...programFlags(limits),
    // The thousandth crash needs its line as much as the first.
    "-XX:-OmitStackTraceInFastThrow",
    // Calling main through generated code pays off only after far more calls than we make.
    "-Dsun.reflect.inflationThreshold=2147483647",
    "-Djdk.reflect.useNativeAccessorOnly=true",
  ];
}

export const compilerFlags = [...lightJvm, ...surroundings, "-Xmx320m", "-Xms48m", "-Xss8m"];
