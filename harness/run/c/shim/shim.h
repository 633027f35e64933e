/* The shim is linked into each student's program. Its stand-ins are weak, so a student's own `sleep` wins. */
#define _GNU_SOURCE
#include <stddef.h>
#include <sys/types.h>
#include <sys/uio.h>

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

/* `read` and `write` are replaced, by the shim or by a student, so the shim goes round them. */
static inline ssize_t take(int from, void *bytes, size_t count) {
  return readv(from, &(struct iovec){bytes, count}, 1);
}

static inline ssize_t give(int to, const void *bytes, size_t count) {
  return writev(to, &(struct iovec){(void *)bytes, count}, 1);
}
