#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

// links[1][1] would be the tile itself so it stays NULL
typedef struct Grid {
	int points;
	char symbol;
	struct Grid *links[3][3];
} Grid;

typedef struct Score {
	int points;
	struct Score *rest;
} Score;

Grid *tiles[6][6];

int smaller(int a, int b)
{
	return a < b ? a : b;
}

void buildTiles(void)
{
	for (int i = 0; i < 6; i++) {
		for (int j = 0; j < 6; j++) {
			tiles[i][j] = calloc(1, sizeof(Grid));
			tiles[i][j]->points = 1 + smaller(smaller(i, 5 - i), smaller(j, 5 - j));
			tiles[i][j]->symbol = '0' + tiles[i][j]->points;
		}
	}
	for (int i = 0; i < 6; i++) {
		for (int j = 0; j < 6; j++) {
			for (int a = 0; a < 3; a++) {
				for (int b = 0; b < 3; b++) {
					int y = i + a - 1;
					int x = j + b - 1;
					if ((a != 1 || b != 1) && y >= 0 && y < 6 && x >= 0 && x < 6)
						tiles[i][j]->links[a][b] = tiles[y][x];
				}
			}
		}
	}
}

void showTiles(const char *title)
{
	printf("\n%s\n", title);
	for (int i = 0; i < 6; i++) {
		for (int j = 0; j < 6; j++)
			printf("  %c", tiles[i][j]->symbol);
		printf("\n");
	}
}

Score *push(Score *rest, int points)
{
	Score *s = malloc(sizeof(Score));
	s->points = points;
	s->rest = rest;
	return s;
}

int sum(Score *s)
{
	return s == NULL ? 0 : s->points + sum(s->rest);
}

void freeScores(Score *s)
{
	if (s != NULL) {
		freeScores(s->rest);
		free(s);
	}
}

// Follows a link n times. NULL means something was in the way.
Grid *follow(Grid *g, int a, int b, int n)
{
	Grid *next = g->links[a][b];
	if (n < 1 || next == NULL || !isdigit(next->symbol))
		return NULL;
	return n == 1 ? next : follow(next, a, b, n - 1);
}

// Also tells us if a penguin is stuck, because then it gives NULL
Grid *richest(Grid *from)
{
	Grid *best = NULL;
	Grid *g;
	for (int a = 0; a < 3; a++)
		for (int b = 0; b < 3; b++)
			for (int n = 1; (g = follow(from, a, b, n)) != NULL; n++)
				if (best == NULL || g->points > best->points)
					best = g;
	return best;
}

Grid *request(Grid *from)
{
	static const char *words[3][3] = {
		{"upleft", "up", "upright"},
		{"left", "", "right"},
		{"downleft", "down", "downright"}
	};
	char line[200], word[200];
	int n;

	printf("\nHow many tiles and which way? (e.g. 2 left) ");
	while (fgets(line, sizeof(line), stdin)) {
		if (sscanf(line, "%d %s", &n, word) == 2) {
			for (int k = 0; word[k]; k++)
				word[k] = tolower(word[k]);
			for (int a = 0; a < 3; a++)
				for (int b = 0; b < 3; b++)
					if (strcmp(word, words[a][b]) == 0 && follow(from, a, b, n))
						return follow(from, a, b, n);
		}
		printf("That move isn't possible. Enter another: ");
	}
	exit(EXIT_FAILURE);
}

Grid *startTile(char symbol)
{
	Grid *g;
	do {
		g = tiles[rand() % 6][rand() % 6];
	} while (g->symbol != '1');
	g->symbol = symbol;
	return g;
}

// A penguin picks up the fish from a tile as it leaves it
void hop(Grid **penguin, Grid *to, Score **score)
{
	*score = push(*score, (*penguin)->points);
	to->symbol = (*penguin)->symbol;
	(*penguin)->symbol = '.';
	*penguin = to;
}

int main(void)
{
	Score *playerScore = NULL, *aiScore = NULL;

	srand(time(NULL));
	buildTiles();
	Grid *player = startTile('P');
	Grid *ai = startTile('A');
	showTiles("Starting board:");

	while (richest(player) || richest(ai)) {
		if (richest(player)) {
			hop(&player, request(player), &playerScore);
			showTiles("After your move:");
		}
		if (richest(ai)) {
			hop(&ai, richest(ai), &aiScore);
			showTiles("After the AI's move:");
		}
	}

	// both take the tile they finished on with them
	playerScore = push(playerScore, player->points);
	aiScore = push(aiScore, ai->points);

	int lead = sum(playerScore) - sum(aiScore);
	printf("\nPlayer total = %d\n", sum(playerScore));
	printf("AI total = %d\n", sum(aiScore));
	if (lead > 0)
		printf("Player wins by %d!\n", lead);
	else if (lead < 0)
		printf("AI wins by %d!\n", -lead);
	else
		printf("Tie!\n");

	freeScores(playerScore);
	freeScores(aiScore);
	for (int i = 0; i < 36; i++)
		free(tiles[i / 6][i % 6]);
	return 0;
}
