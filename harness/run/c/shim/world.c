/*
 * Stand-ins for the world outside a game, which then depends on its clock and its input alone.
 * `rand` and `srand` stay real: a program that never seeds must not seem random.
 */
#include "shim.h"

static long long elapsed_microseconds;

/* Each look at the clock takes a millisecond, so that a loop that waits for it ends. */
static long long now(void) {
  elapsed_microseconds += 1000;
  return game.clock * 1000000 + game.clock % 499979 + elapsed_microseconds;
}

WEAK time_t time(time_t *result) {
  time_t seconds = now() / 1000000;
  if (result) *result = seconds;
  return seconds;
}

WEAK clock_t clock(void) { return now() - game.clock * 1000000; }

WEAK int gettimeofday(struct timeval *restrict result, void *restrict zone) {
  long long microseconds = now();
  *result = (struct timeval){microseconds / 1000000, microseconds % 1000000};
  return 0;
}

static void tell_time(struct timespec *result) {
  long long microseconds = now();
  *result = (struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000};
}

WEAK int clock_gettime(clockid_t which, struct timespec *result) { return tell_time(result), 0; }
WEAK int timespec_get(struct timespec *result, int base) { return tell_time(result), base; }

static int wait_for(long long seconds, long long microseconds) {
  elapsed_microseconds += seconds * 1000000 + microseconds;
  return 0;
}

WEAK unsigned sleep(unsigned seconds) { return wait_for(seconds, 0); }
WEAK int usleep(useconds_t microseconds) { return wait_for(0, microseconds); }
WEAK int nanosleep(const struct timespec *span, struct timespec *left) { return wait_for(span->tv_sec, span->tv_nsec / 1000); }
WEAK int thrd_sleep(const struct timespec *span, struct timespec *left) { return wait_for(span->tv_sec, span->tv_nsec / 1000); }

/* macOS has no clock_nanosleep. */
#ifdef TIMER_ABSTIME
WEAK int clock_nanosleep(clockid_t which, int flags, const struct timespec *span, struct timespec *left) {
  return flags & TIMER_ABSTIME ? 0 : wait_for(span->tv_sec, span->tv_nsec / 1000);
}
#endif

/* Nothing else runs in a game, so what is not ready at once will not be, and these two are ways to sleep. */
WEAK int poll(struct pollfd *watched, nfds_t count, int milliseconds) {
  int ready = libc.poll(watched, count, milliseconds < 0 ? -1 : 0);
  return ready == 0 ? wait_for(0, milliseconds * 1000LL) : ready;
}

WEAK int select(int count, fd_set *restrict in, fd_set *restrict out, fd_set *restrict odd, struct timeval *restrict span) {
  int ready = libc.select(count, in, out, odd, span ? &(struct timeval){0, 0} : NULL);
  return ready == 0 ? wait_for(span->tv_sec, span->tv_usec) : ready;
}

/* Only an alarm can end a pause. It rings at once. */
WEAK int pause(void) {
  struct itimerval set;
  libc.setitimer(ITIMER_REAL, &(struct itimerval){0}, &set);
  if (!timerisset(&set.it_value)) give_up(BLOCKED);
  wait_for(set.it_value.tv_sec + 1, 0);
  libc.setitimer(ITIMER_REAL, &(struct itimerval){set.it_interval, set.it_interval}, NULL);
  libc.raise(SIGALRM);
  return errno = EINTR, -1;
}

/* It stands for `clear`, after which the next board starts on a line of its own. */
WEAK int system(const char *command) {
  libc.fputc('\n', stdout);
  return 0;
}

static pid_t own_id(void) { return 1000 + (game.clock * 7919) % 30011; }

WEAK pid_t fork(void) { return errno = EAGAIN, -1; }
WEAK pid_t getpid(void) { return own_id(); }
WEAK pid_t getppid(void) { return 999; }

/* With no sandbox, those made-up ids may belong to the user's other programs. */
WEAK int kill(pid_t id, int number) { return id == 0 || id == own_id() ? libc.raise(number) : (errno = ESRCH, -1); }
