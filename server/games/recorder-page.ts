import type { Duty } from '../../adjudicator/game/duties.ts';
import { readIn } from '../../adjudicator/game/open-orders.ts';
import { piecesToMove } from '../../adjudicator/game/pieces.ts';
import { type CurrentPhase, replay } from '../../adjudicator/game/replay.ts';
import { type Notation, SAMPLE_ORDERS } from '../../adjudicator/notation.ts';
import { orderChoices } from '../../adjudicator/order-choices.ts';
import { formatPhase } from '../../adjudicator/phase.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { formatPosition } from '../../adjudicator/position-text.ts';
import type { PhaseReport } from '../../adjudicator/report.ts';
import { readGame } from '../../db/games.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { boardStatus, boardTitle } from '../../tournament/board-call.ts';
import { hasEnded } from '../../tournament/lookup.ts';
import type { Language } from '../../words/language.ts';
import { languageName, listOf, type Message, say, sayAs } from '../../words/message.ts';
import { readTypedOrders, withTypedOrders } from '../forms/orders.ts';
import type { LinkVisit } from '../http/visit.ts';
import { labelled } from '../presenters/choices.ts';
import { boardClock, type ShownClock } from '../presenters/clock.ts';
import type { DirectorCall } from '../presenters/director-call.ts';
import { type Chip, chipOf } from '../presenters/power.ts';
import { type RejectedLine, rejectedLines } from '../presenters/rejected.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { clocksOf } from '../room/journals.ts';
import { type ShownDuty, shownDuty } from './order-boxes.ts';
import {
  boardNotation,
  type Results,
  recordingRefusal,
  type ShownMap,
  type ShownResult,
  shownMap,
  shownResults,
} from './shown.ts';
import { type WayBack, wayBack } from './way-back.ts';

interface LastPhase {
  readonly label: Message;
  readonly code: string;
  /** It was adjudicated just now. */
  readonly isFresh: boolean;
  readonly pieces: readonly { readonly chip: Chip; readonly words: Message }[];
  readonly results: Results;
  readonly failures: readonly (ShownResult & { readonly chip: Chip })[];
  readonly map: ShownMap;
}

interface PositionFields {
  readonly seasons: readonly Choice[];
  readonly season: string;
  readonly year: number;
  readonly powers: readonly {
    readonly name: Message;
    readonly unitsField: string;
    readonly units: string;
    readonly centresField: string;
    readonly centres: string;
    readonly rows: number;
  }[];
}

export interface RecorderData extends DirectorCall {
  readonly unplayable: Message | null;
  readonly clock: ShownClock | null;
  readonly timeCalled: boolean;
  readonly ended: Message | null;
  readonly rejected: readonly RejectedLine[];
  /** Orders that were typed for a phase that has since been played. */
  readonly unsaved: readonly { readonly name: Message; readonly text: string }[];
  readonly phase: string;
  readonly label: Message;
  readonly hasMovedOn: boolean;
  readonly winner: Message | null;
  readonly entries: number;
  readonly back: WayBack | null;
  readonly language: string;
  /** Where the orders' language is not the reader's. */
  readonly languageNote: Message | null;
  readonly map: ShownMap;
  /** JSON, for the script that turns taps into orders. */
  readonly scene: string;
  readonly choices: string;
  readonly duties: readonly ShownDuty[];
  readonly gaps: Message | null;
  readonly question: Message | null;
  readonly last: LastPhase | null;
  readonly position: PositionFields;
}

const RECORDER = template<RecorderData>('phones/recorder');

/** By a phase's code, with a dash for its year. */
export const PHASE_CHOICES = {
  'S-M': say('Spring'),
  'S-R': say('Spring retreats'),
  'F-M': say('Fall'),
  'F-R': say('Fall retreats'),
  'W-A': say('Winter'),
};

/** Of a text box on a phone. */
const LETTERS_IN_A_ROW = 30;

export async function recorderPage(visit: LinkVisit): Promise<Page> {
  const { form, services, tournament, placed } = visit;
  const notation = boardNotation(visit);
  const { language } = notation;
  const stored = readIn(language, await readGame(services.store, tournament.slug, placed.board.id));
  const typed = readTypedOrders(form, language);
  const edited = withTypedOrders(stored, typed);
  const { current, reports, winner } = replay(edited.ok ? edited.value.record : stored);
  const last = current.isSetByHand ? undefined : reports.at(-1);
  const recordable = recordingRefusal(visit);
  const isOver = hasEnded(tournament, placed.board);
  const isPreview = form.has('_preview');
  const isBehind = typed.phase !== current.code;
  const orders = current.duties.flatMap(({ readings }) =>
    readings.flatMap(({ order }) => (order && order.kind !== 'waive' ? [{ order }] : [])),
  );
  const scene = { ...sceneOfPosition(current.position), orders };
  const gaps = gapsIn(current);

  const body = RECORDER({
    unplayable: recordable.ok ? null : recordable.problem.message,
    callsDirector: visit.view.calling.has(placed.board.id),
    clock: boardClock(tournament, await clocksOf(visit), placed, services.now()),
    timeCalled: placed.board.timeCalled && !isOver,
    ended: isOver ? boardStatus(tournament, placed.board) : null,
    rejected: rejectedLines(visit, 'recorder'),
    unsaved: typed.boxes
      .filter(({ isChanged }) => isBehind && isChanged)
      .map(({ power, text }) => ({ name: nameOfPower(power), text })),
    phase: current.code,
    label: current.label,
    hasMovedOn: isPreview && isBehind,
    winner: winner ? nameOfPower(winner) : null,
    entries: stored.length,
    back: wayBack(stored, isOver),
    language,
    languageNote: languageNote(notation, visit.language),
    map: {
      id: 'map',
      svg: drawMap(scene, visit.language.text, { language, tappable: true }),
      previewed: true,
    },
    scene: JSON.stringify(current.position),
    choices: JSON.stringify({
      kind: current.phase.kind,
      language,
      ...orderChoices(current.position, current.phase),
    }),
    duties: current.duties
      .filter(({ hasWork }) => hasWork)
      .map((duty) => shownDuty(duty, { stored, typed, isPreview, notation })),
    gaps,
    question: gaps && say('Orders: {gaps}. Adjudicate anyway?', { gaps }),
    last: last ? shownPhase(visit, last, visit.query.has('notice') && orders.length === 0) : null,
    position: positionFields(current, notation),
  });
  return { title: boardTitle(placed.board), section: 'recorder', script: 'recorder', body };
}

function languageNote(notation: Notation, reader: Language): Message | null {
  if (notation.language === reader.code) return null;

  return say('This board’s orders are written in {language}, like “{example}”.', {
    language: languageName(notation.language),
    example: notation.order(SAMPLE_ORDERS.convoy),
  });
}

function shownPhase(visit: LinkVisit, report: PhaseReport, isFresh: boolean): LastPhase {
  const notation = boardNotation(visit);
  const results = shownResults(report, notation);
  return {
    label: report.label,
    code: formatPhase(report.phase),
    isFresh,
    pieces: piecesToMove(report).map(({ power, words }) => ({ chip: chipOf(STANDARD, power), words })),
    results,
    failures: results.powers.flatMap(({ chip, results: own }) =>
      own.filter(({ succeeded }) => !succeeded).map((result) => ({ chip, ...result })),
    ),
    map: { ...shownMap(visit, sceneOf(report), notation), id: 'last-map' },
  };
}

/** An order that is not followed was still handed in, so it is not counted as missing. */
function gapsIn({ duties }: CurrentPhase): Message | null {
  const doubtsOf = ({ readings }: Duty): number => readings.filter(({ order }) => !order).length;
  const doubts = duties.reduce((total, duty) => total + doubtsOf(duty), 0);
  const missing = duties.reduce((total, duty) => total + Math.max(duty.outstanding - doubtsOf(duty), 0), 0);
  const gaps = [
    ...(missing > 0 ? [sayAs('orders', '{count} to come', { count: missing })] : []),
    ...(doubts > 0 ? [sayAs('orders', '{count} not followed', { count: doubts })] : []),
  ];
  return gaps.length > 0 ? listOf(gaps) : null;
}

function positionFields({ phase, position, code }: CurrentPhase, notation: Notation): PositionFields {
  const { units, centres } = formatPosition(position, notation);
  return {
    seasons: labelled(PHASE_CHOICES),
    season: code.replace(String(phase.year), '-'),
    year: phase.year,
    powers: POWERS.map((power) => ({
      name: nameOfPower(power),
      unitsField: `units.${power}`,
      units: units[power] ?? '',
      centresField: `centres.${power}`,
      centres: centres[power] ?? '',
      rows: Math.floor((units[power]?.length ?? 0) / LETTERS_IN_A_ROW) + 1,
    })),
  };
}
