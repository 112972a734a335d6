/** The director's pages that each part of the manual explains. Those of a tournament lack `/director/t/:slug`. */
const PAGES_BY_SECTION: Readonly<Record<string, readonly string[]>> = {
  'running#before-you-travel': ['/director', ''],
  'running#registration': ['/players', '/players/:player'],
  'running#each-round': [
    '/rounds',
    '/rounds/:round',
    '/rounds/:round/settings',
    '/rounds/:round/new-board',
    '/boards/:board/seats',
  ],
  'desk#results': ['/results'],
  'desk#the-roll-call': ['/rounds/:round/roll-call'],
  'running#entering-a-result': ['/boards/:board', '/boards/:board/settings', '/boards/:board/report'],
  'running#the-top-board': ['/top-board'],
  'championships#the-cut': ['/cut'],
  'championships#the-race': ['/race'],
  'championships#further-rankings': ['/ranking-list', '/rankings/:ranking'],
  'running#the-end': ['/event'],
  'running#undo': ['/history'],
  'web-home': ['/web-home', '/director/web-home'],
  ready: ['/ready'],
  network: ['/room'],
  'room#phones': ['/boards/:board/links'],
  'room#the-inbox': ['/inbox'],
  'room#the-clock': ['/clock'],
  'room#the-projector': ['/screens'],
  'room#the-awards-ceremony': ['/ceremony'],
  'endings#votes': ['/boards/:board/votes'],
  recording: ['/boards/:board/game'],
  'recording#rulings': ['/rulings'],
  scoring: ['/settings'],
  'scoring#totals': ['/standings', '/standings/after/:round', '/statistics', '/adjustments'],
  'scoring#awards': ['/awards', '/best-countries'],
  formulas: ['/own-systems'],
  variants: ['/variants'],
  'teams#teams': ['/team-list', '/teams'],
  'teams#club-nights': ['/club-board'],
  leagues: ['/director/series', '/people'],
  'leagues#events-run-elsewhere': ['/director/series/elsewhere'],
  printing: ['/print', '/boards/:board/print'],
  ownership: ['/boards/:board/centres'],
  importing: ['/import'],
  files: ['/files', '/director/open'],
  backups: ['/director/backups'],
  'download#stopping-and-upgrading': ['/director/laptop', '/director/quit'],
  security: ['/director/sign-out'],
};

/** By the pattern of a page's address. */
export function helpFor(route: string): string {
  const page = route.replace('/director/t/:slug', '');
  const [section] = Object.entries(PAGES_BY_SECTION).find(([, pages]) => pages.includes(page)) ?? [];
  return section ? `/manual/${section}` : '/manual';
}
