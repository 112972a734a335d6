import { type Render, sayAs } from '../../words/message.ts';
import type { Entrant } from '../roster/register.ts';

const CLUBS = [
  sayAs('an invented club', 'Harbour Lights'),
  sayAs('an invented club', 'Lepanto Society'),
  sayAs('an invented club', 'Northern Convoy'),
  sayAs('an invented club', 'Stalemate Line'),
  sayAs('an invented club', 'Tuesday Stabbers'),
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
export function demoPlayers(text: Render): Entrant[] {
  return NAMES.map((name, index) => ({ name, club: text(CLUBS[index % CLUBS.length] ?? '') }));
}
