public class Fish
{
   static Fish[][] ocean;
   static int notLarge = 0;

   int myRow;
   int myCol;
   int mySize;
   int myFood;

   Fish(int size)
   {
      mySize = size;
      if (size < 3)
         notLarge++;
      myRow = (int)(Math.random() * ocean.length);
      myCol = (int)(Math.random() * ocean.length);
      while (ocean[myRow][myCol] != null)
      {
         myRow = (int)(Math.random() * ocean.length);
         myCol = (int)(Math.random() * ocean.length);
      }
      ocean[myRow][myCol] = this;
   }

   boolean tasty(Fish f)
   {
      return f != null && f.mySize < mySize;
   }

   void goTo(int row, int col)
   {
      ocean[myRow][myCol] = null;
      myRow = row;
      myCol = col;
      ocean[myRow][myCol] = this;
   }

   void gulp()
   {
      notLarge--;
      myFood++;
      if (mySize == 2 && myFood >= 3)
      {
         mySize = 3;
         myFood = 0;
         notLarge--;
      }
   }

   void go()
   {
      int edge = ocean.length - 1;

      if (myCol > 0 && tasty(ocean[myRow][myCol - 1]))
      {
         goTo(myRow, myCol - 1);
         gulp();
         return;
      }
      if (myRow > 0 && tasty(ocean[myRow - 1][myCol]))
      {
         goTo(myRow - 1, myCol);
         gulp();
         return;
      }
      if (myCol < edge && tasty(ocean[myRow][myCol + 1]))
      {
         goTo(myRow, myCol + 1);
         gulp();
      }
      if (myRow < edge && tasty(ocean[myRow + 1][myCol]))
      {
         goTo(myRow + 1, myCol);
         gulp();
         return;
      }

      if (myRow < edge && ocean[myRow + 1][myCol] == null)
         goTo(myRow + 1, myCol);
      else if (myCol < edge && ocean[myRow][myCol + 1] == null)
         goTo(myRow, myCol + 1);
   }
}
