/*
 * Hey, That's My Fish
 *
 * The whole state lives in one struct. Each penguin keeps the fish
 * from the square it starts on, plus every square it lands on.
 */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define DIM 6
#define YOU 0
#define CPU 1

struct game
{
    char cell[DIM][DIM];
    int row[2];
    int col[2];
    int fish[2];
};

const char SYMBOL[2] = { 'P', 'A' };

void land(struct game *g, int side, int row, int col)
{
    g->fish[side] += g->cell[row][col] - '0';
    g->cell[row][col] = SYMBOL[side];
    g->row[side] = row;
    g->col[side] = col;
}

void new_game(struct game *g)
{
    int r, c, side;

    for (r = 0; r < DIM; r++)
    {
        for (c = 0; c < DIM; c++)
        {
            if (r == 0 || c == 0 || r == DIM - 1 || c == DIM - 1)
                g->cell[r][c] = '1';
            else if (r == 1 || c == 1 || r == DIM - 2 || c == DIM - 2)
                g->cell[r][c] = '2';
            else
                g->cell[r][c] = '3';
        }
    }

    side = YOU;
    while (side <= CPU)
    {
        r = rand() % DIM;
        c = rand() % DIM;
        if (g->cell[r][c] == '1')
        {
            g->fish[side] = 0;
            land(g, side, r, c);
            side++;
        }
    }
}

void print_game(const struct game *g)
{
    int r, c;

    printf("\n    0   1   2   3   4   5\n");
    printf("  +---+---+---+---+---+---+\n");
    for (r = 0; r < DIM; r++)
    {
        printf("%d |", r);
        for (c = 0; c < DIM; c++)
            printf(" %c |", g->cell[r][c]);
        printf("\n  +---+---+---+---+---+---+\n");
    }
}

/* Can this side get to (row, col) in one move? */
int reachable(const struct game *g, int side, int row, int col)
{
    int dr, dc, len, i;

    if (row < 0 || row >= DIM || col < 0 || col >= DIM)
        return 0;

    dr = row - g->row[side];
    dc = col - g->col[side];
    len = abs(dr) > abs(dc) ? abs(dr) : abs(dc);
    if (len == 0 || dr % len != 0 || dc % len != 0)
        return 0;

    for (i = 1; i <= len; i++)
    {
        char ch = g->cell[g->row[side] + i * dr / len][g->col[side] + i * dc / len];
        if (ch < '1' || ch > '3')
            return 0;
    }
    return 1;
}

/* Looks for a 3 first, then a 2, then a 1. Returns 0 if nothing is in reach. */
int find_move(const struct game *g, int side, int *row, int *col)
{
    char want;

    for (want = '3'; want >= '1'; want--)
        for (*row = 0; *row < DIM; (*row)++)
            for (*col = 0; *col < DIM; (*col)++)
                if (g->cell[*row][*col] == want && reachable(g, side, *row, *col))
                    return 1;
    return 0;
}

void read_move(const struct game *g, int *row, int *col)
{
    char input[256];

    for (;;)
    {
        printf("You are at (%d, %d). Move to (row col): ", g->row[YOU], g->col[YOU]);
        if (fgets(input, sizeof input, stdin) == NULL)
        {
            printf("\nNo more input.\n");
            exit(1);
        }
        if (sscanf(input, "%d %d", row, col) != 2)
            printf("Please type two numbers.\n");
        else if (!reachable(g, YOU, *row, *col))
            printf("Your penguin cannot reach that square.\n");
        else
            return;
    }
}

int main(void)
{
    struct game g;
    int side = YOU;
    int passes = 0;
    int row, col;

    srand((unsigned int) time(NULL));
    new_game(&g);

    while (passes < 2)
    {
        if (find_move(&g, side, &row, &col))
        {
            passes = 0;
            if (side == YOU)
            {
                print_game(&g);
                read_move(&g, &row, &col);
            }
            else
            {
                printf("The computer moves to (%d, %d).\n", row, col);
            }
            g.cell[g.row[side]][g.col[side]] = '.';
            land(&g, side, row, col);
        }
        else
        {
            passes++;
        }
        side = 1 - side;
    }

    print_game(&g);
    printf("\nNobody can move.\n");
    printf("You collected %d fish and the computer collected %d fish.\n", g.fish[YOU], g.fish[CPU]);

    if (g.fish[YOU] == g.fish[CPU])
        printf("The game is a draw.\n");
    else if (g.fish[YOU] > g.fish[CPU])
        printf("Congratulations, you won!\n");
    else
        printf("Sorry, the computer won.\n");

    return 0;
}
