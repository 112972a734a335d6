import { type Location, type ProvinceId, provinceOf } from './provinces.ts';

// Each border is written once, in one of three tables.

/** Walks along the shore. An army or a fleet may pass between each place and the next. */
const SHORES = [
  'kie ber pru lvn stp/sc fin swe den kie hol bel pic bre gas spa/nc por spa/sc mar pie tus rom nap apu ven tri alb gre bul/sc con ank arm sev rum bul/ec con smy syr',
  'cly edi yor lon wal lvp cly',
  'stp/nc nwy swe',
  'naf tun',
];

/** Borders that only armies cross. */
const OVERLAND = {
  apu: 'rom',
  arm: 'syr',
  bud: 'rum tri',
  bur: 'bel gas mar mun par pic ruh',
  fin: 'nwy',
  gal: 'boh bud rum sil ukr vie war',
  gas: 'mar',
  lvp: 'edi yor',
  mos: 'lvn sev stp ukr war',
  mun: 'ber boh kie ruh sil tyr',
  par: 'bre gas pic',
  ruh: 'bel hol kie',
  ser: 'alb bud bul gre rum tri',
  sil: 'ber boh pru war',
  smy: 'ank arm',
  tyr: 'boh pie tri ven vie',
  ukr: 'rum sev',
  ven: 'pie rom tus',
  vie: 'boh bud tri',
  wal: 'yor',
  war: 'lvn pru ukr',
};

/** Borders that only fleets cross. */
const AT_SEA = {
  adr: 'alb apu tri ven',
  aeg: 'bul/sc con eas gre smy',
  bal: 'ber bot den kie lvn pru swe',
  bar: 'nwy stp/nc',
  bla: 'ank arm bul/ec con rum sev',
  bot: 'fin lvn stp/sc swe',
  eas: 'smy syr',
  eng: 'bel bre iri lon pic wal',
  hel: 'den hol kie',
  ion: 'adr aeg alb apu eas gre nap tun tys',
  iri: 'lvp wal',
  lyo: 'mar pie spa/sc tus tys wes',
  mao: 'bre eng gas iri naf nao por spa/nc spa/sc wes',
  nao: 'cly iri lvp',
  nth: 'bel den edi eng hel hol lon nwg nwy ska yor',
  nwg: 'bar cly edi nao nwy',
  ska: 'den nwy swe',
  tys: 'nap rom tun tus wes',
  wes: 'naf spa/sc tun',
};

type Border = readonly [Location, Location];

function bordersIn(table: Readonly<Record<string, string>>): Border[] {
  return Object.entries(table).flatMap(([from, list]) => list.split(' ').map((to): Border => [from, to]));
}

function bordersAlong(walk: string): Border[] {
  const places = walk.split(' ');
  return places.slice(1).map((to, index) => [places[index] ?? to, to]);
}

function betweenProvinces([one, other]: Border): Border {
  return [provinceOf(one), provinceOf(other)];
}

function neighbourTable(borders: readonly Border[]): ReadonlyMap<Location, readonly Location[]> {
  const table = new Map<Location, Location[]>();
  const join = (from: Location, to: Location): void => {
    table.set(from, [...new Set([...(table.get(from) ?? []), to])].sort());
  };
  for (const [one, other] of borders) {
    join(one, other);
    join(other, one);
  }
  return table;
}

const ALONG_SHORE = SHORES.flatMap(bordersAlong);
const ARMY_BORDERS = [...ALONG_SHORE.map(betweenProvinces), ...bordersIn(OVERLAND)];
const FLEET_BORDERS = [...ALONG_SHORE, ...bordersIn(AT_SEA)];
const FOR_ARMIES = neighbourTable(ARMY_BORDERS);
const FOR_FLEETS = neighbourTable(FLEET_BORDERS);
const FOR_EITHER = neighbourTable([...ARMY_BORDERS, ...FLEET_BORDERS.map(betweenProvinces)]);
const NOWHERE: readonly Location[] = [];

export function armyNeighbours(province: ProvinceId): readonly ProvinceId[] {
  return FOR_ARMIES.get(province) ?? NOWHERE;
}

/** A province with two coasts has neighbours only by coast: `spa/nc`, not `spa`. */
export function fleetNeighbours(location: Location): readonly Location[] {
  return FOR_FLEETS.get(location) ?? NOWHERE;
}

/** The provinces that touch this one, by land or by sea. */
export function neighbours(province: ProvinceId): readonly ProvinceId[] {
  return FOR_EITHER.get(province) ?? NOWHERE;
}
