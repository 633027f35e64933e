import java.util.ArrayList;
import java.util.List;

// One square of water. It knows the squares that touch it.
public class Cell {
    Fish fish;
    List<Cell> huntingGround = new ArrayList<>();
    List<Cell> exits = new ArrayList<>();

    public boolean update() {
        if (fish == null) {
            return false;
        }
        for (Cell other : huntingGround) {
            if (other.fish != null && fish.getSize().compareTo(other.fish.getSize()) > 0) {
                fish.digest();
                handTo(other);
                return true;
            }
        }
        for (Cell other : exits) {
            if (other.fish == null) {
                handTo(other);
                return true;
            }
        }
        return false;
    }

    private void handTo(Cell other) {
        other.fish = fish;
        fish = null;
    }

    public String toString() {
        if (fish == null) {
            return "__";
        }
        return fish.getSize() + " ";
    }
}
