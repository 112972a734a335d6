import { onClub, readClub } from '../../db/club.ts';
import { CLUB } from '../../db/facts/club-facts.ts';
import { newToken } from '../../db/secrets.ts';
import { running } from '../../db/tournaments.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import type { Command } from '../../tournament/change.ts';
import {
  type Club,
  type ClubOutcome,
  clubChanged,
  findPerson,
  type Person,
  type PersonPair,
} from '../../tournament/club/club.ts';
import { linkPlayers, pairsToCarry } from '../../tournament/club/links.ts';
import { addPeople, allowPeopleTogether, keepPeopleApart } from '../../tournament/club/people.ts';
import { suggestLinks } from '../../tournament/club/suggestions.ts';
import type { Route } from '../http/route.ts';
import { type Done, done, screen } from '../http/screen.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';

export const LINKING_ROUTES: readonly Route[] = screen({
  path: '/director/t/:slug/people',
  access: 'director',
  page,
  actions: { link },
});

const NEW_PERSON = 'new';

/** Runs a command on the tournament, and in the same transaction brings the club's people and pairs into step. */
export async function runWithClub(
  visit: DirectorVisit,
  command: Command,
  fresh: readonly Person[] = [],
): Promise<Checked<Done>> {
  const { store } = visit.services;
  const author = visit.nextAuthor();
  const outcome = await store.turns.transact(async (transaction) => {
    let follow: ((club: Club) => ClubOutcome) | undefined;
    const receipt = await store.tournaments.ledger.writeIn(
      transaction,
      visit.tournament.slug,
      author,
      running((tournament) => {
        const changed = command(tournament);
        if (changed.ok) {
          const [before, after] = [pairsToCarry(tournament), pairsToCarry(changed.value.tournament)];
          const dropped =
            changed.value.tournament.apart.length < tournament.apart.length ? without(before, after) : [];
          follow = (club) => withPeopleAndPairs(club, fresh, without(after, before), dropped);
        }
        return changed;
      }),
    );
    const followed =
      follow && receipt.ok
        ? await store.club.writeIn(transaction, CLUB, { actor: author.actor }, onClub(follow))
        : receipt;
    return followed.ok ? receipt : followed;
  });
  return done(outcome);
}

function without(pairs: readonly PersonPair[], others: readonly PersonPair[]): PersonPair[] {
  return pairs.filter((pair) => !others.some((other) => pair.every((person) => other.includes(person))));
}

function withPeopleAndPairs(
  start: Club,
  people: readonly Person[],
  kept: readonly PersonPair[],
  dropped: readonly PersonPair[],
): ClubOutcome {
  const steps = [
    (club: Club) => addPeople(club, { people }),
    (club: Club) => keepPeopleApart(club, { pairs: kept }),
    (club: Club) => allowPeopleTogether(club, { pairs: dropped }),
  ];
  const summaries: string[] = [];
  let club = start;
  for (const step of steps) {
    const outcome = step(club);
    if (!outcome.ok) return outcome;
    if (outcome.value.club !== club) summaries.push(outcome.value.summary);
    club = outcome.value.club;
  }
  return clubChanged('follow-tournament', summaries.join('. '), club);
}

async function link(visit: DirectorVisit): Promise<Checked<Done>> {
  const { tournament, form, services } = visit;
  const club = await readClub(services.store);
  const fresh: Person[] = [];
  const links = new Map<string, string | null>();
  for (const { id, name, wdrId, person } of tournament.players.filter((player) =>
    form.has(`person.${player.id}`),
  )) {
    const chosen = form.raw(`person.${id}`);
    if (chosen === NEW_PERSON) fresh.push({ id: newToken().slice(0, 12), name, wdrId });
    const linked = (chosen === NEW_PERSON ? fresh.at(-1) : findPerson(club, chosen))?.id ?? null;
    if (linked !== person) links.set(id, linked);
  }
  return runWithClub(visit, (current) => linkPlayers(current, { links, apart: club.apart }), fresh);
}

async function page({ tournament, services: { store } }: DirectorVisit): Promise<Page> {
  const club = await readClub(store);
  const others = (await store.tournaments.readAll()).filter(({ slug }) => slug !== tournament.slug);
  const suggestions = new Map(
    suggestLinks(tournament, club, others).map((suggestion) => [suggestion.player.id, suggestion]),
  );
  const everyone = byName(club.people).map(({ id, name }) => ({ value: id, label: name }));
  const players = byName(tournament.players).map(({ id, name, person }) => {
    const likely = suggestions.get(id)?.likely;
    return {
      field: `person.${id}`,
      name,
      why: likely?.why,
      person: findPerson(club, person)?.id ?? likely?.person.id ?? NEW_PERSON,
    };
  });
  const choices = [
    { value: NEW_PERSON, label: 'Someone new' },
    { value: '', label: 'Leave unlinked' },
    ...everyone,
  ];
  return {
    template: 'club/linking',
    title: 'Who is who across events',
    section: 'Players',
    data: { players, choices },
  };
}
