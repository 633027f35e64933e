import java.util.Random;

public class BigFishGame
{
    public static void main(String[] args)
    {
        int numL = Integer.parseInt(args[0]);
        int numM = Integer.parseInt(args[1]);
        int numS = Integer.parseInt(args[2]);
        int n = Integer.parseInt(args[3]);

        // 0 water, 1 small, 2 medium, 3 large, 9 wall
        // the wall goes all the way around so I never go out of bounds
        int[][] tank = new int[n + 2][n + 2];
        int[][] ate = new int[n + 2][n + 2];
        for (int k = 0; k < n + 2; k++)
        {
            tank[0][k] = 9;
            tank[n + 1][k] = 9;
            tank[k][0] = 9;
            tank[k][n + 1] = 9;
        }

        Random rand = new Random();
        int placed = 0;
        while (placed < numL + numM + numS)
        {
            int r = rand.nextInt(n + 1);
            int c = rand.nextInt(n);
            if (tank[r][c] == 0)
            {
                if (placed < numL)
                    tank[r][c] = 3;
                else if (placed < numL + numM)
                    tank[r][c] = 2;
                else
                    tank[r][c] = 1;
                placed++;
            }
        }

        System.out.println("BEGINNING:");
        printTank(tank, n);

        boolean busy = true;
        while (busy)
        {
            busy = false;
            for (int i = 1; i <= n; i++)
            {
                for (int j = 1; j <= n; j++)
                {
                    int me = tank[i][j];
                    if (me == 0)
                        continue;

                    if (tank[i][j - 1] > 0 && tank[i][j - 1] < me)
                    {
                        // left
                        tank[i][j - 1] = me;
                        ate[i][j - 1] = ate[i][j] + 1;
                        grow(tank, ate, i, j - 1);
                    }
                    else if (tank[i - 1][j] > 0 && tank[i - 1][j] < me)
                    {
                        // top
                        tank[i - 1][j] = me;
                        ate[i - 1][j] = ate[i - 1][j] + 1;
                        grow(tank, ate, i - 1, j);
                    }
                    else if (tank[i][j + 1] > 0 && tank[i][j + 1] < me)
                    {
                        // right
                        tank[i][j + 1] = me;
                        ate[i][j + 1] = ate[i][j] + 1;
                        grow(tank, ate, i, j + 1);
                    }
                    else if (tank[i + 1][j] > 0 && tank[i + 1][j] < me)
                    {
                        // bottom
                        tank[i + 1][j] = me;
                        ate[i + 1][j] = ate[i][j] + 1;
                        grow(tank, ate, i + 1, j);
                    }
                    else if (tank[i + 1][j] == 0)
                    {
                        tank[i + 1][j] = me;
                        ate[i + 1][j] = ate[i][j];
                    }
                    else if (tank[i][j + 1] == 0)
                    {
                        tank[i][j + 1] = me;
                        ate[i][j + 1] = ate[i][j];
                    }
                    else
                    {
                        continue;
                    }

                    // the fish went somewhere so clean up the old spot
                    tank[i][j] = 0;
                    ate[i][j] = 0;
                    busy = true;
                }
            }
        }

        System.out.println("END:");
        printTank(tank, n);
    }

    public static void grow(int[][] tank, int[][] ate, int i, int j)
    {
        if (tank[i][j] == 2 && ate[i][j] >= 3)
        {
            tank[i][j] = 3;
            ate[i][j] = 0;
        }
    }

    public static void printTank(int[][] tank, int n)
    {
        for (int i = 1; i <= n; i++)
        {
            for (int j = 1; j <= n; j++)
            {
                if (tank[i][j] == 3)
                    System.out.print("| L  ");
                else if (tank[i][j] == 2)
                    System.out.print("| M  ");
                else if (tank[i][j] == 1)
                    System.out.print("| S  ");
                else
                    System.out.print("| __ ");
            }
            System.out.println("|");
        }
    }
}
