/** What an output folder holds, besides its verdicts. */
export const names = {
  results: "results.json",
  record: "class.json",
  overrides: "overrides.yaml",
  page: "index.html",
  students: "students",
  examples: "examples",
  added: "added",
  mended: "mended",
  earlier: "earlier",
  exports: "exports",
  /** It is there while the reports may not agree with the results. */
  unfinished: ".unfinished",
} as const;
