public class Fish implements Comparable<Fish>
{
    private int x;
    private int y;
    private int weight; // 1 small, 2 medium, 3 large
    private int belly;
    private boolean alive = true;

    public Fish(int weight, int x, int y)
    {
        this.weight = weight;
        this.x = x;
        this.y = y;
    }

    public int getX()
    {
        return x;
    }

    public int getY()
    {
        return y;
    }

    public int getWeight()
    {
        return weight;
    }

    public boolean isAlive()
    {
        return alive;
    }

    public void shift(int dx, int dy)
    {
        x += dx;
        y += dy;
    }

    public void swallow(Fish food)
    {
        food.alive = false;
        x = food.x;
        y = food.y;
        belly++;
        if (weight == 2 && belly > 2)
        {
            weight = 3;
            belly = 0;
        }
    }

    public int compareTo(Fish o)
    {
        if (y != o.y)
        {
            return y - o.y;
        }
        return x - o.x;
    }

    public String toString()
    {
        return "SML".substring(weight - 1, weight);
    }
}
