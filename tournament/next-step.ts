import { asSeated } from '../diplomacy/variant.ts';
import { type Message, say, sentences } from '../words/message.ts';
import type { BoardId } from './board.ts';
import { cutRound, fewestForBoard, findTopBoard, hasEnded, variantOf } from './lookup.ts';
import { isReleased, type Round } from './round.ts';
import { limitShortage, shortageAhead } from './stages/round-limit.ts';
import { cutStage } from './stages/stage.ts';
import { qualification } from './top-board/qualification.ts';
import { selectionState } from './top-board/selection-state.ts';
import type { Tournament } from './tournament.ts';

export type NextStep = { readonly sentence: Message } & (
  | { readonly type: 'register-players' }
  | { readonly type: 'roll-call'; readonly round: number }
  | { readonly type: 'review-draft'; readonly round: number }
  | { readonly type: 'enter-results'; readonly round: number; readonly openBoards: readonly BoardId[] }
  | { readonly type: 'confirm-cut' }
  | { readonly type: 'confirm-seeds'; readonly round: number }
  | { readonly type: 'run-selection'; readonly round: number; readonly board: BoardId }
  | { readonly type: 'add-round'; readonly round: number }
  | { readonly type: 'no-rounds-left' }
  | { readonly type: 'ceremony' }
  | { readonly type: 'final-standings' }
);

/** What the director should do now. Where rounds overlap, players waiting for a seat come before results. */
export function nextStep(tournament: Tournament): NextStep {
  return (
    selectionStep(tournament) ??
    draftStep(tournament) ??
    resultsStep(tournament) ??
    stepBetweenRounds(tournament)
  );
}

function selectionStep(tournament: Tournament): NextStep | null {
  const top = findTopBoard(tournament);
  const turn = top && selectionState(tournament, top.board).turn;
  if (!top || !turn) return null;
  const sentence = say('Run the top board’s selection. {prompt}', { prompt: turn.prompt });
  return { type: 'run-selection', round: top.round.number, board: top.board.id, sentence };
}

function draftStep(tournament: Tournament): NextStep | null {
  const round = tournament.rounds.find(({ state }) => state === 'draft');
  if (!round) return null;
  const { number, boards } = round;
  const sentence =
    boards.length === 1 && boards[0]?.top
      ? say('Release round {round} with only the top board, or seat the other players first.', {
          round: number,
        })
      : say(
          'Check the {boards, plural, one {# board} other {# boards}} of round {round}, then release the round.',
          { boards: boards.length, round: number },
        );
  return (
    cutStep(tournament, round) ??
    seedsStep(tournament, round) ?? { type: 'review-draft', round: number, sentence }
  );
}

function resultsStep(tournament: Tournament): NextStep | null {
  for (const { number, state, boards } of tournament.rounds) {
    if (state !== 'released') continue;
    const openBoards = boards.filter((board) => !hasEnded(tournament, board)).map((board) => board.id);
    if (openBoards.length === 0) continue;
    const sentence = say(
      'Enter the results of round {round}: {count, plural, one {# board is} other {# boards are}} still in play.',
      { round: number, count: openBoards.length },
    );
    return { type: 'enter-results', round: number, openBoards, sentence };
  }
  return null;
}

function stepBetweenRounds(tournament: Tournament): NextStep {
  const played = tournament.rounds.findLast(isReleased)?.number ?? 0;
  const round = tournament.rounds[played];
  if (!round && played > 0) return closingStep(tournament);
  const registration = registrationStep(tournament, round);
  if (registration) return registration;
  if (!round) return { type: 'add-round', round: 1, sentence: say('Add the first round.') };
  return cutStep(tournament, round) ?? seedsStep(tournament, round) ?? rollCallStep(tournament, round);
}

function rollCallStep(tournament: Tournament, round: Round): NextStep {
  const shortage = limitShortage(tournament, round);
  if (shortage) return { type: 'no-rounds-left', sentence: shortage.message };
  const call = say('Do the roll call for round {round}, then seat the boards.', { round: round.number });
  const ahead = shortageAhead(tournament, round);
  return { type: 'roll-call', round: round.number, sentence: ahead ? sentences(call, ahead) : call };
}

/** Once a roll call is open, a short board will do. */
function registrationStep(tournament: Tournament, round: Round | undefined): NextStep | null {
  const registered = tournament.players.filter(({ status }) => status === 'registered').length;
  const seats = asSeated(variantOf(tournament)).sides.length;
  const isFirstCall = !round || (round.number === 1 && round.state === 'planned');
  if (registered >= (isFirstCall ? seats : fewestForBoard(tournament))) return null;
  const sentence =
    registered === 0
      ? say('Register the players: paste a list of names, or add them one at a time.')
      : say('Register more players: you have {registered}, and a full board needs {seats}.', {
          registered,
          seats,
        });
  return { type: 'register-players', sentence };
}

function cutStep(tournament: Tournament, round: Round): NextStep | null {
  if (cutRound(tournament) !== round || tournament.madeCut.length > 0) return null;
  return {
    type: 'confirm-cut',
    sentence: say('Confirm who made the cut, before round {round} is seated.', { round: round.number }),
  };
}

function seedsStep(tournament: Tournament, { number }: Round): NextStep | null {
  if (number !== tournament.rounds.length || !awaitsTopBoard(tournament)) return null;
  return {
    type: 'confirm-seeds',
    round: number,
    sentence: say('Confirm the seeds of the top board in round {round}.', { round: number }),
  };
}

function closingStep(tournament: Tournament): NextStep {
  const round = tournament.rounds.length + 1;
  if (cutStage(tournament)?.round === round)
    return {
      type: 'add-round',
      round,
      sentence: say('The cut has no round to play. Add round {round} for it.', { round }),
    };
  if (!awaitsTopBoard(tournament)) {
    return tournament.rules.secrecy === 'hidden'
      ? {
          type: 'ceremony',
          sentence:
            tournament.revealed > 0
              ? say('Finish the ceremony, then make all the results public.')
              : say('Every round has finished. Reveal the results at the ceremony.'),
        }
      : { type: 'final-standings', sentence: say('Every round has finished. See the final standings.') };
  }
  return {
    type: 'add-round',
    round,
    sentence: say('The top board has not been played. Add round {round} for it.', { round }),
  };
}

function awaitsTopBoard(tournament: Tournament): boolean {
  if (!tournament.rules.topBoard || findTopBoard(tournament) || !tournament.rounds.some(isReleased))
    return false;
  const { seeds, seats } = qualification(tournament);
  return seeds.length === seats;
}
