// The director confirms who made the cut. That is then a fact: a later correction warns, and moves nobody.

import type { Problem } from '../../diplomacy/problem.ts';
import { problem, refuse } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import type { Message } from '../../words/message.ts';
import { joined, say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, staleRefusal, unchanged, withPlayer } from '../editing.ts';
import { cutRound, findRound, namesOf, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { needRegistered } from '../seating/roll-call.ts';
import type { StandingRow } from '../standings/standings.ts';
import type { Tournament } from '../tournament.ts';
import type { Faults } from '../validity/faults.ts';
import { firstRefusal } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { cutBoardWarnings } from './cut-boards.ts';
import { contendersSince, earlyWarnings, qualifiersFor } from './qualifiers.ts';
import { cutStage, declinersOf, STAGE_NAMES, type Stage } from './stage.ts';

interface Confirmation {
  readonly players: readonly PlayerId[];
  readonly version: string;
}

/** With the declines, since the page ticks its players by them. */
export function cutVersion(tournament: Tournament): string {
  return versionOf([tournament.rules.cut, tournament.madeCut, [...declinersOf(tournament, 'cut')]]);
}

export function setCutDecline(
  tournament: Tournament,
  input: { readonly player: PlayerId; readonly declines: boolean },
): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  if (player.declinesCut === input.declines) return unchanged('set-cut-decline', tournament);
  const values = { player: player.name };
  const stillIn = problem(
    'still-in-cut',
    '',
    say('{player} keeps their place until you confirm the cut again.', values),
  );
  return changed(
    'set-cut-decline',
    input.declines
      ? say('Noted that {player} declines a place in the cut', values)
      : say('Noted that {player} would take a place in the cut', values),
    withPlayer(tournament, { ...player, declinesCut: input.declines }),
    input.declines && tournament.madeCut.includes(player.id) ? [stillIn] : [],
  );
}

/** Whoever is confirmed stays, unless they have declined or withdrawn. The free places go to the first in `order`. */
export function proposedCut({ madeCut, rules }: Tournament, order: readonly PlayerId[]): PlayerId[] {
  const staying = order.filter((player) => madeCut.includes(player));
  return [...new Set([...staying, ...order])].slice(0, madeCut.length || rules.cut?.players);
}

/** The players are the director's to choose: ones that the standings do not give get only a warning. */
export function confirmCut(tournament: Tournament, { players, version }: Confirmation): Outcome {
  const madeCut = [...new Set(players)].sort();
  if (madeCut.length > 0 && versionOf(madeCut) === versionOf(tournament.madeCut))
    return unchanged('confirm-cut', tournament);
  const stage = cutStage(tournament);
  if (!stage || version !== cutVersion(tournament)) return staleRefusal(STAGE_NAMES.cut);
  const refusal = firstRefusal(choiceOfPlayersFaults(tournament, stage, madeCut));
  if (refusal) return refusal;
  const confirmed = { ...tournament, madeCut };
  const [joining, leaving] = [
    madeCut.filter((player) => !tournament.madeCut.includes(player)),
    tournament.madeCut.filter((player) => !madeCut.includes(player)),
  ];
  const summary = joined('. ', [
    say('Confirmed the cut, with {count, plural, one {# player} other {# players}}', {
      count: madeCut.length,
    }),
    tournament.madeCut.length > 0 &&
      joining.length > 0 &&
      say('Now in it: {names}', { names: namesOf(tournament, joining) }),
    leaving.length > 0 && say('No longer in it: {names}', { names: namesOf(tournament, leaving) }),
  ]);
  return changed('confirm-cut', summary, confirmed, [
    ...earlyWarnings(qualifiersFor(confirmed, stage)),
    ...choiceWarnings(confirmed, stage),
  ]);
}

export function takeBackCut(tournament: Tournament, { version }: { readonly version: string }): Outcome {
  if (tournament.madeCut.length === 0) return unchanged('take-back-cut', tournament);
  if (version !== cutVersion(tournament)) return staleRefusal(STAGE_NAMES.cut);
  const round = cutRound(tournament);
  if (round?.boards.some((board) => !board.top)) {
    const message = say(
      'Round {round} already has boards. Discard its draft first, or change who is in the cut and confirm it again.',
      { round: round.number },
    );
    return refuse('cut-seated', '', message);
  }
  return changed('take-back-cut', say('Took back the cut'), { ...tournament, madeCut: [] });
}

/** Where the standings, or the boards, no longer agree with the cut that was confirmed. */
export function cutWarnings(tournament: Tournament): Problem[] {
  const [stage, round] = [cutStage(tournament), cutRound(tournament)];
  if (!stage || !round || tournament.madeCut.length === 0) return [];
  const ofBoards = cutBoardWarnings(tournament, round);
  const canSeatAgain = round.state === 'draft' && ofBoards.some(({ code }) => code === 'cut-mixed');
  const wayOut = say('To seat the cut by itself, open the draft of round {round} and press “Seat again”.', {
    round: round.number,
  });
  return [
    ...cutDrift(tournament, stage),
    ...ofBoards,
    ...(canSeatAgain ? [problem('cut-seat-again', '', wayOut)] : []),
  ];
}

/** Ranks are compared, not players, since a tie was settled by choice or by lot. */
function cutDrift(tournament: Tournament, stage: Stage): Problem[] {
  const { madeCut } = tournament;
  const contenders = contendersSince(tournament, stage, madeCut);
  const inside = contenders.filter(({ player }) => madeCut.includes(player.id));
  const lowest = inside.at(-1)?.rank ?? 0;
  const passedOver = contenders
    .slice(0, madeCut.length)
    .filter((row) => !inside.includes(row) && (row.rank ?? 0) < lowest);
  if (passedOver.length === 0) return [];
  const names = (rows: readonly StandingRow[]): Message =>
    namesOf(
      tournament,
      rows.map(({ player }) => player.id),
    );
  const message = say(
    'By the standings before round {round}, {ahead} would make the cut in place of {behind}. The cut stays as you confirmed it, unless you change it.',
    { round: stage.round, ahead: names(passedOver), behind: names(inside.slice(-passedOver.length)) },
  );
  return [problem('cut-differs', '', message)];
}

function* choiceOfPlayersFaults(tournament: Tournament, stage: Stage, players: readonly PlayerId[]): Faults {
  if (!findRound(tournament, stage.round))
    yield problem(
      'no-round',
      '',
      say('There is no round {round} for the cut to play. Add it under Rounds first.', {
        round: stage.round,
      }),
    );
  const seats = asSeated(variantOf(tournament)).sides.length;
  if (players.length === 0 || players.length % seats !== 0) {
    const message = say(
      'You ticked {count, plural, one {# player} other {# players}}, who do not make full boards of {seats}. The rules give the cut {places} places.',
      { count: players.length, seats, places: stage.seats },
    );
    yield problem('not-whole-boards', 'players', message);
  }
  for (const player of players) {
    const found = needRegistered(tournament, player, 'players');
    if (!found.ok) yield found.problem;
  }
}

function* choiceWarnings(tournament: Tournament, { seats, kind }: Stage): Iterable<Problem> {
  const { madeCut } = tournament;
  if (madeCut.length !== seats)
    yield problem(
      'other-size',
      '',
      say('The rules give the cut {places} places, and you confirmed {count}. Check both.', {
        places: seats,
        count: madeCut.length,
      }),
    );
  const decliners = declinersOf(tournament, kind);
  for (const player of madeCut.filter((id) => decliners.has(id)))
    yield problem(
      'declined',
      '',
      say('{player} declined a place in the cut. Check that they will play.', {
        player: playerName(tournament, player),
      }),
    );
}
