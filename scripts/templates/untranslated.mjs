import Handlebars from 'handlebars';

/** The tags' options, and the attributes, that a person reads. */
const READ_BY_PEOPLE = ['label', 'hint', 'blank', 'placeholder', 'confirm', 'title', 'alt', 'aria-label'];

/** Words that a template shows without `say`. */
export function untranslatedIn(source) {
  const inOptions = [...source.matchAll(/\{\{.*?\}\}/gs)].flatMap(([tag]) => attributesOf(tag));
  const html = textOf(Handlebars.parse(source));
  const outsideTags = html.replace(/<[^>]*>|&\w+;/g, '\n').split('\n');
  return [...inOptions, ...attributesOf(html), ...outsideTags]
    .map((text) => text.trim())
    .filter((text) => /\p{L}/u.test(text.replaceAll('Topboard', '')));
}

function attributesOf(text) {
  return [...text.matchAll(/ ([\w-]+)="([^"]*)"/g)]
    .filter(([, name]) => READ_BY_PEOPLE.includes(name))
    .map(([, , value]) => value);
}

function textOf(program) {
  return (program?.body ?? [])
    .map((node) =>
      node.type === 'ContentStatement' ? node.original : textOf(node.program) + textOf(node.inverse),
    )
    .join('');
}
