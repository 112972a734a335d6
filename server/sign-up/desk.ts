// The director's page for sign-up: its terms and questions, the waiting list and the forecast.

import type { Player } from '../../tournament/player.ts';
import { reinstatePlayer } from '../../tournament/roster/withdraw.ts';
import { editTerms, removeQuestion, saveQuestion, termsVersion } from '../../tournament/sign-up/editing.ts';
import type { SignUpPhase } from '../../tournament/sign-up/phase.ts';
import { describePhase } from '../../tournament/sign-up/phase.ts';
import type { OwnQuestion, SignUpTerms } from '../../tournament/sign-up/terms.ts';
import type { Crowd } from '../../tournament/sign-up/waiting-list.ts';
import { crowdOf, waitingList } from '../../tournament/sign-up/waiting-list.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import type { Message } from '../../words/message.ts';
import { joined, say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { EDITED, field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { linkCaution, sendsMail } from '../messages/state.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import type { ShownForecast } from './forecast.ts';
import { shownForecast } from './forecast.ts';
import { phaseNow } from './phase.ts';
import { organisingPage, organisingTabs } from './tabs.ts';

interface QuestionFields extends Omit<OwnQuestion, 'choices'> {
  readonly version: string;
  readonly choices: string;
  readonly tally: Message;
}

export interface SignUpDeskData extends Tabs, ShownForecast {
  readonly version: string;
  readonly terms: SignUpTerms;
  readonly guaranteesSeat: boolean;
  readonly sentence: Message;
  readonly crowd: Crowd;
  readonly cautions: readonly Message[];
  readonly waiting: readonly Player[];
  readonly questions: readonly QuestionFields[];
}

const SIGN_UP_DESK = template<SignUpDeskData>('sign-up/desk');

const TERMS = {
  version: field.raw,
  offered: field.ticked,
  opensAt: field.text,
  closesAt: field.text,
  places: field.optional(field.number),
  guaranteesSeat: field.ticked,
};
const OWN_QUESTION = {
  ...EDITED,
  text: field.text,
  choices: field.raw.transform((typed) => typed.split('\n')),
  required: field.ticked,
  remove: field.ticked,
};

export const SIGN_UP_DESK_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/sign-up',
  access: 'director',
  page,
  actions: {
    terms: command(TERMS, editTerms),
    question: command(OWN_QUESTION, (tournament, { remove, ...question }) =>
      remove ? removeQuestion(tournament, question.id ?? '') : saveQuestion(tournament, question),
    ),
    place: command({ player: field.raw }, reinstatePlayer),
  },
});

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, services } = visit;
  const { signUp, players, timeZone } = tournament;
  const phase = phaseNow(visit);
  const cautions = [
    linkCaution(visit),
    !(await sendsMail(services.store, tournament.slug)) &&
      say('No mail is sent, so people must keep their link themselves. <a>Set up mail</a> if you can.', {
        a: directorPath(tournament, 'messages'),
      }),
    timeZone === null &&
      signUp.opensAt + signUp.closesAt !== '' &&
      say('The event has no <a>time zone</a>, so these times follow whichever computer runs it.', {
        a: directorPath(tournament, 'about'),
      }),
  ];
  const body = SIGN_UP_DESK({
    tabs: organisingTabs(tournament, 'sign-up'),
    version: termsVersion(tournament),
    terms: signUp,
    guaranteesSeat: tournament.rules.signUpGuaranteesSeat,
    sentence: directorsPhase(tournament, phase),
    crowd: crowdOf(players),
    cautions: phase === 'off' ? [] : cautions.filter((caution) => caution !== null && caution !== false),
    waiting: waitingList(players),
    questions: signUp.questions.map((question) => ({
      ...question,
      version: versionOf(question),
      choices: question.choices.join('\n'),
      tally: tallyOf(players, question),
    })),
    forecast: shownForecast(tournament),
  });
  return { ...organisingPage('sign-up', body), live: true };
}

export function directorsPhase(tournament: Tournament, phase: SignUpPhase): Message {
  if (phase === 'off') return say('Players cannot sign up by themselves.');
  return phase === 'closed' ? say('Sign-up has closed.') : describePhase(tournament, phase);
}

/** Of those who have a place. */
function tallyOf(players: readonly Player[], { id, choices }: OwnQuestion): Message {
  const answers = players.flatMap((player) =>
    player.status === 'registered' ? (player.answers[id] ?? []) : [],
  );
  return joined(' · ', [
    say('{count, plural, one {# answer} other {# answers}}', { count: answers.length }),
    ...choices.map((choice) =>
      say('{part}: {value}', { part: choice, value: answers.filter((answer) => answer === choice).length }),
    ),
  ]);
}
