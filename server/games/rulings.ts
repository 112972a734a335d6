import { notationFor } from '../../adjudicator/notation.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { type Judgement, ruleOn, sampleUnits } from '../../adjudicator/ruling.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { wallClockAt } from '../../formats/zoned-time.ts';
import { sceneOf } from '../../pictures/map/map.ts';
import { formatStart } from '../../tournament/clock/start-time.ts';
import { ordersLanguage } from '../../tournament/lookup.ts';
import { addRuling, removeRuling } from '../../tournament/room/rulings.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Message, Words } from '../../words/message.ts';
import { roomPage, roomTabs } from '../director/room-tabs.ts';
import { ORDERS_LANGUAGE, readTextByPower } from '../forms/orders.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { languageChoices } from '../presenters/languages.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type Results, type ShownMap, shownMap, shownResults } from './shown.ts';

interface ShownRuling {
  readonly id: string;
  readonly occasion: string;
  readonly when: Words;
  readonly written: readonly {
    readonly power: Message;
    readonly text: string;
    readonly repairedTo: string | null;
  }[];
  readonly outcome: readonly Words[];
  readonly remark: string;
}

export interface RulingsData extends Tabs {
  readonly languages: readonly Choice[];
  readonly language: string;
  readonly sampleUnits: string;
  readonly sides: readonly {
    readonly name: Message;
    readonly ordersField: string;
    readonly unitsField: string;
  }[];
  readonly fault: Message | null;
  readonly judgement: { readonly results: Results; readonly map: ShownMap } | null;
  readonly rulings: readonly ShownRuling[];
}

const RULINGS = template<RulingsData>('director/rulings');

export const RULING_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/rulings',
  access: 'director',
  page,
  actions: {
    rule: command({ occasion: field.text, remark: field.text }, (tournament, values, { form, services }) => {
      const judged = judge(tournament, form);
      if (!judged.ok) return judged;
      const { written, lines } = judged.value;
      return addRuling(tournament, {
        ...values,
        written,
        outcome: lines,
        givenAt: wallClockAt(services.now(), tournament.timeZone),
      });
    }),
    remove: command({ ruling: field.raw }, removeRuling),
  },
});

function judge(tournament: Tournament, form: Form): Checked<Judgement> {
  const chosen = form.read({ language: ORDERS_LANGUAGE });
  if (!chosen.ok) return chosen;
  const units = readTextByPower(form, 'units');
  const orders = readTextByPower(form, 'orders');
  const language = chosen.value.language ?? ordersLanguage(tournament);
  return ruleOn({ season: 'movement', units, orders, language });
}

function page(visit: DirectorVisit): Page {
  const { tournament, form } = visit;
  const judged = form.has('occasion') ? judge(tournament, form) : null;
  const notation = judged?.ok ? judged.value.notation : notationFor(ordersLanguage(tournament));
  return roomPage(
    'rulings',
    RULINGS({
      tabs: roomTabs(tournament, 'rulings'),
      languages: languageChoices().filter(({ value }) => notationFor(value).language === value),
      language: notation.language,
      sampleUnits: sampleUnits(notation),
      sides: POWERS.map((power) => ({
        name: nameOfPower(power),
        ordersField: `orders.${power}`,
        unitsField: `units.${power}`,
      })),
      fault: judged && !judged.ok ? judged.problem.message : null,
      judgement: judged?.ok
        ? {
            results: shownResults(judged.value.report, notation),
            map: shownMap(visit, sceneOf(judged.value.report), notation),
          }
        : null,
      rulings: tournament.rulings.toReversed().map(({ id, occasion, givenAt, written, outcome, remark }) => ({
        id,
        occasion,
        when: formatStart(givenAt),
        written: written.map((order) => ({ ...order, power: nameOfPower(order.power) })),
        outcome,
        remark,
      })),
    }),
  );
}
