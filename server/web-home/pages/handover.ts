// What a director should know before the tournament leaves this installation.

import { readMailing } from '../../../db/mailings.ts';
import type { Message } from '../../../words/message.ts';
import { say } from '../../../words/message.ts';
import type { DirectorVisit } from '../../http/visit.ts';
import type { OutboxLine } from '../../messages/outbox-line.ts';
import { outboxLine } from '../../messages/outbox-line.ts';
import { phaseNow } from '../../sign-up/phase.ts';

export interface Handover {
  /** The first few of the messages that would be dropped. */
  readonly waiting: readonly OutboxLine[];
  readonly count: number;
  readonly cautions: readonly Message[];
}

const MOST_LISTED = 10;

export async function handoverOf(visit: DirectorVisit): Promise<Handover> {
  const { services, tournament, pairing } = visit;
  const { store, uplinks } = services;
  const waiting = await store.outbox.list(tournament.slug, 'waiting');
  const { usesMail, usesDiscord } = await readMailing(store.database, tournament.slug);
  const isLaptop = pairing?.side === 'laptop';
  const isOpen = ['soon', 'open'].includes(phaseNow(visit));
  const cautions = [
    isOpen &&
      (isLaptop
        ? say('Sign-up has not closed. From then on the web home takes the sign-ups.')
        : say(
            'Sign-up has not closed. Once a laptop holds the tournament, people can sign up only while it is online.',
          )),
    usesMail &&
      !isLaptop &&
      say('The mail account stays here. No mail is sent until you set one up on the laptop.'),
    usesMail &&
      isLaptop &&
      !uplinks.of(tournament.slug)?.homeUsesMail &&
      say('The web home has no mail account for this event. No mail is sent until you set one up there.'),
    usesDiscord && say('The Discord webhook stays here. To go on posting, give it to the new holder too.'),
  ];
  return {
    waiting: waiting.slice(0, MOST_LISTED).map((entry) => outboxLine(tournament, entry)),
    count: waiting.length,
    cautions: cautions.filter((caution) => caution !== false),
  };
}
