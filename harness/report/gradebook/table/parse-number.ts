/** A number in any locale: `10`, `10,5`, `1.000,00`. Gives nothing for `1,000`, which has two readings. */
export function parseNumber(text: string): number | undefined {
  const digits = text.normalize("NFKC").replace(/[\s'’]/g, "");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return undefined;
  const plain = /^\d+([.,]\d+)?$/.test(digits);
  const grouped = /^\d{1,3}((,\d{3})+\.|(\.\d{3})+,)\d+$/.test(digits);
  return plain || grouped ? Number(digits.replace(/[.,](?=.*[.,])/g, "").replace(",", ".")) : undefined;
}
