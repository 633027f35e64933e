#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef enum { ICE, HOLE, PLAYER, ROBOT } State;

typedef struct {
  State state;
  int fish;
} Square;

typedef struct {
  Square sq[36];
  int player, robot;
  int playerFish, robotFish;
} World;

/* true for squares on the outside ring */
int outskirts(int i) {
  return i < 6 || i >= 30 || i % 6 == 0 || i % 6 == 1;
}

World *createWorld(void) {
  const char *layout = "111111"
                       "122221"
                       "123321"
                       "123321"
                       "122221"
                       "111111";
  World *w = malloc(sizeof *w);
  for (int i = 0; i < 36; i++) {
    w->sq[i].state = ICE;
    w->sq[i].fish = layout[i] - '0';
  }
  do {
    w->player = rand() % 36;
    w->robot = rand() % 36;
  } while (!outskirts(w->player) || !outskirts(w->robot) ||
           w->player == w->robot);
  w->sq[w->player].state = PLAYER;
  w->sq[w->robot].state = ROBOT;
  w->playerFish = w->robotFish = 0;
  return w;
}

void drawWorld(World *w) {
  printf("\ny\\x 1 2 3 4 5 6\n");
  for (int y = 0; y < 6; y++) {
    printf(" %d:", y + 1);
    for (int x = 0; x < 6; x++) {
      Square s = w->sq[y * 6 + x];
      switch (s.state) {
      case ICE:
        printf(" %d", s.fish);
        break;
      case HOLE:
        printf(" .");
        break;
      case PLAYER:
        printf(" P");
        break;
      case ROBOT:
        printf(" A");
        break;
      }
    }
    printf("\n");
  }
}

/* sets mark[i] for all the squares in sight and counts them */
int markReach(World *w, int from, int mark[36]) {
  static const int dx[] = {1, 1, 0, -1, -1, -1, 0, 1};
  static const int dy[] = {0, 1, 1, 1, 0, -1, -1, -1};
  int total = 0;

  for (int i = 0; i < 36; i++)
    mark[i] = 0;
  for (int d = 0; d < 8; d++) {
    int x = from % 6, y = from / 6;
    while (1) {
      x += dx[d];
      y += dy[d];
      if (x < 0 || x > 5 || y < 0 || y > 5)
        break;
      if (w->sq[y * 6 + x].state != ICE)
        break;
      mark[y * 6 + x] = 1;
      total++;
    }
  }
  return total;
}

int relocate(World *w, int *from, int to) {
  w->sq[to].state = w->sq[*from].state;
  w->sq[*from].state = HOLE;
  *from = to;
  return w->sq[to].fish;
}

int playerPhase(World *w) {
  int mark[36], x, y;
  char in[120];

  if (markReach(w, w->player, mark) == 0)
    return 0;
  for (;;) {
    printf("Destination x y: ");
    if (!fgets(in, sizeof in, stdin))
      exit(0);
    if (sscanf(in, "%d%d", &x, &y) == 2 && x >= 1 && x <= 6 && y >= 1 &&
        y <= 6 && mark[(y - 1) * 6 + x - 1])
      break;
    printf("Nope, pick another square.\n");
  }
  w->playerFish += relocate(w, &w->player, (y - 1) * 6 + x - 1);
  drawWorld(w);
  return 1;
}

int robotPhase(World *w) {
  int mark[36], pick = -1;

  if (markReach(w, w->robot, mark) == 0)
    return 0;
  for (int i = 35; i >= 0; i--)
    if (mark[i] && (pick < 0 || w->sq[i].fish > w->sq[pick].fish))
      pick = i;
  w->robotFish += relocate(w, &w->robot, pick);
  printf("\nAI is thinking...\n");
  drawWorld(w);
  return 1;
}

int main(void) {
  srand(time(NULL));
  World *w = createWorld();
  int activity;

  drawWorld(w);
  do {
    activity = playerPhase(w);
    activity += robotPhase(w);
  } while (activity > 0);

  printf("\nPlayer (P) caught %d fish\n", w->playerFish);
  printf("AI (A) caught %d fish\n", w->robotFish);
  int lead = w->playerFish - w->robotFish;
  if (lead > 0)
    printf("Player wins\n");
  else if (lead < 0)
    printf("AI wins\n");
  else
    printf("Tie\n");
  free(w);
  return 0;
}
