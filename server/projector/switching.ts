import { accept } from '../../diplomacy/problem.ts';
import { callRound } from '../../tournament/room/calling.ts';
import { withFirstScreen } from '../../tournament/room/screens.ts';
import { isReleased } from '../../tournament/round.ts';
import { joined } from '../../words/message.ts';
import type { Action } from '../http/actions.ts';
import type { Visit } from '../http/visit.ts';
import { writeJournal } from '../room/journals.ts';

/** If the action releases the newest round, the screens switch to its board call, and its receipt says which. */
export function switchingScreens<V extends Visit>(act: Action<V>): Action<V> {
  return async (visit) => {
    const before = visit.tournament.rounds.findLast(isReleased)?.number ?? 0;
    const outcome = await act(visit);
    const round = visit.tournament.rounds.findLast(isReleased);
    if (!outcome.ok || !round || round.number <= before) return outcome;
    const written = await writeJournal(visit, visit.services.store.screens, 'screens', (stored) => {
      const { screens, summary } = callRound(visit.tournament, round, withFirstScreen(stored));
      return accept({ command: 'call-round', summary: summary ?? '', value: summary ? screens : stored });
    });
    if (!written.ok) return accept(outcome.value, [...outcome.warnings, written.problem]);
    const summary = joined('. ', [outcome.value.summary, written.value.summary]);
    return accept({ ...outcome.value, summary }, outcome.warnings);
  };
}
