public class Fish implements Comparable<Fish>
{
    int row;
    int col;
    int weight; // 1 small, 2 medium, 3 large
    boolean alive = true;

    public Fish(int row, int col, int weight)
    {
        this.row = row;
        this.col = col;
        this.weight = weight;
    }

    public String letter()
    {
        return "SML".substring(weight - 1, weight);
    }

    public int compareTo(Fish that)
    {
        if (row != that.row)
            return row - that.row;
        return col - that.col;
    }

    public boolean equals(Object obj)
    {
        return obj instanceof Fish && compareTo((Fish) obj) == 0;
    }

    public int hashCode()
    {
        return 31 * row + col;
    }
}
