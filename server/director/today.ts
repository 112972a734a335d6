import { playerName } from '../../tournament/lookup.ts';
import { type NextStep, nextStep } from '../../tournament/next-step.ts';
import { inboxOf } from '../../tournament/reports/inbox.ts';
import { championsOf } from '../../tournament/standings/champions.ts';
import { missingFacts } from '../../tournament/standings/missing-facts.ts';
import { seedsDrift } from '../../tournament/top-board/qualification.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath, publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { qrOf } from '../presenters/qr.ts';
import { roundLine } from '../presenters/round.ts';
import type { Page } from '../rendering/page.ts';
import { addressWarnings } from './room.ts';

export const TODAY_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug',
  access: 'director',
  page,
});

async function page(visit: DirectorVisit): Promise<Page> {
  const { view, tournament, services } = visit;
  const doubts = [...seedsDrift(tournament), ...missingFacts(tournament)].map(({ message }) => message);
  const step = nextStep(tournament);
  return {
    template: 'director/today',
    title: say('Today'),
    section: 'today',
    live: true,
    data: {
      step: { sentence: step.sentence, ...buttonFor(tournament, step) },
      // This page stays open on the desk, for anyone who walks past.
      champions:
        step.type !== 'ceremony' && championsOf(view).map((row) => playerName(tournament, row.player.id)),
      closing: !tournament.locked && (step.type === 'ceremony' || step.type === 'final-standings'),
      warnings: [...(await addressWarnings(visit)), ...doubts],
      waiting: inboxOf(tournament).size,
      qr: qrOf(services.address.current() + publicPath(tournament)),
      rounds: tournament.rounds.map((round) => roundLine(view, round)),
      playerCount: tournament.players.length,
      address: services.address.current(),
      unreachable: !services.address.reachesPhones(),
    },
  };
}

function buttonFor(tournament: Tournament, step: NextStep): { label: string; href: string } {
  const to = (label: string, ...steps: (string | number)[]): { label: string; href: string } => ({
    label,
    href: directorPath(tournament, ...steps),
  });
  switch (step.type) {
    case 'register-players':
      return to(say('Register players'), 'players');
    case 'roll-call':
      return to(
        say('Call the roll for round {round}', { round: step.round }),
        'rounds',
        step.round,
        'roll-call',
      );
    case 'review-draft':
      return to(say('Review the draft'), 'rounds', step.round);
    case 'enter-results':
      return to(say('Enter results'), 'rounds', step.round);
    case 'confirm-seeds':
      return to(say('Confirm the finalists'), 'top-board');
    case 'run-selection':
      return to(say('Hold the selection'), 'top-board');
    case 'add-round':
      return to(say('Go to the rounds'), 'rounds');
    case 'ceremony':
      return to(say('Hold the ceremony'), 'ceremony');
    case 'final-standings':
      return to(say('See the final standings'), 'standings');
  }
}
