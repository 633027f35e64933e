#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct Spot {
    int points;
    char mark; // ' ' normal, '.' gone, or P / A
    struct Spot* next[8];
};

struct Score {
    int amount;
    struct Score* rest;
};

struct Spot* spots[36];
const char* words[] = { "UP", "DOWN", "LEFT", "RIGHT", "UPLEFT", "UPRIGHT", "DOWNLEFT", "DOWNRIGHT" };

void allocateSpots() {
    for (int i = 0; i < 36; i++) {
        spots[i] = malloc(sizeof(struct Spot));
        spots[i]->mark = ' ';
        if (i < 6 || i > 30 || i % 6 == 0 || i % 6 == 1) {
            spots[i]->points = 1;
        }
        else if ((i / 6 == 2 || i / 6 == 3) && (i % 6 == 2 || i % 6 == 3)) {
            spots[i]->points = 3;
        }
        else {
            spots[i]->points = 2;
        }
    }
}

void connectSpots() {
    int jump[8] = { -6, 6, -1, 1, -7, -5, 5, 7 };
    for (int i = 0; i < 36; i++) {
        for (int d = 0; d < 8; d++) {
            int j = i + jump[d];
            // the column can only change by one or else it wrapped around
            if (j >= 0 && j < 36 && abs(j % 6 - i % 6) <= 1) {
                spots[i]->next[d] = spots[j];
            }
            else {
                spots[i]->next[d] = NULL;
            }
        }
    }
}

void printSpots() {
    printf("Current board:\n");
    for (int i = 0; i < 36; i++) {
        if (spots[i]->mark == ' ') {
            printf(" %d", spots[i]->points);
        }
        else {
            printf(" %c", spots[i]->mark);
        }
        if ((i + 1) % 6 == 0) {
            printf("\n");
        }
    }
}

struct Spot* startingSpot(char mark) {
    struct Spot* s;
    do {
        s = spots[rand() % 36];
    } while (s->mark != ' ' || (s->next[0] && s->next[1] && s->next[2] && s->next[3]));
    s->mark = mark;
    return s;
}

int usable(struct Spot* s) {
    return s != NULL && s->mark == ' ';
}

int surrounded(struct Spot* s) {
    for (int d = 0; d < 8; d++) {
        if (usable(s->next[d])) return 0;
    }
    return 1;
}

struct Score* append(struct Score* list, int amount) {
    if (list == NULL) {
        list = malloc(sizeof(struct Score));
        list->amount = amount;
        list->rest = NULL;
    }
    else {
        list->rest = append(list->rest, amount);
    }
    return list;
}

int printScore(struct Score* list) {
    int total = 0;
    for (; list != NULL; list = list->rest) {
        total += list->amount;
        printf("%d %c ", list->amount, list->rest ? '+' : '=');
    }
    printf("%d\n", total);
    return total;
}

struct Spot* request(struct Spot* from) {
    char input[60];
    printf("What is your move? ");
    if (fgets(input, 60, stdin) == NULL) exit(0);

    char* first = strtok(input, " \n");
    char* second = strtok(NULL, " \n");
    if (first == NULL || second == NULL) return NULL;

    int count = atoi(second);
    int d = 0;
    while (d < 8 && strcmp(first, words[d])) d++;
    if (d == 8 || count < 1) return NULL;

    while (count--) {
        from = from->next[d];
        if (!usable(from)) return NULL;
    }
    return from;
}

struct Spot* greedy(struct Spot* from) {
    struct Spot* choice = NULL;
    int highest = 0;
    for (int d = 0; d < 8; d++) {
        highest = 0;
        for (struct Spot* s = from->next[d]; usable(s); s = s->next[d]) {
            if (s->points > highest) {
                highest = s->points;
                choice = s;
            }
        }
    }
    return choice;
}

int main() {
    struct Score* playerList = NULL;
    struct Score* aiList = NULL;
    struct Spot* dest;

    srand(time(NULL));
    allocateSpots();
    connectSpots();
    struct Spot* P = startingSpot('P');
    struct Spot* A = startingSpot('A');

    printf("Move with a direction in capitals and a number, for example LEFT 2\n");
    printSpots();
    while (!(surrounded(P) && surrounded(A))) {
        if (!surrounded(P)) {
            while ((dest = request(P)) == NULL) {
                printf("That is not a legal move.\n");
            }
            P->mark = '.';
            P = dest;
            P->mark = 'P';
            playerList = append(playerList, P->points);
            printSpots();
        }
        if (!surrounded(A)) {
            dest = greedy(A);
            A->mark = '.';
            A = dest;
            A->mark = 'A';
            aiList = append(aiList, A->points);
            printSpots();
        }
    }

    printf("Player score: ");
    int playerTotal = printScore(playerList);
    printf("AI score: ");
    int aiTotal = printScore(aiList);

    if (playerTotal > aiTotal) printf("PLAYER WINS\n");
    else if (playerTotal < aiTotal) printf("AI WINS\n");
    else printf("TIE\n");

    for (int i = 0; i < 36; i++) free(spots[i]);
    return 0;
}
