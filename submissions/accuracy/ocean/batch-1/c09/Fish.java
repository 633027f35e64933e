public class Fish {

    Size size;
    int lastPass;
    private int mealsLeft = 3;

    public Fish(Size size) {
        this.size = size;
    }

    public void haveMeal() {
        if (this.size == Size.M) {
            this.mealsLeft--;
            if (this.mealsLeft == 0) {
                this.size = Size.L;
                this.mealsLeft = 3;
            }
        }
    }
}
