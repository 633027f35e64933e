#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SIDE 6
#define HEADINGS 8

typedef struct Cell {
    int fish; /* 0 once it has been eaten */
    struct Cell *next[HEADINGS];
} Cell;

typedef struct {
    Cell cells[SIDE][SIDE];
    Cell *penguin[2];
    int bucket[2];
} World;

enum { YOU, CPU };

static const struct {
    char name[12];
    int down;
    int across;
} heading[HEADINGS] = {
    {"up", -1, 0},  {"upright", -1, 1},  {"right", 0, 1}, {"downright", 1, 1},
    {"down", 1, 0}, {"downleft", 1, -1}, {"left", 0, -1}, {"upleft", -1, -1},
};

static void world_create(World *w) {
    memset(w, 0, sizeof *w);
    for (int r = 0; r < SIDE; r++) {
        for (int c = 0; c < SIDE; c++) {
            Cell *cell = &w->cells[r][c];
            for (int h = 0; h < HEADINGS; h++) {
                unsigned nr = r + heading[h].down;
                unsigned nc = c + heading[h].across;
                cell->next[h] = (nr < SIDE && nc < SIDE) ? &w->cells[nr][nc] : NULL;
            }
        }
    }

    /* a cell holds as many fish as it takes steps to fall off the nearest side */
    for (int r = 0; r < SIDE; r++) {
        for (int c = 0; c < SIDE; c++) {
            int nearest = SIDE;
            for (int h = 0; h < HEADINGS; h += 2) {
                int count = 0;
                for (Cell *p = &w->cells[r][c]; p; p = p->next[h]) count++;
                if (count < nearest) nearest = count;
            }
            w->cells[r][c].fish = nearest;
        }
    }
}

static void eat(World *w, int who, Cell *cell) {
    w->penguin[who] = cell;
    w->bucket[who] += cell->fish;
    cell->fish = 0;
}

/* start in the corner and walk clockwise around the outside */
static Cell *walk_border(World *w, int count) {
    Cell *cell = &w->cells[0][0];
    int h = 2;
    while (count-- > 0) {
        if (cell->next[h] == NULL) h = (h + 2) % HEADINGS;
        cell = cell->next[h];
    }
    return cell;
}

static void world_show(World *w) {
    printf("\n~~~~~~~~~~~~~~~~~~~~~~~\n");
    for (int r = 0; r < SIDE; r++) {
        printf("~ ");
        for (int c = 0; c < SIDE; c++) {
            Cell *cell = &w->cells[r][c];
            char mark = cell->fish ? '0' + cell->fish : '.';
            if (cell == w->penguin[YOU]) mark = 'P';
            if (cell == w->penguin[CPU]) mark = 'A';
            printf(" %c ", mark);
        }
        printf("  ~\n");
    }
    printf("~~~~~~~~~~~~~~~~~~~~~~~\n");
}

static int can_go(Cell *from) {
    for (int h = 0; h < HEADINGS; h++) {
        if (from->next[h] && from->next[h]->fish) return 1;
    }
    return 0;
}

static Cell *destination(Cell *from, const char *name, int distance) {
    if (distance < 1) return NULL;
    for (int h = 0; h < HEADINGS; h++) {
        if (strcmp(name, heading[h].name) != 0) continue;
        for (int i = 0; i < distance; i++) {
            from = from->next[h];
            if (!from || !from->fish) return NULL;
        }
        return from;
    }
    return NULL;
}

static Cell *your_choice(Cell *from) {
    char line[120], name[120], extra;
    int distance;

    for (;;) {
        printf("> ");
        if (!fgets(line, sizeof line, stdin)) {
            puts("Bye!");
            exit(0);
        }
        for (size_t i = 0; line[i]; i++) line[i] = tolower((unsigned char)line[i]);
        if (sscanf(line, "%s %d %c", name, &distance, &extra) == 2) {
            Cell *to = destination(from, name, distance);
            if (to) return to;
        }
        puts("Nope, try a different move.");
    }
}

static Cell *cpu_choice(Cell *from) {
    Cell *choice = from;
    int first = rand() % HEADINGS; /* so it doesn't always favour one way */

    for (int i = 0; i < HEADINGS; i++) {
        int h = (first + i) % HEADINGS;
        for (Cell *p = from->next[h]; p && p->fish; p = p->next[h]) {
            if (p->fish > choice->fish) choice = p;
        }
    }
    return choice;
}

int main(void) {
    World w;

    srand(time(NULL));
    world_create(&w);

    int a = rand() % 20, b = rand() % 19;
    if (b >= a) b++;
    eat(&w, YOU, walk_border(&w, a));
    eat(&w, CPU, walk_border(&w, b));

    puts("How to play: type a direction and a distance, such as \"right 2\".");
    printf("Directions:");
    for (int h = 0; h < HEADINGS; h++) printf(" %s", heading[h].name);
    printf("\n");

    for (;;) {
        world_show(&w);
        if (!can_go(w.penguin[YOU]) && !can_go(w.penguin[CPU])) break;
        printf("Fish so far - you %d, CPU %d\n", w.bucket[YOU], w.bucket[CPU]);

        if (can_go(w.penguin[YOU]))
            eat(&w, YOU, your_choice(w.penguin[YOU]));
        else
            puts("You're stuck, the CPU keeps going.");

        if (can_go(w.penguin[CPU])) eat(&w, CPU, cpu_choice(w.penguin[CPU]));
    }

    printf("Final tally - you %d, CPU %d\n", w.bucket[YOU], w.bucket[CPU]);
    if (w.bucket[YOU] > w.bucket[CPU])
        puts("You won, well played.");
    else if (w.bucket[YOU] < w.bucket[CPU])
        puts("You lost this time.");
    else
        puts("It's a draw.");
    return 0;
}
