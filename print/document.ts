import type { Phase } from '../adjudicator/phase.ts';
import type { Position } from '../adjudicator/position.ts';
import type { BoardId, PublicBoard } from '../tournament/board.ts';
import { boardsInTableOrder } from '../tournament/board-call.ts';
import type { Clock } from '../tournament/clock/clock.ts';
import type { PlayerId } from '../tournament/player.ts';
import type { PublicRound } from '../tournament/round.ts';
import type { PublicTournament } from '../tournament/tournament.ts';
import type { View } from '../tournament/views/view.ts';
import type { Language } from '../words/language.ts';
import { findLanguage } from '../words/languages.ts';
import { type Message, say } from '../words/message.ts';
import type { Sheets } from './sheets.ts';
import type { Wifi } from './wifi.ts';

export interface Option {
  readonly id: string;
  readonly label: Message;
  /** The first is the default, unless there is `unchosen`. */
  readonly choices: readonly (readonly [id: string, label: Message])[];
  /** What it means to make no choice, where that differs from all of them. */
  readonly unchosen?: Message;
}

export interface PrintedLink {
  readonly url: string;
  /** To type when the QR code will not do. */
  readonly code: string;
}

/** Where a recorded game stands. */
export interface GameInPlay {
  readonly position: Position;
  /** "Fall 1903 retreats" */
  readonly label: Message;
  /** The next phase in which units move, and whether it is the one now due. */
  readonly nextMovement: Phase;
  readonly isMovement: boolean;
}

/** What a document is made from, beside its round. Plain data, since it crosses to a worker thread. */
export interface Sources {
  readonly view: View;
  /** Where phones reach the server. Null if it has never been served. */
  readonly address: string | null;
  /** The laptop's own, where `address` is a web home's. */
  readonly hallAddress: string | null;
  readonly wifi: Wifi | null;
  /** Empty on anything that players may download. */
  readonly playerLinks: ReadonlyMap<PlayerId, PrintedLink>;
  readonly tableLinks: ReadonlyMap<BoardId, PrintedLink>;
  readonly games: ReadonlyMap<BoardId, GameInPlay>;
  /** With no secret end. */
  readonly clocks: readonly Clock[];
  readonly logo: string | null;
}

export interface Snapshot extends Sources {
  /** Null for blank forms, and for documents about the whole event. */
  readonly round: PublicRound | null;
  /** Set when only this board of the round is wanted. */
  readonly board: PublicBoard | null;
  /** The choice made for each of the document's options. One that may be left unchosen may be missing. */
  readonly choices: Readonly<Record<string, string>>;
}

export interface PrintDocument {
  /** Permanent: it is the name in `topboard print NAME`. */
  readonly id: string;
  readonly name: Message;
  readonly description: Message;
  /** `seated` needs a round with boards; `optional` prints blank without one; `none` is about the whole event. */
  readonly round: 'seated' | 'optional' | 'none';
  readonly options: readonly Option[];
  /** It carries the server's address in a QR code. */
  readonly addressed?: boolean;
  /** Anyone may download it blank. */
  readonly public?: boolean;
  /** It can be printed for one board alone. */
  readonly byBoard?: boolean;
  /** It is read as a whole, so its pages may go back to back. */
  readonly bound?: boolean;
  draw(sheets: Sheets, snapshot: Snapshot): void;
}

export function yesOrNo(id: string, label: Message, usually: 'yes' | 'no'): Option {
  const choices = [
    ['yes', say('Yes')],
    ['no', say('No')],
  ] as const;
  return { id, label, choices: usually === 'yes' ? choices : choices.toReversed() };
}

/** Every document has this option, beside its own. */
export const SIDES: Option = {
  id: 'sides',
  label: say('Sides of the paper'),
  choices: [
    ['one', say('One side')],
    ['both', say('Both sides')],
  ],
};

export function boardsToPrint({ round, board }: Snapshot): PublicBoard[] {
  if (board) return [board];
  return round ? boardsInTableOrder(round) : [];
}

/** The code of a document's language when none is chosen for it. */
export function usualLanguage({ language }: PublicTournament, reader: Language): string {
  return (findLanguage(language) ?? reader).code;
}
