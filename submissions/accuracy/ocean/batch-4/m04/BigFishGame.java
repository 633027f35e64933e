public class BigFishGame {
    public static void main(String[] args) {
        int X = Integer.parseInt(args[0]);
        int Y = Integer.parseInt(args[1]);
        int Z = Integer.parseInt(args[2]);
        int A = Integer.parseInt(args[3]);
        String ocean[] = new String[A*A];
        int eaten = 0;

        for (int i = 0; i < A*A; i++) {
            ocean[i] = "__";
        }
        //put in the fish
        for (int i = 0; i < X; i++) {
            ocean[(int)(Math.random()*A*A)] = "L";
        }
        for (int i = 0; i < Y; i++) {
            ocean[(int)(Math.random()*A*A)] = "M";
        }
        for (int i = 0; i < Z; i++) {
            ocean[(int)(Math.random()*A*A)] = "S";
        }

        System.out.println("BEGINNING:");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("| " + ocean[i*A+j] + " ");
            }
            System.out.println("|");
        }

        int counter = 2;
        while (counter > 0) {
            for (int i = 0; i < A*A; i++) {
                try {
                    if (ocean[i].equals("L")) {
                        if (ocean[i+1].equals("M") || ocean[i+1].equals("S")) {
                            ocean[i+1] = "__";
                        }
                        if (ocean[i-1].equals("M") || ocean[i-1].equals("S")) {
                            ocean[i-1] = "__";
                        }
                    }
                    if (ocean[i].equals("M")) {
                        if (ocean[i+1].equals("S")) {
                            ocean[i+1] = "__";
                            eaten++;
                        }
                        if (ocean[i-1].equals("S")) {
                            ocean[i-1] = "__";
                            eaten++;
                        }
                    }
                    //TODO up and down
                    //TODO moving
                } catch (Exception e) {
                }
            }
            counter--;
        }

        System.out.println("END:");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("| " + ocean[i*A+j] + " ");
            }
            System.out.println("|");
        }
        System.out.println("medium fish ate " + eaten);
    }
}
