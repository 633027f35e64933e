#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct spot spot;
struct spot
{
  char data;
  spot *way[8];
};

typedef struct entry entry;
struct entry
{
  int fish;
  entry *next;
};

const char *way_name[] = { "LEFT", "RIGHT", "UP", "UPLEFT", "UPRIGHT",
                           "DOWN", "DOWNLEFT", "DOWNRIGHT" };
const int way_jump[] = { -1, 1, -6, -7, -5, 6, 5, 7 };

spot *
make_board (void)
{
  const char *layout = "111111122221123321123321122221111111";
  spot *board = malloc (36 * sizeof *board);

  for (int i = 0; i < 36; i++)
    {
      board[i].data = layout[i];
      for (int w = 0; w < 8; w++)
        {
          int j = i + way_jump[w];
          /* a real neighbour is never more than one column away */
          if (j < 0 || j > 35 || abs (j % 6 - i % 6) > 1)
            board[i].way[w] = NULL;
          else
            board[i].way[w] = board + j;
        }
    }
  return board;
}

void
put_board (spot *board)
{
  for (int i = 0; i < 36; i++)
    printf ("%c%c", board[i].data, i % 6 == 5 ? '\n' : ' ');
  putchar ('\n');
}

entry *
record (entry *head, int fish)
{
  entry *e = malloc (sizeof *e);
  e->fish = fish;
  e->next = head;
  return e;
}

int
total (entry *head)
{
  int t = 0;

  if (head == NULL)
    return 0;
  while (head->next != NULL)
    {
      t += head->fish;
      head = head->next;
    }
  return t;
}

int
usable (spot *s)
{
  return s != NULL && strchr ("PA.", s->data) == NULL;
}

int
alive (spot *s)
{
  int w = 0;
  while (w < 8 && !usable (s->way[w]))
    w++;
  return w < 8;
}

spot *
player_target (spot *p)
{
  char buf[100], dir[100];
  int n;

  for (;;)
    {
      printf ("Player's move: ");
      if (!fgets (buf, 100, stdin))
        exit (1);

      spot *s = NULL;
      if (sscanf (buf, "%s %d", dir, &n) == 2 && n >= 1)
        for (int w = 0; w < 8; w++)
          if (strcmp (dir, way_name[w]) == 0)
            {
              s = p->way[w];
              while (--n > 0 && usable (s))
                s = s->way[w];
            }

      if (usable (s))
        return s;
      printf ("Not valid. Give a direction in capitals and a number, like UP 2\n");
    }
}

spot *
ai_target (spot *a)
{
  spot *high = NULL;

  for (int w = 0; w < 8; w++)
    for (spot *s = a->way[w]; usable (s); s = s->way[w])
      if (!high || s->data >= high->data)
        high = s;
  return high;
}

int
main (void)
{
  spot *board = make_board ();
  spot *p, *a, *to;
  entry *p_list = NULL, *a_list = NULL;

  srand (time (NULL));
  do
    {
      p = board + rand () % 36;
      a = board + rand () % 36;
    }
  while (p == a || p->data != '1' || a->data != '1');
  p->data = 'P';
  a->data = 'A';
  put_board (board);

  while (alive (p) || alive (a))
    {
      if (alive (p))
        {
          to = player_target (p);
          p_list = record (p_list, to->data - '0');
          p->data = '.';
          p = to;
          p->data = 'P';
        }
      if (alive (a))
        {
          to = ai_target (a);
          a_list = record (a_list, to->data - '0');
          a->data = '.';
          a = to;
          a->data = 'A';
        }
      put_board (board);
    }

  printf ("Player: %d\nAI: %d\n", total (p_list), total (a_list));
  if (total (p_list) == total (a_list))
    printf ("Draw\n");
  else
    printf ("%s won the game\n", total (p_list) > total (a_list) ? "Player" : "AI");

  free (board);
  return 0;
}
