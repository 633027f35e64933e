import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int lCount = Integer.parseInt(args[0]);
        int mCount = Integer.parseInt(args[1]);
        int sCount = Integer.parseInt(args[2]);
        int d = Integer.parseInt(args[3]);
        System.out.println("Making a " + d + " by " + d + " ocean");

        Fishy[][] o = new Fishy[d][d];
        Random rn = new Random();
        int made = 0;
        while (made < lCount + mCount + sCount) {
            int p = rn.nextInt(d);
            int q = rn.nextInt(d);
            if (o[p][q] == null) {
                if (made < lCount) {
                    o[p][q] = new Fishy('L');
                } else if (made < lCount + mCount) {
                    o[p][q] = new Fishy('M');
                } else {
                    o[p][q] = new Fishy('S');
                }
                made++;
            }
        }

        System.out.println("BEGINNING:");
        printOcean(o);

        boolean gameOver = false;
        while (!gameOver) {
            for (int p = 0; p < d; p++) {
                for (int q = 0; q < d; q++) {
                    Fishy f = o[p][q];
                    if (f == null) {
                        // just water
                    } else if (q > 0 && f.wants(o[p][q - 1])) {
                        f.chomp();
                        o[p][q - 1] = f;
                        o[p][q] = null;
                    } else if (p > 0 && f.wants(o[p - 1][q])) {
                        f.chomp();
                        o[p - 1][q] = null;
                        o[p][q] = f;
                    } else if (q < d - 1 && f.wants(o[p][q + 1])) {
                        f.chomp();
                        o[p][q + 1] = f;
                        o[p][q] = null;
                    } else if (p < d - 1 && f.wants(o[p + 1][q])) {
                        f.chomp();
                        o[p + 1][q] = f;
                        o[p][q] = null;
                    } else if (p < d - 1 && o[p + 1][q] == null) {
                        o[p + 1][q] = f;
                        o[p][q] = null;
                    } else if (q < d - 1 && o[p][q + 1] == null) {
                        o[p][q + 1] = f;
                        o[p][q] = null;
                    }
                }
            }

            int notLarge = 0;
            for (int p = 0; p < d; p++) {
                for (int q = 0; q < d; q++) {
                    if (o[p][q] != null && o[p][q].getType() != 'L') {
                        notLarge++;
                    }
                }
            }
            if (notLarge == 0) {
                gameOver = true;
            }
        }

        System.out.println("END:");
        printOcean(o);
    }

    public static void printOcean(Fishy[][] o) {
        for (Fishy[] line : o) {
            for (Fishy f : line) {
                if (f == null) {
                    System.out.print("| __ ");
                } else {
                    System.out.print("| " + f.getType() + " ");
                }
            }
            System.out.println("|");
        }
    }
}
