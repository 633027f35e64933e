// Hey That's My Fish - human vs computer
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef enum { ICE, WATER, HUMAN, ROBOT } State;

typedef struct {
    State state;
    int fish;
} Floe;

typedef enum { FINE, OUTSIDE, SAME_PLACE, CROOKED, BLOCKED } Verdict;

Floe **map;

void locate(State who, int *row, int *col) {
    for (int r = 0; r < 6; r++) {
        for (int c = 0; c < 6; c++) {
            if (map[r][c].state == who) {
                *row = r;
                *col = c;
            }
        }
    }
}

void createMap() {
    map = malloc(6 * sizeof(Floe *));
    for (int r = 0; r < 6; r++) {
        map[r] = malloc(6 * sizeof(Floe));
        for (int c = 0; c < 6; c++) {
            map[r][c].state = ICE;
            map[r][c].fish = 1;
            if (r >= 1 && r <= 4 && c >= 1 && c <= 4) map[r][c].fish++;
            if (r >= 2 && r <= 3 && c >= 2 && c <= 3) map[r][c].fish++;
        }
    }
}

void printMap() {
    printf("\n     c0 c1 c2 c3 c4 c5\n");
    for (int r = 0; r < 6; r++) {
        printf("r%d: ", r);
        for (int c = 0; c < 6; c++) {
            char ch = '.';
            if (map[r][c].state == ICE) ch = map[r][c].fish + '0';
            if (map[r][c].state == HUMAN) ch = 'P';
            if (map[r][c].state == ROBOT) ch = 'A';
            printf("  %c", ch);
        }
        printf("\n");
    }
    printf("\n");
}

void addPenguin(State who) {
    while (1) {
        int r = rand() % 6, c = rand() % 6;
        int onEdge = r == 0 || r == 5 || c == 0 || c == 5;
        if (onEdge && map[r][c].state == ICE) {
            map[r][c].state = who;
            return;
        }
    }
}

Verdict judge(State who, int toRow, int toCol) {
    int r, c;
    locate(who, &r, &c);

    if (toRow < 0 || toRow > 5 || toCol < 0 || toCol > 5) return OUTSIDE;
    if (toRow == r && toCol == c) return SAME_PLACE;
    if (!(toRow == r || toCol == c || toRow - toCol == r - c || toRow + toCol == r + c)) return CROOKED;

    while (r != toRow || c != toCol) {
        if (r < toRow) r++;
        else if (r > toRow) r--;
        if (c < toCol) c++;
        else if (c > toCol) c--;
        if (map[r][c].state != ICE) return BLOCKED;
    }
    return FINE;
}

// returns 0 if there is no move at all
int bestMove(State who, int *row, int *col) {
    int best = 0;
    for (int c = 5; c >= 0; c--) {
        for (int r = 5; r >= 0; r--) {
            if (judge(who, r, c) == FINE && map[r][c].fish > best) {
                best = map[r][c].fish;
                *row = r;
                *col = c;
            }
        }
    }
    return best;
}

int travel(State who, int toRow, int toCol) {
    int r, c;
    locate(who, &r, &c);
    map[r][c].state = WATER;
    map[toRow][toCol].state = who;
    return map[toRow][toCol].fish;
}

void askForMove(int *row, int *col) {
    const char *why[] = {
        "",
        "That is off the board.",
        "You are already there.",
        "You have to move in a straight line.",
        "Something is in the way."
    };

    while (1) {
        printf("Enter the row and the column to move to (0-5): ");
        int count = scanf("%d %d", row, col);
        if (count == EOF) exit(1);
        if (count < 2) {
            scanf("%*[^\n]"); // throw away the rest of the line
            printf("Numbers only please.\n");
            continue;
        }
        Verdict v = judge(HUMAN, *row, *col);
        if (v == FINE) return;
        printf("%s\n", why[v]);
    }
}

int main() {
    int humanFish = 0, robotFish = 0;
    int row, col;

    srand(time(NULL));
    createMap();
    printf("Here is the ice:\n");
    printMap();

    addPenguin(HUMAN);
    addPenguin(ROBOT);
    printf("The penguins jump on! (P = you, A = computer)\n");
    printMap();

    while (bestMove(HUMAN, &row, &col) || bestMove(ROBOT, &row, &col)) {
        if (bestMove(HUMAN, &row, &col)) {
            askForMove(&row, &col);
            int got = travel(HUMAN, row, col);
            humanFish += got;
            printf("You picked up %d fish.\n", got);
            printMap();
        }
        if (bestMove(ROBOT, &row, &col)) {
            int got = travel(ROBOT, row, col);
            robotFish += got;
            printf("The computer picked up %d fish.\n", got);
            printMap();
        }
    }

    printf("Final scores\n");
    printf("  Human     %2d\n", humanFish);
    printf("  Computer  %2d\n", robotFish);
    if (humanFish > robotFish) printf("The human beats the computer!\n");
    if (humanFish < robotFish) printf("The computer beats the human!\n");
    if (humanFish == robotFish) printf("It ends in a tie!\n");

    for (int r = 0; r < 6; r++) free(map[r]);
    free(map);
    return 0;
}
