import { type BoardId, boardPlayers, type PublicBoard } from '../../tournament/board.ts';
import type { PlayerId } from '../../tournament/player.ts';
import type { Audience } from '../../tournament/views/audience.ts';

// A change names what it touched, and a page what it shows.

/** Anyone may hear of these, so they are touched only when something that anyone can see has changed. */
export type PublicTopic =
  /** A round's state, its clock, the top board's picks, the ceremony: what the whole room waits for. */
  | 'room'
  | 'results'
  /** Everything else in the tournament: its players, rules and so on. */
  | 'event'
  /** What only spectators and projectors show: recorded games and screens. */
  | 'shows'
  | 'clocks'
  | 'screens'
  | `shown ${BoardId}`;

export type Topic = PublicTopic | 'desk' | `board ${BoardId}` | `orders ${BoardId}` | `player ${PlayerId}`;

export interface Interest {
  /** Told at once. */
  readonly own: readonly Topic[];
  /** Told in turn with the rest of the room. */
  readonly rest: readonly Topic[];
}

export function isPublicTopic(text: string): text is PublicTopic {
  return /^(room|results|event|shows|clocks|screens|shown .+)$/.test(text);
}

/** `shown` is what a public page is about. One that is about a board shows no other. */
export function interestOf(audience: Audience, shown: readonly PublicTopic[]): Interest {
  switch (audience.role) {
    case 'public':
      return {
        own: ['room', ...shown],
        rest: shown.some((topic) => topic.startsWith('shown ')) ? ['event'] : ['event', 'results', 'shows'],
      };
    case 'player':
      return { own: ['room', `player ${audience.player}`], rest: ['event', 'results'] };
    case 'table':
      return { own: ['room', `board ${audience.board}`], rest: ['event'] };
    case 'recorder':
      return { own: ['room', `board ${audience.board}`, `orders ${audience.board}`], rest: ['event'] };
    default:
      return { own: ['desk'], rest: [] };
  }
}

/** The pages of its table, its recorder and its players. */
export function topicsOfBoard(board: PublicBoard): Topic[] {
  return [`board ${board.id}`, ...boardPlayers(board).map((player): Topic => `player ${player}`)];
}
