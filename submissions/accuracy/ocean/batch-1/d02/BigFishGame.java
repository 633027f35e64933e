import java.util.concurrent.ThreadLocalRandom;

public class BigFishGame
{
    // a ring of rock goes around the water so I never go out of bounds
    private static final char ROCK = '#';
    private static final char WATER = ' ';

    private final int n;
    private final char[][] tank;
    private final int[][] meals;
    private final int[][] lastRound;

    public BigFishGame(int n)
    {
        this.n = n;
        tank = new char[n + 2][n + 2];
        meals = new int[n + 2][n + 2];
        lastRound = new int[n + 2][n + 2];
        for (int y = 0; y < n + 2; y++)
        {
            for (int x = 0; x < n + 2; x++)
            {
                boolean edge = y == 0 || x == 0 || y == n + 1 || x == n + 1;
                tank[y][x] = edge ? ROCK : WATER;
            }
        }
    }

    private void release(char kind, int amount)
    {
        while (amount-- > 0)
        {
            int y;
            int x;
            do
            {
                y = ThreadLocalRandom.current().nextInt(1, n + 1);
                x = ThreadLocalRandom.current().nextInt(1, n + 1);
            } while (tank[y][x] != WATER);
            tank[y][x] = kind;
        }
    }

    private static String menuFor(char kind)
    {
        switch (kind)
        {
            case 'L':
                return "MS";
            case 'M':
                return "S";
            default:
                return "";
        }
    }

    private char decide(int y, int x)
    {
        String around = "" + tank[y][x - 1] + tank[y - 1][x] + tank[y][x + 1] + tank[y + 1][x];
        String menu = menuFor(tank[y][x]);
        for (int k = 0; k < 4; k++)
        {
            if (menu.indexOf(around.charAt(k)) >= 0)
                return "<^>v".charAt(k);
        }
        if (around.charAt(3) == WATER)
            return 'v';
        if (around.charAt(2) == WATER)
            return '>';
        return '.';
    }

    private void run()
    {
        int round = 0;
        while (true)
        {
            round++;
            int actions = 0;
            for (int y = 1; y <= n; y++)
            {
                for (int x = 1; x <= n; x++)
                {
                    if (tank[y][x] == WATER || lastRound[y][x] == round)
                        continue;

                    int ny = y;
                    int nx = x;
                    switch (decide(y, x))
                    {
                        case '<':
                            nx--;
                            break;
                        case '^':
                            ny--;
                            break;
                        case '>':
                            nx++;
                            break;
                        case 'v':
                            ny++;
                            break;
                        default:
                            continue;
                    }

                    meals[ny][nx] = meals[y][x] + (tank[ny][nx] == WATER ? 0 : 1);
                    tank[ny][nx] = tank[y][x];
                    tank[y][x] = WATER;
                    lastRound[ny][nx] = round;
                    if (tank[ny][nx] == 'M' && meals[ny][nx] == 3)
                    {
                        tank[ny][nx] = 'L';
                        meals[ny][nx] = 0;
                    }
                    actions++;
                }
            }
            if (actions == 0)
                return;
        }
    }

    private void draw()
    {
        for (int y = 1; y <= n; y++)
        {
            for (int x = 1; x <= n; x++)
                System.out.printf("| %-2s ", tank[y][x] == WATER ? "__" : tank[y][x]);
            System.out.println("|");
        }
    }

    public static void main(String[] args)
    {
        BigFishGame g = new BigFishGame(Integer.parseInt(args[3]));
        for (int i = 0; i < 3; i++)
            g.release("LMS".charAt(i), Integer.parseInt(args[i]));

        System.out.println("BEGINNING:");
        g.draw();
        g.run();
        System.out.println();
        System.out.println("END:");
        g.draw();
    }
}
