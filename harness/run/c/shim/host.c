/*
 * Runs before `main`, and forks a fresh copy of the program for each game. Each command gets one reply:
 *   start CLOCK STEPS BYTES CPU | type TEXT | end   ->   KIND NUMBER LENGTH, a line end, and LENGTH bytes of output
 * A game holds none of the host's descriptors, so nothing that it prints can pass for a reply.
 */
#include "shim.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

#define CHUNK 65536
#define HEADER 64

struct game bigfish_game;
int bigfish_sanitized;

static long long most_bytes, memory_bytes, wall_milliseconds;
static pid_t child;
static int channel, output;
static char *printed;
static long long length;

static void reply(const char *kind, long long number) {
  char header[HEADER];
  int size = snprintf(header, HEADER, "%s %lld %lld\n", kind, number, length);
  char *next = memcpy(printed - size, header, size);
  while (next < printed + length) {
    ssize_t sent = give(1, next, printed + length - next);
    if (sent < 0) _exit(1);
    next += sent;
  }
}

/* Ends the game with all that it started, and gives its wait status. */
static int end_game(struct rusage *usage) {
  int status = 0;
  if (!child) return status;
  killpg(child, SIGKILL);
  wait4(child, &status, 0, usage);
  close(channel);
  close(output);
  child = 0;
  return status;
}

static void stop(const char *limit) {
  end_game(NULL);
  reply(limit, 0);
}

/* Gives whether the game's output is still open. */
static int collect(void) {
  ssize_t count = 1;
  while (length <= bigfish_game.bytes && (count = take(output, printed + length, CHUNK)) > 0) length += count;
  return count != 0;
}

static void report_end(void) {
  struct rusage usage;
  int status = end_game(&usage);
  int was_full = !bigfish_sanitized && usage.ru_maxrss * 1024LL > memory_bytes / 10 * 9;
  if (was_full) reply("memory", 0);
  else if (WIFEXITED(status)) reply("exited", WEXITSTATUS(status));
  else if (WTERMSIG(status) == SIGPROF) reply("cpu", 0);
  else if (WTERMSIG(status) == SIGXFSZ) reply("disk", 0);
  else reply("signal", WTERMSIG(status));
}

/* Runs the game until it waits or ends. */
static void follow(void) {
  struct pollfd watched[] = {{channel, POLLIN, 0}, {output, POLLIN, 0}};
  struct message message;
  do {
    if (poll(watched, 2, wall_milliseconds) == 0) return stop("wall-clock");
    if (!collect()) watched[1].fd = -1;
    if (length > bigfish_game.bytes) return stop("output");
  } while (!watched[0].revents);

  if (take(channel, &message, sizeof message) != sizeof message) report_end();
  else if (message.kind == WAITING) reply("waiting", message.steps);
  else stop(message.kind == OUT_OF_STEPS ? "steps" : "wall-clock");
}

/* Gives whether this is now the game's process. */
static int fork_game(void) {
  static pid_t (*real_fork)(void);
  int talk[2], print[2];
  if (!real_fork) real_fork = dlsym(RTLD_NEXT, "fork");
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, talk) || pipe(print) || (child = real_fork()) < 0) _exit(1);
  setpgid(child, child);
  if (!child) {
    dup2(talk[1], CHANNEL);
    dup2(print[1], 1);
    dup2(print[1], 2);
    close(talk[0]);
    close(print[0]);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (!bigfish_sanitized) setrlimit(RLIMIT_AS, &(struct rlimit){memory_bytes, memory_bytes});
    setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
  }
  close(talk[1]);
  close(print[1]);
  if (!child) return 1;
  channel = talk[0];
  output = print[0];
  fcntl(output, F_SETFL, O_NONBLOCK);
  return 0;
}

static size_t read_command(char *command) {
  static char received[4096];
  static ssize_t count, used;
  size_t size = 0;
  while (size == 0 || command[size - 1] != '\n') {
    if (used == count) used = 0, count = take(0, received, sizeof received);
    if (count <= 0 || size == LONGEST_LINE - 1) end_game(NULL), _exit(0);
    command[size++] = received[used++];
  }
  command[size] = 0;
  return size;
}

/* With addresses that do not change, a program that reads uninitialised memory plays alike each time. */
static void fix_addresses(void) {
#ifdef __linux__
  int persona = personality(0xffffffff);
  if (!(persona & ADDR_NO_RANDOMIZE) && personality(persona | ADDR_NO_RANDOMIZE) != -1)
    execl("/proc/self/exe", "game", (char *)NULL);
  prctl(PR_SET_DUMPABLE, 0);
#endif
}

__attribute__((constructor)) static void serve(void) {
  static char command[LONGEST_LINE];
  const char *limits = getenv("BIGFISH_LIMITS");
  /* A Makefile that runs the program must not wait for a game. */
  if (!limits) _exit(0);
  fix_addresses();
  sscanf(limits, "%lld %lld %lld", &most_bytes, &memory_bytes, &wall_milliseconds);
  bigfish_sanitized = getenv("ASAN_OPTIONS") != NULL;
  printed = mmap(NULL, HEADER + most_bytes + CHUNK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  printed += HEADER;
  signal(SIGPIPE, SIG_IGN);

  for (;;) {
    size_t size = read_command(command);
    length = 0;
    if (sscanf(command, "start %lld %lld %lld %lld", &bigfish_game.clock, &bigfish_game.steps,
               &bigfish_game.bytes, &bigfish_game.cpu_microseconds) == 4) {
      end_game(NULL);
      if (fork_game()) return bigfish_enter_game();
    } else if (!child) {
      reply("ended", 0);
      continue;
    } else if (strncmp(command, "type ", 5) == 0) {
      give(channel, command + 5, size - 5);
    } else {
      shutdown(channel, SHUT_WR);
    }
    follow();
  }
}
