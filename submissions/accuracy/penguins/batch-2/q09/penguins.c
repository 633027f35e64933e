#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A penguin eats the fish under it when it leaves a floe.
   The floe it finishes on is eaten when the game ends. */

typedef struct {
    const char *title;
    int at;
    int meals[36];
    int nmeals;
} Bird;

int floe[36];
Bird birds[2] = {{"Human", -1, {0}, 0}, {"Computer", -1, {0}, 0}};

void freeze(void) {
    for (int i = 0; i < 36; ++i) {
        int a = abs(2 * (i / 6) - 5);
        int b = abs(2 * (i % 6) - 5);
        floe[i] = (7 - (a > b ? a : b)) / 2;
    }
}

void render(void) {
    printf("\n");
    for (int r = 0; r < 6; ++r) {
        printf("\t");
        for (int i = r * 6; i < r * 6 + 6; ++i) {
            char c = floe[i] ? '0' + floe[i] : '.';
            if (i == birds[0].at) c = 'P';
            if (i == birds[1].at) c = 'A';
            printf("%c ", c);
        }
        printf("\n");
    }
    printf("\n");
}

/* recursive: where do n steps end up? -1 for nowhere */
int glide(int from, int dr, int dc, int n) {
    if (n == 0) return from;

    int r = from / 6 + dr, c = from % 6 + dc;
    if (r < 0 || r > 5 || c < 0 || c > 5) return -1;

    int to = r * 6 + c;
    if (floe[to] == 0 || to == birds[0].at || to == birds[1].at) return -1;
    return glide(to, dr, dc, n - 1);
}

/* the floes in reach with the most fish, all equally good */
int bestFloes(const Bird *b, int *list) {
    int count = 0, top = 0;
    for (int k = 0; k < 9; ++k) {
        for (int n = 1; n <= 5; ++n) {
            int to = glide(b->at, k / 3 - 1, k % 3 - 1, n);
            if (to < 0) break;
            if (floe[to] > top) {
                top = floe[to];
                count = 0;
            }
            if (floe[to] == top) list[count++] = to;
        }
    }
    return count;
}

/* a direction is an optional up/down followed by an optional left/right */
int parseDirection(const char *s, int *dr, int *dc) {
    *dr = *dc = 0;
    if (strncmp(s, "up", 2) == 0) {
        *dr = -1;
        s += 2;
    } else if (strncmp(s, "down", 4) == 0) {
        *dr = 1;
        s += 4;
    }
    if (strcmp(s, "left") == 0) {
        *dc = -1;
    } else if (strcmp(s, "right") == 0) {
        *dc = 1;
    } else if (*s != '\0') {
        return 0;
    }
    return *dr != 0 || *dc != 0;
}

int prompt(void) {
    char line[200], word[200];
    int n, dr, dc;

    while (1) {
        printf("How many steps, and which way? ");
        fflush(stdout);
        if (fgets(line, sizeof line, stdin) == NULL) exit(0);

        if (sscanf(line, "%d %s", &n, word) < 2 || !parseDirection(word, &dr, &dc)) {
            printf("Sorry, I didn't understand that.\n");
        } else if (n < 1 || glide(birds[0].at, dr, dc, n) < 0) {
            printf("Sorry, that move isn't allowed.\n");
        } else {
            return glide(birds[0].at, dr, dc, n);
        }
    }
}

void eat(Bird *b) {
    b->meals[b->nmeals++] = floe[b->at];
    floe[b->at] = 0;
}

int report(const Bird *b) {
    int sum = 0;
    for (int i = 0; i < b->nmeals; ++i) sum += b->meals[i];
    printf("%-8s ... %d fish\n", b->title, sum);
    return sum;
}

int main(void) {
    int options[36];

    srand(time(NULL));
    freeze();
    while (birds[0].at == birds[1].at || floe[birds[0].at] != 1 || floe[birds[1].at] != 1) {
        birds[0].at = rand() % 36;
        birds[1].at = rand() % 36;
    }

    printf("~~~ HEY, THAT'S MY FISH ~~~\n");
    printf("Type the steps first, like \"2 down\" or \"1 upleft\".\n");
    render();

    for (int t = 0; bestFloes(&birds[0], options) || bestFloes(&birds[1], options); t ^= 1) {
        int count = bestFloes(&birds[t], options);
        if (count == 0) {
            printf("%s has no moves and passes.\n", birds[t].title);
            continue;
        }

        int to = (t == 0) ? prompt() : options[rand() % count];
        eat(&birds[t]);
        birds[t].at = to;
        printf("%s moved.\n", birds[t].title);
        render();
    }

    eat(&birds[0]);
    eat(&birds[1]);
    int human = report(&birds[0]);
    int computer = report(&birds[1]);

    if (human == computer) {
        printf("It's a draw!\n");
    } else {
        printf("%s wins by %d!\n", birds[computer > human].title, abs(human - computer));
    }
    return 0;
}
