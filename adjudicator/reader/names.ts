import { PROVINCES, type ProvinceId } from '../../diplomacy/map/provinces.ts';

/** What zines, web sites and other editions call a province, beyond its id and name. */
const OTHER_NAMES: Readonly<Record<ProvinceId, string>> = {
  adr: 'adriatic, ads, adriatique',
  aeg: 'aegean, aes, egee, mer egee',
  alb: 'albanie',
  ank: 'angora',
  apu: 'puglia, apulie, pouilles',
  bal: 'baltic, bas, baltique, ostsee',
  bar: 'barents',
  bel: 'belgique, belgien',
  bla: 'black, bls, blk, mer noire',
  boh: 'boheme, bohmen',
  bot: 'bothnia, gob, gbo, gbot, gofb, gulf of b, bothnian gulf, bothnian sea',
  bur: 'bourgogne',
  con: 'istanbul, cple, konstantinopel',
  eas: 'eastern mediterranean sea, east med, eastern, emed, eme, ems, emd, em',
  eng: 'channel, ech, ench, enc, ec, cha, chn, manche, la manche',
  gas: 'gascogne',
  gre: 'grece',
  hel: 'helgoland, heligoland bight, heligoland, bight, hgb, heb, hlg',
  hol: 'netherlands',
  ion: 'ionian, ios',
  iri: 'irish, irs',
  lon: 'londres, ldn',
  lvn: 'lva, livo, lvo, latvia',
  lvp: 'lpl, lpool, lvpl, livp, lpo',
  lyo: 'gulf of lyons, gulf of lion, lyon, lyons, gol, gly, glyo, gofl, gulf of l',
  mao: 'mid atlantic, mid, mat, midatl, ma',
  mar: 'marseille, mrs',
  mos: 'moscou, moskva, moskau',
  mun: 'munchen, muenchen',
  naf: 'africa, nafr, nafrica',
  nao: 'north atlantic, nat, natl',
  nap: 'napoli, neapel',
  nth: 'nts, nos, nsea, nordsee, mer du nord',
  nwg: 'norwegian, norway sea, nrg, nws, norg',
  nwy: 'nry, nway, norge, norvege',
  pie: 'piemonte',
  pru: 'preussen, prusse',
  rum: 'romania, roumania, roumanie',
  sev: 'sebastopol',
  ska: 'skag, skaggerak, skg',
  smy: 'izmir',
  spa: 'espagne, espana, spn',
  stp: 'saint petersburg, petersburg, st pete, st petes, pete, spb, petrograd, leningrad',
  swe: 'suede',
  tun: 'tunisia',
  tus: 'toscana',
  tyr: 'tyrol, tirol, tyl, trl, tya, tyo',
  tys: 'tyrrhenian, tyn, tyh, trn, tyrr, ts',
  ven: 'venezia, venetia, venise',
  vie: 'wien, vienne',
  war: 'warszawa, varsovie',
  wes: 'western mediterranean sea, west med, western, wmed, wme, wms, wmd, wm',
  yor: 'york',
};

/** Short forms that only the position can settle. */
const DOUBLE_MEANINGS: Readonly<Record<string, readonly ProvinceId[]>> = {
  nor: ['nth', 'nwg', 'nwy', 'nao', 'naf'],
  liv: ['lvp', 'lvn'],
  tyr: ['tyr', 'tys'],
  na: ['naf', 'nao'],
  ns: ['nth', 'nwg'],
  bs: ['bla', 'bal', 'bar'],
  nw: ['nwg', 'nwy'],
  med: ['eas', 'wes'],
  mediterranean: ['eas', 'wes'],
  atl: ['mao', 'nao'],
  atlantic: ['mao', 'nao'],
  gulf: ['bot', 'lyo'],
  roma: ['rom', 'rum'],
};

export interface Name {
  readonly province: ProvinceId;
  /** Its words, less "of". */
  readonly words: readonly string[];
  /** Its words run together. */
  readonly letters: string;
  /** The id or the full name, as the map has them. */
  readonly isOwn: boolean;
}

export const NAMES: readonly Name[] = PROVINCES.flatMap(({ id, name }) =>
  [id, name.toLowerCase(), ...(OTHER_NAMES[id]?.split(', ') ?? [])].map((text, index) => {
    const words = text.split(/[ -]/).filter((word) => word !== 'of');
    return { province: id, words, letters: words.join(''), isOwn: index < 2 };
  }),
);

/** By letters alone: "gulflyon". */
export const KNOWN_NAMES: ReadonlyMap<string, readonly ProvinceId[]> = new Map([
  ...NAMES.map(({ letters, province }): [string, readonly ProvinceId[]] => [letters, [province]]),
  ...Object.entries(DOUBLE_MEANINGS),
]);
