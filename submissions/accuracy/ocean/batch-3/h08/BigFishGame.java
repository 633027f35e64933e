import java.util.Random;

/*
 * Big fish game
 * arguments: large medium small size
 */
public class BigFishGame {

    public static void main(String[] args) {
        int largeCount = Integer.parseInt(args[0]);
        int mediumCount = Integer.parseInt(args[1]);
        int smallCount = Integer.parseInt(args[2]);
        int oceanSize = Integer.parseInt(args[3]);
        char[][] ocean = new char[oceanSize][oceanSize];
        int[][] score = new int[oceanSize][oceanSize];

        place(ocean, 'S', smallCount);
        place(ocean, 'M', mediumCount);
        place(ocean, 'L', largeCount);

        System.out.println("BEGINNING:");
        draw(ocean);

        boolean stuck = false;
        while (mediumCount + smallCount > 0 && !stuck) {
            stuck = true;
            for (int row = 0; row < oceanSize; row++) {
                for (int col = 0; col < oceanSize; col++) {
                    if (ocean[row][col] == 0) {
                        continue;
                    }
                    String way = pickWay(ocean, row, col);
                    int nextRow = row;
                    int nextCol = col;
                    switch (way) {
                        case "left":
                            nextCol--;
                            break;
                        case "up":
                            nextRow--;
                            break;
                        case "right":
                            nextCol++;
                            break;
                        case "down":
                            nextRow++;
                            break;
                    }
                    if (!way.equals("stay")) {
                        stuck = false;
                        if (ocean[nextRow][nextCol] == 'S') {
                            smallCount--;
                            score[row][col]++;
                        }
                        if (ocean[nextRow][nextCol] == 'M') {
                            mediumCount--;
                            score[row][col]++;
                        }
                        // level up
                        if (score[row][col] >= 3) {
                            ocean[row][col] = 'L';
                            score[row][col] = 0;
                            mediumCount--;
                        }
                        ocean[nextRow][nextCol] = ocean[row][col];
                        score[nextRow][nextCol] = score[row][col];
                        ocean[row][col] = 0;
                        score[row][col] = 0;
                    }
                }
            }
        }

        System.out.println("END:");
        draw(ocean);
    }

    public static String pickWay(char[][] ocean, int row, int col) {
        int last = ocean.length - 1;
        char fish = ocean[row][col];
        // L, M, S are in alphabet order so a later letter is a smaller fish
        if (col > 0 && ocean[row][col - 1] > fish) {
            return "left";
        }
        if (row > 0 && ocean[row - 1][col] > fish) {
            return "up";
        }
        if (col < last && ocean[row][col + 1] > fish) {
            return "right";
        }
        if (row < last && ocean[row + 1][col] > fish) {
            return "down";
        }
        if (row < last && ocean[row + 1][col] == 0) {
            return "down";
        }
        if (col < last && ocean[row][col + 1] == 0) {
            return "right";
        }
        return "stay";
    }

    public static void place(char[][] ocean, char letter, int count) {
        Random random = new Random();
        for (int i = 0; i < count; i++) {
            boolean placed = false;
            while (!placed) {
                int row = random.nextInt(ocean.length);
                int col = random.nextInt(ocean.length);
                if (ocean[row][col] == 0) {
                    ocean[row][col] = letter;
                    placed = true;
                }
            }
        }
    }

    public static void draw(char[][] ocean) {
        for (int row = 0; row < ocean.length; row++) {
            for (int col = 0; col < ocean.length; col++) {
                if (ocean[row][col] == 0) {
                    System.out.print("| __ ");
                } else {
                    System.out.printf("| %-2c ", ocean[row][col]);
                }
            }
            System.out.println("|");
        }
    }
}
