import java.util.Arrays;

public class BigFishGame
{
    // Every row is a String. '.' is water.
    // A medium fish is stored as the digit of its meals: '0', '1' or '2'.
    private static String[] rows;

    public static void main(String[] args)
    {
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        int n = Integer.parseInt(args[3]);

        if (large + medium + small > n * n)
        {
            System.out.println("That many fish will not fit.");
            return;
        }

        String bag = "L".repeat(large) + "0".repeat(medium) + "S".repeat(small);
        bag += ".".repeat(n * n - bag.length());

        rows = new String[n];
        for (int r = 0; r < n; r++)
        {
            rows[r] = "";
            while (rows[r].length() < n)
            {
                int pick = (int) (Math.random() * bag.length());
                rows[r] += bag.charAt(pick);
                bag = bag.substring(0, pick) + bag.substring(pick + 1);
            }
        }

        System.out.println("BEGINNING:");
        display();

        while (true)
        {
            String[] before = rows.clone();
            for (int r = 0; r < n; r++)
            {
                for (int c = 0; c < n; c++)
                {
                    if (get(r, c) != '.')
                        play(r, c);
                }
            }
            if (Arrays.equals(before, rows))
                break;
        }

        System.out.println();
        System.out.println("END:");
        display();
    }

    private static void play(int r, int c)
    {
        char me = get(r, c);
        String menu = "";
        if (me == 'L')
            menu = "012S";
        else if (me != 'S')
            menu = "S";

        String around = "" + get(r, c - 1) + get(r - 1, c) + get(r, c + 1) + get(r + 1, c);
        for (int k = 0; k < 4; k++)
        {
            if (menu.indexOf(around.charAt(k)) >= 0)
            {
                char fed = "12LL".charAt("012L".indexOf(me));
                set(r, c, '.');
                if (k % 2 == 0)
                    set(r, c + k - 1, fed);
                else
                    set(r + k - 2, c, fed);
                return;
            }
        }

        if (around.charAt(3) == '.')
        {
            set(r, c, '.');
            set(r + 1, c, me);
        }
        else if (around.charAt(2) == '.')
        {
            set(r, c, '.');
            set(r, c + 1, me);
        }
    }

    private static char get(int r, int c)
    {
        if (r < 0 || c < 0 || r >= rows.length || c >= rows.length)
            return '#';
        return rows[r].charAt(c);
    }

    private static void set(int r, int c, char ch)
    {
        rows[r] = rows[r].substring(0, c) + ch + rows[r].substring(c + 1);
    }

    private static void display()
    {
        for (String row : rows)
        {
            String[] cells = row.replaceAll("[012]", "M").split("");
            System.out.println("| " + String.join(" | ", cells).replace(".", "__") + " |");
        }
    }
}
