public class Tile {
    private Species species;
    private int timesFed;

    public boolean isEmpty() {
        return species == null;
    }

    public Species getSpecies() {
        return species;
    }

    public void setSpecies(Species species) {
        this.species = species;
    }

    public void moveInto(Tile target) {
        target.species = species;
        target.timesFed = timesFed;
        species = null;
        timesFed = 0;
    }

    public void recordMeal() {
        timesFed++;
        if (species == Species.MEDIUM && timesFed >= 3) {
            species = Species.LARGE;
            timesFed = 0;
        }
    }

    public String label() {
        return isEmpty() ? "__" : species.name().substring(0, 1);
    }
}
