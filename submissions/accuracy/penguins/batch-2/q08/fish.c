// fish game with linked lists for the scores

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <ctype.h>
#include <time.h>

struct node
{
   int data;
   struct node *link;
};

struct heading
{
   const char *name;
   int v;
   int h;
};

struct heading compass[] =
{
   {"left", 0, -1},    {"right", 0, 1},
   {"up", -1, 0},      {"down", 1, 0},
   {"upleft", -1, -1}, {"upright", -1, 1},
   {"downleft", 1, -1}, {"downright", 1, 1}
};

char **map;

struct node *push(struct node *head, int data)
{
   struct node *n = malloc(sizeof(struct node));
   n->data = data;
   n->link = head;
   return n;
}

int addUp(struct node *head)
{
   int sum = 0;
   if (head == NULL)
      return 0;
   while (head->link != NULL)
   {
      sum += head->data;
      head = head->link;
   }
   return sum;
}

void buildMap()
{
   int layer[6] = {1, 2, 3, 3, 2, 1};
   map = malloc(6 * sizeof(char *));
   for (int v = 0; v < 6; v++)
   {
      map[v] = malloc(6);
      for (int h = 0; h < 6; h++)
         map[v][h] = '0' + (layer[v] < layer[h] ? layer[v] : layer[h]);
   }
}

void showMap()
{
   putchar('\n');
   for (int v = 0; v < 6; v++)
   {
      for (int h = 0; h < 6; h++)
         printf("[%c]", map[v][h]);
      putchar('\n');
   }
}

// number of fish k squares away from loc, or 0 if you can't get there
int peek(int loc[2], int way, int k)
{
   int fish = 0;
   for (int i = 1; i <= k; i++)
   {
      int v = loc[0] + i * compass[way].v;
      int h = loc[1] + i * compass[way].h;
      if (v < 0 || h < 0 || v > 5 || h > 5 || !isdigit(map[v][h]))
         return 0;
      fish = map[v][h] - '0';
   }
   return fish;
}

int notStuck(int loc[2])
{
   for (int way = 0; way < 8; way++)
      if (peek(loc, way, 1))
         return 1;
   return 0;
}

struct node *travel(int loc[2], int way, int k, struct node *list)
{
   char piece = map[loc[0]][loc[1]];
   list = push(list, peek(loc, way, k));
   map[loc[0]][loc[1]] = '.';
   loc[0] += k * compass[way].v;
   loc[1] += k * compass[way].h;
   map[loc[0]][loc[1]] = piece;
   showMap();
   return list;
}

void startAt(int loc[2], char piece)
{
   do
   {
      int axis = rand() % 2;
      loc[axis] = 5 * (rand() % 2);
      loc[!axis] = rand() % 6;
   } while (!isdigit(map[loc[0]][loc[1]]));
   map[loc[0]][loc[1]] = piece;
}

int main()
{
   int user[2], cpu[2];
   struct node *userList = NULL, *cpuList = NULL;
   char line[64], name[64];

   srand(time(NULL));
   buildMap();
   startAt(user, 'P');
   startAt(cpu, 'A');
   printf("Moves look like: Right 3, UpLeft 1, Down 2\n");
   showMap();

   while (notStuck(user) || notStuck(cpu))
   {
      if (notStuck(user))
      {
         int way = 0, k = 0;
         printf("Move: ");
         if (!fgets(line, 64, stdin))
            return 0;
         name[0] = '\0';
         sscanf(line, "%s %d", name, &k);
         while (way < 8 && strcasecmp(name, compass[way].name) != 0)
            way++;
         if (way == 8 || peek(user, way, k) == 0)
         {
            printf("Bad move!\n");
            continue;
         }
         userList = travel(user, way, k, userList);
      }

      if (notStuck(cpu))
      {
         int topWay = 0, topK = 1;
         for (int k = 1; k < 6; k++)
            for (int way = 0; way < 8; way++)
               if (peek(cpu, way, k) > peek(cpu, topWay, topK))
               {
                  topWay = way;
                  topK = k;
               }
         printf("\nAI plays %s %d\n", compass[topWay].name, topK);
         cpuList = travel(cpu, topWay, topK, cpuList);
      }
   }

   int u = addUp(userList);
   int c = addUp(cpuList);
   printf("\nTotal for Player: %d\nTotal for AI: %d\n", u, c);
   if (u == c)
      printf("Tied!\n");
   else
      printf("%s is the winner!\n", u > c ? "Player" : "AI");
   return 0;
}
