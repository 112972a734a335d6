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
import { say } from '../../words/message.ts';
import { command, type Done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { playerChoices } from '../presenters/choices.ts';
import { powerChoices } from '../presenters/power.ts';
import { bestCountryLines } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';
import { standingsPage } from '../standings/pages.ts';

export const AWARD_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/awards',
    access: 'director',
    page: awardsPage,
    actions: {
      save: command((tournament, form) =>
        saveAward(tournament, { ...form.edited(), name: form.text('name'), winners: winnersIn(form) }),
      ),
      remove: command((tournament, form) => removeAward(tournament, { id: form.raw('id') })),
      overrule: command((tournament, form) =>
        overruleBestCountry(tournament, { power: form.raw('power'), winners: winnersIn(form) }),
      ),
      'open-vote': command((tournament, form) => openAwardVote(tournament, { award: form.raw('id') })),
      'close-vote': closeVote,
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/adjustments',
    access: 'director',
    page: adjustmentsPage,
    actions: {
      adjust: command((tournament, form) =>
        addAdjustment(tournament, {
          player: form.raw('player'),
          points: form.number('points'),
          reason: form.text('reason'),
        }),
      ),
      unadjust: command((tournament, form) => removeAdjustment(tournament, { id: form.raw('id') })),
      handicap: command((tournament, form) =>
        setHandicap(tournament, {
          player: form.raw('player'),
          handicap: form.optionalNumber('handicap') ?? 0,
        }),
      ),
    },
  }),
];

function winnersIn(form: Form): PlayerId[] {
  return form
    .entries()
    .flatMap(([name, values]) => (name.startsWith('winners') ? values.filter(Boolean) : []));
}

async function closeVote(visit: DirectorVisit): Promise<Checked<Done>> {
  const award = visit.form.raw('id');
  const tally = await visit.services.store.ballots.tally({ tournament: visit.tournament.slug, award });
  return command((tournament) => closeAwardVote(tournament, { award, tally }))(visit);
}

async function awardsPage(visit: DirectorVisit): Promise<Page> {
  const { tournament, services } = visit;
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
        voters: (await services.store.ballots.voters({ tournament: tournament.slug, award: award.id })).size,
      })),
  );
  return standingsPage(visit, 'awards', 'director/awards', (standings) => ({
    awards,
    players: playerChoices(tournament, (player) => !player.unranked),
    powers: powerChoices(variantOf(tournament)),
    bestCountries: bestCountryLines(tournament, standings),
  }));
}

function adjustmentsPage(visit: DirectorVisit): Page {
  const { tournament } = visit;
  return standingsPage(visit, 'adjustments', 'director/adjustments', () => ({
    players: playerChoices(tournament),
    adjustments: tournament.adjustments.map((adjustment) => ({
      ...adjustment,
      name: playerName(tournament, adjustment.player),
    })),
    handicaps: tournament.players.filter((player) => player.handicap !== 0),
    revealed: tournament.rules.handicapsRevealed,
  }));
}
