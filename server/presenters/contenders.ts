// Who qualifies for a stage, as the director's pages list them.

import { boardTitle } from '../../tournament/board-call.ts';
import { playerName } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import type { Qualification } from '../../tournament/stages/qualifiers.ts';
import type { Stage } from '../../tournament/stages/stage.ts';
import { qualifyingFor } from '../../tournament/stages/stage.ts';
import { describeTie } from '../../tournament/standings/describe-tie.ts';
import { formatRank, standingsFormat } from '../../tournament/standings/figures.ts';
import { findRanking } from '../../tournament/standings/rankings.ts';
import type { StandingRow } from '../../tournament/standings/standings.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { allOf, type Message, say, type Words } from '../../words/message.ts';
import type { Warnings } from '../http/notices.ts';

interface Contender {
  readonly id: string;
  readonly name: string;
  readonly rank: Words;
  readonly total: Words;
  readonly declines: boolean;
  readonly qualifies: boolean;
  readonly place: Message;
  /** What parted them from their equals, at the edge where that matters. */
  readonly tie: Message | null;
}

export interface Contenders extends Warnings {
  readonly contenders: readonly Contender[];
  /** The name of the ranking by which they qualify, unless that is the standings. */
  readonly ranking: string | null;
}

const RESERVES_SHOWN = 5;

/** Those in `chosen` are listed however low they stand. */
export function shownContenders(
  tournament: Tournament,
  stage: Stage,
  qualified: Qualification,
  chosen: readonly PlayerId[] = [],
): Contenders {
  const { eligible, declined, seeds, reserves, ties, boardsInPlay } = qualified;
  const table = { rows: eligible, provisional: false };
  const format = standingsFormat(table);
  const lastShown = reserves[RESERVES_SHOWN - 1];
  const count = lastShown ? eligible.indexOf(lastShown) + 1 : eligible.length;
  const tied = ties.flatMap(({ rows }) => rows);
  const edge = [seeds.at(-1), reserves[0]];
  return {
    ranking: findRanking(tournament, stage.qualifyBy)?.name ?? null,
    contenders: eligible
      .filter((row, index) => index < count || tied.includes(row) || chosen.includes(row.player.id))
      .map((row) => ({
        id: row.player.id,
        name: playerName(tournament, row.player.id),
        rank: formatRank(row),
        total: format(row.total),
        declines: declined.includes(row),
        qualifies: seeds.includes(row),
        place: placeOf(row, stage, qualified),
        tie:
          edge.includes(row) && row.partings.length > 0
            ? describeTie(qualifyingFor(tournament, stage), table, row)
            : null,
      })),
    warnings:
      boardsInPlay.length === 0
        ? []
        : [
            say('Still in play: {boards}. Who qualifies could still change.', {
              boards: allOf(boardsInPlay.map(boardTitle)),
            }),
          ],
  };
}

function placeOf(row: StandingRow, { kind }: Stage, { seeds, reserves }: Qualification): Message {
  if (!seeds.includes(row)) return say('Reserve {number}', { number: reserves.indexOf(row) + 1 });
  return kind === 'cut' ? say('Qualifies') : say('Seed {seed}', { seed: seeds.indexOf(row) + 1 });
}
