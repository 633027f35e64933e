public class BigFishGame
{
	public static void main(String[] args)
	{
		int bigOnes = Integer.parseInt(args[0]);
		int middleOnes = Integer.parseInt(args[1]);
		int littleOnes = Integer.parseInt(args[2]);
		int length = Integer.parseInt(args[3]);

		System.out.println("Welcome to the ocean!");
		World world = new World(length);
		world.scatter("L", bigOnes);
		world.scatter("M", middleOnes);
		world.scatter("S", littleOnes);

		System.out.println("BEGINNING:");
		world.print();

		while (!world.allLarge() || world.dirty)
		{
			world.dirty = false;
			for (int y = 0; y < length; y++)
			{
				for (int x = 0; x < length; x++)
				{
					Fish fish = world.get(x, y);
					if (fish != null)
					{
						fish.act();
					}
				}
			}
		}

		System.out.println("END:");
		world.print();
	}
}
