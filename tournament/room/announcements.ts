import { formatOrdinal } from '../../diplomacy/wording.ts';
import { awardsOf } from '../awards/given.ts';
import { placeInWords, standingsFormat } from '../standings/figures.ts';
import type { Standings } from '../standings/standings.ts';
import type { PublicTournament } from '../tournament.ts';
import { ceremonySteps } from './ceremony.ts';

/** One step of the awards ceremony, holding no more than is read out. */
export interface Announcement {
  readonly title: string;
  readonly names: readonly string[];
  readonly detail: string;
}

export function announcementsOf(tournament: PublicTournament, standings: Standings): Announcement[] {
  const format = standingsFormat(standings);
  return ceremonySteps(standings.rows, awardsOf(tournament, standings)).map((step) => {
    if (step.type === 'award')
      return {
        title: step.award.name,
        names: step.award.winners.map(({ name }) => name),
        detail: step.award.detail,
      };
    return {
      title: step.rank === 1 ? 'Champion' : `${formatOrdinal(step.rank)} place`,
      names: step.rows.map((row) => row.player.name),
      detail: step.rows[0] ? placeInWords(step.rows[0], format) : '',
    };
  });
}
