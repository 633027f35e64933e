public enum Direction
{
	LEFT(-1, 0),
	TOP(0, -1),
	RIGHT(1, 0),
	BOTTOM(0, 1);

	final int dx;
	final int dy;

	Direction(int dx, int dy)
	{
		this.dx = dx;
		this.dy = dy;
	}
}
