public class BigFishGame
{
    static String[][] sea;
    static int[][] belly;
    static int moves;

    public static void main(String[] args)
    {
        int numL = Integer.parseInt(args[0]);
        int numM = Integer.parseInt(args[1]);
        int numS = Integer.parseInt(args[2]);
        int dim = Integer.parseInt(args[3]);
        sea = new String[dim][dim];
        belly = new int[dim][dim];
        for (String[] line : sea)
        {
            java.util.Arrays.fill(line, "__");
        }

        System.out.println("Welcome to Fishies!!");
        addFish("L", numL);
        addFish("M", numM);
        addFish("S", numS);
        show("BEGINNING:");

        do
        {
            moves = 0;
            for (int row = 0; row < dim; row++)
            {
                for (int col = 0; col < dim; col++)
                {
                    if (!sea[row][col].equals("__") && !hunt(row, col))
                    {
                        swim(row, col);
                    }
                }
            }
        } while (moves != 0);

        show("END:");
        System.out.println("Thanks for playing");
    }

    static void addFish(String type, int howMany)
    {
        for (int n = 0; n < howMany; n++)
        {
            int row = (int) (Math.random() * sea.length);
            int col = (int) (Math.random() * sea.length);
            if (!sea[row][col].equals("__"))
            {
                row = (int) (Math.random() * sea.length);
                col = (int) (Math.random() * sea.length);
            }
            sea[row][col] = type;
        }
    }

    // what is on the menu for this fish
    static String menu(String type)
    {
        if (type.equals("L"))
            return "MS";
        if (type.equals("M"))
            return "S";
        return "";
    }

    static boolean hunt(int row, int col)
    {
        String food = menu(sea[row][col]);
        try
        {
            if (food.contains(sea[row][col - 1]))
                return eat(row, col, row, col - 1);
            if (food.contains(sea[row - 1][col]))
                return eat(row, col, row - 1, col);
            if (food.contains(sea[row][col + 1]))
                return eat(row, col, row, col + 1);
            if (food.contains(sea[row + 1][col]))
                return eat(row, col, row + 1, col);
        }
        catch (ArrayIndexOutOfBoundsException e)
        {
            // edge of the ocean
        }
        return false;
    }

    static boolean eat(int row, int col, int toRow, int toCol)
    {
        belly[row][col]++;
        if (sea[row][col].equals("M") && belly[row][col] == 3)
        {
            sea[row][col] = "L";
            belly[row][col] = 0;
        }
        go(row, col, toRow, toCol);
        return true;
    }

    static void swim(int row, int col)
    {
        if (row + 1 < sea.length && sea[row + 1][col].equals("__"))
            go(row, col, row + 1, col);
        else if (col + 1 < sea.length && sea[row][col + 1].equals("__"))
            go(row, col, row, col + 1);
    }

    static void go(int row, int col, int toRow, int toCol)
    {
        sea[toRow][toCol] = sea[row][col];
        belly[toRow][toCol] = belly[row][col];
        sea[row][col] = "__";
        belly[row][col] = 0;
        moves++;
    }

    static void show(String title)
    {
        System.out.println(title);
        for (String[] line : sea)
        {
            System.out.println("| " + String.join(" | ", line) + " |");
        }
        System.out.println();
    }
}
