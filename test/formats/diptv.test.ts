import { describe, expect, test } from 'vitest';
import { isDiptv, readDiptvEvent } from '../../formats/diptv/event.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import { counts } from '../builders.ts';
import { english } from '../english.ts';
import {
  board,
  event,
  FINAL,
  files,
  game,
  NAMES,
  ranked,
  type SampleEvent,
  squares,
  turned,
} from './diptv-samples.ts';

function read(document: object, games: Record<string, object> = {}) {
  const outcome = readDiptvEvent(files({ ...games, 'event.json': document }));
  if (!outcome.ok) throw new Error(english(outcome.problem.message));
  const { tournament } = outcome.value;
  const warnings: Record<string, string> = Object.fromEntries(
    outcome.warnings.map(({ code, message }) => [code, english(message)]),
  );
  return { tournament, warnings, first: tournament.rounds[0]?.boards[0] };
}

/** Reads it, and holds every rank and total to DipTV's. */
function readAlike(document: SampleEvent, games: Record<string, object> = {}) {
  const outcome = read(document, games);
  const ours = standingsOf(outcome.tournament).rows.map(
    ({ player, rank, total }) => `${player.name} ${rank} ${total.toFixed(5)}`,
  );
  const theirs = document.results.map((row) => `${row.player_name} ${row.ranking} ${row.score.toFixed(5)}`);
  expect(ours.sort()).toEqual(theirs.sort());
  return outcome;
}

function withRow(
  document: SampleEvent,
  name: string,
  parts: Partial<SampleEvent['results'][number]>,
): SampleEvent {
  const results = document.results.map((row) => (row.player_name === name ? { ...row, ...parts } : row));
  return { ...document, results: 'ranking' in parts ? results : ranked(results) };
}

const OPENING = [3, 3, 3, 3, 3, 4, 3];
const OUT = { austria: 1905, germany: 1905 };

describe('a board', () => {
  test('has its name, start and seats, and the event’s address has its year', () => {
    const { tournament, first } = readAlike(event([board({ wdrIds: [4001], names: NAMES.with(3, '') })]));
    const seated = first?.seats.map(({ player }) => tournament.players.find(({ id }) => id === player)?.name);
    expect(seated).toEqual([...NAMES.slice(0, 3), undefined, ...NAMES.slice(4)]);
    expect([tournament.slug, first?.name]).toEqual(['invented-cup-2031', 'R1A']);
    expect(tournament.rounds[0]).toMatchObject({ startsAt: '2031-03-08T09:30', state: 'finished' });
    expect(tournament.players[0]).toMatchObject({ name: 'Ana Unreal', wdrId: '4001' });
  });

  test.each([
    ['a draw', board({ draw: ['England', 'France'] }), 1908, { type: 'draw', powers: ['england', 'france'] }],
    ['a draw of one power', board({ draw: ['France'] }), 1908, { type: 'concession', power: 'france' }],
    [
      '18 centres',
      board({ centres: [0, 4, 18, 0, 5, 2, 5], scores: [0, 0, 100, 0, 0, 0, 0] }),
      1907,
      { type: 'solo' },
    ],
    ['scores and no draw', board(), 1907, { type: 'time' }],
    ['scores that are all 0', board({ scores: Array(7).fill(0) }), 1907, { type: 'time' }],
    ['no scores', board({ scores: [] }), 1907, null],
  ])('with %s', (_, given, year, ending) => {
    const { first, warnings } = read(event([given]));
    expect(Object.keys(first?.result.centres ?? {})).toEqual([String(year)]);
    expect(first?.result).toMatchObject({ eliminated: OUT, ending });
    expect('year-guessed' in warnings).toBe(!given.draw);
  });

  test('with the opening counts has not been played', () => {
    const { first } = read(event([board({ centres: OPENING, scores: [] })]));
    expect(first?.result).toEqual({ centres: {}, eliminated: {}, ending: null });
  });

  test.each(['R1A.json', 'r1a.JSON', 'R1A (1).json', 'R1A.json.txt', 'R1A'])(
    'takes its years from %s',
    (name) => {
      const { first, warnings } = readAlike(event(), { [name]: game() });
      expect(first?.result.centres).toEqual({ 1904: counts(2, 6, 9, 2, 5, 4, 6), 1906: counts(...FINAL) });
      expect(Object.keys(warnings)).toEqual(['rules-unknown', 'local-times']);
    },
  );

  test('is in play if its game’s file says so', () => {
    const { first, tournament } = readAlike(event(), { 'R1A.json': game({ is_finished: false }) });
    expect([first?.result.ending, tournament.rounds[0]?.state]).toEqual([null, 'released']);
  });

  test('loses a year that is incomplete or impossible, and says so', () => {
    const chart = { 1902: [4, null, 5, 5, 4, 6, 4], 1903: [9, 9, 9, 9, 9, 9, 9] };
    const { first, warnings } = readAlike(event(), { 'R1A.json': game({}, chart) });
    expect(Object.keys(first?.result.centres ?? {})).toEqual(['1904', '1906']);
    expect(warnings['years-left-out']).toMatch(/^Round 1, board R1A: The counts for 1902 and 1903/);
  });
});

describe('scores', () => {
  test('under a name that we lack are matched to a system', () => {
    const { tournament, warnings } = readAlike(event([board()], { system: 'House rules' }));
    expect(tournament.rules.scoring).toBe('sum-of-squares');
    expect(warnings['other-system']).toContain('“House rules”');
  });

  test('that are all half as much again show a multiplier', () => {
    const scores = squares(FINAL).map((score) => score * 1.5);
    const { tournament } = readAlike(event([turned(1), board({ scores })]));
    expect(tournament.rounds.map(({ multiplier }) => multiplier)).toEqual([1, 1.5]);
  });

  test('that no system gives are kept', () => {
    const { first, warnings } = readAlike(event([board({ scores: squares(FINAL).with(1, 33) })]));
    expect(
      first?.seats.flatMap(({ power, override }) => (override ? [[power, override.score]] : [])),
    ).toEqual([['england', 33]]);
    expect(warnings['scores-kept']).toContain('R1A');
  });
});

describe('standings', () => {
  test.each([
    ['every round', undefined, []],
    ['the best round', [1], [1]],
    ['the best two', [1, 1], [1, 1]],
    ['the best two and half the third', [1, 1, 0.5], [1, 1, 0.5]],
    ['the best two and a third of the next two', [1, 1, 1 / 3, 1 / 3], [1, 1, 1 / 3, 1 / 3]],
  ])('show the rule when they add %s', (_, weights, found) => {
    const { tournament } = readAlike(event([0, 1, 2, 4].map(turned), { weights }));
    expect([tournament.rules.total.weights, tournament.adjustments]).toEqual([found, []]);
  });

  test('keep a total that no rule gives, by a bonus', () => {
    const { warnings } = readAlike(withRow(event(), 'Ana Unreal', { score: 5 }));
    expect(warnings['totals-kept']).toContain('Ana Unreal (+5)');
  });

  test('keep the points for sitting out', () => {
    const document = event();
    const idle = {
      player_name: 'Hal Idle',
      player_wdr_id: null,
      score: 9,
      score_breakdown: [{ round: 1, score: 9, dropped: false }],
    };
    const { tournament } = readAlike({ ...document, results: ranked([...document.results, idle]) });
    expect([tournament.rules.sitOutPoints, tournament.adjustments]).toEqual([9, []]);
  });

  test('keep a player unranked', () => {
    const { tournament } = readAlike(withRow(event(), 'Ana Unreal', { ranking: null }));
    expect(tournament.players.filter(({ unranked }) => unranked).map(({ name }) => name)).toEqual([
      'Ana Unreal',
    ]);
  });

  test('show a top board that decides the winner', () => {
    // Zoë tops the last board, and is second to Cy on points.
    const onPoints = event([board(), board(), turned(3)]);
    const document = withRow(withRow(onPoints, 'Zoë Tale', { ranking: 1 }), 'Cy Fiction', { ranking: 2 });
    const { tournament, warnings } = readAlike(document);
    expect(tournament.rounds[2]?.boards[0]?.top?.decides).toBe(1);
    expect(warnings['top-board']).toContain('R3A');
  });

  test('name the ranks that cannot be explained', () => {
    const { warnings } = read(withRow(event(), 'Flo Myth', { ranking: 7 }));
    expect(warnings['ranks-differ']).toContain('Flo Myth (5th here, 7th on DipTV)');
  });

  test('that are a round behind leave no penalty', () => {
    const { tournament, warnings } = read({ ...event([board(), turned(1)]), results: event().results });
    expect(tournament.adjustments).toEqual([]);
    expect(warnings['rounds-uncounted']).toMatch(/: 2\.$/);
  });

  test('that are missing leave the players on the boards', () => {
    const { tournament, warnings } = read({ ...event(), results: [] });
    expect(tournament.players.map(({ name }) => name)).toEqual(NAMES);
    expect(warnings['rules-unknown']).toContain('no standings');
  });

  test('tell namesakes apart by their WDR ids', () => {
    const { tournament } = readAlike(
      event([board({ names: NAMES.with(2, 'Bo Madeup'), wdrIds: [null, 71, 72] })]),
    );
    expect(tournament.players.filter(({ name }) => name === 'Bo Madeup').map(({ wdrId }) => wdrId)).toEqual([
      '71',
      '72',
    ]);
  });
});

test('a field that holds something and is not used is named', () => {
  const results = event().results.map((row) => ({ ...row, club: 'North' }));
  const { warnings } = read(
    { ...event(), results, wdd_id: null, dbn_coverage: [], url: 'x' },
    { 'R1A.json': game({ notes: 'Late' }) },
  );
  expect(warnings['unused-fields']).toBe('These DipTV fields are not used: club, notes and url.');
});

const text = JSON.stringify(event());

test.each([
  ['a game alone', { 'R1A.json': game() }, /Give the tournament’s file too/],
  ['two events', { a: event(), b: event([turned(1)]) }, /^a and b are both DipTV tournaments/],
  ['a game of no board', { a: event(), 'game.json': game() }, /^game.json: No board .* “R1A.json”/],
  [
    'two files for a board',
    { a: event(), R1A: game(), 'R1A (1)': game({ is_finished: false }) },
    /two files/,
  ],
  [
    'a game with other counts',
    { a: event([turned(1)]), R1A: game() },
    /^Round 1, board R1A: Its file does not agree/,
  ],
  ['a game of another round', { a: event(), R1A: game({ round_number: 2 }) }, /does not agree/],
  ['other JSON beside it', { a: event(), b: { name: 'x' } }, /^b: This is neither/],
  ['a sheet beside it', { a: event(), 'b.csv': 'Name,Club' }, /^b.csv: This is neither/],
  ['a line before the JSON', { a: `Saved on Friday\n${text}` }, /^a: This is not valid JSON/],
  ['a file cut short', { a: text.slice(0, 300) }, /^a: This is not valid JSON/],
  [
    'a count in quotation marks',
    { a: text.replace('"final_scs":8', '"final_scs":"8"') },
    /England.final_scs” is wrong/,
  ],
  ['an unknown power', { a: text.replace('Turkey', 'Spain') }, /R1A: There is no power called “Spain”/],
  ['a power named twice', { a: text.replace('"Turkey"', '"Austria"') }, /^Round 1, board R1A: /],
  ['too many centres', { a: event([board({ centres: FINAL.with(1, 15) })]) }, /^Round 1, board R1A: .*41/],
  ['a round with no number', { a: text.replace('"1":', '"Final":') }, /“Final” is not the number of a round/],
])('%s is refused, with the cause', (_, documents, cause) => {
  const outcome = readDiptvEvent(files(documents));
  expect(outcome.ok || english(outcome.problem.message)).toMatch(cause);
});

test.each([
  [text, true],
  [JSON.stringify(game()), true],
  [`\uFEFF\r\n${text.slice(0, 80)}`, true],
  ['{"format":"topboard/1","rounds":{}}', false],
  ['{"phases":[]}', false],
  ['<script>var menu = {"rounds": {}}</script>', false],
])('case %# is known for what it is', (given, expected) => {
  expect(isDiptv(given)).toBe(expected);
});
