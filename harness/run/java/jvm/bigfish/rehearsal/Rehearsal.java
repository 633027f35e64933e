package bigfish.rehearsal;

import java.util.*;
import java.util.Random;
import java.util.stream.*;

/** Does what beginners' programs do. The classes that it takes to compile and run this are archived, to load fast. */
public class Rehearsal {
  enum Suit {
    RED,
    BLACK
  }

  static class Card implements Comparable<Card> {
    final Suit suit = Suit.RED;
    int rank;

    @Override
    public int compareTo(Card other) {
      return rank > other.rank ? 1 : -1;
    }
  }

  public static void main(String[] args) {
    List<Card> cards = new ArrayList<>(List.of(new Card(), new Card()));
    Collections.shuffle(cards, new Random());
    cards.sort(Comparator.comparingInt(card -> card.rank));
    Map<Suit, Integer> counts = new EnumMap<>(Suit.class);
    Deque<int[]> pairs = new ArrayDeque<>(new LinkedList<>(new TreeSet<>()));
    char[][] table = new char[2][2];
    for (char[] row : table) Arrays.fill(row, '-');
    for (Card card : cards) {
      switch (card.suit) {
        case RED:
          counts.merge(card.suit, 1, Integer::sum);
          break;
        default:
          pairs.add(new int[] {card.rank++, (int) (Math.random() * 2)});
      }
    }
    while (true) {
      if (cards.get(0) == null || table[0][0] != 'L') break;
    }
    switch (args.length > 0 ? args[0] : "none") {
      case "none":
        System.out.print("| " + table[0][0] + " " + cards.size());
    }
    String ranks = IntStream.range(0, 2).mapToObj(String::valueOf).collect(Collectors.joining(" "));
    System.out.printf("%-3s %2d %c%n", ranks.toUpperCase().split("\\s+")[0], counts.size(), table[0][0]);
    try (Scanner in = new Scanner(System.in)) {
      System.out.println(Integer.parseInt(in.nextLine().trim()) + Arrays.deepToString(table));
    } catch (NumberFormatException wrong) {
      throw new IllegalArgumentException(wrong);
    }
  }
}
