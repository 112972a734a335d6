import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import Handlebars, { type HelperOptions, type SafeString } from 'handlebars';
import type { Message } from '../../words/message.ts';
import { installedFile } from '../installation.ts';
import { assetAddress } from './assets.ts';
import { formTags } from './form-tags.ts';
import { HTML } from './html.ts';
import type { Filled, Shown, Surroundings } from './template.ts';

const handlebars = Handlebars.create();
const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** Turns each `{{value}}` into `{{show value "where it stands"}}`. */
class ShowEachValue extends Handlebars.Visitor {
  readonly #template: string;

  constructor(template: string) {
    super();
    this.#template = template;
  }

  override MustacheStatement(statement: hbs.AST.MustacheStatement): void {
    const { path, params, hash, loc } = statement;
    const value = params.length > 0 ? { type: 'SubExpression', path, params, hash, loc } : path;
    const place = `${this.#template}.hbs:${loc.start.line}`;
    Object.assign(statement, {
      path: { ...path, data: false, depth: 0, parts: ['show'], original: 'show' },
      params: [value, { type: 'StringLiteral', value: place, original: place, loc }],
      hash: undefined,
    });
  }
}

/** Read and compiled on first use, which keeps the start quick. */
function compile(name: string): Handlebars.TemplateDelegate {
  const known = compiled.get(name);
  if (known) return known;
  // Indentation is for whoever reads the template; a phone need not download it.
  const source = readFileSync(installedFile(`views/templates/${name}.hbs`), 'utf8').replace(/^[ \t]+/gm, '');
  const program = Handlebars.parseWithoutProcessing(source);
  new ShowEachValue(name).accept(program);
  // Otherwise each value is first looked for among the helpers, at every rendering.
  const knownHelpers = Object.fromEntries(Object.keys(handlebars.helpers).map((helper) => [helper, true]));
  const fresh = handlebars.compile(program, { preventIndent: true, knownHelpers, knownHelpersOnly: true });
  compiled.set(name, fresh);
  return fresh;
}

export function render({ template, data }: Filled, surroundings: Surroundings): string {
  return compile(template)(data, { data: { ...surroundings, root: data } });
}

function show(
  value: Shown | SafeString | undefined,
  place: string,
  { data }: HelperOptions,
): SafeString | string {
  if (value === undefined) throw new Error(`${place} shows a field that it was not given`);
  if (value === null) return '';
  if (typeof value !== 'object') return String(value);
  if (value instanceof Handlebars.SafeString) return value;
  const surroundings: Surroundings = data;
  return new Handlebars.SafeString(
    'template' in value ? render(value, surroundings) : surroundings.language.render(value, HTML),
  );
}

for (const file of readdirSync(installedFile('views/templates/parts'))) {
  const name = basename(file, '.hbs');
  handlebars.registerPartial(name, (context, options) => compile(`parts/${name}`)(context, options));
}

// `tags.ts` has their types.
handlebars.registerHelper({
  ...formTags(render),
  show,
  say: (text: string, { hash }: HelperOptions): Message => ({ text, values: hash }),
  sayAs: (context: string, text: string, { hash }: HelperOptions): Message => ({
    text,
    context,
    values: hash,
  }),
  address: (...steps: unknown[]): string => steps.slice(0, -1).join(''),
  asset: (name: string, { data }: HelperOptions): string => assetAddress(name, data.language.code),
  is: (one: unknown, other: unknown): boolean => one === other,
});
