import java.util.Random;

public class BigFishGame {
    static char pond[][];
    static int dinner[][];

    public static void main(String[] args) {
        int x = Integer.parseInt(args[0]); //large
        int y = Integer.parseInt(args[1]); //medium
        int z = Integer.parseInt(args[2]); //small
        int a = Integer.parseInt(args[3]); //ocean

        pond = new char[a][a];
        dinner = new int[a][a];
        Random r = new Random();
        int spacesLeft = a * a;

        //each square draws from whatever is left
        for (int i = 0; i < a; i++) {
            for (int j = 0; j < a; j++) {
                int pick = r.nextInt(spacesLeft);
                if (pick < x) {
                    pond[i][j] = 'L';
                    x--;
                }
                else if (pick < x + y) {
                    pond[i][j] = 'M';
                    y--;
                }
                else if (pick < x + y + z) {
                    pond[i][j] = 'S';
                    z--;
                }
                else {
                    pond[i][j] = '_';
                }
                spacesLeft--;
            }
        }

        System.out.println("BEGINNING:");
        for (int i = 0; i < a; i++) {
            System.out.print("|");
            for (int j = 0; j < a; j++) {
                System.out.print(" " + pond[i][j] + " |");
            }
            System.out.println("");
        }

        boolean moving = true;
        while (foodLeft() || moving) {
            moving = false;
            for (int i = 0; i < a; i++) {
                for (int j = 0; j < a; j++) {
                    if (pond[i][j] != '_') {
                        //L M S are in abc order so a later letter is a smaller fish
                        if (j > 0 && pond[i][j - 1] != '_' && pond[i][j - 1] > pond[i][j]) {
                            dinner[i][j]++;
                            shift(i, j, i, j - 1);
                            moving = true;
                        }
                        else if (i > 0 && pond[i - 1][j] != '_' && pond[i - 1][j] > pond[i][j]) {
                            dinner[i][j]++;
                            shift(i, j, i - 1, j);
                            moving = true;
                        }
                        else if (j < a - 1 && pond[i][j + 1] != '_' && pond[i][j + 1] > pond[i][j]) {
                            dinner[i][j]++;
                            shift(i, j, i, j + 1);
                            moving = true;
                        }
                        else if (i < a - 1 && pond[i + 1][j] != '_' && pond[i + 1][j] > pond[i][j]) {
                            dinner[i][j]++;
                            shift(i, j, i + 1, j);
                            moving = true;
                        }
                        else if (i < a - 1 && pond[i + 1][j] == '_') {
                            shift(i, j, i + 1, j);
                            moving = true;
                        }
                        else if (j < a - 1 && pond[i][j + 1] == '_') {
                            shift(i, j, i, j + 1);
                            moving = true;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        for (int i = 1; i < a; i++) {
            System.out.print("|");
            for (int j = 0; j < a; j++) {
                System.out.print(" " + pond[i][j] + " |");
            }
            System.out.println("");
        }
    }

    public static void shift(int oldi, int oldj, int newi, int newj) {
        pond[newi][newj] = pond[oldi][oldj];
        dinner[newi][newj] = dinner[oldi][oldj];
        pond[oldi][oldj] = '_';
        dinner[oldi][oldj] = 0;
        if (pond[newi][newj] == 'M' && dinner[newi][newj] >= 3) {
            pond[newi][newj] = 'L';
            dinner[newi][newj] = 0;
        }
    }

    public static boolean foodLeft() {
        for (int i = 0; i < pond.length; i++) {
            for (int j = 0; j < pond.length; j++) {
                if (pond[i][j] == 'M' || pond[i][j] == 'S') {
                    return true;
                }
            }
        }
        return false;
    }
}
