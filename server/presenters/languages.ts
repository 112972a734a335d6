import { languageCodes } from '../../words/languages.ts';

export interface LanguageChoice {
  readonly value: string;
  readonly label: string;
}

let choices: readonly LanguageChoice[] | undefined;

/** Each is named in itself, so that its readers can find it from any other. */
export function languageChoices(): readonly LanguageChoice[] {
  choices ??= languageCodes().map((code) => {
    const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    return { value: code, label: name.charAt(0).toLocaleUpperCase(code) + name.slice(1) };
  });
  return choices;
}
