import type { Checked } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { describeHeadcount } from '../../seeding/headcount.ts';
import { boardPlayers } from '../../tournament/board.ts';
import { withRound } from '../../tournament/editing.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId, PublicPlayer } from '../../tournament/player.ts';
import type { Round } from '../../tournament/round.ts';
import { ATTENDANCES, type Attendance, isReleased } from '../../tournament/round.ts';
import { askedIn } from '../../tournament/seating/asked.ts';
import { mergeAnswers, recordAttendance } from '../../tournament/seating/roll-call.ts';
import { countRoll } from '../../tournament/seating/roll-count.ts';
import type { Sevens } from '../../tournament/seating/sevens.ts';
import { waysToMakeBoards } from '../../tournament/seating/sevens.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { readSeatingOptions, seatingFields } from '../forms/seating.ts';
import { type Done, directorOnly, done } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit, Visit } from '../http/visit.ts';
import { isDirector } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import { roundPage } from './rounds.ts';
import { newSeed, seatRound } from './seat-round.ts';

const ANSWERS: Readonly<Record<Attendance | 'absent', string>> = {
  absent: say('Absent'),
  playing: say('Playing'),
  standby: say('Standby'),
  'sitting-out': say('Sits out'),
  'two-boards': say('Two boards'),
};

export const ROLL_CALL_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/rounds/:round/roll-call',
  access: 'assistant',
  page,
  actions: { 'roll-call': save },
});

/** Only what was changed on this page counts, so two people can call the roll at once. */
function answersIn({ form, tournament }: Visit): Map<PlayerId, Attendance | null> {
  const answers = new Map<PlayerId, Attendance | null>();
  for (const { id } of onTheRoll(tournament)) {
    const ticked = form.raw(`answer.${id}`);
    const given = ticked === 'absent' && form.has('everyone') ? 'playing' : ticked;
    if (given !== form.raw(`was.${id}`))
      answers.set(id, ATTENDANCES.find((answer) => answer === given) ?? null);
  }
  return answers;
}

function onTheRoll({ players }: PublicTournament): PublicPlayer[] {
  return byName(players.filter(({ status }) => status === 'registered'));
}

async function save(visit: Visit): Promise<Checked<Done>> {
  const saved = await visit.run((tournament) =>
    recordAttendance(tournament, { round: visit.round.number, answers: answersIn(visit) }),
  );
  if (!saved.ok || !visit.form.has('way')) return done(saved);
  const seat = directorOnly((director) =>
    seatRound(director, {
      round: visit.round.number,
      way: visit.form.raw('way'),
      seed: newSeed(),
      options: readSeatingOptions(visit.form, director.tournament),
    }),
  );
  return seat(visit);
}

function page(visit: Visit): Page {
  const { tournament, round, form } = visit;
  const typed = mergeAnswers(round.attendance, [...answersIn(visit)]);
  const finalists = round.boards.flatMap((board) => (board.top ? boardPlayers(board) : []));
  const asked =
    isDirector(visit) && !isReleased(round) ? askedIn(visit.round).map(({ player }) => player) : [];
  const lines = onTheRoll(tournament).map(({ id }) => {
    const was = form.raw(`was.${id}`) || (round.attendance.get(id) ?? 'absent');
    const answer = form.raw(`answer.${id}`) || was;
    const answers = Object.entries(ANSWERS).map(([value, label]) => ({
      value,
      label,
      chosen: value === answer,
    }));
    return {
      id,
      name: playerName(tournament, id),
      isAsked: asked.includes(id),
      onTopBoard: finalists.includes(id),
      attendance: typed.get(id) ?? null,
      was,
      answers,
    };
  });
  const drawing = isDirector(visit) && !isReleased(round) ? drawingOf(visit, typed) : null;
  const count = drawing?.count ?? countRoll(lines, asSeated(variantOf(tournament)).sides.length);
  return roundPage(visit, 'roll-call', 'director/roll-call', {
    ...drawing,
    lines,
    count: { ...count, sentence: describeHeadcount(count) },
  });
}

/** The ways to seat those who are ticked now, saved or not. */
function drawingOf(
  { tournament, round }: DirectorVisit,
  attendance: Round['attendance'],
): (Sevens & Record<'options' | 'replacesDraft', unknown>) | null {
  const sevens = waysToMakeBoards(withRound(tournament, { ...round, attendance }), round.number);
  const replacesDraft = round.boards.some((board) => !board.top);
  return sevens.ok ? { ...sevens.value, options: seatingFields(tournament, round), replacesDraft } : null;
}
