import java.util.Random;

class Fish {
	String name = "__";
	int ate = 0;

	void eat(Fish f) {
	}
}

class Big extends Fish {
	Big() {
		name = "L";
	}

	void eat(Fish f) {
		if (f.name.equals("M") || f.name.equals("S")) {
			f = new Fish();
			ate++;
		}
	}
}

class Med extends Fish {
	Med() {
		name = "M";
	}

	void eat(Fish f) {
		if (f.name.equals("S")) {
			f = new Fish();
			ate++;
		}
	}
}

class Little extends Fish {
	Little() {
		name = "S";
	}
}

public class BigFishGame {

	public static void main(String[] args) {
		int X = Integer.parseInt(args[0]);
		int Y = Integer.parseInt(args[1]);
		int Z = Integer.parseInt(args[2]);
		int A = Integer.parseInt(args[3]);
		Fish[][] water = new Fish[A][A];
		Random r = new Random();

		for (int i = 0; i < A; i++) {
			for (int j = 0; j < A; j++) {
				water[i][j] = new Fish();
			}
		}

		while (X + Y + Z > 0) {
			int i = r.nextInt(A);
			int j = r.nextInt(A);
			if (water[i][j].name.equals("__")) {
				if (X > 0) {
					water[i][j] = new Big();
					X--;
				} else if (Y > 0) {
					water[i][j] = new Med();
					Y--;
				} else {
					water[i][j] = new Little();
					Z--;
				}
			}
		}

		System.out.println("BEGINNING:");
		for (int i = 0; i < A; i++) {
			for (int j = 0; j < A; j++) {
				System.out.print("| " + water[i][j].name + " ");
			}
			System.out.println("|");
		}

		int counter = 2;
		while (counter > 0) {
			for (int i = 0; i < A - 1; i++) {
				for (int j = 0; j < A; j++) {
					water[i][j].eat(water[i + 1][j]);
					//water[i][j].eat(water[i][j - 1]);
					//water[i][j].eat(water[i - 1][j]);
					if (water[i + 1][j].name.equals("__")) {
						water[i + 1][j] = water[i][j];
						water[i][j] = new Fish();
					}
				}
			}
			counter--;
		}

		System.out.println("END:");
		for (int i = 0; i < A; i++) {
			for (int j = 0; j < A; j++) {
				System.out.print("| " + water[i][j].name + " ");
			}
			System.out.println("|");
		}
	}
}
