typedef struct {
    int x, y, points;
} Penguin;

extern char ice[6][6];

void freeze(void);
void show(void);
int canReach(Penguin p, int x, int y);
int hasMove(Penguin p);
void jump(Penguin *p, int x, int y);
