/*
 * Stand-ins for the world outside a game, which then depends on its clock and its input alone.
 * `rand` and `srand` stay real: a program that never seeds must not seem random.
 */
#include "shim.h"
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static long long elapsed_microseconds;

/* Each look at the clock takes a millisecond, so that a loop that waits for it ends. */
static long long now(void) {
  elapsed_microseconds += 1000;
  return bigfish_game.clock * 1000000 + bigfish_game.clock % 499979 + elapsed_microseconds;
}

WEAK time_t time(time_t *result) {
  time_t seconds = now() / 1000000;
  if (result) *result = seconds;
  return seconds;
}

WEAK clock_t clock(void) { return now() - bigfish_game.clock * 1000000; }

WEAK int gettimeofday(struct timeval *restrict result, void *restrict zone) {
  long long microseconds = now();
  (void)zone;
  *result = (struct timeval){microseconds / 1000000, microseconds % 1000000};
  return 0;
}

WEAK int clock_gettime(clockid_t which, struct timespec *result) {
  long long microseconds = now();
  (void)which;
  *result = (struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000};
  return 0;
}

WEAK int timespec_get(struct timespec *result, int base) { return clock_gettime(CLOCK_REALTIME, result) + base; }

WEAK unsigned sleep(unsigned seconds) { return elapsed_microseconds += seconds * 1000000LL, 0; }
WEAK int usleep(useconds_t microseconds) { return elapsed_microseconds += microseconds, 0; }

WEAK int nanosleep(const struct timespec *span, struct timespec *left) {
  (void)left;
  return sleep(span->tv_sec) + usleep(span->tv_nsec / 1000);
}

WEAK int pause(void) { bigfish_give_up(BLOCKED); }

/* It stands for `clear`, after which the next board starts on a line of its own. */
WEAK int system(const char *command) {
  (void)command;
  fputc('\n', stdout);
  return 0;
}

WEAK pid_t fork(void) { return errno = EAGAIN, -1; }
WEAK pid_t getpid(void) { return 1000 + (bigfish_game.clock * 7919) % 30011; }
WEAK pid_t getppid(void) { return 999; }

/* SplitMix64, from the clock. */
static ssize_t read_entropy(void *cookie, char *bytes, size_t count) {
  static unsigned long long drawn;
  (void)cookie;
  for (size_t at = 0; at < count; at++) {
    unsigned long long mixed = bigfish_game.clock + ++drawn * 0x9e3779b97f4a7c15ULL;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bytes[at] = ((mixed ^ (mixed >> 27)) * 0x94d049bb133111ebULL) >> 56;
  }
  return count;
}

WEAK ssize_t getrandom(void *bytes, size_t count, unsigned flags) {
  (void)flags;
  return read_entropy(NULL, bytes, count);
}

WEAK int getentropy(void *bytes, size_t count) { return read_entropy(NULL, bytes, count), 0; }

WEAK unsigned arc4random(void) {
  unsigned drawn;
  read_entropy(NULL, (char *)&drawn, sizeof drawn);
  return drawn;
}

WEAK unsigned arc4random_uniform(unsigned bound) { return bound ? arc4random() % bound : 0; }

WEAK FILE *fopen(const char *restrict path, const char *restrict mode) {
  FILE *(*real_fopen)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
  if (path && (!strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random")))
    return fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_entropy});
  if (path && *mode == 'r' && (!strcmp(path, "/dev/stdin") || !strcmp(path, "/dev/tty"))) return stdin;
  return real_fopen(path, mode);
}
