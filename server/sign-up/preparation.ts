// What Today shows before the event: a list of what to prepare.

import { instantAt } from '../../formats/zoned-time.ts';
import { formatStart } from '../../tournament/clock/start-time.ts';
import { money, takingsOf } from '../../tournament/sign-up/fees.ts';
import { crowdOf } from '../../tournament/sign-up/waiting-list.ts';
import type { Message } from '../../words/message.ts';
import { allOf, say, sentences } from '../../words/message.ts';
import { directorPath } from '../http/paths.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { linkCaution, sendsMail } from '../messages/state.ts';
import { directorsPhase } from './desk.ts';
import type { ShownForecast } from './forecast.ts';
import { shownForecast } from './forecast.ts';
import { phaseNow } from './phase.ts';

interface Task {
  readonly title: Message;
  readonly state: Message;
  readonly href: string;
  /** Null where Topboard cannot tell, or there is no need. */
  readonly isDone: boolean | null;
}

export interface Preparation extends ShownForecast {
  readonly sentence: Message;
  readonly tasks: readonly Task[];
  readonly next: Task;
}

/** From so long before the first round, the day's own steps take over. */
const THE_DAY_MS = 6 * 60 * 60_000;

function isBeforeTheEvent({ tournament, services }: DirectorVisit): boolean {
  const { rounds, signUp, timeZone } = tournament;
  if (rounds.some(({ state }) => state !== 'planned')) return false;
  const start = rounds[0]?.startsAt;
  return start ? instantAt(start, timeZone) - services.now() > THE_DAY_MS : signUp.offered;
}

export async function preparationFor(visit: DirectorVisit): Promise<Preparation | null> {
  if (!isBeforeTheEvent(visit)) return null;
  const { tournament, services } = visit;
  const { rounds, timeZone, about, venue, fees, players } = tournament;
  const task = (title: Message, step: string, isDone: boolean | null, state: Message): Task => ({
    title,
    state,
    isDone,
    href: `${directorPath(tournament)}/${step}`,
  });
  const untimed = rounds.filter(({ startsAt }) => startsAt === '').map(({ number }) => number);
  const { taken, waiting } = crowdOf(players);
  const phase = phaseNow(visit);
  const isOnTheWeb = linkCaution(visit) === null;
  const hasMail = await sendsMail(services.store, tournament.slug);
  const isWritten = about !== '' && venue !== '' && timeZone !== null;
  const ready = task(
    say('Ready for the day?'),
    'ready',
    null,
    say('Try the laptop, the phones and the printer before you travel.'),
  );

  const tasks = [
    task(
      say('Set the rounds’ times'),
      'rounds',
      untimed.length === 0,
      untimed.length > 0
        ? say('No start time yet for {rounds_count, plural, one {round} other {rounds}} {rounds}.', {
            rounds: allOf(untimed),
          })
        : say('Every round has a start time.'),
    ),
    task(
      say('Write the event’s page'),
      about !== '' && timeZone !== null && venue === '' ? 'event' : 'about',
      isWritten,
      isWritten
        ? say('It has a venue, a time zone and your own text.')
        : say('It needs a venue, a time zone and your own text.'),
    ),
    task(say('Check the rules'), 'settings', null, say('Players can read them on the event’s site.')),
    task(
      say('Put it on the web'),
      'web-home',
      isOnTheWeb || null,
      isOnTheWeb
        ? say('People can reach it from home.')
        : say('Only phones on this laptop’s network can reach it.'),
    ),
    task(
      say('Set up mail'),
      'messages',
      hasMail || null,
      hasMail ? say('Mail is sent from your account.') : say('Optional. No mail is sent now.'),
    ),
    task(
      say('Take sign-ups'),
      'sign-up',
      phase !== 'off' || taken > 0,
      sentences(
        directorsPhase(tournament, phase),
        say('{taken, plural, one {# place is} other {# places are}} taken.', { taken }),
        waiting > 0 &&
          say('{waiting, plural, one {# person is} other {# people are}} on the waiting list.', { waiting }),
      ),
    ),
    task(
      say('Collect the fees'),
      'fees',
      null,
      fees.amounts.length > 0
        ? say('{amount} is still owed.', { amount: money(fees, takingsOf(tournament).owed) })
        : say('Optional. No fee is set.'),
    ),
    task(say('Print at home'), 'ready#pads', null, say('Order pads, badges and the poster need no seating.')),
    ready,
  ];
  const start = rounds[0]?.startsAt;
  return {
    sentence: start
      ? say('Round 1 starts on {time}.', { time: formatStart(start) })
      : say('The event has not begun.'),
    tasks,
    next: tasks.find(({ isDone }) => isDone === false) ?? ready,
    forecast: shownForecast(tournament),
  };
}
