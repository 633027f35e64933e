import java.util.Arrays;
import java.util.Random;

public class BigFishGame {

	// key:  - water   S small   L large
	//       a b c are mediums that have had 0, 1, 2 meals
	static String[] ocean;
	static int n;

	public static void main(String[] args) {
		n = Integer.parseInt(args[3]);
		ocean = new String[n];
		Arrays.fill(ocean, "-".repeat(n));

		String letters = "LaS";
		Random dice = new Random();
		for (int k = 0; k < 3; k++) {
			int left = Integer.parseInt(args[k]);
			while (left > 0) {
				int y = dice.nextInt(n);
				int x = dice.nextInt(n);
				if (ocean[y].charAt(x) == '-') {
					ocean[y] = change(ocean[y], x, letters.charAt(k));
					left--;
				}
			}
		}

		System.out.println("BEGINNING:");
		printOcean();

		String[] last = null;
		while (!Arrays.equals(last, ocean)) {
			last = ocean.clone();
			for (int y = 0; y < n; y++) {
				for (int x = 0; x < n; x++) {
					if (ocean[y].charAt(x) != '-') {
						fishTurn(y, x);
					}
				}
			}
		}

		System.out.println("END:");
		printOcean();
	}

	static void fishTurn(int y, int x) {
		String row = ocean[y];
		char f = row.charAt(x);

		if (x > 0 && eats(f, row.charAt(x - 1))) {
			ocean[y] = row.substring(0, x - 1) + "-" + fed(f) + row.substring(x + 1);
		} else if (y > 0 && eats(f, ocean[y - 1].charAt(x))) {
			ocean[y - 1] = change(ocean[y - 1], x, fed(f));
			ocean[y] = change(row, x, '-');
		} else if (x < n - 1 && eats(f, row.charAt(x + 1))) {
			ocean[y] = row.substring(0, x) + "-" + fed(f) + row.substring(x + 2);
		} else if (y < n - 1 && eats(f, ocean[y + 1].charAt(x))) {
			ocean[y + 1] = change(ocean[y + 1], x, fed(f));
			ocean[y] = change(row, x, '-');
		} else if (y < n - 1 && ocean[y + 1].charAt(x) == '-') {
			ocean[y + 1] = change(ocean[y + 1], x, f);
			ocean[y] = change(row, x, '-');
		} else if (x < n - 1 && row.charAt(x + 1) == '-') {
			ocean[y] = row.replace(f + "-", "-" + f);
		}
	}

	static boolean isMedium(char f) {
		return f >= 'a' && f <= 'c';
	}

	static boolean eats(char f, char other) {
		if (other == 'S') {
			return f == 'L' || isMedium(f);
		}
		return f == 'L' && isMedium(other);
	}

	static char fed(char f) {
		if (f == 'a' || f == 'b') {
			return (char) (f + 1);
		}
		return 'L';
	}

	static String change(String s, int index, char letter) {
		char[] temp = s.toCharArray();
		temp[index] = letter;
		return new String(temp);
	}

	static void printOcean() {
		for (int y = 0; y < n; y++) {
			System.out.print("|");
			for (char f : ocean[y].toCharArray()) {
				if (f == '-') {
					System.out.print(" __ |");
				} else if (isMedium(f)) {
					System.out.print(" M |");
				} else {
					System.out.print(" " + f + " |");
				}
			}
			System.out.println();
		}
	}
}
