public class Fish implements Comparable<Fish>
{
    int row;
    int col;
    int weight;     // 1 small, 2 medium, 3 large
    int kills;
    boolean dead;

    public Fish(int weight, int row, int col)
    {
        this.weight = weight;
        this.row = row;
        this.col = col;
    }

    public void devour(Fish victim)
    {
        victim.dead = true;
        row = victim.row;
        col = victim.col;
        kills++;
        if (weight == 2 && kills > 2)
        {
            weight = 3;
            kills = 0;
        }
    }

    public int compareTo(Fish that)
    {
        if (row != that.row)
        {
            return row - that.row;
        }
        return col - that.col;
    }
}
