import { termKey, type TermRules } from "../../../reference/ocean/term-rules.js";

/** Makes a thing once for each set of rules. Pass the same object each time where speed matters. */
export function perTerm<Made>(make: (term: TermRules) => Made): (term: TermRules) => Made {
  const made = new Map<string, Made>();
  let last: { term: TermRules; thing: Made } | undefined;
  return (term) => {
    if (last?.term === term) return last.thing;
    const thing = made.get(termKey(term)) ?? make(term);
    made.set(termKey(term), thing);
    last = { term, thing };
    return thing;
  };
}
