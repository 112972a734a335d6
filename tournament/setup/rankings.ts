import { foldName } from '../../diplomacy/names.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import { namedId } from '../ids.ts';
import { variantOf } from '../lookup.ts';
import type { FurtherRanking } from '../rules.ts';
import { findRanking, underRanking } from '../standings/rankings.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { rankingFaults, stageFaults } from '../validity/stages.ts';
import { versionOf } from '../version.ts';
import { describeDifferences, numberPart, textPart, type Wording } from './differences.ts';
import { tieBreaksPart, totalParts } from './rules-in-words.ts';
import { totalWarnings } from './total-warnings.ts';

export interface RankingEdit extends Omit<FurtherRanking, 'id'> {
  /** Both are left out for a new ranking. */
  readonly id?: string | undefined;
  readonly version?: string | undefined;
}

export function saveRanking(tournament: Tournament, { id, version, ...settings }: RankingEdit): Outcome {
  const { rankings } = tournament.rules;
  const name = tidyText(settings.name);
  const former = findRanking(tournament, id ?? null);
  if (id !== undefined && !former) return GONE;
  const ranking: FurtherRanking = { ...settings, id: id ?? namedId(tournament, 'ranking', name), name };
  const refusal = firstRefusal(rankingFaults(ranking));
  if (refusal) return refusal;
  const namesake = rankings.find((other) => foldName(other.name) === foldName(name));
  if (
    namesake &&
    (namesake === former || !former) &&
    versionOf({ ...ranking, id: namesake.id }) === versionOf(namesake)
  )
    return unchanged('save-ranking', tournament);
  if (former && version !== versionOf(former))
    return staleRefusal(say('the ranking “{name}”', { name: former.name }));
  if (namesake && namesake !== former)
    return refuse(
      'name-taken',
      'name',
      say('There is already a ranking called “{name}”. Choose another name.', { name: namesake.name }),
    );
  const saved = withRankings(
    tournament,
    former ? rankings.map((other) => (other === former ? ranking : other)) : [...rankings, ranking],
  );
  const summary = former
    ? say('Changed the ranking “{name}”: {differences}', {
        name: former.name,
        differences: describeDifferences(inWords(former), inWords(ranking)),
      })
    : say('Added the ranking “{name}”', { name });
  const warnings = totalWarnings(former?.total ?? null, ranking.total, underRanking(saved, ranking).rounds);
  return (
    firstRefusal(stageFaults(saved.rules, variantOf(saved))) ??
    changed('save-ranking', summary, saved, warnings)
  );
}

export function removeRanking(tournament: Tournament, { id }: { readonly id: string }): Outcome {
  const ranking = findRanking(tournament, id);
  if (!ranking) return unchanged('remove-ranking', tournament);
  const { rankings, cut, topBoard } = tournament.rules;
  const { name } = ranking;
  if ([cut?.qualifyBy, topBoard?.qualifyBy].includes(id))
    return refuse(
      'in-use',
      '',
      say('Players qualify by “{name}”. Under Rules, choose something else for them to qualify by first.', {
        name,
      }),
    );
  return changed(
    'remove-ranking',
    say('Removed the ranking “{name}”', { name }),
    withRankings(
      tournament,
      rankings.filter((other) => other !== ranking),
    ),
  );
}

const GONE = refuse(
  'unknown-ranking',
  '',
  say('That ranking has been removed. Add it again, or undo that in the history.'),
);

function withRankings(tournament: Tournament, rankings: readonly FurtherRanking[]): Tournament {
  return { ...tournament, rules: { ...tournament.rules, rankings } };
}

function inWords({ name, total, tieBreaks, throughRound, awarded }: FurtherRanking): Wording {
  return {
    name: textPart(say('the name'), name),
    ...totalParts(total),
    tieBreaks: tieBreaksPart(tieBreaks),
    throughRound: numberPart(say('the last round that counts'), throughRound),
    awarded: numberPart(say('the places with an award'), awarded),
  };
}
