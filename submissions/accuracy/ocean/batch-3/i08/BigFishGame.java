import java.util.Stack;

public class BigFishGame {
    public static void main(String[] args) {
        int l = Integer.parseInt(args[0]);
        int m = Integer.parseInt(args[1]);
        int s = Integer.parseInt(args[2]);
        int size = Integer.parseInt(args[3]);

        Stack<Fish> bucket = new Stack<Fish>();
        for (int i = 0; i < l; i++)
            bucket.push(new Large());
        for (int i = 0; i < m; i++)
            bucket.push(new Medium());
        for (int i = 0; i < s; i++)
            bucket.push(new Small());
        java.util.Collections.shuffle(bucket);

        Fish[][] ocean = new Fish[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                if (bucket.empty())
                    ocean[i][j] = new Fish();
                else
                    ocean[i][j] = bucket.pop();
                ocean[i][j].row = i;
                ocean[i][j].column = j;
            }
        }

        System.out.println("BEGINNING:");
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                System.out.print("| " + ocean[i][j].name + " ");
            }
            System.out.println("|");
        }

        int counter = 2;
        while (counter > 0) {
            for (int i = 0; i < size; i++) {
                for (int j = 1; j < size; j++) {
                    Fish f = ocean[i][j];
                    if (f instanceof Large) {
                        f.eat(ocean[i][j - 1]);
                    } else if (f instanceof Medium) {
                        f.eat(ocean[i][j - 1]);
                        if (f.fishEaten == 3)
                            ((Medium) f).grow();
                    } else {
                        f.move();
                    }
                    // TODO other directions
                }
            }
            counter--;
        }

        System.out.println("END:");
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                System.out.print("| " + ocean[i][j].name + " ");
            }
            System.out.println("|");
        }
    }
}
