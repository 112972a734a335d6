import { formatStart } from '../../tournament/clock/start-time.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { joined, type Message, say, sentences, type Words } from '../../words/message.ts';
import { type Box, columns, inset, rows } from '../box.ts';
import type { PrintDocument } from '../document.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';

const MOST_ROUNDS_LISTED = 10;

export const POSTER: PrintDocument = {
  id: 'poster',
  name: say('Poster'),
  description: say(
    'For the door: the schedule, the rules in brief, and the QR code to follow the tournament.',
  ),
  round: 'none',
  addressed: true,
  options: [],
  draw(sheets, { view: { tournament }, address, logo }) {
    const [mark, name, venue, , join, caption, typed, , details] = rows(sheets.page(), [
      logo ? 64 : 16,
      112,
      26,
      18,
      'rest',
      38,
      28,
      14,
      190,
    ]);
    if (logo) sheets.surface.image(logo, mark);
    sheets.text(tournament.name, name, { size: 44, face: 'title', align: 'centre' });
    sheets.text(tournament.venue || say('A Diplomacy tournament'), venue, {
      size: 17,
      ink: INK.soft,
      align: 'centre',
    });
    if (address) sheets.qr(`${address}/t/${tournament.slug}`, inset(join, 0, 10));
    sheets.text(say('Your board and the standings, on your phone'), caption, {
      size: 19,
      face: 'title',
      align: 'centre',
    });
    sheets.text(
      address
        ? say('Join the room’s Wi-Fi, then scan this or type {address}', {
            address: address.replace('http://', ''),
          })
        : say('Ask the director for the address.'),
      typed,
      { size: 14, align: 'centre' },
    );
    const [schedule, rules] = columns(details, [details.width * 0.36, 'rest'], 24);
    drawPanel(sheets, schedule, say('Schedule'), scheduleOf(tournament));
    drawPanel(sheets, rules, say('Rules in brief'), rulesOf(tournament));
  },
};

function drawPanel(sheets: Sheets, box: Box, title: Message, lines: readonly Words[]): void {
  const [head, body] = rows(box, [26, 'rest'], 7);
  sheets.text(title, head, { size: 15, face: 'title' });
  sheets.underline(head, { weight: 1.2, ink: INK.black });
  sheets.text(joined('\n', lines), body, { size: 12, top: true });
}

function scheduleOf({ rounds }: PublicTournament): Message[] {
  return rounds.slice(-MOST_ROUNDS_LISTED).map(({ number: round, startsAt }) => {
    const start = formatStart(startsAt);
    return start ? say('Round {round}: {start}', { round, start }) : say('Round {round}', { round });
  });
}

function rulesOf(tournament: PublicTournament): Words[] {
  const { scoring, lastYear, topBoard, votes } = tournament.rules;
  const system = findScoringSystem(tournament, scoring);
  return [
    system ? sentences(say('Scoring: {system}.', { system: system.name }), system.rule) : '',
    describeRules(tournament),
    sentences(
      lastYear !== null && say('Games end after {year}.', { year: lastYear }),
      votes.earliestYear
        ? say('Draws are voted in secret, from {year}.', { year: votes.earliestYear })
        : say('Draws are voted in secret.'),
      votes.dias && say('A draw includes all survivors.'),
    ),
    topBoard
      ? say(
          '{places, plural, =1 {A top board decides the title.} other {A top board decides the first # places.}}',
          { places: topBoard.decides },
        )
      : '',
  ];
}
