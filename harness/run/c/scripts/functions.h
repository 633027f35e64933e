/* What the macros of stand-ins.ts call. It is read before the text of a program that needs them. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __linux__
#include <stdio_ext.h>
#define bigfish_purge __fpurge
#else
#define bigfish_purge (fpurge)
#endif

/* A key is the first character of a fresh line, and Enter is a carriage return. */
static inline int bigfish_key(void) {
  bigfish_purge(stdin);
  int key = getchar();
  bigfish_purge(stdin);
  return key == '\n' ? '\r' : key;
}

static inline char *bigfish_recase(char *text, int (*change)(int)) {
  for (char *at = text; *at; at++) *at = change((unsigned char)*at);
  return text;
}

static inline char *bigfish_line(char *text, int size) {
  if (!fgets(text, size, stdin)) return NULL;
  text[strcspn(text, "\n")] = 0;
  return text;
}

/* Microsoft's scanf functions take a size after the address for each %s, %c and %[. Beginners may leave it out. */
static inline int bigfish_scan(const char *text, const char *format, ...) {
  void *to[10] = {0};
  int count = 0, may_be_size = 0;
  va_list given;
  va_start(given, format);
  for (const char *at = format; count < 10 && (at = strchr(at, '%')) && *++at; at++) {
    if (*at == '%' || *at == '*') continue;
    to[count] = va_arg(given, void *);
    if (may_be_size && (unsigned)(size_t)to[count] < 4096) to[count] = va_arg(given, void *);
    may_be_size = strchr("sc[", at[strspn(at, "0123456789")]) != NULL;
    count++;
  }
  va_end(given);
#define BIGFISH_TO to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9]
  return text ? sscanf(text, format, BIGFISH_TO) : scanf(format, BIGFISH_TO);
}

static inline int bigfish_nothing(int ignored, ...) { return 0; }
