import java.util.EnumMap;
import java.util.Map;

/**
 * One square of ocean. Every cell knows the cells that touch it.
 */
public class Cell {
    private final Map<Direction, Cell> neighbors = new EnumMap<>(Direction.class);
    private Fish occupant;

    public void connect(Direction side, Cell other) {
        neighbors.put(side, other);
    }

    public boolean isEmpty() {
        return occupant == null;
    }

    public void setOccupant(Fish fish) {
        occupant = fish;
    }

    /**
     * Lets the fish in this cell have its turn.
     * @return whether it went anywhere
     */
    public boolean update() {
        if (isEmpty()) {
            return false;
        }
        for (Cell next : neighbors.values()) {
            if (!next.isEmpty() && occupant.preysOn(next.occupant)) {
                occupant.addMeal();
                handOver(next);
                return true;
            }
        }
        return drift(Direction.BOTTOM) || drift(Direction.RIGHT);
    }

    private boolean drift(Direction side) {
        Cell next = neighbors.get(side);
        if (next != null && next.isEmpty()) {
            handOver(next);
            return true;
        }
        return false;
    }

    private void handOver(Cell next) {
        next.occupant = occupant;
        occupant = null;
    }

    @Override
    public String toString() {
        return isEmpty() ? "__" : occupant.getKind() + " ";
    }
}
