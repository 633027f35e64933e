import java.util.ArrayList;
import java.util.Collections;

public class BigFishGame
{
    private static ArrayList<Fish> school = new ArrayList<Fish>();
    private static int side;

    public static void main(String[] args)
    {
        side = Integer.parseInt(args[3]);
        for (int k = 0; k < 3; k++)
        {
            int left = Integer.parseInt(args[k]);
            while (left > 0)
            {
                int x = (int) (Math.random() * side);
                int y = (int) (Math.random() * side);
                if (fishAt(x, y) == null)
                {
                    school.add(new Fish(3 - k, x, y));
                    left--;
                }
            }
        }
        draw("BEGINNING:");

        Collections.sort(school);
        boolean busy;
        do
        {
            busy = false;
            for (Fish f : school)
            {
                if (f.isAlive())
                {
                    busy |= act(f);
                }
            }
            school.removeIf(f -> !f.isAlive());
        } while (busy);

        draw("END:");
    }

    private static boolean act(Fish f)
    {
        int x = f.getX();
        int y = f.getY();
        Fish[] around = { fishAt(x - 1, y), fishAt(x, y - 1), fishAt(x + 1, y), fishAt(x, y + 1) };
        for (Fish n : around)
        {
            if (n != null && n.getWeight() < f.getWeight())
            {
                f.swallow(n);
                return true;
            }
        }
        if (y + 1 < side && around[3] == null)
        {
            f.shift(0, 1);
            return true;
        }
        if (x + 1 < side && around[2] == null)
        {
            f.shift(1, 0);
            return true;
        }
        return false;
    }

    private static Fish fishAt(int x, int y)
    {
        for (Fish f : school)
        {
            if (f.isAlive() && f.getX() == x && f.getY() == y)
            {
                return f;
            }
        }
        return null;
    }

    private static void draw(String title)
    {
        System.out.println(title);
        for (int y = 0; y < side; y++)
        {
            String line = "|";
            for (int x = 0; x < side; x++)
            {
                Fish f = fishAt(x, y);
                line += (f == null) ? " _ |" : " " + f + " |";
            }
            System.out.println(line);
        }
    }
}
