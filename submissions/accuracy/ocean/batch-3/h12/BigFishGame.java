import java.util.Random;

public class BigFishGame
{
    final static int EMPTY = 0;
    final static int SMALL = 1;
    final static int MEDIUM = 2;
    final static int LARGE = 3;

    static int[][] map;
    static int[][] kills;
    static int width;

    public static void main(String[] args)
    {
        width = Integer.parseInt(args[3]);
        map = new int[width][width];
        kills = new int[width][width];

        spawn(LARGE, Integer.parseInt(args[0]));
        spawn(MEDIUM, Integer.parseInt(args[1]));
        spawn(SMALL, Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        render();

        boolean gameOver = false;
        while (!gameOver)
        {
            int moves = 0;
            for (int x = 0; x < width; x++)
            {
                for (int y = 0; y < width; y++)
                {
                    if (map[x][y] != EMPTY)
                    {
                        moves += update(x, y);
                    }
                }
            }
            if (moves == 0)
            {
                gameOver = true;
            }
        }

        System.out.println("END:");
        render();
        System.out.println("GAME OVER");
    }

    // gives back 1 if the fish did something
    static int update(int x, int y)
    {
        int me = map[x][y];
        int west = look(x - 1, y);
        int north = look(x, y - 1);
        int east = look(x + 1, y);
        int south = look(x, y + 1);

        if (west > EMPTY && west < me)
            jump(x, y, x - 1, y);
        else if (north > EMPTY && north < me)
            jump(x, y, x, y - 1);
        else if (east > EMPTY && east < me)
            jump(x, y, x + 1, y);
        else if (south > EMPTY && south < me)
            jump(x, y, x, y + 1);
        else if (south == EMPTY)
            jump(x, y, x, y + 1);
        else if (east == EMPTY)
            jump(x, y, x + 1, y);
        else
            return 0;
        return 1;
    }

    static int look(int x, int y)
    {
        if (x < 0 || x >= width || y < 0 || y >= width)
            return -1;
        return map[x][y];
    }

    static void jump(int x1, int y1, int x2, int y2)
    {
        if (map[x2][y2] != EMPTY)
        {
            kills[x1][y1]++;
        }
        if (map[x1][y1] == MEDIUM && kills[x1][y1] == 3)
        {
            map[x1][y1] = LARGE;
            kills[x1][y1] = 0;
        }
        map[x2][y2] = map[x1][y1];
        kills[x2][y2] = kills[x1][y1];
        map[x1][y1] = EMPTY;
        kills[x1][y1] = 0;
    }

    static void spawn(int type, int number)
    {
        Random dice = new Random();
        while (number != 0)
        {
            int x = dice.nextInt(width);
            int y = dice.nextInt(width);
            if (map[x][y] == EMPTY)
            {
                map[x][y] = type;
                number--;
            }
        }
    }

    static void render()
    {
        for (int y = 0; y < width; y++)
        {
            for (int x = 0; x < width; x++)
            {
                if (map[x][y] == LARGE)
                    System.out.print("| L ");
                else if (map[x][y] == MEDIUM)
                    System.out.print("| M ");
                else if (map[x][y] == SMALL)
                    System.out.print("| S ");
                else
                    System.out.print("| __ ");
            }
            System.out.println("|");
        }
    }
}
