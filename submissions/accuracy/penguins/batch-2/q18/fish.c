#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct cell cell_t;
struct cell {
	char face;
	cell_t *to[3][3];	/* to[1][1] is unused */
};

typedef struct {
	cell_t *on;
	int bag;
} penguin_t;

static cell_t field[6][6];

static const char *labels[3][3] = {
	{ "upleft", "up", "upright" },
	{ "left", "", "right" },
	{ "downleft", "down", "downright" },
};

static void field_init(void)
{
	static const char *half[] = { "111111", "122221", "123321" };
	int r, c, k;

	for (r = 0; r < 6; r++) {
		for (c = 0; c < 6; c++) {
			field[r][c].face = half[r < 3 ? r : 5 - r][c];
			for (k = 0; k < 9; k++) {
				unsigned rr = r + k / 3 - 1;
				unsigned cc = c + k % 3 - 1;

				if (k != 4 && rr < 6 && cc < 6)
					field[r][c].to[k / 3][k % 3] = &field[rr][cc];
			}
		}
	}
}

static void field_print(const char *caption)
{
	int r, c;

	printf("\n-- %s --\n", caption);
	for (r = 0; r < 6; r++) {
		for (c = 0; c < 6; c++)
			printf("%2c", field[r][c].face);
		putchar('\n');
	}
}

static int cell_fish(const cell_t *c)
{
	if (!c || c->face < '1' || c->face > '3')
		return 0;
	return c->face - '0';
}

static void penguin_init(penguin_t *p, char face)
{
	do
		p->on = &field[rand() % 6][rand() % 6];
	while (cell_fish(p->on) != 1);
	p->on->face = face;
	p->bag = 0;
}

static int penguin_free(const penguin_t *p)
{
	int k;

	for (k = 0; k < 9; k++)
		if (cell_fish(p->on->to[k / 3][k % 3]))
			return 1;
	return 0;
}

static int find_label(const char *s, int *v, int *h)
{
	for (*v = 0; *v < 3; ++*v)
		for (*h = 0; *h < 3; ++*h)
			if (strcmp(s, labels[*v][*h]) == 0)
				return 1;
	return 0;
}

static void human_turn(penguin_t *p)
{
	char buf[80], word[80];
	int v, h, n, i, haul;
	cell_t *c;

again:
	printf("<direction> <tiles> (e.g. downleft 2): ");
	if (!fgets(buf, sizeof(buf), stdin))
		exit(1);
	if (sscanf(buf, "%s %d", word, &n) != 2 || !find_label(word, &v, &h) || n < 1) {
		puts("bad input");
		goto again;
	}

	c = p->on;
	haul = 0;
	for (i = 0; i < n; i++) {
		c = c->to[v][h];
		if (!cell_fish(c)) {
			puts("blocked");
			goto again;
		}
		haul += cell_fish(c);
	}

	p->bag += haul;
	p->on->face = '.';
	p->on = c;
	c->face = 'P';
}

static void ai_turn(penguin_t *p)
{
	cell_t *best = NULL, *c;
	int v, h, bv = 0, bh = 0;

	for (v = 0; v < 3; v++) {
		for (h = 0; h < 3; h++) {
			for (c = p->on->to[v][h]; cell_fish(c); c = c->to[v][h]) {
				if (cell_fish(c) > cell_fish(best)) {
					best = c;
					bv = v;
					bh = h;
				}
			}
		}
	}

	p->bag += cell_fish(best);
	while (p->on != best) {
		p->on->face = '.';
		p->on = p->on->to[bv][bh];
	}
	best->face = 'A';
}

int main(void)
{
	penguin_t human, ai;

	srand(time(NULL));
	field_init();
	penguin_init(&human, 'P');
	penguin_init(&ai, 'A');
	field_print("start");

	while (penguin_free(&human) || penguin_free(&ai)) {
		if (penguin_free(&human)) {
			human_turn(&human);
			field_print("after your move");
		}
		if (penguin_free(&ai)) {
			ai_turn(&ai);
			field_print("after ai move");
		}
	}

	printf("\nplayer=%d ai=%d\n", human.bag, ai.bag);
	if (human.bag == ai.bag)
		puts("result: draw");
	else
		printf("result: %s wins\n", human.bag > ai.bag ? "player" : "ai");
	return 0;
}
