import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import type { Ending } from '../../diplomacy/result.ts';
import { describeResult, soloist, survivors } from '../../diplomacy/result.ts';
import { say } from '../../words/message.ts';
import { claimOf, isVoted, OUT_OF_TIME, prevailing } from '../endings/precedence.ts';
import type { PlacedBoard } from '../lookup.ts';
import { variantOf } from '../lookup.ts';
import { answersTimeCall } from '../results/settle.ts';
import type { Report, Tournament } from '../tournament.ts';
import { findReport, isSameSender, resultOf } from './report.ts';

/**
 * The ending that a report carries into the inbox. Counts sent again keep what the board has voted or named,
 * and otherwise answer a call of time.
 */
export function reportedEnding(
  tournament: Tournament,
  placed: PlacedBoard,
  sent: Report,
  mayBeFinal: boolean,
): Checked<Ending | null> {
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const waiting = tournament.reports.filter((report) => report.board === board.id);
  const named = waiting.filter(({ ending }) => ending && ending.type !== 'time');
  const offered = claimOf(board, sent.ending);
  const ownEarlier = named.find((report) => isSameSender(report, sent) && report.year < sent.year);
  const voted = named.find((report) => isVoted(board, report.ending) && report.year <= sent.year);
  const fits = (report: Report): boolean =>
    report.year === sent.year &&
    !soloist(sent.counts, variant) &&
    survivors(resultOf(report), variant).join() === survivors(resultOf(sent), variant).join();

  // A recorder's counts follow from the orders, so they go to the director even so, unless they would erase the vote.
  const mustAgree = voted && (sent.source === 'table' || voted === findReport(tournament, sent));
  if (mustAgree && (!fits(voted) || offered?.by === 'table')) {
    const message = say(
      'The board has voted, and the result is waiting for the director ({result}). If it is wrong, call the director.',
      { result: describeResult(resultOf(voted), variant) },
    );
    return refuse('vote-stands', 'ending', message);
  }
  if (ownEarlier && sent.source === 'table') {
    const message = say(
      'You have reported that the game ended after {year}. To continue playing, withdraw that report first.',
      { year: ownEarlier.year },
    );
    return refuse('ending-waits', 'year', message);
  }

  const isLatest = !waiting.some((report) => isSameSender(report, sent) && report.year > sent.year);
  const isFinal = mayBeFinal && isLatest && !ownEarlier && answersTimeCall(tournament, board, sent.year);
  // A table takes back its own ending by sending none, but not by answering a call of time.
  const own = offered || isFinal ? named.find((report) => isSameSender(report, sent)) : undefined;
  const held = [own, voted].map((report) => (report && fits(report) ? claimOf(board, report.ending) : null));
  return accept(prevailing([...held, isFinal ? OUT_OF_TIME : null, offered], sent.counts, variant));
}
