import { type Host, HostedProgram } from "../hosted/hosted-program.js";
import type { RunSettings } from "../language.js";
import type { BatchProgram } from "../program.js";
import { type JavaArtifact, sourcePaths } from "./artifact.js";
import { readClass } from "./bytecode/class-file.js";
import { needsCare, reaches } from "./bytecode/reaches.js";
import { rewrite } from "./bytecode/rewrite.js";
import { exceptions } from "./exceptions.js";
import { addProgram } from "./host-message.js";
import { hostFlags } from "./jvm-flags.js";
import { serverLaunch } from "./servers.js";
import { watchClasses } from "./watch/watch-classes.js";

/** javac's own classes never fail in these ways, so the JVM throws them only at a class that we rewrote badly. */
const linkageErrors =
  /^java\.lang\.(Verify|ClassFormat|NoSuchMethod|NoSuchField|IllegalAccess|IncompatibleClassChange)Error/;
/** The host's jar was damaged while it ran. */
const lostClass = /^java\.lang\.NoClassDefFoundError: bigfish\//;

export async function loadHosted(artifact: JavaArtifact, settings: RunSettings): Promise<BatchProgram> {
  const files = artifact.classes.map(({ bytes }) => readClass(bytes));
  const program = rewrite(artifact.classes);
  const host: Host = {
    launch: () => serverLaunch("host", hostFlags(settings.limits)),
    needsCare: needsCare(files),
    addProgram: (setup) => addProgram(setup, artifact.main, program, artifact.data),
    buildWatched: () => watchClasses(program.classes),
    reachesOut: reaches(files).length > 0,
    paths: sourcePaths(artifact),
    exceptions,
    ownFault: ({ error }) =>
      lostClass.test(error) ||
      (linkageErrors.test(error) && !files.some(({ pool }) => pool.members().some(isLinkageError)))
        ? `The Java host cannot run this program, though plain mode should: ${error}`
        : undefined,
  };
  return new HostedProgram(host, settings);
}

function isLinkageError({ owner }: { owner: string }): boolean {
  return linkageErrors.test(owner.replaceAll("/", "."));
}
