const locales = ["en", "fr", "es", "pt", "nl", "de"];
const clock = /^(?<date>.{8,40}?),? (?<hour>\d{1,2})[:_.h]?(?<minute>\d\d)(?: ?(?<half>[ap])\.? ?m\.?)?$/i;

let monthNames: string[][] | undefined;

/** `Sep 4, 2025 926 PM` or `4 septembre 2025 2126`, as `2025-09-04T21:26`, which sorts by time. */
export function parseTime(text: string): string | undefined {
  // Newer systems put a narrow no-break space before PM.
  const { date, hour, minute, half } = clock.exec(text.replace(/\s+/g, " ").trim())?.groups ?? {};
  const day = date && parseDate(date);
  if (!day) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return hours < 24 && Number(minute) < 60 ? `${day}T${padded(hours)}:${minute}` : undefined;
}

function parseDate(text: string): string | undefined {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return text;
  const year = /\b\d{4}\b/.exec(text)?.[0];
  const day = /\b\d{1,2}\b/.exec(text)?.[0];
  const month = (text.match(/\p{L}{3,}/gu) ?? []).map(monthOf).find((number) => number > 0);
  return year && day && month ? `${year}-${padded(month)}-${padded(Number(day))}` : undefined;
}

/** From 1 to 12, or 0 for any other word. */
function monthOf(word: string): number {
  monthNames ??= locales.map((locale) => {
    const format = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)).toLowerCase());
  });
  const start = word.normalize().toLowerCase();
  const months = monthNames.map((names) => names.findIndex((name) => name.startsWith(start)) + 1);
  return months.find((month) => month > 0) ?? 0;
}

function padded(number: number): string {
  return String(number).padStart(2, "0");
}
