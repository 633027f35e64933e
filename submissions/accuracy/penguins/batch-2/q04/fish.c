#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <time.h>

typedef struct {
	int x;
	int y;
} Point;

typedef struct {
	Point pos;
	int points;
} Penguin;

int ice[6][6] = {
	{1, 1, 1, 1, 1, 1},
	{1, 2, 2, 2, 2, 1},
	{1, 2, 3, 3, 2, 1},
	{1, 2, 3, 3, 2, 1},
	{1, 2, 2, 2, 2, 1},
	{1, 1, 1, 1, 1, 1}
};
Penguin player, ai;

bool Same(Point a, Point b)
{
	return a.x == b.x && a.y == b.y;
}

bool IsFree(Point p)
{
	if (p.x < 0 || p.x > 5 || p.y < 0 || p.y > 5)
		return false;
	if (Same(p, player.pos) || Same(p, ai.pos))
		return false;
	return ice[p.y][p.x] != 0;
}

// Fills out[] with every square the penguin can reach, returns how many
int ListMoves(Penguin *pg, Point out[])
{
	int count = 0;
	for (int dy = -1; dy <= 1; dy++) {
		for (int dx = -1; dx <= 1; dx++) {
			Point p = {pg->pos.x + dx, pg->pos.y + dy};
			while (IsFree(p)) {
				out[count++] = p;
				p.x += dx;
				p.y += dy;
			}
		}
	}
	return count;
}

void Display(void)
{
	printf("\n   0 1 2 3 4 5\n");
	for (int y = 0; y < 6; y++) {
		printf("%d ", y);
		for (int x = 0; x < 6; x++) {
			Point p = {x, y};
			if (Same(p, player.pos))
				printf(" P");
			else if (Same(p, ai.pos))
				printf(" A");
			else if (ice[y][x] == 0)
				printf(" .");
			else
				printf(" %d", ice[y][x]);
		}
		printf("\n");
	}
	printf("Player has %d, AI has %d\n", player.points, ai.points);
}

Point BorderPoint(void)
{
	Point p;
	do {
		p.x = rand() % 6;
		p.y = rand() % 6;
	} while (p.x % 5 != 0 && p.y % 5 != 0);
	return p;
}

void Go(Penguin *pg, Point to)
{
	ice[pg->pos.y][pg->pos.x] = 0;
	pg->pos = to;
	pg->points += ice[to.y][to.x];
}

Point ReadMove(Point moves[], int n)
{
	char text[80];
	Point p;

	printf("Column then row: ");
	while (fgets(text, sizeof(text), stdin)) {
		if (sscanf(text, "%d %d", &p.x, &p.y) == 2) {
			for (int i = 0; i < n; i++) {
				if (Same(moves[i], p))
					return p;
			}
		}
		printf("Not a valid move.\nColumn then row: ");
	}
	exit(EXIT_FAILURE);
}

Point PickBest(Point moves[], int n)
{
	Point best = moves[0];
	for (int i = 1; i < n; i++) {
		if (ice[moves[i].y][moves[i].x] >= ice[best.y][best.x])
			best = moves[i];
	}
	return best;
}

void Results(void)
{
	printf("\n=== FINAL ===\n");
	printf("Player: %d points\n", player.points);
	printf("AI: %d points\n", ai.points);
	if (player.points > ai.points)
		printf("Player won the game\n");
	else
		printf("AI won the game\n");
}

int main(void)
{
	Point moves[36];
	bool moved = true;

	srand(time(NULL));
	player.pos = BorderPoint();
	do {
		ai.pos = BorderPoint();
	} while (Same(ai.pos, player.pos));

	Display();
	while (moved) {
		moved = false;

		int n = ListMoves(&player, moves);
		if (n > 0) {
			Go(&player, ReadMove(moves, n));
			moved = true;
		}

		n = ListMoves(&ai, moves);
		if (n > 0) {
			Go(&ai, PickBest(moves, n));
			moved = true;
		}

		if (moved)
			Display();
	}

	Results();
	return 0;
}
