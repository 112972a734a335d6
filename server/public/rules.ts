import { rulebookOf } from '../../tournament/rulebook/rulebook.ts';
import type { RuleSection } from '../../tournament/rulebook/section.ts';
import { say } from '../../words/message.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { clocksOf } from '../room/journals.ts';

export interface RulesPageData {
  readonly event: string;
  readonly sections: readonly RuleSection[];
}

const RULES_PAGE = template<RulesPageData>('public/rules');

export const RULES_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/rules',
  access: 'public',
  cached: true,
  page,
});

async function page(visit: PublicVisit): Promise<Page> {
  const { tournament } = visit;
  const body = RULES_PAGE({
    event: tournament.name,
    sections: rulebookOf(tournament, await clocksOf(visit)),
  });
  return { title: say('Rules'), section: 'home', shows: ['clocks'], body };
}
