import type { Credit } from '../../tournament/board.ts';
import type { PlayerStatus } from '../../tournament/player.ts';
import type { Attendance, Offer, RoundState } from '../../tournament/round.ts';
import type { SelectionMethodId, TopBoardTies } from '../../tournament/rules.ts';
import type { DroppedReport, Erasure, Report } from '../../tournament/tournament.ts';
import type { Fact } from './fact.ts';

export type Flag = 0 | 1;

/** The tables that hold a tournament's facts. Each also has the column `tournament`, its slug. */
export type TournamentRows = {
  tournament: {
    name: string;
    venue: string;
    about: string;
    contact: string;
    time_zone: string | null;
    /** All but its questions. */
    sign_up: string;
    fees: string;
    language: string | null;
    variant: string;
    revealed: number;
    announced: string;
    locked: Flag;
  };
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
    declines_cut: Flag;
    note: string;
    table_name: string;
    preferences: string;
    handicap: number;
    person: string | null;
    namesake: Flag;
    aliases: string;
    plans: string;
    answers: string;
    fee: string;
    amount_paid: number | null;
    paid_by: string;
    language: string | null;
    queued: number | null;
    link_shown: Flag;
    claimed: Flag;
  };
  apart: { first: string; second: string; position: number };
  round: {
    number: number;
    state: RoundState;
    starts_at: string;
    scoring: string | null;
    multiplier: number;
    always_counts: Flag;
    team_round: Flag;
    last_year: number | null;
    seed: number | null;
    /** The seating options. */
    draw: string;
    way: string;
  };
  attendance: { round: number; player: string; answer: Attendance };
  offer: { round: number; player: string; kind: Offer };
  board: {
    id: string;
    round: number;
    position: number;
    name: string;
    table_name: string;
    language: string | null;
    variant: string;
    scoring: string | null;
    multiplier: number;
    last_year: number | null;
    counts: Flag;
    ending: string | null;
    time_called: Flag;
    calls_director: Flag;
    published: Flag;
  };
  top_board: {
    board: string;
    decides: number;
    method: SelectionMethodId;
    ties: TopBoardTies | null;
    seeds: string;
    pick_order: string;
  };
  seat: {
    board: string;
    seat: number;
    power: string | null;
    player: string | null;
    pinned: Flag;
    override_score: number | null;
    override_reason: string | null;
    paired_with: string | null;
  };
  replacement: { board: string; seat: number; turn: number; player: string; year: number; credit: Credit };
  centre_count: { board: string; year: number; power: string; centres: number };
  fed_year: { board: string; year: number; replaced: string };
  ownership: { board: string; year: number; owners: string };
  elimination: { board: string; power: string; year: number };
  vote: {
    board: string;
    position: number;
    year: number;
    proposal: string;
    passed: Flag;
    vetoes: number | null;
    ballots: string | null;
  };
  swap: { board: string; position: number; year: number; first: string; second: string };
  own_system: { id: string; position: number; name: string; formula: string };
  own_variant: { id: string; position: number; definition: string };
  adjustment: { id: string; position: number; player: string; points: number; reason: string };
  award: { id: string; position: number; name: string; power: string | null; voting: Flag };
  award_winner: { award: string; player: string; position: number };
  team: { id: string; position: number; name: string };
  team_member: { team: string; player: string; position: number };
  report: {
    board: string;
    source: Report['source'];
    year: number;
    position: number;
    counts: string;
    ending: string;
  };
  dropped_report: TournamentRows['report'] & { dropped_by: DroppedReport['by'] };
  ruling: {
    id: string;
    position: number;
    occasion: string;
    written: string;
    outcome: string;
    remark: string;
    given_at: string;
  };
  question: { id: string; position: number; text: string; choices: string; required: Flag };
  bulletin: { id: string; position: number; text: string; board: string | null; player: string | null };
  erasure: { id: string; position: number; what: Erasure['what']; player: string | null };
  cut_player: { player: string };
  retired_id: { id: string };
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
  offer: ['round', 'player', 'kind'],
  board: ['id'],
  top_board: ['board'],
  seat: ['board', 'seat'],
  replacement: ['board', 'seat', 'turn'],
  centre_count: ['board', 'year', 'power'],
  fed_year: ['board', 'year'],
  ownership: ['board', 'year'],
  elimination: ['board', 'power'],
  vote: ['board', 'position'],
  swap: ['board', 'year', 'first'],
  own_system: ['id'],
  own_variant: ['id'],
  adjustment: ['id'],
  award: ['id'],
  award_winner: ['award', 'player'],
  team: ['id'],
  team_member: ['team', 'player'],
  report: ['board', 'source', 'year'],
  dropped_report: ['board', 'source', 'year', 'dropped_by'],
  ruling: ['id'],
  question: ['id'],
  bulletin: ['id'],
  erasure: ['id'],
  cut_player: ['player'],
  retired_id: ['id'],
};

export function fact<Table extends keyof TournamentRows>(table: Table, row: TournamentRows[Table]): Fact {
  return { table, row };
}

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}
