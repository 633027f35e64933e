#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct tile {
    char mark;
    struct tile *next[8];
} tile;

typedef struct catch {
    int fish;
    struct catch *next;
} catch;

const char *NAMES[8] = {"UP", "DOWN", "LEFT", "RIGHT", "UPLEFT", "UPRIGHT", "DOWNLEFT", "DOWNRIGHT"};
const int DR[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
const int DC[8] = {0, 0, -1, 1, -1, 1, -1, 1};

int onBorder(int i) { return i < 6 || i >= 30 || i % 6 == 0 || i % 6 == 1; }
int isFree(tile *t) { return t != NULL && t->mark >= '1' && t->mark <= '3'; }

tile *makeBoard(void) {
    tile *board = malloc(36 * sizeof(tile));
    for (int i = 0; i < 36; i++) {
        board[i].mark = onBorder(i) ? '1' : (i == 14 || i == 15 || i == 20 || i == 21) ? '3' : '2';
        for (int d = 0; d < 8; d++) {
            int r = i / 6 + DR[d], c = i % 6 + DC[d];
            board[i].next[d] = (r < 0 || r > 5 || c < 0 || c > 5) ? NULL : &board[r * 6 + c];
        }
    }
    return board;
}

void printBoard(tile *board) {
    for (int i = 0; i < 36; i++) printf("%c%c", board[i].mark, i % 6 == 5 ? '\n' : ' ');
    printf("\n");
}

tile *place(tile *board, char mark) {
    int i;
    do {
        i = rand() % 36;
    } while (!onBorder(i) || !isFree(&board[i]));
    board[i].mark = mark;
    return &board[i];
}

int canMove(tile *t) {
    for (int d = 0; d < 8; d++)
        if (isFree(t->next[d])) return 1;
    return 0;
}

tile *moveTo(tile *from, tile *to, catch **list) {
    while (*list != NULL) list = &(*list)->next;
    *list = calloc(1, sizeof(catch));
    (*list)->fish = to->mark - '0';
    to->mark = from->mark;
    from->mark = '.';
    return to;
}

tile *askPlayer(tile *player) {
    while (1) {
        char word[40];
        int distance, d = 0;
        printf("Enter a direction and a distance: ");
        scanf("%39s %d", word, &distance);
        while (d < 8 && strcmp(word, NAMES[d]) != 0) d++;
        tile *t = (d < 8 && distance >= 0) ? player : NULL;
        for (int step = 0; t != NULL && step < distance; step++) {
            t = t->next[d];
            if (!isFree(t)) t = NULL;
        }
        if (t != NULL) return t;
        printf("Illegal move.\n");
    }
}

tile *chooseForAI(tile *ai) {
    tile *best = NULL;
    for (int d = 0; d < 8; d++)
        for (tile *t = ai->next[d]; isFree(t); t = t->next[d])
            if (best == NULL || t->mark > best->mark) best = t;
    return best;
}

int printScore(const char *name, catch *list) {
    int total = 0;
    printf("%s: ", name);
    for (; list != NULL; list = list->next) {
        printf("%d%s", list->fish, list->next ? " + " : "");
        total += list->fish;
    }
    printf(" = %d\n", total);
    return total;
}

int main(void) {
    srand(time(NULL));
    tile *board = makeBoard();
    tile *player = place(board, 'P');
    tile *ai = place(board, 'A');
    catch *playerFish = NULL, *aiFish = NULL;

    printBoard(board);
    while (canMove(player) || canMove(ai)) {
        if (canMove(player)) {
            player = moveTo(player, askPlayer(player), &playerFish);
            printBoard(board);
        }
        if (canMove(ai)) {
            ai = moveTo(ai, chooseForAI(ai), &aiFish);
            printBoard(board);
        }
    }
    int mine = printScore("Player", playerFish);
    int theirs = printScore("AI", aiFish);
    if (mine > theirs) printf("Player wins!\n");
    else if (theirs > mine) printf("AI wins!\n");
    else printf("Draw!\n");
    return 0;
}
