import { z } from 'zod';
import { accept, type Checked } from '../../diplomacy/problem.ts';
import { parseJson } from '../../formats/json.ts';
import { readField, type Schema, type ValuesOf } from './fields.ts';

/** What a browser sent in a form or a query. A schema from `fields.ts` gives its values their types. */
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

  /** Typed values, or the first field's refusal. `prefix` goes before each name, as in `count.3.france`. */
  read<S extends Schema>(schema: S, prefix = ''): Checked<ValuesOf<S>> {
    const values: Record<string, unknown> = {};
    for (const [key, kind] of Object.entries(schema)) {
      const name = prefix + key;
      const read = readField(kind, this.showed(name) ? this.all(name) : undefined);
      if (!read.ok) return { ok: false, problem: { ...read.problem, field: name } };
      values[key] = read.value;
    }
    return accept(values as ValuesOf<S>);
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

  entries(): [string, readonly string[]][] {
    return [...this.#fields];
  }
}

const shownSchema = z.record(z.string(), z.array(z.string())).catch({});

function parseShown(text: string): Map<string, string[]> {
  const json = parseJson(text);
  return new Map(Object.entries(shownSchema.parse(json.ok ? json.value : null)));
}
