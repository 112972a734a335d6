import { isText } from '../../diplomacy/json-shape.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { numberedIds } from '../ids.ts';
import type { Ruling, Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { rulingFaults } from '../validity/room.ts';
import { versionOf } from '../version.ts';

export function addRuling(tournament: Tournament, input: Omit<Ruling, 'id'>): Outcome {
  const { rulings } = tournament;
  const ruling: Ruling = {
    id: numberedIds(tournament, 'r').next().value,
    occasion: tidyText(input.occasion),
    outcome: input.outcome
      .map((line) => (isText(line) ? tidyText(line) : line))
      .filter((line) => line !== ''),
    remark: tidyText(input.remark),
    written: input.written.map((order) => ({ ...order, text: tidyText(order.text) })),
    givenAt: input.givenAt,
  };
  const refusal = firstRefusal(rulingFaults(ruling));
  if (refusal) return refusal;
  const last = rulings.at(-1);
  if (last && versionOf({ ...last, id: ruling.id, givenAt: ruling.givenAt }) === versionOf(ruling))
    return unchanged('add-ruling', tournament);
  const { occasion } = ruling;
  const summary =
    occasion === '' ? say('Logged a ruling') : say('Logged a ruling ({occasion})', { occasion });
  return changed('add-ruling', summary, {
    ...tournament,
    rulings: [...rulings, ruling],
  });
}

export function removeRuling(tournament: Tournament, input: { readonly ruling: string }): Outcome {
  const ruling = tournament.rulings.find(({ id }) => id === input.ruling);
  if (!ruling) return unchanged('remove-ruling', tournament);
  const rulings = tournament.rulings.filter((other) => other !== ruling);
  const { occasion } = ruling;
  const summary =
    occasion === '' ? say('Removed a ruling') : say('Removed a ruling ({occasion})', { occasion });
  return changed('remove-ruling', summary, {
    ...tournament,
    rulings,
  });
}
