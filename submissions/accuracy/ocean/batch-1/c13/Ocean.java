import java.util.Arrays;
import java.util.Random;

public class Ocean {
    Fish[][] array;
    int A;

    public Ocean(int a) {
        A = a;
        array = new Fish[A][A];
    }

    public void addFish(String size, int number, int depth) {
        Random r = new Random();
        for (int i = 0; i < number; i++) {
            array[depth % A][r.nextInt(A)] = new Fish(size);
        }
    }

    public void update() {
        // going backwards so they dont fall too fast
        for (int i = A - 2; i >= 0; i--) {
            for (int j = 0; j < A; j++) {
                if (array[i][j] != null) {
                    if (array[i + 1][j] != null) {
                        array[i][j].setFishEaten(array[i][j].getFishEaten() + 1);
                    }
                    array[i + 1][j] = array[i][j];
                    array[i][j] = null;
                }
            }
        }
    }

    public void eatLeft() {

    }

    public void eatRight() {

    }

    public void printOcean() {
        for (int i = 0; i < A; i++) {
            System.out.println(Arrays.toString(array[i]).replace("null", "__"));
        }
    }
}
