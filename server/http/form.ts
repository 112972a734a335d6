/** What a browser sent in a form or a query. Reading never fails: the commands judge the values. */
export class Form {
  readonly #fields = new Map<string, string[]>();

  constructor(fields: Iterable<readonly [string, string]> = []) {
    for (const [name, value] of fields) {
      const values = this.#fields.get(name);
      if (values) values.push(value);
      else this.#fields.set(name, [value]);
    }
  }

  has(name: string): boolean {
    return this.#fields.has(name);
  }

  all(name: string): readonly string[] {
    return this.#fields.get(name) ?? [];
  }

  /** Exactly as typed. The last wins, so that a button can overrule a hidden field. */
  raw(name: string): string {
    return this.all(name).at(-1) ?? '';
  }

  text(name: string): string {
    return this.raw(name).trim();
  }

  optionalText(name: string): string | null {
    return this.text(name) || null;
  }

  /** NaN for a blank or anything but a plain number. A decimal comma is read as a point. */
  number(name: string): number {
    return parseNumber(this.text(name));
  }

  optionalNumber(name: string): number | null {
    return this.text(name) === '' ? null : this.number(name);
  }

  /** Several in one field, parted by spaces, commas or semicolons. */
  numbers(name: string): number[] {
    return this.text(name)
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(parseNumber);
  }

  /** Which thing a form that also adds new ones is editing, if any. */
  edited(): { readonly id?: string; readonly version?: string } {
    return this.text('id') ? { id: this.text('id'), version: this.raw('version') } : {};
  }

  /** For a list of choices that the page offered; anything else counts as the first. */
  choice<T extends string>(name: string, choices: readonly [T, ...T[]]): T {
    return choices.find((choice) => choice === this.raw(name)) ?? choices[0];
  }

  entries(): [string, readonly string[]][] {
    return [...this.#fields];
  }
}

export function parseNumber(text: string): number {
  const plain = text.normalize('NFKC').replace('−', '-');
  // "4,005" could be four thousand or four and a bit, so it is not guessed at.
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) return Number.NaN;
  return /^[-+]?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN;
}
