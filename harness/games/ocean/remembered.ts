const mostRemembered = 20_000;
const longestKey = 400;

/** Keeps the answers of a pure function of short texts, such as lines and layouts, most of which come again and again. */
export function remembered<Answer>(answer: (text: string) => Answer): (text: string) => Answer {
  const known = new Map<string, Answer>();
  return (text) => {
    const earlier = known.get(text);
    if (earlier !== undefined || known.has(text)) return earlier as Answer;
    if (text.length > longestKey) return answer(text);
    if (known.size >= mostRemembered) known.clear();
    // A copy, since a text that was cut from an output keeps all of that alive.
    const key = JSON.parse(JSON.stringify(text)) as string;
    const made = answer(key);
    known.set(key, made);
    return made;
  };
}
