#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

#define MAX 5 // last index of the board

int values[6][6];
int taken[6][6]; // 1 if a penguin is here or has been here
int px, py, ax, ay;

void fillValues()
{
	int x, y;
	for(y = 0; y <= MAX; y++)
	{
		for(x = 0; x <= MAX; x++)
		{
			values[y][x] = 2;
			if(x == 0 || y == 0 || x == MAX || y == MAX)
				values[y][x] = 1;
		}
	}
	values[2][2] = values[2][3] = values[3][2] = values[3][3] = 3;
}

void output()
{
	int x, y;
	printf("=========================\n");
	for(y = 0; y <= MAX; y++)
	{
		for(x = 0; x <= MAX; x++)
		{
			if(x == px && y == py)
				printf("| P ");
			else if(x == ax && y == ay)
				printf("| A ");
			else if(taken[y][x])
				printf("| . ");
			else
				printf("| %d ", values[y][x]);
		}
		printf("|\n");
	}
	printf("=========================\n");
}

int available(int x, int y)
{
	return x >= 0 && y >= 0 && x <= MAX && y <= MAX && !taken[y][x];
}

int anyMoves(int x, int y)
{
	return available(x - 1, y - 1) || available(x, y - 1) || available(x + 1, y - 1)
		|| available(x - 1, y) || available(x + 1, y)
		|| available(x - 1, y + 1) || available(x, y + 1) || available(x + 1, y + 1);
}

void chooseStart(int *x, int *y)
{
	do
	{
		*x = rand() % 6;
		*y = rand() % 6;
	}
	while(values[*y][*x] > 1 || taken[*y][*x]);
	taken[*y][*x] = 1;
}

// returns the points for the move, or 0 if it was no good
int tryMove(char *dir, int dist)
{
	int dx, dy, i;

	for(i = 0; dir[i]; i++)
		dir[i] = toupper(dir[i]);

	if(!strcmp(dir, "UP"))             { dx = 0;  dy = -1; }
	else if(!strcmp(dir, "DOWN"))      { dx = 0;  dy = 1;  }
	else if(!strcmp(dir, "LEFT"))      { dx = -1; dy = 0;  }
	else if(!strcmp(dir, "RIGHT"))     { dx = 1;  dy = 0;  }
	else if(!strcmp(dir, "UPLEFT"))    { dx = -1; dy = -1; }
	else if(!strcmp(dir, "UPRIGHT"))   { dx = 1;  dy = -1; }
	else if(!strcmp(dir, "DOWNLEFT"))  { dx = -1; dy = 1;  }
	else if(!strcmp(dir, "DOWNRIGHT")) { dx = 1;  dy = 1;  }
	else return 0;

	if(dist <= 0 || dist >= MAX)
		return 0;

	for(i = 1; i <= dist; i++)
	{
		if(!available(px + dx * i, py + dy * i))
			return 0;
	}

	px += dx * dist;
	py += dy * dist;
	taken[py][px] = 1;
	return values[py][px];
}

void scan(int dx, int dy, int *best, int *bx, int *by)
{
	int x, y;
	for(x = ax + dx, y = ay + dy; available(x, y); x += dx, y += dy)
	{
		if(values[y][x] > *best)
		{
			*best = values[y][x];
			*bx = x;
			*by = y;
		}
	}
}

int moveAI()
{
	int best = 0, bx = ax, by = ay;
	scan(1, 0, &best, &bx, &by);
	scan(-1, 0, &best, &bx, &by);
	scan(0, 1, &best, &bx, &by);
	scan(0, -1, &best, &bx, &by);
	scan(1, 1, &best, &bx, &by);
	scan(1, -1, &best, &bx, &by);
	scan(-1, 1, &best, &bx, &by);
	scan(-1, -1, &best, &bx, &by);
	ax = bx;
	ay = by;
	taken[ay][ax] = 1;
	return best;
}

int main()
{
	int score1 = 0, score2 = 0;
	char dir[40];

	srand(time(NULL));
	fillValues();
	chooseStart(&px, &py);
	chooseStart(&ax, &ay);
	output();

	do
	{
		int gained = 0;
		while(anyMoves(px, py) && gained == 0)
		{
			int dist = 0;
			printf("Enter direction and distance (ex: UPRIGHT 2)\n");
			if(scanf("%39s%d", dir, &dist) < 1)
				return 0;
			gained = tryMove(dir, dist);
			if(gained == 0)
				printf("Invalid move.\n");
		}
		score1 += gained;
		if(anyMoves(ax, ay))
			score2 += moveAI();
		output();
	}
	while(anyMoves(px, py) || anyMoves(ax, ay));

	printf("Your Score: %d\nAI Score: %d\n", score1, score2);
	if(score1 > score2)
		printf("You Win :)\n");
	else if(score2 > score1)
		printf("You Lose :(\n");
	else
		printf("Draw :|\n");
	return 0;
}
