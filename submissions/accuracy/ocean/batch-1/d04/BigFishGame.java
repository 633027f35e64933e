import java.util.Random;

public class BigFishGame {
    static char[][] ocean;
    static int size;
    static int eaten = 0;

    public static void main(String[] args) {
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        size = Integer.parseInt(args[3]);
        ocean = new char[size][size];
        Random r = new Random();

        System.out.println("Welcome to fishies in the ocean!!");
        System.out.println("large " + x + " medium " + y + " small " + z);

        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                int pick = r.nextInt(6);
                switch (pick) {
                    case 0:
                        ocean[a][b] = 'L';
                        break;
                    case 1:
                        ocean[a][b] = 'M';
                        break;
                    case 2:
                        ocean[a][b] = 'S';
                        break;
                    default:
                        ocean[a][b] = '_';
                }
            }
        }

        System.out.println("BEGINNING:");
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                System.out.print("| " + ocean[a][b] + " ");
            }
            System.out.println("|");
        }

        int counter = 2;
        do {
            for (int a = 0; a < size; a++) {
                for (int b = 0; b < size; b++) {
                    try {
                        switch (ocean[a][b]) {
                            case 'L':
                                if (ocean[a][b + 1] == 'M') {
                                    ocean[a][b + 1] = '_';
                                    eaten++;
                                }
                                if (ocean[a][b - 1] == 'M') {
                                    ocean[a][b - 1] = '_';
                                    eaten++;
                                }
                                break;
                            case 'M':
                                if (ocean[a][b + 1] == 'S') {
                                    ocean[a][b + 1] = '_';
                                    eaten++;
                                }
                                if (ocean[a][b - 1] == 'S') {
                                    ocean[a][b - 1] = '_';
                                    eaten++;
                                }
                                break;
                            case 'S':
                                //moveDown(a, b);
                                break;
                        }
                    } catch (Exception e) {
                    }
                }
            }
            counter--;
        } while (counter > 0);

        System.out.println("END:");
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                System.out.print("| " + ocean[a][b] + " ");
            }
            System.out.println("|");
        }
        System.out.println("fish eaten: " + eaten);
    }

    public static void moveDown(int a, int b) {
        ocean[a + 1][b] = ocean[a][b];
    }
}
