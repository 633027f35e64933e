#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

typedef struct square {
    int value;
    int taken;
    struct square *neighbors[8];
} Square;

typedef struct {
    Square *where;
    int total;
} Contestant;

Square board[36];
Contestant user, ai;

char directionList[8][12] = {"RIGHT", "DOWNRIGHT", "DOWN", "DOWNLEFT",
                             "LEFT", "UPLEFT", "UP", "UPRIGHT"};

// joins two squares both ways, the opposite direction is 4 further on
void join(int a, int b, int direction){
    board[a].neighbors[direction] = &board[b];
    board[b].neighbors[direction + 4] = &board[a];
}

void initialize(){
    int edges[20] = {0, 1, 2, 3, 4, 5, 6, 11, 12, 17, 18, 23, 24, 29, 30, 31, 32, 33, 34, 35};

    for (int i = 0; i < 36; i++){
        board[i].value = 2;
        if (i % 6 < 5)
            join(i, i + 1, 0);
        if (i < 30 && i % 6 < 5)
            join(i, i + 7, 1);
        if (i < 30)
            join(i, i + 6, 2);
        if (i < 30 && i % 6 > 0)
            join(i, i + 5, 3);
    }
    for (int i = 0; i < 20; i++){
        board[edges[i]].value = 1;
    }
    board[14].value = board[15].value = board[20].value = board[21].value = 3;

    user.where = &board[edges[rand() % 20]];
    ai.where = user.where;
    while (ai.where == user.where){
        ai.where = &board[edges[rand() % 20]];
    }
    user.where->taken = 1;
    ai.where->taken = 1;
}

void output(){
    printf("\nCurrent board:\n");
    for (int i = 0; i < 36; i++){
        if (&board[i] == user.where)
            printf("P  ");
        else if (&board[i] == ai.where)
            printf("A  ");
        else if (board[i].taken)
            printf(".  ");
        else
            printf("%d  ", board[i].value);
        if (i % 6 == 5)
            printf("\n");
    }
}

int available(Square *s){
    return s != NULL && !s->taken;
}

int stillPlaying(Contestant c){
    int result = 0;
    for (int d = 0; d < 8; d++){
        if (available(c.where->neighbors[d]))
            result = 1;
    }
    return result;
}

void claim(Contestant *c, Square *s){
    s->taken = 1;
    c->where = s;
    c->total += s->value;
    output();
}

Square *interpret(char *entry){
    char direction[80];
    int steps;

    if (sscanf(entry, "%s %d", direction, &steps) < 2 || steps <= 0)
        return NULL;
    for (int i = 0; i < strlen(direction); i++){
        direction[i] = toupper(direction[i]);
    }
    for (int d = 0; d < 8; d++){
        if (strcmp(direction, directionList[d]) == 0){
            Square *s = user.where;
            do {
                s = s->neighbors[d];
                steps--;
            } while (steps > 0 && available(s));
            return available(s) ? s : NULL;
        }
    }
    return NULL;
}

void userTurn(){
    char entry[80];

    printf("It is your turn. Enter direction and steps (ex: UPLEFT 1): ");
    while (fgets(entry, 80, stdin) != NULL){
        Square *s = interpret(entry);
        if (s != NULL){
            claim(&user, s);
            return;
        }
        printf("Invalid, enter a new move: ");
    }
    exit(0);
}

void aiTurn(){
    Square *target = NULL;

    for (int d = 0; d < 8; d++){
        int highest = 0;
        Square *s = ai.where->neighbors[d];
        while (available(s)){
            if (s->value > highest){
                highest = s->value;
                target = s;
            }
            s = s->neighbors[d];
        }
    }
    if (target == NULL){
        printf("The AI cannot move.\n");
    } else {
        printf("It is the AI's turn.\n");
        claim(&ai, target);
    }
}

int main(){
    srand(time(NULL));
    initialize();
    output();

    while (stillPlaying(user) || stillPlaying(ai)){
        userTurn();
        aiTurn();
    }

    printf("\nThe game has ended.\n");
    printf("User's total: %d\n", user.total);
    printf("AI's total: %d\n", ai.total);
    if (user.total > ai.total){
        printf("User wins the game!\n");
    } else if (user.total < ai.total){
        printf("AI wins the game!\n");
    } else {
        printf("The game is a tie!\n");
    }
    return 0;
}
