// Invented tournaments that between them bring out every word on paper. `typed` stands for whoever typed the names.
import { FIRST_PHASE, phaseLabel } from '../../adjudicator/phase.ts';
import { OPENING_POSITION } from '../../adjudicator/position.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import { VARIANTS } from '../../diplomacy/variants.ts';
import type { Sources } from '../../print/document.ts';
import { newSeat } from '../../tournament/board.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';

const NAMES = [
  'Ada Okoro',
  'Bo Berg',
  'Cyrille Dumont',
  'Dana Weiss',
  'Emile Roux',
  'Farida Haddad',
  'Gus Lindqvist',
  'Hana Mori',
];

const YEARS = { 1901: counts(3, 5, 5, 5, 4, 6, 4), 1902: counts(0, 7, 7, 5, 5, 5, 5) };

export function eventsFor(typed: (text: string) => string, language: string) {
  const event = (parts: Parameters<typeof aTournament>[0]) =>
    sourcesOf(
      aTournament({
        name: typed('Invented Open'),
        venue: typed('Hotel du Lac'),
        language,
        players: NAMES.map((name) => ({ name: typed(name), club: typed('Owls') })),
        ...parts,
        rules: { lastYear: 1902, ...parts?.rules },
      }),
    );
  const drawn = aBoard({
    table: '1',
    centres: YEARS,
    ending: { type: 'draw', powers: ['england', 'france', 'germany', 'italy', 'russia', 'turkey'] },
  });
  const replaced = {
    ...drawn,
    seats: drawn.seats.with(1, {
      ...drawn.seats[1],
      replacements: [{ player: 'p8', year: 1902, credit: 'starter' }],
    }),
  };
  const inPlay = aBoard({
    id: 'b2',
    name: '2-1',
    table: '12',
    players: ids(1, 2),
    centres: { 1901: YEARS[1901] },
  });
  const sittingOut = new Map([
    ['p7', 'sitting-out'],
    ['p8', 'sitting-out'],
  ]);
  const variantBoard = (id: string, index: number) =>
    aBoard({
      id: `v${index}`,
      name: `1-${index + 1}`,
      variant: id,
      seats: powersOf(VARIANTS.find((variant) => variant.id === id)).map((power, place) =>
        newSeat(power, place === 0 ? 'p6' : null),
      ),
    });
  return {
    underWay: event({
      rules: {
        sitOutPoints: 10,
        total: { ...DEFAULT_RULES.total, weights: [1], rest: 0 },
        tieBreaks: ['best-game'],
        topBoard: { decides: 3, method: 'french' },
        votes: { ...DEFAULT_RULES.votes, dias: true, earliestYear: 1902 },
      },
      teams: [{ id: 't1', name: typed('Owls'), players: ids(1, 3) }],
      adjustments: [{ id: 'a1', player: 'p1', points: 2.5, reason: typed('Invented') }],
      awards: [{ id: 'w1', name: typed('Best stab'), power: null, winners: ['p2'], voting: false }],
      rounds: [
        { teamRound: true, startsAt: '2027-02-06T09:30', boards: [replaced] },
        { attendance: sittingOut, boards: [inPlay] },
      ],
    }),
    finished: event({ rounds: [{ boards: [drawn] }] }),
    drafted: event({
      venue: '',
      rounds: [
        { state: 'draft', boards: [aBoard({ seats: ids(1, 7).map((player) => newSeat(null, player)) })] },
      ],
    }),
    variants: event({
      rounds: [
        {
          boards: [
            aBoard({
              variant: 'one-chair-short',
              players: ids(1, 3),
              centres: { 1902: counts(5, 4, 4, 5, 4, 6, 4) },
            }),
            ...['1812-overture', 'known-world', 'storm-from-the-east-ii'].map((id, index) =>
              variantBoard(id, index + 1),
            ),
          ],
        },
      ],
    }),
  };
}

function sourcesOf(tournament: Tournament): Sources {
  const link = { url: 'http://192.168.1.20:1901/p/abcdefghijklmnopqrstuv', code: '2345-6789' };
  const game = {
    position: OPENING_POSITION,
    label: phaseLabel({ ...FIRST_PHASE, kind: 'retreats' }),
    nextMovement: { ...FIRST_PHASE, season: 'fall' },
    isMovement: true,
  } as const;
  return {
    view: viewOf(tournament, DIRECTOR),
    address: 'http://192.168.1.20:1901',
    playerLinks: new Map(tournament.players.map(({ id }) => [id, link])),
    tableLinks: new Map([['b2', link]]),
    games: new Map([['b2', game]]),
    clocks: [],
    logo: null,
  };
}
