import java.util.Random;

public class BigFishGame {

	// every fish gets a number, the ocean holds the numbers (0 is nobody)
	public static void main(String[] args) {
		int x = Integer.parseInt(args[0]);
		int y = Integer.parseInt(args[1]);
		int z = Integer.parseInt(args[2]);
		int a = Integer.parseInt(args[3]);
		int total = x + y + z;

		int[][] ocean = new int[a][a];
		String[] type = new String[total + 1];
		int[] ate = new int[total + 1];
		int[] lastDay = new int[total + 1];
		type[0] = "__";

		Random generator = new Random();
		for (int id = 1; id <= total; id++) {
			type[id] = "S";
			if (id <= x + y) {
				type[id] = "M";
			}
			if (id <= x) {
				type[id] = "L";
			}
			while (true) {
				int down = generator.nextInt(a);
				int across = generator.nextInt(a);
				if (ocean[down][across] == 0) {
					ocean[down][across] = id;
					break;
				}
			}
		}

		System.out.println("BEGINNING:");
		for (int i = 0; i < a; i++) {
			for (int j = 0; j < a; j++) {
				System.out.printf("| %-2s ", type[ocean[i][j]]);
			}
			System.out.println("|");
		}

		int day = 0;
		boolean quiet = false;
		while (!quiet) {
			day++;
			quiet = true;
			for (int i = 0; i < a; i++) {
				for (int j = 0; j < a; j++) {
					int id = ocean[i][j];
					if (id == 0 || lastDay[id] == day) {
						continue;
					}
					lastDay[id] = day;

					String menu = "";
					if (type[id].equals("L")) {
						menu = "MS";
					}
					if (type[id].equals("M")) {
						menu = "S";
					}

					boolean stayed = false;
					if (j >= 1 && menu.contains(type[ocean[i][j-1]])) {
						ocean[i][j-1] = id;
						ate[id]++;
					}
					else if (i >= 1 && menu.contains(type[ocean[i-1][j]])) {
						ocean[i-1][j] = id;
						ate[id]++;
					}
					else if (j <= a-2 && menu.contains(type[ocean[i][j+1]])) {
						ocean[i][j+1] = id;
						ate[id]++;
					}
					else if (i <= a-2 && menu.contains(type[ocean[i+1][j]])) {
						ocean[i+1][j] = id;
						ate[id]++;
					}
					else if (i <= a-2 && ocean[i+1][j] == 0) {
						ocean[i+1][j] = id;
					}
					else if (j <= a-2 && ocean[i][j+1] == 0) {
						ocean[i][j+1] = id;
					}
					else {
						stayed = true;
					}

					if (!stayed) {
						ocean[i][j] = 0;
						quiet = false;
					}
					if (type[id].equals("M") && ate[id] == 3) {
						type[id] = "L";
						ate[id] = 0;
					}
				}
			}
		}

		System.out.println("END:");
		for (int i = 0; i < a; i++) {
			for (int j = 0; j < a; j++) {
				System.out.printf("| %-2s ", type[ocean[i][j]]);
			}
			System.out.println("|");
		}
	}
}
