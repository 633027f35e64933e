import java.util.ArrayList;
import java.util.Collections;

public class BigFishGame {

    public static void main(String[] args) {
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        int area = Integer.parseInt(args[3]);

        ArrayList<Cell> list = new ArrayList<>();
        for (int i = 0; i < large; i++) {
            list.add(new Cell(FishType.L));
        }
        for (int i = 0; i < medium; i++) {
            list.add(new Cell(FishType.M));
        }
        for (int i = 0; i < small; i++) {
            list.add(new Cell(FishType.S));
        }
        Collections.shuffle(list);
        while (list.size() < area * area) {
            list.add(new Cell(FishType.EMPTY));
        }

        System.out.println("BEGINNING:");
        output(list, area);

        // the little ones get eaten
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i).type == FishType.S) {
                list.set(i, new Cell(FishType.EMPTY));
            }
        }
        // then the medium ones
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i).type == FishType.M) {
                if (list.get(i).numEaten >= 3) {
                    list.get(i).type = FishType.L;
                } else {
                    list.set(i, new Cell(FishType.EMPTY));
                }
            }
        }
        // go to the bottom
        ArrayList<Cell> after = new ArrayList<>();
        for (Cell c : list) {
            if (c.type == FishType.EMPTY) {
                after.add(0, c);
            } else {
                after.add(c);
            }
        }

        System.out.println("END:");
        output(after, area);
    }

    public static void output(ArrayList<Cell> list, int area) {
        int index = 0;
        for (int i = 0; i < area; i++) {
            for (int j = 0; j < area; j++) {
                System.out.print("| " + list.get(index) + " ");
                index++;
            }
            System.out.println("|");
        }
    }
}
