import java.util.ArrayList;

public class BigFishGame {
    static ArrayList<Fishy> larges = new ArrayList<>();
    static ArrayList<Fishy> mediums = new ArrayList<>();
    static ArrayList<Fishy> smalls = new ArrayList<>();
    static int size;

    public static void main(String[] args) {
        size = Integer.parseInt(args[3]);
        for (int i = 0; i < Integer.parseInt(args[0]); i++) {
            larges.add(new Fishy("L", size));
        }
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            mediums.add(new Fishy("M", size));
        }
        for (int i = 0; i < Integer.parseInt(args[2]); i++) {
            smalls.add(new Fishy("S", size));
        }
        System.out.println("BEGINNING");
        print();

        hunt(mediums, smalls);
        hunt(larges, mediums);
        hunt(larges, smalls);

        System.out.println("END");
        print();
    }

    static void hunt(ArrayList<Fishy> hunters, ArrayList<Fishy> food) {
        for (Fishy h : hunters) {
            for (Fishy f : food) {
                if (h.nextTo(f) && !f.dead) {
                    System.out.println("chomp");
                    f.dead = true;
                    h.eaten++;
                }
            }
            h.move();
        }
    }

    static void print() {
        String[][] ocean = new String[size][size];
        ArrayList<Fishy> all = new ArrayList<>();
        all.addAll(smalls);
        all.addAll(mediums);
        all.addAll(larges);
        for (Fishy f : all) {
            if (!f.dead) {
                ocean[f.row][f.col] = f.letter;
            }
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                if (ocean[i][j] == null) {
                    ocean[i][j] = "_";
                }
                System.out.print("|" + ocean[i][j]);
            }
            System.out.println("|");
        }
    }
}
