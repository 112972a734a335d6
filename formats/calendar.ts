import type { PublicTournament } from '../tournament/tournament.ts';
import type { Render } from '../words/message.ts';
import { say } from '../words/message.ts';
import { instantAt } from './zoned-time.ts';

/** The rounds that have a start time. With no time zone they float: each calendar shows them as they were typed. */
export async function formatCalendar(
  tournament: PublicTournament,
  page: string,
  now: number,
  render: Render,
): Promise<string> {
  const { default: ical } = await import('ical-generator');
  const { slug, name, venue, timeZone, rounds } = tournament;
  const events = rounds
    .filter(({ startsAt }) => startsAt !== '')
    .map(({ number, startsAt }) => ({
      id: `${slug}-round-${number}@topboard`,
      stamp: new Date(now),
      start: new Date(instantAt(startsAt, timeZone ?? 'UTC')),
      floating: timeZone === null,
      summary: render(say('{tournament}: round {round}', { tournament: name, round: number })),
      location: venue || null,
      url: page,
    }));
  return `${ical({ name, prodId: '//Topboard//Rounds//EN', events }).toString()}\r\n`;
}
