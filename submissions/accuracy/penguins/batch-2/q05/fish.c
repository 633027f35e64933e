#include<stdio.h>
#include<stdlib.h>
#include<string.h>

char g[36];
int ppos, apos;
int ptotal=0, atotal=0;

//one step from pos, gives -1 if it falls off or is blocked
int step(int pos,int dir){
    int r=pos/6;
    int c=pos%6;
    if(dir==0 || dir==4 || dir==5){
        r--;
    }
    if(dir==1 || dir==6 || dir==7){
        r++;
    }
    if(dir==2 || dir==4 || dir==6){
        c--;
    }
    if(dir==3 || dir==5 || dir==7){
        c++;
    }
    if(r<0 || r>5 || c<0 || c>5){
        return -1;
    }
    char t=g[r*6+c];
    if(t=='.' || t=='P' || t=='A'){
        return -1;
    }
    return r*6+c;
}

int getdir(char s[]){
    if(strcmp(s,"up")==0) return 0;
    if(strcmp(s,"down")==0) return 1;
    if(strcmp(s,"left")==0) return 2;
    if(strcmp(s,"right")==0) return 3;
    if(strcmp(s,"upleft")==0) return 4;
    if(strcmp(s,"upright")==0) return 5;
    if(strcmp(s,"downleft")==0) return 6;
    if(strcmp(s,"downright")==0) return 7;
    return -1;
}

void print(){
    int i;
    for(i=0;i<36;i++){
        printf("%c",g[i]);
        if(i%6==5){
            printf("\n");
        }
        else{
            printf("  ");
        }
    }
    printf("\n");
}

//how far you can go that way
int room(int pos,int dir){
    int n=0;
    while(step(pos,dir)!=-1){
        pos=step(pos,dir);
        n++;
    }
    return n;
}

int alive(int pos){
    int d;
    for(d=0;d<8;d++){
        if(room(pos,d)>0){
            return 1;
        }
    }
    return 0;
}

int walk(int *pos,int dir,int n){
    char me=g[*pos];
    int i;
    for(i=0;i<n;i++){
        g[*pos]='.';
        *pos=step(*pos,dir);
    }
    int val=g[*pos]-48;
    g[*pos]=me;
    return val;
}

void human(){
    char s[50];
    int n,d;
    int done=0;
    while(done==0){
        printf("where do you want to go? ");
        n=0;
        if(scanf("%49s %d",s,&n)==EOF){
            exit(0);
        }
        d=getdir(s);
        if(d==-1){
            printf("thats not a direction\n");
        }
        else if(n<=0 || n>room(ppos,d)){
            printf("cant go that far\n");
        }
        else{
            ptotal=ptotal+walk(&ppos,d,n);
            done=1;
        }
    }
}

void computer(){
    int d,k,bd=0,bk=0;
    char high='0';
    for(d=0;d<8;d++){
        int p=apos;
        for(k=1;k<=room(apos,d);k++){
            p=step(p,d);
            if(g[p]>high){
                high=g[p];
                bd=d;
                bk=k;
            }
        }
    }
    atotal=atotal+walk(&apos,bd,bk);
}

int main(){
    int edge[20]={0,1,2,3,4,5,6,11,12,17,18,23,24,29,30,31,32,33,34,35};
    memcpy(g,"111111122221123321123321122221111111",36);

    ppos=edge[rand()%20];
    apos=ppos;
    while(apos==ppos){
        apos=edge[rand()%20];
    }
    g[ppos]='P';
    g[apos]='A';

    printf("type a direction (up, down, left, right, upleft, upright, downleft, downright) and a distance\n\n");
    print();
    while(alive(ppos) || alive(apos)){
        if(alive(ppos)){
            human();
            print();
        }
        if(alive(apos)){
            computer();
            printf("computer went:\n");
            print();
        }
    }
    printf("your score is %d\n",ptotal);
    printf("computer score is %d\n",atotal);
    if(ptotal>atotal){
        printf("you win\n");
    }
    if(ptotal<atotal){
        printf("computer wins\n");
    }
    if(ptotal==atotal){
        printf("tie\n");
    }
    return 0;
}
