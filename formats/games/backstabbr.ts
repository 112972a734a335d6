// One season's page from Backstabbr. Its layout is pieced together from other programs that read the site.

import { z } from 'zod';
import type { SourcePhase } from '../../adjudicator/game/from-phases.ts';
import { formatPhase, type Phase } from '../../adjudicator/phase.ts';
import { playSteps } from '../../adjudicator/play-steps.ts';
import type { Lists } from '../../adjudicator/position-lists.ts';
import { findProvince } from '../../diplomacy/map/provinces.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { conform, parseJson } from '../json.ts';

const word = z.string().nullish();
const unitSchema = z.union([z.string(), z.object({ type: z.string(), coast: word })]);
const orderSchema = z.object({
  type: word,
  from: word,
  to: word,
  to_coast: word,
  unit_type: word,
  coast: word,
  result: z.unknown().optional(),
  retreat: z.object({ type: word, to: word, to_coast: word }).nullish(),
});

type TheirOrder = z.infer<typeof orderSchema>;

const NOT_A_GAME = say(
  'This is not a Backstabbr game’s page, or the site has changed its layout. Save the page with the map on it, or type the counts instead.',
);

export function seasonOfPage(html: string): Phase | null {
  const title = /<meta[^>]{0,300}og:title[^>]{0,300}>/i.exec(html)?.[0] ?? '';
  const link = /id=["']history_current_season["'][\s\S]{0,400}?<\/a>/i.exec(html)?.[0] ?? '';
  const [, name = '', year] =
    /\((spring|fall|winter) (\d{4})\)["']/i.exec(title) ?? /(spring|fall|winter)\s+(\d{4})/i.exec(link) ?? [];
  const season = (['spring', 'fall', 'winter'] as const).find((known) => known === name.toLowerCase());
  return season
    ? { year: Number(year), season, kind: season === 'winter' ? 'adjustments' : 'movement' }
    : null;
}

/** The page's season, and its retreats if it had any. */
export function parseBackstabbrPage(
  html: string,
  phase: Phase | null = seasonOfPage(html),
): Checked<SourcePhase[]> {
  const owners = assigned(html, 'territories', z.record(z.string(), z.string()));
  const units = assigned(html, 'unitsByPlayer', z.record(z.string(), z.record(z.string(), unitSchema)));
  if (!phase || !owners || !units) return refuse('not-backstabbr', 'file', NOT_A_GAME);
  const given = assigned(html, 'orders', z.record(z.string(), z.record(z.string(), orderSchema))) ?? {};
  // Orders with no results have not been adjudicated, and are their writer's secret.
  const orders = Object.values(given).some((own) => Object.values(own).some(({ result }) => result))
    ? given
    : {};
  const season = {
    phase: formatPhase(phase),
    units: listed(units, (province, unit) =>
      typeof unit === 'string' ? `${unit} ${province}` : `${unit.type} ${at(province, unit.coast)}`,
    ),
    centres: centresOf(owners),
    orders: listed(orders, formatTheirOrder),
  };
  return accept([season, ...retreatsAfter(season, listed(orders, formatTheirRetreat))]);
}

function assigned<T>(html: string, name: string, schema: z.ZodType<T>): T | null {
  const line = html.split('\n').find((text) => text.includes(`var ${name} = {`)) ?? '';
  const start = line.indexOf('{', line.indexOf(`var ${name} = `));
  const json = parseJson(line.slice(start, line.indexOf('};', start) + 1));
  const value = json.ok ? conform(schema, json.value) : json;
  return value.ok ? value.value : null;
}

function listed<T>(
  byPower: Record<string, Record<string, T>>,
  format: (province: string, item: T) => string | null,
): Lists {
  return Object.fromEntries(
    Object.entries(byPower).map(([power, items]) => [
      power.toLowerCase(),
      Object.entries(items).flatMap(([province, item]) => format(province.toLowerCase(), item) ?? []),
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

function at(province: string | null | undefined, coast?: string | null): string {
  return [province, coast].filter(Boolean).join('/').toLowerCase();
}

function formatTheirOrder(
  province: string,
  { type, from, to, to_coast, unit_type, coast }: TheirOrder,
): string | null {
  if (type === 'HOLD') return `${province} H`;
  if (type === 'MOVE') return `${province} - ${at(to, to_coast)}`;
  if (type === 'SUPPORT') return `${province} S ${at(from)}${to ? ` - ${at(to)}` : ''}`;
  if (type === 'CONVOY') return `${province} C ${at(from)} - ${at(to)}`;
  if (type === 'BUILD') return `${unit_type} ${at(province, coast)} B`;
  return type === 'DISBAND' ? `${province} D` : null;
}

function formatTheirRetreat(province: string, { retreat }: TheirOrder): string | null {
  if (!retreat) return null;
  return retreat.to && retreat.type !== 'DISBAND'
    ? `${province} R ${at(retreat.to, retreat.to_coast)}`
    : `${province} D`;
}

/** The page gives no position between moves and retreats, so we work it out. */
function retreatsAfter(season: SourcePhase, orders: Lists): SourcePhase[] {
  if (Object.values(orders).flat().length === 0) return [];
  const played = playSteps({ ...season, steps: [season] });
  const after = played.ok ? played.value.steps[0] : undefined;
  if (!after) return [];
  const powers = Object.keys({ ...after.units, ...after.dislodged });
  const units = powers.map((power) => [
    power,
    [...(after.units[power] ?? []), ...(after.dislodged[power] ?? []).map((unit) => `*${unit}`)],
  ]);
  return [
    {
      phase: season.phase.replace(/M$/, 'R'),
      units: Object.fromEntries(units),
      centres: season.centres,
      orders,
    },
  ];
}
