import java.util.ArrayList;

public class BigFishGame
{
    public static void main(String[] args)
    {
        int numL = Integer.parseInt(args[0]);
        int numM = Integer.parseInt(args[1]);
        int numS = Integer.parseInt(args[2]);
        int dim = Integer.parseInt(args[3]);

        String[][] ocean = new String[dim][dim];
        ArrayList<Fish> fishies = new ArrayList<Fish>();

        for (int i = 0; i < numL + numM + numS; i++)
        {
            String type = "S";
            if (i < numL)
            {
                type = "L";
            }
            else if (i < numL + numM)
            {
                type = "M";
            }
            int x = (int) (Math.random() * dim);
            int y = (int) (Math.random() * dim);
            if (ocean[x][y] == null)
            {
                ocean[x][y] = type;
                fishies.add(new Fish(type, x, y));
            }
            else
            {
                i--;
            }
        }

        System.out.println("BEGINNING:");
        printOcean(ocean);

        int counter = 2;
        while (counter > 0)
        {
            for (Fish f : fishies)
            {
                for (Fish other : fishies)
                {
                    if (f.nextTo(other))
                    {
                        f.eat(other);
                    }
                }
                f.move(dim);
                //System.out.println(f.type + " is at " + f.x + " " + f.y);
            }
            counter--;
        }

        System.out.println("END:");
        printOcean(ocean);
    }

    public static void printOcean(String[][] ocean)
    {
        for (int i = 0; i < ocean.length; i++)
        {
            for (int j = 0; j < ocean.length; j++)
            {
                if (ocean[i][j] == null)
                {
                    System.out.print("| __ ");
                }
                else
                {
                    System.out.print("| " + ocean[i][j] + " ");
                }
            }
            System.out.println("|");
        }
    }
}
