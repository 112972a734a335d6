// Whatever is said to a person, as a plain value. Only the edge puts it into a language.
// The history stores these shapes as JSON, so they may gain kinds but never change.

/** A message, or text that is the same in every language, such as a name that someone typed. */
export type Words = Message | string;

export type Message = Sentence | Name | List | Run | Capitalised | Figure | Moment | LanguageName;

export type Values = Readonly<Record<string, Words | number | boolean>>;

/** How a pure drawing gets the text for its labels. */
export type Render = (words: Words) => string;

export interface Sentence {
  /** English, in ICU MessageFormat. With `context`, it is the key in every catalogue. */
  readonly text: string;
  readonly context?: string;
  readonly values?: Values;
}

export interface Name {
  readonly name: string;
}

export interface List {
  readonly list: 'and' | 'or' | 'commas';
  readonly items: readonly Words[];
}

interface Run {
  readonly parts: readonly Words[];
  readonly between: string;
}

interface Capitalised {
  readonly capitalised: Words;
}

export interface Figure {
  readonly number: number;
  readonly fewestDecimals: number;
  readonly mostDecimals: number;
}

export interface Moment {
  readonly instant: number;
  readonly shown: 'day-and-time' | 'time' | 'date';
  readonly utc: boolean;
  /** With neither, it goes by the computer's own zone. */
  readonly zone?: string | undefined;
}

interface LanguageName {
  readonly languageCode: string;
}

type Optional = Words | null | undefined | false;

/** `text` must be a literal, so that `npm run words` finds it. */
export function say(text: string, values?: Values): Message {
  return values ? { text, values } : { text };
}

/** For English that has two meanings, such as "Record". `context` tells the translator which. */
export function sayAs(context: string, text: string, values?: Values): Message {
  return values ? { text, context, values } : { text, context };
}

/** A power, province or variant. A name that no catalogue knows is shown as it is. */
export function named(name: string): Message {
  return { name };
}

/** "Ada, Bo and Cy" */
export function allOf(items: readonly (Words | number)[]): Message {
  return { list: 'and', items: items.map(asWords) };
}

/** "Ada, Bo or Cy" */
export function anyOf(items: readonly (Words | number)[]): Message {
  return { list: 'or', items: items.map(asWords) };
}

/** "Ada, Bo, Cy" */
export function listOf(items: readonly (Words | number)[]): Message {
  return { list: 'commas', items: items.map(asWords) };
}

/** For parts that each stand alone, with a mark such as " · " between them. Empty ones are left out. */
export function joined(between: string, parts: readonly Optional[]): Message {
  return { between, parts: parts.filter((part): part is Words => Boolean(part)) };
}

/** Whole sentences, one after another. Empty ones are left out. */
export function sentences(...parts: readonly Optional[]): Message {
  return joined(' ', parts);
}

/** "One; another". Languages space a semicolon differently, so it is a message. */
export function bySemicolons<Part extends Words>(parts: readonly Part[]): Part | Message {
  const [first = joined('', []), ...later] = parts;
  return later.reduce<Part | Message>((first, next) => say('{first}; {next}', { first, next }), first);
}

export function capitalised(words: Words): Message {
  return { capitalised: words };
}

/** A clause, with a capital and a full stop. */
export function asSentence(clause: Words): Message {
  return say('{clause}.', { clause: capitalised(clause) });
}

/** Without trailing zeros: "44.172", "100". */
export function decimal(number: number, mostDecimals = 3): Message {
  return { number, fewestDecimals: 0, mostDecimals };
}

/** With trailing zeros, for a column: "100.00". */
export function fixed(number: number, decimals: number): Message {
  return { number, fewestDecimals: decimals, mostDecimals: decimals };
}

/** "1st", "22nd" */
export function ordinal(place: number): Message {
  return say('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

/** "Sat 6 Mar, 09:30", "09:30" or "6 March 2027" */
export function moment(
  instant: number,
  shown: Moment['shown'] = 'day-and-time',
  zone: string | null = null,
): Message {
  return zone === null || zone === 'UTC'
    ? { instant, shown, utc: zone !== null }
    : { instant, shown, utc: false, zone };
}

/** "French", for `fr`. It need not be installed. */
export function languageName(languageCode: string): Message {
  return { languageCode };
}

function asWords(item: Words | number): Words {
  return typeof item === 'number' ? decimal(item) : item;
}
