import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

public class BigFishGame {

    enum Species {
        LARGE, MEDIUM, SMALL;

        Set<Species> diet() {
            if (this == LARGE) {
                return EnumSet.of(MEDIUM, SMALL);
            }
            if (this == MEDIUM) {
                return EnumSet.of(SMALL);
            }
            return EnumSet.noneOf(Species.class);
        }
    }

    enum Way {
        LEFT(-1, 0), UP(0, -1), RIGHT(1, 0), DOWN(0, 1);

        final int dx;
        final int dy;

        Way(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }
    }

    enum Outcome {
        ATE, SWAM, RESTED
    }

    static class Fish {
        Species species;
        int catches = 0;
        int lastRound = 0;

        Fish(Species species) {
            this.species = species;
        }
    }

    private final Fish[][] tank;
    private final int span;
    private int notLarge = 0;

    BigFishGame(int span) {
        this.span = span;
        this.tank = new Fish[span][span];
    }

    void stock(Species species) {
        while (true) {
            int x = ThreadLocalRandom.current().nextInt(span);
            int y = ThreadLocalRandom.current().nextInt(span);
            if (tank[y][x] == null) {
                tank[y][x] = new Fish(species);
                break;
            }
        }
        if (species != Species.LARGE) {
            notLarge++;
        }
    }

    boolean inside(int x, int y) {
        return 0 <= x && x < span && 0 <= y && y < span;
    }

    void shift(int x, int y, Way way) {
        tank[y + way.dy][x + way.dx] = tank[y][x];
        tank[y][x] = null;
    }

    Outcome turn(int x, int y) {
        Fish self = tank[y][x];
        for (Way way : Way.values()) {
            Fish other = inside(x + way.dx, y + way.dy) ? tank[y + way.dy][x + way.dx] : null;
            if (other != null && self.species.diet().contains(other.species)) {
                shift(x, y, way);
                notLarge--;
                if (++self.catches == 3 && self.species == Species.MEDIUM) {
                    self.species = Species.LARGE;
                    self.catches = 0;
                    notLarge--;
                }
                return Outcome.ATE;
            }
        }
        for (Way way : new Way[] {Way.DOWN, Way.RIGHT}) {
            if (inside(x + way.dx, y + way.dy) && tank[y + way.dy][x + way.dx] == null) {
                shift(x, y, way);
                return Outcome.SWAM;
            }
        }
        return Outcome.RESTED;
    }

    void run() {
        int round = 0;
        int quietRounds = 0;
        while (notLarge > 0 && quietRounds < span) {
            round++;
            quietRounds++;
            for (int y = 0; y < span; y++) {
                for (int x = 0; x < span; x++) {
                    if (tank[y][x] == null || tank[y][x].lastRound == round) {
                        continue;
                    }
                    tank[y][x].lastRound = round;
                    Outcome outcome = turn(x, y);
                    if (outcome == Outcome.ATE) {
                        quietRounds = 0;
                    }
                }
            }
        }
        System.out.println("(" + round + " rounds later...)");
    }

    void print() {
        for (int y = 0; y < span; y++) {
            for (int x = 0; x < span; x++) {
                Fish f = tank[y][x];
                String text = f == null ? "__" : f.species.name().substring(0, 1);
                System.out.format("| %-2s ", text);
            }
            System.out.println("|");
        }
    }

    public static void main(String[] args) {
        var game = new BigFishGame(Integer.parseInt(args[3]));
        for (Species species : Species.values()) {
            for (int left = Integer.parseInt(args[species.ordinal()]); left > 0; left--) {
                game.stock(species);
            }
        }
        System.out.println("BEGINNING:");
        game.print();
        game.run();
        System.out.println("END:");
        game.print();
    }
}
