const PATIENCE_MS = 10_000;

export interface Answer {
  readonly page: Document;
  readonly reply: Response;
}

/** Null unless Topboard itself answered: a hotel's Wi-Fi login page says 200 too. */
export async function ask(address: string, body?: URLSearchParams): Promise<Answer | null> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(address, { method: body ? 'post' : 'get', body, signal: abort.signal });
    if (!reply.headers.has('X-Topboard')) return null;
    return { reply, page: new DOMParser().parseFromString(await reply.text(), 'text/html') };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
