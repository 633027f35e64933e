import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int numL = Integer.parseInt(args[0]);
        int numM = Integer.parseInt(args[1]);
        int numS = Integer.parseInt(args[2]);
        int dim = Integer.parseInt(args[3]);
        Fish[][] ocean = new Fish[dim][dim];

        addFish(ocean, "L", numL);
        addFish(ocean, "M", numM);
        addFish(ocean, "S", numS);
        System.out.println("BEGINNING:");
        display(ocean);

        boolean action;
        do {
            action = false;
            for (int i = 0; i < dim; i++) {
                for (int j = 0; j < dim; j++) {
                    if (ocean[i][j] != null && !ocean[i][j].hadTurn) {
                        // pick the fish up, work out where it goes, put it back
                        Fish f = ocean[i][j];
                        ocean[i][j] = null;
                        int r = i;
                        int c = j;
                        boolean hungry = true;

                        if (hungry && c > 0 && f.canEat(ocean[r][c - 1])) {
                            c--;
                            ocean[r][c] = null;
                            f.gulp();
                        }
                        if (hungry && r > 0 && f.canEat(ocean[r - 1][c])) {
                            r--;
                            ocean[r][c] = null;
                            f.gulp();
                            hungry = false;
                        }
                        if (hungry && c < dim - 1 && f.canEat(ocean[r][c + 1])) {
                            c++;
                            ocean[r][c] = null;
                            f.gulp();
                            hungry = false;
                        }
                        if (hungry && r < dim - 1 && f.canEat(ocean[r + 1][c])) {
                            r++;
                            ocean[r][c] = null;
                            f.gulp();
                            hungry = false;
                        }
                        if (hungry) {
                            if (r < dim - 1 && ocean[r + 1][c] == null) {
                                r++;
                                action = true;
                            } else if (c < dim - 1 && ocean[r][c + 1] == null) {
                                c++;
                                action = true;
                            }
                        } else {
                            action = true;
                        }

                        ocean[r][c] = f;
                        f.hadTurn = true;
                    }
                }
            }

            // new round
            for (int i = 0; i < dim; i++) {
                for (int j = 0; j < dim; j++) {
                    if (ocean[i][j] != null) {
                        ocean[i][j].hadTurn = false;
                    }
                }
            }
        } while (action);

        System.out.println("END:");
        display(ocean);
    }

    public static void addFish(Fish[][] ocean, String type, int amount) {
        Random random = new Random();
        int added = 0;
        while (added < amount) {
            int r = random.nextInt(ocean.length);
            int c = random.nextInt(ocean.length);
            if (ocean[r][c] == null) {
                ocean[r][c] = new Fish(type);
                added++;
            }
        }
    }

    public static void display(Fish[][] ocean) {
        for (Fish[] row : ocean) {
            String line = "|";
            for (Fish f : row) {
                if (f == null) {
                    line += " _ |";
                } else {
                    line += " " + f.type + " |";
                }
            }
            System.out.println(line);
        }
    }
}
