CFLAGS = -Wall -O2

game: main.o ice.o
	$(CC) -o game main.o ice.o
