import type { BoardResult } from '../../diplomacy/result.ts';
import type { Board, Seat } from '../../tournament/board.ts';
import type { Player } from '../../tournament/player.ts';
import type { Round } from '../../tournament/round.ts';
import { offersOf } from '../../tournament/round.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { extrasFrom } from './extras-facts.ts';
import { type Fact, RowsByTable } from './fact.ts';
import { rulesFrom } from './rule-facts.ts';
import type { TournamentRows } from './tournament-rows.ts';

type Facts = RowsByTable<TournamentRows>;

export function tournamentFromFacts(slug: string, rows: readonly Fact[]): Tournament | null {
  const facts: Facts = new RowsByTable(rows);
  const [head] = facts.all('tournament');
  if (!head) return null;
  return {
    slug,
    name: head.name,
    venue: head.venue,
    about: head.about,
    contact: head.contact,
    timeZone: head.time_zone,
    signUp: {
      ...JSON.parse(head.sign_up),
      questions: facts.all('question').map(({ id, text, choices, required }) => ({
        id,
        text,
        choices: JSON.parse(choices),
        required: required === 1,
      })),
    },
    fees: JSON.parse(head.fees),
    language: head.language,
    variant: head.variant,
    rules: rulesFrom(facts.all('rule')),
    players: facts.all('player').map(playerFrom),
    revealed: head.revealed,
    announced: JSON.parse(head.announced),
    locked: head.locked === 1,
    ...extrasFrom(facts),
    rounds: facts
      .all('round')
      .map((row) => roundFrom(row, facts))
      .sort((a, b) => a.number - b.number),
  };
}

function playerFrom(row: TournamentRows['player']): Player {
  return {
    id: row.id,
    name: row.name,
    email: row.email,
    club: row.club,
    wdrId: row.wdr_id,
    status: row.status,
    paid: row.paid === 1,
    unranked: row.unranked === 1,
    newcomer: row.newcomer === 1,
    recorder: row.recorder === 1,
    declinesTopBoard: row.declines_top_board === 1,
    declinesCut: row.declines_cut === 1,
    note: row.note,
    table: row.table_name,
    preferences: JSON.parse(row.preferences),
    handicap: row.handicap,
    person: row.person,
    namesake: row.namesake === 1,
    aliases: JSON.parse(row.aliases),
    plans: JSON.parse(row.plans),
    answers: JSON.parse(row.answers),
    fee: row.fee,
    amountPaid: row.amount_paid,
    paidBy: row.paid_by,
    language: row.language,
    queued: row.queued,
    linkShown: row.link_shown === 1,
    claimed: row.claimed === 1,
  };
}

function roundFrom(row: TournamentRows['round'], facts: Facts): Round {
  const answers = facts.where('attendance', 'round', row.number);
  return {
    number: row.number,
    state: row.state,
    startsAt: row.starts_at,
    scoring: row.scoring,
    multiplier: row.multiplier,
    alwaysCounts: row.always_counts === 1,
    teamRound: row.team_round === 1,
    lastYear: row.last_year,
    attendance: new Map(answers.map(({ player, answer }) => [player, answer])),
    offers: offersOf((offer) =>
      facts.where('offer', 'round', row.number).flatMap(({ kind, player }) => (kind === offer ? player : [])),
    ),
    seed: row.seed,
    seating: JSON.parse(row.draw),
    way: JSON.parse(row.way),
    boards: facts.where('board', 'round', row.number).map((board) => boardFrom(board, facts)),
  };
}

function boardFrom(row: TournamentRows['board'], facts: Facts): Board {
  const [top] = facts.where('top_board', 'board', row.id);
  return {
    id: row.id,
    name: row.name,
    table: row.table_name,
    language: row.language,
    variant: row.variant,
    seats: facts
      .where('seat', 'board', row.id)
      .toSorted((a, b) => a.seat - b.seat)
      .map((seat) => seatFrom(seat, facts)),
    result: resultFrom(row, facts),
    top: top
      ? {
          decides: top.decides,
          method: top.method,
          ties: top.ties,
          seeds: JSON.parse(top.seeds),
          pickOrder: JSON.parse(top.pick_order),
        }
      : null,
    scoring: row.scoring,
    multiplier: row.multiplier,
    lastYear: row.last_year,
    counts: row.counts === 1,
    votes: facts.where('vote', 'board', row.id).map(({ year, proposal, passed, vetoes, ballots }) => ({
      year,
      proposal: JSON.parse(proposal),
      passed: passed === 1,
      vetoes,
      ballots: ballots === null ? null : JSON.parse(ballots),
    })),
    fed: Object.fromEntries(
      facts.where('fed_year', 'board', row.id).map(({ year, replaced }) => [year, JSON.parse(replaced)]),
    ),
    owners: Object.fromEntries(
      facts.where('ownership', 'board', row.id).map(({ year, owners }) => [year, JSON.parse(owners)]),
    ),
    swaps: facts.where('swap', 'board', row.id).map(({ year, first, second }) => ({ year, first, second })),
    timeCalled: row.time_called === 1,
    callsDirector: row.calls_director === 1,
    published: row.published === 1,
  };
}

function seatFrom(row: TournamentRows['seat'], facts: Facts): Seat {
  return {
    power: row.power,
    player: row.player,
    replacements: facts
      .where('replacement', 'board', row.board)
      .filter(({ seat }) => seat === row.seat)
      .sort((a, b) => a.turn - b.turn)
      .map(({ player, year, credit }) => ({ player, year, credit })),
    override:
      row.override_score === null ? null : { score: row.override_score, reason: row.override_reason ?? '' },
    pinned: row.pinned === 1,
    pairedWith: row.paired_with,
  };
}

function resultFrom(board: TournamentRows['board'], facts: Facts): BoardResult {
  const centres: Record<number, Record<string, number>> = {};
  for (const row of facts.where('centre_count', 'board', board.id)) {
    const counts = centres[row.year] ?? {};
    counts[row.power] = row.centres;
    centres[row.year] = counts;
  }
  const eliminations = facts.where('elimination', 'board', board.id);
  return {
    centres,
    eliminated: Object.fromEntries(eliminations.map(({ power, year }) => [power, year])),
    ending: board.ending === null ? null : JSON.parse(board.ending),
  };
}
