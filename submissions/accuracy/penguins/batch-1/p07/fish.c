#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<time.h>

typedef struct {
   char cells[6][7];
   int r[2];      // index 0 is the player, 1 is the AI
   int c[2];
   int points[2];
} Game;

int DR[] = {-1, 1, 0, 0, -1, -1, 1, 1};
int DC[] = {0, 0, -1, 1, -1, 1, -1, 1};
char WORDS[8][10] = {"UP", "DOWN", "LEFT", "RIGHT", "UPLEFT", "UPRIGHT", "DOWNLEFT", "DOWNRIGHT"};

void newGame(Game *g)
{
   strcpy(g->cells[0], "111111");
   strcpy(g->cells[1], "122221");
   strcpy(g->cells[2], "123321");
   strcpy(g->cells[3], "123321");
   strcpy(g->cells[4], "122221");
   strcpy(g->cells[5], "111111");

   int who = 0;
   while (who < 2) {
      int r = rand() % 6;
      int c = rand() % 6;
      if (g->cells[r][c] == '1') {
         g->cells[r][c] = "PA"[who];
         g->r[who] = r;
         g->c[who] = c;
         g->points[who] = 0;
         who++;
      }
   }
}

void drawGame(Game *g)
{
   printf("\n");
   for (int r = 0; r < 6; r++) {
      printf("|");
      for (int c = 0; c < 6; c++) {
         printf(" %c |", g->cells[r][c]);
      }
      printf("\n");
   }
   printf("\n");
}

// Value of the tile at the end of a move, or 0 when the move is not allowed
int worth(Game *g, int who, int dir, int dist)
{
   int r = g->r[who];
   int c = g->c[who];
   int value = 0;

   for (int i = 0; i < dist; i++) {
      r += DR[dir];
      c += DC[dir];
      if (r < 0 || r > 5 || c < 0 || c > 5)
         return 0;
      value = g->cells[r][c] - '0';
      if (value < 1 || value > 3)
         return 0;
   }
   return value;
}

int options(Game *g, int who)
{
   int count = 0;
   for (int dir = 0; dir < 8; dir++) {
      if (worth(g, who, dir, 1) > 0)
         count++;
   }
   return count;
}

void apply(Game *g, int who, int dir, int dist)
{
   g->points[who] += worth(g, who, dir, dist);
   g->cells[g->r[who]][g->c[who]] = '.';
   g->r[who] += DR[dir] * dist;
   g->c[who] += DC[dir] * dist;
   g->cells[g->r[who]][g->c[who]] = "PA"[who];
}

int lookup(char *word)
{
   for (int i = 0; i < 8; i++) {
      if (strcmp(WORDS[i], word) == 0)
         return i;
   }
   return -1;
}

void humanGoes(Game *g)
{
   char word[32];
   int dist, dir, ch;

   while (1) {
      printf("Please enter your move (DIRECTION DISTANCE): ");
      dist = 0;
      if (scanf("%31s %d", word, &dist) == EOF)
         exit(0);
      while ((ch = getchar()) != '\n' && ch != EOF)
         ;
      dir = lookup(word);
      if (dir != -1 && worth(g, 0, dir, dist) > 0)
         break;
      printf("Sorry, that doesn't work.\n");
   }
   printf("You moved %s %d\n", word, dist);
   apply(g, 0, dir, dist);
}

void aiGoes(Game *g)
{
   int topDir = 0, topDist = 0;

   for (int dist = 1; dist <= 5; dist++) {
      for (int dir = 0; dir < 8; dir++) {
         if (worth(g, 1, dir, dist) > worth(g, 1, topDir, topDist)) {
            topDir = dir;
            topDist = dist;
         }
      }
   }
   printf("The AI moved %s %d\n", WORDS[topDir], topDist);
   apply(g, 1, topDir, topDist);
}

int main()
{
   Game g;

   srand(time(NULL));
   newGame(&g);
   printf("Welcome to Hey, That's My Fish!\n");
   drawGame(&g);

   while (options(&g, 0) > 0 && options(&g, 1) > 0) {
      humanGoes(&g);
      drawGame(&g);
      if (options(&g, 1) > 0) {
         aiGoes(&g);
         drawGame(&g);
      }
   }

   printf("GAME OVER\n");
   printf("Your score is %d\n", g.points[0]);
   printf("The AI's score is %d\n", g.points[1]);
   if (g.points[0] > g.points[1])
      printf("Congratulations, you won!\n");
   else if (g.points[0] < g.points[1])
      printf("The AI won. Better luck next time!\n");
   else
      printf("You tied with the AI.\n");
   return 0;
}
