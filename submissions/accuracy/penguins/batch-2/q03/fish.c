#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// the array has a ring of water around it so I never go out of bounds
#define WATER 0
#define HUMAN -1
#define COMP -2

void setup(int b[8][8]) {
  int i, j;
  for (i = 0; i < 8; i++)
    for (j = 0; j < 8; j++)
      b[i][j] = WATER;
  for (int ring = 1; ring <= 3; ring++)
    for (i = ring; i <= 7 - ring; i++)
      for (j = ring; j <= 7 - ring; j++)
        b[i][j] = ring;
}

void draw(int b[8][8]) {
  printf("\n     1  2  3  4  5  6\n");
  printf("   -------------------\n");
  for (int i = 1; i <= 6; i++) {
    printf(" %d |", i);
    for (int j = 1; j <= 6; j++) {
      if (b[i][j] == HUMAN)
        printf(" P ");
      else if (b[i][j] == COMP)
        printf(" A ");
      else if (b[i][j] == WATER)
        printf(" . ");
      else
        printf(" %d ", b[i][j]);
    }
    printf("\n");
  }
}

void randomEdge(int b[8][8], int *r, int *c, int piece) {
  do {
    int k = rand() % 6 + 1;
    switch (rand() % 4) {
    case 0:
      *r = 1;
      *c = k;
      break;
    case 1:
      *r = 6;
      *c = k;
      break;
    case 2:
      *r = k;
      *c = 1;
      break;
    default:
      *r = k;
      *c = 6;
    }
  } while (b[*r][*c] < 0);
  b[*r][*c] = piece;
}

int trapped(int b[8][8], int r, int c) {
  for (int i = r - 1; i <= r + 1; i++)
    for (int j = c - 1; j <= c + 1; j++)
      if (b[i][j] > 0)
        return 0;
  return 1;
}

int sign(int x) {
  return (x > 0) - (x < 0);
}

int okMove(int b[8][8], int r, int c, int nr, int nc) {
  if (nr < 1 || nr > 6 || nc < 1 || nc > 6)
    return 0;
  if (nr == r && nc == c)
    return 0;
  if (nr != r && nc != c && abs(nr - r) != abs(nc - c))
    return 0;
  int sr = sign(nr - r);
  int sc = sign(nc - c);
  while (r != nr || c != nc) {
    r += sr;
    c += sc;
    if (b[r][c] <= 0)
      return 0;
  }
  return 1;
}

// moves a penguin and gives back the fish it got
int slide(int b[8][8], int *r, int *c, int nr, int nc) {
  int got = b[nr][nc];
  b[nr][nc] = b[*r][*c];
  b[*r][*c] = WATER;
  *r = nr;
  *c = nc;
  return got;
}

int humanMove(int b[8][8], int *r, int *c) {
  int nr, nc;
  while (1) {
    printf("Enter row and column: ");
    int n = scanf("%d %d", &nr, &nc);
    if (n == EOF)
      exit(0);
    if (n == 2 && okMove(b, *r, *c, nr, nc))
      return slide(b, r, c, nr, nc);
    int ch;
    while ((ch = getchar()) != '\n' && ch != EOF)
      ;
    printf("Illegal move, try again\n");
  }
}

int compMove(int b[8][8], int *r, int *c) {
  int most = 0, br = 0, bc = 0;
  for (int dr = -1; dr <= 1; dr++) {
    for (int dc = -1; dc <= 1; dc++) {
      int i = *r + dr;
      int j = *c + dc;
      if (b[i][j] > most) {
        most = b[i][j];
        br = i;
        bc = j;
      }
    }
  }
  printf("\nComputer moves to row %d column %d\n", br, bc);
  return slide(b, r, c, br, bc);
}

int main() {
  int b[8][8];
  int hr, hc, cr, cc;
  int you = 0, comp = 0;

  srand(time(0));
  setup(b);
  randomEdge(b, &hr, &hc, HUMAN);
  randomEdge(b, &cr, &cc, COMP);
  printf("You are P and the computer is A. Get the most fish!\n");
  draw(b);

  while (!trapped(b, hr, hc) || !trapped(b, cr, cc)) {
    if (!trapped(b, hr, hc)) {
      you += humanMove(b, &hr, &hc);
      draw(b);
    }
    if (!trapped(b, cr, cc)) {
      comp += compMove(b, &cr, &cc);
      draw(b);
    }
  }

  printf("\nYou: %d  Computer: %d\n", you, comp);
  if (you > comp)
    printf("YOU WIN!\n");
  else if (you < comp)
    printf("YOU LOSE!\n");
  else
    printf("TIE GAME!\n");
  return 0;
}
