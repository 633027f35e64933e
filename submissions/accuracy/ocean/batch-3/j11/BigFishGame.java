import java.util.Random;

public class BigFishGame {

    static String ocean = "";
    static int mediumAte = 0;

    public static void main(String[] args) {
        int lfish = Integer.parseInt(args[0]);
        int mfish = Integer.parseInt(args[1]);
        int sfish = Integer.parseInt(args[2]);
        int size = Integer.parseInt(args[3]);
        Random r = new Random();

        //put the fish in
        while (lfish > 0 || mfish > 0 || sfish > 0) {
            int which = r.nextInt(3);
            if (which == 0 && lfish > 0) {
                ocean = ocean + "L";
                lfish--;
            }
            if (which == 1 && mfish > 0) {
                ocean = ocean + "M";
                mfish--;
            }
            if (which == 2 && sfish > 0) {
                ocean = ocean + "S";
                sfish--;
            }
        }
        //the rest is water
        while (ocean.length() < size * size) {
            ocean = ocean + "_";
        }

        System.out.println("BEGINNING:");
        print(size);

        eat();
        move();

        System.out.println("END:");
        print(size);
    }

    public static void eat() {
        ocean = ocean.replace("SLS", "__L");
        ocean = ocean.replace("MLM", "__L");
        ocean = ocean.replace("SMS", "__M");
        ocean = ocean.replace("LM", "_L");
        ocean = ocean.replace("LS", "_L");
        ocean = ocean.replace("MS", "_M");
        ocean = ocean.replace("ML", "L_");
        ocean = ocean.replace("SL", "L_");
        ocean = ocean.replace("SM", "M_");
        //top and bottom??
    }

    public static void move() {
        //ran out of time
    }

    public static void print(int size) {
        int place = 0;
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                System.out.print("| " + ocean.charAt(place) + " ");
                place++;
            }
            System.out.println("|");
        }
    }
}
