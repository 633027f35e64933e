/* Does the jobs of linux.c with what macOS has. On Linux, -DBIGFISH_PORTABLE and libbsd choose it, for the tests. */
#include "shim.h"

#define WATCH_MICROSECONDS 5000

/* There is no public way to fix addresses. The games of one host share theirs, being forks. */
static void prepare_host(void) {}

static long long peak_bytes(const struct rusage *usage) {
#ifdef __APPLE__
  return usage->ru_maxrss;
#else
  return usage->ru_maxrss * 1024LL;
#endif
}

static void check_memory(void) {
  struct rusage usage;
  if (sanitized || libc.getrusage(RUSAGE_SELF, &usage) != 0) return;
  if (peak_bytes(&usage) > memory_bytes) give_up(OUT_OF_MEMORY);
}

static void watch_memory(int number) { check_memory(); }

/*
 * macOS does not hold a process to a small RLIMIT_AS, so a game looks at its own memory as it runs. Nor can a game ask
 * to end with its host, so it stays in the host's process group, which the launcher ends.
 */
static void confine_game(pid_t child) {
  struct sigaction action = {.sa_handler = watch_memory, .sa_flags = SA_ONSTACK | SA_RESTART};
  if (child || sanitized) return;
  libc.sigaction(SIGVTALRM, &action, NULL);
  libc.setitimer(ITIMER_VIRTUAL, &(struct itimerval){{0, WATCH_MICROSECONDS}, {0, WATCH_MICROSECONDS}}, NULL);
}

static void kill_game(pid_t child) { libc.kill(child, SIGKILL); }

static int read_some_input(void *cookie, char *bytes, int count) { return read_input(cookie, bytes, count); }
static FILE *open_input(void) { return libc.funopen(NULL, read_some_input, NULL, NULL, NULL); }

static int open_nameless_file(void) {
  char name[] = "bigfish-XXXXXX";
  int file = libc.mkstemp(name);
  libc.remove(name);
  return file;
}

/* Libraries differ on what `fflush(stdin)` does. Under glibc it keeps the rest of the line. */
WEAK int fflush(FILE *stream) { return stream == stdin ? 0 : libc.fflush(stream); }

/*
 * glibc's `rand` is BSD's `random`. Apple's is a weaker generator, whose first value is a multiple of the seed.
 * A program that never seeds still plays alike each time.
 */
WEAK int rand(void) { return libc.random(); }
WEAK void srand(unsigned seed) { libc.srandom(seed); }
WEAK void sranddev(void) { libc.srandom(draw()); }
