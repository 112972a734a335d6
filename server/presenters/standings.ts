import { describeAdjustment } from '../../tournament/awards/adjustments.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import type { Qualified } from '../../tournament/stages/qualified.ts';
import {
  formatRank,
  roundEntries,
  scoredRounds,
  standingsFormat,
} from '../../tournament/standings/figures.ts';
import type { PlayerTable, StandingRow, Standings } from '../../tournament/standings/standings.ts';
import { describeMembers } from '../../tournament/teams/powers.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { View } from '../../tournament/views/view.ts';
import { joined, type Message, say, type Words } from '../../words/message.ts';
import { boardPath, directorPath, playerPath } from '../http/paths.ts';
import type { Arithmetic } from './board.ts';
import { type Chip, chipOf } from './power.ts';

interface RoundEntry {
  readonly points: Words;
  readonly dropped: boolean;
  readonly provisional?: boolean;
  readonly sitOut?: boolean;
}

interface StandingLine {
  readonly id: string;
  readonly rank: Words;
  readonly name: string;
  readonly href: string;
  readonly total: Words;
  readonly provisional: boolean;
  readonly remark: Message | null;
  /** The last of those who qualify. */
  readonly isLastIn?: boolean;
  readonly rounds: readonly (readonly RoundEntry[])[];
}

export interface StandingsTable {
  /** The heading of each round, or in a league of each event. */
  readonly columns: readonly Message[];
  readonly rows: readonly StandingLine[];
  readonly provisional: boolean;
}

/** The latest rounds that fit beside a name; a player's own page has them all. */
const MOST_ROUNDS = 8;

export function standingsTable(
  { tournament, isDirector }: View,
  standings: PlayerTable,
  most = Number.POSITIVE_INFINITY,
): StandingsTable {
  const format = standingsFormat(standings);
  const rounds = scoredRounds(standings).slice(-MOST_ROUNDS);
  const rows = standings.rows.slice(0, most).map((row) => ({
    id: row.player.id,
    rank: formatRank(row),
    name: playerName(tournament, row.player.id),
    href: isDirector
      ? directorPath(tournament, 'players', row.player.id)
      : playerPath(tournament, row.player.id),
    total: format(row.total),
    provisional: row.provisional,
    remark: remarkOn(tournament, row),
    rounds: rounds.map((round) =>
      roundEntries(row, round).map(({ points, dropped, provisional, sitOut }) => ({
        points: format(points),
        dropped,
        provisional,
        sitOut,
      })),
    ),
  }));
  return {
    columns: rounds.map((round) => say('Round {round}', { round })),
    rows,
    provisional: standings.provisional,
  };
}

export function withQualified(table: StandingsTable, qualified: Qualified | null): StandingsTable {
  if (!qualified) return table;
  const inside = table.rows.filter(({ id }) => qualified.players.includes(id));
  const rows = table.rows.map((row) =>
    inside.includes(row)
      ? { ...row, remark: joined(' · ', [qualified.remark, row.remark]), isLastIn: row === inside.at(-1) }
      : row,
  );
  return { ...table, rows };
}

function remarkOn(tournament: PublicTournament, row: StandingRow): Message | null {
  const remarks = [
    rankRemark(row) ?? [],
    tournament.madeCut.includes(row.player.id) ? say('made the cut') : [],
    overrides(row),
    asides(tournament, row.player),
  ].flat();
  return remarks.length > 0 ? joined(' · ', remarks) : null;
}

function overrides({ games }: StandingRow): Message[] {
  return games
    .filter(({ score }) => score.override)
    .map(({ round }) => say('round {round} set by the director', { round }));
}

/** Why a total may not be what its rounds suggest. */
function asides({ adjustments }: PublicTournament, { id, status, handicap }: PublicPlayer): Words[] {
  const own = adjustments.filter(({ player }) => player === id);
  return [
    ...own.map(describeAdjustment),
    ...(handicap === 0 ? [] : [say('handicap of {handicap}', { handicap })]),
    ...(status === 'withdrawn' ? [say('withdrew')] : []),
  ];
}

export function rankRemark({ settledBy, player }: StandingRow): Message | null {
  if (player.unranked) return say('unranked');
  if (settledBy?.type === 'top-board')
    return settledBy.place === 1 ? say('won the top board') : say('placed by the top board');
  return settledBy ? say('tie-break: {name}', { name: settledBy.name }) : null;
}

interface BestCountryLine {
  readonly chip: Chip;
  readonly name: string;
  readonly href: string;
  readonly boardHref: string;
  readonly boardName: Words;
  readonly centres: number;
  readonly score: Words;
}

export interface BestCountries {
  readonly bestCountries: readonly BestCountryLine[];
}

export function bestCountryLines(tournament: PublicTournament, standings: Standings): BestCountryLine[] {
  const variant = variantOf(tournament);
  const format = standingsFormat(standings);
  return variant.sides.flatMap(({ id }) =>
    (standings.bestCountries[id] ?? []).map(({ player, game }) => ({
      chip: chipOf(variant, id),
      name: playerName(tournament, player.id),
      href: playerPath(tournament, player.id),
      boardHref: boardPath(tournament, { name: game.boardName }),
      boardName: boardCalled(game.boardName),
      centres: game.centres,
      score: format(game.score.points),
    })),
  );
}

export interface TeamLine extends Arithmetic {
  readonly rank: Words;
  readonly name: string;
  readonly members: Message;
  readonly total: Words;
}

export function teamLines(tournament: PublicTournament, standings: Standings): TeamLine[] {
  const format = standingsFormat(standings);
  return standings.teams.map((row) => ({
    rank: formatRank(row),
    name: row.team.name,
    members: describeMembers(tournament, row.team),
    total: format(row.total),
    terms: row.games.map(({ game, counted }) => ({
      label: playerName(tournament, game.player),
      working: counted
        ? say('Board {board}', { board: boardCalled(game.boardName) })
        : say('Board {board}, not counted', { board: boardCalled(game.boardName) }),
      points: format(game.points),
      dropped: !counted,
    })),
  }));
}
