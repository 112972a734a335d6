import type { Credit } from '../../tournament/board.ts';
import type { PlayerStatus } from '../../tournament/player.ts';
import type { Attendance, RoundState } from '../../tournament/round.ts';
import type { SelectionMethodId } from '../../tournament/rules.ts';

export type Flag = 0 | 1;

/** The tables that hold a tournament's facts. Each also has the column `tournament`, its slug. */
export type TournamentRows = {
  tournament: { name: string; venue: string; variant: string };
  rule: { name: string; value: string };
  player: {
    id: string;
    position: number;
    name: string;
    email: string;
    club: string;
    wdr_id: string;
    status: PlayerStatus;
    paid: Flag;
    unranked: Flag;
    newcomer: Flag;
    recorder: Flag;
    declines_top_board: Flag;
    preferences: string;
  };
  apart: { first: string; second: string; position: number };
  round: {
    number: number;
    state: RoundState;
    starts_at: string;
    scoring: string | null;
    multiplier: number;
    team_round: Flag;
    last_year: number | null;
    seed: number | null;
  };
  attendance: { round: number; player: string; answer: Attendance };
  board: {
    id: string;
    round: number;
    position: number;
    name: string;
    table_name: string;
    variant: string;
    scoring: string | null;
    multiplier: number;
    counts: Flag;
    ending: string | null;
  };
  top_board: { board: string; decides: number; method: SelectionMethodId; seeds: string; pick_order: string };
  seat: {
    board: string;
    seat: number;
    power: string | null;
    player: string | null;
    pinned: Flag;
    override_score: number | null;
    override_reason: string | null;
  };
  replacement: { board: string; seat: number; turn: number; player: string; year: number; credit: Credit };
  centre_count: { board: string; year: number; power: string; centres: number };
  elimination: { board: string; power: string; year: number };
};

export const TOURNAMENT_KEYS: {
  readonly [Table in keyof TournamentRows]: readonly (keyof TournamentRows[Table] & string)[];
} = {
  tournament: [],
  rule: ['name'],
  player: ['id'],
  apart: ['first', 'second'],
  round: ['number'],
  attendance: ['player', 'round'],
  board: ['id'],
  top_board: ['board'],
  seat: ['board', 'seat'],
  replacement: ['board', 'seat', 'turn'],
  centre_count: ['board', 'year', 'power'],
  elimination: ['board', 'power'],
};
