// A player's own sign-up, through their private link.

import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import type { Outcome } from '../../tournament/change.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import { entryStatus } from '../../tournament/messages/letters.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { money } from '../../tournament/sign-up/fees.ts';
import {
  CHANGE_SIGN_UP,
  changeOwnEntry,
  entryVersion,
  returnSelf,
  withdrawSelf,
} from '../../tournament/sign-up/own-entry.ts';
import { hasBegun, isOver, plannedRounds } from '../../tournament/sign-up/phase.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { linkPath, publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PlayerVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { tooBusy } from './bounds.ts';
import type { EntryFields } from './entry-form.ts';
import { answersIn, ENTRY_FIELDS, entryFields } from './entry-form.ts';
import { passedFor } from './phase.ts';

export interface ShownEntry {
  readonly sentence: Message;
  readonly owed: Message | null;
  readonly payAt: string;
  readonly isPaid: boolean;
  readonly href: string;
  readonly mailHref: string | null;
}

export interface OwnEntryData {
  readonly entry: ShownEntry | null;
  readonly back: string;
  readonly version: string;
  readonly name: string;
  readonly club: string;
  readonly isLate: boolean;
  readonly isWithdrawn: boolean;
  readonly fields: EntryFields;
}

const OWN_ENTRY = template<OwnEntryData>('sign-up/own');
const CHANGE = {
  ...ENTRY_FIELDS,
  version: field.raw,
  name: field.ifSent(field.text),
  club: field.ifSent(field.text),
};

export const OWN_ENTRY_ROUTES: readonly Route[] = pageRoutes({
  path: '/p/:token/sign-up',
  access: 'player',
  page,
  actions: {
    change: action(CHANGE, (visit: PlayerVisit, typed) =>
      runOwn(visit, say('Your sign-up has been saved'), (tournament, player) =>
        changeOwnEntry(
          tournament,
          { ...typed, player, answers: answersIn(visit.form, tournament) },
          passedFor(visit),
        ),
      ),
    ),
    withdraw: (visit: PlayerVisit) => runOwn(visit, say('You have withdrawn.'), withdrawSelf),
    return: (visit: PlayerVisit) =>
      runOwn(visit, say('Your sign-up has been saved'), (tournament, player) =>
        returnSelf(tournament, player, passedFor(visit)),
      ),
  },
});

/** The history's own summary may name others, such as whoever gets the place, so it is not shown. */
export async function runOwn(
  visit: PlayerVisit,
  summary: Message,
  decide: (tournament: Tournament, player: PlayerId) => Outcome,
): Promise<Checked<Done>> {
  const link = found(visit.caller.link, 'link');
  const outcome =
    (await tooBusy(visit, [CHANGE_SIGN_UP])) ??
    (await visit.run((tournament) => decide(tournament, link.holder)));
  if (!outcome.ok) return outcome;
  const isGone = !findPlayer(visit.tournament, link.holder);
  return accept({ summary, next: isGone ? publicPath(visit.tournament, 'about') : linkPath(link) });
}

/** Null where the event takes no sign-ups, or is over. */
export function shownEntry({ view, tournament, caller }: PlayerVisit): ShownEntry | null {
  const { link } = caller;
  if (!link || !tournament.signUp.offered || isOver(tournament)) return null;
  const { owed, paid, hasEmail } = view.entry;
  return {
    sentence: entryStatus(view, link.holder),
    owed: owed > 0 ? money(tournament.fees, owed) : null,
    payAt: tournament.fees.payAt,
    isPaid: paid,
    href: `${linkPath(link)}/sign-up`,
    mailHref: hasEmail ? `${linkPath(link)}/mail` : null,
  };
}

function page(visit: PlayerVisit): Page {
  const { view, tournament } = visit;
  const link = found(visit.caller.link, 'link');
  const isLate = hasBegun(tournament);
  const fields = entryFields(tournament, view.entry, plannedRounds(tournament));
  return {
    title: say('Your sign-up'),
    section: 'player',
    body: OWN_ENTRY({
      entry: shownEntry(visit),
      back: linkPath(link),
      version: entryVersion(view.entry),
      name: view.entry.name,
      club: view.entry.club,
      isLate,
      isWithdrawn: findPlayer(tournament, link.holder)?.status === 'withdrawn',
      // At the event, the link is on a badge that anyone can scan.
      fields: isLate ? { ...fields, fees: [], questions: [] } : fields,
    }),
  };
}
