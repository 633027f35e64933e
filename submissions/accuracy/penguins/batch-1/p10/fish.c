#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ROWS 6
#define COLS 6
#define TRUE 1
#define FALSE 0

struct position {
    int row;
    int col;
};

char gameBoard[ROWS][COLS] = {
    {'1', '1', '1', '1', '1', '1'},
    {'1', '2', '2', '2', '2', '1'},
    {'1', '2', '3', '3', '2', '1'},
    {'1', '2', '3', '3', '2', '1'},
    {'1', '2', '2', '2', '2', '1'},
    {'1', '1', '1', '1', '1', '1'}
};

struct position steps[8] = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}
};
char *stepNames[8] = {"U", "D", "L", "R", "UL", "UR", "DL", "DR"};

/* Prints the board with a frame around it */
void printGameBoard() {
    printf("+-------------+\n");
    for (int i = 0; i < ROWS; i++) {
        printf("| ");
        for (int j = 0; j < COLS; j++) {
            printf("%c ", gameBoard[i][j]);
        }
        printf("|\n");
    }
    printf("+-------------+\n");
}

/* Adds two positions together */
struct position add(struct position a, struct position b) {
    a.row += b.row;
    a.col += b.col;
    return a;
}

/* Checks that a position is inside the board */
int inBounds(struct position p) {
    return p.row >= 0 && p.row < ROWS && p.col >= 0 && p.col < COLS;
}

/* Gives the number of fish at a position */
int fishCount(struct position p) {
    if (!inBounds(p)) {
        return 0;
    }
    char ch = gameBoard[p.row][p.col];
    if (ch == 'P' || ch == 'A' || ch == '.') {
        return 0;
    }
    return ch - '0';
}

/* Checks if there is nowhere left to go */
int isBlocked(struct position p) {
    for (int i = 0; i < 8; i++) {
        if (fishCount(add(p, steps[i])) > 0) {
            return FALSE;
        }
    }
    return TRUE;
}

/* Moves a penguin and returns what it earned */
int movePenguin(struct position *from, struct position to) {
    int earned = fishCount(to);
    gameBoard[to.row][to.col] = gameBoard[from->row][from->col];
    gameBoard[from->row][from->col] = '.';
    *from = to;
    return earned;
}

/* Puts a penguin somewhere on the edge */
struct position placePenguin(char letter) {
    struct position p;
    do {
        p.row = rand() % ROWS;
        p.col = rand() % COLS;
    } while (fishCount(p) != 1);
    gameBoard[p.row][p.col] = letter;
    return p;
}

/* Keeps asking until the user gives a good move */
struct position getUserMove(struct position start) {
    char input[60];
    char name[60];
    int amount;

    while (TRUE) {
        printf("Direction (U D L R UL UR DL DR) and amount: ");
        if (fgets(input, 60, stdin) == NULL) {
            exit(0);
        }
        if (sscanf(input, "%s %d", name, &amount) == 2 && amount > 0) {
            for (int i = 0; i < 8; i++) {
                if (strcmp(name, stepNames[i]) != 0) {
                    continue;
                }
                struct position p = start;
                while (amount > 0 && fishCount(add(p, steps[i])) > 0) {
                    p = add(p, steps[i]);
                    amount--;
                }
                if (amount == 0) {
                    return p;
                }
            }
        }
        printf("ERROR: bad move\n");
    }
}

/* Looks down all 8 lines for the most fish */
struct position getAIMove(struct position start) {
    struct position best = start;
    for (int i = 0; i < 8; i++) {
        struct position p = add(start, steps[i]);
        while (inBounds(p)) {
            if (fishCount(p) > fishCount(best)) {
                best = p;
            }
            p = add(p, steps[i]);
        }
    }
    return best;
}

int main() {
    int userScore = 0;
    int aiScore = 0;
    int roundNumber = 1;

    srand(time(NULL));
    struct position user = placePenguin('P');
    struct position ai = placePenguin('A');
    printGameBoard();

    while (isBlocked(user) == FALSE || isBlocked(ai) == FALSE) {
        printf("\n*** Round %d ***\n", roundNumber++);
        if (isBlocked(user) == FALSE) {
            userScore += movePenguin(&user, getUserMove(user));
            printGameBoard();
        }
        if (isBlocked(ai) == FALSE) {
            aiScore += movePenguin(&ai, getAIMove(ai));
            printf("AI has moved.\n");
            printGameBoard();
        }
    }

    printf("\nPlayer Score: %d\n", userScore);
    printf("AI Score: %d\n", aiScore);
    if (userScore > aiScore) {
        printf("PLAYER WINS\n");
    } else if (userScore < aiScore) {
        printf("AI WINS\n");
    } else {
        printf("TIE\n");
    }
    return 0;
}
