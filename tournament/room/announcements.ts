import { say, type Words } from '../../words/message.ts';
import { awardsOf } from '../awards/given.ts';
import { playerName } from '../lookup.ts';
import { placeInWords, standingsFormat } from '../standings/figures.ts';
import { standingsOf } from '../standings/standings.ts';
import type { Tournament } from '../tournament.ts';
import { ceremonySteps, keysOf } from './ceremony.ts';

/** One step of the awards ceremony, holding no more than is read out. */
export interface Announcement {
  readonly title: Words;
  readonly names: readonly string[];
  readonly detail: Words;
}

export interface Step extends Announcement {
  readonly keys: readonly string[];
}

interface Programme {
  /** In the order in which they were revealed. */
  readonly past: readonly Step[];
  readonly coming: readonly Step[];
}

export function programmeOf(tournament: Tournament): Programme {
  const standings = standingsOf(tournament);
  const format = standingsFormat(standings);
  const steps = ceremonySteps(standings.rows, awardsOf(tournament, standings)).map((step) => ({
    keys: keysOf(step),
    ...(step.type === 'award'
      ? {
          title: step.award.name,
          names: step.award.winners.map(({ name }) => name),
          detail: step.award.detail,
        }
      : {
          title:
            step.rank === 1
              ? say('Champion')
              : say('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', {
                  rank: step.rank,
                }),
          names: step.rows.map((row) => playerName(tournament, row.player.id)),
          detail: step.rows[0] ? placeInWords(step.rows[0], format) : '',
        }),
  }));
  const { announced, revealed } = tournament;
  const said = announced.length > 0 ? announced : steps.slice(0, revealed).flatMap(({ keys }) => keys);
  const turn = ({ keys }: Step): number => Math.max(...keys.map((key) => said.indexOf(key)));
  const isPast = ({ keys }: Step): boolean => keys.every((key) => said.includes(key));
  return {
    past: steps.filter(isPast).sort((a, b) => turn(a) - turn(b)),
    coming: steps.filter((step) => !isPast(step)),
  };
}

export function announcementsOf(tournament: Tournament): Announcement[] {
  if (tournament.revealed === 0) return [];
  return programmeOf(tournament).past.map(({ title, names, detail }) => ({ title, names, detail }));
}
