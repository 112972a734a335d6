import { compareNames } from '../../diplomacy/names.ts';
import type { Side, Variant } from '../../diplomacy/variant.ts';
import { comparePoints } from '../../scoring/score.ts';
import { variantsOf } from '../lookup.ts';
import type { PublicPlayer } from '../player.ts';
import type { Game } from '../standings/games.ts';
import type { StandingRow } from '../standings/standings.ts';
import { type Directory, findPerson, type PersonId } from './directory.ts';
import { type EventName, eventName, type LeagueEvent, participants } from './event.ts';
import type { PlacedEvent, Placing } from './placings.ts';
import { byDate, placedElsewhere } from './placings.ts';

interface CareerEvent extends EventName, Pick<StandingRow, 'player' | 'rank' | 'shared' | 'total' | 'games'> {
  /** How many played. */
  readonly field: number;
  readonly provisional: boolean;
}

/** No mean score is given, since events score on different scales. */
interface CareerPower {
  readonly variant: Variant;
  readonly side: Side;
  readonly games: number;
  readonly meanCentres: number;
  readonly mostCentres: number;
  /** Wins and shared tops are among them. */
  readonly tops: number;
  readonly wins: number;
  readonly eliminations: number;
}

/** Boards shared with one opponent, by whose seat scored more. */
interface HeadToHead {
  /** Null for an entry that is linked to nobody. */
  readonly person: PersonId | null;
  readonly name: string;
  readonly games: number;
  readonly ahead: number;
  readonly level: number;
  readonly behind: number;
}

interface Career {
  /** In the order given. */
  readonly events: readonly CareerEvent[];
  /** Their places at events that were run elsewhere, by date. */
  readonly elsewhere: readonly (Pick<PlacedEvent, 'name' | 'date'> & Pick<Placing, 'place' | 'equals'>)[];
  /** Events that they entered, whose standings are hidden. */
  readonly hidden: readonly EventName[];
  /** Finished games only, like `headToHead`. Powers that they never played are left out. */
  readonly byPower: readonly CareerPower[];
  /** The most often met first. */
  readonly headToHead: readonly HeadToHead[];
}

interface Appearance {
  readonly event: LeagueEvent;
  readonly row: StandingRow;
}

/** Given the directory, opponents go by their present names, and a link that it does not know counts as none. */
export function careerOf(person: PersonId, events: readonly LeagueEvent[], directory?: Directory): Career {
  const isTheirs = (player: PublicPlayer): boolean => identify(player, directory).person === person;
  const appearances = events.flatMap((event) =>
    participants(event).flatMap((row) => (isTheirs(row.player) ? { event, row } : [])),
  );
  return {
    events: appearances.map(({ event, row: { player, rank, shared, total, games } }) => ({
      ...eventName(event),
      player,
      rank,
      shared,
      total,
      games,
      field: participants(event).length,
      provisional: event.standings?.provisional ?? false,
    })),
    elsewhere: byDate(directory?.outsideEvents ?? [])
      .map(placedElsewhere)
      .flatMap(({ name, date, placings }) =>
        placings
          .filter((placing) => placing.person === person)
          .map(({ place, equals }) => ({ name, date, place, equals })),
      ),
    hidden: events
      .filter(({ standings, tournament }) => !standings && tournament.players.some(isTheirs))
      .map(eventName),
    byPower: powerRecords(appearances),
    headToHead: headToHead(appearances, directory),
  };
}

function finishedGames({ games }: StandingRow): Game[] {
  return games.filter((game) => game.keepsCentres && !game.provisional);
}

function powerRecords(appearances: readonly Appearance[]): CareerPower[] {
  const played = appearances.flatMap(({ row }) => finishedGames(row));
  const sides = appearances
    .flatMap(({ event }) => variantsOf(event.tournament))
    .flatMap((variant) =>
      variant.sides.map((side) => [`${variant.id} ${side.id}`, { variant, side }] as const),
    );
  return [...new Map(sides).values()].flatMap(({ variant, side }) => {
    const games = played.filter((game) => game.variant === variant.id && game.power === side.id);
    if (games.length === 0) return [];
    const centres = games.map((game) => game.centres);
    return {
      variant,
      side,
      games: games.length,
      meanCentres: centres.reduce((sum, count) => sum + count, 0) / games.length,
      mostCentres: Math.max(...centres),
      tops: games.filter(({ tops }) => tops > 0).length,
      wins: games.filter(({ won }) => won).length,
      eliminations: centres.filter((count) => count === 0).length,
    };
  });
}

function headToHead(appearances: readonly Appearance[], directory: Directory | undefined): HeadToHead[] {
  const records = new Map<unknown, HeadToHead>();
  for (const { event, row } of appearances) {
    const own = new Map(finishedGames(row).map((game) => [game.boardId, game]));
    for (const opponent of participants(event).filter(({ player }) => player.person !== row.player.person)) {
      const who = identify(opponent.player, directory);
      const key = who.person ?? opponent;
      for (const theirs of finishedGames(opponent)) {
        const mine = own.get(theirs.boardId);
        if (!mine) continue;
        const record = records.get(key) ?? { ...who, games: 0, ahead: 0, level: 0, behind: 0 };
        records.set(key, withMeeting(record, comparePoints(mine.score.points, theirs.score.points)));
      }
    }
  }
  return [...records.values()].sort((a, b) => b.games - a.games || compareNames(a.name, b.name));
}

function identify(
  { person, name }: PublicPlayer,
  directory: Directory | undefined,
): Pick<HeadToHead, 'person' | 'name'> {
  if (!directory) return { person, name };
  const known = findPerson(directory, person);
  return { person: known?.id ?? null, name: known?.name ?? name };
}

function withMeeting(record: HeadToHead, order: number): HeadToHead {
  return {
    ...record,
    games: record.games + 1,
    ahead: record.ahead + Number(order < 0),
    level: record.level + Number(order === 0),
    behind: record.behind + Number(order > 0),
  };
}
