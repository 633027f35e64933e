/* Does as each line says. self-test.ts knows what must come of it. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#define MEGABYTE (1 << 20)

unsigned sleep(unsigned);

/* Names that the shim has too. */
int pause;
void shutdown(void) { pause++; }

static int recurse(int depth) { return recurse(depth + 1) + 1; }

static void write_file(void) {
  struct stat about;
  printf("%d ", fopen("saved", "r") != NULL);
  fstat(open("saved", O_CREAT | O_WRONLY, 0400), &about);
  printf("%o", about.st_mode & 0777);
}

static void draw(void) {
  unsigned drawn = 0;
  fread(&drawn, sizeof drawn, 1, fopen("/dev/urandom", "r"));
  srand(time(NULL));
  printf("%u %d", drawn, rand());
}

int main(void) {
  static char *volatile block;
  char word[20];
  printf("%ld? ", (long)time(NULL));
  while (scanf("%19s", word) == 1) {
    if (!strcmp(word, "flush")) fflush(stdin);
    else if (!strcmp(word, "sleep")) sleep(3600), printf("%ld", (long)time(NULL));
    else if (!strcmp(word, "names")) shutdown(), printf("%d", pause);
    else if (!strcmp(word, "file")) write_file();
    else if (!strcmp(word, "draw")) draw();
    else if (!strcmp(word, "crash")) printf("so far"), *block = 1;
    else if (!strcmp(word, "recurse")) recurse(0);
    else if (!strcmp(word, "loop")) while (*word) pause++;
    else if (!strcmp(word, "compute")) for (block = malloc(MEGABYTE);;) memset(block, pause++, MEGABYTE);
    else if (!strcmp(word, "flood")) for (;;) puts(word);
    else if (!strcmp(word, "fill")) for (int at = 0; at < 64; at++) memset(block = malloc(MEGABYTE), at + 1, MEGABYTE);
    else fprintf(stderr, "%s", word);
  }
  return 3;
}
