import { slugify } from '../../diplomacy/names.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { englishText } from '../../tournament/english-text.ts';

/** DipTV's names that are neither our name nor our id for the same system. */
const DIPTV_NAMES: Readonly<Record<string, string>> = {
  carnage: 'Carnage with elimination order',
  'carnage-dead-equal': 'Carnage with dead equal',
  'carnage-centre-count': 'Center-count Carnage',
  'c-diplo-100': 'CDiplo 100',
  'c-diplo-80': 'CDiplo 80',
  'detour-09': 'Detour09',
  haight: 'Haight v1.0',
  'manorcon-original': 'Original ManorCon',
  omg: 'OMG',
};

export function diptvSystemName({ id, name }: ScoringSystem): string {
  return DIPTV_NAMES[id] ?? englishText(name);
}

export function systemCalled(name: string): ScoringSystem | undefined {
  const bare = (text: string): string => slugify(text).replaceAll('-', '');
  return SCORING_SYSTEMS.find((system) =>
    [system.id, englishText(system.name), diptvSystemName(system)].map(bare).includes(bare(name)),
  );
}
