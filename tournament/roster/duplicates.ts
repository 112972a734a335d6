import { foldName } from '../../diplomacy/names.ts';
import { type Message, say } from '../../words/message.ts';
import { type BoardId, boardPlayers } from '../board.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, unchanged, withPlayer } from '../editing.ts';
import { allBoards, playerName } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { pairKey } from '../validity/players.ts';

/** Below this, as with "Bo Li" and "Bo Lu", one letter is as likely to mark another person. */
const LETTERS_FOR_A_SLIP = 6;

export type DuplicateReason = 'same-name' | 'same-email' | 'swapped-names' | 'one-letter-off';

interface LikelyDuplicate {
  /** The one who registered earlier. */
  readonly first: Player;
  readonly second: Player;
  readonly reason: DuplicateReason;
  /** "They have the same name." */
  readonly explanation: Message;
}

export interface Likeness {
  readonly reason: DuplicateReason;
  readonly explanation: Message;
  /** Two players are alike if they share a key, so nobody is compared with everybody. */
  readonly keys: (player: Pick<Player, 'name' | 'email'>) => string[];
}

export const LIKENESSES: readonly Likeness[] = [
  { reason: 'same-name', explanation: say('They have the same name.'), keys: ({ name }) => [foldName(name)] },
  {
    reason: 'same-email',
    explanation: say('They have the same e-mail address.'),
    keys: ({ email }) => (email === '' ? [] : [email.toLowerCase()]),
  },
  {
    reason: 'swapped-names',
    explanation: say('They have the same names in another order.'),
    keys: ({ name }) => [foldName(name).split(' ').sort().join(' ')],
  },
  { reason: 'one-letter-off', explanation: say('Their names differ by one letter.'), keys: slipKeys },
];

/** The strongest signs first. Two who shared a board, are kept apart or were said to differ, are known to be two people. */
export function likelyDuplicates(tournament: Tournament): LikelyDuplicate[] {
  const settled = new Set(tournament.apart.map(pairKey));
  const boards = boardsByPlayer(tournament);
  const duplicates: LikelyDuplicate[] = [];
  for (const { reason, explanation, keys } of LIKENESSES) {
    for (const [first, second] of sharingAKey(tournament.players, keys)) {
      const key = pairKey([first.id, second.id]);
      const haveMet = boards.get(first.id)?.some((board) => boards.get(second.id)?.includes(board));
      if (!settled.has(key) && !haveMet && !second.namesake)
        duplicates.push({ first, second, reason, explanation });
      settled.add(key);
    }
  }
  return duplicates;
}

/** The later of two similar entries is someone else, so they are not offered for merging again. */
export function markNamesake(tournament: Tournament, input: { readonly player: PlayerId }): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  if (found.value.namesake) return unchanged('mark-namesake', tournament);
  const summary = say('Noted that {player} is not a duplicate', {
    player: playerName(tournament, input.player),
  });
  return changed('mark-namesake', summary, withPlayer(tournament, { ...found.value, namesake: true }));
}

/** Pairs each player with the earliest of their kind, so that many alike make a short list. */
function* sharingAKey(players: readonly Player[], keys: Likeness['keys']): Iterable<[Player, Player]> {
  const earliest = new Map<string, Player>();
  for (const player of players) {
    for (const key of keys(player)) {
      const other = earliest.get(key) ?? player;
      earliest.set(key, other);
      if (other !== player) yield [other, player];
    }
  }
}

/**
 * The name with a wildcard for each letter, and one in each gap: a wrong, missing or extra letter leaves
 * a key in common. Each neighbouring pair, sorted, does the same for two letters that changed places.
 */
function slipKeys({ name }: Pick<Player, 'name'>): string[] {
  const letters = [...foldName(name)];
  if (letters.length < LETTERS_FOR_A_SLIP) return [];
  const marked = (start: number, length: number, mark: string): string =>
    letters.toSpliced(start, length, mark).join('');
  const keys = [marked(letters.length, 0, '\0')];
  for (const [index, letter] of letters.entries()) {
    keys.push(marked(index, 0, '\0'));
    // "Guest 1" and "Guest 2" were told apart on purpose.
    if (/\d/.test(letter)) continue;
    keys.push(marked(index, 1, '\0'));
    keys.push(
      marked(
        index,
        2,
        `\n${letters
          .slice(index, index + 2)
          .sort()
          .join('')}`,
      ),
    );
  }
  return keys;
}

function boardsByPlayer(tournament: Tournament): Map<PlayerId, BoardId[]> {
  const boards = new Map<PlayerId, BoardId[]>();
  for (const { board } of allBoards(tournament)) {
    for (const id of boardPlayers(board)) boards.set(id, [...(boards.get(id) ?? []), board.id]);
  }
  return boards;
}
