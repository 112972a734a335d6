import { slugify } from '../../diplomacy/names.ts';
import { problem, refuse } from '../../diplomacy/problem.ts';
import type { Render } from '../../words/message.ts';
import { anyOf, say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { newRound } from '../round.ts';
import { newTournament } from '../tournament.ts';
import { detailFaults } from '../validity/details.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { eventPresets } from './event-presets.ts';
import { PRESETS } from './presets.ts';

/** Short enough to type from a poster, and to keep a QR code easy to scan. */
const SLUG_LENGTH = 40;

const PARTLY_KNOWN = problem(
  'partly-known',
  '',
  say(
    'Only part of that event’s rules is known here. Check the scoring system, the rounds and the rest under Settings.',
  ),
);

interface NewTournament {
  readonly name: string;
  /** The id of one of `PRESETS`, or of an event's. */
  readonly preset: string;
  readonly render: Render;
  readonly takenSlugs: Iterable<string>;
  readonly language?: string | null | undefined;
}

export function createTournament(input: NewTournament): Outcome {
  const name = tidyText(input.name);
  const blank = {
    ...newTournament(freeSlug(name, input.takenSlugs), name),
    language: input.language ?? null,
  };
  const refusal = firstRefusal(detailFaults(blank));
  if (refusal) return refusal;
  const events = eventPresets(input.render);
  const preset = [...PRESETS, ...events].find(({ id }) => id === input.preset);
  if (!preset) {
    const names = anyOf(PRESETS.map((known) => known.name));
    return refuse('unknown-preset', 'preset', say('Choose a kind of event: {names}.', { names }));
  }
  const rounds = Array.from({ length: preset.rounds }, (_, index) => ({
    ...newRound(index + 1),
    ...(index === preset.rounds - 1 && preset.lastRound),
  }));
  return changed(
    'create-tournament',
    say('Created {name} from the preset “{preset}”', { name, preset: preset.name }),
    {
      ...blank,
      rules: preset.rules,
      rounds,
    },
    events.includes(preset) ? [PARTLY_KNOWN] : [],
  );
}

export function freeSlug(name: string, takenSlugs: Iterable<string>): string {
  const taken = new Set(takenSlugs);
  const latin = slugify(name);
  const words = /[a-z]/.test(latin) ? latin : slugify(`tournament ${latin}`);
  const stem = words.slice(0, SLUG_LENGTH).replace(/-$/, '');
  let slug = stem;
  for (let copy = 2; taken.has(slug); copy++) slug = `${stem}-${copy}`;
  return slug;
}
