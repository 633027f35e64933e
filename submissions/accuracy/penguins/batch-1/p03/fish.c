#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char board[6][6];
int px, py, ax, ay;
int pscore = 0;
int ascore = 0;

void setup(){
	int i, j;
	for(i = 0; i < 6; i++){
		for(j = 0; j < 6; j++){
			board[i][j] = '1';
		}
	}
	for(i = 1; i < 5; i++){
		for(j = 1; j < 5; j++){
			board[i][j] = '2';
		}
	}
	for(i = 2; i < 4; i++){
		for(j = 2; j < 4; j++){
			board[i][j] = '3';
		}
	}
	//put the penguins on the outside
	do{
		px = rand() % 6;
		py = rand() % 6;
	}while(board[py][px] != '1');
	board[py][px] = 'P';
	do{
		ax = rand() % 6;
		ay = rand() % 6;
	}while(board[ay][ax] != '1');
	board[ay][ax] = 'A';
}

void show(){
	int i, j;
	for(i = 0; i < 6; i++){
		for(j = 0; j < 6; j++){
			printf("%c\t", board[i][j]);
		}
		printf("\n");
	}
	printf("\n");
}

int ok(int x, int y){
	if(x < 0 || x > 5 || y < 0 || y > 5){
		return 0;
	}
	if(board[y][x] == '.' || board[y][x] == 'P' || board[y][x] == 'A'){
		return 0;
	}
	return 1;
}

int movesleft(int x, int y){
	return ok(x-1,y-1) || ok(x,y-1) || ok(x+1,y-1) || ok(x-1,y) || ok(x+1,y) || ok(x-1,y+1) || ok(x,y+1) || ok(x+1,y+1);
}

//returns 1 if the move was made
int trymove(char dir[], int n){
	int dx = 0, dy = 0, i;
	if(strcmp(dir, "up") == 0){
		dy = -1;
	}else if(strcmp(dir, "down") == 0){
		dy = 1;
	}else if(strcmp(dir, "left") == 0){
		dx = -1;
	}else if(strcmp(dir, "right") == 0){
		dx = 1;
	}else if(strcmp(dir, "upleft") == 0){
		dx = -1;
		dy = -1;
	}else if(strcmp(dir, "upright") == 0){
		dx = 1;
		dy = -1;
	}else if(strcmp(dir, "downleft") == 0){
		dx = -1;
		dy = 1;
	}else if(strcmp(dir, "downright") == 0){
		dx = 1;
		dy = 1;
	}else{
		return 0;
	}
	if(n <= 0){
		return 0;
	}
	for(i = 1; i <= n; i++){
		if(!ok(px + dx*i, py + dy*i)){
			return 0;
		}
	}
	board[py][px] = '.';
	px = px + dx*n;
	py = py + dy*n;
	pscore = pscore + (board[py][px] - 48);
	board[py][px] = 'P';
	return 1;
}

void aimove(){
	int dx, dy, x, y;
	int max = 0, mx = 0, my = 0;
	for(dy = -1; dy <= 1; dy++){
		for(dx = -1; dx <= 1; dx++){
			x = ax + dx;
			y = ay + dy;
			while(ok(x, y)){
				if(board[y][x] - 48 >= max){
					max = board[y][x] - 48;
					mx = x;
					my = y;
				}
				x += dx;
				y += dy;
			}
		}
	}
	board[ay][ax] = '.';
	ax = mx;
	ay = my;
	board[ay][ax] = 'A';
	ascore = ascore + max;
}

int main(){
	char dir[50];
	int n, got;
	setup();
	printf("directions: up down left right upleft upright downleft downright\n\n");
	show();
	while(movesleft(px, py) || movesleft(ax, ay)){
		while(movesleft(px, py)){
			printf("your move (direction steps): ");
			got = scanf("%49s %d", dir, &n);
			if(got == EOF){
				return 0;
			}
			if(got == 2 && trymove(dir, n)){
				show();
				break;
			}
			printf("cant do that, try again\n");
		}
		if(movesleft(ax, ay)){
			printf("ai's turn\n");
			aimove();
			show();
		}
	}
	printf("game over\n");
	printf("player got %d points\n", pscore);
	printf("ai got %d points\n", ascore);
	if(pscore > ascore){
		printf("player won\n");
	}else if(pscore < ascore){
		printf("ai won\n");
	}else{
		printf("tie game\n");
	}
	return 0;
}
