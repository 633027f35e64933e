import java.util.*;
public class BigFishGame {
public static void main(String[] args) {
    int X = Integer.parseInt(args[0]);
    int Y = Integer.parseInt(args[1]);
    int Z = Integer.parseInt(args[2]);
    int A = Integer.parseInt(args[3]);
    String Ocean[][] = new String[A][A];
    Random r = new Random();
    int fishEaten = 0;

    for (int i=0; i<A; i++) {
        for (int j=0; j<A; j++) {
            Ocean[i][j] = "__";
        }
    }
    for (int i=0; i<X; i++) {
        int a = r.nextInt(A);
        int b = r.nextInt(A);
        if (Ocean[a][b] == "__")
            Ocean[a][b] = "L";
        else
            i--;
    }
    for (int i=0; i<Y; i++) {
        int a = r.nextInt(A);
        int b = r.nextInt(A);
        if (Ocean[a][b] == "__")
            Ocean[a][b] = "M";
        else
            i--;
    }
    for (int i=0; i<Z; i++) {
        int a = r.nextInt(A);
        int b = r.nextInt(A);
        if (Ocean[a][b] == "__")
            Ocean[a][b] = "S";
        else
            i--;
    }

    System.out.println("BEGINNING:");
    for (int i=0; i<A; i++) {
        for (int j=0; j<A; j++) {
            System.out.print("| " + Ocean[i][j] + " ");
        }
        System.out.println("|");
    }

    int counter = 2;
    while (counter > 0) {
        for (int i=0; i<A-1; i++) {
            for (int j=1; j<A-1; j++) {
                if (Ocean[i][j] == "L") {
                    if (Ocean[i][j+1] == "S" || Ocean[i][j+1] == "M") {
                        Ocean[i][j+1] = "__";
                        fishEaten++;
                    }
                    if (Ocean[i][j-1] == "S" || Ocean[i][j-1] == "M") {
                        Ocean[i][j-1] = "__";
                        fishEaten++;
                    }
                }
                if (Ocean[i][j] == "M") {
                    //System.out.println("medium " + i + " " + j);
                }
                if (Ocean[i+1][j] == "__") {
                    Ocean[i+1][j] = Ocean[i][j];
                    Ocean[i][j] = "__";
                }
            }
        }
        counter--;
    }

    System.out.println("END:");
    for (int i=0; i<A; i++) {
        for (int j=0; j<A; j++) {
            System.out.print("| " + Ocean[i][j] + " ");
        }
        System.out.println("|");
    }
    System.out.println("fish eaten " + fishEaten);
}
}
