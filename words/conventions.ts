import type { Formatters } from 'intl-messageformat';
import type { Figure, List, Moment } from './message.ts';

const LISTS: Readonly<Record<List['list'], Intl.ListFormatOptions>> = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'conjunction', style: 'narrow' },
};

const TIME: Intl.DateTimeFormatOptions = { hour: '2-digit', minute: '2-digit' };

const MOMENTS: Readonly<Record<Moment['shown'], Intl.DateTimeFormatOptions>> = {
  'day-and-time': { weekday: 'short', day: 'numeric', month: 'short', ...TIME },
  time: TIME,
  date: { dateStyle: 'long' },
};

/** Thousands are grouped only where a pattern asks for it, since many of our numbers are years. */
const UNGROUPED: Intl.NumberFormatOptions = { useGrouping: false };

const MOST_FIGURES_KEPT = 2000;

/** How a language writes numbers, lists and dates, from `Intl`. Its formats are slow to make, so they are kept. */
export class Conventions {
  readonly locale: string;
  readonly #formats = new Map<string, unknown>();
  /** A room's pages write the same few figures over and over. */
  readonly #figures = new Map<number, { intl: Intl.NumberFormat; written: Map<number, string> }>();

  readonly formatters: Formatters = {
    getNumberFormat: (_, options) =>
      this.#kept('number', Intl.NumberFormat, (options ?? UNGROUPED) as Intl.NumberFormatOptions),
    getDateTimeFormat: (_, options) => this.#kept('date', Intl.DateTimeFormat, options),
    getPluralRules: (_, options) => this.#kept('plural', Intl.PluralRules, options),
  };

  constructor(code: string) {
    this.locale = code === 'en' ? 'en-GB' : code;
  }

  list(kind: List['list'], items: readonly string[]): string {
    return this.#kept('list', Intl.ListFormat, LISTS[kind]).format(items);
  }

  figure({ number, fewestDecimals, mostDecimals }: Figure): string {
    const key = fewestDecimals * 100 + mostDecimals;
    let format = this.#figures.get(key);
    if (!format) {
      const digits = { minimumFractionDigits: fewestDecimals, maximumFractionDigits: mostDecimals };
      format = { intl: new Intl.NumberFormat(this.locale, { ...UNGROUPED, ...digits }), written: new Map() };
      this.#figures.set(key, format);
    }
    if (format.written.size > MOST_FIGURES_KEPT) format.written.clear();
    // Rounded first, so that a tiny loss is not shown as "-0".
    const text = format.written.get(number) ?? format.intl.format(Number(number.toFixed(mostDecimals)) + 0);
    format.written.set(number, text);
    return text;
  }

  moment({ instant, shown, utc, zone }: Moment): string {
    return this.#kept('date', Intl.DateTimeFormat, {
      ...MOMENTS[shown],
      timeZone: utc ? 'UTC' : zone,
    }).format(instant);
  }

  languageName(code: string): string {
    const [language = code] = code.split('-');
    return this.#kept('language', Intl.DisplayNames, { type: 'language' } as const).of(language) ?? code;
  }

  compare(a: string, b: string): number {
    return this.#kept('order', Intl.Collator, { numeric: true }).compare(a, b);
  }

  #kept<Format, Options>(
    kind: string,
    Maker: new (locale: string, options: Options) => Format,
    options: Options,
  ): Format {
    const key = kind + JSON.stringify(options);
    if (!this.#formats.has(key)) this.#formats.set(key, new Maker(this.locale, options));
    return this.#formats.get(key) as Format;
  }
}
