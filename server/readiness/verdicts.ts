// What each trial's outcome means, and what to do about it.

import { TEST_LINE_MM } from '../../print/paper.ts';
import { allOf, decimal, type Message, moment, say, sentences } from '../../words/message.ts';
import { WAKEFULNESS } from '../presenters/wakefulness.ts';
import type { Greeting } from './trials.ts';

export interface Verdict {
  readonly state: 'passed' | 'failed' | 'untried';
  readonly sentence: Message;
}

const passed = (sentence: Message): Verdict => ({ state: 'passed', sentence });
const untried = (sentence: Message): Verdict => ({ state: 'untried', sentence });
const failed = (cause: Message, remedy: Message): Verdict => ({
  state: 'failed',
  sentence: sentences(cause, remedy),
});

const MINUTE = 60_000;
const MEGABYTE = 2 ** 20;
/** A championship's backups come to about half of this. */
const LEAST_FREE_MB = 200;
const MOST_MM_OUT = 1;

export function judgePhone(greeting: Greeting | null, address: string): Verdict {
  if (!greeting) return untried(say('Join the room’s Wi-Fi on a phone, and scan this code.'));
  return greeting.address === address
    ? passed(say('A phone has reached this laptop at {address}.', { address }))
    : untried(say('The address has changed since a phone reached it. Scan this code again.'));
}

interface Addresses {
  readonly current: string;
  readonly printed: string | null;
  readonly reachesPhones: boolean;
  readonly isVirtual: boolean;
  /** A phone has got through, whatever the address looks like. */
  readonly isProven: boolean;
}

export function judgeAddress({ current, printed, reachesPhones, isVirtual, isProven }: Addresses): Verdict {
  const join = say('Join the room’s Wi-Fi or a hotspot.');
  if (!reachesPhones) return failed(say('{current} works only on this laptop.', { current }), join);
  if (!isProven && current.includes('//169.254.'))
    return failed(say('The network has not given this laptop an address.'), join);
  if (!isProven && isVirtual)
    return failed(
      say('{current} belongs to a virtual network.', { current }),
      say('Turn off any VPN, or choose another address under Room.'),
    );
  if (printed === null)
    return passed(say('Phones can use {current}. No QR code has been printed with it yet.', { current }));
  return printed === current
    ? passed(say('Phones are sent to {current}, as on the QR codes that you last printed.', { current }))
    : { state: 'failed', sentence: addressChanged(printed, current) };
}

export function addressChanged(printed: string, current: string): Message {
  return say(
    'The QR codes that you last printed lead to {printed}, but the address is now {current}. Print them again, or ask players to type their codes at {current}/go.',
    { printed, current },
  );
}

export function judgeFolder(folder: string | null, freeBytes: number | null): Verdict {
  if (folder === null)
    return untried(
      say(
        'There is none, so losing the laptop would lose everything. Choose one under <a>Backups</a>, such as a USB stick.',
        {
          a: '/director/backups',
        },
      ),
    );
  if (freeBytes === null)
    return failed(
      say('A file could not be written to <code>{folder}</code>.', { folder }),
      say('Check that it is plugged in, has room and is not read-only.'),
    );
  const megabytes = Math.floor(freeBytes / MEGABYTE);
  return megabytes < LEAST_FREE_MB
    ? failed(
        say('<code>{folder}</code> has only {megabytes} MB free.', { folder, megabytes }),
        say('Free at least {megabytes} MB on that disk.', { megabytes: LEAST_FREE_MB }),
      )
    : passed(
        say('A file was written to <code>{folder}</code>, which has {gigabytes} GB free.', {
          folder,
          gigabytes: decimal(megabytes / 1024, 1),
        }),
      );
}

/** `minutesEast` is the laptop's own zone. */
export function judgeClock(greeting: Greeting | null, now: number, minutesEast: number): Verdict {
  if (!greeting) return untried(say('It is compared with the phone’s when you scan the code.'));
  if (!greeting.clock)
    return untried(
      say('The phone did not tell its time. Check that it shows {time}, as the laptop does.', {
        time: moment(now),
      }),
    );
  const { aheadMs, minutesEast: phoneEast } = greeting.clock;
  if (phoneEast !== minutesEast)
    return failed(
      say('The laptop’s time zone is {laptop}, and the phone’s is {phone}.', {
        laptop: formatZone(minutesEast),
        phone: formatZone(phoneEast),
      }),
      say('Set the venue’s zone on the laptop. Then quit Topboard, start it again, and scan the code again.'),
    );
  if (Math.abs(aheadMs) < MINUTE) return passed(say('The laptop’s time and zone agree with the phone’s.'));
  const minutes = Math.round(Math.abs(aheadMs) / MINUTE);
  return failed(
    aheadMs > 0
      ? say('The laptop is {minutes, plural, one {# minute} other {# minutes}} behind the phone.', {
          minutes,
        })
      : say('The laptop is {minutes, plural, one {# minute} other {# minutes}} ahead of the phone.', {
          minutes,
        }),
    say('Set the laptop’s clock before you start a round, and scan the code again.'),
  );
}

function formatZone(minutesEast: number): string {
  const [hours, minutes] = [Math.floor(Math.abs(minutesEast) / 60), Math.abs(minutesEast) % 60];
  return `UTC${minutesEast < 0 ? '−' : '+'}${hours}${minutes ? `:${String(minutes).padStart(2, '0')}` : ''}`;
}

export function judgePrinter(measuredMm: number | null): Verdict {
  if (measuredMm === null) return untried(say('Print the test page, and measure its line.'));
  return Math.abs(measuredMm - TEST_LINE_MM) <= MOST_MM_OUT
    ? passed(say('The test page printed at its true size.'))
    : failed(
        say('The test page printed at {percent}% of its size.', {
          percent: Math.round((100 * measuredMm) / TEST_LINE_MM),
        }),
        say(
          'In the print window, choose “Actual size” or 100%, and the paper that is in the printer. Then print it again.',
        ),
      );
}

export function judgeNames(players: number, unprintable: readonly string[]): Verdict {
  if (players === 0) return untried(say('No player is registered yet.'));
  return unprintable.length === 0
    ? passed(say('Every name can be printed.'))
    : failed(
        say('Some characters have no print font, and would show as question marks.'),
        say('Spell {names} another way first.', { names: allOf(unprintable) }),
      );
}

export function judgeSleep(canStayAwake: boolean): Verdict {
  return canStayAwake
    ? passed(
        say('The laptop will stay awake while a round is in play. Keep it plugged in, with its lid open.'),
      )
    : { state: 'failed', sentence: WAKEFULNESS.failed };
}
