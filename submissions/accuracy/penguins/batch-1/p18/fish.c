// hey thats my fish
// P = you, A = the ai, . = melted

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int values[6][6];
char shown[6][6];

int myRow, myCol, myPoints;
int aiRow, aiCol, aiPoints;

void makeBoard(void) {
    for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 3; c++) {
            // all four corners are mirror images
            int v = (r < c ? r : c) + 1;
            values[r][c] = v;
            values[5 - r][c] = v;
            values[r][5 - c] = v;
            values[5 - r][5 - c] = v;
        }
    }
    for (int r = 0; r < 6; r++)
        for (int c = 0; c < 6; c++)
            shown[r][c] = values[r][c] + '0';
}

void showBoard(void) {
    printf("\n   0  1  2  3  4  5\n");
    for (int r = 0; r < 6; r++) {
        printf("%d ", r);
        for (int c = 0; c < 6; c++)
            printf("[%c]", shown[r][c]);
        printf("\n");
    }
}

int solid(int r, int c) {
    if (r < 0 || c < 0 || r > 5 || c > 5)
        return 0;
    return shown[r][c] == values[r][c] + '0';
}

int freeToMove(int r, int c) {
    for (int i = -1; i <= 1; i++)
        for (int j = -1; j <= 1; j++)
            if (solid(r + i, c + j))
                return 1;
    return 0;
}

// try every line from (r, c) and see if one hits the target
int canReach(int r, int c, int targetR, int targetC) {
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            int k = 1;
            while (solid(r + i * k, c + j * k)) {
                if (r + i * k == targetR && c + j * k == targetC)
                    return 1;
                k++;
            }
        }
    }
    return 0;
}

void pickStart(int *r, int *c, char letter) {
    do {
        *r = rand() % 6;
        *c = rand() % 6;
    } while (shown[*r][*c] != '1');
    shown[*r][*c] = letter;
}

void myTurn(void) {
    char answer[50];
    int r = -1, c = -1;

    printf("pick a row and a column: ");
    if (fgets(answer, 50, stdin) == NULL)
        exit(0);
    sscanf(answer, "%d %d", &r, &c);

    if (!canReach(myRow, myCol, r, c)) {
        printf("invalid move!\n");
        return;
    }

    shown[myRow][myCol] = '.';
    myRow = r;
    myCol = c;
    shown[r][c] = 'P';
    myPoints += values[r][c];
}

void aiTurn(void) {
    int biggest = 0;
    int goR = 0, goC = 0;

    for (int r = 0; r < 6; r++) {
        for (int c = 0; c < 6; c++) {
            if (values[r][c] > biggest && canReach(aiRow, aiCol, r, c)) {
                biggest = values[r][c];
                goR = r;
                goC = c;
            }
        }
    }

    shown[aiRow][aiCol] = '.';
    aiRow = goR;
    aiCol = goC;
    shown[goR][goC] = 'A';
    aiPoints = biggest;
    printf("the ai went to %d %d\n", goR, goC);
}

void results(void) {
    printf("\n--- game over ---\n");
    printf("your score: %d\n", myPoints);
    printf("ai score: %d\n", aiPoints);

    if (myPoints > aiPoints)
        printf("you win!!\n");
    else if (myPoints == aiPoints)
        printf("its a tie\n");
    else
        printf("you lose...\n");
}

int main(void) {
    srand(time(NULL));
    makeBoard();
    pickStart(&myRow, &myCol, 'P');
    pickStart(&aiRow, &aiCol, 'A');
    showBoard();

    while (1) {
        if (freeToMove(myRow, myCol))
            myTurn();
        if (freeToMove(aiRow, aiCol))
            aiTurn();
        showBoard();

        if (!freeToMove(myRow, myCol) && !freeToMove(aiRow, aiCol))
            break;
    }

    results();
    return 0;
}
