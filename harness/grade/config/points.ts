import * as z from "zod";

/** Far more than any course gives, and few enough that sums stay exact to a millionth of a point. */
export const mostPoints = 100_000_000;

export const pointsSchema = z.number().min(0).max(mostPoints);
