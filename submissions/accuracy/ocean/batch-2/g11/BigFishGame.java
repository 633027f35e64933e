import java.util.Random;
import java.util.Scanner;

public class BigFishGame {

	static int large;
	static int medium;
	static int small;
	static int size;
	static char[][] board;

	public static void main(String[] args) {
		large = Integer.parseInt(args[0]);
		medium = Integer.parseInt(args[1]);
		small = Integer.parseInt(args[2]);
		size = Integer.parseInt(args[3]);
		board = new char[size][size];

		System.out.println("Large fish: " + large);
		System.out.println("Medium fish: " + medium);
		System.out.println("Small fish: " + small);

		makeFish();
		System.out.println("BEGINNING:");
		printBoard();
		eat();
		move();
		System.out.println("END:");
		printBoard();
	}

	public static void makeFish() {
		Random random = new Random();
		for (int i = 0; i < large; i++) {
			int spot = random.nextInt(size);
			board[spot][spot] = 'L';
		}
		for (int i = 0; i < medium; i++) {
			int spot = random.nextInt(size);
			board[spot][spot] = 'M';
		}
		for (int i = 0; i < small; i++) {
			int spot = random.nextInt(size);
			board[spot][spot] = 'S';
		}
	}

	public static void eat() {
		int count = 0;
		for (int i = 0; i < size; i++) {
			for (int j = 0; j < size; j++) {
				// small gets eaten
				if (board[i][j] == 'S') {
					board[i][j] = ' ';
					count++;
				}
				// medium grows or gets eaten
				if (board[i][j] == 'M') {
					if (count >= 3) {
						board[i][j] = 'L';
						count = 0;
					} else {
						board[i][j] = ' ';
					}
				}
			}
		}
	}

	public static void move() {
		for (int i = 0; i < size; i++) {
			for (int j = 0; j < size; j++) {
				if (board[i][j] == 'L') {
					board[i][j] = ' ';
					board[size - 1][j] = 'L';
				}
			}
		}
	}

	public static void printBoard() {
		for (int i = 0; i < size; i++) {
			for (int j = 0; j < size; j++) {
				if (board[i][j] == 'L' || board[i][j] == 'M' || board[i][j] == 'S') {
					System.out.print("| " + board[i][j] + " ");
				} else {
					System.out.print("| __ ");
				}
			}
			System.out.println("|");
		}
	}
}
