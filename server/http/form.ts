import { z } from 'zod';
import type { Checked } from '../../diplomacy/problem.ts';
import { parseJson } from '../../formats/json.ts';
import { parseNumber, parseNumbers } from './numbers.ts';

/** What a browser sent in a form or a query. Reading never fails: the commands judge the values. */
export class Form {
  readonly #fields = new Map<string, string[]>();
  #shown: ReadonlyMap<string, readonly string[]> | undefined;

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

  /** Several in one field. */
  numbers(name: string): Checked<number[]> {
    return parseNumbers(this.text(name), name);
  }

  /** What a field held when the page was drawn, if the form says. */
  shown(name: string): readonly string[] | undefined {
    this.#shown ??= parseShown(this.raw('_shown'));
    return this.#shown.get(name);
  }

  /** False only if the form lists its fields, and neither lists nor sent this one. An unticked box sends nothing. */
  showed(name: string): boolean {
    return this.has(name) || !this.has('_shown') || this.shown(name) !== undefined;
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

const shownSchema = z.record(z.string(), z.array(z.string())).catch({});

function parseShown(text: string): Map<string, string[]> {
  const json = parseJson(text);
  return new Map(Object.entries(shownSchema.parse(json.ok ? json.value : null)));
}
