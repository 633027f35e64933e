public class Swimmer {
    private static int nextId = 1;

    public final int id = nextId++;
    public FishType type;
    public int r;
    public int c;

    public Swimmer(FishType type, int r, int c) {
        this.type = type;
        this.r = r;
        this.c = c;
    }
}
