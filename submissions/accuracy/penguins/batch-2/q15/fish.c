#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* 0 is an empty space, 8 is the player and 9 is the AI */
int arr[6][6] = {{1,1,1,1,1,1},
                 {1,2,2,2,2,1},
                 {1,2,3,3,2,1},
                 {1,2,3,3,2,1},
                 {1,2,2,2,2,1},
                 {1,1,1,1,1,1}};

struct player
{
    int i, j;
    int total;
    int finished;
};

void printarr()
{
    int i, j;
    printf("\n\t0\t1\t2\t3\t4\t5\n\n");
    for (i = 0; i < 6; i++)
    {
        printf("%d)", i);
        for (j = 0; j < 6; j++)
        {
            if (arr[i][j] == 8)
                printf("\tP");
            else if (arr[i][j] == 9)
                printf("\tA");
            else if (arr[i][j] == 0)
                printf("\t.");
            else
                printf("\t%d", arr[i][j]);
        }
        printf("\n");
    }
}

struct player makeplayer(int code)
{
    struct player p = {2, 2, 0, 0};
    while (arr[p.i][p.j] != 1)
    {
        p.i = rand() % 6;
        p.j = rand() % 6;
    }
    arr[p.i][p.j] = code;
    return p;
}

int check(struct player p, int i, int j)
{
    int di = 0, dj = 0;

    if (i < 0 || i > 5 || j < 0 || j > 5)
        return 0;
    if (i > p.i) di = 1;
    if (i < p.i) di = -1;
    if (j > p.j) dj = 1;
    if (j < p.j) dj = -1;
    if (di != 0 && dj != 0 && (i - p.i) * di != (j - p.j) * dj)
        return 0;

    do
    {
        p.i = p.i + di;
        p.j = p.j + dj;
        if (arr[p.i][p.j] == 0 || arr[p.i][p.j] > 3)
            return 0;
    } while (p.i != i || p.j != j);
    return 1;
}

int countmoves(struct player p)
{
    int i, j, n = 0;
    for (i = 0; i < 6; i++)
        for (j = 0; j < 6; j++)
            n = n + check(p, i, j);
    return n;
}

struct player update(struct player p, int i, int j)
{
    p.total = p.total + arr[i][j];
    arr[i][j] = arr[p.i][p.j];
    arr[p.i][p.j] = 0;
    p.i = i;
    p.j = j;
    printarr();
    return p;
}

struct player userturn(struct player p)
{
    char s[100];
    int i, j;

    if (countmoves(p) == 0)
    {
        p.finished = 1;
        return p;
    }
    printf("\nEnter the row and column separated by a comma: ");
    while (fgets(s, 100, stdin) != NULL)
    {
        if (sscanf(s, "%d ,%d", &i, &j) == 2 && check(p, i, j))
            return update(p, i, j);
        printf("Wrong move. Enter the row and column again: ");
    }
    exit(0);
}

struct player aiturn(struct player p)
{
    int i, j, big = 0, bi = 0, bj = 0;

    for (i = 0; i < 6; i++)
    {
        for (j = 0; j < 6; j++)
        {
            if (check(p, i, j) && arr[i][j] > big)
            {
                big = arr[i][j];
                bi = i;
                bj = j;
            }
        }
    }
    if (big == 0)
    {
        p.finished = 1;
        return p;
    }
    printf("\nAI chose %d,%d\n", bi, bj);
    return update(p, bi, bj);
}

int main()
{
    struct player user, ai;

    srand(time(NULL));
    user = makeplayer(8);
    ai = makeplayer(9);
    printf("WELCOME TO THE FISH GAME\n");
    printarr();

    while (user.finished == 0 || ai.finished == 0)
    {
        user = userturn(user);
        if (countmoves(ai) > 0)
            ai = aiturn(ai);
    }

    printf("\nUser total is %d\n", user.total);
    printf("AI total is %d\n", ai.total);
    if (user.total > ai.total)
        printf("User has won\n");
    else if (user.total < ai.total)
        printf("AI has won\n");
    else
        printf("Match drawn\n");
    return 0;
}
