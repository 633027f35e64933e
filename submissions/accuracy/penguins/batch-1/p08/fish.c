/* fish.c - penguins on an ice field, squares are named like in chess */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define CELLS 36
#define MAX_MOVES 20

int fish[CELLS];
int gone[CELLS];
int you, cpu;

void init(void) {
    int border[20];
    int n = 0;
    int i;

    for (i = 0; i < CELLS; i++) {
        int row = i / 6, col = i % 6;
        if (row % 5 == 0 || col % 5 == 0) {
            fish[i] = 1;
            border[n++] = i;
        }
        else if (row == 1 || row == 4 || col == 1 || col == 4) {
            fish[i] = 2;
        }
        else {
            fish[i] = 3;
        }
    }

    i = rand() % 20;
    you = border[i];
    cpu = border[(i + 1 + rand() % 19) % 20];
}

void render(void) {
    int i;

    printf("\n   a  b  c  d  e  f\n");
    for (i = 0; i < CELLS; i++) {
        if (i % 6 == 0) {
            printf("%d", i / 6 + 1);
        }
        if (i == you) {
            printf("  P");
        }
        else if (i == cpu) {
            printf("  A");
        }
        else if (gone[i]) {
            printf("  .");
        }
        else {
            printf("%3d", fish[i]);
        }
        if (i % 6 == 5) {
            printf("\n");
        }
    }
}

/* Fills list with every square you can get to and returns how many */
int list_moves(int from, int list[]) {
    int n = 0;
    int v, h;

    for (v = -1; v < 2; v++) {
        for (h = -1; h < 2; h++) {
            int row = from / 6 + v;
            int col = from % 6 + h;
            while (row >= 0 && row < 6 && col >= 0 && col < 6) {
                int sq = row * 6 + col;
                if (gone[sq] || sq == you || sq == cpu) {
                    break;
                }
                list[n++] = sq;
                row += v;
                col += h;
            }
        }
    }
    return n;
}

int choose_human(int list[], int n) {
    char text[64];
    char letter;
    int number, i;

    while (1) {
        printf("Square to move to (for example c4): ");
        if (fgets(text, sizeof text, stdin) == NULL) {
            exit(1);
        }
        if (sscanf(text, " %c%d", &letter, &number) == 2) {
            int col = tolower(letter) - 'a';
            for (i = 0; i < n; i++) {
                if (list[i] % 6 == col && list[i] / 6 == number - 1) {
                    return list[i];
                }
            }
        }
        printf("Not a square you can reach.\n");
    }
}

/* If several squares are equally good, take one at random */
int choose_cpu(int list[], int n) {
    int top = 0;
    int i;

    for (i = 0; i < n; i++) {
        if (fish[list[i]] > top) {
            top = fish[list[i]];
        }
    }
    do {
        i = rand() % n;
    } while (fish[list[i]] != top);
    return list[i];
}

int main(void) {
    int list[MAX_MOVES];
    int your_fish = 0, cpu_fish = 0;
    int passes = 0;
    int turn = 0;

    srand(time(NULL));
    init();
    render();

    while (passes < 2) {
        int n = list_moves(turn == 0 ? you : cpu, list);
        if (n == 0) {
            printf("%s\n", turn == 0 ? "You have no moves." : "Computer has no moves.");
            passes++;
        }
        else {
            int to;
            if (turn == 0) {
                to = choose_human(list, n);
                gone[you] = 1;
                you = to;
                your_fish += fish[to];
            }
            else {
                to = choose_cpu(list, n);
                gone[cpu] = 1;
                cpu = to;
                cpu_fish += fish[to];
                printf("Computer plays %c%d\n", 'a' + to % 6, to / 6 + 1);
            }
            passes = 0;
            render();
        }
        turn = !turn;
    }

    printf("\nYou: %d fish\nComputer: %d fish\n", your_fish, cpu_fish);
    if (your_fish > cpu_fish) {
        printf("You win :)\n");
    }
    else {
        printf("Computer wins :(\n");
    }
    return 0;
}
