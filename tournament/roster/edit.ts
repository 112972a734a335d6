import { foldName } from '../../diplomacy/names.ts';
import { type Problem, problem } from '../../diplomacy/problem.ts';
import { powerName, type Variant } from '../../diplomacy/variant.ts';
import { say, sayAs } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, staleRefusal, unchanged, withPlayer } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import { seatedElsewhere } from '../seating/fixed-tables.ts';
import { describeDifferences, flagPart, listPart, textPart, type Wording } from '../setup/differences.ts';
import { markedPaid } from '../sign-up/fees.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { playerFaults } from '../validity/players.ts';
import { versionOf } from '../version.ts';
import { knownAs, remembering } from './aliases.ts';
import { contactWarnings } from './contact.ts';

type PlayerDetails = Omit<Player, 'id' | 'status' | 'declinesTopBoard' | 'declinesCut' | 'aliases'>;

/** A detail that is left out stays as it is. */
interface PlayerEdit extends Partial<PlayerDetails> {
  readonly player: PlayerId;
  readonly version: string;
}

export function playerVersion({
  id,
  status,
  declinesTopBoard,
  declinesCut,
  aliases,
  ...details
}: Player): string {
  return versionOf(details);
}

export function editPlayer(tournament: Tournament, input: PlayerEdit): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  const edited = markedPaid(tournament.fees, withDetails(player, input), input.paid ?? player.paid);
  if (playerVersion(edited) === playerVersion(player)) return unchanged('edit-player', tournament);
  if (input.version !== playerVersion(player))
    return staleRefusal(say('the details of {player}', { player: player.name }));
  const variant = variantOf(tournament);
  const refusal = firstRefusal(playerFaults(edited, variant));
  if (refusal) return refusal;
  const differences = describeDifferences(playerInWords(player, variant), playerInWords(edited, variant));
  const warnings = [
    ...contactWarnings(edited),
    ...sameNameWarnings(tournament, player, edited),
    ...(edited.table === player.table ? [] : seatedElsewhere(withPlayer(tournament, edited), edited)),
  ];
  return changed(
    'edit-player',
    say('Edited {player}: {differences}', { player: player.name, differences }),
    withPlayer(tournament, rememberingEdit(player, edited)),
    warnings,
  );
}

export function markPaid(
  tournament: Tournament,
  input: { readonly player: PlayerId; readonly paid: boolean },
): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const { paid } = input;
  if (found.value.paid === paid) return unchanged('mark-paid', tournament);
  const summary = paid
    ? say('Marked {name} as paid', { name: found.value.name })
    : say('Marked {name} as not paid', { name: found.value.name });
  return changed(
    'mark-paid',
    summary,
    withPlayer(tournament, markedPaid(tournament.fees, found.value, paid)),
  );
}

function withDetails(player: Player, details: Partial<PlayerDetails>): Player {
  return {
    ...player,
    name: tidyText(details.name ?? player.name),
    email: tidyText(details.email ?? player.email),
    club: tidyText(details.club ?? player.club),
    wdrId: tidyText(details.wdrId ?? player.wdrId),
    unranked: details.unranked ?? player.unranked,
    newcomer: details.newcomer ?? player.newcomer,
    recorder: details.recorder ?? player.recorder,
    note: tidyText(details.note ?? player.note),
    table: tidyText(details.table ?? player.table),
    preferences: details.preferences ?? player.preferences,
  };
}

/** An address that is cleared is meant to be gone, so none is kept. */
function rememberingEdit(before: Player, after: Player): Player {
  const former = knownAs(before).filter(({ kind }) => kind !== 'email' || after.email !== '');
  return remembering({ ...after, aliases: [] }, former);
}

function sameNameWarnings({ players }: Tournament, before: Player, after: Player): Problem[] {
  const name = foldName(after.name);
  if (name === foldName(before.name) || !players.some((other) => foldName(other.name) === name)) return [];
  return [
    problem(
      'namesake',
      'name',
      say('Another player is also called {name}. If they are one person, merge the two.', {
        name: after.name,
      }),
    ),
  ];
}

export function playerInWords(player: Player, variant: Variant): Wording {
  return {
    name: textPart(say('the name'), player.name),
    email: textPart(say('the e-mail address'), player.email),
    club: textPart(say('the club'), player.club),
    wdrId: textPart(say('the WDR id'), player.wdrId),
    paid: flagPart(sayAs('a player’s detail', 'paid'), player.paid),
    unranked: flagPart(sayAs('a player’s detail', 'unranked'), player.unranked),
    newcomer: flagPart(sayAs('a player’s detail', 'newcomer'), player.newcomer),
    recorder: flagPart(sayAs('a player’s detail', 'records games'), player.recorder),
    note: textPart(say('the note'), player.note),
    table: textPart(say('the fixed table'), player.table),
    preferences: listPart(
      say('preferred powers'),
      player.preferences,
      player.preferences.map((power) => powerName(variant, power)),
    ),
  };
}
