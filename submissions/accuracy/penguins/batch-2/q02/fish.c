/* Penguin game. The ice is a web of tiles that point at their neighbours. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NW, N, NE, W, E, SW, S, SE, NDIRS };

typedef struct tile {
    int fish;  /* 0 once the tile has sunk */
    char who;  /* 0 when nobody is standing here */
    struct tile *adj[NDIRS];
} tile;

typedef struct haul {
    int fish;
    struct haul *next;
} haul;

static const char *dir_word[NDIRS] = {
    "UPLEFT", "UP", "UPRIGHT", "LEFT", "RIGHT", "DOWNLEFT", "DOWN", "DOWNRIGHT"
};

static int min(int a, int b) {
    return a < b ? a : b;
}

static tile *make_ice(void) {
    tile *ice = calloc(36, sizeof(tile));
    if (!ice)
        exit(1);
    for (int i = 0; i < 36; i++) {
        int y = i / 6, x = i % 6, d = 0;
        ice[i].fish = 1 + min(min(y, 5 - y), min(x, 5 - x));
        for (int ny = y - 1; ny <= y + 1; ny++) {
            for (int nx = x - 1; nx <= x + 1; nx++) {
                if (ny == y && nx == x)
                    continue;
                if (ny >= 0 && ny < 6 && nx >= 0 && nx < 6)
                    ice[i].adj[d] = &ice[ny * 6 + nx];
                d++;
            }
        }
    }
    return ice;
}

static void show(const tile *ice) {
    puts("+-------------+");
    for (int i = 0; i < 36; i++) {
        if (i % 6 == 0)
            printf("| ");
        if (ice[i].who)
            printf("%c ", ice[i].who);
        else if (ice[i].fish)
            printf("%d ", ice[i].fish);
        else
            printf(". ");
        if (i % 6 == 5)
            puts("|");
    }
    puts("+-------------+");
}

static int walkable(const tile *t) {
    return t && t->fish && !t->who;
}

static tile *drop(tile *ice, char who) {
    for (;;) {
        tile *t = ice + rand() % 36;
        if (!t->who && (!t->adj[NW] || !t->adj[SE])) {
            t->who = who;
            return t;
        }
    }
}

/* NULL means there is nowhere to go */
static tile *richest(tile *from) {
    tile *best = NULL;
    for (int d = 0; d < NDIRS; d++)
        for (tile *t = from->adj[d]; walkable(t); t = t->adj[d])
            if (!best || t->fish > best->fish)
                best = t;
    return best;
}

static tile *ask(tile *from) {
    char buf[128], word[32];
    int n, d;

    for (;;) {
        printf("Your move (e.g. DOWN 2) > ");
        if (!fgets(buf, sizeof buf, stdin))
            exit(1);
        if (sscanf(buf, "%31s %d", word, &n) != 2 || n <= 0) {
            puts("I need a direction and then a positive number.");
            continue;
        }
        for (char *p = word; *p; p++)
            *p = toupper((unsigned char)*p);
        for (d = 0; d < NDIRS; d++)
            if (!strcmp(word, dir_word[d]))
                break;
        if (d == NDIRS) {
            puts("Unknown direction.");
            continue;
        }
        tile *t = from;
        while (n > 0 && walkable(t->adj[d])) {
            t = t->adj[d];
            n--;
        }
        if (n == 0)
            return t;
        puts("Something is in the way.");
    }
}

static void hop(tile **at, tile *to, haul **list) {
    while (*list)
        list = &(*list)->next;
    *list = calloc(1, sizeof(haul));
    (*list)->fish = to->fish;

    to->who = (*at)->who;
    (*at)->who = 0;
    (*at)->fish = 0;
    *at = to;
}

/* prints the list as a sum and frees it on the way */
static int cash_in(const char *label, haul *h) {
    int total = 0;
    printf("%s: ", label);
    while (h) {
        haul *next = h->next;
        printf(next ? "%d + " : "%d", h->fish);
        total += h->fish;
        free(h);
        h = next;
    }
    printf(" = %d\n", total);
    return total;
}

int main(void) {
    srand((unsigned)time(NULL));
    tile *ice = make_ice();
    tile *me = drop(ice, 'P');
    tile *bot = drop(ice, 'A');
    haul *mine = NULL, *bots = NULL;

    show(ice);
    while (richest(me) || richest(bot)) {
        if (richest(me)) {
            hop(&me, ask(me), &mine);
            show(ice);
        } else {
            puts("You are stuck, so the AI goes again.");
        }
        if (richest(bot)) {
            hop(&bot, richest(bot), &bots);
            puts("The AI slides:");
            show(ice);
        }
    }

    puts("Game over");
    int a = cash_in("Player", mine);
    int b = cash_in("AI", bots);
    puts(a == b ? "Draw." : a > b ? "The winner is Player." : "The winner is AI.");
    free(ice);
    return 0;
}
