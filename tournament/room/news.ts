import {
  type Counts,
  eliminationYear,
  endingOf,
  lastYear,
  recordedYears,
  undatedEliminations,
  winners,
} from '../../diplomacy/result.ts';
import { byPower, type Power, powerName, powersOf, sideOf, type Variant } from '../../diplomacy/variant.ts';
import { allOf, say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { type BoardId, seatOf } from '../board.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { allBoards, playerName, variantOf } from '../lookup.ts';
import { playRotation } from '../rotation/play.ts';
import type { PublicTournament } from '../tournament.ts';
import { describeProposal } from '../votes/wording.ts';

/** How many game years each kind of news stays ahead of the least. */
const WORTH = {
  solo: 12,
  win: 11,
  concession: 10,
  draw: 8,
  time: 6,
  elimination: 3,
  'new-leader': 2,
  'big-gain': 1,
  'failed-vote': 0,
} as const;
const BIG_GAIN = 3;

interface Headline {
  readonly kind: keyof typeof WORTH;
  /** A sentence that leaves the board unnamed. */
  readonly text: string;
  readonly year: number;
  readonly round: number;
  readonly board: BoardId;
  readonly boardName: string;
}

type Story = Pick<Headline, 'kind' | 'text' | 'year'>;

interface Game {
  readonly board: PublicBoard;
  readonly variant: Variant;
  /** Of the last count. */
  readonly year: number;
  /** "Ada Okoro (France)", by who held the seat in that year. */
  who(power: Power, year: number): string;
}

/** The latest round first, and within it the weightiest and freshest. A board without counts makes none. */
export function newsOf(tournament: PublicTournament): Headline[] {
  return allBoards(tournament)
    .flatMap((placed) => boardNews(tournament, placed))
    .sort(
      (a, b) => b.headline.round - a.headline.round || b.worth - a.worth || b.headline.year - a.headline.year,
    )
    .map(({ headline }) => headline);
}

function boardNews(
  tournament: PublicTournament,
  { round, board }: PlacedPublicBoard,
): { headline: Headline; worth: number }[] {
  const year = lastYear(board.result);
  if (year === null) return [];
  const variant = variantOf(tournament, board);
  const who = (power: Power, during: number): string => {
    const seat = seatOf(board, power);
    const player = seat?.replacements.findLast((later) => later.year <= during)?.player ?? seat?.player;
    const name = powerName(variant, power);
    if (!player) return name;
    return variant.rotation ? playerName(tournament, player) : `${playerName(tournament, player)} (${name})`;
  };
  const game = { board, variant, year, who };
  // Where players rotate, a country's fortunes are not those of whoever started in it.
  const countries = variant.rotation ? { ...game, who: (power: Power) => powerName(variant, power) } : game;
  const ending = variant.rotation ? rotationNews(game) : endingNews(game);
  return [...ending, ...eliminationNews(countries), ...countNews(countries), ...voteNews(game)].map(
    (story) => ({
      headline: { ...story, round: round.number, board: board.id, boardName: board.name },
      worth: WORTH[story.kind] - (year - story.year) / variant.yearsBetweenCounts,
    }),
  );
}

function* endingNews({ board: { result }, variant, year, who }: Game): Iterable<Story> {
  const ending = endingOf(result, variant);
  if (!ending) return;
  const counts = result.centres[year] ?? {};
  const names = (powers: readonly Power[]): string => allOf(powers.map((power) => who(power, year)));
  const most = say('{count, plural, one {# centre} other {# centres}}', {
    count: Math.max(...Object.values(counts)),
  });
  if (ending.type === 'draw') {
    yield {
      kind: 'draw',
      year,
      text: say('{names} agree a draw after {year}.', { names: names(ending.powers), year }),
    };
  } else if (ending.type === 'time') {
    yield {
      kind: 'time',
      year,
      text: say('Time is called after {year}, with {names} on top with {most}.', {
        year,
        names: names(leaders(counts)),
        most,
      }),
    };
  } else if (ending.type === 'win') {
    const alone = variant.rotation ? say('wins on points') : 'wins';
    const verb = ending.powers.length > 1 ? say('win together') : alone;
    yield {
      kind: 'win',
      year,
      text: say('{names} {verb} in {year}.', { names: names(ending.powers), verb, year }),
    };
  } else if (ending.type === 'solo') {
    yield {
      kind: 'solo',
      year,
      text: say('{names} wins outright with {most} in {year}.', {
        names: names(winners(result, variant)),
        most,
        year,
      }),
    };
  } else {
    yield {
      kind: 'concession',
      year,
      text: say('The game goes to {names} after {year}.', { names: names(winners(result, variant)), year }),
    };
  }
}

/** The lead is a player's, on points, whichever country is the largest. */
function* rotationNews(game: Game): Iterable<Story> {
  const { board, variant, year, who } = game;
  const ending = endingOf(board.result, variant);
  if (ending && ending.type !== 'time')
    return yield* endingNews(
      ending.type === 'win' ? game : { ...game, who: (power) => powerName(variant, power) },
    );
  const rotation = playRotation(board, variant);
  const players = rotation?.players.filter(({ outIn }) => outIn === null) ?? [];
  const most = Math.max(...players.map(({ points }) => points));
  const ahead = players.filter(({ points }) => points === most).map(({ seat }) => who(seat, year));
  const lead = say('{ahead} {value} on {points, plural, one {# point} other {# points}}', {
    ahead: allOf(ahead),
    value: ahead.length > 1 ? 'lead' : 'leads',
    points: most,
  });
  const scoredTo = ahead.length > 0 ? rotation?.scoredTo : null;
  if (ending)
    yield {
      kind: 'time',
      year,
      text: say('Time is called after {year}.{value}', { year, value: scoredTo ? ` ${lead}.` : '' }),
    };
  else if (scoredTo)
    yield { kind: 'new-leader', year: scoredTo, text: say('{lead} after {scoredTo}.', { lead, scoredTo }) };
}

function* eliminationNews({ board: { result }, variant, who }: Game): Iterable<Story> {
  const undated = undatedEliminations(result, variant);
  for (const power of powersOf(variant)) {
    const year = eliminationYear(result, power);
    if (year === null) continue;
    const when = `${undated.includes(power) ? 'by' : 'in'} ${year}`;
    yield {
      kind: 'elimination',
      year,
      text: say('{who} is eliminated {when}.', { who: who(power, year), when }),
    };
  }
}

function* countNews({ board: { result }, variant, who }: Game): Iterable<Story> {
  const opening = byPower(variant, (power) => sideOf(variant, power)?.homeCentres ?? Number.NaN);
  let leader: Power | undefined;
  for (const year of recordedYears(result)) {
    const counts = result.centres[year] ?? {};
    const before =
      year === variant.firstCountYear ? opening : result.centres[year - variant.yearsBetweenCounts];
    for (const [power, centres] of Object.entries(counts)) {
      const gain = centres - (before?.[power] ?? Number.NaN);
      if (gain >= BIG_GAIN) {
        yield {
          kind: 'big-gain',
          year,
          text: say('{who} gains {gain} centres in {year}, to reach {centres}.', {
            who: who(power, year),
            gain,
            year,
            centres,
          }),
        };
      }
    }
    const [first, equal] = variant.rotation ? [] : leaders(counts);
    if (!first || equal || first === leader) continue;
    leader = first;
    // A lead is news only if there is an earlier count to compare, and the ending does not already tell it.
    const isTold = year === lastYear(result) && endingOf(result, variant) !== null;
    if (year === recordedYears(result)[0] || isTold) continue;
    yield {
      kind: 'new-leader',
      year,
      text: say('{who} takes the lead in {year}, on {counts} centres.', {
        who: who(first, year),
        year,
        counts: counts[first],
      }),
    };
  }
}

function* voteNews({ board, variant }: Game): Iterable<Story> {
  const texts = new Set<string>();
  for (const { year, proposal, passed } of board.votes) {
    const text = say('A vote on {proposal} fails in {year}.', {
      proposal: describeProposal(proposal, variant),
      year,
    });
    if (!passed && !texts.has(text)) yield { kind: 'failed-vote', year, text };
    texts.add(text);
  }
}

function leaders(counts: Counts): Power[] {
  const most = Math.max(...Object.values(counts));
  return Object.keys(counts).filter((power) => counts[power] === most);
}
