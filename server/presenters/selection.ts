import type { PublicBoard } from '../../tournament/board.ts';
import { nameOrNobody, variantOf } from '../../tournament/lookup.ts';
import { USUAL_TOP_BOARD } from '../../tournament/rules.ts';
import { type Separation, tiesOf, topBoardOrder } from '../../tournament/standings/top-board-order.ts';
import type { Finalist } from '../../tournament/top-board/method.ts';
import { describeMethod, methodName } from '../../tournament/top-board/methods.ts';
import { type PlaceInLine, selectionState } from '../../tournament/top-board/selection-state.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { allOf, type Message, ordinal, say, type Words } from '../../words/message.ts';
import { type Chip, chipOf } from './power.ts';

interface FinalistLine {
  readonly name: string;
  readonly seed: number | null;
  readonly chip: Chip | null;
  readonly acting: boolean;
}

export interface ShownSelection {
  readonly method: { readonly name: Words; readonly description: Words };
  readonly version: string;
  readonly prompt: Words;
  readonly isDone: boolean;
  readonly canTakeBack: boolean;
  readonly line: readonly FinalistLine[];
  readonly waiting: readonly FinalistLine[];
  readonly places: readonly { position: number; label: Words; cost: Words }[];
  readonly freePowers: readonly Chip[];
  readonly finish: readonly { place: Words; name: Words; chip: Chip; centres: number; reason: Words }[];
}

/** With the question that a finalist's own phone asks before sending a choice. */
export interface SelectionTurn extends ShownSelection {
  readonly sure: Message | null;
}

const AHEAD_BY: Readonly<Record<Separation, Words>> = {
  win: say('won the game'),
  centres: '',
  'later-elimination': say('survived longer'),
  'later-pick': say('wins the tie, for picking later'),
  'higher-seed': say('wins the tie, as the higher seed'),
  'higher-total': say('wins the tie, with the higher total'),
};

export function shownSelection(tournament: PublicTournament, board: PublicBoard): ShownSelection {
  const state = selectionState(tournament, board);
  const variant = variantOf(tournament, board);
  const top = board.top ?? USUAL_TOP_BOARD;
  const lineOf = ({ player, name, seed, power }: Finalist): FinalistLine => ({
    name,
    seed,
    chip: power === null ? null : chipOf(variant, power),
    acting: player === state.turn?.finalist.player,
  });
  return {
    method: { name: methodName(top), description: describeMethod(top) },
    version: state.version,
    prompt: state.turn?.prompt ?? '',
    isDone: state.stage === 'done',
    canTakeBack: state.canTakeBack,
    line: state.line.map(lineOf),
    waiting: state.finalists
      .filter(({ player }) => !state.line.some((inLine) => inLine.player === player))
      .map(lineOf),
    places: state.places.map((place) => ({
      position: place.position,
      label: placeLabel(place),
      cost: tiesOf(top) === 'later-picker' ? placeCost(place) : '',
    })),
    freePowers:
      state.turn?.action === 'pick-power' ? state.freePowers.map((power) => chipOf(variant, power)) : [],
    finish: topBoardOrder(tournament, board).map(({ place, player, power, centres, aheadBy }) => ({
      place: ordinal(place),
      name: nameOrNobody(tournament, player),
      chip: chipOf(variant, power),
      centres,
      reason: aheadBy ? AHEAD_BY[aheadBy] : '',
    })),
  };
}

function placeLabel({ winsTiesAgainst }: PlaceInLine): Message {
  const before = winsTiesAgainst.at(-1);
  return before ? say('Behind {name}', { name: before.name }) : say('At the front');
}

function placeCost({ winsTiesAgainst, losesTiesTo }: PlaceInLine): Message {
  if (losesTiesTo.length === 0) return say('Picks after everyone so far, and wins every tie with them');
  if (winsTiesAgainst.length === 0) return say('Picks before everyone so far, and loses every tie with them');
  return say('Picks before {names}, and loses ties to them', {
    names: allOf(losesTiesTo.map(({ name }) => name)),
  });
}
