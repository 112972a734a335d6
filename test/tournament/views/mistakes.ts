// Each of these must fail to compile. `views.test.ts` runs the type checker on them.
import type { PublicVisit } from '../../../server/http/visit.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import type { PublicView } from '../../../tournament/views/view.ts';

export function mistakes(whole: Tournament, view: PublicView, visit: PublicVisit): unknown[] {
  // @ts-expect-error The whole tournament is no public view.
  const handedOver: PublicView = { ...view, tournament: whole };
  // @ts-expect-error Nor is a public page's tournament the whole one.
  const taken: Tournament = visit.tournament;
  // @ts-expect-error
  const email = view.tournament.players[0]?.email;
  // @ts-expect-error
  const throughStandings = view.standings?.rows[0]?.player.paid;
  // @ts-expect-error
  const reports = view.tournament.reports;
  return [handedOver, taken, email, throughStandings, reports];
}
