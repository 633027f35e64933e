import type { VNode } from "preact";
import { noPoints, number, outOf } from "../../report/content/wording.js";
import type { ClassView, StudentView } from "../protocol.js";
import { itemsOf, toggleItem } from "./actions.js";
import { editItem, setPoints } from "./forms.js";
import { KeyButton } from "./key-button.js";
import { keyedItems } from "./keys.js";

/** Each manual rule, with its items to give or take back. */
export function Rubric({ view, student }: { view: ClassView; student: StudentView }): VNode[] {
  return view.rules
    .filter(({ manual }) => manual)
    .map(({ id, statement, maxPoints }) => {
      const rule = student.result.rules.find((one) => one.id === id);
      const given = itemsOf(student, id);
      return (
        <section key={id} class="rubric" aria-label={id}>
          <h3>
            {id}
            <button
              class="points manual"
              aria-label={`Set the points of ${id}`}
              onClick={() => setPoints(id)}
            >
              {rule === undefined || rule.status === "unknown"
                ? `${noPoints}/${number(maxPoints)}`
                : outOf(rule.points, maxPoints)}
            </button>
          </h3>
          <p class="quiet">{statement}</p>
          <ul>
            {keyedItems()
              .filter((item) => item.rule === id)
              .map((item) => (
                <li key={item.item}>
                  <button
                    class="item"
                    aria-pressed={given.includes(item.item)}
                    aria-keyshortcuts={item.key}
                    onClick={() => toggleItem(item)}
                  >
                    {item.key && <kbd aria-hidden="true">{item.key}</kbd>}
                    <span class="prose">{item.comment}</span>
                    <span class="points">
                      {item.points > 0 && "+"}
                      {number(item.points)}
                    </span>
                  </button>
                  <button
                    class="small"
                    aria-label={`Change: ${item.comment}`}
                    onClick={() => editItem(id, item)}
                  >
                    ✎
                  </button>
                  {item.rivals.length > 0 && (
                    <p class="callout unknown prose">
                      {[
                        "Markers changed this item at once. Change it again to settle that.",
                        ...item.rivals,
                      ].join("\n")}
                    </p>
                  )}
                </li>
              ))}
          </ul>
          <KeyButton shortcut="i" label="New item" onClick={() => editItem(id)} />
        </section>
      );
    });
}
