// The roll call. Each mark is saved at once and touches one player, so any number of people can work on it together.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { describeHeadcount } from '../../seeding/headcount.ts';
import { cutRound, fewNamesOf, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { checkInRound, closeCheckIn, openCheckIn } from '../../tournament/room/check-in.ts';
import { checkInAtDesk, deskReminders, playerMeant } from '../../tournament/room/desk-check-in.ts';
import { markPaid } from '../../tournament/roster/edit.ts';
import { registerPlayers } from '../../tournament/roster/register.ts';
import type { Attendance, Offer } from '../../tournament/round.ts';
import { ATTENDANCES, isReleased, OFFERS } from '../../tournament/round.ts';
import { recordOffer } from '../../tournament/seating/offers.ts';
import { describeAnswers, recordAttendance } from '../../tournament/seating/roll-call.ts';
import { countRoll } from '../../tournament/seating/roll-count.ts';
import type { Sevens } from '../../tournament/seating/sevens.ts';
import { waysToMakeBoards } from '../../tournament/seating/sevens.ts';
import { hasPlans, isExpected } from '../../tournament/sign-up/forecast.ts';
import { limitShortage, playedOut } from '../../tournament/stages/round-limit.ts';
import { type Message, say, type Words } from '../../words/message.ts';
import type { SeatingFields } from '../forms/seating.ts';
import { seatingFields } from '../forms/seating.ts';
import { action, command, type Done, directorOnly, done } from '../http/actions.ts';
import type { ValuesOf } from '../http/fields.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import { isDirector, type Visit } from '../http/visit.ts';
import type { ShownRollLine } from '../presenters/roll.ts';
import { FILTER_NAMES, passes, ROLL_FILTERS, rollLines } from '../presenters/roll.ts';
import type { Tab } from '../presenters/tabs.ts';
import type { ShownWay } from '../presenters/ways.ts';
import { shownWays } from '../presenters/ways.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import type { RoundHead } from './round-head.ts';
import { roundHead, roundPage } from './round-head.ts';
import { newSeed, seatRound } from './seat-round.ts';

export interface RollCallData extends RoundHead {
  readonly lines: readonly (ShownRollLine & { readonly isShown: boolean })[];
  readonly filters: readonly Tab[];
  readonly takesPayment: boolean;
  readonly hasPlans: boolean;
  /** Who signed up for this round, and has not come. */
  readonly missing: Message | null;
  readonly count: Sevens['count'] & { readonly sentence: Words };
  readonly ways: readonly ShownWay[];
  readonly obstacle: Sevens['obstacle'];
  readonly followsCut: boolean;
  readonly cutCount: Message | null;
  readonly options: SeatingFields | null;
  readonly replacesDraft: boolean;
  /** Null where the director has nothing to choose. */
  readonly phones: { readonly mayCheckIn: boolean } | null;
  readonly typed: string;
}

const ROLL_CALL = template<RollCallData>('director/roll-call');

const ANSWER = field.ifSent(field.choice(['absent', ...ATTENDANCES]));

const MARKS = { way: field.ifSent(field.raw), everyone: field.ticked, paid: field.raw };

export const ROLL_CALL_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/rounds/:round/roll-call',
  access: 'assistant',
  page,
  actions: {
    'roll-call': action(MARKS, mark),
    'check-in': action({ name: field.text, register: field.ticked }, checkInByName),
    phones: directorOnly(
      command({ open: field.ticked }, (tournament, { open }, { round }) =>
        open ? openCheckIn(tournament, { round: round.number }) : closeCheckIn(tournament),
      ),
    ),
  },
});

/** With its filter. */
function samePage({ request }: Visit): string {
  return request.originalUrl;
}

async function checkInByName(
  visit: Visit,
  { name, register }: { name: string; register: boolean },
): Promise<Checked<Done>> {
  const round = visit.round.number;
  if (register) {
    const walkIn = { players: [{ name }], presentFor: round, allowNamesakes: false };
    return done(await visit.run((tournament) => registerPlayers(tournament, walkIn)), () => samePage(visit));
  }
  const meant = playerMeant(visit.tournament, name);
  if (!meant.ok) return meant;
  const player = meant.value;
  const saved = await visit.run((tournament) => checkInAtDesk(tournament, { round, player }));
  if (!saved.ok) return saved;
  const isNew = saved.value.revision !== null;
  const answer = describeAnswers(visit.tournament, [[player, visit.round.attendance.get(player) ?? null]]);
  return accept(
    {
      summary: isNew ? saved.value.summary : say('The roll call already has {answer}', { answer }),
      takeBack: isNew ? { action: 'roll-call', name: `answer.${player}`, value: 'absent' } : null,
      next: samePage(visit),
    },
    visit.view.isDirector ? deskReminders(visit.view.tournament, player) : [],
  );
}

async function mark(visit: Visit, { way, everyone, paid }: ValuesOf<typeof MARKS>): Promise<Checked<Done>> {
  if (paid)
    return directorOnly(
      command({}, (tournament) => markPaid(tournament, { player: paid, paid: true }), samePage),
    )(visit);
  const round = visit.round.number;
  const offering = offerIn(visit);
  if (offering)
    return done(await visit.run((tournament) => recordOffer(tournament, { round, ...offering })), () =>
      samePage(visit),
    );
  const answers = answersIn(visit, everyone);
  if (!answers.ok) return answers;
  const [[player] = []] = answers.value;
  const takeBack =
    player && answers.value.size === 1
      ? {
          action: 'roll-call',
          name: `answer.${player}`,
          value: visit.round.attendance.get(player) ?? 'absent',
        }
      : null;
  const saved = done(
    await visit.run((tournament) => recordAttendance(tournament, { round, answers: answers.value })),
    () => samePage(visit),
  );
  if (!saved.ok) return saved;
  if (way === undefined) return accept({ ...saved.value, takeBack: saved.value.revision ? takeBack : null });
  const chosen = visit.form
    .entries()
    .flatMap(([name, values]) => (name.startsWith(`who.${way}.`) ? values : []));
  const seating = { round, way, chosen: chosen.length > 0 ? chosen : undefined, seed: newSeed() };
  return directorOnly((director) => seatRound(director, seating))(visit);
}

/** From a button named `offer.ID` or `no-offer.ID`. */
function offerIn({
  form,
  tournament,
}: Visit): { player: PlayerId; offer: Offer; isMade: boolean } | undefined {
  for (const { id: player } of tournament.players) {
    const offer = OFFERS.find((known) =>
      [form.raw(`offer.${player}`), form.raw(`no-offer.${player}`)].includes(known),
    );
    if (offer) return { player, offer, isMade: form.has(`offer.${player}`) };
  }
  return undefined;
}

function answersIn(
  { form, tournament, round }: Visit,
  isEveryoneHere: boolean,
): Checked<Map<PlayerId, Attendance | null>> {
  const sent = form.read(Object.fromEntries(tournament.players.map(({ id }) => [id, ANSWER])), 'answer.');
  if (!sent.ok) return sent;
  const spent = playedOut(tournament, round);
  const answers = new Map<PlayerId, Attendance | null>();
  for (const player of tournament.players) {
    const { id } = player;
    const isAwaited =
      isEveryoneHere && isExpected(player, round.number) && !round.attendance.has(id) && !spent.has(id);
    const given = sent.value[id] ?? (isAwaited ? 'playing' : undefined);
    if (given) answers.set(id, given === 'absent' ? null : given);
  }
  const shortage = isEveryoneHere && answers.size === 0 && limitShortage(tournament, round);
  return shortage ? refuse(shortage.code, '', shortage.message) : accept(answers);
}

function page(visit: Visit): Page {
  const { view, tournament, round, form, query } = visit;
  const filter = visit.asked({ show: field.optional(field.choice(ROLL_FILTERS)) }).show ?? 'all';
  const lines = rollLines(view, round);
  const found =
    isDirector(visit) && !isReleased(round) ? waysToMakeBoards(visit.tournament, round.number) : null;
  const sevens = found?.ok ? found.value : null;
  const count =
    sevens?.count ??
    countRoll(
      lines.filter(({ inCut }) => !inCut),
      asSeated(variantOf(tournament)).sides.length,
    );
  const awaited = lines.filter(({ isAwaited }) => isAwaited).map(({ id }) => id);
  const cut = lines.filter(({ inCut }) => inCut);
  const body = ROLL_CALL({
    ...roundHead(visit, 'roll-call'),
    lines: lines.map((line) => ({ ...line, isShown: passes(line, filter) })),
    filters: ROLL_FILTERS.filter((show) =>
      show === 'awaited' ? hasPlans(tournament) : view.isDirector || show !== 'unpaid',
    ).map((show) => ({
      href: `?show=${show}`,
      label: say('{filter} ({count})', {
        filter: FILTER_NAMES[show],
        count: lines.filter((line) => passes(line, show)).length,
      }),
      current: show === filter,
    })),
    hasPlans: hasPlans(tournament),
    missing: awaited.length > 0 && !isReleased(round) ? fewNamesOf(tournament, awaited) : null,
    takesPayment: filter === 'unpaid',
    count: { ...count, sentence: describeHeadcount(count) },
    ways:
      sevens && isDirector(visit)
        ? shownWays(visit.tournament, visit.round, sevens, query.raw('change'))
        : [],
    obstacle: sevens ? (sevens.obstacle ?? limitShortage(tournament, round)) : null,
    followsCut: cutRound(tournament)?.number === round.number,
    cutCount:
      cut.length > 0
        ? say('The cut: {here} of {count} are playing. The others:', {
            here: cut.filter(({ attendance }) => attendance === 'playing').length,
            count: cut.length,
          })
        : null,
    options: sevens && isDirector(visit) ? seatingFields(visit.tournament, visit.round) : null,
    replacesDraft: round.boards.some((board) => !board.top),
    phones:
      view.isDirector && round.boards.length === 0
        ? { mayCheckIn: tournament.rules.phoneCheckIn && checkInRound(tournament)?.number === round.number }
        : null,
    typed: form.raw('name'),
  });
  return { ...roundPage(visit, body), script: 'roll-call' };
}
