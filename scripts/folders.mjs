/** The product's own code. */
export const SOURCES = [
  'words',
  'diplomacy',
  'scoring',
  'seeding',
  'adjudicator',
  'tournament',
  'pictures',
  'formats',
  'db',
  'print',
  'views',
  'server',
  'cli',
];
