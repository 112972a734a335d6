import { type Message, named, say } from '../../words/message.ts';
import type { ByPower, Power } from '../variant.ts';

/** Three lower-case letters, such as `stp`. */
export type ProvinceId = string;

/** Where a unit stands: a province, or for a fleet one of its two coasts, such as `stp/nc`. */
export type Location = string;

export type Coast = 'nc' | 'sc' | 'ec';

type ProvinceKind = 'land' | 'coast' | 'sea';

export interface Province {
  readonly id: ProvinceId;
  readonly name: string;
  readonly kind: ProvinceKind;
  readonly centre: boolean;
  readonly home: Power | null;
  /** Empty unless the province has two separate coasts. */
  readonly coasts: readonly Coast[];
}

const INLAND = {
  boh: 'Bohemia',
  bud: 'Budapest',
  bur: 'Burgundy',
  gal: 'Galicia',
  mos: 'Moscow',
  mun: 'Munich',
  par: 'Paris',
  ruh: 'Ruhr',
  ser: 'Serbia',
  sil: 'Silesia',
  tyr: 'Tyrolia',
  ukr: 'Ukraine',
  vie: 'Vienna',
  war: 'Warsaw',
};

const COASTAL = {
  alb: 'Albania',
  ank: 'Ankara',
  apu: 'Apulia',
  arm: 'Armenia',
  bel: 'Belgium',
  ber: 'Berlin',
  bre: 'Brest',
  bul: 'Bulgaria',
  cly: 'Clyde',
  con: 'Constantinople',
  den: 'Denmark',
  edi: 'Edinburgh',
  fin: 'Finland',
  gas: 'Gascony',
  gre: 'Greece',
  hol: 'Holland',
  kie: 'Kiel',
  lon: 'London',
  lvn: 'Livonia',
  lvp: 'Liverpool',
  mar: 'Marseilles',
  naf: 'North Africa',
  nap: 'Naples',
  nwy: 'Norway',
  pic: 'Picardy',
  pie: 'Piedmont',
  por: 'Portugal',
  pru: 'Prussia',
  rom: 'Rome',
  rum: 'Rumania',
  sev: 'Sevastopol',
  smy: 'Smyrna',
  spa: 'Spain',
  stp: 'St Petersburg',
  swe: 'Sweden',
  syr: 'Syria',
  tri: 'Trieste',
  tun: 'Tunis',
  tus: 'Tuscany',
  ven: 'Venice',
  wal: 'Wales',
  yor: 'Yorkshire',
};

const SEAS = {
  adr: 'Adriatic Sea',
  aeg: 'Aegean Sea',
  bal: 'Baltic Sea',
  bar: 'Barents Sea',
  bla: 'Black Sea',
  bot: 'Gulf of Bothnia',
  eas: 'Eastern Mediterranean',
  eng: 'English Channel',
  hel: 'Helgoland Bight',
  ion: 'Ionian Sea',
  iri: 'Irish Sea',
  lyo: 'Gulf of Lyon',
  mao: 'Mid-Atlantic Ocean',
  nao: 'North Atlantic Ocean',
  nth: 'North Sea',
  nwg: 'Norwegian Sea',
  ska: 'Skagerrak',
  tys: 'Tyrrhenian Sea',
  wes: 'Western Mediterranean',
};

export const HOME_CENTRES: ByPower<readonly ProvinceId[]> = {
  austria: ['bud', 'tri', 'vie'],
  england: ['edi', 'lon', 'lvp'],
  france: ['bre', 'mar', 'par'],
  germany: ['ber', 'kie', 'mun'],
  italy: ['nap', 'rom', 'ven'],
  russia: ['mos', 'sev', 'stp', 'war'],
  turkey: ['ank', 'con', 'smy'],
};

const NEUTRAL_CENTRES = ['bel', 'bul', 'den', 'gre', 'hol', 'nwy', 'por', 'rum', 'ser', 'spa', 'swe', 'tun'];

const TWO_COASTS: Readonly<Record<ProvinceId, readonly Coast[]>> = {
  bul: ['ec', 'sc'],
  spa: ['nc', 'sc'],
  stp: ['nc', 'sc'],
};

function provincesOfKind(kind: ProvinceKind, names: Readonly<Record<ProvinceId, string>>): Province[] {
  return Object.entries(names).map(([id, name]) => {
    const home = Object.keys(HOME_CENTRES).find((power) => HOME_CENTRES[power]?.includes(id)) ?? null;
    const centre = home !== null || NEUTRAL_CENTRES.includes(id);
    return { id, name, kind, centre, home, coasts: TWO_COASTS[id] ?? [] };
  });
}

/** All 75, in the order of their ids. */
export const PROVINCES: readonly Province[] = [
  ...provincesOfKind('land', INLAND),
  ...provincesOfKind('coast', COASTAL),
  ...provincesOfKind('sea', SEAS),
].sort((a, b) => (a.id < b.id ? -1 : 1));

export const CENTRES: readonly ProvinceId[] = PROVINCES.filter(({ centre }) => centre).map(({ id }) => id);

const BY_LOCATION = new Map(
  PROVINCES.flatMap((province) =>
    [province.id, ...fleetLocations(province)].map((location): [Location, Province] => [location, province]),
  ),
);

export function findProvince(location: string): Province | undefined {
  return BY_LOCATION.get(location);
}

/** For a location known to exist. */
export function provinceAt(location: Location): Province {
  const province = BY_LOCATION.get(location);
  if (!province) throw new Error(`No province is at ${location}`);
  return province;
}

export function provinceOf(location: Location): ProvinceId {
  return location.length > 3 ? provinceAt(location).id : location;
}

export function coastOf(location: Location): Coast | null {
  return provinceAt(location).coasts.find((coast) => location.endsWith(`/${coast}`)) ?? null;
}

/** Where in a province a fleet may stand. */
export function fleetLocations({ id, kind, coasts }: Province): Location[] {
  if (kind === 'land') return [];
  return coasts.length > 0 ? coasts.map((coast) => `${id}/${coast}`) : [id];
}

const ON_COAST: Readonly<Record<Coast, (province: Message) => Message>> = {
  nc: (province) => say('{province} (north coast)', { province }),
  sc: (province) => say('{province} (south coast)', { province }),
  ec: (province) => say('{province} (east coast)', { province }),
};

/** "Burgundy", "Spain (north coast)" */
export function locationName(location: Location): Message {
  const province = named(provinceAt(location).name);
  const coast = coastOf(location);
  return coast ? ON_COAST[coast](province) : province;
}
