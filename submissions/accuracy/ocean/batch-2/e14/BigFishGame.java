import java.util.Random;

class BigFishGame {

    static Random rnd = new Random(100);

    public static void main(String args[]) {
        int bigCount = Integer.parseInt(args[0]);
        int medCount = Integer.parseInt(args[1]);
        int smallCount = Integer.parseInt(args[2]);
        int len = Integer.parseInt(args[3]);

        char pond[][] = new char[len][len];
        int tummy[][] = new int[len][len];
        for (int a = 0; a < len * len; a++) {
            pond[a / len][a % len] = '-';
        }
        for (int a = 0; a < bigCount; a++) {
            dropIn(pond, 'L');
        }
        for (int a = 0; a < medCount; a++) {
            dropIn(pond, 'M');
        }
        for (int a = 0; a < smallCount; a++) {
            dropIn(pond, 'S');
        }

        System.out.println("BEGINNING:");
        showPond(pond);

        int remaining = medCount + smallCount;
        boolean canGo = true;
        while (remaining > 0 || canGo) {
            canGo = false;
            for (int a = 0; a < len; a++) {
                for (int b = 0; b < len; b++) {
                    if (pond[a][b] == '-') {
                        continue;
                    }
                    String way = decide(pond, a, b);
                    if (way.equals("stay")) {
                        continue;
                    }
                    int a2 = a;
                    int b2 = b;
                    if (way.equals("left")) {
                        b2 = b - 1;
                    } else if (way.equals("up")) {
                        a2 = a - 1;
                    } else if (way.equals("right")) {
                        b2 = b + 1;
                    } else {
                        a2 = a + 1;
                    }

                    tummy[a2][b2] = tummy[a][b];
                    if (pond[a2][b2] != '-') {
                        tummy[a2][b2]++;
                        remaining--;
                    }
                    pond[a2][b2] = pond[a][b];
                    pond[a][b] = '-';
                    tummy[a][b] = 0;
                    if (pond[a2][b2] == 'M' && tummy[a2][b2] >= 3) {
                        pond[a2][b2] = 'L';
                        tummy[a2][b2] = 0;
                        remaining--;
                    }
                    canGo = true;
                }
            }
        }

        System.out.println("\nEND:");
        showPond(pond);
    }

    static void dropIn(char pond[][], char letter) {
        while (true) {
            int a = rnd.nextInt(pond.length);
            int b = rnd.nextInt(pond.length);
            if (pond[a][b] == '-') {
                pond[a][b] = letter;
                return;
            }
        }
    }

    // which way does this fish want to go?
    static String decide(char pond[][], int a, int b) {
        int edge = pond.length - 1;
        char me = pond[a][b];
        if (b > 0 && beats(me, pond[a][b - 1]))
            return "left";
        if (a > 0 && beats(me, pond[a - 1][b]))
            return "up";
        if (b < edge && beats(me, pond[a][b + 1]))
            return "right";
        if (a < edge && beats(me, pond[a + 1][b]))
            return "down";
        if (a < edge && pond[a + 1][b] == '-')
            return "down";
        if (b < edge && pond[a][b + 1] == '-')
            return "right";
        return "stay";
    }

    static boolean beats(char me, char you) {
        return (me == 'L' && you == 'M') || (me == 'L' && you == 'S') || (me == 'M' && you == 'S');
    }

    static void showPond(char pond[][]) {
        for (int a = 0; a < pond.length; a++) {
            System.out.print("|");
            for (int b = 0; b < pond.length; b++) {
                if (pond[a][b] == '-')
                    System.out.print(" __ |");
                else
                    System.out.print(" " + pond[a][b] + "  |");
            }
            System.out.println();
        }
    }
}
