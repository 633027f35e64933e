import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

public class BigFishGame
{
    static ArrayList<Fish> school = new ArrayList<Fish>();
    static Map<Fish, Integer> score = new HashMap<>();
    static int dim;

    public static void main(String[] args)
    {
        dim = Integer.parseInt(args[3]);
        spawn(Integer.parseInt(args[0]), 3);
        spawn(Integer.parseInt(args[1]), 2);
        spawn(Integer.parseInt(args[2]), 1);
        Collections.sort(school);

        System.out.println("BEGINNING:");
        display();

        boolean busy = true;
        while (busy)
        {
            busy = false;
            for (Fish f : school)
            {
                if (f.alive && go(f))
                    busy = true;
            }
            school.removeIf(f -> !f.alive);
        }

        System.out.println("END:");
        display();
        System.out.println("Survivors: " + school.size());
    }

    static void spawn(int howMany, int weight)
    {
        while (howMany > 0)
        {
            Fish baby = new Fish((int) (Math.random() * dim), (int) (Math.random() * dim), weight);
            if (!school.contains(baby))
            {
                school.add(baby);
                howMany--;
            }
        }
    }

    static Fish whoIsAt(int row, int col)
    {
        for (Fish f : school)
        {
            if (f.alive && f.row == row && f.col == col)
                return f;
        }
        return null;
    }

    // true if the fish did something
    static boolean go(Fish f)
    {
        Fish[] near = {
            whoIsAt(f.row, f.col - 1),
            whoIsAt(f.row - 1, f.col),
            whoIsAt(f.row, f.col + 1),
            whoIsAt(f.row + 1, f.col)
        };
        for (Fish victim : near)
        {
            if (victim != null && victim.weight < f.weight)
            {
                int total = score.getOrDefault(f, 0) + 1;
                if (f.weight == 2 && total >= 3)
                {
                    f.weight = 3;
                    total = 0;
                }
                score.put(f, total);
                victim.alive = false;
                f.row = victim.row;
                f.col = victim.col;
                return true;
            }
        }
        if (near[3] == null && f.row < dim - 1)
        {
            f.row++;
            return true;
        }
        if (near[2] == null && f.col < dim - 1)
        {
            f.col++;
            return true;
        }
        return false;
    }

    static void display()
    {
        for (int y = 0; y < dim; y++)
        {
            String s = "|";
            for (int x = 0; x < dim; x++)
            {
                Fish f = whoIsAt(y, x);
                if (f == null)
                    s += " _ |";
                else
                    s += " " + f.letter() + " |";
            }
            System.out.println(s);
        }
    }
}
