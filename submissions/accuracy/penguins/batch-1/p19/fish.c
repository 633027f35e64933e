/*
   Hey, That's My Fish!

   Every turn is stored in a linked list (the log). The scores are
   worked out from the log when the game is over.
*/

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define EDGE 6

typedef struct Turn
{
    char who;
    int fish;
    struct Turn *later;
} Turn;

char field[EDGE][EDGE + 1] = {"111111", "122221", "123321", "123321", "122221", "111111"};
Turn *oldest = NULL;
Turn *newest = NULL;

void PrintField(void)
{
    int x, y;

    printf("\n y\\x  1  2  3  4  5  6\n");
    for (y = 1; y <= EDGE; y++)
    {
        printf("  %d ", y);
        for (x = 1; x <= EDGE; x++)
            printf("  %c", field[y - 1][x - 1]);
        printf("\n");
    }
    printf("\n");
}

/* anything outside the field is just more water */
char At(int x, int y)
{
    if (x < 1 || x > EDGE || y < 1 || y > EDGE)
        return '.';
    return field[y - 1][x - 1];
}

int IsFish(int x, int y)
{
    return At(x, y) >= '1' && At(x, y) <= '3';
}

/* Look outwards from the tile. If the first thing we bump into is the
   penguin, then the penguin can slide here. */
int Sees(char who, int x, int y)
{
    int i, j;

    if (!IsFish(x, y))
        return 0;
    for (i = -1; i <= 1; i++)
    {
        for (j = -1; j <= 1; j++)
        {
            int cx = x, cy = y;
            if (i == 0 && j == 0)
                continue;
            while (IsFish(cx, cy))
            {
                cx += i;
                cy += j;
            }
            if (At(cx, cy) == who)
                return 1;
        }
    }
    return 0;
}

int CountMoves(char who)
{
    int k, moves = 0;

    for (k = 0; k < EDGE * EDGE; k++)
        moves += Sees(who, k % EDGE + 1, k / EDGE + 1);
    return moves;
}

void Slide(char who, int x, int y)
{
    Turn *t = malloc(sizeof(Turn));
    int k;

    t->who = who;
    t->fish = At(x, y) - '0';
    t->later = NULL;
    if (newest)
        newest->later = t;
    else
        oldest = t;
    newest = t;

    for (k = 0; k < EDGE * EDGE; k++)
        if (field[k / EDGE][k % EDGE] == who)
            field[k / EDGE][k % EDGE] = '.';
    field[y - 1][x - 1] = who;
    PrintField();
}

void PlayerTurn(void)
{
    char reply[100];
    int x, y, good;

    do
    {
        printf("Player, enter x (column) then y (row): ");
        if (fgets(reply, sizeof(reply), stdin) == NULL)
            exit(1);
        good = sscanf(reply, "%d%*[ ,]%d", &x, &y) == 2 && Sees('P', x, y);
        if (!good)
            printf("That move is against the rules.\n");
    } while (!good);
    Slide('P', x, y);
}

void AiTurn(void)
{
    int x, y, bx = 0, by = 0;
    char top = '0';

    for (x = 1; x <= EDGE; x++)
    {
        for (y = 1; y <= EDGE; y++)
        {
            if (Sees('A', x, y) && At(x, y) > top)
            {
                top = At(x, y);
                bx = x;
                by = y;
            }
        }
    }
    printf("AI chooses x=%d y=%d\n", bx, by);
    Slide('A', bx, by);
}

int Report(const char *name, char who)
{
    Turn *t;
    int score = 0, moves = 0;

    for (t = oldest; t != NULL; t = t->later)
    {
        if (t->who == who)
        {
            score += t->fish;
            moves++;
        }
    }
    printf("%s scored %d points in %d moves\n", name, score, moves);
    return score;
}

int main(void)
{
    const char *waiting = "PA";
    int p, a;

    srand(time(NULL));
    while (*waiting)
    {
        int x = rand() % EDGE, y = rand() % EDGE;
        if (field[y][x] == '1')
            field[y][x] = *waiting++;
    }
    PrintField();

    while (CountMoves('P') + CountMoves('A') > 0)
    {
        if (CountMoves('P') > 0)
            PlayerTurn();
        else
            printf("Player has to pass.\n");

        if (CountMoves('A') > 0)
            AiTurn();
        else
            printf("AI has to pass.\n");
    }

    p = Report("Player", 'P');
    a = Report("AI", 'A');
    printf("Result: %s\n", p > a ? "Player wins" : p < a ? "AI wins" : "draw");

    while (oldest)
    {
        newest = oldest->later;
        free(oldest);
        oldest = newest;
    }
    return 0;
}
