#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// rows and columns go from 1 to 6, the rest stays 0
int b[8][8];
int pRow, pCol;
int aRow, aCol;
int pHist[36], aHist[36];
int pCount = 0, aCount = 0;

void printboard()
{
    int i, j;
    printf("\n");
    for (i = 1; i <= 6; i++)
    {
        for (j = 1; j <= 6; j++)
        {
            if (i == pRow && j == pCol) printf("P ");
            else if (i == aRow && j == aCol) printf("A ");
            else if (b[i][j] == 0) printf(". ");
            else printf("%d ", b[i][j]);
        }
        printf("\n");
    }
}

int around(int r, int c)
{
    return b[r-1][c-1] + b[r-1][c] + b[r-1][c+1]
         + b[r][c-1] + b[r][c+1]
         + b[r+1][c-1] + b[r+1][c] + b[r+1][c+1];
}

int getdirection(char *s, int *v, int *h)
{
    *v = 0;
    *h = 0;
    // first half of the word
    if (strncmp(s, "UP", 2) == 0)
    {
        *v = -1;
        s += 2;
    }
    else if (strncmp(s, "DOWN", 4) == 0)
    {
        *v = 1;
        s += 4;
    }
    // second half of the word
    if (strcmp(s, "LEFT") == 0) *h = -1;
    else if (strcmp(s, "RIGHT") == 0) *h = 1;
    else if (s[0] != '\0') return 0;
    return 1;
}

void player()
{
    char line[100], s[100];
    int n, v, h, k;
    int done = 0;

    while (done == 0)
    {
        printf("Type a direction (UP, DOWN, LEFT, RIGHT, UPLEFT, UPRIGHT, DOWNLEFT, DOWNRIGHT) and how far: ");
        if (fgets(line, 100, stdin) == NULL) exit(0);
        if (sscanf(line, "%s %d", s, &n) != 2 || getdirection(s, &v, &h) == 0)
        {
            printf("Wrong input!\n");
            continue;
        }
        if (n < 1 || n > 3)
        {
            printf("Wrong distance!\n");
            continue;
        }
        done = 1;
        for (k = 1; k <= n; k++)
        {
            if (b[pRow + v*k][pCol + h*k] == 0)
            {
                printf("Blocked!\n");
                done = 0;
                break;
            }
        }
    }
    pRow += v*n;
    pCol += h*n;
    pHist[pCount++] = b[pRow][pCol];
    b[pRow][pCol] = 0;
}

void computer()
{
    int v, h, k;
    int r = aRow, c = aCol;

    for (h = 1; h >= -1; h--)
    {
        for (v = 1; v >= -1; v--)
        {
            for (k = 1; b[aRow + v*k][aCol + h*k] != 0; k++)
            {
                if (b[aRow + v*k][aCol + h*k] > b[r][c])
                {
                    r = aRow + v*k;
                    c = aCol + h*k;
                }
            }
        }
    }
    aRow = r;
    aCol = c;
    aHist[aCount++] = b[r][c];
    b[r][c] = 0;
}

int addup(int hist[], int count)
{
    int i, t = 0;
    for (i = 0; i < count; i++)
    {
        if (i > 0) printf("+");
        printf("%d", hist[i]);
        t += hist[i];
    }
    printf("=%d\n", t);
    return t;
}

int main()
{
    int i, j, p, a;

    srand(time(0));
    for (i = 1; i <= 6; i++)
    {
        for (j = 1; j <= 6; j++)
        {
            if (i == 1 || i == 6 || j == 1 || j == 6) b[i][j] = 1;
            else if (i == 2 || i == 5 || j == 2 || j == 5) b[i][j] = 2;
            else b[i][j] = 3;
        }
    }
    while (b[pRow][pCol] != 1)
    {
        pRow = rand() % 6 + 1;
        pCol = rand() % 6 + 1;
    }
    b[pRow][pCol] = 0;
    while (b[aRow][aCol] != 1)
    {
        aRow = rand() % 6 + 1;
        aCol = rand() % 6 + 1;
    }
    b[aRow][aCol] = 0;

    printboard();
    while (around(pRow, pCol) + around(aRow, aCol) > 0)
    {
        if (around(pRow, pCol) > 0)
        {
            player();
            printboard();
        }
        if (around(aRow, aCol) > 0)
        {
            computer();
            printboard();
        }
    }

    printf("Player: ");
    p = addup(pHist, pCount);
    printf("Computer: ");
    a = addup(aHist, aCount);
    if (p > a) printf("Player Wins!!!\n");
    else if (a > p) printf("Computer Wins!!!\n");
    else printf("Its a draw!!!\n");
    return 0;
}
