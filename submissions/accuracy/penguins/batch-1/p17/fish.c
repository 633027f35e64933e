#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const int LENGTH = 6;

int rowChange[8] = { -1, -1, -1, 0, 0, 1, 1, 1 };
int colChange[8] = { -1, 0, 1, -1, 1, -1, 0, 1 };
const char* commands[8] = { "UPLEFT", "UP", "UPRIGHT", "LEFT", "RIGHT", "DOWNLEFT", "DOWN", "DOWNRIGHT" };

char* MakeBoard()
{
	char* board = (char*)malloc(LENGTH * LENGTH);
	memset(board, '1', LENGTH * LENGTH);
	for (int row = 1; row <= 4; row++)
	{
		memset(board + row * LENGTH + 1, '2', 4);
	}
	memset(board + 2 * LENGTH + 2, '3', 2);
	memset(board + 3 * LENGTH + 2, '3', 2);
	return board;
}

void DisplayBoard(char* board)
{
	printf("\n");
	for (int row = 0; row < LENGTH; row++)
	{
		for (int col = 0; col < LENGTH; col++)
		{
			printf(col == 0 ? " %c" : " | %c", board[row * LENGTH + col]);
		}
		printf(row < LENGTH - 1 ? "\n---+---+---+---+---+---\n" : "\n\n");
	}
}

// Index of the next tile over, -1 if a penguin cannot go there
int NextIndex(char* board, int index, int direction)
{
	int row = index / LENGTH + rowChange[direction];
	int col = index % LENGTH + colChange[direction];
	if (row < 0 || row >= LENGTH || col < 0 || col >= LENGTH)
	{
		return -1;
	}
	char tile = board[row * LENGTH + col];
	if (tile < '1' || tile > '3')
	{
		return -1;
	}
	return row * LENGTH + col;
}

int HasMoves(char* board, int index)
{
	for (int direction = 0; direction < 8; direction++)
	{
		if (NextIndex(board, index, direction) != -1)
		{
			return 1;
		}
	}
	return 0;
}

int StartIndex(char* board, char piece)
{
	int index;
	do
	{
		index = rand() % (LENGTH * LENGTH);
	} while (board[index] != '1');
	board[index] = piece;
	return index;
}

int PlayerChoice(char* board, int index)
{
	char text[64];
	char command[64];
	int spaces;
	int result = -1;

	while (result == -1)
	{
		printf("Enter move (e.g. RIGHT 1): ");
		if (fgets(text, 64, stdin) == NULL)
		{
			exit(1);
		}
		int parts = sscanf(text, "%s %d", command, &spaces);
		for (int direction = 0; direction < 8 && parts == 2; direction++)
		{
			if (strcmp(command, commands[direction]) == 0 && spaces > 0)
			{
				result = index;
				for (int i = 0; i < spaces && result != -1; i++)
				{
					result = NextIndex(board, result, direction);
				}
			}
		}
		if (result == -1)
		{
			printf("Move not allowed.\n");
		}
	}
	return result;
}

int ComputerChoice(char* board, int index)
{
	int result = -1;
	for (int direction = 0; direction < 8; direction++)
	{
		int look = NextIndex(board, index, direction);
		while (look != -1)
		{
			if (result == -1 || board[look] > board[result])
			{
				result = look;
			}
			look = NextIndex(board, look, direction);
		}
	}
	return result;
}

int Relocate(char* board, int from, int to, int* score)
{
	*score += board[to] - '0';
	board[to] = board[from];
	board[from] = '.';
	DisplayBoard(board);
	return to;
}

int main()
{
	srand((unsigned)time(NULL));

	char* board = MakeBoard();
	int player = StartIndex(board, 'P');
	int computer = StartIndex(board, 'A');
	int playerScore = 0;
	int computerScore = 0;
	int playerDone = 0;
	int computerDone = 0;

	DisplayBoard(board);

	while (!playerDone || !computerDone)
	{
		if (HasMoves(board, player))
		{
			player = Relocate(board, player, PlayerChoice(board, player), &playerScore);
		}
		else
		{
			playerDone = 1;
		}

		if (HasMoves(board, computer))
		{
			printf("Computer's turn\n");
			computer = Relocate(board, computer, ComputerChoice(board, computer), &computerScore);
		}
		else if (!playerDone)
		{
			computerDone = 1;
		}
	}

	printf("Player score: %d\n", playerScore);
	printf("Computer score: %d\n", computerScore);
	if (playerScore > computerScore)
	{
		printf("You win!\n");
	}
	else if (playerScore < computerScore)
	{
		printf("The computer wins!\n");
	}
	else
	{
		printf("Tie game!\n");
	}

	free(board);
	return 0;
}
