/*
 * The shim is linked into each student's program. Its stand-ins are weak, so a student's own `sleep` wins, and it
 * calls the C library only through `libc`, so that a student's own `close` is never taken for the real one.
 */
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
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define LIBC_FUNCTIONS(X)                                                                                           \
  X(_exit) X(abort) X(chdir) X(close) X(dup2) X(execl) X(fcntl) X(fdopen) X(fflush) X(fopen) X(fopencookie)         \
  X(fork) X(fputc) X(getenv) X(killpg) X(memfd_create) X(mkdir) X(mmap) X(nftw) X(open) X(personality) X(pipe)      \
  X(poll) X(prctl) X(pwrite) X(raise) X(read) X(remove) X(select) X(setenv) X(setitimer) X(setpgid) X(setrlimit)    \
  X(shutdown) X(sigaction) X(sigaltstack) X(signal) X(snprintf) X(socketpair) X(sscanf) X(strcmp) X(strncmp)        \
  X(wait4) X(write) X(explicit_bzero) X(memcpy)

#define MEMBER(name) __typeof__(name) *name;
#define libc bigfish_libc
extern struct bigfish_functions { LIBC_FUNCTIONS(MEMBER) } libc;

#define WEAK __attribute__((weak))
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
  enum { WAITING, OUT_OF_STEPS, BLOCKED } kind;
  long long steps;
};

extern struct game bigfish_game;
extern int bigfish_sanitized;

void bigfish_enter_game(void);
void bigfish_give_up(int kind) __attribute__((noreturn));
