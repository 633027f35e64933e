import java.util.ArrayList;

public class Fish {
    public char size;
    public int count;
    private ArrayList<Character> menu = new ArrayList<Character>();

    public Fish(char s) {
        size = s;
        count = 0;
        if (s == 'L') {
            menu.add('M');
            menu.add('S');
        }
        else if (s == 'M') {
            menu.add('S');
        }
    }

    public boolean wants(Fish f) {
        if (f == null) {
            return false;
        }
        return menu.contains(f.size);
    }

    public void chomp() {
        count = count + 1;
        if (size == 'M' && count >= 3) {
            size = 'L';
            count = 0;
        }
    }
}
