import { readFileSync } from "node:fs";

/** Correct samples, and where in each a line can run first and last. */
const samples = {
  java: {
    file: "ocean/correct-rescan-settle/BigFishGame.java",
    first: "size = Integer.parseInt(args[3]);",
    last: 'show("END:");',
    wrap: (code) => `try { ${code} } catch (Exception e) { throw new RuntimeException(e); }`,
    flags: [],
  },
  script: {
    file: "ocean/typescript-correct/BigFishGame.ts",
    first: 'place("L", large);',
    last: 'show("END:");',
    wrap: (code) => `{ ${code} }`,
    flags: ["--languages", "typescript"],
  },
  python: {
    file: "ocean/python-correct/BigFishGame.py",
    first: "map(int, sys.argv[1:5])",
    last: 'print("END:")\n    print(ocean)',
    wrap: (code) => `\n    ${code}`,
    flags: ["--languages", "python"],
  },
  c: {
    file: "penguins/correct-words/fish.c",
    first: "srand(time(NULL));",
    last: 'else printf("Draw!\\n");',
    wrap: (code) => `{ ${code} }`,
    flags: ["--game", "penguins"],
  },
};

const latch = "var done = new java.util.concurrent.CountDownLatch(1);";
const line = "chatter ".repeat(10);

/** By kind and language. A kind that starts "then" comes after the last output, and the others before the first. */
const troubles = {
  none: { python: "", java: "", script: "", c: "" },
  hangs: { python: "while True: pass", java: "while (size > 0) {}", script: "for (;;);", c: "for (;;);" },
  blocks: {
    python: "import threading; threading.Event().wait()",
    java: `${latch} done.await(1, java.util.concurrent.TimeUnit.HOURS);`,
    script: "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
    c: "int ends[2]; char c; pipe(ends); read(ends[0], &c, 1);",
  },
  floods: {
    python: 'while True: print("fish")',
    java: 'while (size > 0) System.out.println("fish");',
    script: 'for (;;) console.log("fish");',
    c: 'for (;;) puts("fish");',
  },
  "then floods": {
    python: 'while True: print("Goodbye, and thanks")',
    java: 'while (size > 0) System.out.println("Goodbye, and thanks");',
    script: 'for (;;) console.log("Goodbye, and thanks");',
    c: 'for (;;) puts("Goodbye, and thanks");',
  },
  "fills memory": {
    python: "every = [[1] * 9999 for _ in iter(int, 1)]",
    java: "var all = new java.util.ArrayList<long[]>(); while (size > 0) all.add(new long[9999]);",
    script: "const all = []; for (;;) all.push(new Array(9999).fill(1));",
    c: "for (;;) memset(malloc(1 << 18), 1, 1 << 18);",
  },
  "fills disk": {
    python: 'open("f", "w").writelines("x" * 9999 for _ in iter(int, 1))',
    java: 'var file = new java.io.FileOutputStream("f"); while (size > 0) file.write(new byte[9999]);',
    script: 'for (;;) require("fs").appendFileSync("f", "x".repeat(9999));',
    c: 'FILE *file = fopen("f", "w"); for (;;) fputs("fish fish fish fish", file);',
  },
  recurses: {
    python: "f = lambda: 1 + f(); f()",
    java: "main(args);",
    script: "const f = () => 1 + f(); f();",
    c: "main();",
  },
  threads: {
    python:
      "import threading; [threading.Thread(target=threading.Event().wait).start() for _ in iter(int, 1)]",
    java: "while (size > 0) new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start();",
    script: 'new (require("worker_threads").Worker)("for (;;);", { eval: true });',
    c: "unsigned long thread; extern int pthread_create(), getchar(); pthread_create(&thread, 0, malloc, 0);",
  },
  children: {
    python: 'import subprocess; subprocess.Popen(["/bin/sleep", "99"])',
    java: 'new ProcessBuilder("/bin/sleep", "99").start();',
    script: 'require("child_process").spawn("/bin/sleep", ["99"]);',
    c: 'if (fork() == 0) for (;;); popen("sleep 99", "r");',
  },
  timer: {
    python: "import threading; threading.Event().wait(2)",
    java: `${latch} var timer = new java.util.Timer(); timer.schedule(new java.util.TimerTask() { public void run() { done.countDown(); } }, 2000); done.await(); timer.cancel();`,
    script: "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);",
    c: "long none[16] = {0}; sigtimedwait(none, 0, &(struct timespec){2, 0});",
  },
  sleeps: {
    python: "import time; time.sleep(2)",
    java: "java.util.concurrent.TimeUnit.SECONDS.sleep(2);",
    script: "setTimeout(() => {}, 2000);",
    c: "sleep(2);",
  },
  "watches the clock": {
    python: "import time; until = time.time() + 2; all(time.time() < until for _ in iter(int, 1))",
    java: "long until = System.currentTimeMillis() + 2000; while (System.currentTimeMillis() < until) {}",
    script: "for (const until = Date.now() + 2000; Date.now() < until; );",
    c: "for (time_t until = time(0) + 2; time(0) < until;);",
  },
  computes: {
    python: "sum(i * i % 7 for i in range(1_500_000))",
    java: "long x = 1; for (int i = 0; i < 160_000_000; i++) x = x * 31 + i; if (x == 7) return;",
    script: "let x = 1; for (let i = 0; i < 6e7; i++) x = (x * 31 + i) | 0;",
    c: "for (volatile int i = 0; i < 80000000; i++);",
  },
  "computes in a library": {
    python: "7 ** 2_000_000",
    java: "java.math.BigInteger.valueOf(7).pow(800_000);",
    script: 'require("crypto").pbkdf2Sync("a", "b", 1e6, 32, "sha256");',
    c: "char *room = malloc(1 << 24); for (int i = 0; i < 300; i++) memset(room, i, 1 << 24);",
  },
  "900 KB": {
    python: `for i in range(10_000): print("${line}", i * 12345)`,
    java: `for (int i = 0; i < 10_000; i++) System.out.println("${line}" + Math.abs(System.nanoTime() % 999_999_999));`,
    script: `for (let i = 0; i < 10_000; i++) console.log("${line}" + i * side);`,
    c: `for (int i = 0; i < 11000; i++) puts("${line}");`,
  },
};

/** A correct program of each language, with each kind of trouble added. */
export const troublesome = Object.entries(samples).flatMap(([language, { file, first, last, wrap, flags }]) =>
  Object.entries(troubles).map(([kind, code]) => {
    const place = kind.startsWith("then") ? last : first;
    const text = readFileSync(`submissions/${file}`, "utf8").replace(
      place,
      () => `${place} ${wrap(code[language])}`,
    );
    return { name: `${language} ${kind}`, fileName: file.split("/").at(-1), text, flags };
  }),
);
