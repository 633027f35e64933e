import java.util.Random;

public class BigFishGame {

	public static void main(String[] args) {
		int x = Integer.parseInt(args[0]);
		int y = Integer.parseInt(args[1]);
		int z = Integer.parseInt(args[2]);
		int a = Integer.parseInt(args[3]);

		char[][] ocean = new char[a][a];
		int[][] eaten = new int[a][a];
		Random rand = new Random();

		for (int i = 0; i < a; i++) {
			for (int j = 0; j < a; j++) {
				ocean[i][j] = '_';
			}
		}

		//put the fish in
		while (x + y + z > 0) {
			int i = rand.nextInt(a);
			int j = rand.nextInt(a);
			if (ocean[i][j] == '_') {
				if (x > 0) {
					ocean[i][j] = 'L';
					x--;
				} else if (y > 0) {
					ocean[i][j] = 'M';
					y--;
				} else {
					ocean[i][j] = 'S';
					z--;
				}
			}
		}

		System.out.println("BEGINNING:");
		for (int i = 0; i < a; i++) {
			for (int j = 0; j < a; j++) {
				System.out.print("| " + ocean[i][j] + " ");
			}
			System.out.println("|");
		}

		boolean going = true;
		while (going) {
			going = false;
			for (int i = 0; i < a; i++) {
				for (int j = 0; j < a; j++) {
					boolean ate = false;

					//large fish
					if (ocean[i][j] == 'L') {
						ate = true;
						if (j > 0 && (ocean[i][j - 1] == 'M' || ocean[i][j - 1] == 'S')) {
							ocean[i][j - 1] = 'L';
						} else if (i > 0 && (ocean[i - 1][j] == 'M' || ocean[i - 1][j] == 'S')) {
							ocean[i - 1][j] = 'L';
						} else if (j < a - 1 && (ocean[i][j + 1] == 'M' || ocean[i][j + 1] == 'S')) {
							ocean[i][j + 1] = 'L';
						} else if (i < a - 1 && (ocean[i + 1][j] == 'M' || ocean[i + 1][j] == 'S')) {
							ocean[i + 1][j] = 'L';
						} else {
							ate = false;
						}
					}

					//medium fish
					if (ocean[i][j] == 'M') {
						ate = true;
						if (j > 0 && ocean[i][j - 1] == 'S') {
							ocean[i][j - 1] = 'M';
							eaten[i][j - 1] = eaten[i][j] + 1;
							if (eaten[i][j - 1] >= 3) {
								ocean[i][j - 1] = 'L';
								eaten[i][j - 1] = 0;
							}
						} else if (i > 0 && ocean[i - 1][j] == 'S') {
							ocean[i - 1][j] = 'M';
							eaten[i - 1][j] = eaten[i][j] + 1;
							if (eaten[i - 1][j] >= 3) {
								ocean[i - 1][j] = 'L';
								eaten[i - 1][j] = 0;
							}
						} else if (j < a - 1 && ocean[i][j + 1] == 'S') {
							ocean[i][j + 1] = 'M';
							eaten[i][j + 1] = eaten[i][j] + 1;
							if (eaten[i][j + 1] >= 3) {
								ocean[i][j + 1] = 'L';
								eaten[i][j + 1] = 0;
							}
						} else if (i < a - 1 && ocean[i + 1][j] == 'S') {
							ocean[i + 1][j] = 'M';
							eaten[i + 1][j] = eaten[i + 1][j] + 1;
							if (eaten[i + 1][j] >= 3) {
								ocean[i + 1][j] = 'L';
								eaten[i + 1][j] = 0;
							}
						} else {
							ate = false;
						}
					}

					if (ate) {
						ocean[i][j] = '_';
						eaten[i][j] = 0;
						going = true;
					} else if (ocean[i][j] != '_') {
						if (i < a - 1 && ocean[i + 1][j] == '_') {
							ocean[i + 1][j] = ocean[i][j];
							eaten[i + 1][j] = eaten[i][j];
							ocean[i][j] = '_';
							eaten[i][j] = 0;
							going = true;
						} else if (j < a - 1 && ocean[i][j + 1] == '_') {
							ocean[i][j + 1] = ocean[i][j];
							eaten[i][j + 1] = eaten[i][j];
							ocean[i][j] = '_';
							eaten[i][j] = 0;
							going = true;
						}
					}
				}
			}
		}

		System.out.println("END:");
		for (int i = 0; i < a; i++) {
			for (int j = 0; j < a; j++) {
				System.out.print("| " + ocean[i][j] + " ");
			}
			System.out.println("|");
		}
	}
}
