// A page that someone has open. It follows changes by the pages' own rules, and draws nothing.

import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Follower, type Line } from '../views/scripts/follower.ts';
import { formsOn, unescaped } from './forms.ts';
import { type Answer, type Server, textOf } from './product.ts';

const PATIENCE_MS = 30_000;

export type Fields = Readonly<Record<string, string | number>>;

export class OpenPage {
  readonly #server: Server;
  readonly #path: string;
  readonly #headers: Record<string, string>;
  readonly #onChange = new Set<() => void>();
  #shown: Answer;
  #follower: Follower | undefined;

  private constructor(server: Server, path: string, headers: Record<string, string>, shown: Answer) {
    this.#server = server;
    this.#path = path;
    this.#headers = { ...headers, referer: `http://127.0.0.1:${server.port}${path}` };
    this.#shown = shown;
  }

  static async at(server: Server, path: string, headers: Record<string, string> = {}): Promise<OpenPage> {
    const shown = await server.ask(path, headers);
    if (shown.status !== 200) throw new Error(`${path} answered ${shown.status}`);
    return new OpenPage(server, path, headers, shown);
  }

  get html(): string {
    return textOf(this.#shown);
  }

  follow(): this {
    const { html } = this;
    const attribute = (name: string): string =>
      unescaped(new RegExp(`${name}="([^"]*)"`).exec(html)?.[1] ?? '');
    if (!attribute('data-live')) throw new Error(`${this.#path} is not live`);
    this.#follower = new Follower(attribute('data-live'), this.#lineTo(attribute('data-events')));
    this.#follower.start();
    return this;
  }

  close(): void {
    this.#follower?.stop();
  }

  /** Waits until the page has fetched itself and holds `text`, which must be news to it. */
  async comesToShow(text: string): Promise<void> {
    if (this.html.includes(text)) throw new Error(`${this.#path} shows “${text}” already`);
    const isShown = await Promise.race([
      sleep(PATIENCE_MS, false, { ref: false }),
      new Promise((resolve) => {
        const look = (): void => {
          if (!this.html.includes(text)) return;
          this.#onChange.delete(look);
          resolve(true);
        };
        this.#onChange.add(look);
      }),
    ]);
    if (!isShown) throw new Error(`${this.#path} never showed “${text}”`);
  }

  /** Sends one of its forms. Gives the way to go on to the page that comes next. */
  async send(key: string, typed: Fields = {}): Promise<() => Promise<void>> {
    const fields = formsOn(this.html).find((form) => form.key === key)?.fields;
    if (!fields) throw new Error(`${this.#path} has no form “${key}”`);
    for (const [name, value] of Object.entries(typed)) fields.set(name, String(value));
    const headers = { ...this.#headers, 'content-type': 'application/x-www-form-urlencoded' };
    this.#follower?.awaitAnswer();
    const answer = await this.#server.ask(this.#path, headers, String(fields));
    const next = answer.headers.location;
    if (!next) throw new Error(`“${key}” was refused: ${/id="problem"[\s\S]{0,300}/.exec(textOf(answer))}`);
    return async () => {
      this.#show(await this.#server.ask(next, this.#headers));
      if (!this.#follower) return;
      this.close();
      this.follow();
    };
  }

  async submit(key: string, typed: Fields = {}): Promise<void> {
    await (await this.send(key, typed))();
  }

  async reload(): Promise<void> {
    this.#show(await this.#server.ask(this.#path, this.#headers));
  }

  #show(answer: Answer): void {
    this.#shown = answer;
    for (const look of this.#onChange) look();
  }

  #lineTo(events: string): Line {
    const server = this.#server;
    return {
      listen: (onNews, onFailure) => {
        const options = { host: '127.0.0.1', port: server.port, path: events, headers: this.#headers };
        const stream = get({ ...options, agent: false }, (reply) =>
          reply.on('data', (chunk) => {
            for (const [, news = ''] of String(chunk).matchAll(/^data: (.*)$/gm)) onNews(news);
          }),
        );
        stream.on('error', () => {}).on('close', onFailure);
        return () => stream.off('close', onFailure).destroy();
      },
      poll: () =>
        server.ask(`${events}${events.includes('?') ? '&' : '?'}once`, this.#headers).then(
          (answer) => String(JSON.parse(textOf(answer))),
          () => null,
        ),
      refresh: async (version) => {
        const headers = { ...this.#headers, 'if-none-match': `"${version}"` };
        const answer = await server.ask(this.#path, headers).catch(() => null);
        if (!answer || answer.status >= 500) return null;
        if (answer.status === 200) this.#show(answer);
        return String(answer.headers['x-live'] ?? '');
      },
      showStale: () => {},
      showTime: () => {},
    };
  }
}

/** How long after `change` begins the last of the pages shows `text`. */
export async function timeToShow(
  pages: readonly OpenPage[],
  text: string,
  change: () => Promise<unknown>,
): Promise<number> {
  const shown = pages.map((page) => page.comesToShow(text));
  const start = performance.now();
  await Promise.all([change(), ...shown]);
  return performance.now() - start;
}
