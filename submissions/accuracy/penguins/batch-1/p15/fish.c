#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct grid{
  char val;
  struct grid* n[8]; //up, down, left, right, upleft, upright, downleft, downright
};

struct list{
  int num;
  struct list* next;
};

struct grid* start;

void connect_all(){
  for(int i=0;i<36;i++){
    struct grid* g=start+i;
    g->n[0]=g->n[1]=g->n[2]=g->n[3]=NULL;
    g->n[4]=g->n[5]=g->n[6]=g->n[7]=NULL;
    if(i>=6) g->n[0]=g-6;
    if(i<30) g->n[1]=g+6;
    if(i%6!=0) g->n[2]=g-1;
    if(i%6!=5) g->n[3]=g+1;
    if(g->n[0] && g->n[2]) g->n[4]=g-7;
    if(g->n[0] && g->n[3]) g->n[5]=g-5;
    if(g->n[1] && g->n[2]) g->n[6]=g+5;
    if(g->n[1] && g->n[3]) g->n[7]=g+7;
  }
}

void give_points(){
  for(int i=0;i<36;i++){
    if(i<6 || i>30 || i%6==0 || i%6==1){
      start[i].val='1';
    }
    else if(i==14 || i==15 || i==20 || i==21){
      start[i].val='3';
    }
    else{
      start[i].val='2';
    }
  }
}

void print_all(){
  for(int i=0;i<36;i++){
    printf(" %c ",start[i].val);
    if((i+1)%6==0){
      printf("\n");
    }
  }
  printf("==================\n");
}

int bad(struct grid* g){
  if(g==NULL) return 1;
  if(g->val=='P' || g->val=='A' || g->val=='.') return 1;
  return 0;
}

int no_moves(struct grid* g){
  int count=0;
  for(int k=0;k<8;k++){
    count+=bad(g->n[k]);
  }
  return count==8;
}

//the first node of each list is a dummy
void append(struct list* l,int num){
  while(l->next!=NULL){
    l=l->next;
  }
  l->next=(struct list*)malloc(sizeof(struct list));
  l->next->num=num;
  l->next->next=NULL;
}

int get_total(struct list* l){
  int total=0;
  while(l!=NULL){
    total+=l->num;
    l=l->next;
  }
  return total;
}

int validPlayerRequest(char* word){
  if(!strcmp(word,"UP")) return 0;
  if(!strcmp(word,"DOWN")) return 1;
  if(!strcmp(word,"LEFT")) return 2;
  if(!strcmp(word,"RIGHT")) return 3;
  if(!strcmp(word,"UPLEFT")) return 4;
  if(!strcmp(word,"UPRIGHT")) return 5;
  if(!strcmp(word,"DOWNLEFT")) return 6;
  if(!strcmp(word,"DOWNRIGHT")) return 7;
  return -1;
}

int illegalMove(struct grid* g,int k,int times){
  if(k<0 || times<=0) return 1;
  for(;times>0;times--){
    g=g->n[k];
    if(bad(g)) return 1;
  }
  return 0;
}

int main(){
  struct list plist={0,NULL};
  struct list alist={0,NULL};
  char word[40];
  char num[40];

  start=(struct grid*)malloc(sizeof(struct grid)*36);
  connect_all();
  give_points();
  struct grid* P=start+2;
  struct grid* A=start+33;
  P->val='P';
  A->val='A';
  print_all();

  while(!no_moves(P) || !no_moves(A)){
    //player
    if(!no_moves(P)){
      printf("Where do you want to go? (like DOWN 2)\n");
      if(scanf("%39s %39s",word,num)!=2) return 0;
      int k=validPlayerRequest(word);
      int times=atoi(num);
      if(illegalMove(P,k,times)){
        printf("You cannot move there\n");
        continue;
      }
      P->val='.';
      for(int i=0;i<times;i++){
        P=P->n[k];
      }
      append(&plist,P->val-'0');
      P->val='P';
      print_all();
    }
    //ai
    if(!no_moves(A)){
      struct grid* highest=NULL;
      for(int k=0;k<8;k++){
        struct grid* temp=A->n[k];
        while(!bad(temp)){
          if(highest==NULL || temp->val>highest->val){
            highest=temp;
          }
          temp=temp->n[k];
        }
      }
      append(&alist,highest->val-'0');
      A->val='.';
      A=highest;
      A->val='A';
      print_all();
    }
  }

  int pt=get_total(&plist);
  int at=get_total(&alist);
  printf("Player has %d points\nAI has %d points\n",pt,at);
  if(pt>at) printf("Player is the winner\n");
  else if(at>pt) printf("AI is the winner\n");
  else printf("Nobody wins, it is a tie\n");
  free(start);
  return 0;
}
