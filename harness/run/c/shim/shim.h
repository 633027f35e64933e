/*
 * The shim is linked into each student's program. Its stand-ins are weak, so a student's own `sleep` wins, and it
 * calls the C library only through `libc`, so that a student's own `close` is never taken for the real one.
 */
#pragma once
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#if defined __linux__ && !defined BIGFISH_PORTABLE
#include <sys/personality.h>
#include <sys/prctl.h>
#define SYSTEM_PART "linux.c"
#define SYSTEM_FUNCTIONS(X) X(execl) X(fopencookie) X(killpg) X(memfd_create) X(personality) X(prctl) X(setpgid)
#else
#ifdef __linux__
#include <bsd/stdio.h>
#endif
#define SYSTEM_PART "portable.c"
#define SYSTEM_FUNCTIONS(X) X(funopen) X(getrusage) X(kill) X(mkstemp) X(random) X(srandom)
#endif

#define LIBC_FUNCTIONS(X)                                                                                           \
  X(_exit) X(abort) X(chdir) X(close) X(dup2) X(fcntl) X(fdopen) X(fflush) X(fopen) X(fork) X(fputc) X(getenv)      \
  X(memcpy) X(mkdir) X(mmap) X(nftw) X(open) X(pipe) X(poll) X(pwrite) X(raise) X(read) X(remove) X(select)         \
  X(setenv) X(setitimer) X(setrlimit) X(shutdown) X(sigaction) X(sigaltstack) X(signal) X(snprintf) X(socketpair)   \
  X(sscanf) X(strcmp) X(strncmp) X(wait4) X(write) SYSTEM_FUNCTIONS(X)

#define MEMBER(name) __typeof__(name) *name;
static struct { LIBC_FUNCTIONS(MEMBER) } libc;

#ifdef __APPLE__
/* The loader may replace a weak symbol that is exported. */
#define WEAK __attribute__((weak, visibility("hidden")))
#else
#define WEAK __attribute__((weak))
#endif

#define LONGEST_LINE 1024

/* A game talks to the host on this descriptor. */
#define CHANNEL 0

struct game {
  long long clock;
  long long steps;
  long long bytes;
  long long cpu_microseconds;
};

/* What a game tells the host. */
struct message {
  enum { WAITING, OUT_OF_STEPS, OUT_OF_MEMORY, BLOCKED, SIGNALLED } kind;
  /* The steps taken, or the signal. */
  long long number;
};

static struct game game;
static int sanitized;
static long long memory_bytes;

/* What SYSTEM_PART provides. */
static void prepare_host(void);
/* Both sides of the fork call it, with what `fork` gave them. */
static void confine_game(pid_t child);
static void kill_game(pid_t child);
static long long peak_bytes(const struct rusage *usage);
/* Gives up if the game is over its limit, where the system does not hold it to that. */
static void check_memory(void);
/* A stream that calls `read_input`. */
static FILE *open_input(void);
static int open_nameless_file(void);
