import java.util.Random;

public class BigFishGame
{
    public static void main(String[] args)
    {
        int lCount = Integer.parseInt(args[0]);
        int mCount = Integer.parseInt(args[1]);
        int sCount = Integer.parseInt(args[2]);
        int max = Integer.parseInt(args[3]);
        System.out.println("Large: " + lCount + ", Medium: " + mCount + ", Small: " + sCount);

        char[][] water = new char[max][max];
        int[][] snacks = new int[max][max];

        String toAdd = "L".repeat(lCount) + "M".repeat(mCount) + "S".repeat(sCount);
        Random rng = new Random();
        int index = 0;
        while (index < toAdd.length())
        {
            int x = rng.nextInt(max);
            int y = rng.nextInt(max);
            if (water[y][x] == 0)
            {
                water[y][x] = toAdd.charAt(index);
                index++;
            }
        }

        System.out.println("BEGINNING:");
        printWater(water);

        boolean done = false;
        while (!done)
        {
            done = true;
            for (int x = 0; x < max; x++)
            {
                for (int y = 0; y < max; y++)
                {
                    int dx = 0;
                    int dy = 0;

                    if (water[y][x] == 'L')
                    {
                        if (x > 0 && (water[y][x - 1] == 'M' || water[y][x - 1] == 'S'))
                            dx = -1;
                        else if (y > 0 && (water[y - 1][x] == 'M' || water[y - 1][x] == 'S'))
                            dy = -1;
                        else if (x + 1 < max && (water[y][x + 1] == 'M' || water[y][x + 1] == 'S'))
                            dx = 1;
                        else if (y + 1 < max && (water[y + 1][x] == 'M' || water[y + 1][x] == 'S'))
                            dy = 1;
                    }
                    else if (water[y][x] == 'M')
                    {
                        if (x > 0 && (water[y][x - 1] == 'S'))
                            dx = -1;
                        else if (y > 0 && (water[y - 1][x] == 'S'))
                            dy = -1;
                        else if (x + 1 < max && (water[y][x + 1] == 'S'))
                            dx = 1;
                        else if (y + 1 < max && (water[y + 1][x] == 'M' || water[y + 1][x] == 'S'))
                            dy = 1;
                    }

                    if (dx != 0 || dy != 0)
                    {
                        //yum
                        snacks[y][x]++;
                        if (snacks[y][x] == 3 && water[y][x] == 'M')
                        {
                            water[y][x] = 'L';
                            snacks[y][x] = 0;
                        }
                    }
                    else if (water[y][x] != 0)
                    {
                        if (y + 1 < max && water[y + 1][x] == 0)
                            dy = 1;
                        else if (x + 1 < max && water[y][x + 1] == 0)
                            dx = 1;
                    }

                    if (dx != 0 || dy != 0)
                    {
                        water[y + dy][x + dx] = water[y][x];
                        snacks[y + dy][x + dx] = snacks[y][x];
                        water[y][x] = 0;
                        snacks[y][x] = 0;
                        done = false;
                    }
                }
            }
        }

        System.out.println("END:");
        printWater(water);
    }

    public static void printWater(char[][] w)
    {
        for (int y = 0; y < w.length; y++)
        {
            for (int x = 0; x < w.length; x++)
            {
                if (w[y][x] == 0)
                    System.out.print("| __\t");
                else
                    System.out.print("| " + w[y][x] + "\t");
            }
            System.out.println("|");
        }
        System.out.println();
    }
}
