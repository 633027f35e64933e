/* Hey That's My Fish - moves are typed like chess squares */

#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>

#define WIDTH 8 /* six squares and a wall on each side */
#define WALL '#'
#define SQ(file, rank) ((rank) * WIDTH + (file))

static char sea[] =
    "########"
    "#111111#"
    "#122221#"
    "#123321#"
    "#123321#"
    "#122221#"
    "#111111#"
    "########";

static const int offsets[8] = {
    -WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1
};

/* Print the board with letters across the top. */
static void show_sea(void)
{
    int file, rank;

    printf("\n     a b c d e f\n");
    printf("    ------------\n");
    for (rank = 1; rank <= 6; rank++) {
        printf(" %d |", rank);
        for (file = 1; file <= 6; file++)
            printf(" %c", sea[SQ(file, rank)]);
        printf("\n");
    }
    printf("\n");
}

/* Put a penguin on a free square next to the wall. */
static int enter(char penguin)
{
    int candidates[20];
    int n = 0, s;

    for (s = 0; s < WIDTH * WIDTH; s++)
        if (sea[s] == '1')
            candidates[n++] = s;

    s = candidates[rand() % n];
    sea[s] = penguin;
    return s;
}

/* Is there an unbroken line of fish between the two squares? */
static int sees(int from, int to)
{
    int i, s;

    for (i = 0; i < 8; i++)
        for (s = from + offsets[i]; isdigit(sea[s]); s += offsets[i])
            if (s == to)
                return 1;
    return 0;
}

/* How many neighbours still have fish. */
static int exits(int from)
{
    int i, n = 0;

    for (i = 0; i < 8; i++)
        if (isdigit(sea[from + offsets[i]]))
            n++;
    return n;
}

/* Most fish first. Between equals, take the one with more ways out. */
static int think(int from)
{
    int s, choice = 0, top = -1;

    for (s = 0; s < WIDTH * WIDTH; s++) {
        if (sees(from, s)) {
            int rating = (sea[s] - '0') * 10 + exits(s);
            if (rating > top) {
                top = rating;
                choice = s;
            }
        }
    }
    return choice;
}

/* Keep asking until we get a square the player can reach. */
static int get_square(int from)
{
    char line[128];
    char letter;
    int rank, file;

    for (;;) {
        printf("Square to move to (like c4): ");
        if (fgets(line, sizeof(line), stdin) == NULL)
            exit(EXIT_SUCCESS);

        if (sscanf(line, " %c%d", &letter, &rank) != 2) {
            printf("Type a letter and then a number.\n");
            continue;
        }
        file = tolower((unsigned char) letter) - 'a' + 1;
        if (file < 1 || file > 6 || rank < 1 || rank > 6) {
            printf("That square does not exist.\n");
            continue;
        }
        if (!sees(from, SQ(file, rank))) {
            printf("You can't get there from here.\n");
            continue;
        }
        return SQ(file, rank);
    }
}

/* Carry out a move and return the catch. */
static int waddle(int *from, int to, const char *name)
{
    int caught = sea[to] - '0';

    sea[to] = sea[*from];
    sea[*from] = '.';
    *from = to;
    printf("%s went to %c%d (+%d)\n", name, 'a' + to % WIDTH - 1, to / WIDTH, caught);
    show_sea();
    return caught;
}

int main(void)
{
    int p, a;
    int p_fish = 0, a_fish = 0;

    srand(time(NULL));
    p = enter('P');
    a = enter('A');
    show_sea();

    while (exits(p) + exits(a) > 0) {
        if (exits(p))
            p_fish += waddle(&p, get_square(p), "You");
        if (exits(a))
            a_fish += waddle(&a, think(a), "Computer");
    }

    printf("Scores\n");
    printf("  You       %2d\n", p_fish);
    printf("  Computer  %2d\n", a_fish);

    if (p_fish > a_fish)
        printf("You are the winner!\n");
    else if (p_fish < a_fish)
        printf("The computer is the winner!\n");
    else
        printf("It ends in a tie.\n");

    return 0;
}
