import { type Problem, problem } from '../../diplomacy/problem.ts';
import { powerName } from '../../diplomacy/variant.ts';
import type { FlawTotals } from '../../seeding/flaws.ts';
import { type Flaw, type FlawKind, flawsOf } from '../../seeding/flaws.ts';
import { allOf, ordinal, say } from '../../words/message.ts';
import type { Board, BoardId } from '../board.ts';
import { namesOf, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { asPlayed, historyFor, pairsToKeepApart, playedPower } from './past-boards.ts';

export interface DraftFlaw {
  readonly kind: FlawKind;
  readonly sentence: string;
  readonly boards: readonly BoardId[];
  readonly players: readonly PlayerId[];
}

const RULE_FLAWS: readonly FlawKind[] = ['twice-on-board', 'same-power-twice', 'not-apart'];

export function brokenRules(totals: FlawTotals): number {
  return RULE_FLAWS.reduce((total, kind) => total + totals[kind], 0);
}

export function roundFlaws(tournament: Tournament, round: Round, boards = round.boards): Flaw[] {
  const request = { history: historyFor(tournament, round), apart: pairsToKeepApart(tournament) };
  return flawsOf(request, asPlayed(boards, tournament.variant));
}

/** The rules that these boards of the round break. The director may have a reason, so they only warn. */
export function seatingWarnings(tournament: Tournament, round: Round, boards: readonly Board[]): Problem[] {
  return roundFlaws(tournament, round)
    .filter((flaw) => RULE_FLAWS.includes(flaw.kind))
    .map((flaw) => flawInWords(tournament, round, flaw))
    .filter((flaw) => boards.some(({ id }) => flaw.boards.includes(id)))
    .map(({ kind, sentence }) =>
      problem(kind, 'seats', say('{sentence} Swap a seat if that is not meant.', { sentence })),
    );
}

export function flawInWords(tournament: Tournament, round: Round, flaw: Flaw): DraftFlaw {
  const { kind, players } = flaw;
  const boards = flaw.boards.flatMap((index) => round.boards[index] ?? []);
  const [board] = boards;
  const who = namesOf(tournament, players);
  const where = allOf(boards.map(({ name }) => name));
  const seat = board?.seats.find((each) => playedPower(board, each, tournament.variant) === flaw.power);
  const power = powerName(variantOf(tournament, board), seat?.power ?? '');
  const areTeamMates = tournament.teams.some((team) =>
    players.every((player) => team.players.includes(player)),
  );
  const sentences: Record<FlawKind, string> = {
    'twice-on-board': say('{who} has two seats on board {where}.', { who, where }),
    'same-power-twice': say('{who} plays {power} on both boards {where}.', { who, power, where }),
    'not-apart': say('{who} are {value}, but share board {where}.', {
      who,
      value: areTeamMates ? 'team-mates' : say('to be kept apart'),
      where,
    }),
    'repeated-power': say('{who} plays {power} again, on board {where}.', { who, power, where }),
    'repeat-meeting': say('{who} meet for the {cost} time, on board {where}.', {
      who,
      cost: ordinal(flaw.cost + 1),
      where,
    }),
  };
  return { kind, sentence: sentences[kind], boards: boards.map(({ id }) => id), players };
}
