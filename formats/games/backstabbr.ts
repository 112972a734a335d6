// One season's page from Backstabbr. Its layout is pieced together from other programs that read the site.

import { z } from 'zod';
import type { SourcePhase } from '../../adjudicator/game/source-phase.ts';
import { nextPhase, type Phase, parsePhase } from '../../adjudicator/phase.ts';
import type { Lists } from '../../adjudicator/position-lists.ts';
import { findProvince } from '../../diplomacy/map/provinces.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { conform, parseJson } from '../json.ts';
import type { GameFile } from './game-file.ts';

const word = z.string().nullish();
const unitSchema = z.union([z.string(), z.object({ type: z.string(), coast: word })]);
const stepSchema = z.object({ type: word, to: word, to_coast: word, result: z.unknown().optional() });
const orderSchema = stepSchema.extend({
  from: word,
  unit_type: word,
  coast: word,
  retreat: stepSchema.nullish(),
});

type Step = z.infer<typeof stepSchema>;
type TheirOrder = z.infer<typeof orderSchema>;
type ByProvince<T> = Record<string, Record<string, T>>;

/** The unit in a province, such as "F stp/sc"; or the province alone, if it is empty. */
type UnitIn = (province: string | null | undefined) => string;

const SEASON_CODES: Readonly<Record<string, string>> = { spring: 'S-M', fall: 'F-M', winter: 'W-A' };

const NOT_A_GAME = say(
  'This is not a Backstabbr game’s page, or the site has changed its layout. Save the page with the map on it, or type the counts instead.',
);

export function isBackstabbrPage(text: string): boolean {
  return /\bvar\s+unitsByPlayer\s*=/.test(text);
}

/** The link among the seasons comes first, since it names the one that is shown. */
export function seasonOfPage(html: string): Phase | null {
  const link = /id=["']history_current_season["'][^>]{0,300}>([\s\S]{0,400}?)<\/a>/i.exec(html)?.[1] ?? '';
  const title = /<meta[^>]{0,300}og:title[^>]{0,300}>/i.exec(html)?.[0] ?? '';
  const [, name = '', year = ''] =
    /(spring|fall|winter)\s+(\d{4})/i.exec(link) ?? /\((spring|fall|winter) (\d{4})\)["']/i.exec(title) ?? [];
  return parsePhase(SEASON_CODES[name.toLowerCase()]?.replace('-', year) ?? '');
}

/** The page's season, and its retreats if they have been played. It gives no position between the two. */
export function parseBackstabbrPage(html: string): Checked<GameFile> {
  const phase = seasonOfPage(html);
  const owners = assigned(html, 'territories', z.record(z.string(), z.string()));
  const pieces = assigned(html, 'unitsByPlayer', z.record(z.string(), z.record(z.string(), unitSchema)));
  const orders = assigned(html, 'orders', z.record(z.string(), z.record(z.string(), orderSchema)), '{}');
  if (!phase || !owners || !pieces || !orders) return refuse('not-backstabbr', 'file', NOT_A_GAME);
  const units = listed(pieces, (province, unit) =>
    typeof unit === 'string' ? unitText(unit, province) : unitText(unit.type, province, unit.coast),
  );
  const position = { units, centres: centresOf(owners) };
  // Orders with no results have not been adjudicated.
  const isPlayed = Object.values(orders).some((own) => Object.values(own).some(({ result }) => result));
  const phases = isPlayed
    ? played({ phase, position, orders: null }, orders)
    : [{ phase, position, orders: null }];
  return accept({ phases, isFinished: false, winners: [] });
}

function played(season: SourcePhase, given: ByProvince<TheirOrder>): SourcePhase[] {
  const units = Object.values(season.position?.units ?? {}).flat();
  const unitIn: UnitIn = (province) =>
    units.find((unit) => unit.slice(2, 5) === at(province)) ?? at(province);
  const moves = {
    ...season,
    orders: listed(given, (province, order) => formatTheirOrder(province, order, unitIn)),
    moved: verdicts(given, (order) => order),
  };
  const retreats = listed(given, (province, { retreat }) => formatRetreat(unitIn(province), retreat));
  if (season.phase.kind !== 'movement' || Object.values(retreats).flat().length === 0) return [moves];
  const moved = verdicts(given, ({ retreat }) => retreat);
  return [moves, { phase: nextPhase(season.phase), position: null, orders: retreats, moved }];
}

function assigned<T>(html: string, name: string, schema: z.ZodType<T>, ifAbsent = ''): T | null {
  const start = html.search(new RegExp(`\\bvar\\s+${name}\\s*=\\s*\\{`));
  const text = /^[^{]*(\{.*?\})(?:;|\s*<\/script|\s+var\s)/s.exec(html.slice(start))?.[1] ?? '';
  const json = parseJson(start < 0 ? ifAbsent : text);
  const value = json.ok ? conform(schema, json.value) : json;
  return value.ok ? value.value : null;
}

function listed<T>(byPower: ByProvince<T>, format: (province: string, item: T) => string | null): Lists {
  return Object.fromEntries(
    Object.entries(byPower).map(([power, items]) => [
      power.toLowerCase(),
      Object.entries(items).flatMap(([province, item]) => format(province, item) ?? []),
    ]),
  );
}

function centresOf(owners: Record<string, string>): Lists {
  const owned = Object.entries(owners).map(([province, power]) => ({
    centre: province.toLowerCase(),
    power: power.toLowerCase(),
  }));
  const centres = owned.filter(({ centre }) => findProvince(centre)?.centre !== false);
  return Object.fromEntries(
    centres.map(({ power }) => [
      power,
      centres.filter((other) => other.power === power).map(({ centre }) => centre),
    ]),
  );
}

function verdicts(
  orders: ByProvince<TheirOrder>,
  stepOf: (order: TheirOrder) => Step | null | undefined,
): Record<string, boolean> {
  const moves = Object.values(orders)
    .flatMap((own) => Object.entries(own))
    .flatMap(([province, order]) => {
      const { type, result } = stepOf(order) ?? {};
      const isJudged = type === 'MOVE' && (result === 'SUCCEEDS' || result === 'FAILS');
      return isJudged ? [[at(province), result === 'SUCCEEDS'] as const] : [];
    });
  return Object.fromEntries(moves);
}

function at(province: string | null | undefined, coast?: string | null): string {
  return [province, coast].filter(Boolean).join('/').toLowerCase();
}

function unitText(type: string, province: string, coast?: string | null): string {
  const letter = type.charAt(0).toUpperCase();
  return `${letter} ${at(province, letter === 'F' ? coast : null)}`;
}

/** "Tyr" is always Tyrolia there. Of a fleet, our reader would take it for the Tyrrhenian Sea. */
function goalOf(unit: string, { to, to_coast }: Step): string {
  if (!unit.startsWith('F ')) return at(to);
  return at(to) === 'tyr' ? 'tyrolia' : at(to, to_coast);
}

/** Every unit is written with its type, so that an order has one meaning. */
function formatTheirOrder(province: string, order: TheirOrder, unitIn: UnitIn): string | null {
  const { type, from, to } = order;
  const unit = unitIn(province);
  switch (type) {
    case 'HOLD':
      return `${unit} H`;
    case 'MOVE':
      return `${unit} - ${goalOf(unit, order)}`;
    case 'SUPPORT':
      return `${unit} S ${unitIn(from)}${to && at(to) !== at(from) ? ` - ${goalOf(unitIn(from), order)}` : ''}`;
    case 'CONVOY':
      return `${unit} C ${unitIn(from)} - ${at(to)}`;
    case 'BUILD':
      return `${unitText(order.unit_type ?? '', province, order.coast)} B`.trim();
    case 'DISBAND':
    case 'REMOVE':
      return `${unit} D`;
    default:
      return null;
  }
}

function formatRetreat(unit: string, retreat: Step | null | undefined): string | null {
  if (!retreat?.type && !retreat?.to) return null;
  const isDisbanded = !retreat.to || retreat.type === 'DISBAND' || retreat.type === 'REMOVE';
  return isDisbanded ? `${unit} D` : `${unit} R ${goalOf(unit, retreat)}`;
}
