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
  // Not every JDK has the two flags that these allow.
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UnlockDiagnosticVMOptions",
  // Moving an archive to a random address slows every start.
  "-XX:ArchiveRelocationMode=0",
  // Noting each exception for a crash report slows a program that finds its edges by catching them.
  "-XX:-LogEvents",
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

/** javac has so much code that inlining all of it costs a first compile more than it saves a class. */
export const compilerFlags = [
  ...lightJvm,
  ...surroundings,
  "-Xmx320m",
  "-Xms48m",
  "-Xss8m",
  "-XX:C1MaxInlineSize=10",
];
