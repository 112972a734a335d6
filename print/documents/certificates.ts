import { awardsOf } from '../../tournament/awards/given.ts';
import { stillToPlay } from '../../tournament/standings/champions.ts';
import { placeInWords, standingsFormat } from '../../tournament/standings/figures.ts';
import { type Message, say, sayAs, sentences, type Words } from '../../words/message.ts';
import { columns, inset, rows } from '../box.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';

interface Honour {
  readonly title: Words;
  readonly name: Words;
  readonly detail: Words;
}

export const CERTIFICATES: PrintDocument = {
  id: 'certificates',
  name: say('Certificates'),
  description: say('One for each of the top places, each best country and each other award.'),
  round: 'none',
  options: [
    {
      id: 'places',
      label: sayAs('in the standings', 'Places'),
      choices: [
        ['3', say('The first three')],
        ['7', say('The first seven')],
        ['10', say('The first ten')],
        ['1', say('The champion')],
      ],
    },
  ],
  draw(sheets, snapshot) {
    const honours = honoursOf(snapshot);
    for (const honour of honours.length > 0 ? honours : [{ title: '', name: '', detail: '' }])
      drawCertificate(sheets, snapshot, honour);
  },
};

function honoursOf({ view: { tournament, standings }, choices }: Snapshot): Honour[] {
  if (!standings) return [];
  const format = standingsFormat(standings);
  const [unplayed] = stillToPlay(tournament);
  const places = standings.rows.flatMap((row) => {
    const { rank, shared, player, games } = row;
    if (rank === null || rank > Number(choices.places) || games.length === 0) return [];
    const title = rank === 1 && !unplayed ? championTitle(shared) : placeTitle(rank, shared);
    return [
      {
        title,
        name: player.name,
        detail: say('{result}, among {count, plural, one {# player} other {# players}}', {
          result: placeInWords(row, format),
          count: standings.rows.length,
        }),
      },
    ];
  });
  const awards = awardsOf(tournament, standings).flatMap(({ name: title, winners }) =>
    winners.map(({ name, detail }) => ({ title, name, detail })),
  );
  return [...places, ...awards].map((honour) =>
    unplayed
      ? {
          ...honour,
          title: say('{title} so far', { title: honour.title }),
          detail: sentences(say('Provisional.'), unplayed),
        }
      : honour,
  );
}

function championTitle(shared: boolean): Message {
  return shared ? say('Joint champion') : say('Champion');
}

function placeTitle(rank: number, shared: boolean): Message {
  const place = say('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', { rank });
  return shared ? say('Joint {place}', { place }) : place;
}

function drawCertificate(sheets: Sheets, { view: { tournament }, logo }: Snapshot, honour: Honour): void {
  const page = sheets.page('landscape');
  sheets.frame(page, { weight: 3, ink: INK.black });
  sheets.frame(inset(page, 7), { weight: 0.6, ink: INK.black });
  const [mark, event, venue, , title, link, name, detail, , foot] = rows(inset(page, 56, 28), [
    logo ? 56 : 22,
    38,
    20,
    'rest',
    84,
    30,
    66,
    30,
    'rest',
    36,
  ]);
  if (logo) sheets.surface.image(logo, mark);
  sheets.text(tournament.name, event, { size: 24, face: 'title', align: 'centre' });
  sheets.text(tournament.venue, venue, { size: 13, ink: INK.soft, align: 'centre' });
  sheets.text(honour.title, title, { size: 58, face: 'title', align: 'centre' });
  sheets.text(say('awarded to'), link, { size: 13, ink: INK.soft, align: 'centre' });
  sheets.text(honour.name, name, { size: 36, align: 'centre' });
  sheets.underline(inset(name, name.width * 0.18, 0), { weight: 0.6, ink: INK.black });
  sheets.text(honour.detail, detail, { size: 16, ink: INK.soft, align: 'centre' });
  const [date, , director] = columns(foot, [170, 'rest', 170]);
  for (const [label, line] of [
    [say('Date'), date],
    [say('Tournament director'), director],
  ] as const) {
    sheets.underline({ ...line, height: 18 }, { ink: INK.black });
    sheets.text(label, { ...line, y: line.y + 20, height: 14 }, { size: 9, ink: INK.soft, align: 'centre' });
  }
}
