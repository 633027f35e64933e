import java.util.ArrayList;
import java.util.Collections;

public class BigFishGame
{
    static final String WATER = "__";
    static String[][] sea;
    static int[][] belly;
    static boolean[][] hadTurn;
    static int dim;

    public static void main(String[] args)
    {
        if (args.length != 4)
        {
            System.out.println("Please type 4 numbers: large medium small dimension");
            return;
        }
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        dim = Integer.parseInt(args[3]);
        if (x + y + z > dim * dim)
        {
            System.out.println("That many fish will not fit.");
            return;
        }

        stock(x, y, z);
        show("BEGINNING:");

        boolean stuck = false;
        while (!stuck && count("M") + count("S") > 0)
        {
            stuck = true;
            hadTurn = new boolean[dim][dim];
            for (int i = 0; i < dim; i++)
            {
                for (int j = 0; j < dim; j++)
                {
                    if (sea[i][j].equals(WATER) || hadTurn[i][j])
                        continue;
                    if (bite(i, j, i, j - 1) || bite(i, j, i - 1, j) || bite(i, j, i, j + 1) || bite(i, j, i + 1, j))
                        stuck = false;
                    else if (swim(i, j, i + 1, j) || swim(i, j, i, j + 1))
                        stuck = false;
                }
            }
        }

        show("END:");
    }

    // shuffles everything like a deck of cards and deals it out
    static void stock(int x, int y, int z)
    {
        ArrayList<String> deck = new ArrayList<String>();
        for (int i = 0; i < x; i++)
            deck.add("L");
        for (int i = 0; i < y; i++)
            deck.add("M");
        for (int i = 0; i < z; i++)
            deck.add("S");
        while (deck.size() < dim * dim)
            deck.add(WATER);
        Collections.shuffle(deck);

        sea = new String[dim][dim];
        belly = new int[dim][dim];
        for (int i = 0; i < deck.size(); i++)
            sea[i / dim][i % dim] = deck.get(i);
    }

    static String look(int i, int j)
    {
        if (i < 0 || j < 0 || i >= dim || j >= dim)
            return "wall";
        return sea[i][j];
    }

    static boolean bite(int i, int j, int toI, int toJ)
    {
        String pair = sea[i][j] + look(toI, toJ);
        if (!pair.equals("LM") && !pair.equals("LS") && !pair.equals("MS"))
            return false;

        belly[i][j]++;
        if (sea[i][j].equals("M") && belly[i][j] == 3)
        {
            sea[i][j] = "L";
            belly[i][j] = 0;
        }
        relocate(i, j, toI, toJ);
        return true;
    }

    static boolean swim(int i, int j, int toI, int toJ)
    {
        if (!look(toI, toJ).equals(WATER))
            return false;
        relocate(i, j, toI, toJ);
        return true;
    }

    static void relocate(int i, int j, int toI, int toJ)
    {
        sea[toI][toJ] = sea[i][j];
        belly[toI][toJ] = belly[i][j];
        hadTurn[toI][toJ] = true;
        sea[i][j] = WATER;
        belly[i][j] = 0;
    }

    static int count(String kind)
    {
        int total = 0;
        for (String[] row : sea)
            for (String s : row)
                if (s.equals(kind))
                    total++;
        return total;
    }

    static void show(String title)
    {
        System.out.println(title);
        for (String[] row : sea)
            System.out.println("| " + String.join(" | ", row) + " |");
        System.out.println();
    }
}
