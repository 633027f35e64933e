// Prints how often bigfish agrees with the labels of the accuracy suite. Arguments pick batches by a part of their names.
import { batches, measure } from "./batches.js";

await import("../build.js");
const wanted = process.argv.slice(2);

for (const batch of batches().filter(({ name }) => wanted.every((part) => name.includes(part)))) {
  console.log(`\n${batch.name}`);
  for (const { name, total, misses } of await measure(batch)) {
    const hits = total - Object.keys(misses).length;
    console.log(
      `  ${name.padEnd(48)} ${`${hits}/${total}`.padStart(6)}  ${Math.round((100 * hits) / total)}%`,
    );
    for (const [id, why] of Object.entries(misses)) console.log(`      ${id} ${why}`);
  }
}
