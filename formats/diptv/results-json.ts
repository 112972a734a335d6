// Our event, in the shape of DipTV's tournament document.

import { z } from 'zod';
import {
  type Ending,
  eliminationYear,
  endingOf,
  lastCounts,
  lastYear,
  undatedEliminations,
} from '../../diplomacy/result.ts';
import { type Power, powersOf } from '../../diplomacy/variant.ts';
import { type PublicBoard, seatsInOrder } from '../../tournament/board.ts';
import { findPlayer, playerName, variantOf } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import { isReleased, type PublicRound } from '../../tournament/round.ts';
import { findScoringSystem, scoreSeats } from '../../tournament/standings/board-scores.ts';
import { creditedPlayer } from '../../tournament/standings/credit.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { PublicView } from '../../tournament/views/view.ts';
import { breakdownOf } from './breakdown.ts';
import { diptvName } from './powers.ts';
import { diptvSystemName } from './systems.ts';
import { instantOf } from './times.ts';

const wdrId = z.number().nullable();

const seatSchema = z.object({
  name: z.string().nullable().describe('Who is credited with the game. Null if nobody is.'),
  location: z.string().describe('Always empty.'),
  wdr_id: wdrId,
  score: z.number().nullable().describe('Null while hidden, or with no counts.'),
  final_scs: z.number().nullable().describe('At the latest count. Null while hidden, or with no counts.'),
  elimination_year: z.number().nullable(),
  in_draw: z.boolean().optional().describe('Only where the board has a draw.'),
});

const boardSchema = z.object({
  sandbox: z.string().describe('Always empty.'),
  started: z.string().nullable().describe('The round’s start, in UTC.'),
  players: z.record(z.string(), seatSchema).describe('By the name of the power, once it is picked.'),
  draw: z
    .object({ season: z.literal('spring'), year: z.number(), powers: z.array(z.string()) })
    .nullable()
    .describe('Dated the spring after the last count. A concession is a draw of one power.'),
});

export const resultsSchema = z.object({
  name: z.string(),
  year: z.number().nullable().describe('Of the first round that has a start.'),
  url: z.string().describe('The front page. It is a path alone, unless the server has a public address.'),
  wdr_id: z.null(),
  wdd_id: z.null(),
  dbn_coverage: z.array(z.string()).describe('Always empty.'),
  rounds: z
    .record(z.string(), z.object({ scoring_system: z.string(), games: z.record(z.string(), boardSchema) }))
    .describe('By number. A round has no games until it is released.'),
  results: z
    .array(
      z.object({
        player_name: z.string(),
        player_wdr_id: wdrId,
        ranking: z.number().nullable().describe('Null for an unranked player.'),
        score: z.number(),
        score_breakdown: z.array(z.object({ round: z.number(), score: z.number(), dropped: z.boolean() })),
      }),
    )
    .describe('Best first. Empty while the standings are hidden.'),
});

type ResultsJson = z.infer<typeof resultsSchema>;
type BoardJson = z.infer<typeof boardSchema>;

/** A name is all that joins a seat to its line in the standings, so two players of one name are told apart as on pages. */
export function resultsJson({ tournament, standings }: PublicView, url: string): ResultsJson {
  const start = tournament.rounds.find(({ startsAt }) => startsAt !== '')?.startsAt;
  return {
    name: tournament.name,
    year: start ? Number(start.slice(0, 4)) : null,
    url,
    wdr_id: null,
    wdd_id: null,
    dbn_coverage: [],
    rounds: Object.fromEntries(
      tournament.rounds.map((round) => [round.number, roundJson(tournament, round)]),
    ),
    results: (standings?.rows ?? []).map((row) => ({
      player_name: playerName(tournament, row.player.id),
      player_wdr_id: wdrNumber(row.player),
      ranking: row.rank,
      score: row.total,
      score_breakdown: breakdownOf(row),
    })),
  };
}

function roundJson(tournament: PublicTournament, round: PublicRound): ResultsJson['rounds'][string] {
  const id = round.scoring ?? tournament.rules.scoring;
  const system = findScoringSystem(tournament, id);
  const boards = isReleased(round) ? round.boards : [];
  return {
    scoring_system: system ? diptvSystemName(system) : id,
    games: Object.fromEntries(boards.map((board) => [board.name, boardJson(tournament, round, board)])),
  };
}

function boardJson(tournament: PublicTournament, round: PublicRound, board: PublicBoard): BoardJson {
  const { result } = board;
  const variant = variantOf(tournament, board);
  const scores = scoreSeats(tournament, round, board);
  const undated = undatedEliminations(result, variant);
  const parties = partiesTo(endingOf(result, variant));
  const players = seatsInOrder(board, powersOf(variant)).flatMap((seat) => {
    const { power } = seat;
    if (power === null) return [];
    const player = findPlayer(tournament, creditedPlayer(seat));
    const json: z.infer<typeof seatSchema> = {
      name: player ? playerName(tournament, player.id) : null,
      location: '',
      wdr_id: wdrNumber(player),
      score: scores?.[power]?.points ?? null,
      final_scs: lastCounts(result)?.[power] ?? null,
      elimination_year: undated.includes(power) ? null : eliminationYear(result, power),
      in_draw: parties?.includes(power),
    };
    return [[diptvName(variant, power), json] as const];
  });
  return {
    sandbox: '',
    started: instantOf(round.startsAt, tournament.timeZone),
    players: Object.fromEntries(players),
    draw: parties && {
      season: 'spring',
      year: (lastYear(result) ?? variant.firstYear) + 1,
      powers: parties.map((power) => diptvName(variant, power)),
    },
  };
}

function partiesTo(ending: Ending | null): readonly Power[] | null {
  if (ending?.type === 'concession') return [ending.power];
  return ending?.type === 'draw' || ending?.type === 'win' ? ending.powers : null;
}

function wdrNumber(player: PublicPlayer | undefined): number | null {
  return player && /^\d{1,15}$/.test(player.wdrId) ? Number(player.wdrId) : null;
}
