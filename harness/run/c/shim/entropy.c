/* Stand-ins for the system's randomness, which follows a game's clock, and for the files that a game may name. */
#include "shim.h"

/* More than a game draws from one opening of /dev/urandom. */
#define DEVICE_BYTES 65536

/* SplitMix64. */
static unsigned long long draw(void) {
  static unsigned long long drawn;
  unsigned long long mixed = bigfish_game.clock + ++drawn * 0x9e3779b97f4a7c15ULL;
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
  int device = libc.memfd_create("urandom", 0);
  for (size_t at = 0; at < sizeof content / sizeof *content; at++) content[at] = draw();
  libc.pwrite(device, content, sizeof content, 0);
  return device;
}

/* /tmp is read-only in one sandbox, and outlasts a game in the others. */
static const char *in_scratch(const char *path) { return path && !libc.strncmp(path, "/tmp/", 5) ? path + 5 : path; }

static int open_file(const char *path, int flags, mode_t mode) {
  if (is_either(path, "/dev/urandom", "/dev/random")) return open_device();
  return libc.open(in_scratch(path), flags, mode);
}

static FILE *open_stream(const char *restrict path, const char *restrict mode) {
  if (is_either(path, "/dev/urandom", "/dev/random")) return libc.fdopen(open_device(), "r");
  if (*mode == 'r' && is_either(path, "/dev/stdin", "/dev/tty")) return stdin;
  return libc.fopen(in_scratch(path), mode);
}

/* They are named by symbol, since the headers declare `open` with a variable number of arguments. */
WEAK int bigfish_open(const char *, int, mode_t) __asm__("open") __attribute__((alias("open_file")));
WEAK int bigfish_open64(const char *, int, mode_t) __asm__("open64") __attribute__((alias("open_file")));
WEAK FILE *fopen(const char *restrict, const char *restrict) __attribute__((alias("open_stream")));
WEAK FILE *fopen64(const char *restrict, const char *restrict) __attribute__((alias("open_stream")));
