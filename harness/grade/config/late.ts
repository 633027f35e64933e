import * as z from "zod";

const timeForm = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d?):([0-5]\d)(:[0-5]\d)? ?(Z|[+-]\d\d:?\d\d)?)?$/;

/** A time as a person wrote it. A day stands for its last minute. */
export interface WrittenTime {
  /** `2026-09-04T23:59`, with seconds if they were given. */
  local: string;
  utcOffset?: string;
}

export function parseTime(text: string): WrittenTime | undefined {
  const [, day, hour = "23", minute = "59", second = "", utcOffset] = timeForm.exec(text) ?? [];
  const local = `${day}T${hour.padStart(2, "0")}:${minute}${second}`;
  // Date takes 30 February for a day in March.
  const isReal = new Date(`${local}Z`).toJSON()?.startsWith(local);
  return isReal ? { local, utcOffset } : undefined;
}

export const timeSchema = z.string().refine((text) => parseTime(text) !== undefined, {
  error: ({ input }) => `"${String(input)}" is not a time. Write it like 2026-09-04 23:59.`,
});

const timeZoneSchema = z.string().refine(isTimeZone, {
  error: ({ input }) => `"${String(input)}" is not a time zone. Write it like America/New_York.`,
});

export const lateSchema = z
  .strictObject({
    due: timeSchema.describe("The deadline, such as 2026-09-04 23:59."),
    timeZone: timeZoneSchema.optional().describe("Of every time that has no zone, a download's too."),
    graceMinutes: z.number().min(0).max(525_600).default(0).describe("Work this late is still on time."),
    percentPerDay: z.number().min(0).max(100).describe("Of maxScore, for each day begun after the deadline."),
    extensions: z.record(z.string(), timeSchema).default({}).describe("Deadlines of their own, by student."),
  })
  .describe("The penalty for late work.");

export type LatePolicy = z.infer<typeof lateSchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}
