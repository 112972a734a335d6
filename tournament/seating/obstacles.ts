// What the rules want settled before a round is seated.

import { problem } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { say, sentences } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import { cutRound, fewNamesOf, variantOf } from '../lookup.ts';
import type { Round } from '../round.ts';
import { asksToPlay, describePlayedOut, playedOut } from '../stages/round-limit.ts';
import type { Tournament } from '../tournament.ts';
import type { Faults } from '../validity/faults.ts';
import { isKept } from './kept-boards.ts';
import { type RollLine, rollOf } from './roll.ts';

export function* obstaclesTo(tournament: Tournament, round: Round): Faults {
  const roll = rollOf(tournament, round).filter((line) => line.keptSeats === 0);
  const spent = playedOut(tournament, round);
  const over = roll.filter(({ player, attendance }) => spent.has(player.id) && asksToPlay(attendance));
  if (over.length > 0) {
    const names = over.map(({ player }) => player.id);
    yield problem(
      'over-the-limit',
      'way',
      sentences(describePlayedOut(tournament, names), say('Mark them as absent.')),
    );
  }
  if (cutRound(tournament)?.number === round.number) yield* cutObstacles(tournament, round, roll);
}

function* cutObstacles(tournament: Tournament, round: Round, roll: readonly RollLine[]): Faults {
  const { madeCut } = tournament;
  if (madeCut.length === 0)
    yield problem(
      'cut-unconfirmed',
      'way',
      say('Round {round} follows the cut. Confirm who made it first, or remove the cut under Settings.', {
        round: round.number,
      }),
    );
  const kept = round.boards.filter((board) => isKept(tournament, board)).flatMap(boardPlayers);
  const waiting = madeCut.filter((player) => !kept.includes(player));
  const missing = madeCut.filter((id) =>
    kept.includes(id)
      ? round.attendance.get(id) === 'two-boards'
      : !roll.some(({ player, attendance }) => player.id === id && attendance === 'playing'),
  );
  if (missing.length > 0) {
    const message = say(
      'Everyone in the cut plays one board. Mark {names} as playing, or give {names_count, plural, one {their place to a reserve} other {their places to reserves}}.',
      { names: fewNamesOf(tournament, missing) },
    );
    yield problem('cut-absent', 'way', message);
  }
  const seats = asSeated(variantOf(tournament)).sides.length;
  if (waiting.length % seats !== 0) {
    const message = say(
      '{count, plural, one {# player of the cut has} other {# players of the cut have}} no seat yet, which does not make full boards of {seats}. Change the cut, or unpin a board.',
      { count: waiting.length, seats },
    );
    yield problem('cut-not-whole', 'way', message);
  }
}
