public class BigFishGame {

    static char[][] array;
    static int L;
    static int M;
    static int S;
    static int size;

    public static void main(String[] args) {
        L = Integer.parseInt(args[0]);
        M = Integer.parseInt(args[1]);
        S = Integer.parseInt(args[2]);
        size = Integer.parseInt(args[3]);
        array = new char[size][size];

        makeOcean();
        System.out.println("BEGINNING:");
        printArray();
        for (int turn = 0; turn < 100; turn++) {
            play();
        }
        System.out.println("END:");
        printArray();
        System.out.println("game over");
    }

    public static void makeOcean() {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                array[i][j] = '_';
                while (array[i][j] == '_' && L + M + S > 0) {
                    int pick = (int) (Math.random() * 3);
                    if (pick == 0 && L > 0) {
                        array[i][j] = 'L';
                        L--;
                    }
                    if (pick == 1 && M > 0) {
                        array[i][j] = 'M';
                        M--;
                    }
                    if (pick == 2 && S > 0) {
                        array[i][j] = 'S';
                        S--;
                    }
                }
            }
        }
    }

    public static void play() {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                if (array[i][j] != '_') {
                    if (eat(i, j) == false) {
                        move(i, j);
                    }
                }
            }
        }
    }

    public static boolean eat(int i, int j) {
        boolean yum = false;
        try {
            if (array[i][j] == 'L' && array[i][j + 1] == 'M') {
                array[i][j + 1] = 'L';
                array[i][j] = '_';
                yum = true;
            } else if (array[i][j] == 'M' && array[i][j + 1] == 'S') {
                array[i][j + 1] = 'L';
                array[i][j] = '_';
                yum = true;
            }
        } catch (Exception e) {
        }
        return yum;
    }

    public static void move(int i, int j) {
        try {
            if (array[i + 1][j] == '_') {
                array[i + 1][j] = array[i][j];
                array[i][j] = '_';
            }
        } catch (Exception e) {
        }
    }

    public static void printArray() {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                System.out.print("| " + array[i][j] + " ");
            }
            System.out.println("|");
        }
    }
}
