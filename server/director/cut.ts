// Confirming who made the cut.

import { fewNamesOf, namesOf } from '../../tournament/lookup.ts';
import {
  confirmCut,
  cutVersion,
  cutWarnings,
  proposedCut,
  setCutDecline,
  takeBackCut,
} from '../../tournament/stages/cut.ts';
import { orderByLot, qualifiersFor } from '../../tournament/stages/qualifiers.ts';
import { cutStage } from '../../tournament/stages/stage.ts';
import { describeCut } from '../../tournament/standings/describe-rules.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Contenders } from '../presenters/contenders.ts';
import { shownContenders } from '../presenters/contenders.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { newSeed } from './seat-round.ts';

export interface CutData extends Contenders {
  readonly rule: Message | null;
  readonly version: string;
  readonly round: number;
  readonly isConfirmed: boolean;
  /** How the ticked players differ from those who were confirmed. */
  readonly change: Message | null;
  readonly tie: Message | null;
  readonly chosenByLot: boolean;
  readonly nextLot: number;
  readonly choices: readonly Choice[];
  readonly proposed: readonly string[];
  readonly isHidden: boolean;
}

const CUT = template<CutData>('director/cut');

export const CUT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/cut',
  access: 'director',
  page,
  actions: {
    decline: command({ declines: field.raw, accepts: field.raw }, (tournament, { declines, accepts }) =>
      setCutDecline(tournament, { player: declines || accepts, declines: declines !== '' }),
    ),
    confirm: command({ players: field.all, version: field.raw }, confirmCut),
    'take-back': command({ version: field.raw }, takeBackCut),
  },
});

function page(visit: DirectorVisit): Page {
  const { tournament } = visit;
  const { madeCut } = tournament;
  const stage = found(cutStage(tournament), 'page');
  const qualified = qualifiersFor(tournament, stage);
  const { lot } = visit.asked({ lot: field.optional(field.number) });
  const chosenByLot = lot !== null && Number.isInteger(lot);
  const order = chosenByLot
    ? orderByLot(qualified, lot)
    : [...qualified.seeds, ...qualified.reserves].map(({ player }) => player.id);
  const proposed = proposedCut(tournament, order);
  const listed = shownContenders(tournament, stage, qualified, [...madeCut, ...proposed]);
  const leaving = madeCut.filter((player) => !proposed.includes(player));
  const joining = proposed.filter((player) => !madeCut.includes(player));
  const tie =
    madeCut.length === 0 || joining.length > 0
      ? qualified.ties.find(({ acrossTheCut }) => acrossTheCut)
      : undefined;
  return {
    title: say('The cut'),
    section: 'cut',
    live: true,
    body: CUT({
      ...listed,
      warnings: [...listed.warnings, ...cutWarnings(tournament).map(({ message }) => message)],
      rule: describeCut(tournament),
      version: cutVersion(tournament),
      round: stage.round,
      isConfirmed: madeCut.length > 0,
      change:
        madeCut.length > 0 && leaving.length + joining.length > 0
          ? sentences(
              leaving.length > 0 &&
                say('No longer ticked: {names}.', { names: namesOf(tournament, leaving) }),
              joining.length > 0 && say('Now ticked: {names}.', { names: namesOf(tournament, joining) }),
              say('Confirm the cut again to make that change.'),
            )
          : null,
      tie: tie
        ? say('{names} are tied for the last {places, plural, one {place} other {# places}}.', {
            names: fewNamesOf(
              tournament,
              tie.rows.map(({ player }) => player.id),
            ),
            places: stage.seats - tie.firstSeed + 1,
          })
        : null,
      chosenByLot,
      nextLot: newSeed(),
      choices: listed.contenders.map(({ id, name }) => ({ value: id, label: name })),
      proposed,
      isHidden: tournament.rules.secrecy === 'hidden',
    }),
  };
}
