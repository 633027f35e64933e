//Hey thats my fish
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char Board[6][6];
int Row[2], Col[2]; //0 = player, 1 = AI
int Points[2];

void MakeBoard(){
  for (int a = 0; a < 6; a++){
    for (int b = 0; b < 6; b++){
      Board[a][b] = '1';
    }
  }
  for (int a = 1; a < 5; a++){
    for (int b = 1; b < 5; b++){
      Board[a][b]++;
    }
  }
  for (int a = 2; a < 4; a++){
    for (int b = 2; b < 4; b++){
      Board[a][b]++;
    }
  }

  //player starts on the top or bottom, AI on the left or right
  Row[0] = (rand() % 2) * 5;
  Col[0] = rand() % 6;
  Row[1] = rand() % 4 + 1;
  Col[1] = (rand() % 2) * 5;
  Board[Row[0]][Col[0]] = 'P';
  Board[Row[1]][Col[1]] = 'A';
}

void ShowBoard(){
  printf("\n  | 1 2 3 4 5 6\n");
  printf("--+------------\n");
  for (int a = 0; a < 6; a++){
    printf("%d |", a + 1);
    for (int b = 0; b < 6; b++){
      printf(" %c", Board[a][b]);
    }
    printf("\n");
  }
  printf("\n");
}

int Fish(int a, int b){
  if (a < 0 || b < 0 || a > 5 || b > 5){
    return 0;
  }
  if (Board[a][b] == '1') return 1;
  if (Board[a][b] == '2') return 2;
  if (Board[a][b] == '3') return 3;
  return 0;
}

int Stuck(int who){
  int around = 0;
  for (int a = -1; a <= 1; a++){
    for (int b = -1; b <= 1; b++){
      around += Fish(Row[who] + a, Col[who] + b);
    }
  }
  return around == 0;
}

int Allowed(int toRow, int toCol){
  int a = Row[0];
  int b = Col[0];
  if (Fish(toRow, toCol) == 0){
    return 0;
  }
  //check every square on the way there
  while (a != toRow || b != toCol){
    if (toRow > a) a++;
    if (toRow < a) a--;
    if (toCol > b) b++;
    if (toCol < b) b--;
    if (Fish(a, b) == 0){
      return 0;
    }
  }
  return 1;
}

void Move(int who, int toRow, int toCol){
  Points[who] += Fish(toRow, toCol);
  Board[toRow][toCol] = Board[Row[who]][Col[who]];
  Board[Row[who]][Col[who]] = '.';
  Row[who] = toRow;
  Col[who] = toCol;
  ShowBoard();
}

void PlayerGoes(){
  int r, c;
  while (1){
    r = 0;
    c = 0;
    printf("Row: ");
    if (scanf("%d", &r) == EOF) exit(0);
    printf("Column: ");
    if (scanf("%d", &c) == EOF) exit(0);
    scanf("%*[^\n]");
    if (Allowed(r - 1, c - 1)){
      break;
    }
    printf("You cannot go there!!\n");
  }
  Move(0, r - 1, c - 1);
}

void AIGoes(){
  int goRow = -1, goCol = -1;
  for (int a = -1; a <= 1; a++){
    for (int b = -1; b <= 1; b++){
      int n = 1;
      while (Fish(Row[1] + n * a, Col[1] + n * b) > 0){
        if (Fish(Row[1] + n * a, Col[1] + n * b) > Fish(goRow, goCol)){
          goRow = Row[1] + n * a;
          goCol = Col[1] + n * b;
        }
        n++;
      }
    }
  }
  printf("Now the AI moves\n");
  Move(1, goRow, goCol);
}

void Ending(int ai, int player){
  if (player > ai){
    printf("Congrats, you won!!\n");
  }
  else if (player < ai){
    printf("The AI won, better luck next time\n");
  }
  else{
    printf("Its a tie!!\n");
  }
}

int main(){
  srand(time(NULL));
  MakeBoard();
  ShowBoard();

  while (1){
    if (Stuck(0) && Stuck(1)){
      break;
    }
    if (!Stuck(0)){
      PlayerGoes();
    }
    if (!Stuck(1)){
      AIGoes();
    }
  }

  printf("You got %d points\n", Points[0]);
  printf("The AI got %d points\n", Points[1]);
  Ending(Points[0], Points[1]);
  return 0;
}
