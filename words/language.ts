import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { Conventions } from './conventions.ts';
import { decimal, type Render, type Sentence, sayAs, type Values, type Words } from './message.ts';
import { argumentsOf, catalogueKey, PLAIN_TAGS, type Use } from './pattern.ts';

/** By `catalogueKey`. Whatever it lacks is said in English. */
export type Catalogue = Readonly<Record<string, string | MessageFormatElement[]>>;

/** Plain text, or a markup in which text must be escaped. */
export interface Medium {
  escape(text: string): string;
  /** `address` is null unless the tag is a link. */
  tag(name: string, address: string | null, content: string): string;
}

const PLAIN_TEXT: Medium = { escape: (text) => text, tag: (_name, _address, content) => content };

interface Pattern {
  readonly format: IntlMessageFormat;
  readonly uses: ReadonlyMap<string, Use>;
}

/** Text that is already in the medium, and must not be escaped again. */
interface Done {
  readonly done: string;
}

/** Puts messages into one language. */
export class Language {
  readonly code: string;
  readonly #catalogue: Catalogue;
  readonly #conventions: Conventions;
  readonly #patterns = new Map<string, Pattern>();

  constructor(code: string, catalogue: Catalogue) {
    this.code = code;
    this.#catalogue = catalogue;
    this.#conventions = new Conventions(code);
  }

  readonly text: Render = (words) => this.render(words, PLAIN_TEXT);

  /** In this language's alphabetical order, with table 2 before table 10. */
  readonly compare = (a: Words, b: Words): number => this.#conventions.compare(this.text(a), this.text(b));

  /** `form` is a grammatical form that a translation asks for. With a capital, it opens a sentence. */
  render(words: Words, medium: Medium, form = ''): string {
    const lower = form.toLowerCase();
    if (form !== lower) return this.#capitalise(this.render(words, medium, lower));
    if (typeof words === 'string') return form ? this.#inAnyForm(words, medium, form) : medium.escape(words);
    if ('text' in words) return this.#sentence(words, medium, form);
    if ('name' in words) {
      const isKnown = Object.hasOwn(this.#catalogue, catalogueKey(words.name, 'name'));
      return this.render(isKnown ? { text: words.name, context: 'name' } : words.name, medium, form);
    }
    if ('list' in words) {
      const items = words.items.map((item) => this.render(item, medium, form));
      return this.#conventions.list(words.list, items);
    }
    if (form) return this.#inAnyForm(words, medium, form);
    if ('parts' in words) {
      const parts = words.parts.map((part) => this.render(part, medium));
      return parts.filter(Boolean).join(medium.escape(words.between));
    }
    if ('capitalised' in words) return this.#capitalise(this.render(words.capitalised, medium));
    if ('languageCode' in words) return medium.escape(this.#conventions.languageName(words.languageCode));
    return 'number' in words ? this.#conventions.figure(words) : this.#conventions.moment(words);
  }

  #sentence(sentence: Sentence, medium: Medium, form: string): string {
    const { format, uses } = this.#patternFor(sentence);
    if (form && !uses.has('form')) return this.#inAnyForm(sentence, medium, form);

    if (uses.size === 0) return medium.escape(String(format.format()));

    const finish = (parts: unknown): string =>
      ([parts].flat() as (string | Done)[])
        .map((part) => (typeof part === 'string' ? medium.escape(part) : part.done))
        .join('');
    const values: Values = { ...sentence.values, form };
    const given = [...uses].map(([argument, use]) => {
      const [name = '', wanted = ''] = argument.split('_');
      const value = values[name];
      if (use === 'tag') {
        const address = PLAIN_TAGS.includes(name) ? null : String(value);
        return [argument, (parts: unknown): Done => ({ done: medium.tag(name, address, finish(parts)) })];
      }
      if (value === undefined) throw new Error(`“${sentence.text}” was given no {${name}}`);
      const words =
        typeof value === 'number' ? decimal(value) : typeof value === 'boolean' ? String(value) : value;
      if (use === 'shown') return [argument, { done: this.render(words, medium, wanted) }];
      return [argument, wanted ? this.#trait(words, wanted) : value];
    });
    return finish(format.format(Object.fromEntries(given)));
  }

  /** What a pattern may choose by: a list's `count`, a name's `initial`, or a form such as `gender`. */
  #trait(words: Words, trait: string): string | number {
    const items = typeof words !== 'string' && 'list' in words ? words.items : [words];
    if (trait === 'count') return items.length;
    if (trait === 'initial') return this.text(words).normalize('NFD').charAt(0).toLowerCase();
    const [only = '', ...others] = new Set(items.map((item) => this.render(item, PLAIN_TEXT, trait)));
    return others.length === 0 ? only : 'other';
  }

  /** A catalogue says once how to give a form to words that have none of their own, such as a typed name. */
  #inAnyForm(words: Words, medium: Medium, form: string): string {
    const general = sayAs('any words, in the form asked for', '{words}', { words });
    const hasForms = 'text' in general && this.#patternFor(general).uses.has('form');
    return hasForms ? this.render(general, medium, form) : this.render(words, medium);
  }

  #patternFor({ text, context }: Sentence): Pattern {
    const key = catalogueKey(text, context);
    const known = this.#patterns.get(key);
    if (known) return known;
    const source = Object.hasOwn(this.#catalogue, key) ? this.#catalogue[key] : undefined;
    const { locale, formatters } = this.#conventions;
    const format = new IntlMessageFormat(source ?? text, locale, undefined, { formatters });
    const pattern = { format, uses: argumentsOf(format.getAst()) };
    this.#patterns.set(key, pattern);
    return pattern;
  }

  /** Markup may come before the first letter. */
  #capitalise(text: string): string {
    return text.replace(
      /^((?:<[^>]*>)*)(.)/u,
      (_, markup: string, first: string) => markup + first.toLocaleUpperCase(this.code),
    );
  }
}
