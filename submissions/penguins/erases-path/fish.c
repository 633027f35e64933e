#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int ice[6][6];
int row[2], col[2], score[2];
int down[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int across[9] = {0, 0, 1, 1, 1, 0, -1, -1, -1};

int fishAt(int r, int c) { return r < 0 || r > 5 || c < 0 || c > 5 ? 0 : ice[r][c]; }

int reach(int who, int way) {
    int n = 0;
    while (fishAt(row[who] + down[way] * (n + 1), col[who] + across[way] * (n + 1)) > 0) n++;
    return n;
}

int stuck(int who) {
    for (int way = 1; way <= 8; way++)
        if (reach(who, way) > 0) return 0;
    return 1;
}

void slide(int who, int way, int n) {
    for (int i = 1; i < n; i++) ice[row[who] + down[way] * i][col[who] + across[way] * i] = 0;
    row[who] += down[way] * n;
    col[who] += across[way] * n;
    score[who] = ice[row[who]][col[who]];
    ice[row[who]][col[who]] = 0;
}

void draw(void) {
    system("clear");
    printf("    1   2   3   4   5   6\n");
    for (int r = 0; r < 6; r++) {
        printf("  +---+---+---+---+---+---+\n%d |", r + 1);
        for (int c = 0; c < 6; c++) {
            if (r == row[0] && c == col[0]) printf(" \033[32mY\033[0m |");
            else if (r == row[1] && c == col[1]) printf(" \033[31mC\033[0m |");
            else if (ice[r][c] == 0) printf("   |");
            else printf(" %d |", ice[r][c]);
        }
        printf("\n");
    }
    printf("  +---+---+---+---+---+---+\nYou %d - %d Computer\n", score[0], score[1]);
}

int askNumber(const char *question) {
    char line[80];
    printf("%s", question);
    if (fgets(line, sizeof line, stdin) == NULL) exit(0);
    return atoi(line);
}

void humanTurn(void) {
    printf("1) North  2) North-east  3) East  4) South-east\n5) South  6) South-west  7) West  8) North-west\n");
    for (;;) {
        int way = askNumber("Which way? ");
        if (way < 1 || way > 8) continue;
        int n = askNumber("How far? ");
        if (n >= 1 && n <= reach(0, way)) {
            slide(0, way, n);
            return;
        }
        printf("You can't go there.\n");
    }
}

void computerTurn(void) {
    int bestWay = 0, bestN = 0;
    for (int way = 1; way <= 8; way++) {
        for (int n = 1; n <= reach(1, way); n++) {
            int fish = fishAt(row[1] + down[way] * n, col[1] + across[way] * n);
            if (fish > 0) bestWay = way, bestN = n;
        }
    }
    printf("The computer is thinking...\n");
    sleep(2);
    slide(1, bestWay, bestN);
}

int main(void) {
    char name[80];
    printf("What is your name? ");
    if (fgets(name, sizeof name, stdin) == NULL) return 0;
    askNumber("Press Enter to start.");

    srand(time(NULL));
    for (int ring = 0; ring < 3; ring++)
        for (int r = ring; r < 6 - ring; r++)
            for (int c = ring; c < 6 - ring; c++) ice[r][c] = ring + 1;
    for (int who = 0; who < 2; who++) {
        do {
            row[who] = rand() % 6;
            col[who] = rand() % 6;
        } while (ice[row[who]][col[who]] != 1);
        slide(who, 0, 0);
    }

    while (!stuck(0) || !stuck(1)) {
        if (!stuck(0)) {
            draw();
            humanTurn();
        }
        if (!stuck(1)) computerTurn();
    }
    printf("You caught %d fish, and the computer caught %d.\n", score[0], score[1]);
    printf(score[0] > score[1] ? "YOU WIN!\n" : score[0] < score[1] ? "YOU LOSE!\n" : "Nobody wins.\n");
    askNumber("Play again? (1 = yes, 0 = no) ");
    return 0;
}
