#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct grid {
    char value;
    struct grid *up, *down, *left, *right;
    struct grid *upleft, *upright, *downleft, *downright;
} grid;

typedef struct node {
    int points;
    struct node *next;
} node;

char *names[8] = {"UP", "DOWN", "LEFT", "RIGHT", "UPLEFT", "UPRIGHT", "DOWNLEFT", "DOWNRIGHT"};

grid *createBoard() {
    grid *b = malloc(36 * sizeof(grid));
    for (int i = 0; i < 36; i++) {
        int r = i / 6;
        int c = i % 6;
        b[i].up = (r > 0) ? &b[i - 6] : NULL;
        b[i].down = (r < 5) ? &b[i + 6] : NULL;
        b[i].left = (c > 0) ? &b[i - 1] : NULL;
        b[i].right = (c < 5) ? &b[i + 1] : NULL;
        b[i].upleft = (r > 0 && c > 0) ? &b[i - 7] : NULL;
        b[i].upright = (r > 0 && c < 5) ? &b[i - 5] : NULL;
        b[i].downleft = (r < 5 && c > 0) ? &b[i + 5] : NULL;
        b[i].downright = (r < 5 && c < 5) ? &b[i + 7] : NULL;

        if (r == 0 || r == 5 || c == 0 || c == 5) {
            b[i].value = '1';
        } else if (i == 14 || i == 15 || i == 20 || i == 21) {
            b[i].value = '3';
        } else {
            b[i].value = '2';
        }
    }
    return b;
}

void printBoard(grid *b) {
    printf("\n");
    for (grid *row = b; row != NULL; row = row->down) {
        for (grid *g = row; g != NULL; g = g->right) {
            printf("%c ", g->value);
        }
        printf("\n");
    }
    printf("\n");
}

// the neighbour of g in direction d
grid *step(grid *g, int d) {
    switch (d) {
        case 0: return g->up;
        case 1: return g->down;
        case 2: return g->left;
        case 3: return g->right;
        case 4: return g->upleft;
        case 5: return g->upright;
        case 6: return g->downleft;
        default: return g->downright;
    }
}

int hasFish(grid *g) {
    return g != NULL && g->value >= '1' && g->value <= '3';
}

int canMove(grid *g) {
    for (int d = 0; d < 8; d++) {
        if (hasFish(step(g, d))) {
            return 1;
        }
    }
    return 0;
}

void addPoints(node **list, int points) {
    while (*list != NULL) {
        list = &(*list)->next;
    }
    *list = malloc(sizeof(node));
    (*list)->points = points;
    (*list)->next = NULL;
}

int printPoints(char *label, node *list) {
    int total = 0;
    printf("%s: ", label);
    for (node *n = list; n != NULL; n = n->next) {
        total += n->points;
        printf("%d %s ", n->points, n->next ? "+" : "=");
    }
    printf("%d\n", total);
    return total;
}

grid *slide(grid *g, int d, int n, node **list) {
    char who = g->value;
    for (int i = 0; i < n; i++) {
        g->value = '.';
        g = step(g, d);
    }
    addPoints(list, g->value - '0');
    g->value = who;
    return g;
}

int pathIsClear(grid *g, int d, int n) {
    for (int i = 0; i < n; i++) {
        g = step(g, d);
        if (!hasFish(g)) {
            return 0;
        }
    }
    return 1;
}

grid *playerTurn(grid *p, node **list) {
    char line[100], word[100];
    int n;
    while (1) {
        printf("Enter a direction and a number of spaces (ex. DOWNLEFT 2): ");
        if (fgets(line, 100, stdin) == NULL) {
            exit(1);
        }
        int d = -1;
        if (sscanf(line, "%s %d", word, &n) == 2) {
            for (int i = 0; i < 8; i++) {
                if (strcmp(word, names[i]) == 0) {
                    d = i;
                }
            }
        }
        if (d == -1 || n < 1) {
            printf("Invalid input.\n");
        } else if (!pathIsClear(p, d, n)) {
            printf("Illegal move.\n");
        } else {
            return slide(p, d, n, list);
        }
    }
}

grid *aiTurn(grid *a, node **list) {
    char best = '0';
    int bestD = 0, bestN = 0;
    for (int d = 0; d < 8; d++) {
        int n = 1;
        for (grid *g = step(a, d); hasFish(g); g = step(g, d)) {
            if (g->value > best) {
                best = g->value;
                bestD = d;
                bestN = n;
            }
            n++;
        }
    }
    printf("AI moves %s %d\n", names[bestD], bestN);
    return slide(a, bestD, bestN, list);
}

grid *place(grid *b, char who) {
    int i = rand() % 36;
    while (b[i].value != '1') {
        i = rand() % 36;
    }
    b[i].value = who;
    return &b[i];
}

int main() {
    srand(time(NULL));
    grid *board = createBoard();
    grid *player = place(board, 'P');
    grid *ai = place(board, 'A');
    node *playerList = NULL;
    node *aiList = NULL;

    printBoard(board);
    while (canMove(player) || canMove(ai)) {
        if (canMove(player)) {
            player = playerTurn(player, &playerList);
            printBoard(board);
        }
        if (canMove(ai)) {
            ai = aiTurn(ai, &aiList);
            printBoard(board);
        }
    }

    int p = printPoints("Player score", playerList);
    int a = printPoints("AI score", aiList);
    if (p > a) {
        printf("Player wins!\n");
    } else if (a > p) {
        printf("AI wins!\n");
    } else {
        printf("It's a tie!\n");
    }
    free(board);
    return 0;
}
