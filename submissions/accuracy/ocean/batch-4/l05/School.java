import java.util.ArrayList;
import java.util.Collections;

public class School
{
    private ArrayList<Fish> members = new ArrayList<Fish>();
    private int width;

    public School(int width)
    {
        this.width = width;
    }

    public void spawn(int weight, int howMany)
    {
        while (howMany > 0)
        {
            int row = (int) (Math.random() * width);
            int col = (int) (Math.random() * width);
            if (find(row, col) == null)
            {
                members.add(new Fish(weight, row, col));
                howMany--;
            }
        }
    }

    private Fish find(int row, int col)
    {
        for (Fish f : members)
        {
            if (!f.dead && f.row == row && f.col == col)
            {
                return f;
            }
        }
        return null;
    }

    public void simulate()
    {
        boolean busy = true;
        Collections.sort(members);
        while (busy)
        {
            busy = false;
            for (Fish f : members)
            {
                if (!f.dead && act(f))
                {
                    busy = true;
                }
            }
            members.removeIf(f -> f.dead);
        }
    }

    private boolean act(Fish f)
    {
        Fish left = find(f.row, f.col - 1);
        Fish top = find(f.row - 1, f.col);
        Fish right = find(f.row, f.col + 1);
        Fish bottom = find(f.row + 1, f.col);

        for (Fish near : new Fish[] {left, top, right, bottom})
        {
            if (near != null && near.weight < f.weight)
            {
                f.devour(near);
                return true;
            }
        }
        if (bottom == null && f.row + 1 < width)
        {
            f.row++;
            return true;
        }
        if (right == null && f.col + 1 < width)
        {
            f.col++;
            return true;
        }
        return false;
    }

    public String toString()
    {
        String[] names = {"__", "S", "M", "L"};
        String text = "";
        for (int row = 0; row < width; row++)
        {
            for (int col = 0; col < width; col++)
            {
                Fish f = find(row, col);
                text += "| " + names[f == null ? 0 : f.weight] + " ";
            }
            text += "|\n";
        }
        return text;
    }
}
