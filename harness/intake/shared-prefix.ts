/** The longest start that all the names share and that ends with `separator`. */
export function sharedPrefix(names: string[], separator: string): string {
  let prefix = "";
  for (const part of names[0]?.split(separator).slice(0, -1) ?? []) {
    if (!names.every((name) => name.startsWith(prefix + part + separator))) break;
    prefix += part + separator;
  }
  return prefix;
}
