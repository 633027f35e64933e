/* Inside a game: tells the host when input has run dry, and counts steps. */
#include "shim.h"

static long long steps;
static char line[LONGEST_LINE];
static ssize_t line_length, line_used;
static int input_ended;

static void tell_host(int kind, long long number) {
  struct message message = {kind, number};
  libc.fflush(stdout);
  libc.write(CHANNEL, &message, sizeof message);
}

static void give_up(int kind) {
  /* The sanitizers print where an abort happened. */
  if (sanitized) {
    libc.write(1, "\nbigfish: hang\n", 15);
    libc.abort();
  }
  tell_host(kind, steps);
  libc._exit(0);
}

/* The compiler calls this in each basic block of the student's code. */
void __sanitizer_cov_trace_pc(void) {
  if (++steps > game.steps && game.steps) give_up(OUT_OF_STEPS);
}

static void renew_limits(void) {
  long long allowed = game.cpu_microseconds;
  struct itimerval cpu = {{0, 0}, {allowed / 1000000, allowed % 1000000}};
  if (!sanitized) libc.setitimer(ITIMER_PROF, &cpu, NULL);
  steps = 0;
}

/* Like a terminal, it hands over at most a line at a time. */
static ssize_t read_input(void *cookie, char *bytes, size_t count) {
  (void)cookie;
  if (line_used == line_length && !input_ended) {
    check_memory();
    tell_host(WAITING, steps);
    line_used = 0;
    line_length = libc.read(CHANNEL, line, sizeof line);
    if (line_length <= 0) line_length = 0, input_ended = 1;
    renew_limits();
  }
  if (count > (size_t)(line_length - line_used)) count = line_length - line_used;
  libc.memcpy(bytes, line + line_used, count);
  line_used += count;
  return count;
}

/* `fileno(stdin)` is negative for a stream that has no descriptor. */
WEAK ssize_t read(int from, void *bytes, size_t count) {
  return from <= 0 ? read_input(NULL, bytes, count) : libc.read(from, bytes, count);
}

WEAK ssize_t write(int to, const void *bytes, size_t count) {
  libc.fflush(stdout);
  return libc.write(to, bytes, count);
}

/* A terminal would have shown what was printed before the crash. To die of it would start macOS's crash reporter. */
static void report_signal(int number) {
  tell_host(SIGNALLED, number);
  libc._exit(0);
}

static void keep_output_of_crashes(void) {
  static char spare_stack[65536];
  struct sigaction action = {.sa_handler = report_signal, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER};
  int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF};
  libc.sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  for (size_t at = 0; at < sizeof numbers / sizeof *numbers; at++) libc.sigaction(numbers[at], &action, NULL);
}

/* What the host left on the stack would otherwise fill the program's uninitialised variables. */
__attribute__((noinline)) static void wipe_stack(void) {
  volatile long long stack[1024];
  for (size_t at = 0; at < sizeof stack / sizeof *stack; at++) stack[at] = 0;
}

static void enter_game(void) {
  stdin = open_input();
  stderr = stdout;
  if (!sanitized) keep_output_of_crashes();
  renew_limits();
  wipe_stack();
}
