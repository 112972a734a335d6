import { expect, test } from 'vitest';
import { PAPER_IDS } from '../../print/paper.ts';
import { print } from '../../print/print.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { largeEvent } from '../browser/large-event.ts';
import { outsideMargins, overlapping, readPages } from './reading.ts';

test.each(PAPER_IDS)('14 boards take four %s pages, which list who is not playing', async (paper) => {
  const view = viewOf(largeEvent(14), DIRECTOR);
  const [playerLinks, tableLinks, games] = [new Map(), new Map(), new Map()];
  const printed = await print(
    { view, address: '', playerLinks, tableLinks, games, clocks: [], logo: null },
    { document: 'board-call', round: 1, paper, language: 'en', choices: {} },
  );
  const pages = await readPages(printed.value.pdf);
  expect(pages).toHaveLength(4);
  expect([...pages.flatMap(outsideMargins), ...pages.flatMap(overlapping)]).toEqual([]);
  expect(pages[0].text).toContain('Standby, not needed: Hiroshi Okoro');
  expect(pages[2].text).toContain('Ingrid Lindqvist Checked in,');
  expect(pages[3].text).toContain('Zoe Weiss Austria 1-14 14');
});
