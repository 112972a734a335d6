const PATIENCE_MS = 10_000;

export interface Answer {
  readonly text: string;
  readonly page: Document;
  readonly reply: Response;
}

/** Null unless Topboard itself answered: a hotel's Wi-Fi login page says 200 too. */
export async function ask(
  address: string,
  body?: URLSearchParams,
  headers: HeadersInit = {},
): Promise<Answer | null> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(address, {
      method: body ? 'post' : 'get',
      body,
      headers,
      cache: 'no-store',
      signal: abort.signal,
    });
    if (!reply.headers.has('X-Topboard')) return null;
    const text = await reply.text();
    return { reply, text, page: new DOMParser().parseFromString(text, 'text/html') };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
