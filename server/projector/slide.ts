// The kinds of slide that a projector shows.
import type { Wifi } from '../../print/wifi.ts';
import type { Words } from '../../words/message.ts';
import type { ShownAnnouncement } from '../presenters/announcement.ts';
import type { BoardCard } from '../presenters/board.ts';
import type { ShownClock } from '../presenters/clock.ts';
import type { NewsLine } from '../presenters/news.ts';
import type { Chip } from '../presenters/power.ts';
import type { Qr } from '../presenters/qr.ts';
import type { ShownSelection } from '../presenters/selection.ts';
import { type Filled, template } from '../rendering/template.ts';

export interface Slide {
  readonly heading: Words;
  readonly body: Filled;
  /** What the corner leaves out: the time, or that and the call of time. */
  readonly hides?: 'clock' | 'everything';
  readonly isMap?: boolean;
  /** Its heading is small, to leave room for a large event. */
  readonly isCompact?: boolean;
}

export interface SayingData {
  readonly text: Words;
  readonly isLong: boolean;
}

export interface NamesData {
  readonly items: readonly {
    readonly rank: Words | null;
    readonly name: string;
    readonly figure: Words;
  }[];
}

export interface CallData {
  readonly across: number;
  readonly columns: readonly {
    /** Such as "A – D". Null at a small event. */
    readonly range: string | null;
    readonly items: readonly { readonly name: string; readonly chip: Chip; readonly table: Words }[];
  }[];
  readonly notPlaying: readonly { readonly reason: Words; readonly names: Words }[];
}

export interface BoardsData {
  readonly items: readonly BoardCard[];
  readonly news: readonly NewsLine[];
}

export interface ClocksData {
  readonly items: readonly ShownClock[];
  readonly several: boolean;
}

export interface SelectionData extends ShownSelection {
  readonly status: Words;
}

export interface MapData {
  readonly map: string;
  readonly seats: readonly { readonly chip: Chip; readonly name: Words; readonly centres: number }[];
}

export interface CeremonyData {
  readonly latest: ShownAnnouncement;
  readonly isCrowded: boolean;
  readonly earlier: readonly ShownAnnouncement[];
}

export interface ConnectData {
  readonly address: string;
  readonly hallAddress: string | null;
  readonly isOnTheWeb: boolean;
  readonly wifi: (Wifi & { readonly qr: Qr }) | null;
  readonly qr: Qr;
}

export const SLIDE = {
  saying: template<SayingData>('projector/saying'),
  names: template<NamesData>('projector/names'),
  boardCall: template<CallData>('projector/board-call'),
  boards: template<BoardsData>('projector/boards'),
  clocks: template<ClocksData>('projector/clocks'),
  selection: template<SelectionData>('projector/top-board'),
  map: template<MapData>('projector/map'),
  ceremony: template<CeremonyData>('projector/ceremony'),
  connect: template<ConnectData>('projector/connect'),
};
