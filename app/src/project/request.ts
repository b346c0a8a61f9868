/** `fetch`, except that an answer which is not a success is thrown, in the server's words. */
export async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok)
    throw new Error((await response.text()) || `${url}: ${response.statusText}`, { cause: response.status });
  return response;
}

export const requestBytes = async (url: string): Promise<Uint8Array> =>
  new Uint8Array(await (await request(url)).arrayBuffer());
