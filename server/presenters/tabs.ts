import type { Words } from '../../words/message.ts';

export interface Tab {
  readonly href: string;
  readonly label: Words;
  readonly current: boolean;
}

/** The row of links between the pages of one section. */
export interface Tabs {
  readonly tabs: readonly Tab[];
}
