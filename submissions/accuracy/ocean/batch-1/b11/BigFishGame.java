public class BigFishGame {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		int large = Integer.parseInt(args[0]);
		int medium = Integer.parseInt(args[1]);
		int small = Integer.parseInt(args[2]);
		int ocean = Integer.parseInt(args[3]);

		String fishies[][] = new String[ocean][ocean];

		for (int i = 0; i < small; i++) {
			fishies[(int) (Math.random() * ocean)][(int) (Math.random() * ocean)] = "S";
		}
		for (int i = 0; i < medium; i++) {
			fishies[(int) (Math.random() * ocean)][(int) (Math.random() * ocean)] = "M";
		}
		for (int i = 0; i < large; i++) {
			fishies[(int) (Math.random() * ocean)][(int) (Math.random() * ocean)] = "L";
		}

		System.out.println("BEGINNING:");
		for (int i = 0; i < ocean; i++) {
			for (int j = 0; j < ocean; j++) {
				if (fishies[i][j] == null) {
					fishies[i][j] = "__";
				}
				System.out.print("| " + fishies[i][j] + " ");
			}
			System.out.println("|");
		}

		// medium fish eat
		int eat = 0;
		while (small > 0 && medium > 0) {
			small--;
			eat++;
			if (eat == 3) {
				medium--;
				large++;
				eat = 0;
			}
		}

		// large fish eat
		while (medium > 0) {
			medium--;
		}
		while (small > 0) {
			small--;
		}

		// fish go down and right
		for (int i = ocean - 1; i >= 0; i--) {
			for (int j = ocean - 1; j >= 0; j--) {
				if (large > 0) {
					fishies[i][j] = "L";
					large--;
				} else {
					fishies[i][j] = "__";
				}
			}
		}

		System.out.println("END:");
		for (int i = 0; i < ocean; i++) {
			for (int j = 0; j < ocean; j++) {
				System.out.print("| " + fishies[i][j] + " ");
			}
			System.out.println("|");
		}
	}

}
