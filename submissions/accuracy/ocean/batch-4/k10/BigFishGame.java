public class BigFishGame
{
    static final int EMPTY = 0;
    static final int SMALL = 1;
    static final int MEDIUM = 2;
    static final int LARGE = 3;

    public static void main(String[] args)
    {
        int max = Integer.parseInt(args[3]);
        int[][] map = new int[max][max];
        int[][] score = new int[max][max];

        fill(map, LARGE, Integer.parseInt(args[0]));
        fill(map, MEDIUM, Integer.parseInt(args[1]));
        fill(map, SMALL, Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        output(map);

        boolean running = true;
        while (running)
        {
            int changes = 0;
            for (int x = 0; x < max; x++)
            {
                for (int y = 0; y < max; y++)
                {
                    if (map[x][y] != EMPTY)
                    {
                        boolean foodLeft = false;
                        boolean foodUp = false;
                        boolean foodRight = false;
                        boolean foodDown = false;

                        if (x > 0)
                            foodLeft = map[x - 1][y] > EMPTY && map[x - 1][y] < map[x][y];
                        if (y > 0)
                            foodUp = map[x][y - 1] > EMPTY && map[x][y - 1] < map[x][y];
                        if (x < max - 1)
                            foodRight = map[x + 1][y] > EMPTY && map[x + 1][y] < map[x][y];
                        if (y < max - 1)
                            foodDown = map[x][y + 1] > EMPTY && map[x][y + 1] <= map[x][y];

                        if (foodLeft || foodUp || foodRight || foodDown)
                        {
                            score[x][y] += 1;
                            if (map[x][y] == MEDIUM && score[x][y] >= 3)
                            {
                                map[x][y] = LARGE;
                                score[x][y] = 0;
                            }
                        }

                        if (foodLeft)
                        {
                            map[x - 1][y] = map[x][y];
                            score[x - 1][y] = score[x][y];
                            map[x][y] = EMPTY;
                            changes++;
                        }
                        else if (foodUp)
                        {
                            map[x][y - 1] = map[x][y];
                            score[x][y - 1] = score[x][y];
                            map[x][y] = EMPTY;
                            changes++;
                        }
                        else if (foodRight)
                        {
                            map[x + 1][y] = map[x][y];
                            score[x + 1][y] = score[x][y];
                            map[x][y] = EMPTY;
                            changes++;
                        }
                        else if (foodDown || (y < max - 1 && map[x][y + 1] == EMPTY))
                        {
                            map[x][y + 1] = map[x][y];
                            score[x][y + 1] = score[x][y];
                            map[x][y] = EMPTY;
                            changes++;
                        }
                        else if (x < max - 1 && map[x + 1][y] == EMPTY)
                        {
                            map[x + 1][y] = map[x][y];
                            score[x + 1][y] = score[x][y];
                            map[x][y] = EMPTY;
                            changes++;
                        }
                    }
                }
            }
            if (changes == 0)
                running = false;
        }

        System.out.println("\nEND:");
        output(map);
    }

    public static void fill(int[][] map, int type, int number)
    {
        int soFar = 0;
        while (soFar != number)
        {
            int x = (int) Math.floor(Math.random() * map.length);
            int y = (int) Math.floor(Math.random() * map.length);
            if (map[x][y] == EMPTY)
            {
                map[x][y] = type;
                soFar++;
            }
        }
    }

    public static void output(int[][] map)
    {
        for (int y = 0; y < map.length; y++)
        {
            for (int x = 0; x < map.length; x++)
            {
                if (map[x][y] == LARGE)
                    System.out.print("| L ");
                else if (map[x][y] == MEDIUM)
                    System.out.print("| M ");
                else if (map[x][y] == SMALL)
                    System.out.print("| S ");
                else
                    System.out.print("| _ ");
            }
            System.out.println("|");
        }
    }
}
