#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LENGTH 6
#define GONE '.'

typedef struct Move {
    int direction;
    int distance;
} Move;

typedef struct Side {
    char letter;
    int row;
    int column;
    int score;
} Side;

const char *DIRECTION_NAMES[] = {"UP",   "UPRIGHT",  "RIGHT", "DOWNRIGHT",
                                 "DOWN", "DOWNLEFT", "LEFT",  "UPLEFT"};

/**
 * The directions go round like a clock, so the change in column is
 * the same as the change in row two places later.
 */
int rowChange(int direction) {
    const int change[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    return change[direction % 8];
}

int columnChange(int direction) {
    return rowChange(direction + 2);
}

/** Builds the top left quarter and mirrors it. */
void setUpTiles(char tiles[][LENGTH]) {
    for (int r = 0; r < LENGTH / 2; r++) {
        for (int c = 0; c < LENGTH / 2; c++) {
            char value = '1' + (r < c ? r : c);
            tiles[r][c] = value;
            tiles[r][LENGTH - 1 - c] = value;
            tiles[LENGTH - 1 - r][c] = value;
            tiles[LENGTH - 1 - r][LENGTH - 1 - c] = value;
        }
    }
}

/** Walks clockwise round the edge from the top left corner. */
Side createSide(char tiles[][LENGTH], char letter, int steps) {
    Side side = {letter, 0, 0, 0};
    for (int i = 0; i < steps; i++) {
        int direction = 2 + 2 * (i / 5);
        side.row += rowChange(direction);
        side.column += columnChange(direction);
    }
    tiles[side.row][side.column] = letter;
    return side;
}

void printState(char tiles[][LENGTH], Side player, Side computer) {
    printf("\n");
    for (int r = 0; r < LENGTH; r++) {
        printf("  %c | %c | %c | %c | %c | %c\n", tiles[r][0], tiles[r][1], tiles[r][2],
               tiles[r][3], tiles[r][4], tiles[r][5]);
        if (r < LENGTH - 1) {
            printf(" ---+---+---+---+---+---\n");
        }
    }
    printf("\nScore so far -> You: %d | Computer: %d\n", player.score, computer.score);
}

/** @return what the move is worth, or -1 if it breaks the rules */
int evaluate(char tiles[][LENGTH], Side side, Move move) {
    int worth = -1;
    for (int i = 0; i < move.distance; i++) {
        side.row += rowChange(move.direction);
        side.column += columnChange(move.direction);
        bool inside = side.row >= 0 && side.row < LENGTH && side.column >= 0 && side.column < LENGTH;
        if (!inside || strchr("123", tiles[side.row][side.column]) == NULL) {
            return -1;
        }
        worth = tiles[side.row][side.column] - '0';
    }
    return worth;
}

/** @return the best move, which has distance 0 when there is none */
Move suggest(char tiles[][LENGTH], Side side) {
    Move best = {0, 0};
    for (int distance = LENGTH - 1; distance > 0; distance--) {
        for (int direction = 0; direction < 8; direction++) {
            Move move = {direction, distance};
            if (evaluate(tiles, side, move) > evaluate(tiles, side, best)) {
                best = move;
            }
        }
    }
    return best;
}

void apply(char tiles[][LENGTH], Side *side, Move move) {
    side->score += evaluate(tiles, *side, move);
    tiles[side->row][side->column] = GONE;
    side->row += rowChange(move.direction) * move.distance;
    side->column += columnChange(move.direction) * move.distance;
    tiles[side->row][side->column] = side->letter;
}

Move askPlayer(char tiles[][LENGTH], Side player) {
    char word[64], number[64];
    while (true) {
        printf("Direction: ");
        if (scanf("%63s", word) != 1) {
            exit(EXIT_FAILURE);
        }
        printf("Distance: ");
        if (scanf("%63s", number) != 1) {
            exit(EXIT_FAILURE);
        }

        for (int direction = 0; direction < 8; direction++) {
            Move move = {direction, strlen(number) == 1 ? atoi(number) : 0};
            if (strcmp(word, DIRECTION_NAMES[direction]) == 0 && evaluate(tiles, player, move) > 0) {
                return move;
            }
        }
        printf("%s %s is not possible. Please try again.\n", word, number);
    }
}

int main(void) {
    char tiles[LENGTH][LENGTH];
    srand(time(NULL));
    setUpTiles(tiles);

    int first = rand() % 20;
    int second = (first + 1 + rand() % 19) % 20;
    Side player = createSide(tiles, 'P', first);
    Side computer = createSide(tiles, 'A', second);

    printf("Welcome! Your penguin is P. The directions are:\n");
    for (int i = 0; i < 8; i++) {
        printf("%s%s", DIRECTION_NAMES[i], i < 7 ? ", " : "\n");
    }
    printState(tiles, player, computer);

    bool playing = true;
    while (playing) {
        playing = false;
        if (suggest(tiles, player).distance > 0) {
            apply(tiles, &player, askPlayer(tiles, player));
            printState(tiles, player, computer);
            playing = true;
        }
        Move reply = suggest(tiles, computer);
        if (reply.distance > 0) {
            printf("The computer goes %s %d.\n", DIRECTION_NAMES[reply.direction], reply.distance);
            apply(tiles, &computer, reply);
            printState(tiles, player, computer);
            playing = true;
        }
    }

    printf("\nThere are no moves left.\n");
    if (player.score > computer.score) {
        printf("You win, %d to %d!\n", player.score, computer.score);
    } else if (player.score < computer.score) {
        printf("The computer wins, %d to %d!\n", computer.score, player.score);
    } else {
        printf("It's a tie at %d each!\n", player.score);
    }
    return EXIT_SUCCESS;
}
