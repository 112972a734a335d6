// A DipTV tournament, with any of its games, as one of ours that has the same standings.

import { type Accepted, accept, type Checked, type Problem, problem } from '../../diplomacy/problem.ts';
import { type Archive, bareArchive } from '../../tournament/archive.ts';
import { findTopBoard, playerName } from '../../tournament/lookup.ts';
import type { Round } from '../../tournament/round.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import { hasCounts } from '../../tournament/seating/round-boards.ts';
import { freeSlug } from '../../tournament/setup/create.ts';
import { newTournament, type Tournament } from '../../tournament/tournament.ts';
import { LIMITS, tidyText } from '../../tournament/validity/faults.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { decimal, joined, say } from '../../words/message.ts';
import type { GivenText } from '../given-file.ts';
import type { DiptvEvent } from './documents.ts';
import { readDocuments } from './files.ts';
import { withRanks } from './ranks.ts';
import { Roster } from './roster.ts';
import { type ReadBoard, readRounds } from './rounds.ts';
import { scoreRounds } from './scores.ts';
import { type Rows, withSitOuts, withTotals } from './totals.ts';
import { warningOf } from './warnings.ts';

export { isDiptv } from './files.ts';

const LOCAL_TIMES = problem(
  'local-times',
  '',
  say('The rounds’ starts were put into this computer’s time zone. Check them if the event is elsewhere.'),
);

/** The files may come in any order. Each game's is named after its board. */
export function readDiptvEvent(files: readonly GivenText[]): Checked<Archive> {
  const documents = readDocuments(files);
  if (!documents.ok) return documents;
  const { event } = documents.value;
  const roster = new Roster(event.results);
  const read = readRounds(documents.value, roster);
  if (!read.ok) return read;
  const scored = scoreRounds(read.value);
  const played = checkTournament({
    ...newTournament(slugOf(event), tidyText(event.name)),
    rules: { ...DEFAULT_RULES, scoring: scored.value.scoring },
    players: roster.players,
    rounds: scored.value.rounds,
  });
  if (!played.ok) return played;
  const boards = read.value.flatMap((round) => round.boards);
  const ruled = withRules(played.value, scored.value.published, roster.rows, boards);
  const checked = checkTournament(ruled.value);
  if (!checked.ok) return checked;
  return accept(bareArchive(checked.value), [
    ...ruled.warnings,
    ...scored.warnings,
    ...missingGames(boards),
    ...warningOf('shared-name', [...roster.shared], (names) =>
      say('Several players have one name and no WDR id to tell them apart: {names}. Check their seats.', {
        names,
      }),
    ),
    ...read.warnings,
    ...(played.value.rounds.some(({ startsAt }) => startsAt !== '') ? [LOCAL_TIMES] : []),
    ...documents.warnings,
  ]);
}

/** DipTV's events keep their name from year to year. */
function slugOf({ name, year }: DiptvEvent): string {
  return freeSlug(!year || name.includes(String(year)) ? name : `${name} ${year}`, []);
}

/** The rules are worked out on DipTV's own figures, so that a board in play leaves no bonus or penalty behind. */
function withRules(
  played: Tournament,
  published: readonly Round[],
  rows: Rows,
  boards: readonly ReadBoard[],
): Accepted<Tournament> {
  const counted = roundsCounted(rows);
  const sofar = published.map(
    (round): Round => (round.number > counted ? { ...round, state: 'draft' } : round),
  );
  const totalled = withTotals(withSitOuts({ ...played, rounds: sofar }, rows), rows);
  const later = published.slice(counted);
  const marked = new Map(boards.map(({ board, isTop }) => [board.id, isTop]));
  const ranks = withRanks(totalled, rows, marked);
  const { rules, adjustments } = ranks.value;
  const top = findTopBoard(ranks.value)?.board;
  const rounds = played.rounds.map((round, index) => ({
    ...round,
    alwaysCounts: totalled.rounds[index]?.alwaysCounts ?? false,
    attendance: totalled.rounds[index]?.attendance ?? round.attendance,
    boards: round.boards.map((board) => (board.id === top?.id ? { ...board, top: top.top } : board)),
  }));
  const tournament = { ...played, rules, adjustments, rounds };
  const source =
    rows.size > 0
      ? say(
          'DipTV does not give its rules, so they were worked out from its standings. Check them under Settings.',
        )
      : say('The file has no standings, so its rule for totals is unknown. Choose it under Settings.');
  const adjusted = adjustments.map(({ player, points }) =>
    joined('', [playerName(tournament, player), points > 0 ? ' (+' : ' (−', decimal(Math.abs(points)), ')']),
  );
  const uncounted = later.filter(({ boards }) => boards.some(hasCounts)).map(({ number }) => String(number));
  return accept(tournament, [
    problem('rules-unknown', '', source),
    ...warningOf('totals-kept', adjusted, (players) =>
      say('No rule gives all of DipTV’s totals. They are kept by a bonus or penalty for {players}.', {
        players,
      }),
    ),
    ...warningOf('rounds-uncounted', uncounted, (list) =>
      say('These rounds count here, but are not yet in DipTV’s totals: {rounds}.', { rounds: list }),
    ),
    ...ranks.warnings,
  ]);
}

/** DipTV may show the standings as they were after an earlier round. */
function roundsCounted(rows: Rows): number {
  const lines = [...rows.values()];
  const last = lines
    .flatMap((row) => row.score_breakdown)
    .reduce((most, { round }) => Math.max(most, round), 0);
  const isBeforePlay = lines.length > 0 && lines.every(({ score }) => score === 0);
  return last > 0 || isBeforePlay ? last : LIMITS.rounds;
}

function missingGames(boards: readonly ReadBoard[]): Problem[] {
  const names = (isMeant: (board: ReadBoard) => boolean): string[] =>
    boards.filter(isMeant).map(({ board }) => board.name);
  const lacking = names(({ board, isTop }) => isTop === null && hasCounts(board));
  const onTime = names(({ board, isTop }) => isTop === null && board.result.ending?.type === 'time');
  return [
    ...warningOf('no-game-file', lacking, (list) =>
      say(
        'These boards have only their final counts: {boards}. For each year’s counts, give their games’ files too.',
        {
          boards: list,
        },
      ),
    ),
    ...warningOf(
      'year-guessed',
      names(({ isYearGuessed }) => isYearGuessed),
      (list) =>
        say('The last year is not given for these boards, so it is a guess: {boards}.', { boards: list }),
    ),
    ...warningOf('ending-guessed', onTime, (list) =>
      say('These boards are read as ended on time, though they may still be in play: {boards}.', {
        boards: list,
      }),
    ),
  ];
}
