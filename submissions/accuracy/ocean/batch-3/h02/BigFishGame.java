public class BigFishGame
{
	// a medium fish is M0, M1 or M2 depending on how much it ate so far
	static String[][] sea;
	static int n;

	public static void main(String[] args)
	{
		n = Integer.parseInt(args[3]);
		sea = new String[n][n];
		for (int i = 0; i < n; i++)
		{
			for (int j = 0; j < n; j++)
			{
				sea[i][j] = "__";
			}
		}
		drop("L", Integer.parseInt(args[0]));
		drop("M0", Integer.parseInt(args[1]));
		drop("S", Integer.parseInt(args[2]));

		System.out.println("BEGINNING:");
		System.out.print(picture());

		int steps = 1;
		while (steps != 0)
		{
			steps = 0;
			for (int i = 0; i < n; i++)
			{
				for (int j = 0; j < n; j++)
				{
					String me = sea[i][j];
					if (me.equals("__"))
					{
						continue;
					}
					if (j != 0 && isFood(me, sea[i][j - 1]))
					{
						sea[i][j - 1] = afterMeal(me);
					}
					else if (i != 0 && isFood(me, sea[i - 1][j]))
					{
						sea[i - 1][j] = afterMeal(me);
					}
					else if (j != n - 1 && isFood(me, sea[i][j + 1]))
					{
						sea[i][j + 1] = afterMeal(me);
					}
					else if (i != n - 1 && isFood(me, sea[i + 1][j]))
					{
						sea[i + 1][j] = afterMeal(me);
					}
					else if (i != n - 1 && sea[i + 1][j].equals("__"))
					{
						sea[i + 1][j] = me;
					}
					else if (j != n - 1 && sea[i][j + 1].equals("__"))
					{
						sea[i][j + 1] = me;
					}
					else
					{
						continue; // stuck
					}
					sea[i][j] = "__";
					steps++;
				}
			}
			//System.out.println(picture());
		}

		System.out.println();
		System.out.println("END:");
		System.out.print(picture());
	}

	static void drop(String fish, int howMany)
	{
		for (int k = 0; k < howMany; k++)
		{
			int i = (int) (Math.random() * n);
			int j = (int) (Math.random() * n);
			if (sea[i][j].equals("__"))
				sea[i][j] = fish;
			else
				k--;
		}
	}

	static boolean isFood(String me, String other)
	{
		if (me.equals("L") && other.startsWith("M"))
			return true;
		if (me.equals("L") && other.equals("S"))
			return true;
		if (me.startsWith("M") && other.equals("S"))
			return true;
		return false;
	}

	static String afterMeal(String me)
	{
		if (me.equals("M0"))
			return "M1";
		if (me.equals("M1"))
			return "M2";
		return "L";
	}

	static String picture()
	{
		String s = "";
		for (int i = 0; i < n; i++)
		{
			for (int j = 0; j < n; j++)
			{
				if (sea[i][j].startsWith("M"))
					s = s + "| M ";
				else
					s = s + "| " + sea[i][j] + " ";
			}
			s = s + "|\n";
		}
		return s;
	}
}
