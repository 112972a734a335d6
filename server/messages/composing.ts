// Turns an entry of the outbox into what is sent, from how things stand now.

import { hasStopped, readMailStops } from '../../db/mail-stops.ts';
import { readMailing } from '../../db/mailings.ts';
import type { OutboxEntry } from '../../db/outbox.ts';
import { digest } from '../../db/secrets.ts';
import { discordMessages } from '../../formats/discord.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import { draftLetter } from '../../tournament/messages/letters.ts';
import type { Letter, Outdated } from '../../tournament/messages/outgoing.ts';
import { OUTDATED } from '../../tournament/messages/outgoing.ts';
import { draftPost } from '../../tournament/messages/posts.ts';
import { isMailAddress } from '../../tournament/roster/contact.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { PUBLIC } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { ENGLISH, findLanguage } from '../../words/languages.ts';
import type { Message, Words } from '../../words/message.ts';
import { joined, say } from '../../words/message.ts';
import { linkPath, publicPath } from '../http/paths.ts';
import { addressesOf } from '../presenters/addresses.ts';
import type { Services } from '../services.ts';
import type { Mail } from './smtp.ts';

export type Composed =
  | Outdated
  | { readonly unsendable: Message }
  | { readonly gist: string; readonly mail: Mail }
  | { readonly gist: string; readonly posts: readonly string[] };

export async function compose(services: Services, slug: string, entry: OutboxEntry): Promise<Composed> {
  const { database, tournaments, outbox } = services.store;
  const { outgoing } = entry;
  const whole = await tournaments.read(slug);
  if (!whole) return OUTDATED.undone;
  const { usesMail, usesDiscord } = await readMailing(database, slug);
  const language = findLanguage(whole.language) ?? ENGLISH;
  const envelope = { id: digest(`${slug} ${entry.id} ${entry.at}`), senderName: whole.name };
  if (outgoing.kind === 'test-mail') {
    const text = language.text(say('Topboard can send mail from this account.'));
    return {
      gist: 'test',
      mail: {
        ...envelope,
        to: outgoing.to,
        subject: language.text(titled(whole, say('A test'))),
        text,
        stopAt: null,
      },
    };
  }
  if (!('player' in outgoing ? usesMail : usesDiscord))
    return { outdated: say('Sending has been turned off.') };
  const told = (await outbox.alike(slug, outgoing)).find(({ state }) => state === 'sent')?.gist ?? null;
  if ('player' in outgoing) return composeLetter(services, whole, outgoing, told, envelope);

  const draft = draftPost(viewOf(whole, PUBLIC), outgoing, told);
  if ('outdated' in draft) return draft;
  const titledDraft = { ...draft, title: titled(whole, draft.title) };
  return {
    gist: draft.gist,
    posts: discordMessages(titledDraft, language, outgoing.kind === 'announcement'),
  };
}

function titled({ name }: Tournament, title: Words): Message {
  return joined(' · ', [title, name]);
}

async function composeLetter(
  services: Services,
  whole: Tournament,
  letter: Letter,
  told: string | null,
  envelope: Pick<Mail, 'id' | 'senderName'>,
): Promise<Composed> {
  const { database, links, pairings } = services.store;
  const { slug } = whole;
  const player = findPlayer(whole, letter.player);
  const link = await links.find({ tournament: slug, kind: 'player', holder: letter.player });
  if (!player || !link) return { outdated: say('The player has been removed.') };
  if (hasStopped(await readMailStops(database, slug), player.email))
    return { outdated: say('They have stopped this event’s mail.') };
  const draft = draftLetter(viewOf(whole, { role: 'player', player: player.id }), letter, told);
  if ('outdated' in draft) return draft;
  if (!isMailAddress(player.email))
    return { unsendable: say('That is not an e-mail address. Correct it on the player’s page.') };

  const { address } = addressesOf({ services, pairing: await pairings.read(slug) });
  const own = address + linkPath(link);
  const stopAt = `${own}/mail`;
  const language = findLanguage(player.language) ?? findLanguage(whole.language) ?? ENGLISH;
  const paragraphs = [
    [say('Hello {name},', { name: player.name })],
    ...draft.body,
    [say('Your own page is private, so do not pass this on:'), own],
    letter.kind === 'final' ? [say('Full standings'), address + publicPath(whole, 'standings')] : [],
    [say('To stop this event’s mail, or if you never signed up:'), stopAt],
  ];
  const text = paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(language.text).join('\n'))
    .join('\n\n');
  return {
    gist: draft.gist,
    mail: { ...envelope, to: player.email, subject: language.text(titled(whole, draft.title)), text, stopAt },
  };
}
