#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROWS 6
#define COLS 6
#define TRUE 1
#define FALSE 0

void init_board(char board[ROWS][COLS]);
void print_board(char board[ROWS][COLS]);
void put_on_edge(char board[ROWS][COLS], char who);
void locate(char board[ROWS][COLS], char who, int *r, int *c);
int in_bounds(int r, int c);
int is_number(char ch);
int has_move(char board[ROWS][COLS], char who);
int path_clear(char board[ROWS][COLS], int r2, int c2);
int player_move(char board[ROWS][COLS]);
int ai_move(char board[ROWS][COLS]);

int main(void) {
    char board[ROWS][COLS];
    int p_score = 0;
    int a_score = 0;
    int round = 1;

    srand(time(NULL));
    init_board(board);
    put_on_edge(board, 'P');
    put_on_edge(board, 'A');
    print_board(board);

    while (has_move(board, 'P') || has_move(board, 'A')) {
        printf("*** Round %d ***\n", round++);
        if (has_move(board, 'P')) {
            p_score += player_move(board);
            print_board(board);
        } else {
            printf("Player can't move\n");
        }
        if (has_move(board, 'A')) {
            a_score += ai_move(board);
            print_board(board);
        } else {
            printf("AI can't move\n");
        }
    }

    printf("Final score: Player %d - AI %d\n", p_score, a_score);
    if (p_score > a_score) {
        printf("You beat the AI!\n");
    } else if (p_score < a_score) {
        printf("The AI beat you!\n");
    } else {
        printf("You tied!\n");
    }
    return 0;
}

void init_board(char board[ROWS][COLS]) {
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++) {
            board[r][c] = '1';
            if (r >= 1 && r <= 4 && c >= 1 && c <= 4) board[r][c] = '2';
            if (r >= 2 && r <= 3 && c >= 2 && c <= 3) board[r][c] = '3';
        }
    }
}

void print_board(char board[ROWS][COLS]) {
    printf("\n    c1 c2 c3 c4 c5 c6\n");
    for (int r = 0; r < ROWS; r++) {
        printf("r%d ", r + 1);
        for (int c = 0; c < COLS; c++) {
            printf("%3c", board[r][c]);
        }
        printf("\n");
    }
    printf("\n");
}

void put_on_edge(char board[ROWS][COLS], char who) {
    int n;
    do {
        n = rand() % (ROWS * COLS);
    } while (board[n / COLS][n % COLS] != '1');
    board[n / COLS][n % COLS] = who;
}

void locate(char board[ROWS][COLS], char who, int *r, int *c) {
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < COLS; j++) {
            if (board[i][j] == who) {
                *r = i;
                *c = j;
            }
        }
    }
}

int in_bounds(int r, int c) {
    return r >= 0 && r < ROWS && c >= 0 && c < COLS;
}

int is_number(char ch) {
    return ch == '1' || ch == '2' || ch == '3';
}

int has_move(char board[ROWS][COLS], char who) {
    int r, c;
    locate(board, who, &r, &c);
    for (int i = -1; i < 2; i++) {
        for (int j = -1; j < 2; j++) {
            if (in_bounds(r + i, c + j) && is_number(board[r + i][c + j])) return TRUE;
        }
    }
    return FALSE;
}

int path_clear(char board[ROWS][COLS], int r2, int c2) {
    int r, c;
    locate(board, 'P', &r, &c);
    if (r != r2 && c != c2 && r - c != r2 - c2 && r + c != r2 + c2) return FALSE;
    do {
        if (r < r2) r++;
        else if (r > r2) r--;
        if (c < c2) c++;
        else if (c > c2) c--;
        if (!is_number(board[r][c])) return FALSE;
    } while (r != r2 || c != c2);
    return TRUE;
}

int player_move(char board[ROWS][COLS]) {
    char buffer[100];
    int r, c, old_r, old_c;

    while (TRUE) {
        printf("Pick a row (1-6) and a column (1-6): ");
        if (fgets(buffer, 100, stdin) == NULL) exit(1);
        if (sscanf(buffer, "%d %d", &r, &c) != 2 || !in_bounds(r - 1, c - 1)) {
            printf("Error: not on the board\n");
        } else if (!path_clear(board, r - 1, c - 1)) {
            printf("Error: no path\n");
        } else {
            break;
        }
    }

    int points = board[r - 1][c - 1] - '0';
    locate(board, 'P', &old_r, &old_c);
    board[old_r][old_c] = '.';
    board[r - 1][c - 1] = 'P';
    return points;
}

int ai_move(char board[ROWS][COLS]) {
    int r, c;
    int max = 0, max_r = 0, max_c = 0;

    locate(board, 'A', &r, &c);
    for (int i = -1; i < 2; i++) {
        for (int j = -1; j < 2; j++) {
            if (i == 0 && j == 0) continue;
            for (int k = 1; in_bounds(r + i * k, c + j * k); k++) {
                char ch = board[r + i * k][c + j * k];
                if (!is_number(ch)) continue;
                if (ch - '0' > max) {
                    max = ch - '0';
                    max_r = r + i * k;
                    max_c = c + j * k;
                }
            }
        }
    }
    board[r][c] = '.';
    board[max_r][max_c] = 'A';
    printf("AI picked up %d fish\n", max);
    return max;
}
