import type { Checked } from '../../diplomacy/problem.ts';
import { compareNames } from '../../diplomacy/wording.ts';
import { describeHeadcount } from '../../seeding/headcount.ts';
import type { Outcome } from '../../tournament/change.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { ATTENDANCES, type Attendance, isReleased } from '../../tournament/round.ts';
import { rollOf } from '../../tournament/seating/roll.ts';
import { recordAttendance } from '../../tournament/seating/roll-call.ts';
import { waysToMakeBoards } from '../../tournament/seating/sevens.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { drawFields, readDrawOptions } from '../forms/draw.ts';
import type { Form } from '../http/form.ts';
import type { Route } from '../http/route.ts';
import { type Done, directorOnly, done, screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { drawRound, newSeed } from './drawing.ts';
import { roundPage } from './rounds.ts';

const ANSWERS: Readonly<Record<Attendance | 'absent', string>> = {
  absent: 'Absent',
  playing: 'Playing',
  standby: 'Standby',
  'sitting-out': 'Sits out',
  'two-boards': 'Two boards',
};

export const ROLL_CALL_ROUTES: readonly Route[] = screen({
  path: '/director/t/:slug/rounds/:round/roll-call',
  access: 'assistant',
  page,
  actions: { 'roll-call': save },
});

/** Only what was changed on this page counts, so two people can call the roll at once. */
function record(tournament: Tournament, form: Form, visit: Visit): Outcome {
  const answers = new Map<PlayerId, Attendance | null>();
  for (const { player } of rollOf(visit.tournament, visit.round)) {
    const ticked = form.raw(`answer.${player.id}`);
    const given = ticked === 'absent' && form.has('everyone') ? 'playing' : ticked;
    if (given !== form.raw(`was.${player.id}`))
      answers.set(player.id, ATTENDANCES.find((answer) => answer === given) ?? null);
  }
  return recordAttendance(tournament, { round: visit.round.number, answers });
}

async function save(visit: Visit): Promise<Checked<Done>> {
  const saved = await visit.run((tournament) => record(tournament, visit.form, visit));
  if (!saved.ok || !visit.form.has('way')) return done(saved);
  const seat = directorOnly(() =>
    drawRound(visit, {
      round: visit.round.number,
      way: visit.form.raw('way'),
      seed: newSeed(),
      options: readDrawOptions(visit.form, visit.tournament),
    }),
  );
  return seat(visit);
}

function page(visit: Visit): Page {
  const { tournament, round, form } = visit;
  const typed = record(tournament, form, visit);
  const sevens = waysToMakeBoards(typed.ok ? typed.value.tournament : tournament, round.number);
  const lines = rollOf(tournament, round)
    .sort((a, b) => compareNames(a.player.name, b.player.name))
    .map(({ player, attendance, onTopBoard }) => {
      const was = form.raw(`was.${player.id}`) || (attendance ?? 'absent');
      const answer = form.raw(`answer.${player.id}`) || was;
      const answers = Object.entries(ANSWERS).map(([value, label]) => ({
        value,
        label,
        chosen: value === answer,
      }));
      return { id: player.id, name: player.name, onTopBoard, was, answers };
    });
  return roundPage(visit, 'roll-call', 'director/roll-call', {
    lines,
    count: sevens.ok && { ...sevens.value.count, sentence: describeHeadcount(sevens.value.count) },
    ways: sevens.ok && visit.view.isDirector && !isReleased(round) && sevens.value.ways,
    options: visit.view.isDirector && !isReleased(round) && drawFields(tournament, round),
    replacesDraft: round.boards.some((board) => !board.top),
  });
}
