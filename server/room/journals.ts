import { type Journal, type JournalKind, journalSubject } from '../../db/journal.ts';
import type { Receipt, Step } from '../../db/ledger.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { type Clock, publicClock } from '../../tournament/clock/clock.ts';
import { LOCKED } from '../../tournament/locking.ts';
import { type Screen, withFirstScreen } from '../../tournament/room/screens.ts';
import type { Visit } from '../http/visit.ts';

/** As anyone may see them: not even the director learns a secret end. */
export async function clocksOf({ services, tournament }: Visit): Promise<Clock[]> {
  const clocks = await services.store.clocks.read(journalSubject(tournament.slug, 'clocks'));
  return (clocks ?? []).map((clock) => publicClock(clock, services.now()));
}

export async function screensOf({ services, tournament }: Visit): Promise<readonly Screen[]> {
  const screens = (await services.store.screens.read(journalSubject(tournament.slug, 'screens'))) ?? [];
  return withFirstScreen(screens);
}

export async function writeJournal<Entry>(
  visit: Visit,
  journal: Journal<Entry>,
  kind: JournalKind,
  decide: (entries: readonly Entry[]) => Checked<Step<readonly Entry[]>>,
): Promise<Checked<Receipt>> {
  if (visit.tournament.locked) return LOCKED;
  return journal.write(journalSubject(visit.tournament.slug, kind), visit.nextAuthor(), (entries) =>
    decide(entries ?? []),
  );
}
