import { joined, say, type Words } from '../../words/message.ts';
import { cutNames, shownRace } from '../presenters/race.ts';
import { standingsTable, teamLines } from '../presenters/standings.ts';
import { nameSlides, type Slides, saying } from './paging.ts';
import type { NamesData } from './slide.ts';

const HIDDEN = say('Hidden until the ceremony.');

function lines(rows: readonly { rank: Words; name: string; total: Words }[]): NamesData['items'] {
  return rows.map(({ rank, name, total }) => ({ rank, name, figure: total }));
}

export const standingsSlides: Slides = ({ view, tournament }) => {
  if (!view.standings) return saying(say('Standings'), HIDDEN);
  const teams = teamLines(tournament, view.standings);
  return [
    ...nameSlides(
      view.standings.provisional ? say('Standings so far') : say('Standings'),
      lines(standingsTable(view, view.standings).rows),
    ),
    ...(teams.length > 0 ? nameSlides(say('Teams'), lines(teams)) : []),
  ];
};

export const rankingSlides: Slides = ({ view }, screen) => {
  const tables = view.standings?.rankings ?? [];
  if (tables.length === 0)
    return saying(say('Further rankings'), view.standings ? say('There are none.') : HIDDEN);
  const chosen = tables.filter(({ ranking }) => ranking.id === screen.ranking);
  return (chosen.length > 0 ? chosen : tables).flatMap((table) => {
    const title = table.ranking.name;
    return nameSlides(
      table.provisional ? say('{title} so far', { title }) : title,
      lines(standingsTable(view, table).rows),
    );
  });
};

export const raceSlides: Slides = ({ view, tournament }) => {
  const race = shownRace(view);
  if (race)
    return race.groups.flatMap(({ name, runners }) =>
      nameSlides(joined(' · ', [race.title, name]), lines(runners)),
    );
  const names = cutNames(tournament).map((name) => ({ rank: null, name, figure: '' }));
  if (names.length > 0) return nameSlides(say('Who made the cut'), names);
  return saying(say('The race'), view.standings ? say('There is no race to show now.') : HIDDEN);
};
