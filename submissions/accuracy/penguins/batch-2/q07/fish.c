#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct grid {
    char value;
    struct grid *up, *down, *left, *right;
    struct grid *upleft, *upright, *downleft, *downright;
} grid;

char directions[8][10] = {"UP", "UPRIGHT", "RIGHT", "DOWNRIGHT", "DOWN", "DOWNLEFT", "LEFT", "UPLEFT"};

grid *neighbor(grid *g, int d) {
    switch (d) {
        case 0: return g->up;
        case 1: return g->upright;
        case 2: return g->right;
        case 3: return g->downright;
        case 4: return g->down;
        case 5: return g->downleft;
        case 6: return g->left;
        case 7: return g->upleft;
    }
    return NULL;
}

grid *createBoard() {
    grid *b = (grid *)malloc(36 * sizeof(grid));

    for (int i = 0; i < 36; i++) {
        int top = i < 6;
        int bottom = i >= 30;
        int first = i % 6 == 0;
        int last = i % 6 == 5;

        b[i].up = top ? NULL : b + i - 6;
        b[i].down = bottom ? NULL : b + i + 6;
        b[i].left = first ? NULL : b + i - 1;
        b[i].right = last ? NULL : b + i + 1;
        b[i].upleft = (top || first) ? NULL : b + i - 7;
        b[i].upright = (top || last) ? NULL : b + i - 5;
        b[i].downleft = (bottom || first) ? NULL : b + i + 5;
        b[i].downright = (bottom || last) ? NULL : b + i + 7;

        if (top || bottom || first || last) {
            b[i].value = '1';
        } else if (i == 14 || i == 15 || i == 20 || i == 21) {
            b[i].value = '3';
        } else {
            b[i].value = '2';
        }
    }
    return b;
}

void displayBoard(grid *b) {
    printf("-----------\n");
    for (grid *row = b; row != NULL; row = row->down) {
        for (grid *g = row; g != NULL; g = g->right) {
            printf("%c ", g->value);
        }
        printf("\n");
    }
    printf("-----------\n");
}

int blocked(grid *g) {
    return g == NULL || g->value == '.' || g->value == 'P' || g->value == 'A';
}

int movesLeft(grid *g) {
    int count = 0;
    for (int d = 0; d < 8; d++) {
        if (!blocked(neighbor(g, d))) {
            count++;
        }
    }
    return count;
}

grid *spawn(grid *b, char letter) {
    int i = rand() % 36;
    while (b[i].value != '1') {
        i = rand() % 36;
    }
    b[i].value = letter;
    return &b[i];
}

// follows the request, NULL if it can't be done
grid *follow(grid *g, char *word, int amount) {
    if (amount < 1) {
        return NULL;
    }
    for (int d = 0; d < 8; d++) {
        if (strcmp(word, directions[d]) == 0) {
            for (int i = 0; i < amount; i++) {
                g = neighbor(g, d);
                if (blocked(g)) {
                    return NULL;
                }
            }
            return g;
        }
    }
    return NULL;
}

grid *aiChoice(grid *ai) {
    grid *highest = NULL;
    for (int d = 0; d < 8; d++) {
        grid *g = neighbor(ai, d);
        while (!blocked(g)) {
            if (highest == NULL || g->value > highest->value) {
                highest = g;
            }
            g = neighbor(g, d);
        }
    }
    return highest;
}

int main() {
    srand(time(NULL));
    grid *board = createBoard();
    grid *player = spawn(board, 'P');
    grid *ai = spawn(board, 'A');
    int pPoints = 0, aPoints = 0;

    displayBoard(board);

    while (movesLeft(player) > 0 && movesLeft(ai) > 0) {
        grid *target = NULL;
        while (target == NULL) {
            char word[30];
            int amount = 0;
            printf("Player's move (DIRECTION AMOUNT): ");
            if (scanf("%29s %d", word, &amount) == EOF) {
                return 1;
            }
            target = follow(player, word, amount);
            if (target == NULL) {
                printf("ILLEGAL MOVE\n");
            }
        }
        pPoints += target->value - '0';
        player->value = '.';
        player = target;
        player->value = 'P';
        displayBoard(board);

        target = aiChoice(ai);
        if (target != NULL) {
            aPoints += target->value - '0';
            ai->value = '.';
            ai = target;
            ai->value = 'A';
            printf("AI's move:\n");
            displayBoard(board);
        }
    }

    printf("GAME OVER\n");
    printf("Player's points = %d\n", pPoints);
    printf("AI's points = %d\n", aPoints);
    if (pPoints > aPoints) {
        printf("Winner: Player\n");
    } else if (pPoints < aPoints) {
        printf("Winner: AI\n");
    } else {
        printf("No winner, it is a tie\n");
    }

    free(board);
    return 0;
}
