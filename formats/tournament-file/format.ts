import { isDeepStrictEqual } from 'node:util';
import { powersOf } from '../../diplomacy/variant.ts';
import { type Archive, bareArchive } from '../../tournament/archive.ts';
import { type Board, newBoard, seatsInOrder } from '../../tournament/board.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { newPlayer } from '../../tournament/player.ts';
import { attending, newRound, type Round } from '../../tournament/round.ts';
import { newTournament, type Tournament } from '../../tournament/tournament.ts';
import { formatResult } from '../result-json.ts';
import { FORMAT, type WrittenBoard, type WrittenFile, type WrittenRound } from './schema.ts';

export function formatTournamentFile({ tournament, ...journals }: Archive): string {
  const file: WrittenFile = { ...fileOf(tournament), ...unusual(journals, bareArchive(tournament)) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function fileOf(tournament: Tournament): WrittenFile {
  const { name, slug, rules, players, rounds, ...rest } = tournament;
  return {
    format: FORMAT,
    name,
    slug,
    rules,
    ...unusual(rest, newTournament(slug, name)),
    players: players.map((player) => ({
      id: player.id,
      name: player.name,
      ...unusual(player, newPlayer(player.id, player.name)),
    })),
    rounds: rounds.map((round) => roundOf(tournament, round)),
  };
}

function roundOf(tournament: Tournament, round: Round): WrittenRound {
  const { number, state, attendance, boards, ...details } = round;
  const answers = [...attendance].filter(([, answer]) => answer !== 'sitting-out').sort();
  const rollCall = {
    attendance: Object.fromEntries(answers),
    sitOuts: attending(round, 'sitting-out').sort(),
  };
  return {
    state,
    ...unusual(details, newRound(number)),
    ...unusual(rollCall, { attendance: {}, sitOuts: [] }),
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
    ...unusual(details, newBoard(id, name, tournament.variant, [])),
    ...unusual(extras, { awaitingPower: [], pinned: [], pairedWith: {}, overrides: {}, replacements: [] }),
    ...formatResult(result),
  };
}

/** Only the fields that differ from the usual, so that a file stays short enough to read. */
function unusual<T extends object>(value: T, usual: NoInfer<T>): Partial<T> {
  const kept: Partial<T> = {};
  for (const field in value) {
    if (!isDeepStrictEqual(value[field], usual[field])) kept[field] = value[field];
  }
  return kept;
}
