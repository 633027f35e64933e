#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIZE 6
#define HOLE 0
#define PLAYER -1
#define COMPUTER -2

void fill_board(int board[SIZE][SIZE]);
void print_board(int board[SIZE][SIZE]);
void random_edge(int *x, int *y);
int fish_at(int board[SIZE][SIZE], int x, int y);
int able_to_move(int board[SIZE][SIZE], int x, int y);
int check_move(int board[SIZE][SIZE], int x, int y, int new_x, int new_y);
int make_move(int board[SIZE][SIZE], int *x, int *y, int new_x, int new_y);
void find_best(int board[SIZE][SIZE], int x, int y, int *best_x, int *best_y);

int main(void)
{
    int board[SIZE][SIZE];
    int player_x, player_y, comp_x, comp_y;
    int player_total = 0, comp_total = 0;
    int x, y;
    char line[80];

    srand(time(NULL));
    fill_board(board);

    random_edge(&player_x, &player_y);
    do
    {
        random_edge(&comp_x, &comp_y);
    } while (comp_x == player_x && comp_y == player_y);
    board[player_y][player_x] = PLAYER;
    board[comp_y][comp_x] = COMPUTER;

    print_board(board);

    while (able_to_move(board, player_x, player_y) || able_to_move(board, comp_x, comp_y))
    {
        if (able_to_move(board, player_x, player_y))
        {
            printf("Enter column and row: ");
            if (fgets(line, 80, stdin) == NULL)
                return 1;
            if (sscanf(line, "%d %d", &x, &y) != 2 || !check_move(board, player_x, player_y, x, y))
            {
                printf("Invalid move, please try again.\n");
                continue;
            }
            player_total += make_move(board, &player_x, &player_y, x, y);
            print_board(board);
        }

        if (able_to_move(board, comp_x, comp_y))
        {
            find_best(board, comp_x, comp_y, &x, &y);
            comp_total += make_move(board, &comp_x, &comp_y, x, y);
            printf("Computer moved to (%d, %d)\n", x, y);
            print_board(board);
        }
    }

    printf("===== RESULTS =====\n");
    printf("Player   : %d\n", player_total);
    printf("Computer : %d\n", comp_total);
    if (player_total > comp_total)
        printf("The player is the winner.\n");
    else if (comp_total > player_total)
        printf("The computer is the winner.\n");
    else
        printf("The game is a draw.\n");

    return 0;
}

void fill_board(int board[SIZE][SIZE])
{
    for (int layer = 0; layer < 3; layer++)
        for (int y = layer; y < SIZE - layer; y++)
            for (int x = layer; x < SIZE - layer; x++)
                board[y][x] = layer + 1;
}

void print_board(int board[SIZE][SIZE])
{
    printf("\n    0 1 2 3 4 5\n");
    printf("   ------------\n");
    for (int y = 0; y < SIZE; y++)
    {
        printf("%d | ", y);
        for (int x = 0; x < SIZE; x++)
        {
            switch (board[y][x])
            {
            case HOLE:
                printf(". ");
                break;
            case PLAYER:
                printf("P ");
                break;
            case COMPUTER:
                printf("A ");
                break;
            default:
                printf("%d ", board[y][x]);
            }
        }
        printf("\n");
    }
    printf("\n");
}

// pick a side, then a place along it
void random_edge(int *x, int *y)
{
    int along = rand() % SIZE;
    int end = (rand() % 2) * (SIZE - 1);

    if (rand() % 2 == 0)
    {
        *x = along;
        *y = end;
    }
    else
    {
        *x = end;
        *y = along;
    }
}

int fish_at(int board[SIZE][SIZE], int x, int y)
{
    if (x < 0 || y < 0 || x >= SIZE || y >= SIZE || board[y][x] < 0)
        return 0;
    return board[y][x];
}

int able_to_move(int board[SIZE][SIZE], int x, int y)
{
    for (int j = y - 1; j <= y + 1; j++)
        for (int i = x - 1; i <= x + 1; i++)
            if (fish_at(board, i, j))
                return 1;
    return 0;
}

int check_move(int board[SIZE][SIZE], int x, int y, int new_x, int new_y)
{
    int across = abs(new_x - x);
    int down = abs(new_y - y);
    int length = across > down ? across : down;

    if (!fish_at(board, new_x, new_y))
        return 0;
    if (across != 0 && down != 0 && across != down)
        return 0;

    // walk along the line
    for (int k = 1; k < length; k++)
    {
        int i = x + k * (new_x - x) / length;
        int j = y + k * (new_y - y) / length;
        if (board[j][i] == COMPUTER)
            return 0;
    }
    return 1;
}

int make_move(int board[SIZE][SIZE], int *x, int *y, int new_x, int new_y)
{
    int fish = board[new_y][new_x];

    board[new_y][new_x] = board[*y][*x];
    board[*y][*x] = HOLE;
    *x = new_x;
    *y = new_y;
    return fish;
}

void find_best(int board[SIZE][SIZE], int x, int y, int *best_x, int *best_y)
{
    int most = 0;

    for (int d = 0; d < 9; d++)
    {
        int sx = d % 3 - 1, sy = d / 3 - 1;
        for (int i = x + sx, j = y + sy; fish_at(board, i, j); i += sx, j += sy)
        {
            if (board[j][i] > most)
            {
                most = board[j][i];
                *best_x = i;
                *best_y = j;
            }
        }
    }
}
