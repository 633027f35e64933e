/*
 * Runs before `main`, and forks a fresh copy of the program for each game. Each command gets one reply:
 *   start CLOCK STEPS BYTES CPU | type TEXT | end   ->   KIND NUMBER LENGTH, a line end, and LENGTH bytes of output
 * A game holds none of the host's descriptors, so nothing that it prints can pass for a reply.
 */
#include "shim.h"
#include <dlfcn.h>

#define CHUNK 65536
#define HEADER 64

static long long most_bytes;
static pid_t child;
static int channel, output;
static char *printed;
static long long length;

static void reply(const char *kind, long long number) {
  char header[HEADER];
  int size = libc.snprintf(header, HEADER, "%s %lld %lld\n", kind, number, length);
  char *next = libc.memcpy(printed - size, header, size);
  while (next < printed + length) {
    ssize_t sent = libc.write(1, next, printed + length - next);
    if (sent < 0) libc._exit(1);
    next += sent;
  }
}

/* Gives its wait status. */
static int end_game(struct rusage *usage) {
  int status = 0;
  if (!child) return status;
  kill_game(child);
  libc.wait4(child, &status, 0, usage);
  libc.close(channel);
  libc.close(output);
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
  while (length <= game.bytes && (count = libc.read(output, printed + length, CHUNK)) > 0) length += count;
  return count != 0;
}

/* `number` is the signal that the game told of, or 0. */
static void report_end(int number) {
  struct rusage usage;
  int status = end_game(&usage);
  if (!number && WIFSIGNALED(status)) number = WTERMSIG(status);
  if (!sanitized && peak_bytes(&usage) > memory_bytes / 10 * 9) reply("memory", 0);
  else if (!number) reply("exited", WEXITSTATUS(status));
  else if (number == SIGPROF) reply("cpu", 0);
  else if (number == SIGXFSZ) reply("disk", 0);
  else reply("signal", number);
}

/* Runs the game until it waits or ends. Node keeps the wall clock. */
static void follow(void) {
  struct pollfd watched[] = {{channel, POLLIN, 0}, {output, POLLIN, 0}};
  struct message message;
  do {
    libc.poll(watched, 2, -1);
    if (!collect()) watched[1].fd = -1;
    if (length > game.bytes) return stop("output");
  } while (!watched[0].revents);

  if (libc.read(channel, &message, sizeof message) != sizeof message) report_end(0);
  else if (message.kind == WAITING) reply("waiting", message.number);
  else if (message.kind == SIGNALLED) report_end(message.number);
  else if (message.kind == OUT_OF_MEMORY) stop("memory");
  else stop(message.kind == OUT_OF_STEPS ? "steps" : "wall-clock");
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
  libc.remove(path);
  return 0;
}

/* An empty folder for each game. If the last game's cannot be removed, it gets another name. */
static const char *fresh_folder(void) {
  static char name[32] = "game";
  static int renamed;
  if (libc.remove(name) != 0) libc.nftw(name, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
  while (libc.mkdir(name, 0700) != 0 && errno == EEXIST) libc.snprintf(name, sizeof name, "game%d", ++renamed);
  return name;
}

/* Gives whether this is now the game's process. */
static int fork_game(void) {
  const char *folder = fresh_folder();
  int talk[2], print[2];
  if (libc.socketpair(AF_UNIX, SOCK_STREAM, 0, talk) || libc.pipe(print) || (child = libc.fork()) < 0) libc._exit(1);
  confine_game(child);
  if (!child) {
    libc.chdir(folder);
    libc.dup2(talk[1], CHANNEL);
    /* A child that kept it open would hide the end of the game. */
    libc.fcntl(CHANNEL, F_SETFD, FD_CLOEXEC);
    libc.dup2(print[1], 1);
    libc.dup2(print[1], 2);
    libc.close(talk[0]);
    libc.close(print[0]);
    libc.setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
  }
  libc.close(talk[1]);
  libc.close(print[1]);
  if (!child) return 1;
  channel = talk[0];
  output = print[0];
  libc.fcntl(output, F_SETFL, O_NONBLOCK);
  return 0;
}

static size_t read_command(char *command) {
  static char received[4096];
  static ssize_t count, used;
  size_t size = 0;
  while (size == 0 || command[size - 1] != '\n') {
    if (used == count) used = 0, count = libc.read(0, received, sizeof received);
    if (count <= 0 || size == LONGEST_LINE - 1) end_game(NULL), libc._exit(0);
    command[size++] = received[used++];
  }
  command[size] = 0;
  return size;
}

#define FIND(name) libc.name = dlsym(RTLD_NEXT, #name);

__attribute__((constructor)) static void serve(void) {
  static char command[LONGEST_LINE];
  LIBC_FUNCTIONS(FIND)
  const char *limits = libc.getenv("BIGFISH_LIMITS");
  /* A Makefile that runs the program must not wait for a game. */
  if (!limits) libc._exit(0);
  prepare_host();
  libc.sscanf(limits, "%lld %lld", &most_bytes, &memory_bytes);
  sanitized = libc.getenv("ASAN_OPTIONS") != NULL;
  printed = libc.mmap(NULL, HEADER + most_bytes + CHUNK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  printed += HEADER;
  libc.signal(SIGPIPE, SIG_IGN);
  libc.setenv("HOME", ".", 1);
  libc.setenv("TMPDIR", ".", 1);

  for (;;) {
    size_t size = read_command(command);
    length = 0;
    if (libc.sscanf(command, "start %lld %lld %lld %lld", &game.clock, &game.steps, &game.bytes,
                    &game.cpu_microseconds) == 4) {
      end_game(NULL);
      if (fork_game()) return enter_game();
    } else if (!child) {
      reply("ended", 0);
      continue;
    } else if (libc.strncmp(command, "type ", 5) == 0) {
      libc.write(channel, command + 5, size - 5);
    } else {
      libc.shutdown(channel, SHUT_WR);
    }
    follow();
  }
}
