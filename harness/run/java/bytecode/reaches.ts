import type { ClassFile } from "./class-file.js";

/** Each pattern is tried on `class.member(descriptor)`, for every field and method that a program refers to. */
const kinds: Record<string, RegExp[]> = {
  files: [
    /^java\/io\/(File|RandomAccessFile)\./,
    /^java\/io\/File(InputStream|OutputStream|Reader|Writer)\.<init>\((?!Ljava\/io\/FileDescriptor)/,
    /^java\/(io\/Print(Stream|Writer)|util\/Formatter)\.<init>\(Ljava\/lang\/String;/,
    /^java\/nio\/(file\/|channels\/\w*File)/,
    /^java\/util\/(zip\/ZipFile|jar\/JarFile|logging\/FileHandler|prefs\/)/,
    /^javax\/(xml|imageio|sound)\//,
  ],
  processes: [/^java\/lang\/(Process(Builder|Handle)?\.|Runtime\.exec\()/, /^java\/awt\/(Desktop|Robot)\./],
  "the network": [
    /^java\/net\/(?!URI\.(?!toURL)|URL(En|De)coder)/,
    /^java\/nio\/channels\/\w*(Socket|Datagram|Selector)/,
    /^(java\/(rmi\/|sql\/DriverManager|util\/logging\/SocketHandler)|javax\/(net|naming|management)\/)/,
  ],
  reflection: [
    /^java\/lang\/reflect\/(?!Array\.)/,
    /^java\/lang\/Class\.(forName|newInstance|getResource|getClassLoader|get(Declared)?(Method|Field|Constructor))/,
    /^java\/lang\/(ClassLoader|Module\w*|invoke\/(MethodHandle\.|MethodHandles|VarHandle))/,
    /^(java\/(beans\/|util\/(ServiceLoader|spi\/)|io\/ObjectInputStream)|javax\/(script|tools)\/|jdk\/|com\/sun\/)/,
  ],
  "native code": [/^java\/lang\/((System|Runtime)\.load(Library)?\(|foreign\/)/, /^sun\//],
};

const settings =
  /^java\/(io\/FileDescriptor\.|lang\/System\.(set|clear|get)Propert(y\(.*;.*;\)|ies)|lang\/System\.clearProperty|util\/Locale\.setDefault)/;

const threads =
  /^java\/(lang\/Thread\.(<init>|of|startVirtual)|util\/Timer\.|util\/concurrent\/\w*(Executor|Future|ForkJoin))|\.parallel\w*\(|\.finalize\(/;

/** What a program refers to that only a sandbox makes safe. It guards against accidents, not against cunning. */
export function reaches(files: readonly ClassFile[]): string[] {
  const references = referencesOf(files);
  const isReached = (pattern: RegExp): boolean => references.some((reference) => pattern.test(reference));
  return Object.keys(kinds).filter((kind) => kinds[kind]?.some(isReached));
}

/** Whether a program could get past the host's streams, or change the JVM for its next run. */
export function needsCare(files: readonly ClassFile[]): boolean {
  return reaches(files).length > 0 || referencesOf(files).some((reference) => settings.test(reference));
}

export function startsThreads(files: readonly ClassFile[]): boolean {
  return referencesOf(files).some((reference) => threads.test(reference));
}

function referencesOf(files: readonly ClassFile[]): string[] {
  const members = files.flatMap(({ pool }) => pool.members());
  return [...new Set(members.map(({ owner, name, descriptor }) => `${owner}.${name}${descriptor}`))];
}
