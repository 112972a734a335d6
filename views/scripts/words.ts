import { type Catalogue, Language } from '../../words/language.ts';
import type { Render } from '../../words/message.ts';

/** The build makes each script once for each language, with the messages that it needs. */
declare const BUILT_FOR: { readonly code: string; readonly catalogue: Catalogue };

// Safari gained this in 15.4. The one from core-js would add a tenth to the weight of a page.
Object.hasOwn ??= (owner, key) => Object.getOwnPropertyDescriptor(owner, key) !== undefined;

export const text: Render = new Language(BUILT_FOR.code, BUILT_FOR.catalogue).text;
