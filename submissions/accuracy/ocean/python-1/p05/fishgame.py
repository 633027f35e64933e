#fish game
import sys
import random

x=int(sys.argv[1])
y=int(sys.argv[2])
z=int(sys.argv[3])
a=int(sys.argv[4])

ocean=[]
count=[]
for i in range(a):
    ocean.append(["__"]*a)
    count.append([0]*a)

#big ones
while x>0:
    r=int(random.random()*a)
    c=int(random.random()*a)
    if ocean[r][c]=="__":
        ocean[r][c]="L"
        x=x-1
#medium ones
while y>0:
    r=int(random.random()*a)
    c=int(random.random()*a)
    if ocean[r][c]=="__":
        ocean[r][c]="M"
        y=y-1
#small ones
while z>0:
    r=int(random.random()*a)
    c=int(random.random()*a)
    if ocean[r][c]=="__":
        ocean[r][c]="S"
        z=z-1

print("BEGINNING:")
for r in range(a):
    s="| "
    for c in range(a):
        s=s+ocean[r][c]+" | "
    print(s)

done=False
stuck=False
while done==False and stuck==False:
    done=True
    stuck=True
    for r in range(a):
        for c in range(a):
            f=ocean[r][c]
            if f=="M" or f=="S":
                done=False
            if f!="__":
                r2=r
                c2=c
                yum=0
                if f=="L":
                    if c!=0 and (ocean[r][c-1]=="M" or ocean[r][c-1]=="S"):
                        c2=c-1
                        yum=1
                    elif r!=0 and (ocean[r-1][c]=="M" or ocean[r-1][c]=="S"):
                        r2=r-1
                        yum=1
                    elif c!=a-1 and (ocean[r][c+1]=="M" or ocean[r][c+1]=="S"):
                        c2=c+1
                        yum=1
                    elif r!=a-1 and (ocean[r+1][c]=="M" or ocean[r+1][c]=="S"):
                        r2=r+1
                        yum=1
                if f=="M":
                    if c!=0 and ocean[r][c-1]=="S":
                        c2=c-1
                        yum=1
                    elif r!=0 and ocean[r-1][c]=="S":
                        r2=r-1
                        yum=1
                    elif c!=a-1 and ocean[r][c+1]=="S":
                        c2=c+1
                        yum=1
                    elif r!=a-1 and ocean[r+1][c]=="S":
                        r2=r+1
                        yum=1
                if yum==0:
                    if r!=a-1 and ocean[r+1][c]=="__":
                        r2=r+1
                    elif c!=a-1 and ocean[r][c+1]=="__":
                        c2=c+1
                if r2!=r or c2!=c:
                    stuck=False
                    ocean[r2][c2]=f
                    count[r2][c2]=count[r][c]+yum
                    ocean[r][c]="__"
                    count[r][c]=0
                    if f=="M" and count[r2][c2]>2:
                        ocean[r2][c2]="L"
                        count[r2][c2]=0

print("END:")
for r in range(a):
    s="| "
    for c in range(a):
        s=s+ocean[r][c]+" | "
    print(s)
