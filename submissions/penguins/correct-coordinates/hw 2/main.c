#include "ice.h"
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static Penguin drop(char mark) {
    Penguin p = {0, 0, 0};
    do {
        p.x = rand() % 6;
        p.y = rand() % 6;
    } while (ice[p.y][p.x] != '1');
    ice[p.y][p.x] = mark;
    return p;
}

static void humanMove(Penguin *human) {
    int x, y;
    printf("Column and row, such as 2,3: ");
    while (scanf("%d,%d", &x, &y) != 2 || !canReach(*human, x, y)) {
        int c;
        while ((c = getchar()) != '\n')
            if (c == EOF) exit(1);
        show();
        fprintf(stderr, "Not there. Try again: ");
    }
    jump(human, x, y);
}

static void botMove(Penguin *bot) {
    int best = -1;
    for (int i = 0; i < 36; i++)
        if (canReach(*bot, i % 6, i / 6) && (best < 0 || ice[i / 6][i % 6] > ice[best / 6][best % 6])) best = i;
    jump(bot, best % 6, best / 6);
}

int main(void) {
    srand(time(NULL));
    freeze();
    show();
    Penguin human = drop('P'), bot = drop('A');
    while (hasMove(human) || hasMove(bot)) {
        show();
        if (hasMove(human)) humanMove(&human);
        if (hasMove(bot)) botMove(&bot);
    }
    printf("Player A has %d points\nPingu has %d points\n", human.points, bot.points);
    if (human.points == bot.points) printf("It's a tie\n");
    else printf("The winner is %s\n", human.points > bot.points ? "Player A" : "Pingu");
    return 0;
}
