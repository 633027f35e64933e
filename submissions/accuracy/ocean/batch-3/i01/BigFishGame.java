import java.util.Random;

public class BigFishGame {
    private Fish[][] sea;
    private int n;
    private Random generator = new Random();

    public BigFishGame(int n) {
        this.n = n;
        sea = new Fish[n][n];
    }

    public void release(Fish f) {
        int r, c;
        do {
            r = generator.nextInt(n);
            c = generator.nextInt(n);
        } while (sea[r][c] != null);
        sea[r][c] = f;
    }

    private boolean bite(int r, int c, int r2, int c2) {
        if (r2 < 0 || c2 < 0 || r2 >= n || c2 >= n) {
            return false;
        }
        if (!sea[r][c].canEat(sea[r2][c2])) {
            return false;
        }
        sea[r2][c2] = sea[r][c].digest();
        sea[r][c] = null;
        return true;
    }

    private boolean glide(int r, int c, int r2, int c2) {
        if (r2 >= n || c2 >= n || sea[r2][c2] != null) {
            return false;
        }
        sea[r2][c2] = sea[r][c];
        sea[r][c] = null;
        return true;
    }

    public void play() {
        int steps = 1;
        while (steps > 0) {
            steps = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (sea[r][c] == null) {
                        continue;
                    }
                    if (bite(r, c, r, c - 1) || bite(r, c, r - 1, c)
                            || bite(r, c, r, c + 1) || bite(r, c, r + 1, c)) {
                        steps++;
                    } else if (glide(r, c, r + 1, c) || glide(r, c, r, c + 1)) {
                        steps++;
                    }
                }
            }
        }
    }

    public void show(String title) {
        System.out.println(title);
        for (Fish[] line : sea) {
            for (Fish f : line) {
                System.out.print("| " + (f == null ? "__" : f) + " ");
            }
            System.out.println("|");
        }
    }

    public static void main(String[] args) {
        BigFishGame game = new BigFishGame(Integer.parseInt(args[3]));
        for (int i = 0; i < Integer.parseInt(args[0]); i++) {
            game.release(new LargeFish());
        }
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            game.release(new MediumFish());
        }
        for (int i = 0; i < Integer.parseInt(args[2]); i++) {
            game.release(new SmallFish());
        }
        game.show("BEGINNING:");
        game.play();
        game.show("END:");
    }
}
