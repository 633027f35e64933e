public class BigFishGame {
    public static void main(String[] args) {
        int sharks = Integer.valueOf(args[0]);
        int tunas = Integer.valueOf(args[1]);
        int minnows = Integer.valueOf(args[2]);
        int size = Integer.valueOf(args[3]);

        Sea sea = new Sea(size);
        while (minnows-- > 0) {
            sea.release(new Minnow(sea));
        }
        while (tunas-- > 0) {
            sea.release(new Tuna(sea));
        }
        while (sharks-- > 0) {
            sea.release(new Shark(sea));
        }
        System.out.print("BEGINNING:\n" + sea.picture());

        String before = "";
        while (!before.equals(sea.picture())) {
            before = sea.picture();
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    if (!sea.isWater(r, c)) {
                        sea.get(r, c).live();
                    }
                }
            }
        }
        System.out.print("END:\n" + sea.picture());
    }
}
