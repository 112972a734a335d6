import type { Checked } from '../../diplomacy/problem.ts';
import { readSheetUnaided } from '../../formats/sheets/as-tournament.ts';
import type { Outcome } from '../../tournament/change.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import type { Player } from '../../tournament/player.ts';
import { allowTogether, keepApart, type PairChoice } from '../../tournament/roster/apart.ts';
import { likelyDuplicates, markNamesake } from '../../tournament/roster/duplicates.ts';
import { markPaid } from '../../tournament/roster/edit.ts';
import { mergePlayers } from '../../tournament/roster/merge.ts';
import { type Entrant, registerPlayers } from '../../tournament/roster/register.ts';
import { searchPlayers } from '../../tournament/roster/search.ts';
import { isReleased } from '../../tournament/round.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { command, type Done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { runWithDirectory } from '../leagues/linking.ts';
import { byName, playerChoices } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';

const MOST_DUPLICATES_SHOWN = 10;

export const PLAYERS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/players',
  access: 'director',
  page,
  actions: {
    paste,
    add: command((tournament, form) =>
      register(tournament, form, [
        { name: form.text('name'), email: form.text('email'), club: form.text('club') },
      ]),
    ),
    paid: command((tournament, form) =>
      markPaid(tournament, { player: form.raw('paid') || form.raw('unpaid'), paid: form.has('paid') }),
    ),
    merge: command((tournament, form) =>
      form.has('namesake')
        ? markNamesake(tournament, { player: form.raw('namesake') })
        : mergePlayers(tournament, { keep: form.raw('keep'), drop: form.raw('drop') }),
    ),
    'keep-apart': (visit) =>
      runWithDirectory(visit, (tournament) => keepApart(tournament, pairIn(visit.form))),
    'allow-together': (visit) =>
      runWithDirectory(visit, (tournament) => allowTogether(tournament, pairIn(visit.form))),
  },
});

function pairIn(form: Form): PairChoice {
  return { first: form.raw('first'), second: form.raw('second') };
}

async function paste(visit: DirectorVisit): Promise<Checked<Done>> {
  const sheet = await readSheetUnaided(
    new TextEncoder().encode(visit.form.raw('names')),
    variantOf(visit.tournament),
  );
  if (!sheet.ok) return sheet;
  const registered = await command((tournament, form) => register(tournament, form, sheet.value.players))(
    visit,
  );
  return registered.ok
    ? { ...registered, warnings: [...sheet.warnings, ...registered.warnings] }
    : registered;
}

function register(tournament: Tournament, form: Form, players: readonly Entrant[]): Outcome {
  return registerPlayers(tournament, {
    players,
    presentFor: form.optionalNumber('present'),
    allowNamesakes: form.has('namesakes'),
  });
}

function page({ tournament, query }: DirectorVisit): Page {
  const search = query.text('q');
  const named = ({ id }: Player): object => ({ id, name: playerName(tournament, id) });
  const listed = search ? searchPlayers(tournament.players, search) : byName(tournament.players);
  return {
    template: 'director/players',
    title: say('Players'),
    section: 'players',
    data: {
      search,
      playerCount: tournament.players.length,
      paidCount: tournament.players.filter((player) => player.paid).length,
      players: listed.map((player) => ({
        ...player,
        name: playerName(tournament, player.id),
        href: directorPath(tournament, 'players', player.id),
      })),
      nextRound: tournament.rounds.find((round) => !isReleased(round))?.number,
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
        names: say('{player} and {player2}', {
          player: playerName(tournament, first),
          player2: playerName(tournament, second),
        }),
      })),
    },
  };
}
