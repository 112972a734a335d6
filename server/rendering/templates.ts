import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import Handlebars from 'handlebars';
import { formatCount } from '../../diplomacy/names.ts';
import { installedFile } from '../installation.ts';
import { assetAddress } from './assets.ts';
import { formTags } from './form-tags.ts';

const handlebars = Handlebars.create();
const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** Read and compiled on first use, which keeps the start quick. */
function template(name: string): Handlebars.TemplateDelegate {
  const known = compiled.get(name);
  if (known) return known;
  // Indentation is for whoever reads the template; a phone need not download it.
  const source = readFileSync(installedFile(`views/templates/${name}.hbs`), 'utf8').replace(/^[ \t]+/gm, '');
  const fresh = handlebars.compile(source, { preventIndent: true });
  compiled.set(name, fresh);
  return fresh;
}

export function render(name: string, context: object, data: object = {}): string {
  return template(name)(context, { data });
}

for (const file of readdirSync(installedFile('views/templates/parts'))) {
  const name = basename(file, '.hbs');
  handlebars.registerPartial(name, (context, options) => template(`parts/${name}`)(context, options));
}

handlebars.registerHelper({
  ...formTags(render),
  asset: assetAddress,
  is: (one: unknown, other: unknown): boolean => one === other,
  counted: (count: number, noun: string): string => formatCount(count, noun),
});
