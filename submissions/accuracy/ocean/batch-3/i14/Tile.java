public class Tile {
    final int r;
    final int c;
    Fish fish;

    Tile(int r, int c) {
        this.r = r;
        this.c = c;
    }

    void sendFishTo(Tile target) {
        target.fish = fish;
        fish = null;
    }
}
