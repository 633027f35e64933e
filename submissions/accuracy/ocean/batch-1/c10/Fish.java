public class Fish
{
	World world;
	String type;
	int x;
	int y;
	int dinners;

	public Fish(World world, String type, int x, int y)
	{
		this.world = world;
		this.type = type;
		this.x = x;
		this.y = y;
	}

	public void act()
	{
		boolean hungry = true;
		for (Direction d : Direction.values())
		{
			Fish neighbor = world.get(x + d.dx, y + d.dy);
			if (neighbor != null && menu().contains(neighbor.type))
			{
				world.shift(this, d);
				dinners++;
				checkGrowth();
				hungry = false;
				continue;
			}
		}

		if (hungry)
		{
			if (world.isOpen(x, y + 1))
				world.shift(this, Direction.BOTTOM);
			else if (world.isOpen(x + 1, y))
				world.shift(this, Direction.RIGHT);
		}
	}

	private String menu()
	{
		if (type.equals("L"))
			return "MS";
		if (type.equals("M"))
			return "S";
		return "";
	}

	private void checkGrowth()
	{
		if (type.equals("M") && dinners >= 3)
		{
			type = "L";
			dinners = 0;
		}
	}
}
