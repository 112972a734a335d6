import { type Problem, problem } from '../../diplomacy/problem.ts';
import { powerName } from '../../diplomacy/variant.ts';
import type { FlawTotals } from '../../seeding/flaws.ts';
import { type Flaw, type FlawKind, flawsOf } from '../../seeding/flaws.ts';
import { allOf, type Message, say, sentences } from '../../words/message.ts';
import type { Board, BoardId } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { namesOf, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import { teamsToField } from '../teams/powers.ts';
import type { Tournament } from '../tournament.ts';
import { asPlayed, historyFor, pairsToKeepApart, playedPower } from './past-boards.ts';

export interface DraftFlaw {
  readonly kind: FlawKind;
  readonly sentence: Message;
  readonly boards: readonly BoardId[];
  readonly players: readonly PlayerId[];
}

const RULE_FLAWS: readonly FlawKind[] = ['twice-on-board', 'same-power-twice', 'not-apart', 'team-power'];

export function brokenRules(totals: FlawTotals): number {
  return RULE_FLAWS.reduce((total, kind) => total + totals[kind], 0);
}

/** One way in which a seating can be worse than another. */
interface Measure {
  of(totals: FlawTotals): number;
  /** "2 repeat meetings" */
  counted(count: number): Message;
}

export const BROKEN_RULES: Measure = {
  of: brokenRules,
  counted: (count) =>
    say('{count, plural, one {# broken seating rule} other {# broken seating rules}}', { count }),
};

export const REPEATED_POWERS: Measure = {
  of: (totals) => totals['repeated-power'],
  counted: (count) => say('{count, plural, one {# repeated power} other {# repeated powers}}', { count }),
};

export const REPEAT_MEETINGS: Measure = {
  of: (totals) => totals['repeat-meeting'],
  counted: (count) => say('{count, plural, one {# repeat meeting} other {# repeat meetings}}', { count }),
};

export function roundFlaws(tournament: Tournament, round: Round, boards = round.boards): Flaw[] {
  const request = { history: historyFor(tournament, round), apart: pairsToKeepApart(tournament) };
  return flawsOf(
    { ...request, teams: teamsToField(tournament, round) },
    asPlayed(boards, tournament.variant),
  );
}

/** The rules that these boards of the round break. The director may have a reason, so they only warn. */
export function seatingWarnings(tournament: Tournament, round: Round, boards: readonly Board[]): Problem[] {
  return roundFlaws(tournament, round)
    .filter((flaw) => RULE_FLAWS.includes(flaw.kind))
    .map((flaw) => flawInWords(tournament, round, flaw))
    .filter((flaw) => boards.some(({ id }) => flaw.boards.includes(id)))
    .map(({ kind, sentence }) =>
      problem(kind, 'seats', sentences(sentence, say('If that is a mistake, swap a seat.'))),
    );
}

export function flawInWords(tournament: Tournament, round: Round, flaw: Flaw): DraftFlaw {
  const { kind, players } = flaw;
  const boards = flaw.boards.flatMap((index) => round.boards[index] ?? []);
  const [board] = boards;
  const who = namesOf(tournament, players);
  const where = allOf(boards.map(({ name }) => boardCalled(name)));
  const seat = board?.seats.find((each) => playedPower(board, each, tournament.variant) === flaw.power);
  const power = powerName(variantOf(tournament, board), seat?.power ?? '');
  const areTeamMates = tournament.teams.some((team) =>
    players.every((player) => team.players.includes(player)),
  );
  const said: Record<FlawKind, Message> = {
    'twice-on-board': say('{name} has two seats on board {board}.', { name: who, board: where }),
    'same-power-twice': say('{name} plays {power} on both boards {boards}.', {
      name: who,
      power,
      boards: where,
    }),
    'not-apart': areTeamMates
      ? say('{names} are team-mates, but share board {board}.', { names: who, board: where })
      : say('{names} should be kept apart, but share board {board}.', {
          names: who,
          board: where,
        }),
    'team-power': say('{names} are team-mates, but both play {power}, on boards {boards}.', {
      names: who,
      power,
      boards: where,
    }),
    'repeated-power': say('{name} plays {power} again, on board {board}.', {
      name: who,
      power,
      board: where,
    }),
    'repeat-meeting': say(
      '{names} meet for the {time, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} time, on board {board}.',
      { names: who, time: flaw.cost + 1, board: where },
    ),
  };
  return { kind, sentence: said[kind], boards: boards.map(({ id }) => id), players };
}
