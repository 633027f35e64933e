/*
 * Hey, That's My Fish
 * You type the row and column of the ice floe you want to slide to.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N 6

typedef struct
{
    int row;
    int col;
    int fish;
} Penguin;

static int ice[N][N] = {
    {1, 1, 1, 1, 1, 1},
    {1, 2, 2, 2, 2, 1},
    {1, 2, 3, 3, 2, 1},
    {1, 2, 3, 3, 2, 1},
    {1, 2, 2, 2, 2, 1},
    {1, 1, 1, 1, 1, 1}};

static Penguin human, computer;

static void draw(void)
{
    printf("\n      1   2   3   4   5   6\n");
    printf("    +---+---+---+---+---+---+\n");
    for (int r = 0; r < N; r++)
    {
        printf("  %d |", r + 1);
        for (int c = 0; c < N; c++)
        {
            if (r == human.row && c == human.col)
                printf(" P |");
            else if (r == computer.row && c == computer.col)
                printf(" A |");
            else if (ice[r][c] == 0)
                printf(" . |");
            else
                printf(" %d |", ice[r][c]);
        }
        printf("\n    +---+---+---+---+---+---+\n");
    }
    printf("You: %d   Computer: %d\n\n", human.fish, computer.fish);
}

static int sign(int x)
{
    return (x > 0) - (x < 0);
}

/* Floes that have a penguin on them hold 0 fish, so they block like water. */
static bool reachable(const Penguin *p, int row, int col)
{
    if (row < 0 || row >= N || col < 0 || col >= N)
        return false;

    int dr = row - p->row;
    int dc = col - p->col;
    if (dr == 0 && dc == 0)
        return false;
    if (dr != 0 && dc != 0 && abs(dr) != abs(dc))
        return false;

    int r = p->row;
    int c = p->col;
    do
    {
        r += sign(dr);
        c += sign(dc);
        if (ice[r][c] == 0)
            return false;
    } while (r != row || c != col);
    return true;
}

static bool stuck(const Penguin *p)
{
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++)
            if (reachable(p, r, c))
                return false;
    return true;
}

static void land(Penguin *p, int row, int col)
{
    p->row = row;
    p->col = col;
    p->fish += ice[row][col];
    ice[row][col] = 0;
}

static void drop_on_edge(Penguin *p)
{
    do
    {
        p->row = rand() % N;
        p->col = rand() % N;
    } while (ice[p->row][p->col] != 1);
    ice[p->row][p->col] = 0;
}

static void human_move(void)
{
    char buffer[128];
    int row, col;

    for (;;)
    {
        printf("Where to? (row column): ");
        if (!fgets(buffer, sizeof buffer, stdin))
        {
            printf("\nNo more input, quitting.\n");
            exit(EXIT_FAILURE);
        }
        if (sscanf(buffer, "%d %d", &row, &col) != 2)
        {
            printf("Please type two numbers.\n");
            continue;
        }
        if (reachable(&human, row - 1, col - 1))
            break;
        printf("Your penguin can't get there.\n");
    }
    land(&human, row - 1, col - 1);
}

static void computer_move(void)
{
    for (int want = 3; want >= 1; want--)
    {
        for (int r = 0; r < N; r++)
        {
            for (int c = 0; c < N; c++)
            {
                if (ice[r][c] == want && reachable(&computer, r, c))
                {
                    land(&computer, r, c);
                    printf("The computer slides to row %d, column %d.\n", r + 1, c + 1);
                    return;
                }
            }
        }
    }
}

int main(void)
{
    srand((unsigned)time(NULL));
    drop_on_edge(&human);
    drop_on_edge(&computer);

    printf("HEY, THAT'S MY FISH!\nYou are P and the computer is A.\n");
    draw();

    while (!stuck(&human) || !stuck(&computer))
    {
        if (stuck(&human))
            printf("You are stranded, so your turn is skipped.\n");
        else
            human_move();

        if (stuck(&computer))
            printf("The computer is stranded.\n");
        else
            computer_move();

        draw();
    }

    printf("Nobody can move any more.\n");
    printf("You caught %d fish and the computer caught %d fish.\n", human.fish, computer.fish);
    if (human.fish == computer.fish)
        printf("Draw.\n");
    else if (human.fish > computer.fish)
        printf("You win!\n");
    else
        printf("You lose!\n");
    return 0;
}
