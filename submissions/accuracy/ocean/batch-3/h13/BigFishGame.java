import java.util.Random;

class Fishy {
    char size;
    int belly = 0;
    int lastDay = 0;

    Fishy(char size) {
        this.size = size;
    }
}

public class BigFishGame {

    public static void main(String[] args) {
        int howManyL = Integer.parseInt(args[0]);
        int howManyM = Integer.parseInt(args[1]);
        int howManyS = Integer.parseInt(args[2]);
        int a = Integer.parseInt(args[3]);
        Fishy[][] o = new Fishy[a][a];
        Random rd = new Random();

        int total = 0;
        while (total < howManyL + howManyM + howManyS) {
            int p = rd.nextInt(a);
            int q = rd.nextInt(a);
            if (o[p][q] != null) {
                continue;
            }
            if (total < howManyL) {
                o[p][q] = new Fishy('L');
            } else if (total < howManyL + howManyM) {
                o[p][q] = new Fishy('M');
            } else {
                o[p][q] = new Fishy('S');
            }
            total++;
        }

        printIt(o, "BEGINNING");

        int day = 0;
        int stillFish = 0;
        int fishSeen = -1;
        // over when every fish stayed still for a whole day
        while (stillFish != fishSeen) {
            day++;
            stillFish = 0;
            fishSeen = 0;
            for (int p = 0; p < a; p++) {
                for (int q = 0; q < a; q++) {
                    Fishy cur = o[p][q];
                    if (cur != null && cur.lastDay < day) {
                        cur.lastDay = day;
                        fishSeen++;

                        boolean foodLeft = false;
                        boolean foodTop = false;
                        boolean foodRight = false;
                        boolean foodBottom = false;
                        if (q > 0 && o[p][q - 1] != null) {
                            foodLeft = bigger(cur.size, o[p][q - 1].size);
                        }
                        if (p > 0 && o[p - 1][q] != null) {
                            foodTop = bigger(cur.size, o[p - 1][q].size);
                        }
                        if (q < a - 1 && o[p][q + 1] != null) {
                            foodRight = bigger(cur.size, o[p][q + 1].size);
                        }
                        if (p < a - 1 && o[p + 1][q] != null) {
                            foodBottom = bigger(cur.size, o[p + 1][q].size);
                        }

                        if (foodLeft || foodTop || foodRight || foodBottom) {
                            cur.belly++;
                            if (cur.size == 'M' && cur.belly >= 3) {
                                cur.size = 'L';
                                cur.belly = 0;
                            }
                        }

                        o[p][q] = null;
                        if (foodLeft) {
                            o[p][q - 1] = cur;
                        } else if (foodTop) {
                            o[p - 1][q] = cur;
                        } else if (foodRight) {
                            o[p][q + 1] = cur;
                        } else if (foodBottom) {
                            o[p + 1][q] = cur;
                        } else if (p < a - 1 && o[p + 1][q] == null) {
                            o[p + 1][q] = cur;
                        } else if (q < a - 1 && o[p][q + 1] == null) {
                            o[p][q + 1] = cur;
                        } else {
                            o[p][q] = cur;
                            stillFish++;
                        }
                    }
                }
            }
            System.out.println("day " + day + " done");
        }

        printIt(o, "END");
    }

    static boolean bigger(char one, char two) {
        return "SML".indexOf(one) > "SML".indexOf(two);
    }

    static void printIt(Fishy[][] o, String label) {
        System.out.println(label + ":");
        for (int p = 0; p < o.length; p++) {
            System.out.print("|");
            for (int q = 0; q < o.length; q++) {
                if (o[p][q] != null) {
                    System.out.print(" " + o[p][q].size + "  |");
                } else {
                    System.out.print(" __ |");
                }
            }
            System.out.println();
        }
    }
}
