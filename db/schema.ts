import type { Generated } from 'kysely';
import type { Channel } from '../tournament/messages/outgoing.ts';
import type { TournamentRows } from './facts/tournament-rows.ts';

type InTournament<Rows> = { [Table in keyof Rows]: Rows[Table] & { tournament: string } };

export interface Schema extends InTournament<TournamentRows> {
  change: {
    revision: Generated<number>;
    /** What changed: a tournament by its slug, or one of its journals. */
    subject: string;
    at: number;
    actor: string;
    /** JSON, like `summary_message`. Null for a typed name, and in rows of the first release. */
    actor_message: string | null;
    command: string;
    summary: string;
    summary_message: string | null;
    submission: string | null;
    undoes: number | null;
    /** JSON: each row that changed, before and after. */
    edits: string;
  };
  journal: { subject: string; id: string; position: number; entry: string };
  link: {
    tournament: string;
    kind: 'player' | 'table' | 'recorder';
    /** The id of the player or the board. */
    holder: string;
    token: string;
    code: string;
  };
  api_token: { tournament: string; name: string; token_hash: string };
  /** Links, API tokens and laptops' secrets that must never work again, whatever is restored. */
  revoked: { token_hash: string };
  award_voter: { tournament: string; award: string; voter: string };
  award_tally: { tournament: string; award: string; nominee: string; votes: number };
  motion: { tournament: string; board: string; entry: string };
  pairing: { tournament: string; entry: string };
  /** A laptop's version that the home did not take, until the home's director chooses. */
  offered_copy: { tournament: string; parts: string };
  /** With no tournament, the code lets a laptop add one. */
  pairing_code: { code_hash: string; tournament: string | null; expires_at: number };
  /** What this installation sends for a tournament. It holds no secret. */
  mailing: { tournament: string; entry: string };
  mail_stop: { tournament: string; address: string; stopped: number; at: number };
  outbox: {
    id: Generated<number>;
    tournament: string;
    channel: Channel;
    key: string;
    player: string | null;
    outgoing: string;
    state: 'waiting' | 'sent' | 'failed' | 'dropped';
    at: number;
    due_at: number;
    tries: number;
    /** JSON: why it has not been sent. */
    reason: string | null;
    /** What it told, or has begun to tell. */
    gist: string | null;
    /** A long post goes in several parts. */
    parts_sent: number;
  };
  setting: { name: string; value: string };
  sign_in: { token_hash: string; name: string; assists: string | null; expires_at: number };
}
