import { type NextStep, nextStep } from '../../tournament/next-step.ts';
import { inboxOf } from '../../tournament/reports/inbox.ts';
import { crowdOf } from '../../tournament/sign-up/waiting-list.ts';
import { cutWarnings } from '../../tournament/stages/cut.ts';
import { missingFacts } from '../../tournament/standings/missing-facts.ts';
import { seedsDrift } from '../../tournament/top-board/qualification.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Message, say, type Words } from '../../words/message.ts';
import { action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath, publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { outboxWarnings } from '../messages/state.ts';
import { cancelVote } from '../phones/voting.ts';
import { type Addresses, addressesOf } from '../presenters/addresses.ts';
import { type Champions, championNames } from '../presenters/champions.ts';
import type { ControlRoom } from '../presenters/control-room.ts';
import { controlRoom } from '../presenters/control-room.ts';
import { type Qr, qrOf } from '../presenters/qr.ts';
import { type RoundLines, roundLine } from '../presenters/round.ts';
import { WAKEFULNESS } from '../presenters/wakefulness.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import type { Preparation } from '../sign-up/preparation.ts';
import { preparationFor } from '../sign-up/preparation.ts';
import { INBOX_ACTIONS } from './inbox.ts';
import { addressWarnings } from './room.ts';

interface Button {
  readonly label: Message;
  readonly href: string;
}

export interface TodayData extends Champions, Warnings, RoundLines, Addresses {
  readonly step: Button & { readonly sentence: Words };
  readonly room: ControlRoom | null;
  readonly preparation: Preparation | null;
  /** The next step is something else than entering results. */
  readonly hasOtherStep: boolean;
  readonly closing: boolean;
  readonly waiting: number;
  readonly qr: Qr;
  readonly playerCount: number;
}

const TODAY = template<TodayData>('director/today');

export const TODAY_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug',
  access: 'director',
  page,
  actions: { ...INBOX_ACTIONS, 'cancel-vote': action({ board: field.raw, motion: field.raw }, cancelVote) },
});

async function page(visit: DirectorVisit): Promise<Page> {
  const { view, tournament, services } = visit;
  const doubts = [...cutWarnings(tournament), ...seedsDrift(tournament), ...missingFacts(tournament)].map(
    ({ message }) => message,
  );
  const addresses = addressesOf(visit);
  const step = nextStep(tournament);
  const room = await controlRoom(visit);
  const shown =
    room?.rows.reduce(
      (count, { calls, reports, isTakenBack }) =>
        count + reports.length + Number(calls) + Number(isTakenBack),
      0,
    ) ?? 0;
  return {
    ...(room && { script: 'today' }),
    title: say('Today'),
    section: 'today',
    live: true,
    body: TODAY({
      step: { sentence: step.sentence, ...buttonFor(tournament, step) },
      // Not before the ceremony, since anyone who walks past the desk can see this page.
      champions: step.type === 'ceremony' ? [] : championNames(view),
      closing: !tournament.locked && (step.type === 'ceremony' || step.type === 'final-standings'),
      warnings: [
        ...(await addressWarnings(visit)),
        ...(services.awake.state === 'failed' ? [WAKEFULNESS.failed] : []),
        ...(await outboxWarnings(visit)),
        ...doubts,
      ],
      room,
      preparation: await preparationFor(visit),
      hasOtherStep: step.type !== 'enter-results',
      waiting: inboxOf(tournament).size - shown,
      qr: qrOf(addresses.address + publicPath(tournament)),
      rounds: tournament.rounds.map((round) => roundLine(view, round)),
      playerCount: tournament.players.length - crowdOf(tournament.players).waiting,
      ...addresses,
    }),
  };
}

function buttonFor(tournament: Tournament, step: NextStep): Button {
  const to = (label: Message, ...steps: (string | number)[]): Button => ({
    label,
    href: directorPath(tournament, ...steps),
  });
  switch (step.type) {
    case 'register-players':
      return to(say('Register players'), 'players');
    case 'roll-call':
      return to(say('Roll call for round {round}', { round: step.round }), 'rounds', step.round, 'roll-call');
    case 'review-draft':
      return to(say('Review the draft'), 'rounds', step.round);
    case 'enter-results':
      return to(say('Enter results'), 'results');
    case 'confirm-cut':
      return to(say('Confirm the cut'), 'cut');
    case 'confirm-seeds':
      return to(say('Confirm the finalists'), 'top-board');
    case 'run-selection':
      return to(say('Choose the top board’s powers'), 'top-board');
    case 'add-round':
    case 'no-rounds-left':
      return to(say('Go to the rounds'), 'rounds');
    case 'ceremony':
      return to(say('Start the ceremony'), 'ceremony');
    case 'final-standings':
      return to(say('See the final standings'), 'standings');
  }
}
