import type { UnitType } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { misspelling } from './spelling.ts';

const VERBS = {
  hold: 'h hold holds holding held hld hlds stand stands standing std stds stay stays remain remains sit sits x xx xxx xxxx unordered defend defends tient halt',
  to: '> to into towards toward m move moves moving mv mov go goes attack attacks attacking enter enters sail sails march marches too nach vers',
  dash: '-',
  support:
    's sup sups supp supps supt spt spts sprt support supports supporting sh sm help helps soutient unterstutzt',
  convoy:
    'c conv convs cvy cvys cnv convoy convoys convoying convoyed carry carries transport transports ferries convoie',
  retreat: 'r ret rets retr retreat retreats retreating retreated withdraw withdraws',
  disband:
    'd dis disb disband disbands disbanded otb off box rem remove removes removed removal destroy destroys delete eliminate dies lose kill pop pops',
  build: '+ b bld build builds built building raise',
  waive: 'waive waives waived wait postpone pass',
  from: 'from',
  via: 'via by with through thru using',
  or: 'or',
  all: 'all everyone everything others',
  /** An order that hangs on something else, or is taken back, is no order. */
  condition: 'if unless not dont never otherwise else actually instead cancel cancelled canceled oops',
  /** From here on the line names units that help, each of which needs an order of its own. */
  aided: 'aided',
  /** From here on the line reports a result or makes a remark. */
  remark:
    'fail fails failed failure bounce bounces bounced cut cuts tap taps takes hits void ok succeeds succeeded success successful resolved ' +
    'dislodged dislodges dsl disl annihilated ann anni destroyed nso nsu nmr nrr imp impossible illegal invalid disrupted standoff stood supported because',
  filler:
    'the an at in of on my our your its his her their unit units and then also please order orders will is place position board ' +
    'fast still new one land coast spring fall autumn winter summer now should shall two three this that same above',
} as const;

type Verb = keyof typeof VERBS;

export type Keyword =
  | { readonly kind: Verb }
  | { readonly kind: 'type'; readonly type: UnitType }
  | { readonly kind: 'nation'; readonly power: Power }
  | { readonly kind: 'coast'; readonly coast: string };

const NATIONS: Readonly<Record<Power, string>> = {
  austria: 'austria austrian austrias aus aust ah austro hungary hungarian',
  england: 'england englands british britain brit',
  france: 'france frances french fra fre fr',
  germany: 'germany germanys german ger ge',
  italy: 'italy italys italian ita ital',
  russia: 'russia russias russian rus russ',
  turkey: 'turkey turkeys turkish tur turk ottoman',
};

/** Remarks after an order, but its verb in "F Nth cuts Den". */
export const MOVE_IDIOMS: ReadonlySet<string> = new Set(
  'bounce bounces cut cuts tap taps takes hits'.split(' '),
);

/** Marks such as [R]. A and F are left out, as they are more often unit types. */
export const NATION_LETTERS: ReadonlyMap<string, Power> = new Map([
  ['e', 'england'],
  ['g', 'germany'],
  ['i', 'italy'],
  ['r', 'russia'],
  ['t', 'turkey'],
]);

function entries(words: string, keyword: Keyword): [string, Keyword][] {
  return words.split(' ').map((word) => [word, keyword]);
}

export const KEYWORDS: ReadonlyMap<string, Keyword> = new Map([
  ...(Object.keys(VERBS) as Verb[]).flatMap((kind) => entries(VERBS[kind], { kind })),
  ...Object.entries(NATIONS).flatMap(([power, words]) => entries(words, { kind: 'nation', power })),
  ...entries('a army armies armee', { kind: 'type', type: 'A' }),
  ...entries('f fleet fleets flt fl navy flotte', { kind: 'type', type: 'F' }),
  ...['nc', 'sc', 'wc'].flatMap((coast) => entries(coast, { kind: 'coast', coast })),
]);

const OFTEN_MISSPELT = (
  'hold holds stand stands move moves support supports convoy convoys retreat retreats disband remove build waive ' +
  'army fleet austrian french german italian russian turkish'
).split(' ');

/** The keyword that a word is nearer to than to any province, if there is one. */
export function misspeltKeyword(word: string, toProvince: number): Keyword | undefined {
  let least = toProvince;
  let nearest = '';
  for (const keyword of OFTEN_MISSPELT) {
    const isStart = word.length > 3 && keyword.startsWith(word);
    if (!isStart && Math.abs(word.length - keyword.length) >= least) continue;
    const distance = isStart ? 0 : misspelling(word, keyword);
    if (distance === null || distance >= least) continue;
    least = distance;
    nearest = keyword;
  }
  return KEYWORDS.get(nearest);
}
