import type { Announcement } from '../../tournament/room/announcements.ts';
import { listOf, type Message, type Words } from '../../words/message.ts';

/** One step of the awards ceremony. */
export interface ShownAnnouncement {
  readonly title: Words;
  readonly names: Message;
  readonly detail: Words;
}

export function shownAnnouncement({ title, names, detail }: Announcement): ShownAnnouncement {
  return { title, detail, names: listOf(names) };
}
