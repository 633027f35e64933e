public class BigFishGame {

	public static void main(String[] args) {
		int[] input = new int[4];
		for (int i = 0; i < 4; i++) {
			input[i] = Integer.parseInt(args[i]);
		}

		Ocean o = new Ocean(input[3]);
		o.spawn('L', input[0]);
		o.spawn('M', input[1]);
		o.spawn('S', input[2]);

		System.out.println("BEGINNING:");
		o.display();
		o.simulate();
		System.out.println("");
		System.out.println("END:");
		o.display();
	}

}
