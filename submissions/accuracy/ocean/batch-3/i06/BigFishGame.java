public class BigFishGame {
    public static void main(String[] args) {
        int[] nums = new int[4];
        try {
            for (int i = 0; i < 4; i++) {
                nums[i] = Integer.parseInt(args[i]);
            }
        } catch (RuntimeException e) {
            System.out.println("Please give me four whole numbers.");
            return;
        }

        Ocean ocean = new Ocean(nums[0], nums[1], nums[2], nums[3]);
        System.out.println("BEGINNING:\n" + ocean);

        while (!ocean.onlyLargeLeft()) {
            if (ocean.pass() == 0) {
                break;
            }
        }

        System.out.println("END:\n" + ocean);
    }
}
