import { isDeepStrictEqual } from 'node:util';
import { powersOf } from '../../diplomacy/variant.ts';
import type { Archive } from '../../tournament/archive.ts';
import { type Board, seatsInOrder } from '../../tournament/board.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { attending, type Round } from '../../tournament/round.ts';
import type { Ruling, Tournament } from '../../tournament/tournament.ts';
import { inEnglish } from '../../words/languages.ts';
import { formatStored } from '../../words/stored.ts';
import { formatResult } from '../result-json.ts';
import type { WrittenBoard, WrittenFile, WrittenRound } from './schema.ts';
import { FILE_DEFAULTS, type TournamentFile } from './schema.ts';
import { downgraded, FILE_STEPS, formatName } from './versions.ts';

export function formatTournamentFile({ tournament, ...journals }: Archive, steps = FILE_STEPS): string {
  const file: WrittenFile = { ...fileOf(tournament), ...unusual(journals, FILE_DEFAULTS.tournament) };
  return `${JSON.stringify(downgraded(file, steps), null, 2)}\n`;
}

function fileOf(tournament: Tournament): WrittenFile {
  const { name, slug, rules, players, rounds, rulings, retiredIds, droppedReports, erasures, ...rest } =
    tournament;
  return {
    format: formatName(FILE_STEPS.length + 1),
    name,
    slug,
    rules,
    ...unusual({ ...rest, rulings: rulings.map(rulingOf) }, FILE_DEFAULTS.tournament),
    players: players.map((player) => ({
      id: player.id,
      name: player.name,
      ...unusual(player, FILE_DEFAULTS.player),
    })),
    rounds: rounds.map((round) => roundOf(tournament, round)),
  };
}

function rulingOf({ outcome, ...ruling }: Ruling): TournamentFile['rulings'][number] {
  return { ...ruling, outcome: outcome.map(inEnglish), messages: outcome.map(formatStored) };
}

function roundOf(tournament: Tournament, round: Round): WrittenRound {
  const { number, state, attendance, way, boards, seating, ...details } = round;
  const answers = [...attendance].filter(([, answer]) => answer !== 'sitting-out').sort();
  const rollCall = {
    attendance: Object.fromEntries(answers),
    sitOuts: attending(round, 'sitting-out').sort(),
  };
  return {
    state,
    ...unusual({ ...details, draw: seating }, FILE_DEFAULTS.round),
    ...unusual(rollCall, FILE_DEFAULTS.round),
    boards: boards.map((board) => boardOf(tournament, board)),
  };
}

function boardOf(tournament: Tournament, board: Board): WrittenBoard {
  const { id, name, seats: _, result, ...details } = board;
  const ordered = seatsInOrder(board, powersOf(variantOf(tournament, board)));
  const seats = ordered.flatMap(({ power, ...seat }) => (power === null ? [] : [{ ...seat, power }]));
  const extras = {
    awaitingPower: ordered.filter((seat) => seat.power === null).map((seat) => seat.player),
    pinned: seats.filter((seat) => seat.pinned).map((seat) => seat.power),
    pairedWith: Object.fromEntries(
      seats.flatMap(({ power, pairedWith }) => (pairedWith ? [[power, pairedWith]] : [])),
    ),
    overrides: Object.fromEntries(
      seats.flatMap(({ power, override }) => (override ? [[power, override]] : [])),
    ),
    replacements: seats.flatMap(({ power, replacements }) =>
      replacements.map((replacement) => ({ power, ...replacement })),
    ),
  };
  return {
    id,
    name,
    seats: Object.fromEntries(seats.map(({ power, player }) => [power, player])),
    ...unusual(details, { ...FILE_DEFAULTS.board, variant: tournament.variant }),
    ...unusual(extras, { ...FILE_DEFAULTS.board, awaitingPower: [] }),
    ...formatResult(result),
  };
}

/** Only the fields that differ from the usual, so that a file stays short enough to read. */
function unusual<T extends object>(value: T, usual: Record<keyof T, unknown>): Partial<T> {
  const kept: Partial<T> = {};
  for (const field in value) {
    if (!isDeepStrictEqual(value[field], usual[field])) kept[field] = value[field];
  }
  return kept;
}
