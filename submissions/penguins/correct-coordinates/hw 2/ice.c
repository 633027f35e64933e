#include "ice.h"
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char ice[6][6];

void freeze(void) { memcpy(ice, "111111122221123321123321122221111111", 36); }

void show(void) {
    printf("\n    0  1  2  3  4  5\n");
    for (int y = 0; y < 6; y++) {
        printf("%d: ", y);
        for (int x = 0; x < 6; x++) printf("[%c]", ice[y][x]);
        printf("\n");
    }
}

int canReach(Penguin p, int x, int y) {
    int dx = x - p.x, dy = y - p.y;
    if (x < 0 || x > 5 || y < 0 || y > 5 || (dx == 0 && dy == 0)) return 0;
    if (dx != 0 && dy != 0 && abs(dx) != abs(dy)) return 0;
    while (p.x != x || p.y != y) {
        p.x += (x > p.x) - (x < p.x);
        p.y += (y > p.y) - (y < p.y);
        if (!isdigit(ice[p.y][p.x])) return 0;
    }
    return 1;
}

int hasMove(Penguin p) {
    for (int i = 0; i < 36; i++)
        if (canReach(p, i % 6, i / 6)) return 1;
    return 0;
}

void jump(Penguin *p, int x, int y) {
    p->points += ice[y][x] - '0';
    ice[y][x] = ice[p->y][p->x];
    ice[p->y][p->x] = '~';
    p->x = x;
    p->y = y;
}
