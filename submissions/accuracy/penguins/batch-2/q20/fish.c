#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EMPTY 0
#define PLAYER_PIECE 10
#define AI_PIECE 20

int *gameBoard;

int getCell(int row, int col)
{
    if (row < 0 || row > 5 || col < 0 || col > 5)
        return EMPTY;
    return *(gameBoard + row * 6 + col);
}

void setCell(int row, int col, int value)
{
    *(gameBoard + row * 6 + col) = value;
}

int isSafe(int row, int col)
{
    int value = getCell(row, col);
    return value >= 1 && value <= 3;
}

void initialize()
{
    gameBoard = (int *) malloc(sizeof(int) * 36);
    for (int row = 0; row < 6; row++) {
        for (int col = 0; col < 6; col++) {
            int value = 3;
            if (row == 1 || row == 4 || col == 1 || col == 4)
                value = 2;
            if (row == 0 || row == 5 || col == 0 || col == 5)
                value = 1;
            setCell(row, col, value);
        }
    }
}

void display()
{
    for (int row = 0; row < 6; row++) {
        for (int col = 0; col < 6; col++) {
            int value = getCell(row, col);
            if (value == PLAYER_PIECE)
                printf("P   ");
            else if (value == AI_PIECE)
                printf("A   ");
            else if (value == EMPTY)
                printf(".   ");
            else
                printf("%d   ", value);
        }
        printf("\n\n");
    }
    printf("_____________________\n\n");
}

int isBlockedIn(int row, int col)
{
    for (int n = 0; n < 9; n++) {
        if (isSafe(row - 1 + n / 3, col - 1 + n % 3))
            return 0;
    }
    return 1;
}

// Turns a compass point into a change of row and column
int compassToStep(char *point, int *dRow, int *dCol)
{
    char *points[9] = { "NW", "N", "NE", "W", "", "E", "SW", "S", "SE" };
    for (int n = 0; n < 9; n++) {
        if (strcmp(point, points[n]) == 0) {
            *dRow = n / 3 - 1;
            *dCol = n % 3 - 1;
            return 1;
        }
    }
    return 0;
}

int takePlayerTurn(int *row, int *col)
{
    char point[20];
    int spaces, dRow, dCol;
    int valid = 0;

    while (!valid) {
        spaces = 0;
        printf("Direction (N, NE, E, SE, S, SW, W, NW) and spaces: ");
        if (scanf("%19s %d", point, &spaces) == EOF)
            exit(0);

        valid = compassToStep(point, &dRow, &dCol) && spaces > 0;
        for (int i = 1; valid && i <= spaces; i++) {
            valid = isSafe(*row + dRow * i, *col + dCol * i);
        }
        if (!valid) {
            printf("Move not possible.\n");
            if (isBlockedIn(*row, *col)) {
                printf("You have nowhere to go, turn skipped.\n");
                return 0;
            }
        }
    }

    setCell(*row, *col, EMPTY);
    *row += dRow * spaces;
    *col += dCol * spaces;
    int earned = getCell(*row, *col);
    setCell(*row, *col, PLAYER_PIECE);
    display();
    return earned;
}

int takeAITurn(int *row, int *col)
{
    int earned = 0;
    int newRow = *row;
    int newCol = *col;

    if (isBlockedIn(*row, *col))
        return 0;

    for (int n = 0; n < 9; n++) {
        int r = *row + n / 3 - 1;
        int c = *col + n % 3 - 1;
        for (; isSafe(r, c); r += n / 3 - 1, c += n % 3 - 1) {
            if (getCell(r, c) >= earned) {
                earned = getCell(r, c);
                newRow = r;
                newCol = c;
            }
        }
    }

    setCell(*row, *col, EMPTY);
    setCell(newRow, newCol, AI_PIECE);
    *row = newRow;
    *col = newCol;
    printf("Opponent's move:\n\n");
    display();
    return earned;
}

int main()
{
    int playerRow = 5, playerCol = 1;
    int aiRow = 0, aiCol = 4;
    int playerSum = 0, aiSum = 0;

    initialize();
    setCell(playerRow, playerCol, PLAYER_PIECE);
    setCell(aiRow, aiCol, AI_PIECE);
    display();

    while (!isBlockedIn(playerRow, playerCol) || !isBlockedIn(aiRow, aiCol)) {
        playerSum += takePlayerTurn(&playerRow, &playerCol);
        aiSum += takeAITurn(&aiRow, &aiCol);
    }

    printf("End of game.\n");
    printf("Your points: %d\n", playerSum);
    printf("Opponent's points: %d\n", aiSum);
    if (playerSum == aiSum)
        printf("The result is a draw.\n");
    else if (playerSum > aiSum)
        printf("You won.\n");
    else
        printf("You lost.\n");

    free(gameBoard);
    return 0;
}
