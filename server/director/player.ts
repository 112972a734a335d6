import { formatPreferences, letterKey, parsePreferences } from '../../seeding/preferences.ts';
import type { Outcome } from '../../tournament/change.ts';
import { findPlayer, playerName, variantOf } from '../../tournament/lookup.ts';
import type { Player } from '../../tournament/player.ts';
import { aliasInWords, forgetAliases } from '../../tournament/roster/aliases.ts';
import { editPlayer, playerVersion } from '../../tournament/roster/edit.ts';
import { mergePlayers } from '../../tournament/roster/merge.ts';
import { reinstatePlayer, removePlayer, withdrawPlayer } from '../../tournament/roster/withdraw.ts';
import { editEntry } from '../../tournament/sign-up/editing.ts';
import { hasPlans } from '../../tournament/sign-up/forecast.ts';
import { entryVersion } from '../../tournament/sign-up/own-entry.ts';
import { fillingPlaces } from '../../tournament/sign-up/waiting-list.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { listOf, type Message } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { playerChoices } from '../presenters/choices.ts';
import { type ShownLink, shownLink } from '../presenters/link.ts';
import { type PlayerGames, playerGames, type WithStanding, withStanding } from '../presenters/player.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import type { EntryFields } from '../sign-up/entry-form.ts';
import { answersIn, ENTRY_FIELDS, entryFields } from '../sign-up/entry-form.ts';
import { revokeLink } from './revoking.ts';

export interface PlayerEditData extends WithStanding, PlayerGames {
  readonly player: Player;
  readonly version: string;
  readonly preferences: string;
  readonly letters: Message;
  readonly aliases: Message | null;
  readonly link: ShownLink;
  /** Null where the event has no use for sign-ups. */
  readonly entry: (EntryFields & { readonly version: string }) | null;
  readonly others: readonly Choice[];
}

const PLAYER = template<PlayerEditData>('director/player');

const DETAILS = {
  version: field.raw,
  name: field.text,
  email: field.text,
  club: field.text,
  wdrId: field.text,
  paid: field.ticked,
  unranked: field.ticked,
  newcomer: field.ticked,
  recorder: field.ticked,
  preferences: field.text,
  note: field.ifSent(field.text),
  table: field.ifSent(field.text),
};

const toPlayers = ({ tournament }: DirectorVisit): string => directorPath(tournament, 'players');

export const PLAYER_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/players/:player',
  access: 'director',
  page,
  actions: {
    edit: command(DETAILS, edit, toPlayers),
    entry: command({ ...ENTRY_FIELDS, version: field.raw }, (tournament, typed, visit) =>
      editEntry(tournament, {
        ...typed,
        player: visit.param('player'),
        answers: answersIn(visit.form, tournament),
      }),
    ),
    revoke: revokeLink,
    forget: command({}, (tournament, _, visit) =>
      forgetAliases(tournament, { player: visit.param('player') }),
    ),
    withdraw: command({}, (tournament, _, visit) =>
      fillingPlaces(withdrawPlayer(tournament, { player: visit.param('player') })),
    ),
    reinstate: command({}, (tournament, _, visit) =>
      reinstatePlayer(tournament, { player: visit.param('player') }),
    ),
    remove: command(
      {},
      (tournament, _, visit) => fillingPlaces(removePlayer(tournament, { player: visit.param('player') })),
      toPlayers,
    ),
    merge: command({ drop: field.raw }, (tournament, { drop }, visit) =>
      fillingPlaces(mergePlayers(tournament, { keep: visit.param('player'), drop })),
    ),
  },
});

function edit(tournament: Tournament, details: ValuesOf<typeof DETAILS>, visit: DirectorVisit): Outcome {
  const preferences = parsePreferences(details.preferences, variantOf(tournament));
  if (!preferences.ok) return preferences;
  return editPlayer(tournament, {
    ...details,
    player: visit.param('player'),
    preferences: preferences.value,
  });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { view, tournament } = visit;
  const player = found(findPlayer(tournament, visit.param('player')), 'player');
  return {
    title: playerName(tournament, player.id),
    section: 'players',
    body: PLAYER({
      player,
      version: playerVersion(player),
      preferences: formatPreferences(player.preferences, variantOf(tournament)),
      letters: letterKey(variantOf(tournament)),
      aliases:
        player.aliases.length > 0 ? listOf(player.aliases.map((alias) => aliasInWords(player, alias))) : null,
      ...withStanding(view, player.id),
      entry:
        tournament.signUp.offered ||
        tournament.signUp.questions.length > 0 ||
        tournament.fees.amounts.length > 1 ||
        hasPlans(tournament)
          ? { ...entryFields(tournament, player, tournament.rounds, true), version: entryVersion(player) }
          : null,
      link: await shownLink(visit, 'player', player.id),
      games: playerGames(view, player.id),
      others: playerChoices(tournament, (other) => other.id !== player.id),
    }),
  };
}
