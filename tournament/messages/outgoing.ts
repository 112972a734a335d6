// What may be sent. A message names only its subject: its words are made when it is sent, from what its reader may see then.
import type { Message, Words } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import type { BoardId } from '../board.ts';
import type { PlayerId } from '../player.ts';
import { versionOf } from '../version.ts';

/** A mail to one player. */
export type Letter = { readonly player: PlayerId } & (
  | { readonly kind: 'link' | 'place' | 'final' }
  | { readonly kind: 'reminder'; readonly round: number; readonly note: string }
  | { readonly kind: 'seat'; readonly round: number }
  | { readonly kind: 'notice'; readonly bulletin: string }
);

/** For the event's Discord channel. */
export type Post =
  | { readonly kind: 'call'; readonly round: number }
  | { readonly kind: 'announcement'; readonly bulletin: string }
  | { readonly kind: 'result'; readonly board: BoardId }
  | { readonly kind: 'standings' | 'test-post' };

export type Outgoing = Letter | Post | { readonly kind: 'test-mail'; readonly to: string };

export type Channel = 'mail' | 'discord';

export function channelOf(outgoing: Outgoing): Channel {
  return 'player' in outgoing || outgoing.kind === 'test-mail' ? 'mail' : 'discord';
}

export function isTest({ kind }: Outgoing): boolean {
  return kind === 'test-mail' || kind === 'test-post';
}

/** Of two waiting messages with one key, only the later is needed. */
export function outgoingKey(outgoing: Outgoing): string {
  return versionOf({ ...outgoing, note: undefined });
}

/** The changes that send something by themselves, if the director chooses. */
export const MAIL_OCCASIONS = ['seat', 'seat-change', 'notice'] as const;
export const POST_OCCASIONS = ['call', 'announcement', 'result', 'standings'] as const;
export type Occasion = (typeof MAIL_OCCASIONS | typeof POST_OCCASIONS)[number];

export const OCCASION_NAMES: Readonly<Record<Occasion, Message>> = {
  seat: say('Each player’s board and power, when a round is released'),
  'seat-change': say('A changed seat'),
  notice: say('Announcements and notices'),
  call: say('The board call'),
  announcement: say('Announcements'),
  result: say('Each board’s result, once it is public'),
  standings: say('The standings, after each round'),
};

export interface Draft {
  readonly title: Words;
  /** Paragraphs, each of lines. */
  readonly body: readonly (readonly Words[])[];
  /** Stands for what it tells, so that nobody is told the same twice. Empty if it takes back what was told. */
  readonly gist: string;
}

/** In place of a draft: why there is nothing to send any more. */
export interface Outdated {
  readonly outdated: Message;
}

export const OUTDATED = {
  told: { outdated: say('The same has already been sent.') },
  undone: { outdated: say('What it was about has been undone or taken down.') },
  ended: { outdated: say('Its round has ended.') },
  secret: { outdated: say('What it would tell is not public now.') },
} as const satisfies Record<string, Outdated>;

/** `told` is the gist of the last one with the same key that was sent. */
export function unlessTold(draft: Draft, told: string | null): Draft | Outdated {
  if (draft.gist === '' && !told) return OUTDATED.undone;
  return draft.gist === told ? OUTDATED.told : draft;
}
