import { describeAdjustment } from '../../tournament/awards/adjustments.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import {
  formatRank,
  roundEntries,
  scoredRounds,
  standingsFormat,
} from '../../tournament/standings/figures.ts';
import type { StandingRow, Standings } from '../../tournament/standings/standings.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { View } from '../../tournament/views/view.ts';
import { say } from '../../words/message.ts';
import { boardPath, directorPath, playerPath } from '../http/paths.ts';
import { type Chip, chipOf } from './power.ts';

interface StandingLine {
  readonly id: string;
  readonly rank: string;
  readonly name: string;
  readonly href: string;
  readonly total: string;
  readonly provisional: boolean;
  readonly remark: string;
  readonly rounds: readonly (readonly {
    points: string;
    dropped: boolean;
    provisional: boolean;
    sitOut: boolean;
  }[])[];
}

interface StandingsTable {
  readonly rounds: readonly number[];
  readonly rows: readonly StandingLine[];
  readonly provisional: boolean;
}

/** The latest rounds that fit beside a name; a player's own page has them all. */
const MOST_ROUNDS = 8;

export function standingsTable(
  { tournament, isDirector }: View,
  standings: Standings,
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
    remark: [rankRemark(row), ...overrides(row), ...asides(tournament, row.player)]
      .filter(Boolean)
      .join(' · '),
    rounds: rounds.map((round) =>
      roundEntries(row, round).map(({ points, dropped, provisional, sitOut }) => ({
        points: format(points),
        dropped,
        provisional,
        sitOut,
      })),
    ),
  }));
  return { rounds, rows, provisional: standings.provisional };
}

function overrides({ games }: StandingRow): string[] {
  return games
    .filter(({ score }) => score.override)
    .map(({ round }) => say('round {round} set by the director', { round }));
}

/** Why a total may not be what its rounds suggest. */
function asides({ adjustments }: PublicTournament, { id, status, handicap }: PublicPlayer): string[] {
  const own = adjustments.filter(({ player }) => player === id);
  return [
    ...own.map(describeAdjustment),
    ...(handicap === 0 ? [] : [say('handicap of {handicap}', { handicap })]),
    ...(status === 'withdrawn' ? ['withdrew'] : []),
  ];
}

export function rankRemark({ settledBy, player }: StandingRow): string {
  if (player.unranked) return 'unranked';
  if (settledBy?.type === 'top-board')
    return settledBy.place === 1 ? say('won the top board') : say('placed by the top board');
  return settledBy ? `tie-break: ${settledBy.name.toLowerCase()}` : '';
}

interface BestCountryLine {
  readonly chip: Chip;
  readonly name: string;
  readonly href: string;
  readonly boardHref: string;
  readonly boardName: string;
  readonly centres: string;
  readonly score: string;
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
      boardName: game.boardName,
      centres: say('{count, plural, one {# centre} other {# centres}}', { count: game.centres }),
      score: format(game.score.points),
    })),
  );
}

interface TeamLine {
  readonly rank: string;
  readonly name: string;
  readonly members: string;
  readonly total: string;
  readonly games: readonly { label: string; working: string; points: string; dropped: boolean }[];
}

export function teamLines(tournament: PublicTournament, standings: Standings): TeamLine[] {
  const format = standingsFormat(standings);
  return standings.teams.map((row) => ({
    rank: formatRank(row),
    name: row.team.name,
    members: row.team.players.map((player) => playerName(tournament, player)).join(', '),
    total: format(row.total),
    games: row.games.map(({ game, counted }) => ({
      label: playerName(tournament, game.player),
      working: say('Board {boardName}{value}', {
        boardName: game.boardName,
        value: counted ? '' : ', dropped',
      }),
      points: format(game.points),
      dropped: !counted,
    })),
  }));
}
