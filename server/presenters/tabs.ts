import type { PublicTournament } from '../../tournament/tournament.ts';
import type { Words } from '../../words/message.ts';
import { directorPath } from '../http/paths.ts';

export interface Tab {
  readonly href: string;
  readonly label: Words;
  readonly current: boolean;
}

/** The row of links between the pages of one section. */
export interface Tabs {
  readonly tabs: readonly Tab[];
}

/** `labels` are by the last step of each page's address. */
export function directorTabs(
  tournament: PublicTournament,
  labels: Readonly<Record<string, Words>>,
  current: string,
): Tab[] {
  return Object.entries(labels).map(([step, label]) => ({
    href: directorPath(tournament, step),
    label,
    current: step === current,
  }));
}
