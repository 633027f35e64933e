public class SmallFish extends Fish {
    public SmallFish() {
        super("S");
    }
}
