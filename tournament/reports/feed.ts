import { accept, type Checked, type Problem, problem } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import { allOf, type Message, say, sentences } from '../../words/message.ts';
import type { BoardId } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, unchanged } from '../editing.ts';
import { findBoard, type PlacedBoard } from '../lookup.ts';
import type { Report, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { takenBack } from './dropped.ts';
import { takeBack, withoutUnvoted } from './going-back.ts';
import { takeReport } from './submit.ts';

/** A recorded game's counts by year, before and after an edit. */
interface Feed {
  readonly board: BoardId;
  readonly before: BoardResult['centres'];
  readonly after: BoardResult['centres'];
}

/** Refused only for a board that does not exist. Whatever cannot be passed on gives a warning. */
export function feedCounts(tournament: Tournament, { board, before, after }: Feed): Outcome {
  const found = needBoard(tournament, board);
  if (!found.ok) return found;
  const latest = reportsFrom(board, after).at(-1)?.year;
  const gone = reportsFrom(board, before).filter(({ year }) => !after[year]);
  const fresh = reportsFrom(board, after).filter(
    ({ year, counts }) => versionOf(counts) !== versionOf(before[year]),
  );
  const warnings: Problem[] = [];
  const withdrawn: number[] = [];
  const sent: number[] = [];
  let current = tournament;
  for (const report of [...gone.toReversed(), ...fresh]) {
    const isGone = gone.includes(report);
    const step = isGone ? takeBack(current, report) : send(current, report, report.year === latest);
    const next = step.ok ? step.value : withoutUnvoted(current, report);
    warnings.push(...(step.ok ? step.warnings : [notPassedOn(report, isGone, step.problem)]));
    if (next !== current) (isGone || !step.ok ? withdrawn : sent).push(report.year);
    current = next;
  }
  const referred = takenBack(current, found.value.board)
    .map(({ year }) => year)
    .filter((year) => withdrawn.includes(year));
  const left = withdrawn.filter((year) => !referred.includes(year));
  if (left.length > 0) warnings.push(withdrawal(left, found.value, current));
  if (referred.length > 0) warnings.push(referral(referred));
  if (current === tournament) return unchanged('feed-counts', tournament, warnings);
  return changed('feed-counts', summarise(found.value.board.name, sent, withdrawn), current, warnings);
}

/** Earliest first, as whole-number keys always are. */
function reportsFrom(board: BoardId, centres: BoardResult['centres']): Report[] {
  return Object.entries(centres).map(([year, counts]) => ({
    board,
    source: 'recorder',
    year: Number(year),
    counts,
    ending: null,
  }));
}

function send(tournament: Tournament, report: Report, isLatest: boolean): Checked<Tournament> {
  const outcome = takeReport(tournament, report, isLatest);
  return outcome.ok ? accept(outcome.value.tournament, outcome.warnings) : outcome;
}

function referral(years: readonly number[]): Problem {
  const message = say(
    'This board has ended, so its result keeps the counts for {years}. The director has been asked whether to withdraw them.',
    { years: listed(years) },
  );
  return problem('referred', '', message);
}

function notPassedOn({ year }: Report, isGone: boolean, cause: Problem): Problem {
  const effect = isGone
    ? say('The counts for {year} stay in the result, so tell the director.', { year })
    : say('The counts for {year} were not added to the result, so tell the director.', { year });
  const message = sentences(effect, cause.message);
  return problem(isGone ? 'not-withdrawn' : 'not-fed', `centres.${year}`, message);
}

function withdrawal(years: readonly number[], { board }: PlacedBoard, after: Tournament): Problem {
  const kept = findBoard(after, board.id)?.board.fed ?? {};
  const fromResult = years.filter((year) => year in board.fed && !(year in kept));
  const fromInbox = years.filter((year) => !fromResult.includes(year));
  const typed = fromResult.filter((year) => board.fed[year]);
  const message = sentences(
    fromResult.length > 0 &&
      say('The counts for {years} were withdrawn from the result.', { years: listed(fromResult) }),
    fromInbox.length > 0 &&
      say('The counts for {years} were withdrawn from the director’s inbox.', { years: listed(fromInbox) }),
    typed.length > 0 && say('The typed counts for {years} are used again.', { years: listed(typed) }),
  );
  return problem('withdrawn', '', message);
}

function listed(years: readonly number[]): Message {
  return allOf(years.toSorted((a, b) => a - b));
}

function summarise(board: string, sent: readonly number[], withdrawn: readonly number[]): Message {
  if (sent.length === 0)
    return say('Withdrew the recorder’s counts for {years} on board {board}', {
      years: listed(withdrawn),
      board: boardCalled(board),
    });
  const years = listed(sent);
  return withdrawn.length === 0
    ? say('Received the recorder’s counts for {years} on board {board}', { years, board: boardCalled(board) })
    : say('Received the recorder’s counts for {years} on board {board}, and withdrew those for {withdrawn}', {
        years,
        board: boardCalled(board),
        withdrawn: listed(withdrawn),
      });
}
