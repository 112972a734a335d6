import type { Checked } from '../../diplomacy/problem.ts';
import { addAdjustment, removeAdjustment, setHandicap } from '../../tournament/awards/adjustments.ts';
import {
  awardVersion,
  overruleBestCountry,
  removeAward,
  saveAward,
} from '../../tournament/awards/commands.ts';
import { closeAwardVote, openAwardVote } from '../../tournament/awards/votes.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import type { Award } from '../../tournament/tournament.ts';
import { decimal, type Message, say } from '../../words/message.ts';
import { action, command, type Done, done } from '../http/actions.ts';
import { EDITED, field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { playerChoices } from '../presenters/choices.ts';
import { powerChoices } from '../presenters/power.ts';
import { type BestCountries, bestCountryLines } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type StandingsHead, standingsPage } from '../standings/standings-page.ts';
import { awardVoters } from '../web-home/open-votes.ts';

interface AwardFields extends Pick<Award, 'id' | 'name' | 'voting'> {
  readonly version: string;
  readonly places: readonly { readonly field: string; readonly label: Message; readonly player: string }[];
  readonly voters: number;
}

export interface AwardsData extends StandingsHead, BestCountries {
  readonly awards: readonly AwardFields[];
  readonly players: readonly Choice[];
  readonly powers: readonly Choice[];
}

export interface AdjustmentsData extends StandingsHead {
  readonly players: readonly Choice[];
  readonly adjustments: readonly {
    readonly id: string;
    readonly name: string;
    readonly points: Message;
    readonly reason: string;
  }[];
  readonly handicaps: readonly { readonly id: string; readonly name: string; readonly handicap: Message }[];
  readonly revealed: boolean;
}

const AWARDS = template<AwardsData>('director/awards');
const ADJUSTMENTS = template<AdjustmentsData>('director/adjustments');

export const AWARD_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/awards',
    access: 'director',
    page: awardsPage,
    actions: {
      save: command({ ...EDITED, name: field.text }, (tournament, award, { form }) =>
        saveAward(tournament, { ...award, winners: winnersIn(form) }),
      ),
      remove: command({ id: field.raw }, removeAward),
      overrule: command({ power: field.raw }, (tournament, { power }, { form }) =>
        overruleBestCountry(tournament, { power, winners: winnersIn(form) }),
      ),
      'open-vote': command({ id: field.raw }, (tournament, { id }) =>
        openAwardVote(tournament, { award: id }),
      ),
      'close-vote': action({ id: field.raw }, closeVote),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/adjustments',
    access: 'director',
    page: adjustmentsPage,
    actions: {
      adjust: command({ player: field.raw, points: field.number, reason: field.text }, addAdjustment),
      unadjust: command({ id: field.raw }, removeAdjustment),
      handicap: command(
        { player: field.raw, handicap: field.optional(field.number) },
        (tournament, { player, handicap }) => setHandicap(tournament, { player, handicap: handicap ?? 0 }),
      ),
    },
  }),
];

function winnersIn(form: Form): PlayerId[] {
  return form
    .entries()
    .flatMap(([name, values]) => (name.startsWith('winners') ? values.filter(Boolean) : []));
}

async function closeVote(visit: DirectorVisit, { id: award }: { id: string }): Promise<Checked<Done>> {
  const tally = await visit.services.store.ballots.tally({ tournament: visit.tournament.slug, award });
  return done(await visit.run((tournament) => closeAwardVote(tournament, { award, tally })));
}

async function awardsPage(visit: DirectorVisit): Promise<Page> {
  const { tournament } = visit;
  const awards = await Promise.all(
    tournament.awards
      .filter((award) => award.power === null)
      .map(async (award) => ({
        ...award,
        version: awardVersion(award),
        places: [...award.winners, ''].map((player, index) => ({
          field: `winners.${index}`,
          label: index === 0 ? say('Winner') : say('Shared with'),
          player,
        })),
        voters: (await awardVoters(visit, award.id)).size,
      })),
  );
  return standingsPage(visit, 'awards', (head, standings) =>
    AWARDS({
      ...head,
      awards,
      players: playerChoices(tournament, (player) => !player.unranked),
      powers: powerChoices(variantOf(tournament)),
      bestCountries: bestCountryLines(tournament, standings),
    }),
  );
}

function adjustmentsPage(visit: DirectorVisit): Page {
  const { tournament } = visit;
  return standingsPage(visit, 'adjustments', (head) =>
    ADJUSTMENTS({
      ...head,
      players: playerChoices(tournament),
      adjustments: tournament.adjustments.map((adjustment) => ({
        ...adjustment,
        name: playerName(tournament, adjustment.player),
        points: decimal(adjustment.points),
      })),
      handicaps: tournament.players
        .filter((player) => player.handicap !== 0)
        .map(({ id, handicap }) => ({ id, name: playerName(tournament, id), handicap: decimal(handicap) })),
      revealed: tournament.rules.handicapsRevealed,
    }),
  );
}
