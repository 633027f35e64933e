/* The part of the shim that needs Linux and glibc. portable.c does the same jobs elsewhere. */
#include "shim.h"

/* With addresses that do not change, a program that reads uninitialised memory plays alike each time. */
static void prepare_host(void) {
  int persona = libc.personality(0xffffffff);
  if (!(persona & ADDR_NO_RANDOMIZE) && libc.personality(persona | ADDR_NO_RANDOMIZE) != -1)
    libc.execl("/proc/self/exe", "game", (char *)NULL);
  libc.prctl(PR_SET_DUMPABLE, 0);
}

/* In a group of its own, a game ends with all that it started. */
static void confine_game(pid_t child) {
  libc.setpgid(child, child);
  if (child) return;
  libc.prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (!sanitized) libc.setrlimit(RLIMIT_AS, &(struct rlimit){memory_bytes, memory_bytes});
}

static void kill_game(pid_t child) { libc.killpg(child, SIGKILL); }
static long long peak_bytes(const struct rusage *usage) { return usage->ru_maxrss * 1024LL; }
static void check_memory(void) {}
static FILE *open_input(void) { return libc.fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_input}); }
static int open_nameless_file(void) { return libc.memfd_create("urandom", 0); }
