public class World
{
	private Fish[][] grid;
	private int length;
	boolean dirty = true;

	public World(int length)
	{
		this.length = length;
		grid = new Fish[length][length];
	}

	public void scatter(String type, int number)
	{
		for (int i = 0; i < number; i++)
		{
			int x = -1;
			int y = -1;
			while (!isOpen(x, y))
			{
				x = (int) Math.floor(Math.random() * length);
				y = (int) Math.floor(Math.random() * length);
			}
			grid[y][x] = new Fish(this, type, x, y);
		}
	}

	private boolean exists(int x, int y)
	{
		return 0 <= x && x < length && 0 <= y && y < length;
	}

	public Fish get(int x, int y)
	{
		return exists(x, y) ? grid[y][x] : null;
	}

	public boolean isOpen(int x, int y)
	{
		return exists(x, y) && grid[y][x] == null;
	}

	public void shift(Fish fish, Direction d)
	{
		grid[fish.y][fish.x] = null;
		fish.x += d.dx;
		fish.y += d.dy;
		grid[fish.y][fish.x] = fish;
		dirty = true;
	}

	public boolean allLarge()
	{
		for (Fish[] row : grid)
			for (Fish fish : row)
				if (fish != null && !fish.type.equals("L"))
					return false;
		return true;
	}

	public void print()
	{
		for (Fish[] row : grid)
		{
			for (Fish fish : row)
				System.out.print("| " + (fish == null ? "__" : fish.type) + " ");
			System.out.println("|");
		}
	}
}
