import java.util.Random;

// I use two arrays. A fish starts the round in "waiting" and after its turn
// it goes in "done", that way nobody gets to go twice.
public class BigFishGame {
    static Fishy[][] waiting;
    static Fishy[][] done;
    static int dimension;
    static int notLarge;

    public static void main(String[] args) {
        int bigs = Integer.parseInt(args[0]);
        int mids = Integer.parseInt(args[1]);
        int smalls = Integer.parseInt(args[2]);
        dimension = Integer.parseInt(args[3]);
        notLarge = mids + smalls;
        waiting = new Fishy[dimension][dimension];

        // every space draws a ticket out of whatever is left
        Random random = new Random();
        int spaces = dimension * dimension;
        for (int r = 0; r < dimension; r++) {
            for (int c = 0; c < dimension; c++) {
                int ticket = random.nextInt(spaces);
                spaces--;
                if (ticket < bigs) {
                    waiting[r][c] = new Fishy('L');
                    bigs--;
                } else if (ticket < bigs + mids) {
                    waiting[r][c] = new Fishy('M');
                    mids--;
                } else if (ticket < bigs + mids + smalls) {
                    waiting[r][c] = new Fishy('S');
                    smalls--;
                }
            }
        }

        System.out.println("BEGINNING:");
        output();

        boolean somethingHappened;
        do {
            somethingHappened = false;
            done = new Fishy[dimension][dimension];
            for (int r = 0; r < dimension; r++) {
                for (int c = 0; c < dimension; c++) {
                    Fishy f = waiting[r][c];
                    if (f == null) {
                        continue;
                    }
                    waiting[r][c] = null;
                    if (chomp(f, r, c - 1) || chomp(f, r - 1, c) || chomp(f, r, c + 1) || chomp(f, r + 1, c)
                            || glide(f, r + 1, c) || glide(f, r, c + 1)) {
                        somethingHappened = true;
                    } else {
                        done[r][c] = f;
                    }
                }
            }
            waiting = done;
        } while (somethingHappened && notLarge > 0);

        System.out.println("END:");
        output();
    }

    static Fishy whoIsAt(int r, int c) {
        return done[r][c] != null ? done[r][c] : waiting[r][c];
    }

    static boolean inWater(int r, int c) {
        return Math.min(r, c) >= 0 && Math.max(r, c) < dimension;
    }

    static boolean chomp(Fishy f, int r, int c) {
        if (!inWater(r, c)) {
            return false;
        }
        Fishy victim = whoIsAt(r, c);
        // L comes before M comes before S in the alphabet
        if (victim == null || victim.letter <= f.letter) {
            return false;
        }
        waiting[r][c] = null;
        done[r][c] = f;
        notLarge--;
        f.count++;
        if (f.letter == 'M' && f.count == 3) {
            f.letter = 'L';
            f.count = 0;
            notLarge--;
        }
        return true;
    }

    static boolean glide(Fishy f, int r, int c) {
        if (inWater(r, c) && whoIsAt(r, c) == null) {
            done[r][c] = f;
            return true;
        }
        return false;
    }

    static void output() {
        for (int r = 0; r < dimension; r++) {
            for (int c = 0; c < dimension; c++) {
                if (waiting[r][c] == null) {
                    System.out.print("|__");
                } else {
                    System.out.print("|" + waiting[r][c].letter + " ");
                }
            }
            System.out.println("|");
        }
    }
}

class Fishy {
    char letter;
    int count;

    Fishy(char letter) {
        this.letter = letter;
    }
}
