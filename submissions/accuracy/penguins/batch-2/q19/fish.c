// Hey, That's My Fish!
// Every move is saved in a history, and the scores are added up from it at the end.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N 6

struct Record {
    char mover;
    int fish;
};

char ocean[N + 1][N + 1];   // index 0 isn't used, so it matches what you type
struct Record history[N * N];
int historyLength = 0;

int isEdge(int col, int row) {
    return col == 1 || col == N || row == 1 || row == N;
}

int isTile(int col, int row) {
    if (col < 1 || col > N || row < 1 || row > N) {
        return 0;
    }
    return ocean[col][row] != 'P' && ocean[col][row] != 'A' && ocean[col][row] != '.';
}

void resetOcean() {
    for (int col = 1; col <= N; col++) {
        for (int row = 1; row <= N; row++) {
            if (isEdge(col, row)) {
                ocean[col][row] = '1';
            } else if (col >= 3 && col <= 4 && row >= 3 && row <= 4) {
                ocean[col][row] = '3';
            } else {
                ocean[col][row] = '2';
            }
        }
    }
}

void drawOcean() {
    printf("\n        1   2   3   4   5   6\n");
    printf("    *****************************\n");
    for (int row = 1; row <= N; row++) {
        printf("  %d *", row);
        for (int col = 1; col <= N; col++) {
            printf("   %c", ocean[col][row]);
        }
        printf("   *\n");
    }
    printf("    *****************************\n\n");
}

void dropPenguin(char mover, int *col, int *row) {
    do {
        *col = 1 + rand() % N;
        *row = 1 + rand() % N;
    } while (!isEdge(*col, *row) || !isTile(*col, *row));
    ocean[*col][*row] = mover;
}

// gives the reason a move is wrong, or NULL when it's fine
const char *problem(int col, int row, int newCol, int newRow) {
    if (newCol < 1 || newCol > N || newRow < 1 || newRow > N) {
        return "that's outside the board";
    }
    if (!isTile(newCol, newRow)) {
        return "there are no fish there";
    }

    int across = newCol - col;
    int down = newRow - row;
    if (across != 0 && down != 0 && across * across != down * down) {
        return "penguins only slide in straight lines";
    }

    int length = abs(across != 0 ? across : down);
    for (int i = 1; i < length; i++) {
        if (!isTile(col + across / length * i, row + down / length * i)) {
            return "the way is blocked";
        }
    }
    return NULL;
}

// the best tile as column * 10 + row, or 0 if the penguin is stranded
int bestTile(int col, int row) {
    int answer = 0;
    char most = '0';
    for (int c = 1; c <= N; c++) {
        for (int r = 1; r <= N; r++) {
            if (problem(col, row, c, r) == NULL && ocean[c][r] > most) {
                most = ocean[c][r];
                answer = c * 10 + r;
            }
        }
    }
    return answer;
}

int typedTile(int col, int row) {
    char typed[100];
    int c, r;
    while (1) {
        printf("Type the column and row you want (e.g. 3 5): ");
        if (fgets(typed, 100, stdin) == NULL) {
            exit(0);
        }
        const char *why = "I need two numbers";
        if (sscanf(typed, "%d %d", &c, &r) == 2) {
            why = problem(col, row, c, r);
        }
        if (why == NULL) {
            return c * 10 + r;
        }
        printf("Oops, %s.\n", why);
    }
}

void makeMove(int *col, int *row, int tile) {
    char mover = ocean[*col][*row];
    ocean[*col][*row] = '.';
    *col = tile / 10;
    *row = tile % 10;
    history[historyLength].mover = mover;
    history[historyLength].fish = ocean[*col][*row] - '0';
    historyLength++;
    ocean[*col][*row] = mover;
}

int tally(char mover) {
    int sum = 0;
    int count = 0;
    for (int i = 0; i < historyLength; i++) {
        if (history[i].mover == mover) {
            printf(count++ == 0 ? "%d" : "+%d", history[i].fish);
            sum += history[i].fish;
        }
    }
    printf(" = %d\n", sum);
    return sum;
}

int main() {
    int myCol, myRow, aiCol, aiRow;

    srand(time(NULL));
    resetOcean();
    printf("This is the ice:\n");
    drawOcean();
    dropPenguin('P', &myCol, &myRow);
    dropPenguin('A', &aiCol, &aiRow);
    printf("Here come the penguins! You are P.\n");
    drawOcean();

    while (bestTile(myCol, myRow) != 0 || bestTile(aiCol, aiRow) != 0) {
        if (bestTile(myCol, myRow) != 0) {
            makeMove(&myCol, &myRow, typedTile(myCol, myRow));
        } else {
            printf("You're stranded, skipping your turn.\n");
        }

        if (bestTile(aiCol, aiRow) != 0) {
            makeMove(&aiCol, &aiRow, bestTile(aiCol, aiRow));
            printf("The AI slid to column %d, row %d.\n", aiCol, aiRow);
        } else {
            printf("The AI is stranded.\n");
        }
        drawOcean();
    }

    printf("Your fish: ");
    int mine = tally('P');
    printf("AI's fish: ");
    int theirs = tally('A');

    if (mine > theirs) {
        printf("*** You win! ***\n");
    } else if (theirs > mine) {
        printf("*** The AI wins! ***\n");
    } else {
        printf("*** Tie game! ***\n");
    }
    return 0;
}
