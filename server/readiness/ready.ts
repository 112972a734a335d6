// "Ready for the day?" tries each thing that could stop a tournament.

import { freeSpaceIn } from '../../db/free-space.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { TEST_LINE_MM } from '../../print/paper.ts';
import { versionOf } from '../../tournament/version.ts';
import { type Message, say } from '../../words/message.ts';
import { roomTabs } from '../director/room-tabs.ts';
import { PAPER, PAPER_CHOICES, usualPaper } from '../forms/paper.ts';
import { action, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { type Reply, shownFile } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { homeOnPaper } from '../presenters/addresses.ts';
import { type Qr, qrOf } from '../presenters/qr.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { PrintButtons } from '../printing/buttons.ts';
import { homeButtons } from '../printing/buttons.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { uplinkStatus } from '../web-home/status.ts';
import { HELLO_ROUTES } from './hello.ts';
import * as judged from './verdicts.ts';

interface TrialLine extends judged.Verdict {
  readonly id: string;
  readonly title: Message;
  readonly stateName: Message;
}

export interface ReadyData extends Tabs, PrintButtons {
  readonly lines: readonly TrialLine[];
  readonly passed: number;
  readonly total: number;
  readonly qr: Qr;
  readonly hello: string;
  readonly papers: readonly Choice[];
}

const READY = template<ReadyData>('director/ready');

const STATE_NAMES = { passed: say('Ready'), failed: say('Not ready'), untried: say('Not tried yet') };
const MM_AN_INCH = 25.4;

export const READINESS_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/ready',
    access: 'director',
    whenLent: 'allowed',
    page,
    actions: {
      async again({ services }) {
        services.trials.forgetResults();
        return accept({ summary: say('Everything was tried again') });
      },
      measured: action({ length: field.optional(field.number), card: field.ticked }, measured),
    },
  }),
  get('director', '/director/test-page', testPage),
  ...HELLO_ROUTES,
];

async function testPage(visit: DirectorVisit): Promise<Reply> {
  const order = { paper: visit.asked(PAPER).paper ?? usualPaper(visit), language: visit.language.code };
  return shownFile('test-page.pdf', await visit.services.slowWork.run('testPage', order));
}

function measured(
  { services, tournament }: DirectorVisit,
  { length, card }: { length: number | null; card: boolean },
): Checked<Done> {
  // No printer is out by so much that the units could be confused.
  const readings = card ? [TEST_LINE_MM] : [1, 10, MM_AN_INCH].map((unit) => (length ?? 0) * unit);
  const mm = readings.find((reading) => reading > 0.65 * TEST_LINE_MM && reading < 1.3 * TEST_LINE_MM);
  if (mm === undefined)
    return refuse('not-a-length', 'length', say('Type the line’s length in millimetres, such as 97.'));
  services.trials.printedMm = mm;
  services.broadcast.announce(tournament.slug, []);
  return accept({ summary: null });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { services, tournament } = visit;
  const hello = `${services.address.current()}/hello/${services.trials.token}`;
  const lines = (await tryEverything(visit)).map(([id, title, verdict]) => ({
    id,
    title,
    ...verdict,
    stateName: STATE_NAMES[verdict.state],
  }));
  return {
    title: say('Ready for the day?'),
    section: 'room',
    live: true,
    body: READY({
      tabs: roomTabs(tournament, 'ready'),
      lines,
      passed: lines.filter(({ state }) => state === 'passed').length,
      total: lines.length,
      qr: qrOf(hello),
      hello,
      papers: PAPER_CHOICES,
      printButtons: await homeButtons(visit),
    }),
  };
}

async function tryEverything({
  services,
  tournament,
  pairing,
}: DirectorVisit): Promise<[string, Message, judged.Verdict][]> {
  const { store, address, trials, awake, slowWork, now } = services;
  const second = await store.settings.get('backup-copies');
  const names = [tournament, ...tournament.players, ...tournament.teams].map(({ name }) => name);
  const spaceIn = (folder: string): Promise<number | null> =>
    trials.recent(folder, () => freeSpaceIn(folder));
  const [dataSpace, secondSpace, unprintable, canStayAwake] = await Promise.all([
    spaceIn(store.folder),
    second ? spaceIn(second) : null,
    trials.recent(versionOf(names), () => slowWork.run('unprintable', names)),
    trials.recent('awake', () => awake.isPossible()),
  ]);
  const current = address.current();
  const printed = await store.settings.get('address-printed');
  const addresses = {
    current,
    printed: printed === homeOnPaper(pairing) ? null : printed,
    reachesPhones: address.reachesPhones(),
    isVirtual: address.adapters().some(({ ip, virtual }) => virtual && ip === new URL(current).hostname),
    isProven: trials.greeting?.address === current,
  };
  const minutesEast = -new Date(now()).getTimezoneOffset();
  const home =
    pairing?.side === 'laptop' &&
    pairing.state === 'holding' &&
    uplinkStatus(services, tournament.slug, pairing);
  const ofHome: [string, Message, judged.Verdict][] = home
    ? [['home', say('Web home'), { state: home.isWell ? 'passed' : 'failed', sentence: home.words }]]
    : [];
  return [
    ['phone', say('A phone'), judged.judgePhone(trials.greeting, current)],
    ['address', say('The address'), judged.judgeAddress(addresses)],
    ...ofHome,
    ['clock', say('The laptop’s clock'), judged.judgeClock(trials.greeting, now(), minutesEast)],
    ['data', say('The data folder'), judged.judgeFolder(store.folder, dataSpace)],
    ['second', say('The second backup folder'), judged.judgeFolder(second || null, secondSpace)],
    ['sleep', say('Staying awake'), judged.judgeSleep(canStayAwake)],
    ['names', say('Names on paper'), judged.judgeNames(tournament.players.length, unprintable)],
    ['printer', say('The printer'), judged.judgePrinter(trials.printedMm)],
  ];
}
