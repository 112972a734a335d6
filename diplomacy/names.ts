// Letters that Unicode does not decompose into a plain letter and an accent.
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
  ς: 'σ',
};

/** The form in which names are compared and searched: no case, accents, apostrophes or extra spaces. */
export function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’`]/g, '')
    .toLowerCase()
    .replace(/[ßæœøłđðþıħς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\s\-‐–.,]+/g, ' ')
    .trim();
}

/** A permanent id or a piece of an address: "Coupe d’Été" gives "coupe-dete". May be empty. */
export function slugify(text: string): string {
  return foldName(text)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

/** Whether `slugify` could have made it. */
export function isSlug(text: string): boolean {
  return /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(text);
}

const NAME_ORDER = new Intl.Collator('en', { numeric: true });

/** Alphabetical whatever the accents, with table 2 before table 10. */
export function compareNames(a: string, b: string): number {
  return NAME_ORDER.compare(a, b);
}
