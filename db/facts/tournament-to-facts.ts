import type { Board, Seat } from '../../tournament/board.ts';
import type { Player } from '../../tournament/player.ts';
import type { Round } from '../../tournament/round.ts';
import { OFFERS } from '../../tournament/round.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { extrasFacts } from './extras-facts.ts';
import type { Fact } from './fact.ts';
import { ruleFacts } from './rule-facts.ts';
import { fact, flag } from './tournament-rows.ts';

/** Leaves out the parts that are the very same objects in `other`, so a small change costs little. */
export function tournamentFacts(tournament: Tournament, other: Tournament | null): Fact[] {
  const { name, venue, language, variant, rules, players, rounds, revealed, announced, locked } = tournament;
  const { offered, opensAt, closesAt, places, questions } = tournament.signUp;
  const { currency, amounts, payAt } = tournament.fees;
  return [
    fact('tournament', {
      name,
      venue,
      about: tournament.about,
      contact: tournament.contact,
      time_zone: tournament.timeZone,
      sign_up: JSON.stringify({ offered, opensAt, closesAt, places }),
      fees: JSON.stringify({ currency, amounts, payAt }),
      language,
      variant,
      revealed,
      announced: JSON.stringify(announced),
      locked: flag(locked),
    }),
    ...ruleFacts(rules),
    ...questions.map(({ id, text, choices, required }, position) =>
      fact('question', { id, position, text, choices: JSON.stringify(choices), required: flag(required) }),
    ),
    ...players.flatMap((player, position) =>
      player === other?.players[position] ? [] : [playerFact(player, position)],
    ),
    ...extrasFacts(tournament),
    ...rounds.flatMap((round, index) => roundFacts(round, other?.rounds[index])),
  ];
}

function playerFact(player: Player, position: number): Fact {
  return fact('player', {
    id: player.id,
    position,
    name: player.name,
    email: player.email,
    club: player.club,
    wdr_id: player.wdrId,
    status: player.status,
    paid: flag(player.paid),
    unranked: flag(player.unranked),
    newcomer: flag(player.newcomer),
    recorder: flag(player.recorder),
    declines_top_board: flag(player.declinesTopBoard),
    declines_cut: flag(player.declinesCut),
    note: player.note,
    table_name: player.table,
    preferences: JSON.stringify(player.preferences),
    handicap: player.handicap,
    person: player.person,
    namesake: flag(player.namesake),
    aliases: JSON.stringify(player.aliases),
    plans: JSON.stringify(player.plans),
    answers: JSON.stringify(player.answers),
    fee: player.fee,
    amount_paid: player.amountPaid,
    paid_by: player.paidBy,
    language: player.language,
    queued: player.queued,
    link_shown: flag(player.linkShown),
    claimed: flag(player.claimed),
  });
}

function roundFacts(round: Round, other: Round | undefined): Fact[] {
  if (round === other) return [];
  const { number } = round;
  const answers = round.attendance === other?.attendance ? [] : [...round.attendance];
  return [
    fact('round', {
      number,
      state: round.state,
      starts_at: round.startsAt,
      scoring: round.scoring,
      multiplier: round.multiplier,
      always_counts: flag(round.alwaysCounts),
      team_round: flag(round.teamRound),
      last_year: round.lastYear,
      seed: round.seed,
      draw: JSON.stringify(round.seating),
      way: JSON.stringify(round.way),
    }),
    ...answers.map(([player, answer]) => fact('attendance', { round: number, player, answer })),
    ...OFFERS.flatMap((kind) =>
      round.offers[kind].map((player) => fact('offer', { round: number, player, kind })),
    ),
    ...round.boards.flatMap((board, position) =>
      board === other?.boards[position] ? [] : boardFacts(board, number, position),
    ),
  ];
}

function boardFacts(board: Board, round: number, position: number): Fact[] {
  const { id, result, top } = board;
  const facts = [
    fact('board', {
      id,
      round,
      position,
      name: board.name,
      table_name: board.table,
      language: board.language,
      variant: board.variant,
      scoring: board.scoring,
      multiplier: board.multiplier,
      last_year: board.lastYear,
      counts: flag(board.counts),
      ending: result.ending && JSON.stringify(result.ending),
      time_called: flag(board.timeCalled),
      calls_director: flag(board.callsDirector),
      published: flag(board.published),
    }),
    ...board.votes.map(({ year, proposal, passed, vetoes, ballots }, position) =>
      fact('vote', {
        board: id,
        position,
        year,
        proposal: JSON.stringify(proposal),
        passed: flag(passed),
        vetoes,
        ballots: ballots && JSON.stringify(ballots),
      }),
    ),
    ...Object.entries(board.fed).map(([year, replaced]) =>
      fact('fed_year', { board: id, year: Number(year), replaced: JSON.stringify(replaced) }),
    ),
    ...Object.entries(board.owners).map(([year, owners]) =>
      fact('ownership', { board: id, year: Number(year), owners: JSON.stringify(owners) }),
    ),
    ...board.swaps.map(({ year, first, second }, position) =>
      fact('swap', { board: id, position, year, first, second }),
    ),
    ...board.seats.flatMap((seat, index) => seatFacts(seat, id, index)),
    ...Object.entries(result.centres).flatMap(([year, counts]) =>
      Object.entries(counts).map(([power, centres]) =>
        fact('centre_count', { board: id, year: Number(year), power, centres }),
      ),
    ),
    ...Object.entries(result.eliminated).map(([power, year]) =>
      fact('elimination', { board: id, power, year }),
    ),
  ];
  if (top) {
    const lists = { seeds: JSON.stringify(top.seeds), pick_order: JSON.stringify(top.pickOrder) };
    facts.push(
      fact('top_board', { board: id, decides: top.decides, method: top.method, ties: top.ties, ...lists }),
    );
  }
  return facts;
}

function seatFacts(
  { power, player, pinned, override, replacements, pairedWith }: Seat,
  board: string,
  seat: number,
): Fact[] {
  return [
    fact('seat', {
      board,
      seat,
      power,
      player,
      pinned: flag(pinned),
      override_score: override?.score ?? null,
      override_reason: override?.reason ?? null,
      paired_with: pairedWith,
    }),
    ...replacements.map((replacement, turn) => fact('replacement', { board, seat, turn, ...replacement })),
  ];
}
