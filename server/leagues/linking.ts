import { onDirectory, readDirectory } from '../../db/directory.ts';
import { DIRECTORY } from '../../db/facts/directory-facts.ts';
import { newToken } from '../../db/secrets.ts';
import { running } from '../../db/tournaments.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import type { Command } from '../../tournament/change.ts';
import {
  type Directory,
  type DirectoryOutcome,
  directoryChanged,
  findPerson,
  type Person,
  type PersonPair,
} from '../../tournament/leagues/directory.ts';
import { linkPlayers, pairsToCarry } from '../../tournament/leagues/links.ts';
import { addPeople, allowPeopleTogether, keepPeopleApart } from '../../tournament/leagues/people.ts';
import { suggestLinks } from '../../tournament/leagues/suggestions.ts';
import { joined, type Message, say, type Words } from '../../words/message.ts';
import { type Done, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';

export interface LinkingData {
  readonly players: readonly {
    readonly field: string;
    readonly name: string;
    readonly why: Words | null;
    readonly person: string;
  }[];
  readonly choices: readonly Choice[];
}

const LINKING = template<LinkingData>('leagues/linking');

export const LINKING_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/people',
  access: 'director',
  page,
  actions: { link },
});

const NEW_PERSON = 'new';

/** Runs a command on the tournament, and in the same transaction brings the directory's people and pairs into step. */
export async function runWithDirectory(
  visit: DirectorVisit,
  command: Command,
  fresh: readonly Person[] = [],
): Promise<Checked<Done>> {
  const { store } = visit.services;
  const author = visit.nextAuthor();
  const outcome = await store.queue.transact(async (transaction) => {
    let follow: ((directory: Directory) => DirectoryOutcome) | undefined;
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
          follow = (directory) => withPeopleAndPairs(directory, fresh, without(after, before), dropped);
        }
        return changed;
      }),
    );
    const followed =
      follow && receipt.ok
        ? await store.directory.writeIn(transaction, DIRECTORY, { actor: author.actor }, onDirectory(follow))
        : receipt;
    return followed.ok ? receipt : followed;
  });
  return done(outcome);
}

function without(pairs: readonly PersonPair[], others: readonly PersonPair[]): PersonPair[] {
  return pairs.filter((pair) => !others.some((other) => pair.every((person) => other.includes(person))));
}

function withPeopleAndPairs(
  start: Directory,
  people: readonly Person[],
  kept: readonly PersonPair[],
  dropped: readonly PersonPair[],
): DirectoryOutcome {
  const steps = [
    (directory: Directory) => addPeople(directory, { people }),
    (directory: Directory) => keepPeopleApart(directory, { pairs: kept }),
    (directory: Directory) => allowPeopleTogether(directory, { pairs: dropped }),
  ];
  const summaries: Message[] = [];
  let directory = start;
  for (const step of steps) {
    const outcome = step(directory);
    if (!outcome.ok) return outcome;
    if (outcome.value.directory !== directory) summaries.push(outcome.value.summary);
    directory = outcome.value.directory;
  }
  return directoryChanged('follow-tournament', joined('. ', summaries), directory);
}

async function link(visit: DirectorVisit): Promise<Checked<Done>> {
  const { tournament, form, services } = visit;
  const directory = await readDirectory(services.store);
  const choice = field.ifSent(field.choice([NEW_PERSON, '', ...directory.people.map(({ id }) => id)]));
  const sent = form.read(Object.fromEntries(tournament.players.map(({ id }) => [id, choice])), 'person.');
  if (!sent.ok) return sent;
  const fresh: Person[] = [];
  const links = new Map<string, string | null>();
  for (const { id, name, wdrId, person } of tournament.players) {
    const chosen = sent.value[id];
    if (chosen === undefined) continue;
    if (chosen === NEW_PERSON) fresh.push({ id: newToken().slice(0, 12), name, wdrId });
    const linked = (chosen === NEW_PERSON ? fresh.at(-1) : findPerson(directory, chosen))?.id ?? null;
    if (linked !== person) links.set(id, linked);
  }
  return runWithDirectory(visit, (current) => linkPlayers(current, { links, apart: directory.apart }), fresh);
}

async function page({ tournament, services: { store } }: DirectorVisit): Promise<Page> {
  const directory = await readDirectory(store);
  const others = (await store.tournaments.readAll()).filter(({ slug }) => slug !== tournament.slug);
  const suggestions = new Map(
    suggestLinks(tournament, directory, others).map((suggestion) => [suggestion.player.id, suggestion]),
  );
  const everyone = byName(directory.people).map(({ id, name }) => ({ value: id, label: name }));
  const players = byName(tournament.players).map(({ id, name, person }) => {
    const likely = suggestions.get(id)?.likely;
    return {
      field: `person.${id}`,
      name,
      why: likely?.why ?? null,
      person: findPerson(directory, person)?.id ?? likely?.person.id ?? NEW_PERSON,
    };
  });
  const choices = [
    { value: NEW_PERSON, label: say('Someone new') },
    { value: '', label: say('Do not link') },
    ...everyone,
  ];
  return {
    title: say('Link players across tournaments'),
    section: 'players',
    body: LINKING({ players, choices }),
  };
}
