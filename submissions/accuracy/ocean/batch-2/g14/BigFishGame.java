import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int lFish = Integer.parseInt(args[0]);
        int mFish = Integer.parseInt(args[1]);
        int sFish = Integer.parseInt(args[2]);
        int dimension = Integer.parseInt(args[3]);
        Fishy[][] arr = new Fishy[dimension][dimension];

        //STEP 1 fill from the corner
        for (int k = 0; k < lFish + mFish + sFish; k++) {
            Fishy f = new Fishy();
            f.name = k < lFish ? "L" : k < lFish + mFish ? "M" : "S";
            arr[k / dimension][k % dimension] = f;
        }

        //STEP 2 mix them up
        Random rnd = new Random();
        for (int k = dimension * dimension - 1; k > 0; k--) {
            int other = rnd.nextInt(k + 1);
            Fishy temp = arr[k / dimension][k % dimension];
            arr[k / dimension][k % dimension] = arr[other / dimension][other % dimension];
            arr[other / dimension][other % dimension] = temp;
        }

        System.out.println("BEGINNING:");
        for (int i = 0; i < dimension; i++) {
            System.out.print("|");
            for (int j = 0; j < dimension; j++) {
                System.out.print(" " + nameOf(arr, i, j) + " |");
            }
            System.out.println();
        }

        //STEP 3 play
        while (mFish + sFish > 0) {
            for (int i = 0; i < dimension; i++) {
                for (int j = 0; j < dimension; j++) {
                    Fishy f = arr[i][j];
                    if (f == null) {
                        continue;
                    }
                    int i2 = i;
                    int j2 = j;
                    switch (decide(arr, i, j)) {
                        case "left":
                            j2--;
                            break;
                        case "up":
                            i2--;
                            break;
                        case "right":
                            j2++;
                            break;
                        case "down":
                            i2++;
                            break;
                        default:
                            continue;
                    }
                    if (nameOf(arr, i2, j2).equals("S")) {
                        sFish--;
                        f.count++;
                    } else if (nameOf(arr, i2, j2).equals("M")) {
                        mFish--;
                        f.count++;
                    }
                    if (f.name.equals("M") && f.count >= 3) {
                        f.name = "L";
                        f.count = 0;
                        mFish--;
                    }
                    arr[i2][j2] = f;
                    arr[i][j] = null;
                }
            }
        }

        //STEP 4 results
        System.out.println("END:");
        for (int i = 0; i < dimension - 1; i++) {
            System.out.print("|");
            for (int j = 0; j < dimension; j++) {
                System.out.print(" " + nameOf(arr, i, j) + " |");
            }
            System.out.println();
        }
    }

    public static String nameOf(Fishy[][] arr, int i, int j) {
        if (i == -1 || j == -1 || i == arr.length || j == arr.length) {
            return "rock";
        } else if (arr[i][j] == null) {
            return "__";
        }
        return arr[i][j].name;
    }

    public static String decide(Fishy[][] arr, int i, int j) {
        Fishy f = arr[i][j];
        if (f.wants(nameOf(arr, i, j - 1))) {
            return "left";
        } else if (f.wants(nameOf(arr, i - 1, j))) {
            return "up";
        } else if (f.wants(nameOf(arr, i, j + 1))) {
            return "right";
        } else if (f.wants(nameOf(arr, i + 1, j)) || nameOf(arr, i + 1, j).equals("__")) {
            return "down";
        } else if (nameOf(arr, i, j + 1).equals("__")) {
            return "right";
        }
        return "stay";
    }
}

class Fishy {
    String name;
    int count;

    boolean wants(String other) {
        if (other.equals("S")) {
            return !name.equals("S");
        }
        return other.equals("M") && name.equals("L");
    }
}
