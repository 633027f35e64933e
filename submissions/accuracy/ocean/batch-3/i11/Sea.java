import java.util.ArrayDeque;
import java.util.Queue;

public class Sea {
    private Creature[][] map;

    public Sea(int size) {
        map = new Creature[size][size];
    }

    private boolean exists(int d, int a) {
        return Math.min(d, a) >= 0 && Math.max(d, a) < map.length;
    }

    public Creature look(int d, int a) {
        return exists(d, a) ? map[d][a] : null;
    }

    public boolean isOpen(int d, int a) {
        return exists(d, a) && map[d][a] == null;
    }

    public void put(Creature c, int d, int a) {
        map[d][a] = c;
        c.depth = d;
        c.across = a;
    }

    public void move(Creature c, int d, int a) {
        map[c.depth][c.across] = null;
        put(c, d, a);
    }

    public void dropIn(Creature c) {
        int d = (int) (Math.random() * map.length);
        int a = (int) (Math.random() * map.length);
        while (!isOpen(d, a)) {
            d = (int) (Math.random() * map.length);
            a = (int) (Math.random() * map.length);
        }
        put(c, d, a);
    }

    // everybody lines up for their turn
    public Queue<Creature> lineUp() {
        Queue<Creature> line = new ArrayDeque<>();
        for (int d = 0; d < map.length; d++) {
            for (int a = 0; a < map.length; a++) {
                if (map[d][a] != null) {
                    line.add(map[d][a]);
                }
            }
        }
        return line;
    }

    public void print() {
        for (Creature[] layer : map) {
            System.out.print("|");
            for (Creature c : layer) {
                System.out.print(" " + (c == null ? '_' : c.icon()) + " |");
            }
            System.out.println();
        }
    }
}
