import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/*
 * The whole ocean is one list. Index = row * side + column.
 */
public class Ocean {

    private final int side;
    private final List<Fish> slots;

    public Ocean(int side) {
        this.side = side;
        this.slots = new ArrayList<>(Collections.nCopies(side * side, (Fish) null));
    }

    public void populate(Size size, int count) {
        for (int n = 0; n < count; n++) {
            int free = slots.indexOf(null);
            if (free == -1) {
                throw new IllegalStateException("no room left");
            }
            slots.set(free, new Fish(size));
        }
        Collections.shuffle(slots);
    }

    public boolean hasPrey() {
        return slots.stream().anyMatch(f -> f != null && f.size != Size.L);
    }

    public boolean advance(int pass) {
        boolean progress = false;
        for (int i = 0; i < slots.size(); i++) {
            Fish fish = slots.get(i);
            if (fish != null && fish.lastPass != pass) {
                fish.lastPass = pass;
                int prey = findPrey(i);
                if (prey != -1) {
                    slots.set(prey, null);
                    Collections.swap(slots, i, prey);
                    fish.haveMeal();
                    progress = true;
                } else if (isFree(i + side)) {
                    Collections.swap(slots, i, i + side);
                    progress = true;
                } else if (isFree(i + 1)) {
                    Collections.swap(slots, i, i + 1);
                    progress = true;
                }
            }
        }
        return progress;
    }

    private int findPrey(int i) {
        List<Integer> options = new ArrayList<>();
        if (i % side != 0) {
            options.add(i - 1);
        }
        if (i >= side) {
            options.add(i - side);
        }
        if (i % side != side - 1) {
            options.add(i + 1);
        }
        if (i + side < slots.size()) {
            options.add(i + side);
        }
        for (int option : options) {
            Fish other = slots.get(option);
            if (other != null && slots.get(i).size.outweighs(other.size)) {
                return option;
            }
        }
        return -1;
    }

    private boolean isFree(int i) {
        return i < slots.size() && slots.get(i) == null;
    }

    public String render() {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < slots.size(); i++) {
            Fish fish = slots.get(i);
            sb.append("| ").append(fish == null ? "__" : fish.size.name()).append(" ");
            if ((i + 1) % side == 0) {
                sb.append("|\n");
            }
        }
        return sb.toString();
    }
}
