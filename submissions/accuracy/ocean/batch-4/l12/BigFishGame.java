public class BigFishGame {
    public static void main(String[] args) {
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        int a = Integer.parseInt(args[3]);

        Tank tank = new Tank(a);
        for (int i = 0; i < x + y; i++) {
            tank.add(new Hunter(i < x ? 'L' : 'M'));
        }
        for (int i = 0; i < z; i++) {
            tank.add(new Swimmer('S'));
        }
        System.out.println("BEGINNING:");
        tank.draw();

        boolean stuck = false;
        for (int round = 0; !stuck && !tank.onlyLarge(); round++) {
            stuck = true;
            for (int r = 0; r < a; r++) {
                for (int c = 0; c < a; c++) {
                    Swimmer s = tank.get(r, c);
                    if (s != null && s.lastRound != round) {
                        s.lastRound = round;
                        if (s.play(tank, r, c)) {
                            stuck = false;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        tank.draw();
    }
}
