// Every document, in French and in a generated language that is longer still: all of it translated, and all of it legible.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { notationFor } from '../../adjudicator/notation.ts';
import { PROVINCES } from '../../diplomacy/map/provinces.ts';
import { drawMap } from '../../pictures/map/map.ts';
import type { PrintDocument } from '../../print/document.ts';
import { DOCUMENTS } from '../../print/documents.ts';
import { fitText } from '../../print/fitting.ts';
import { PAPER_IDS } from '../../print/paper.ts';
import { preview, print } from '../../print/print.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { Language } from '../../words/language.ts';
import { languagesFolder } from '../../words/languages.ts';
import { catalogueKey } from '../../words/pattern.ts';
import { inGreekLetters, installPseudoLanguage, latinWordsIn, PSEUDO } from '../pseudo-language.ts';
import { eventsFor } from './events.ts';
import { outsideMargins, overlapping, readPages } from './reading.ts';

vi.mock('../../print/fitting.ts', { spy: true });
const render = vi.spyOn(Language.prototype, 'render');

/** In points. Text may be smaller only where it is meant to be, in any language. */
const SMALLEST_LEGIBLE = 6;

/** Which of the other events bring out more of a document's words. */
const ALSO_FOR = {
  'board-call': ['drafted', 'variants'],
  'score-sheets': ['drafted', 'finished', 'variants'],
  'order-pads': ['variants'],
  'table-signs': ['variants'],
  poster: ['drafted'],
  certificates: ['finished'],
  report: ['variants'],
};

/** On the map, a fleet on a coast is meant to cover that coast's mark. */
const COAST_MARK = /^(sc|cs)$/;

/** The generated language has no words for orders, so pads and maps show the English ones. */
const SHOW_NOTATION = ['order-pads', 'round-pack', 'conference-map'];
const notation = notationFor('en', { unmistakable: true });
const NOTATION = latinWordsIn(
  [
    ...PROVINCES.flatMap(({ id }) => [notation.place(id), notation.name(id)]),
    ...notation.doubtful,
    drawMap({}, () => '', { names: 'full' }).replace(/<[^>]*>/g, ' '),
  ].join(' '),
);

beforeAll(installPseudoLanguage);
beforeEach(() => {
  vi.clearAllMocks();
});

/** Each choice that is not the default, one at a time. */
function otherChoices({ options }: PrintDocument) {
  return options.flatMap(({ id, choices, unchosen }) =>
    choices.slice(unchosen ? 0 : 1).map(([choice]) => ({ [id]: choice })),
  );
}

/** The text that was cut short, broken inside a word or shrunk too far, since the last call. */
function squeezed() {
  const { calls, results } = vi.mocked(fitText).mock;
  const words = (text: string) =>
    text
      .split(/[ \n-]+/)
      .filter(Boolean)
      .join(' ');
  const faults = calls.flatMap(([text, , , wanted], index) => {
    const { size, lines } = results[index].value;
    if (words(lines.join(' ')) !== words(text)) return [`cut or broken: ${lines.join('|')}`];
    return size < Math.min(wanted, SMALLEST_LEGIBLE) ? [`${size.toFixed(1)} points: ${text}`] : [];
  });
  vi.mocked(fitText).mockClear();
  return faults;
}

/** The messages that fell back to English, since the last call. */
function untranslated(catalogue: object) {
  const keys = render.mock.calls.flatMap(([words]) =>
    typeof words === 'object' && 'text' in words ? [catalogueKey(words.text, words.context)] : [],
  );
  render.mockClear();
  return keys.filter((key) => !Object.hasOwn(catalogue, key)).map((key) => `not translated: ${key}`);
}

describe.each(['fr', PSEUDO])('in %s', (language) => {
  const { underWay, ...others } = eventsFor(language === PSEUDO ? inGreekLetters : (text) => text, language);

  describe.each(PAPER_IDS)('on %s', (paper) => {
    test.for(DOCUMENTS)('$id', async (document) => {
      const catalogue = JSON.parse(readFileSync(join(languagesFolder(), `${language}.json`), 'utf8'));
      const runs = [
        ...[{}, ...otherChoices(document)].map((choices) => ({ sources: underWay, round: 2, choices })),
        ...(ALSO_FOR[document.id] ?? []).map((event) => ({ sources: others[event], round: 1, choices: {} })),
      ];
      const faults: string[] = [];
      const expected = SHOW_NOTATION.includes(document.id) ? NOTATION : [];
      for (const { sources, round, choices } of runs) {
        const printed = await print(sources, { document: document.id, round, paper, language, choices });
        const { pdf, fileName, unprintable } = printed.value;
        const pages = await readPages(pdf);
        const text = [fileName.replace('.pdf', ''), ...pages.map((page) => page.text)]
          .join(' ')
          .replaceAll('/go', '');
        faults.push(
          ...squeezed(),
          ...untranslated(catalogue),
          ...unprintable.map((character) => `no font has: ${character}`),
          ...pages.flatMap(outsideMargins).map((piece) => `in the margin: ${piece.text}`),
          ...pages
            .flatMap(overlapping)
            .filter((piece) => !COAST_MARK.test(piece.text))
            .map((piece) => `overlaps: ${piece.text}`),
          ...(text.match(/\S*…/g) ?? []).map((word) => `cut: ${word}`),
          ...(language === PSEUDO ? latinWordsIn(text) : [])
            .filter((word) => !expected.includes(word))
            .map((word) => `not a message: ${word}`),
        );
      }
      expect([...new Set(faults)]).toEqual([]);
    });

    test('every scoring system’s rule fits on the score sheet and the poster', () => {
      const { view } = underWay;
      for (const { id: scoring } of SCORING_SYSTEMS) {
        const tournament = { ...view.tournament, rules: { ...view.tournament.rules, scoring } };
        for (const document of ['score-sheets', 'poster'])
          expect(
            preview(
              { ...underWay, view: { ...view, tournament } },
              { document, round: 2, paper, language, choices: {} },
            ).ok,
          ).toBe(true);
      }
      expect(squeezed()).toEqual([]);
    });
  });
});
