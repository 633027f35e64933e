import java.util.ArrayList;
import java.util.List;

public class Fish {
    Rank rank;
    final List<Fish> stomach = new ArrayList<>();

    Fish(Rank rank) {
        this.rank = rank;
    }

    void gulp(Fish food) {
        stomach.add(food);
        if (rank == Rank.M && stomach.size() > 2) {
            rank = Rank.L;
            stomach.clear();
        }
    }
}
