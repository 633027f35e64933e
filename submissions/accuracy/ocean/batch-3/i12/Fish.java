import java.util.ArrayList;
import java.util.List;

public class Fish {
    private FishType type;
    private List<Fish> stomach = new ArrayList<>();

    public Fish(FishType type) {
        this.type = type;
    }

    public FishType getType() {
        return type;
    }

    public void swallow(Fish prey) {
        stomach.add(prey);
        if (type == FishType.M && stomach.size() >= 3) {
            type = FishType.L;
            stomach.clear();
        }
    }
}
