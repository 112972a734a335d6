// Erasing what is known of people. Unlike any other change, it also reaches the history: see `db/erasure.ts`.

import { foldName } from '../../diplomacy/names.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { needPlayer, withPlayer } from '../editing.ts';
import { numberedIds } from '../ids.ts';
import { allBoards } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Erasure, Tournament } from '../tournament.ts';
import { firstRefusal, nameFaults, tidyText } from '../validity/faults.ts';

export const ERASE = 'erase-personal-data';

/** With a null `player`, of everyone. What they paid stays, for the treasurer. */
export function eraseDetails(tournament: Tournament, id: PlayerId | null): Outcome {
  const found = id === null ? accept(null) : needPlayer(tournament, id);
  if (!found.ok) return found;
  const concerns = (player: PlayerId | null): boolean => player !== null && (id === null || player === id);
  const players = tournament.players.map((player) =>
    concerns(player.id)
      ? {
          ...player,
          email: '',
          answers: {},
          note: '',
          table: '',
          language: null,
          aliases: [],
          claimed: false,
        }
      : player,
  );
  const summary = found.value
    ? say('Erased the contact details and answers of {name}', { name: found.value.name })
    : say('Erased everyone’s contact details and answers');
  const bulletins = tournament.bulletins.filter(({ player }) => !concerns(player));
  return changed(
    ERASE,
    summary,
    recorded({ ...tournament, players, bulletins }, { what: 'details', player: id }),
  );
}

/** Their club and WDR id go too, since either could tell who it was. */
export function replaceName(
  tournament: Tournament,
  input: { readonly player: PlayerId; readonly name: string },
): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const name = tidyText(input.name);
  const refusal = firstRefusal(nameFaults(name, 'name', say('The name')));
  if (refusal) return refusal;
  if (tournament.players.some((other) => foldName(other.name) === foldName(name)))
    return refuse(
      'namesake',
      'name',
      say('A player is already called {name}. Choose another name.', { name }),
    );
  const renamed = withPlayer(tournament, { ...found.value, name, club: '', wdrId: '', aliases: [] });
  return changed(
    ERASE,
    say('Replaced a player’s name with {name}', { name }),
    recorded(renamed, { what: 'name', player: input.player }),
  );
}

function recorded(tournament: Tournament, erasure: Omit<Erasure, 'id'>): Tournament {
  const id = numberedIds(tournament, 'e').next().value;
  return { ...tournament, erasures: [...tournament.erasures, { id, ...erasure }] };
}

/** Where the director's own words still hold what was erased. Only they can tell how to reword those. */
export function typedMentions(tournament: Tournament, holds: (text: string) => boolean): Message[] {
  const { about, contact, bulletins, teams, awards, adjustments, rulings, players } = tournament;
  const places: [Message, readonly string[]][] = [
    [say('the event’s page'), [about, contact]],
    [say('an announcement'), bulletins.map((bulletin) => bulletin.text)],
    [say('the name of a team or an award'), [...teams, ...awards].map(({ name }) => name)],
    [
      say('the reason for a bonus, a penalty or a score'),
      [
        ...adjustments.map(({ reason }) => reason),
        ...allBoards(tournament).flatMap(({ board }) =>
          board.seats.map(({ override }) => override?.reason ?? ''),
        ),
      ],
    ],
    [say('a ruling'), rulings.flatMap(({ occasion, remark }) => [occasion, remark])],
    [
      say('a player’s address, note or answers'),
      players.flatMap(({ email, note, answers }) => [email, note, ...Object.values(answers)]),
    ],
  ];
  return places.filter(([, texts]) => texts.some(holds)).map(([place]) => place);
}
