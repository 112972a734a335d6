import type { Generated } from 'kysely';
import type { TournamentRows } from './facts/tournament-rows.ts';

type InTournament<Rows> = { [Table in keyof Rows]: Rows[Table] & { tournament: string } };

export interface Schema extends InTournament<TournamentRows> {
  change: {
    revision: Generated<number>;
    /** The slug of the tournament that changed. */
    subject: string;
    at: number;
    actor: string;
    command: string;
    summary: string;
    submission: string | null;
    undoes: number | null;
    /** JSON: each row that changed, before and after. */
    edits: string;
  };
  setting: { name: string; value: string };
  sign_in: { token_hash: string; name: string; assists: string | null; expires_at: number };
}
