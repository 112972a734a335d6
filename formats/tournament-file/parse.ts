import { slugify } from '../../diplomacy/names.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { endingOf } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { powersOf, type Variant } from '../../diplomacy/variant.ts';
import type { Archive } from '../../tournament/archive.ts';
import { type Board, newSeat, type Seat } from '../../tournament/board.ts';
import { findVariant } from '../../tournament/lookup.ts';
import { withStepsNamed } from '../../tournament/room/reveal.ts';
import { withRotationEnding } from '../../tournament/rotation/ending.ts';
import type { Attendance, Round, RoundState } from '../../tournament/round.ts';
import { offersOf } from '../../tournament/round.ts';
import type { Ruling, Tournament } from '../../tournament/tournament.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { inEnglish } from '../../words/languages.ts';
import { anyOf, say } from '../../words/message.ts';
import { parseStored } from '../../words/stored.ts';
import { conform, parseJson, unreadFields } from '../json.ts';
import { parseResult } from '../result-json.ts';
import { archiveFrom } from './parse-journals.ts';
import { rulesFrom } from './parse-rules.ts';
import { type BoardInFile, type RoundInFile, type TournamentFile, tournamentFileSchema } from './schema.ts';
import { FILE_STEPS, knownFormats, upgraded } from './versions.ts';

const MOST_WARNINGS = 10;

export function parseTournamentFile(text: string, steps = FILE_STEPS): Checked<Archive> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const newest = upgraded(json.value, steps);
  if (!newest.ok) return newest;
  const file = conform(tournamentFileSchema, { ...newest.value, format: knownFormats().at(-1) });
  if (!file.ok) return file;
  const tournament = tournamentFrom(file.value);
  if (!tournament.ok) return tournament;
  const checked = checkTournament(tournament.value);
  if (!checked.ok) return checked;
  const archive = archiveFrom(withStepsNamed(checked.value), file.value);
  if (!archive.ok) return archive;
  return accept(archive.value, unreadFields(newest.value, file.value).slice(0, MOST_WARNINGS));
}

function tournamentFrom(file: TournamentFile): Checked<Tournament> {
  const { $schema, format, games, clocks, screens, logo, mailStops, ...facts } = file;
  const head: Tournament = {
    ...facts,
    slug: file.slug ?? (slugify(file.name) || 'tournament'),
    rules: rulesFrom(file),
    madeCut: file.madeCut.toSorted(),
    players: file.players.map((player) => ({ ...player, email: player.email ?? '' })),
    apart: [...new Map(file.apart.map((pair) => [JSON.stringify(pair.toSorted()), pair])).values()],
    teams: file.teams.map((team, index) => ({ ...team, id: team.id ?? `t${index + 1}` })),
    rulings: file.rulings.map(rulingFrom),
    rounds: [],
    retiredIds: [],
    erasures: [],
    droppedReports: [],
  };
  const freshIds = unusedBoardIds(file);
  const rounds: Round[] = [];
  for (const [index, round] of file.rounds.entries()) {
    const boards: Board[] = [];
    for (const [place, board] of round.boards.entries()) {
      const read = boardFrom(
        head,
        board,
        board.id ?? freshIds.next().value,
        board.name ?? `${index + 1}-${place + 1}`,
      );
      if (!read.ok) return read;
      boards.push(read.value);
    }
    rounds.push(roundFrom(head, round, index + 1, boards));
  }
  return accept({ ...head, rounds });
}

/** A line that someone has edited in the file is kept as they wrote it. */
function rulingFrom({ outcome, messages, ...ruling }: TournamentFile['rulings'][number]): Ruling {
  const lines = outcome.map((english, index) => {
    const message = parseStored(messages[index] ?? null, english);
    return inEnglish(message) === english ? message : english;
  });
  return { ...ruling, outcome: lines };
}

function* unusedBoardIds(file: TournamentFile): Generator<string, never> {
  const taken = new Set(file.rounds.flatMap((round) => round.boards.map((board) => board.id)));
  for (let number = 1; ; number++) {
    if (!taken.has(`b${number}`)) yield `b${number}`;
  }
}

function roundFrom(head: Tournament, round: RoundInFile, number: number, boards: Board[]): Round {
  const { state, attendance, sitOuts, draw, ...details } = round;
  const sittingOut = sitOuts.map((player): [string, Attendance] => [player, 'sitting-out']);
  return {
    ...details,
    number,
    seating: draw,
    way: null,
    offers: offersOf((offer) => [...new Set(round.offers[offer])]),
    state: state ?? usualState(head, boards, sitOuts.length > 0),
    attendance: new Map([...Object.entries(attendance), ...sittingOut]),
    boards,
  };
}

function usualState(head: Tournament, boards: readonly Board[], hasSitOuts: boolean): RoundState {
  if (boards.length === 0) return hasSitOuts ? 'released' : 'planned';
  const allEnded = boards.every((board) => {
    const variant = findVariant(head, board.variant);
    return variant && endingOf(board.result, variant);
  });
  return allEnded ? 'finished' : 'released';
}

function boardFrom(head: Tournament, board: BoardInFile, id: string, name: string): Checked<Board> {
  const variantId = board.variant ?? head.variant;
  const variant = findVariant(head, variantId);
  if (!variant) {
    return refuse(
      'unknown-variant',
      'variant',
      say('Board {board}: there is no variant “{variant}”. Check its spelling.', {
        board: name,
        variant: variantId,
      }),
    );
  }
  const powers = powersOf(variant);
  const named = [
    ...Object.keys(board.seats),
    ...Object.keys(board.overrides),
    ...board.replacements.map(({ power }) => power),
  ];
  const unknown = named.find((power) => !powers.includes(power));
  if (unknown !== undefined) {
    return refuse(
      'unknown-power',
      'seats',
      say('Board {board}: there is no power “{power}”. Use {powers}.', {
        board: name,
        power: unknown,
        powers: anyOf(powers),
      }),
    );
  }
  const {
    awaitingPower,
    pinned,
    pairedWith,
    overrides,
    replacements,
    centres,
    eliminated,
    ending,
    ...details
  } = board;
  const result = parseResult(board);
  const read: Board = { ...details, id, name, variant: variantId, seats: seatsFrom(board, variant), result };
  return accept(
    checkResult(result, variant).ok ? { ...read, result: withRotationEnding(read, variant).value } : read,
  );
}

function seatsFrom(board: BoardInFile, variant: Variant): Seat[] {
  const seated = Object.values(board.seats);
  const finalists = board.top?.seeds.length ? board.top.seeds : (board.top?.pickOrder ?? []);
  const hasFreePowers = seated.filter(Boolean).length < variant.sides.length;
  const waiting =
    board.awaitingPower ?? finalists.filter((player) => hasFreePowers && !seated.includes(player));
  const taken = powersOf(variant).filter((power) => waiting.length === 0 || board.seats[power]);
  const seats = taken.map((power) => ({
    power,
    player: board.seats[power] ?? null,
    replacements: board.replacements
      .filter((replacement) => replacement.power === power)
      .sort((a, b) => a.year - b.year)
      .map(({ player, year, credit }) => ({ player, year, credit })),
    override: board.overrides[power] ?? null,
    pinned: board.pinned.includes(power),
    pairedWith: board.pairedWith[power] ?? null,
  }));
  const empty = powersOf(variant)
    .filter((power) => !taken.includes(power) && board.seats[power] === null)
    .slice(0, variant.sides.length - seats.length - waiting.length);
  return [
    ...seats,
    ...empty.map((power) => newSeat(power, null)),
    ...waiting.map((player) => newSeat(null, player)),
  ];
}
