public class BigFishGame
{
    public static void main(String[] args)
    {
        School school = new School(Integer.parseInt(args[3]));
        school.spawn(3, Integer.parseInt(args[0]));
        school.spawn(2, Integer.parseInt(args[1]));
        school.spawn(1, Integer.parseInt(args[2]));

        System.out.println("BEGINNING:\n" + school);
        school.simulate();
        System.out.println("END:\n" + school);
    }
}
