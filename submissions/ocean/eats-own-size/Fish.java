class Fish {
    int weight;
    int eaten = 0;
    int lastRound = 0;

    Fish(int weight) {
        this.weight = weight;
    }

    void feed() {
        eaten++;
        if (weight == 2 && eaten >= 3) {
            weight = 3;
            eaten = 0;
        }
    }

    @Override
    public String toString() {
        return "?SML".substring(weight, weight + 1);
    }
}
