import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Ocean {
    private final List<Stage> squares = new ArrayList<>();
    private final int length;

    public Ocean(int bigs, int mids, int littles, int length) {
        this.length = length;
        for (int i = 0; i < length * length; i++) {
            if (i < bigs) {
                squares.add(Stage.LARGE);
            } else if (i < bigs + mids) {
                squares.add(Stage.MEDIUM);
            } else if (i < bigs + mids + littles) {
                squares.add(Stage.SMALL);
            } else {
                squares.add(Stage.WATER);
            }
        }
        Collections.shuffle(squares);
    }

    public boolean onlyLargeLeft() {
        return squares.stream().allMatch(s -> s == Stage.WATER || s == Stage.LARGE);
    }

    // one pass over the ocean, returns how many fish did something
    public int pass() {
        int count = 0;
        for (int at = 0; at < squares.size(); at++) {
            Stage me = squares.get(at);
            if (me == Stage.WATER) {
                continue;
            }
            boolean hasRight = at % length != length - 1;
            boolean hasBelow = at + length < squares.size();

            int food = -1;
            if (at % length != 0 && me.eats(squares.get(at - 1))) {
                food = at - 1;
            } else if (at >= length && me.eats(squares.get(at - length))) {
                food = at - length;
            } else if (hasRight && me.eats(squares.get(at + 1))) {
                food = at + 1;
            } else if (hasBelow && me.eats(squares.get(at + length))) {
                food = at + length;
            }

            if (food != -1) {
                squares.set(food, me.afterMeal());
                squares.set(at, Stage.WATER);
                count++;
            } else if (hasBelow && squares.get(at + length) == Stage.WATER) {
                Collections.swap(squares, at, at + length);
                count++;
            } else if (hasRight && squares.get(at + 1) == Stage.WATER) {
                Collections.swap(squares, at, at + 1);
                count++;
            }
        }
        return count;
    }

    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (int at = 0; at < squares.size(); at++) {
            sb.append("| ").append(squares.get(at).label).append(" ");
            if ((at + 1) % length == 0) {
                sb.append("|\n");
            }
        }
        return sb.toString();
    }
}
