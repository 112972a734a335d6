import type { Round } from '../tournament/round.ts';
import type { View } from '../tournament/view.ts';
import type { Sheets } from './sheets.ts';

export interface Option {
  readonly id: string;
  readonly label: string;
  /** By id. The first is the default. */
  readonly choices: Readonly<Record<string, string>>;
}

/** Everything that a document is made from. Plain data, since it crosses to a worker thread. */
export interface Snapshot {
  readonly view: View;
  /** Null for blank forms, and for documents about the whole event. */
  readonly round: Round | null;
  /** The choice made for each of the document's options. */
  readonly choices: Readonly<Record<string, string>>;
}

export interface PrintDocument {
  /** Permanent: it is the name in `topboard print NAME`. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** With `optional`, it prints blank when given no round. */
  readonly round: 'needed' | 'optional' | 'none';
  readonly options: readonly Option[];
  draw(sheets: Sheets, snapshot: Snapshot): void;
}
