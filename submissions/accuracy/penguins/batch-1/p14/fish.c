/*****************************************
 * Fish game
 * Collect more fish than the AI penguin.
 *****************************************/
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <time.h>

#define DIM 6

typedef struct player {
    const char *name;
    char icon;
    int y, x;
    int fish;
    int tiles;
} player_t;

typedef char board_t[DIM][DIM];

static void board_init(board_t bd) {
    for (int y = 0; y < DIM; ++y) {
        for (int x = 0; x < DIM; ++x) {
            int from_mid_y = abs(2 * y - 5) / 2;
            int from_mid_x = abs(2 * x - 5) / 2;
            bd[y][x] = '3' - (from_mid_y > from_mid_x ? from_mid_y : from_mid_x);
        }
    }
}

static void board_print(board_t bd) {
    printf("\n  ");
    for (int x = 1; x <= DIM; ++x) {
        printf(" %d", x);
    }
    printf("\n");
    for (int y = 0; y < DIM; ++y) {
        printf("%d|", y + 1);
        for (int x = 0; x < DIM; ++x) {
            printf(" %c", bd[y][x]);
        }
        printf("\n");
    }
}

static bool is_tile(char c) {
    return c > '0' && c < '4';
}

static void player_init(player_t *p, board_t bd, const char *name, char icon) {
    p->name = name;
    p->icon = icon;
    p->fish = 0;
    p->tiles = 0;
    do {
        switch (rand() % 4) {
            case 0: /* top */
                p->y = 0;
                p->x = rand() % DIM;
                break;
            case 1: /* bottom */
                p->y = DIM - 1;
                p->x = rand() % DIM;
                break;
            case 2: /* left */
                p->y = rand() % DIM;
                p->x = 0;
                break;
            case 3: /* right */
                p->y = rand() % DIM;
                p->x = DIM - 2;
                break;
        }
    } while (!is_tile(bd[p->y][p->x]));
    bd[p->y][p->x] = icon;
}

/* marks every tile the player could land on, returns false if there are none */
static bool mark_reach(board_t bd, const player_t *p, bool reach[DIM][DIM]) {
    bool any = false;

    for (int i = 0; i < DIM * DIM; ++i) {
        reach[i / DIM][i % DIM] = false;
    }
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            int y = p->y + dy;
            int x = p->x + dx;
            for (; y >= 0 && y < DIM && x >= 0 && x < DIM && is_tile(bd[y][x]); y += dy, x += dx) {
                reach[y][x] = true;
                any = true;
            }
        }
    }
    return any;
}

static void player_move(player_t *p, board_t bd, int y, int x) {
    p->fish += bd[y][x] - '0';
    p->tiles++;
    bd[p->y][p->x] = '.';
    bd[y][x] = p->icon;
    p->y = y;
    p->x = x;
    board_print(bd);
}

static bool turn_human(player_t *p, board_t bd) {
    bool reach[DIM][DIM];
    char line[64];
    int x, y;

    if (!mark_reach(bd, p, reach)) {
        return false;
    }
    while (true) {
        printf("Destination (column row): ");
        fflush(stdout);
        if (fgets(line, sizeof(line), stdin) == NULL) {
            exit(EXIT_SUCCESS);
        }
        if (sscanf(line, "%d %d", &x, &y) == 2 && x >= 1 && x <= DIM && y >= 1 && y <= DIM
                && reach[y - 1][x - 1]) {
            player_move(p, bd, y - 1, x - 1);
            return true;
        }
        printf("Illegal destination.\n");
    }
}

static bool turn_ai(player_t *p, board_t bd) {
    bool reach[DIM][DIM];
    int by = -1, bx = -1;

    if (!mark_reach(bd, p, reach)) {
        return false;
    }
    for (int y = 0; y < DIM; ++y) {
        for (int x = 0; x < DIM; ++x) {
            if (reach[y][x] && (by < 0 || bd[y][x] >= bd[by][bx])) {
                by = y;
                bx = x;
            }
        }
    }
    printf("\nAI's move:");
    player_move(p, bd, by, bx);
    return true;
}

int main(void) {
    board_t bd;
    player_t human, ai;
    bool h, a;

    srand((unsigned int) time(NULL));
    board_init(bd);
    player_init(&human, bd, "Player", 'P');
    player_init(&ai, bd, "AI", 'A');
    board_print(bd);

    do {
        h = turn_human(&human, bd);
        a = turn_ai(&ai, bd);
    } while (h || a);

    printf("\n%s finished with %d points.\n", human.name, human.fish);
    printf("%s finished with %d points.\n", ai.name, ai.fish);
    if (human.fish == ai.fish) {
        printf("The game is tied.\n");
    } else {
        printf("The winner is: %s\n", human.tiles > ai.tiles ? human.name : ai.name);
    }
    return 0;
}
