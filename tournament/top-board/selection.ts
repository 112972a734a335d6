import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type Power, powerName } from '../../diplomacy/variant.ts';
import { anyOf, ordinal, say, sentences } from '../../words/message.ts';
import type { Board, BoardId, TopBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, staleRefusal, withBoard } from '../editing.ts';
import { type PlacedBoard, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { withPairsDealt } from '../seating/pairs.ts';
import type { Tournament } from '../tournament.ts';
import { hasScores, type SelectionState, selectionState } from './selection-state.ts';

/** The version is what stops a double tap from taking the next finalist's turn. */
export interface SelectionStep {
  readonly board: BoardId;
  readonly version: string;
}

/** `by` is the finalist who acts from their own phone. The director leaves it out. */
interface FinalistStep extends SelectionStep {
  readonly by?: PlayerId;
}

interface Selection extends PlacedBoard {
  readonly top: TopBoard;
  readonly state: SelectionState;
}

export function needSelection(tournament: Tournament, step: SelectionStep): Checked<Selection> {
  const found = needBoard(tournament, step.board);
  if (!found.ok) return found;
  const { round, board } = found.value;
  if (!board.top) {
    return refuse(
      'not-top-board',
      'board',
      say('Board {board} is not the top board. Change its seats from its round.', {
        board: boardCalled(board.name),
      }),
    );
  }
  const state = selectionState(tournament, board);
  if (step.version !== state.version) return staleRefusal(say('the top board’s selection'));
  return accept({ round, board, top: board.top, state });
}

function needTurn(tournament: Tournament, step: FinalistStep): Checked<Selection> {
  const found = needSelection(tournament, step);
  if (!found.ok || step.by === undefined) return found;
  const { turn, actor } = found.value.state;
  if (step.by === actor) return found;
  return refuse(
    'not-your-turn',
    '',
    sentences(say('It is not your turn.'), turn ? turn.prompt : say('The selection is over.')),
  );
}

/** `position` counts from 0, the front of the line. */
export function joinLine(
  tournament: Tournament,
  input: FinalistStep & { readonly position: number },
): Outcome {
  const found = needTurn(tournament, input);
  if (!found.ok) return found;
  const { board, top, state } = found.value;
  if (state.turn?.action !== 'join-line') return outOfTurn(state);
  const { player, name } = state.turn.finalist;
  const { position } = input;
  if (!state.places.some((place) => place.position === position)) {
    return refuse(
      'position',
      'position',
      say('The line has no such place. Choose one of the {places} that {name} can take.', {
        places: state.places.length,
        name,
      }),
    );
  }
  const pickOrder = top.pickOrder.toSpliced(position, 0, player);
  const summary = say('Placed {name} {position} of {count} in the top board’s line', {
    name,
    position: ordinal(position + 1),
    count: pickOrder.length,
  });
  return changed('join-line', summary, withBoard(tournament, { ...board, top: { ...top, pickOrder } }));
}

export function pickPower(tournament: Tournament, input: FinalistStep & { readonly power: Power }): Outcome {
  const found = needTurn(tournament, input);
  if (!found.ok) return found;
  const { board, state } = found.value;
  if (state.turn?.action !== 'pick-power') return outOfTurn(state);
  const variant = variantOf(tournament, board);
  if (!state.freePowers.includes(input.power)) {
    const free = anyOf(state.freePowers.map((power) => powerName(variant, power)));
    return refuse('power-not-free', 'power', say('That power is not free. Pick {free}.', { free }));
  }
  const { player, name } = state.turn.finalist;
  const picked = withPairsDealt(withPower(board, player, input.power), variant, null);
  const summary = say('Gave {name} their pick of {power} on the top board', {
    name,
    power: powerName(variant, input.power),
  });
  return changed('pick-power', summary, withBoard(tournament, picked));
}

export function takeBackStep(tournament: Tournament, input: SelectionStep): Outcome {
  const found = needSelection(tournament, input);
  if (!found.ok) return found;
  const { board, top, state } = found.value;
  if (hasScores(board)) return scoredRefusal(board);
  const step = state.method.lastStep(state);
  if (!step) {
    return refuse(
      'nothing-to-take-back',
      '',
      say('There is no choice to take back. To change the finalists, start again from the seeds.'),
    );
  }
  const { player, name, power } = step.finalist;
  if (step.action === 'pick-power') {
    const summary = say('Took back {name}’s pick of {power}', {
      name,
      power: powerName(variantOf(tournament, board), power ?? ''),
    });
    return changed('take-back-step', summary, withBoard(tournament, withPower(board, player, null)));
  }
  const pickOrder = top.pickOrder.filter((other) => other !== player);
  const shortened = withBoard(tournament, { ...board, top: { ...top, pickOrder } });
  return changed('take-back-step', say('Took {name} back out of the top board’s line', { name }), shortened);
}

export function scoredRefusal({ name }: Board): Refusal {
  return refuse(
    'board-has-counts',
    'board',
    say('Board {name} already has counts or a score. Clear those first.', { name: boardCalled(name) }),
  );
}

function outOfTurn({ turn }: SelectionState): Refusal {
  const now = turn
    ? say('This comes first: {prompt}', { prompt: turn.prompt })
    : say('The selection is over. Take back a step to change it.');
  return refuse('out-of-turn', '', sentences(say('That is not the next step.'), now));
}

function withPower(board: Board, player: PlayerId, power: Power | null): Board {
  return {
    ...board,
    seats: board.seats.map((seat) => (seat.player === player ? { ...seat, power, pairedWith: null } : seat)),
  };
}
