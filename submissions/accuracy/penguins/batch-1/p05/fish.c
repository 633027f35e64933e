#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

/* The 6x6 board sits inside an 8x8 array. The extra ring is all '#'
   so I never have to check for going out of bounds. */
#define WIDE 8

struct Catch {
    int amount;
    struct Catch* next;
};

struct Team {
    char letter;
    int spot;
    struct Catch* first;
    struct Catch* last;
};

struct Direction {
    const char* word;
    int offset;
};

const struct Direction DIRECTIONS[] = {
    { "UP", -WIDE },         { "DOWN", WIDE },
    { "LEFT", -1 },          { "RIGHT", 1 },
    { "UPLEFT", -WIDE - 1 }, { "UPRIGHT", -WIDE + 1 },
    { "DOWNLEFT", WIDE - 1 }, { "DOWNRIGHT", WIDE + 1 }
};

char sea[] = "########"
             "#111111#"
             "#122221#"
             "#123321#"
             "#123321#"
             "#122221#"
             "#111111#"
             "########";

int numbered(int spot)
{
    return sea[spot] == '1' || sea[spot] == '2' || sea[spot] == '3';
}

void display(void)
{
    for (int y = 1; y <= 6; y++) {
        for (int x = 1; x <= 6; x++) {
            printf("[%c]", sea[y * WIDE + x]);
        }
        printf("\n");
    }
    printf("\n");
}

/* how many tiles in a row are open that way */
int room(int spot, int offset)
{
    int count = 0;
    while (numbered(spot + offset)) {
        spot += offset;
        count++;
    }
    return count;
}

int trapped(struct Team* t)
{
    int sum = 0;
    for (int i = 0; i < 8; i++) {
        sum += room(t->spot, DIRECTIONS[i].offset);
    }
    return sum == 0;
}

void occupy(struct Team* t, int spot)
{
    struct Catch* c = calloc(1, sizeof(struct Catch));
    c->amount = sea[spot] - '0';
    if (t->first == NULL) {
        t->first = c;
    } else {
        t->last->next = c;
        sea[t->spot] = '.';
    }
    t->last = c;
    t->spot = spot;
    sea[spot] = t->letter;
}

int randomBorder(void)
{
    int choices[20];
    int n = 0;
    for (int i = 0; i < WIDE * WIDE; i++) {
        if (sea[i] == '1') {
            choices[n++] = i;
        }
    }
    return choices[rand() % n];
}

int readMove(int from)
{
    char input[256];
    while (printf("Your turn: "), fgets(input, 256, stdin) != NULL) {
        char* word = strtok(input, " \t\n");
        char* number = strtok(NULL, " \t\n");
        if (word == NULL || number == NULL) {
            printf("I need a direction and then a number.\n");
            continue;
        }
        int i = 0;
        while (i < 8 && strcasecmp(word, DIRECTIONS[i].word) != 0) {
            i++;
        }
        if (i == 8) {
            printf("I don't know that direction.\n");
            continue;
        }
        int far = atoi(number);
        if (far < 1 || far > room(from, DIRECTIONS[i].offset)) {
            printf("You can't go that distance.\n");
            continue;
        }
        return from + far * DIRECTIONS[i].offset;
    }
    exit(1);
}

int thinkMove(int from)
{
    int pick = -1;
    for (int i = 0; i < 8; i++) {
        int offset = DIRECTIONS[i].offset;
        for (int k = room(from, offset); k > 0; k--) {
            if (pick < 0 || sea[from + k * offset] > sea[pick]) {
                pick = from + k * offset;
            }
        }
    }
    return pick;
}

/* prints the list as a sum and frees it */
int tally(struct Team* t)
{
    int sum = 0;
    while (t->first != NULL) {
        struct Catch* c = t->first;
        printf(sum == 0 ? "%d" : " + %d", c->amount);
        sum += c->amount;
        t->first = c->next;
        free(c);
    }
    printf(" = %d\n", sum);
    return sum;
}

int main(void)
{
    struct Team me = { 'P', 0, NULL, NULL };
    struct Team bot = { 'A', 0, NULL, NULL };

    srand(time(NULL));
    printf("Moves look like UP 1 or DOWNRIGHT 3.\n\n");
    occupy(&me, randomBorder());
    occupy(&bot, randomBorder());
    display();

    do {
        if (!trapped(&me)) {
            occupy(&me, readMove(me.spot));
            display();
        }
        if (!trapped(&bot)) {
            printf("AI's turn:\n");
            occupy(&bot, thinkMove(bot.spot));
            display();
        }
    } while (!(trapped(&me) && trapped(&bot)));

    printf("Your points: ");
    int mine = tally(&me);
    printf("AI's points: ");
    int theirs = tally(&bot);

    if (mine > theirs) {
        printf("YOU WIN!\n");
    } else if (mine < theirs) {
        printf("YOU LOSE!\n");
    } else {
        printf("DRAW!\n");
    }
    return 0;
}
