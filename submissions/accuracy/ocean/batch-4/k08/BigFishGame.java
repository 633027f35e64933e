import java.util.Random;

/*
 * Fish game
 */
public class BigFishGame {

    public static void main(String[] args) {
        int numLarge = Integer.parseInt(args[0]);
        int numMedium = Integer.parseInt(args[1]);
        int numSmall = Integer.parseInt(args[2]);
        int side = Integer.parseInt(args[3]);

        if (numLarge + numMedium + numSmall > side * side) {
            System.out.println("Too many fish for this ocean.");
            return;
        }

        // extra border of # so I never go out of bounds
        String[][] ocean = new String[side + 2][side + 2];
        int[][] snacks = new int[side + 2][side + 2];
        for (int r = 0; r <= side + 1; r++) {
            for (int c = 0; c <= side + 1; c++) {
                if (r == 0 || c == 0 || r == side + 1 || c == side + 1) {
                    ocean[r][c] = "#";
                } else {
                    ocean[r][c] = "__";
                }
            }
        }

        scatter(ocean, "S", numSmall, side);
        scatter(ocean, "M", numMedium, side);
        scatter(ocean, "L", numLarge, side);
        System.out.println("BEGINNING:");
        System.out.print(picture(ocean, side));

        String before = "";
        String after = picture(ocean, side);
        while (!before.equals(after) && (after.contains("M") || after.contains("S"))) {
            before = after;
            for (int r = 1; r <= side; r++) {
                for (int c = 1; c <= side; c++) {
                    String fish = ocean[r][c];
                    if (!fish.equals("__")) {
                        String way = "none";
                        if (fish.equals("L")) {
                            way = lookFor(ocean, r, c, "M");
                            if (way.equals("none")) {
                                way = lookFor(ocean, r, c, "S");
                            }
                        } else if (fish.equals("M")) {
                            way = lookFor(ocean, r, c, "S");
                        }

                        int had = snacks[r][c];
                        if (!way.equals("none")) {
                            had++;
                            if (fish.equals("M") && had == 3) {
                                fish = "L";
                                had = 0;
                            }
                        } else if (ocean[r + 1][c].equals("__")) {
                            way = "bottom";
                        } else if (ocean[r][c + 1].equals("__")) {
                            way = "right";
                        }

                        if (!way.equals("none")) {
                            ocean[r][c] = "__";
                            snacks[r][c] = 0;
                        }
                        switch (way) {
                            case "left":
                                ocean[r][c - 1] = fish;
                                snacks[r][c - 1] = had;
                                break;
                            case "top":
                                ocean[r - 1][c] = fish;
                                snacks[r - 1][c] = had;
                                break;
                            case "right":
                                ocean[r][c + 1] = fish;
                                snacks[r][c + 1] = had;
                                break;
                            case "bottom":
                                ocean[r + 1][c] = fish;
                                snacks[r + 1][c] = had;
                                break;
                        }
                    }
                }
            }
            after = picture(ocean, side);
        }

        System.out.println("END:");
        System.out.print(after);
    }

    public static String lookFor(String[][] ocean, int r, int c, String target) {
        if (target.contains(ocean[r][c - 1])) {
            return "left";
        }
        if (target.contains(ocean[r - 1][c])) {
            return "top";
        }
        if (target.contains(ocean[r][c + 1])) {
            return "right";
        }
        if (target.contains(ocean[r + 1][c])) {
            return "bottom";
        }
        return "none";
    }

    public static void scatter(String[][] ocean, String type, int amount, int side) {
        Random dice = new Random();
        while (amount > 0) {
            int r = dice.nextInt(side) + 1;
            int c = dice.nextInt(side) + 1;
            if (ocean[r][c].equals("__")) {
                ocean[r][c] = type;
                amount--;
            }
        }
    }

    public static String picture(String[][] ocean, int side) {
        String text = "";
        for (int r = 1; r <= side; r++) {
            for (int c = 1; c <= side; c++) {
                text = text + "| " + ocean[r][c] + " ";
            }
            text = text + "|\n";
        }
        return text;
    }
}
