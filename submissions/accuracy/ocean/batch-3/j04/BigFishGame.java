public class BigFishGame {
	public static void main(String[] args) {
		int X = Integer.parseInt(args[0]);
		int Y = Integer.parseInt(args[1]);
		int Z = Integer.parseInt(args[2]);
		int A = Integer.parseInt(args[3]);
		String[][] ocean = new String[A][A];
		String[][] ocean2 = new String[A][A];

		for (int i = 0; i < A; i++) {
			for (int j = 0; j < A; j++) {
				ocean[i][j] = "__";
			}
		}
		for (int i = 0; i < X; i++) {
			ocean[(int) (Math.random() * A)][(int) (Math.random() * A)] = "L";
		}
		for (int i = 0; i < Y; i++) {
			ocean[(int) (Math.random() * A)][(int) (Math.random() * A)] = "M";
		}
		for (int i = 0; i < Z; i++) {
			ocean[(int) (Math.random() * A)][(int) (Math.random() * A)] = "S";
		}

		System.out.println("BEGINNING:");
		for (int i = 0; i < A; i++) {
			for (int j = 0; j < A; j++) {
				System.out.print("| " + ocean[i][j] + " ");
			}
			System.out.println("|");
		}

		int counter = 2;
		int eaten = 0;
		while (counter > 0) {
			// make a copy
			for (int i = 0; i < A; i++) {
				for (int j = 0; j < A; j++) {
					ocean2[i][j] = ocean[i][j];
				}
			}
			for (int i = 0; i < A; i++) {
				for (int j = 0; j < A; j++) {
					if (ocean[i][j].equals("L")) {
						try {
							if (ocean[i][j + 1].equals("M") || ocean[i][j + 1].equals("S")) {
								ocean2[i][j + 1] = "__";
								eaten++;
							}
							if (ocean[i][j - 1].equals("M") || ocean[i][j - 1].equals("S")) {
								ocean2[i][j - 1] = "__";
								eaten++;
							}
							if (ocean[i + 1][j].equals("__")) {
								ocean2[i + 1][j] = "L";
								ocean2[i][j] = "__";
							}
						} catch (Exception e) {
						}
					}
					if (ocean[i][j].equals("M")) {
						// TODO same as L
					}
				}
			}
			// copy it back
			for (int i = 0; i < A; i++) {
				for (int j = 0; j < A; j++) {
					ocean[i][j] = ocean2[i][j];
				}
			}
			counter--;
		}

		System.out.println("END:");
		for (int i = 0; i < A; i++) {
			for (int j = 0; j < A; j++) {
				System.out.print("| " + ocean[i][j] + " ");
			}
			System.out.println("|");
		}
		System.out.println("eaten " + eaten);
	}
}
