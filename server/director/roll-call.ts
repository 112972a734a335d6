import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { describeHeadcount } from '../../seeding/headcount.ts';
import { boardPlayers } from '../../tournament/board.ts';
import { withRound } from '../../tournament/editing.ts';
import { cutRound, playerName, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId, PublicPlayer } from '../../tournament/player.ts';
import type { Round } from '../../tournament/round.ts';
import { ATTENDANCES, type Attendance, isReleased } from '../../tournament/round.ts';
import { askedIn } from '../../tournament/seating/asked.ts';
import { mergeAnswers, recordAttendance } from '../../tournament/seating/roll-call.ts';
import { countRoll } from '../../tournament/seating/roll-count.ts';
import type { Sevens } from '../../tournament/seating/sevens.ts';
import { waysToMakeBoards } from '../../tournament/seating/sevens.ts';
import { cutIn } from '../../tournament/stages/cut-boards.ts';
import { playedOut } from '../../tournament/stages/round-limit.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { type Message, say, sayAs, type Words } from '../../words/message.ts';
import { type SeatingFields, seatingFields } from '../forms/seating.ts';
import { action, type Done, directorOnly, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit, Visit } from '../http/visit.ts';
import { isDirector } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type RoundHead, roundHead, roundPage } from './round-head.ts';
import { newSeed, seatRound } from './seat-round.ts';

type Answer = Attendance | 'absent';

interface RollLine {
  readonly id: string;
  readonly name: string;
  readonly isAsked: boolean;
  readonly onTopBoard: boolean;
  readonly inCut: boolean;
  readonly isPlayedOut: boolean;
  readonly attendance: Attendance | null;
  readonly was: string;
  readonly answers: readonly (Choice & { readonly chosen: boolean })[];
}

export interface RollCallData extends RoundHead {
  readonly lines: readonly RollLine[];
  readonly count: Sevens['count'] & { readonly sentence: Words };
  readonly ways: Sevens['ways'];
  readonly obstacle: Sevens['obstacle'];
  readonly followsCut: boolean;
  readonly cutCount: Message | null;
  readonly options: SeatingFields | null;
  readonly replacesDraft: boolean;
}

const ROLL_CALL = template<RollCallData>('director/roll-call');

const ANSWER = field.ifSent(field.choice(['absent', ...ATTENDANCES]));

const ANSWERS: Readonly<Record<Answer, Message>> = {
  absent: say('Absent'),
  playing: sayAs('an answer at roll call', 'Playing'),
  standby: say('Standby'),
  'sitting-out': say('Sits out'),
  'two-boards': say('Two boards'),
};

export const ROLL_CALL_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/rounds/:round/roll-call',
  access: 'assistant',
  page,
  actions: { 'roll-call': action({ way: field.ifSent(field.raw) }, save) },
});

/** Only what was changed on this page counts, so two people can do the roll call at once. */
function answersIn({ form, tournament, round }: Visit): Checked<Map<PlayerId, Attendance | null>> {
  const ticked = form.read(
    Object.fromEntries(onTheRoll(tournament).map(({ id }) => [id, ANSWER])),
    'answer.',
  );
  if (!ticked.ok) return ticked;
  const answers = new Map<PlayerId, Attendance | null>();
  const spent = playedOut(tournament, round);
  for (const [id, answer] of Object.entries(ticked.value)) {
    const given = answer === 'absent' && form.has('everyone') && !spent.has(id) ? 'playing' : answer;
    if (given && given !== form.raw(`was.${id}`)) answers.set(id, given === 'absent' ? null : given);
  }
  return accept(answers);
}

function onTheRoll({ players }: PublicTournament): PublicPlayer[] {
  return byName(players.filter(({ status }) => status === 'registered'));
}

async function save(visit: Visit, { way }: { way: string | undefined }): Promise<Checked<Done>> {
  const round = visit.round.number;
  const answers = answersIn(visit);
  if (!answers.ok) return answers;
  const saved = await visit.run((tournament) =>
    recordAttendance(tournament, { round, answers: answers.value }),
  );
  if (!saved.ok || way === undefined) return done(saved);
  return directorOnly((director) => seatRound(director, { round, way, seed: newSeed() }))(visit);
}

function page(visit: Visit): Page {
  const { tournament, round, form } = visit;
  const changes = answersIn(visit);
  const typed = mergeAnswers(round.attendance, changes.ok ? [...changes.value] : []);
  const finalists = round.boards.flatMap((board) => (board.top ? boardPlayers(board) : []));
  const asked =
    isDirector(visit) && !isReleased(round) ? askedIn(visit.round).map(({ player }) => player) : [];
  const [cut, spent] = [cutIn(tournament, round), playedOut(tournament, round)];
  const lines = onTheRoll(tournament).map(({ id }): RollLine => {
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
      inCut: cut.includes(id),
      isPlayedOut: spent.has(id),
      attendance: typed.get(id) ?? null,
      was,
      answers,
    };
  });
  const sevens = isDirector(visit) && !isReleased(round) ? waysFor(visit, typed) : null;
  const count =
    sevens?.count ??
    countRoll(
      lines.filter(({ inCut }) => !inCut),
      asSeated(variantOf(tournament)).sides.length,
    );
  return roundPage(
    visit,
    ROLL_CALL({
      ...roundHead(visit, 'roll-call'),
      lines,
      count: { ...count, sentence: describeHeadcount(count) },
      ways: sevens?.ways ?? [],
      obstacle: sevens?.obstacle ?? null,
      followsCut: cutRound(tournament)?.number === round.number,
      cutCount:
        cut.length > 0
          ? say('The cut: {here} of {count} are playing. The others:', {
              here: cut.filter((id) => typed.get(id) === 'playing').length,
              count: cut.length,
            })
          : null,
      options: sevens && isDirector(visit) ? seatingFields(visit.tournament, visit.round) : null,
      replacesDraft: round.boards.some((board) => !board.top),
    }),
  );
}

/** The ways to seat those who are ticked now, saved or not. */
function waysFor({ tournament, round }: DirectorVisit, attendance: Round['attendance']): Sevens | null {
  const sevens = waysToMakeBoards(withRound(tournament, { ...round, attendance }), round.number);
  return sevens.ok ? sevens.value : null;
}
