import java.util.ArrayList;

/*
 * Numbers in the array:
 *   0          nothing
 *   10         small
 *   20, 21, 22 medium (last digit is how many it ate)
 *   30         large
 */
public class BigFishGame {
    public static void main(String[] args) {
        int howManyL = Integer.parseInt(args[0]);
        int howManyM = Integer.parseInt(args[1]);
        int howManyS = Integer.parseInt(args[2]);
        int d = Integer.parseInt(args[3]);
        int[][] arr = new int[d][d];

        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < d * d; i++) {
            open.add(i);
        }
        for (int i = 0; i < howManyL; i++) {
            int p = open.remove((int) (Math.random() * open.size()));
            arr[p / d][p % d] = 30;
        }
        for (int i = 0; i < howManyM; i++) {
            int p = open.remove((int) (Math.random() * open.size()));
            arr[p / d][p % d] = 20;
        }
        for (int i = 0; i < howManyS; i++) {
            int p = open.remove((int) (Math.random() * open.size()));
            arr[p / d][p % d] = 10;
        }

        System.out.println("BEGINNING:");
        printArr(arr);

        for (;;) {
            int stayed = 0;
            for (int i = 0; i < d; i++) {
                for (int j = 0; j < d; j++) {
                    int v = arr[i][j];
                    if (v == 0) {
                        stayed++;
                        continue;
                    }

                    int full = v;
                    if (v == 20 || v == 21) {
                        full = v + 1;
                    } else if (v == 22) {
                        full = 30;
                    }

                    arr[i][j] = 0;
                    if (j > 0 && arr[i][j - 1] > 0 && arr[i][j - 1] / 10 < v / 10) {
                        arr[i][j - 1] = full;
                    } else if (i > 0 && arr[i - 1][j] > 0 && arr[i - 1][j] / 10 < v / 10) {
                        arr[i - 1][j] = full;
                    } else if (j + 1 != d && arr[i][j + 1] > 0 && arr[i][j + 1] / 10 < v / 10) {
                        arr[i][j + 1] = full;
                    } else if (i + 1 != d && arr[i + 1][j] > 0 && arr[i + 1][j] / 10 < v / 10) {
                        arr[i + 1][j] = full;
                    } else if (i + 1 != d && arr[i + 1][j] == 0) {
                        arr[i + 1][j] = v;
                    } else if (j + 1 != d && arr[i][j + 1] == 0) {
                        arr[i][j + 1] = v;
                    } else {
                        arr[i][j] = v;
                        stayed++;
                    }
                }
            }
            // every square was left alone so we're done
            if (stayed == d * d) {
                break;
            }
        }

        System.out.println("END:");
        printArr(arr);
    }

    static void printArr(int[][] arr) {
        for (int i = 0; i < arr.length; i++) {
            for (int j = 0; j < arr[i].length; j++) {
                System.out.print("| " + "_SML".charAt(arr[i][j] / 10) + " ");
            }
            System.out.println("|");
        }
    }
}
