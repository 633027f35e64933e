const token = new URLSearchParams(location.search).get("token") ?? "";

/** Asks the server. It throws a sentence for the marker. */
export async function ask<Reply>(
  path: string,
  query: Record<string, string> = {},
  body?: unknown,
): Promise<Reply> {
  const request = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`api/${path}?${new URLSearchParams({ ...query, token })}`, request).catch(
    () => {
      throw new Error("bigfish review has stopped. Start it again, and open the address that it prints.");
    },
  );
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Reply;
}
