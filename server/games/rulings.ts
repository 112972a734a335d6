import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { type Judgement, ruleOn } from '../../adjudicator/ruling.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { drawMap, sceneOf } from '../../pictures/map/map.ts';
import { formatStart } from '../../tournament/clock/start-time.ts';
import { addRuling, removeRuling } from '../../tournament/room/rulings.ts';
import { say } from '../../words/message.ts';
import { roomPage } from '../director/room.ts';
import { wallClockTime } from '../forms/clock.ts';
import { readTextByPower } from '../forms/orders.ts';
import { command } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { shownResults } from './shown.ts';

export const RULING_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/rulings',
  access: 'director',
  page,
  actions: {
    rule: command((tournament, form, { services }) => {
      const judged = judge(form);
      return judged.ok
        ? addRuling(tournament, {
            occasion: form.text('occasion'),
            written: judged.value.written,
            outcome: judged.value.lines,
            givenAt: wallClockTime(services.now()),
            remark: form.text('remark'),
          })
        : judged;
    }),
    remove: command((tournament, form) => removeRuling(tournament, { ruling: form.raw('ruling') })),
  },
});

function judge(form: Form): Checked<Judgement> {
  return ruleOn({
    season: 'movement',
    units: readTextByPower(form, 'units'),
    orders: readTextByPower(form, 'orders'),
  });
}

function page(visit: DirectorVisit): Page {
  const judged = visit.form.has('occasion') ? judge(visit.form) : null;
  return roomPage(visit, 'rulings', 'director/rulings', {
    sides: POWERS.map((power) => ({
      name: nameOfPower(power),
      ordersField: `orders.${power}`,
      unitsField: `units.${power}`,
    })),
    fault: judged && !judged.ok && judged.problem.message,
    judgement: judged?.ok && {
      powers: shownResults(judged.value.report),
      map: drawMap(sceneOf(judged.value.report)),
    },
    rulings: visit.tournament.rulings.toReversed().map((ruling) => ({
      ...ruling,
      when: formatStart(ruling.givenAt),
      written: ruling.written.map((order) => ({ ...order, power: nameOfPower(order.power) })),
    })),
  });
}
