import java.util.HashMap;
import java.util.Random;

public class Ocean {
    HashMap<String, Fish> fishes = new HashMap<String, Fish>();
    int a;

    public Ocean(int a) {
        this.a = a;
    }

    public void add(String size) {
        Random random = new Random();
        String key = random.nextInt(a) + "," + random.nextInt(a);
        while (fishes.containsKey(key)) {
            key = random.nextInt(a) + "," + random.nextInt(a);
        }
        fishes.put(key, new Fish(size));
    }

    public void simulate() {
        for (int i = 0; i < a; i++) {
            for (int j = 0; j < a; j++) {
                Fish fish = fishes.get(i + "," + j);
                Fish left = fishes.get(i + "," + (j - 1));
                if (fish != null && left != null) {
                    if (fish.getSize() == "L" && left.getSize() == "M") {
                        fishes.remove(i + "," + (j - 1));
                        fish.eat();
                    }
                    if (fish.getSize() == "M" && left.getSize() == "S") {
                        fishes.remove(i + "," + (j - 1));
                        fish.eat();
                    }
                }
                // other sides go here
            }
        }
    }

    public void print() {
        for (int i = 0; i < a; i++) {
            for (int j = 0; j < a; j++) {
                if (fishes.containsKey(i + "," + j)) {
                    System.out.print("| " + fishes.get(i + "," + j).getSize() + " ");
                } else {
                    System.out.print("| __ ");
                }
            }
            System.out.println("|");
        }
    }
}
