import { type Checked, refuse } from '../../diplomacy/problem.ts';
import { usualAssumptions } from '../../formats/sheets/seat-record.ts';
import type { Outcome } from '../../tournament/change.ts';
import { playerName } from '../../tournament/lookup.ts';
import type { Player } from '../../tournament/player.ts';
import { asRegistered } from '../../tournament/roster/aliases.ts';
import { allowTogether, keepApart } from '../../tournament/roster/apart.ts';
import { likelyDuplicates, markNamesake } from '../../tournament/roster/duplicates.ts';
import { markPaid } from '../../tournament/roster/edit.ts';
import { mergePlayers } from '../../tournament/roster/merge.ts';
import { type Entrant, registerPlayers } from '../../tournament/roster/register.ts';
import { searchPlayers } from '../../tournament/roster/search.ts';
import { isReleased } from '../../tournament/round.ts';
import { fillingPlaces } from '../../tournament/sign-up/waiting-list.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { allOf, type Message, say, type Words } from '../../words/message.ts';
import { action, command, type Done, done } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { runWithDirectory } from '../leagues/linking.ts';
import { byName, playerChoices } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';

const MOST_DUPLICATES_SHOWN = 10;

interface Named {
  readonly id: string;
  readonly name: string;
}

export interface RosterData {
  readonly search: string;
  readonly playerCount: number;
  readonly paidCount: number;
  readonly players: readonly (Player & { readonly href: string })[];
  readonly nextRound: number | null;
  readonly duplicates: readonly {
    readonly first: Named;
    readonly second: Named;
    readonly explanation: Words;
  }[];
  readonly choices: readonly Choice[];
  readonly apart: readonly { readonly first: string; readonly second: string; readonly names: Message }[];
}

const ROSTER = template<RosterData>('director/players');

const REGISTRATION = { present: field.optional(field.number), namesakes: field.ticked };
const PASTED = { ...REGISTRATION, names: field.raw };
const PAIR = { first: field.raw, second: field.raw };

export const PLAYERS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/players',
  access: 'director',
  page,
  actions: {
    paste: action(PASTED, paste),
    add: command(
      { ...REGISTRATION, name: field.text, email: field.text, club: field.text },
      (tournament, { name, email, club, ...how }) => register(tournament, [{ name, email, club }], how),
    ),
    paid: command({ paid: field.raw, unpaid: field.raw }, (tournament, { paid, unpaid }) =>
      markPaid(tournament, { player: paid || unpaid, paid: paid !== '' }),
    ),
    merge: command(
      { keep: field.raw, drop: field.raw, namesake: field.raw },
      (tournament, { namesake, ...pair }) =>
        namesake
          ? markNamesake(tournament, { player: namesake })
          : fillingPlaces(mergePlayers(tournament, pair)),
    ),
    'keep-apart': action(PAIR, (visit, pair) =>
      runWithDirectory(visit, (tournament) => keepApart(tournament, pair)),
    ),
    'allow-together': action(PAIR, (visit, pair) =>
      runWithDirectory(visit, (tournament) => allowTogether(tournament, pair)),
    ),
  },
});

async function paste(
  visit: DirectorVisit,
  { names, ...how }: ValuesOf<typeof PASTED>,
): Promise<Checked<Done>> {
  const assumed = usualAssumptions(visit.tournament);
  const read = await visit.services.slowWork.run('readSheet', { given: names, assumed });
  if (!read.ok) return read;
  const { sheet } = read.value;
  if (!sheet.ok) return sheet;
  const { players, boards } = sheet.value;
  if (boards.length > 0 || players.some(({ team, adjustment }) => team || adjustment))
    return refuse(
      'not-a-list',
      'names',
      say('This holds boards, teams or points, and not only players. Import it under Files.'),
    );
  const registered = done(await visit.run((now) => register(now, asRegistered(now.players, players), how)));
  return registered.ok
    ? { ...registered, warnings: [...sheet.warnings, ...registered.warnings] }
    : registered;
}

function register(
  tournament: Tournament,
  players: readonly Entrant[],
  { present, namesakes }: ValuesOf<typeof REGISTRATION>,
): Outcome {
  return registerPlayers(tournament, { players, presentFor: present, allowNamesakes: namesakes });
}

function page({ tournament, query }: DirectorVisit): Page {
  const search = query.raw('q').trim();
  const named = ({ id }: Player): Named => ({ id, name: playerName(tournament, id) });
  const listed = search ? searchPlayers(tournament.players, search) : byName(tournament.players);
  return {
    title: say('Players'),
    section: 'players',
    body: ROSTER({
      search,
      playerCount: tournament.players.length,
      paidCount: tournament.players.filter((player) => player.paid).length,
      players: listed.map((player) => ({
        ...player,
        name: playerName(tournament, player.id),
        href: directorPath(tournament, 'players', player.id),
      })),
      nextRound: tournament.rounds.find((round) => !isReleased(round))?.number ?? null,
      duplicates: likelyDuplicates(tournament)
        .slice(0, MOST_DUPLICATES_SHOWN)
        .map(({ first, second, explanation }) => ({
          first: named(first),
          second: named(second),
          explanation,
        })),
      choices: playerChoices(tournament),
      apart: tournament.apart.map(([first, second]) => ({
        first,
        second,
        names: allOf([playerName(tournament, first), playerName(tournament, second)]),
      })),
    }),
  };
}
