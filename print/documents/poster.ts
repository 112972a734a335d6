import { formatStart } from '../../tournament/clock/start-time.ts';
import { findTopBoard } from '../../tournament/lookup.ts';
import type { VoteRules } from '../../tournament/rules.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { describeVotesByName } from '../../tournament/votes/by-name.ts';
import { joined, type Message, say, sentences, type Words } from '../../words/message.ts';
import { type Box, columns, inset, laidOut, rows } from '../box.ts';
import type { PrintDocument } from '../document.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { asTyped } from '../typed-address.ts';
import { type Wifi, wifiCode } from '../wifi.ts';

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
  draw(sheets, { view: { tournament }, address, hallAddress, wifi, logo }) {
    const [mark, name, venue, , join, caption, typed, , details] = rows(sheets.page(), [
      logo ? 64 : 16,
      112,
      26,
      18,
      'rest',
      38,
      hallAddress ? 46 : 28,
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
    const site = address && `${address}/t/${tournament.slug}`;
    if (wifi && site) drawSteps(sheets, inset(join, 0, 10), wifi, site);
    else if (site) sheets.qr(site, inset(join, 0, 10));
    sheets.text(say('Your board and the standings, on your phone'), caption, {
      size: 19,
      face: 'title',
      align: 'centre',
    });
    sheets.text(howToJoin(address, hallAddress), typed, { size: 14, align: 'centre' });
    const [schedule, rules] = columns(details, [details.width * 0.36, 'rest'], 24);
    drawPanel(sheets, schedule, say('Schedule'), scheduleOf(tournament));
    drawPanel(sheets, rules, say('Rules in brief'), rulesOf(tournament));
  },
};

function howToJoin(address: string | null, hallAddress: string | null): Message {
  if (!address) return say('Ask the director for the address.');
  if (!hallAddress && !address.startsWith('https:'))
    return say('Join the room’s Wi-Fi, then scan this or type {address}', { address: asTyped(address) });
  return joined('\n', [
    say('Scan the code, or type {address}', { address: asTyped(address) }),
    hallAddress && say('No internet? Use the room’s Wi-Fi: {address}', { address: asTyped(hallAddress) }),
  ]);
}

function drawSteps(sheets: Sheets, box: Box, wifi: Wifi, site: string): void {
  const steps = [
    [
      site.startsWith('https:') ? say('1. Use mobile data, or the Wi-Fi') : say('1. Join the Wi-Fi'),
      wifiCode(wifi),
      joined('\n', [wifi.name, wifi.password && say('Password: {password}', { password: wifi.password })]),
    ],
    [say('2. Open the tournament'), site, ''],
  ] as const;
  // Far enough apart for a camera to see one at a time.
  for (const [[title, code, words], column] of laidOut(steps, columns(box, ['rest', 'rest'], 70))) {
    const [head, square, foot] = rows(column, [24, 'rest', 40], 6);
    sheets.text(title, head, { size: 15, face: 'bold', align: 'centre' });
    sheets.qr(code, square);
    sheets.text(words, foot, { size: 13, align: 'centre' });
  }
}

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
  const finalYear = (findTopBoard(tournament)?.board ?? topBoard)?.lastYear ?? null;
  return [
    system ? sentences(say('Scoring: {system}.', { system: system.name }), system.rule) : '',
    describeRules(tournament),
    sentences(
      lastYear !== null && say('Games end after {year}.', { year: lastYear }),
      finalYear !== null && say('The top board ends after {year}.', { year: finalYear }),
      votingRule(votes),
      describeVotesByName(votes),
      votes.concedesToLeader && say('At this event a concession goes only to a leader.'),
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

function votingRule({ earliestYear: year, openAfter }: VoteRules): Message | null {
  if (openAfter === 0) return year ? say('Draws are voted from {year}.', { year }) : null;
  return year ? say('Draws are voted in secret, from {year}.', { year }) : say('Draws are voted in secret.');
}
