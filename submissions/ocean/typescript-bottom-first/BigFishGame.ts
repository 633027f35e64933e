type Fish = { size: "L" | "M" | "S"; meals: number };

const [large, medium, small, side] = process.argv.slice(2).map(Number);
const ocean: (Fish | null)[] = new Array(side * side).fill(null);

function place(size: Fish["size"], count: number): void {
  while (count > 0) {
    const cell = Math.floor(Math.random() * ocean.length);
    if (ocean[cell] === null) {
      ocean[cell] = { size, meals: 0 };
      count--;
    }
  }
}

function beside(cell: number, down: number, right: number): number {
  const row = Math.floor(cell / side) + down;
  const column = (cell % side) + right;
  return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : -1;
}

function takeTurn(cell: number, fish: Fish): boolean {
  const [left, top, right, bottom] = [beside(cell, 0, -1), beside(cell, -1, 0), beside(cell, 0, 1), beside(cell, 1, 0)];
  const menu = { L: "MS", M: "S", S: "" }[fish.size];
  const prey = [left, top, bottom, right].find((to) => ocean[to] && menu.includes(ocean[to]!.size));
  const target = prey ?? [bottom, right].find((to) => ocean[to] === null);
  if (target === undefined) return false;

  ocean[target] = fish;
  ocean[cell] = null;
  if (prey !== undefined && ++fish.meals === 3 && fish.size === "M") {
    fish.size = "L";
    fish.meals = 0;
  }
  return true;
}

function show(heading: string): void {
  console.log(heading);
  for (let row = 0; row < side; row++) {
    const cells = ocean.slice(row * side, (row + 1) * side).map((fish) => fish?.size ?? "__");
    console.log(`| ${cells.join(" | ")} |`);
  }
}

place("L", large);
place("M", medium);
place("S", small);
show("BEGINNING:");
for (let changed = true; changed; ) {
  changed = false;
  for (let cell = 0; cell < ocean.length; cell++) {
    const fish = ocean[cell];
    if (fish !== null && takeTurn(cell, fish)) changed = true;
  }
}
show("END:");
