// What is wrong with a message, or with a catalogue. Each fault is one line for a programmer or translator.
import { parse } from '@formatjs/icu-messageformat-parser';
import { translationIn } from './catalogues.mjs';
import { argumentsOf, catalogueKey, PLAIN_TAGS } from './load.mjs';

/** The values that a pattern needs, and those of them that it shows. */
function needsOf(pattern) {
  const uses = [...argumentsOf(parse(pattern))].map(([argument, use]) => ({
    name: argument.split('_')[0],
    use,
  }));
  const values = uses.filter(
    ({ name, use }) => name !== 'form' && !(use === 'tag' && PLAIN_TAGS.includes(name)),
  );
  return {
    needed: new Set(values.map(({ name }) => name)),
    shown: new Set(values.filter(({ use }) => use === 'shown' || use === 'tag').map(({ name }) => name)),
  };
}

function* patternFaults(pattern, given, required) {
  if (pattern.includes("'")) yield 'has a straight apostrophe, which ICU reads as a quote. Use ’';
  try {
    const { needed } = needsOf(pattern);
    for (const name of needed)
      if (given && !given.has(name)) yield `asks for {${name}}, which it is not given`;
    for (const name of required ?? []) if (!needed.has(name)) yield `leaves out {${name}}`;
  } catch (error) {
    yield `is not valid ICU MessageFormat (${error.message})`;
  }
}

export function* messageFaults(messages) {
  for (const { text, values, file, line } of messages) {
    if (!text) yield `${file}:${line}: a message must be a string literal`;
    const given = values && new Set(values);
    for (const fault of patternFaults(text, given, given)) yield `${file}:${line}: “${text}” ${fault}`;
  }
}

/** `messages` must be free of faults. */
export function* catalogueFaults(code, catalogue, messages) {
  const english = new Map(messages.map(({ text, context }) => [catalogueKey(text, context), text]));
  for (const [key, text] of english) {
    const translation = translationIn(catalogue.get(key));
    const { needed, shown } = needsOf(text);
    if (!translation) yield `${code}.po: “${text}” has no translation`;
    else
      for (const fault of patternFaults(translation, needed, shown))
        yield `${code}.po: “${translation}” ${fault}`;
  }
  for (const [key, { msgid }] of catalogue)
    if (!english.has(key)) yield `${code}.po: “${msgid}” is no longer said anywhere`;
}
