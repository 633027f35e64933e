public class BigFishGame
{
	public static void main(String[] args)
	{
		int x = Integer.parseInt(args[0]);
		int y = Integer.parseInt(args[1]);
		int z = Integer.parseInt(args[2]);
		int a = Integer.parseInt(args[3]);

		if (x + y + z > a * a)
		{
			System.out.println("That many fish won't fit!");
			return;
		}

		String[][] sea = new String[a][a];
		int[][] belly = new int[a][a];

		//fill in order and then mix it up
		for (int k = 0; k < a * a; k++)
		{
			if (k < x)
				sea[k / a][k % a] = "L";
			else if (k < x + y)
				sea[k / a][k % a] = "M";
			else if (k < x + y + z)
				sea[k / a][k % a] = "S";
			else
				sea[k / a][k % a] = "__";
		}
		for (int r = 0; r < a; r++)
		{
			for (int c = 0; c < a; c++)
			{
				int r2 = (int) (Math.random() * a);
				int c2 = (int) (Math.random() * a);
				String temp = sea[r][c];
				sea[r][c] = sea[r2][c2];
				sea[r2][c2] = temp;
			}
		}

		System.out.println("BEGINNING:");
		for (int r = 0; r < a; r++)
		{
			System.out.println("| " + String.join(" | ", sea[r]) + " |");
		}

		int steps;
		do
		{
			steps = 0;
			boolean[][] went = new boolean[a][a];
			for (int r = 0; r < a; r++)
			{
				for (int c = 0; c < a; c++)
				{
					if (sea[r][c].equals("__") || went[r][c])
						continue;

					//what this fish likes
					String menu = "";
					if (sea[r][c].equals("L"))
						menu = "MS";
					if (sea[r][c].equals("M"))
						menu = "S";

					int toR = r;
					int toC = c;
					if (c != 0 && menu.contains(sea[r][c - 1]))
						toC = c - 1;
					else if (r != 0 && menu.contains(sea[r - 1][c]))
						toR = r - 1;
					else if (c != a - 1 && menu.contains(sea[r][c + 1]))
						toC = c + 1;
					else if (r != a - 1 && menu.contains(sea[r + 1][c]))
						toR = r + 1;
					else if (r != a - 1 && sea[r + 1][c].equals("__"))
						toR = r + 1;
					else if (c != a - 1 && sea[r][c + 1].equals("__"))
						toC = c + 1;
					else
						continue;

					if (!sea[toR][toC].equals("__"))
						belly[r][c]++;

					if (sea[r][c].equals("M") && belly[r][c] == 3)
					{
						sea[r][c] = "L";
						belly[r][c] = 0;
					}

					sea[toR][toC] = sea[r][c];
					belly[toR][toC] = belly[r][c];
					went[toR][toC] = true;
					sea[r][c] = "__";
					steps++;
				}
			}
		} while (steps > 0);

		System.out.println();
		System.out.println("END:");
		for (int r = 0; r < a; r++)
		{
			System.out.println("| " + String.join(" | ", sea[r]) + " |");
		}
	}
}
