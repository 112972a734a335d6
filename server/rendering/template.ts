import type { Language } from '../../words/language.ts';
import type { Words } from '../../words/message.ts';
import type { FormState } from './form-state.ts';

/** A template with its data. Another template can show it, as a layout shows a page. */
export interface Filled {
  readonly template: string;
  readonly data: object;
}

export type Template<Data> = (data: Data) => Filled;

/** What a template can show. Anything else, such as a field that is missing, is an error. */
export type Shown = Words | Filled | number | null;

/** What every template can read, as `@site` and so on. */
export interface Surroundings {
  readonly language: Language;
  readonly title: Words;
  /** Where the tournament's public pages and the director's pages start. Empty outside a tournament. */
  readonly site: string;
  readonly desk: string;
  /** The page is for the static site, where there is no server to post to. */
  readonly published: boolean;
  readonly forms: FormState;
}

/**
 * Declares the data of `views/templates/NAME.hbs`. `Data` must be an exported name,
 * since `npm run typecheck` holds the template itself to it.
 */
export function template<Data extends object>(name: string): Template<Data> {
  return (data) => ({ template: name, data });
}
