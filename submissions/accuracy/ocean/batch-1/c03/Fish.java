public class Fish
{
    String type;
    int x;
    int y;
    int ate;
    boolean alive = true;

    public Fish(String t, int a, int b)
    {
        type = t;
        x = a;
        y = b;
    }

    public boolean nextTo(Fish other)
    {
        return other.x == x + 1 || other.y == y + 1;
    }

    public void eat(Fish other)
    {
        if (type.equals("L") || other.type.equals("S"))
        {
            other.alive = false;
            ate++;
        }
    }

    public void move(int dim)
    {
        if (x < dim - 1)
        {
            x++;
        }
    }
}
