import { lastCounts } from '../../diplomacy/result.ts';
import type { Archive } from '../../tournament/archive.ts';
import { boardStatus, calledSeats } from '../../tournament/board-call.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { allBoards, playerName } from '../../tournament/lookup.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { formatRank, standingsFormat } from '../../tournament/standings/figures.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { joined, listOf, type Message, say, sentences } from '../../words/message.ts';

/** What a whole event holds, for the director to check before it is stored. */
export interface EventReview {
  readonly slug: string;
  readonly name: string;
  readonly holds: Message;
  readonly rules: Message;
  readonly standings: readonly { readonly rank: string; readonly name: string; readonly total: Message }[];
  readonly boards: readonly { readonly title: Message; readonly status: Message; readonly seats: Message }[];
}

export function eventReview({ tournament, games }: Archive): EventReview {
  const standings = standingsOf(tournament);
  const format = standingsFormat(standings);
  const system = findScoringSystem(tournament, tournament.rules.scoring);
  return {
    slug: tournament.slug,
    name: tournament.name,
    holds: holdingsOf(tournament, Object.keys(games).length),
    rules: sentences(system && say('Scoring: {system}.', { system: system.name }), describeRules(tournament)),
    standings: standings.rows.map((row) => ({
      rank: formatRank(row),
      name: playerName(tournament, row.player.id),
      total: format(row.total),
    })),
    boards: allBoards(tournament).map(({ round, board }) => ({
      title: say('Round {round}, board {board}', { round: round.number, board: boardCalled(board.name) }),
      status: boardStatus(tournament, board),
      seats: joined(
        ' · ',
        calledSeats(tournament, board).map(({ power, powerName, name }) => {
          const centres = lastCounts(board.result)?.[power ?? ''];
          return joined(' ', [powerName, name, centres !== undefined && `(${centres})`]);
        }),
      ),
    })),
  };
}

export function holdingsOf(tournament: Tournament, recordedGames: number): Message {
  return listOf([
    say('{count, plural, one {# player} other {# players}}', { count: tournament.players.length }),
    say('{count, plural, one {# round} other {# rounds}}', { count: tournament.rounds.length }),
    say('{count, plural, one {# board} other {# boards}}', { count: allBoards(tournament).length }),
    ...(recordedGames > 0
      ? [say('{count, plural, one {# recorded game} other {# recorded games}}', { count: recordedGames })]
      : []),
  ]);
}
