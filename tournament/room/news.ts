import {
  type Counts,
  type Ending,
  eliminationYear,
  endingOf,
  lastYear,
  recordedYears,
  undatedEliminations,
  winners,
} from '../../diplomacy/result.ts';
import { byPower, type Power, powerName, powersOf, sideOf, type Variant } from '../../diplomacy/variant.ts';
import { allOf, type Message, say, sentences, type Words } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { type BoardId, seatOf } from '../board.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { allBoards, playerName, variantOf } from '../lookup.ts';
import { playRotation } from '../rotation/play.ts';
import type { PublicTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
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
  readonly text: Message;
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
  who(power: Power, year: number): Words;
}

/** The latest round first, and within it the biggest and newest. A board without counts makes none. */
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
  const who = (power: Power, during: number): Words => {
    const seat = seatOf(board, power);
    const player = seat?.replacements.findLast((later) => later.year <= during)?.player ?? seat?.player;
    const name = powerName(variant, power);
    if (!player) return name;
    return variant.rotation
      ? playerName(tournament, player)
      : say('{player} ({power})', { player: playerName(tournament, player), power: name });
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

function* endingNews(game: Game): Iterable<Story> {
  const ending = endingOf(game.board.result, game.variant);
  if (ending) yield { kind: ending.type, year: game.year, text: endingSentence(game, ending) };
}

function endingSentence({ board: { result }, variant, year, who }: Game, ending: Ending): Message {
  const counts = result.centres[year] ?? {};
  const centres = Math.max(...Object.values(counts));
  const names = (powers: readonly Power[]): Message => allOf(powers.map((power) => who(power, year)));
  switch (ending.type) {
    case 'draw':
      return say('{names} agree a draw after {year}.', { names: names(ending.powers), year });
    case 'time':
      return say(
        'Time is called after {year}. {names} {names_count, plural, one {finishes} other {finish}} first, with {centres, plural, one {# centre} other {# centres}}.',
        { year, names: names(leaders(counts)), centres },
      );
    case 'win':
      if (ending.powers.length > 1)
        return say('{names} win together in {year}.', { names: names(ending.powers), year });
      return variant.rotation
        ? say('{winner} wins on points in {year}.', { winner: names(ending.powers), year })
        : say('{winner} wins in {year}.', { winner: names(ending.powers), year });
    case 'solo':
      return say('{winner} wins a solo with {centres} centres in {year}.', {
        winner: names(winners(result, variant)),
        centres,
        year,
      });
    case 'concession':
      return say('The game is conceded to {winner} after {year}.', {
        winner: names(winners(result, variant)),
        year,
      });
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
  const names = allOf(ahead);
  const scoredTo = ahead.length > 0 ? rotation?.scoredTo : null;
  if (ending) {
    const lead = scoredTo
      ? say(
          '{names} {names_count, plural, one {leads} other {lead}} with {points, plural, one {# point} other {# points}}.',
          { names, points: most },
        )
      : null;
    yield { kind: 'time', year, text: sentences(say('Time is called after {year}.', { year }), lead) };
  } else if (scoredTo) {
    const text = say(
      '{names} {names_count, plural, one {leads} other {lead}} with {points, plural, one {# point} other {# points}} after {year}.',
      { names, points: most, year: scoredTo },
    );
    yield { kind: 'new-leader', year: scoredTo, text };
  }
}

function* eliminationNews({ board: { result }, variant, who }: Game): Iterable<Story> {
  const undated = undatedEliminations(result, variant);
  for (const power of powersOf(variant)) {
    const year = eliminationYear(result, power);
    if (year === null) continue;
    const name = who(power, year);
    const text = undated.includes(power)
      ? say('{name} is eliminated by {year}.', { name, year })
      : say('{name} is eliminated in {year}.', { name, year });
    yield { kind: 'elimination', year, text };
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
          text: say('{name} gains {gain} centres in {year}, to reach {centres}.', {
            name: who(power, year),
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
      text: say('{name} takes the lead in {year}, with {centres} centres.', {
        name: who(first, year),
        year,
        centres: counts[first] ?? 0,
      }),
    };
  }
}

function* voteNews({ board, variant }: Game): Iterable<Story> {
  const told = new Set<string>();
  for (const { year, proposal, passed } of board.votes) {
    const key = versionOf([year, proposal]);
    const text = say('A vote on {proposal} fails in {year}.', {
      proposal: describeProposal(proposal, variant),
      year,
    });
    if (!passed && !told.has(key)) yield { kind: 'failed-vote', year, text };
    told.add(key);
  }
}

function leaders(counts: Counts): Power[] {
  const most = Math.max(...Object.values(counts));
  return Object.keys(counts).filter((power) => counts[power] === most);
}
