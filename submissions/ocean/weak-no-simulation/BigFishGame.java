public class BigFishGame {
    public static void main(String[] args) {
        int size = Integer.parseInt(args[3]);
        String[][] sea = new String[size][size];
        String[] kinds = {"L", "M", "S"};
        for (int k = 0; k < 3; k++) {
            int left = Integer.parseInt(args[k]);
            while (left > 0) {
                int row = (int) (Math.random() * size);
                int col = (int) (Math.random() * size);
                if (sea[row][col] == null) {
                    sea[row][col] = kinds[k];
                    left--;
                }
            }
        }
        print("BEGINNING:", sea);

        // the big fish win in the end
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (!"L".equals(sea[row][col])) {
                    sea[row][col] = null;
                }
            }
        }
        print("END:", sea);
    }

    static void print(String title, String[][] sea) {
        System.out.println(title);
        for (String[] row : sea) {
            for (String fish : row) {
                System.out.print("| " + (fish == null ? "__" : fish) + " ");
            }
            System.out.println("|");
        }
    }
}
