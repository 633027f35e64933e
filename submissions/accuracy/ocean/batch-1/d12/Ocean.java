import java.util.Arrays;
import java.util.Objects;
import java.util.Random;

public class Ocean {

    private static class Fish {
        int weight;
        int dinners;
    }

    private Fish[][] cells;
    private boolean[][] went;
    private Random dice = new Random();

    public Ocean(int width) {
        cells = new Fish[width][width];
    }

    public void stock(int weight, int number) {
        for (int k = 0; k < number; k++) {
            int r = dice.nextInt(cells.length);
            int c = dice.nextInt(cells.length);
            if (cells[r][c] == null) {
                cells[r][c] = new Fish();
                cells[r][c].weight = weight;
            } else {
                k--;
            }
        }
    }

    public boolean allLarge() {
        return Arrays.stream(cells)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .allMatch(f -> f.weight == 3);
    }

    public void step() {
        went = new boolean[cells.length][cells.length];
        for (int r = 0; r < cells.length; r++) {
            for (int c = 0; c < cells.length; c++) {
                if (cells[r][c] != null && !went[r][c]) {
                    act(cells[r][c], r, c);
                }
            }
        }
    }

    private void act(Fish f, int r, int c) {
        switch (choose(f, r, c)) {
            case "eat left":
                feed(f);
                cells[r][c] = null;
                put(f, r, c - 1);
                break;
            case "eat top":
                feed(f);
                cells[r][c] = null;
                put(f, r - 1, c);
                break;
            case "eat right":
                feed(f);
                cells[r][c] = null;
                put(f, r, c + 1);
                break;
            case "eat bottom":
                feed(f);
                cells[r + 1][c] = null;
                put(f, r, c);
                break;
            case "swim down":
                cells[r][c] = null;
                put(f, r + 1, c);
                break;
            case "swim right":
                cells[r][c] = null;
                put(f, r, c + 1);
                break;
        }
    }

    private String choose(Fish f, int r, int c) {
        if (tasty(f, r, c - 1)) return "eat left";
        if (tasty(f, r - 1, c)) return "eat top";
        if (tasty(f, r, c + 1)) return "eat right";
        if (tasty(f, r + 1, c)) return "eat bottom";
        if (vacant(r + 1, c)) return "swim down";
        if (vacant(r, c + 1)) return "swim right";
        return "stay";
    }

    private boolean tasty(Fish f, int r, int c) {
        try {
            return cells[r][c].weight < f.weight;
        } catch (NullPointerException | ArrayIndexOutOfBoundsException e) {
            return false;
        }
    }

    private boolean vacant(int r, int c) {
        try {
            return cells[r][c] == null;
        } catch (ArrayIndexOutOfBoundsException e) {
            return false;
        }
    }

    private void put(Fish f, int r, int c) {
        cells[r][c] = f;
        went[r][c] = true;
    }

    private void feed(Fish f) {
        f.dinners += 1;
        if (f.weight == 2 && f.dinners >= 3) {
            f.weight = 3;
            f.dinners = 0;
        }
    }

    public String toString() {
        String text = "";
        for (Fish[] row : cells) {
            for (Fish f : row) {
                text += "| " + (f == null ? "__" : "?SML".substring(f.weight, f.weight + 1)) + " ";
            }
            text += "|\n";
        }
        return text;
    }
}
