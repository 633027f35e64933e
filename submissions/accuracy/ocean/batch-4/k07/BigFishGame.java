import java.util.Random;

public class BigFishGame {

	static char[][] water;
	static int[][] count;
	static int A;

	public static void main(String[] args) {
		int X = Integer.parseInt(args[0]);
		int Y = Integer.parseInt(args[1]);
		int Z = Integer.parseInt(args[2]);
		A = Integer.parseInt(args[3]);
		water = new char[A][A];
		count = new int[A][A];
		Random random = new Random();

		for (int i = 0; i < A; i++)
			for (int k = 0; k < A; k++)
				water[i][k] = '_';

		//Large
		int placed = 0;
		while (placed < X) {
			int i = random.nextInt(A);
			int k = random.nextInt(A);
			if (water[i][k] != 'L') {
				water[i][k] = 'L';
				placed++;
			}
		}
		//Medium
		placed = 0;
		while (placed < Y) {
			int i = random.nextInt(A);
			int k = random.nextInt(A);
			if (water[i][k] != 'L' && water[i][k] != 'M') {
				water[i][k] = 'M';
				placed++;
			}
		}
		//Small
		placed = 0;
		while (placed < Z) {
			int i = random.nextInt(A);
			int k = random.nextInt(A);
			if (water[i][k] != 'L' && water[i][k] != 'S') {
				water[i][k] = 'S';
				placed++;
			}
		}

		System.out.println("BEGINNING:");
		display();

		boolean flag = true;
		while (flag) {
			flag = false;
			for (int i = 0; i < A; i++) {
				for (int k = 0; k < A; k++) {
					boolean fed = false;
					if (water[i][k] == 'L')
						fed = largeEats(i, k);
					else if (water[i][k] == 'M')
						fed = mediumEats(i, k);

					if (fed) {
						flag = true;
					} else if (water[i][k] != '_') {
						if (i + 1 < A && water[i + 1][k] == '_') {
							water[i + 1][k] = water[i][k];
							count[i + 1][k] = count[i][k];
							water[i][k] = '_';
							flag = true;
						} else if (k + 1 < A && water[i][k + 1] == '_') {
							water[i][k + 1] = water[i][k];
							count[i][k] = count[i][k + 1];
							water[i][k] = '_';
							flag = true;
						}
					}
				}
			}
		}

		System.out.println("END:");
		display();
	}

	static boolean largeEats(int i, int k) {
		if (k - 1 >= 0 && (water[i][k - 1] == 'M' || water[i][k - 1] == 'S'))
			water[i][k - 1] = 'L';
		else if (i - 1 > 0 && (water[i - 1][k] == 'M' || water[i - 1][k] == 'S'))
			water[i - 1][k] = 'L';
		else if (k + 1 < A && (water[i][k + 1] == 'M' || water[i][k + 1] == 'S'))
			water[i][k + 1] = 'L';
		else if (i + 1 < A && (water[i + 1][k] == 'M' || water[i + 1][k] == 'S'))
			water[i + 1][k] = 'L';
		else
			return false;
		water[i][k] = '_';
		return true;
	}

	static boolean mediumEats(int i, int k) {
		int now = count[i][k] + 1;
		char letter = 'M';
		if (now >= 3) {
			letter = 'L';
			now = 0;
		}
		if (k - 1 >= 0 && water[i][k - 1] == 'S') {
			water[i][k - 1] = letter;
			count[i][k - 1] = now;
		} else if (i - 1 >= 0 && water[i - 1][k] == 'S') {
			water[i - 1][k] = letter;
			count[i - 1][k] = now;
		} else if (k + 1 < A && water[i][k + 1] == 'S') {
			water[i][k + 1] = letter;
			count[i][k + 1] = now;
		} else if (i + 1 < A && water[i + 1][k] == 'S') {
			water[i + 1][k] = letter;
			count[i + 1][k] = now;
		} else {
			return false;
		}
		water[i][k] = '_';
		count[i][k] = 0;
		return true;
	}

	static void display() {
		for (int i = 0; i < A; i++) {
			for (int k = 0; k < A; k++)
				System.out.print("| " + water[i][k] + " ");
			System.out.print("|\n");
		}
	}
}
