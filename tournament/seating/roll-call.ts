import { type Checked, refuse } from '../../diplomacy/problem.ts';
import { allOf, anyOf, type Message, say, sayAs, sentences } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, needRound, unchanged, withRound } from '../editing.ts';
import { namesOf } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import { ATTENDANCES, type Attendance } from '../round.ts';
import { asksToPlay, describePlayedOut, playedOut } from '../stages/round-limit.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

/** Null marks someone as absent. */
type Answer = readonly [PlayerId, Attendance | null];

interface AttendanceInput {
  readonly round: number;
  readonly answers: ReadonlyMap<PlayerId, Attendance | null>;
}

const ANSWER_WORDS: Readonly<Record<Attendance | 'absent', Message>> = {
  playing: sayAs('an answer at roll call', 'playing'),
  standby: sayAs('an answer at roll call', 'on standby'),
  'two-boards': sayAs('an answer at roll call', 'playing two boards'),
  'sitting-out': sayAs('an answer at roll call', 'sitting out'),
  absent: sayAs('an answer at roll call', 'absent'),
};
const MOST_NAMED = 3;

/** Merges the answers given and touches no board, so it does no harm at any time. */
export function recordAttendance(tournament: Tournament, input: AttendanceInput): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  const news = [...input.answers].filter(([id, answer]) => (round.attendance.get(id) ?? null) !== answer);
  if (news.length === 0) return unchanged('record-attendance', tournament);
  for (const answer of news) {
    const checked = checkAnswer(tournament, answer);
    if (!checked.ok) return checked;
  }
  const spent = playedOut(tournament, round);
  const [over] = news.find(([id, answer]) => spent.has(id) && asksToPlay(answer)) ?? [];
  if (over !== undefined) {
    const message = sentences(
      describePlayedOut(tournament, [over]),
      say('To make an exception, seat them by hand.'),
    );
    return refuse('over-the-limit', `answers.${over}`, message);
  }
  const attendance = mergeAnswers(round.attendance, news);
  const way = round.way && {
    ...round.way,
    asked: round.way.asked.filter(({ player }) => !news.some(([id]) => id === player)),
  };
  const state = round.state === 'planned' ? 'roll-call' : round.state;
  const summary = say('Marked {answers} in round {round}', {
    answers: describeAnswers(tournament, news),
    round: round.number,
  });
  return changed('record-attendance', summary, withRound(tournament, { ...round, attendance, state, way }));
}

function checkAnswer(tournament: Tournament, [id, answer]: Answer): Checked<Player> {
  const field = `answers.${id}`;
  if (answer === null) return needPlayer(tournament, id, field);
  if (!ATTENDANCES.includes(answer)) {
    const known = anyOf(Object.values(ANSWER_WORDS));
    return refuse(
      'unknown-answer',
      field,
      say('“{answer}” is not an answer at roll call. Choose {known}.', { answer, known }),
    );
  }
  return needRegistered(tournament, id, field);
}

/** Only a registered player may answer a roll call or take a seat. */
export function needRegistered(tournament: Tournament, id: PlayerId, field: string): Checked<Player> {
  const found = needPlayer(tournament, id, field);
  if (!found.ok || found.value.status === 'registered') return found;
  const { name, status } = found.value;
  return status === 'pending'
    ? refuse(
        'player-pending',
        field,
        say('{name} is waiting for approval. Approve their registration first.', { name }),
      )
    : refuse(
        'player-withdrawn',
        field,
        say('{name} has withdrawn. Return them to the tournament first.', { name }),
      );
}

export function mergeAnswers(
  attendance: ReadonlyMap<PlayerId, Attendance>,
  answers: readonly Answer[],
): ReadonlyMap<PlayerId, Attendance> {
  if (answers.length === 0) return attendance;
  const merged = new Map(attendance);
  for (const [id, answer] of answers) {
    if (answer === null) merged.delete(id);
    else merged.set(id, answer);
  }
  return merged;
}

/** "21 players as playing and Ada Okoro as on standby" */
export function describeAnswers(tournament: PublicTournament, answers: readonly Answer[]): Message {
  const groups = Object.entries(ANSWER_WORDS).flatMap(([kind, words]) => {
    const ids = answers.filter(([, answer]) => (answer ?? 'absent') === kind).map(([id]) => id);
    if (ids.length === 0) return [];
    const who =
      ids.length > MOST_NAMED
        ? say('{count, plural, one {# player} other {# players}}', { count: ids.length })
        : namesOf(tournament, ids);
    return say('{who} as {answer}', { who, answer: words });
  });
  return allOf(groups);
}
