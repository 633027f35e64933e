/** `rescan`: a fish that moves into a cell not yet scanned acts again. `once`: one turn a sweep. */
export const turnReadings = ["rescan", "once"] as const;
/** `settle`: end after a sweep that changes nothing. `all-large`: also before a sweep with only L fish. */
export const stopReadings = ["settle", "all-large"] as const;

export interface Reading {
  turn: (typeof turnReadings)[number];
  stop: (typeof stopReadings)[number];
}

/** The only reading that reproduces the handout's example. */
export const defaultReading: Reading = { turn: "rescan", stop: "settle" };

export const readings: readonly Reading[] = turnReadings.flatMap((turn) =>
  stopReadings.map((stop) => ({ turn, stop })),
);
