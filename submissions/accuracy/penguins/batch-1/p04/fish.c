// Penguin game. The board is one array of 36 tiles, each linked to the tiles around it.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST, NUM_DIRS };

struct tile {
  int fish;
  char penguin;
  struct tile *adj[NUM_DIRS];
};

struct side {
  struct tile *at;
  int score;
};

const char *compass[NUM_DIRS] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

void link_tiles(struct tile *t) {
  const int rowstep[NUM_DIRS] = {-1, -1, 0, 1, 1, 1, 0, -1};
  const int colstep[NUM_DIRS] = {0, 1, 1, 1, 0, -1, -1, -1};
  for (int i = 0; i < 36; i++) {
    for (int d = 0; d < NUM_DIRS; d++) {
      int r = i / 6 + rowstep[d];
      int c = i % 6 + colstep[d];
      if (r >= 0 && r < 6 && c >= 0 && c < 6)
        t[i].adj[d] = t + r * 6 + c;
      else
        t[i].adj[d] = NULL;
    }
  }
}

void stock_tiles(struct tile *t) {
  const int ring[6] = {1, 2, 3, 3, 2, 1};
  for (int i = 0; i < 36; i++) {
    int a = ring[i / 6];
    int b = ring[i % 6];
    t[i].fish = a < b ? a : b;
    t[i].penguin = 0;
  }
}

void print_tiles(struct tile *t) {
  puts("-------------");
  for (int i = 0; i < 36; i++) {
    putchar(' ');
    if (t[i].penguin)
      putchar(t[i].penguin);
    else if (t[i].fish)
      putchar('0' + t[i].fish);
    else
      putchar('.');
    if (i % 6 == 5) putchar('\n');
  }
  puts("-------------");
}

int is_free(struct tile *t) { return t && t->fish > 0; }

int has_move(struct side *s) {
  for (int d = 0; d < NUM_DIRS; d++)
    if (is_free(s->at->adj[d])) return 1;
  return 0;
}

// The first tile counts towards the score too
void spawn(struct side *s, struct tile *t, char letter) {
  do {
    s->at = t + rand() % 36;
  } while (s->at->fish != 1);
  s->score = s->at->fish;
  s->at->fish = 0;
  s->at->penguin = letter;
}

void go_to(struct side *s, struct tile *dest) {
  dest->penguin = s->at->penguin;
  s->at->penguin = 0;
  s->score += dest->fish;
  dest->fish = 0;
  s->at = dest;
}

struct tile *parse_move(char *text, struct tile *from) {
  char word[64];
  int count, d;

  if (sscanf(text, "%63s %d", word, &count) != 2 || count < 1) return NULL;
  for (char *p = word; *p; p++) *p = toupper(*p);
  for (d = 0; d < NUM_DIRS; d++)
    if (!strcmp(word, compass[d])) break;
  if (d == NUM_DIRS) return NULL;

  while (count--) {
    from = from->adj[d];
    if (!is_free(from)) return NULL;
  }
  return from;
}

struct tile *ask_player(struct side *s) {
  char text[128];
  struct tile *dest = NULL;
  while (!dest) {
    printf("Move> ");
    if (!fgets(text, sizeof(text), stdin)) exit(0);
    dest = parse_move(text, s->at);
    if (!dest) puts("That is not a legal move.");
  }
  return dest;
}

struct tile *ask_ai(struct side *s) {
  struct tile *best = NULL;
  for (int d = 0; d < NUM_DIRS; d++) {
    struct tile *cur = s->at->adj[d];
    if (is_free(cur)) {
      if (best == NULL || cur->fish > best->fish) best = cur;
      cur = cur->adj[d];
    }
  }
  return best;
}

int main(void) {
  struct tile *tiles = malloc(sizeof(struct tile) * 36);
  struct side player, ai;

  if (!tiles) return 1;
  srand(time(0));
  link_tiles(tiles);
  stock_tiles(tiles);
  spawn(&player, tiles, 'P');
  spawn(&ai, tiles, 'A');

  puts("Type a compass direction (N, NE, E, SE, S, SW, W, NW) and a distance, like: SE 2");
  print_tiles(tiles);

  int moved = 1;
  while (moved) {
    moved = 0;
    if (has_move(&player)) {
      go_to(&player, ask_player(&player));
      print_tiles(tiles);
      moved = 1;
    }
    if (has_move(&ai)) {
      puts("AI is moving...");
      go_to(&ai, ask_ai(&ai));
      print_tiles(tiles);
      moved = 1;
    }
  }

  printf("Final score: Player %d, AI %d\n", player.score, ai.score);
  if (player.score != ai.score)
    printf("Winner: %s\n", player.score > ai.score ? "Player" : "AI");
  else
    puts("No winner, the scores are tied.");

  free(tiles);
  return 0;
}
