import type { Entrant } from '../roster/register.ts';

const CLUBS = [
  'Harbour Lights',
  'Lepanto Society',
  'Northern Convoy',
  'Stalemate Line',
  'Tuesday Stabbers',
  '',
] as const;

const NAMES = [
  'Ada Okoro',
  'Łukasz Wierzba',
  'Søren Kildegaard',
  'Johanna Preuß',
  'Mateo Urrutia',
  'Priya Raghunath',
  'Niamh O’Rahilly',
  'Émile Vaucresson',
  '森川 春樹',
  'Thandiwe Maseko',
  'Ольга Ветрова',
  'Deniz Akyürek',
  'Giulia Montefalco',
  'Kwame Ofori-Danso',
  'Νίκος Αλμυρός',
  'Inês Carvalhal',
  'Tomáš Křemen',
  'Maren Oosterveld',
  '林若溪',
  'Farid Benhalima',
  'Aroha Whitcombe',
  'Zsófia Kertai',
  'Minh Trần',
  'Callum Merriman',
  'Sigrún Eldey',
  'Noor Haddadin',
  'Rafael Itaparica',
  'Eun-ji Seol',
  'Wren Halloway',
  'Ilkka Rautamo',
] as const;

/** Invented people and clubs. The names are in many scripts, to show that each is searched and printed. */
export const DEMO_PLAYERS: readonly Entrant[] = NAMES.map((name, index) => ({
  name,
  club: CLUBS[index % CLUBS.length] ?? '',
}));
