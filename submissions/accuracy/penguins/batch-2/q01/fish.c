#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SIZE 6

char board[SIZE][SIZE + 1] = {
    "111111",
    "122221",
    "123321",
    "123321",
    "122221",
    "111111"
};

char *names[8] = {"UP", "DOWN", "LEFT", "RIGHT", "UPLEFT", "UPRIGHT", "DOWNLEFT", "DOWNRIGHT"};
int rowStep[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
int colStep[8] = {0, 0, -1, 1, -1, 1, -1, 1};

int playerRow, playerCol, aiRow, aiCol;
int playerScore = 0;
int aiScore = 0;

void printBoard()
{
    printf("\n");
    for (int i = 0; i < SIZE; i++)
    {
        for (int j = 0; j < SIZE; j++)
        {
            printf("%c ", board[i][j]);
        }
        printf("\n");
    }
    printf("\n");
}

// returns 1 if there are fish at this spot
int hasFish(int r, int c)
{
    if (r < 0 || r >= SIZE || c < 0 || c >= SIZE)
    {
        return 0;
    }
    return board[r][c] >= '1' && board[r][c] <= '3';
}

int canMove(int r, int c)
{
    for (int d = 0; d < 8; d++)
    {
        if (hasFish(r + rowStep[d], c + colStep[d]))
        {
            return 1;
        }
    }
    return 0;
}

void placePenguins()
{
    do
    {
        playerRow = rand() % SIZE;
        playerCol = rand() % SIZE;
    } while (board[playerRow][playerCol] != '1');
    board[playerRow][playerCol] = 'P';

    do
    {
        aiRow = rand() % SIZE;
        aiCol = rand() % SIZE;
    } while (board[aiRow][aiCol] != '1');
    board[aiRow][aiCol] = 'A';
}

void playerTurn()
{
    char line[100];
    char word[100];
    int steps;

    while (1)
    {
        printf("Enter a direction and number of spaces: ");
        if (fgets(line, 100, stdin) == NULL)
        {
            exit(0);
        }
        if (sscanf(line, "%s %d", word, &steps) != 2)
        {
            printf("Invalid input.\n");
            continue;
        }

        int dir = -1;
        for (int d = 0; d < 8; d++)
        {
            if (strcmp(word, names[d]) == 0)
            {
                dir = d;
            }
        }
        if (dir == -1 || steps < 1)
        {
            printf("Invalid input.\n");
            continue;
        }

        int r = playerRow + rowStep[dir] * steps;
        int c = playerCol + colStep[dir] * steps;
        if (!hasFish(r, c))
        {
            printf("You can't move there.\n");
            continue;
        }

        playerScore += board[r][c] - '0';
        board[playerRow][playerCol] = '.';
        board[r][c] = 'P';
        playerRow = r;
        playerCol = c;
        return;
    }
}

void aiTurn()
{
    char best = '0';
    int bestRow = aiRow;
    int bestCol = aiCol;

    for (int d = 0; d < 8; d++)
    {
        int r = aiRow + rowStep[d];
        int c = aiCol + colStep[d];
        while (hasFish(r, c))
        {
            if (board[r][c] > best)
            {
                best = board[r][c];
                bestRow = r;
                bestCol = c;
            }
            r += rowStep[d];
            c += colStep[d];
        }
    }

    aiScore += best - '0';
    board[aiRow][aiCol] = '.';
    board[bestRow][bestCol] = 'A';
    aiRow = bestRow;
    aiCol = bestCol;
}

int main()
{
    srand(time(NULL));
    placePenguins();

    printf("Hey, That's My Fish!\n");
    printf("Directions: UP DOWN LEFT RIGHT UPLEFT UPRIGHT DOWNLEFT DOWNRIGHT\n");
    printBoard();

    while (canMove(playerRow, playerCol) || canMove(aiRow, aiCol))
    {
        if (canMove(playerRow, playerCol))
        {
            playerTurn();
            printBoard();
        }
        if (canMove(aiRow, aiCol))
        {
            printf("AI's turn\n");
            aiTurn();
            printBoard();
        }
    }

    printf("Player score: %d\n", playerScore);
    printf("AI score: %d\n", aiScore);
    if (playerScore > aiScore)
        printf("Player wins!\n");
    else if (aiScore > playerScore)
        printf("AI wins!\n");
    else
        printf("It's a tie!\n");

    return 0;
}
