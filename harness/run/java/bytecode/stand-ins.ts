/** What the host's classes (jvm/bigfish/host) stand in for. */

export const hostPackage = "bigfish/host/";

/** Classes that cannot be extended, or are slow to start. Every mention of one becomes its stand-in. */
export const replacedClasses: Record<string, string> = {
  "java/util/concurrent/ThreadLocalRandom": "SteeredLocalRandom",
  "java/util/SplittableRandom": "SteeredSplittableRandom",
  "java/security/SecureRandom": "SteeredSecureRandom",
  "java/io/Console": "Terminal",
};

/** Classes whose instances are made as a subclass, which has the constructors listed. */
export const extendedClasses: Record<string, string> = {
  "java/util/Random": "SteeredRandom",
  "java/util/Date": "Clocks$Now",
};
export const extendedConstructors = ["()V", "(J)V"];

/** A static method of the host. It has the original's descriptor, unless it gives one. */
export interface StandIn {
  owner: string;
  name: string;
  descriptor?: string;
  /** Whether the original was called on an object, which becomes the first argument. */
  takesReceiver?: boolean;
}

const onObject = (owner: string, name: string, descriptor: string): StandIn => {
  return { owner, name, descriptor, takesReceiver: true };
};
const generator = (parameters: string): string => `(${parameters})Ljava/util/Random;`;
const process = (parameters: string): string => `(${parameters})Ljava/lang/Process;`;
const [object, runtime, string] = ["Ljava/lang/Object;", "Ljava/lang/Runtime;", "Ljava/lang/String;"];

/** By the original's class, name and parameters. */
export const replacedMethods: Record<string, StandIn> = {
  "java/lang/Math.random()": { owner: "Draws", name: "random" },
  "java/lang/StrictMath.random()": { owner: "Draws", name: "random" },
  "java/util/Collections.shuffle(Ljava/util/List;)": { owner: "Draws", name: "shuffle" },
  "java/util/UUID.randomUUID()": { owner: "Draws", name: "randomUUID" },
  "java/util/random/RandomGenerator.getDefault()": {
    owner: "Draws",
    name: "generator",
    descriptor: generator(""),
  },
  "java/util/random/RandomGenerator.of(Ljava/lang/String;)": {
    owner: "Draws",
    name: "generator",
    descriptor: generator(object),
  },
  "java/util/random/RandomGeneratorFactory.create()": onObject("Draws", "generator", generator(object)),
  "java/util/random/RandomGeneratorFactory.create(J)": onObject(
    "Draws",
    "generator",
    generator(`${object}J`),
  ),

  "java/lang/System.currentTimeMillis()": { owner: "Clocks", name: "currentTimeMillis" },
  "java/lang/System.nanoTime()": { owner: "Clocks", name: "nanoTime" },
  "java/time/Instant.now()": { owner: "Clocks", name: "instant" },
  "java/time/LocalTime.now()": { owner: "Clocks", name: "localTime" },
  "java/time/LocalDateTime.now()": { owner: "Clocks", name: "localDateTime" },
  "java/time/ZonedDateTime.now()": { owner: "Clocks", name: "zonedDateTime" },
  "java/time/Clock.systemUTC()": { owner: "Clocks", name: "clock" },
  "java/time/Clock.systemDefaultZone()": { owner: "Clocks", name: "clock" },
  "java/util/Calendar.getInstance()": { owner: "Clocks", name: "calendar" },
  "java/lang/Thread.sleep(J)": { owner: "Clocks", name: "sleep" },
  "java/lang/Thread.sleep(JI)": { owner: "Clocks", name: "sleep" },
  "java/lang/Thread.sleep(Ljava/time/Duration;)": { owner: "Clocks", name: "sleep" },
  "java/util/concurrent/TimeUnit.sleep(J)": onObject(
    "Clocks",
    "sleep",
    "(Ljava/util/concurrent/TimeUnit;J)V",
  ),

  "java/lang/System.console()": { owner: "Terminal", name: "console" },
  "java/lang/ProcessBuilder.start()": onObject("Commands", "start", process("Ljava/lang/ProcessBuilder;")),
  "java/lang/Runtime.exec(Ljava/lang/String;)": onObject("Commands", "exec", process(runtime + string)),
  "java/lang/Runtime.exec([Ljava/lang/String;)": onObject(
    "Commands",
    "exec",
    process(`${runtime}[${string}`),
  ),
  "java/lang/System.exit(I)": { owner: "Exits", name: "exit" },
  "java/lang/Runtime.exit(I)": onObject("Exits", "exit", `(${runtime}I)V`),
  "java/lang/Runtime.halt(I)": onObject("Exits", "halt", `(${runtime}I)V`),
  "java/lang/Runtime.addShutdownHook(Ljava/lang/Thread;)": onObject(
    "Exits",
    "addShutdownHook",
    `(${runtime}Ljava/lang/Thread;)V`,
  ),
};
