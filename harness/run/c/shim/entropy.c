/* Stand-ins for the system's randomness, which follows a game's clock, and for the files that a game may name. */
#include "shim.h"

/* More than a game draws from one opening of /dev/urandom. */
#define DEVICE_BYTES 65536

/* SplitMix64. */
static unsigned long long draw(void) {
  static unsigned long long drawn;
  unsigned long long mixed = game.clock + ++drawn * 0x9e3779b97f4a7c15ULL;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9ULL;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebULL;
  return mixed ^ (mixed >> 31);
}

static ssize_t fill(void *bytes, size_t count) {
  for (size_t at = 0; at < count; at++) ((char *)bytes)[at] = draw();
  return count;
}

WEAK ssize_t getrandom(void *bytes, size_t count, unsigned flags) { return fill(bytes, count); }
WEAK int getentropy(void *bytes, size_t count) { return fill(bytes, count), 0; }
WEAK void arc4random_buf(void *bytes, size_t count) { fill(bytes, count); }
WEAK unsigned arc4random(void) { return draw(); }
WEAK unsigned arc4random_uniform(unsigned bound) { return bound ? draw() % bound : 0; }

static int is_either(const char *path, const char *one, const char *other) {
  return path && (!libc.strcmp(path, one) || !libc.strcmp(path, other));
}

/* A real descriptor, so that it can be read in any way. */
static int open_device(void) {
  static unsigned long long content[DEVICE_BYTES / sizeof(long long)];
  int device = open_nameless_file();
  for (size_t at = 0; at < sizeof content / sizeof *content; at++) content[at] = draw();
  libc.pwrite(device, content, sizeof content, 0);
  return device;
}

/* /tmp is read-only in one sandbox, and outlasts a game in the others. */
static const char *in_scratch(const char *path) { return path && !libc.strncmp(path, "/tmp/", 5) ? path + 5 : path; }

static int open_file(const char *path, int flags, va_list rest) {
  if (is_either(path, "/dev/urandom", "/dev/random")) return open_device();
  return libc.open(in_scratch(path), flags, flags & O_CREAT ? va_arg(rest, int) : 0600);
}

static FILE *open_stream(const char *path, const char *mode) {
  if (is_either(path, "/dev/urandom", "/dev/random")) return libc.fdopen(open_device(), "r");
  if (*mode == 'r' && is_either(path, "/dev/stdin", "/dev/tty")) return stdin;
  return libc.fopen(in_scratch(path), mode);
}

/* Mach-O has no aliases, and Apple's Arm processors pass the arguments of `...` apart from the others. */
#define OPEN(name)                                  \
  WEAK int name(const char *path, int flags, ...) { \
    va_list rest;                                   \
    va_start(rest, flags);                          \
    int opened = open_file(path, flags, rest);      \
    va_end(rest);                                   \
    return opened;                                  \
  }

OPEN(open)
OPEN(open64)
WEAK FILE *fopen(const char *restrict path, const char *restrict mode) { return open_stream(path, mode); }
WEAK FILE *fopen64(const char *restrict path, const char *restrict mode) { return open_stream(path, mode); }
