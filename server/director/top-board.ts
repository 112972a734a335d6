import { findTopBoard, type PlacedBoard, playerName } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { orderByLot, qualifiersFor } from '../../tournament/stages/qualifiers.ts';
import { finalStage } from '../../tournament/stages/stage.ts';
import { qualification, seedsDrift } from '../../tournament/top-board/qualification.ts';
import { confirmSeeds, dissolveTopBoard, setDecline } from '../../tournament/top-board/seeds.ts';
import { takeBackStep } from '../../tournament/top-board/selection.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import type { SeatField } from '../forms/seats.ts';
import { selectionActions, stepFrom } from '../forms/selection.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { type BoardCard, boardCard } from '../presenters/board.ts';
import { roundChoices } from '../presenters/choices.ts';
import type { Contenders } from '../presenters/contenders.ts';
import { shownContenders } from '../presenters/contenders.ts';
import { type SelectionTurn, shownSelection } from '../presenters/selection.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { newSeed } from './seat-round.ts';

export interface QualificationData extends Contenders {
  readonly ties: readonly Message[];
  readonly chosenByLot: boolean;
  readonly nextLot: number;
  readonly seeds: readonly SeatField[];
  readonly willing: readonly Choice[];
  readonly rounds: readonly Choice[];
  readonly round: number | null;
  readonly roundsPath: string;
  readonly newRound: number;
}

export interface SelectionDeskData extends Warnings {
  readonly board: BoardCard;
  readonly released: boolean;
  readonly selection: SelectionTurn;
}

const QUALIFICATION = template<QualificationData>('director/qualification');
const SELECTION = template<SelectionDeskData>('director/selection');

export const TOP_BOARD_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/top-board',
  access: 'director',
  page(visit) {
    const placed = findTopBoard(visit.tournament);
    return placed ? selectionPage(visit, placed) : qualificationPage(visit);
  },
  actions: {
    ...selectionActions<DirectorVisit>(() => undefined),
    decline: command({ declines: field.raw, accepts: field.raw }, (tournament, { declines, accepts }) =>
      setDecline(tournament, { player: declines || accepts, declines: declines !== '' }),
    ),
    confirm: command({ round: field.number }, (tournament, { round }, { form }) => {
      const seeds = Array.from({ length: qualification(tournament).seats }, (_, index) =>
        form.raw(`seeds.${index}`),
      );
      return confirmSeeds(tournament, { round, seeds, lot: newSeed() });
    }),
    'take-back': command({ version: field.raw }, (tournament, { version }) =>
      takeBackStep(tournament, stepFrom(tournament, version)),
    ),
    dissolve: command({ version: field.raw }, (tournament, { version }) =>
      dissolveTopBoard(tournament, stepFrom(tournament, version)),
    ),
  },
});

function qualificationPage(visit: DirectorVisit): Page {
  const { tournament } = visit;
  const open = tournament.rounds.filter((round) => round.state !== 'finished');
  const round = open.at(-1)?.number;
  const stage = finalStage(tournament, round ?? tournament.rounds.length + 1);
  const qualified = qualifiersFor(tournament, stage);
  const { seats, seeds, reserves, ties } = qualified;
  const { lot } = visit.asked({ lot: field.optional(field.number) });
  const chosenByLot = lot !== null && Number.isInteger(lot);
  const proposed = chosenByLot ? orderByLot(qualified, lot) : seeds.map((row) => row.player.id);
  const willing = [...seeds, ...reserves].map(({ player }) => ({
    value: player.id,
    label: playerName(tournament, player.id),
  }));
  return {
    title: say('Top board'),
    section: 'top-board',
    body: QUALIFICATION({
      ...shownContenders(tournament, stage, qualified),
      ties: ties.map(({ rows, firstSeed }) =>
        say('{names} are tied for seed {seed}.', {
          names: allOf(rows.map((row) => playerName(tournament, row.player.id))),
          seed: firstSeed,
        }),
      ),
      chosenByLot,
      nextLot: newSeed(),
      seeds: Array.from({ length: seats }, (_, index) => ({
        field: `seeds.${index}`,
        label: say('Seed {seed}', { seed: index + 1 }),
        player: proposed[index] ?? null,
      })),
      willing,
      rounds: roundChoices(open),
      round: round ?? null,
      roundsPath: directorPath(tournament, 'rounds'),
      newRound: tournament.rounds.length + 1,
    }),
  };
}

function selectionPage({ view, tournament }: DirectorVisit, placed: PlacedBoard): Page {
  return {
    live: true,
    title: say('Top board'),
    section: 'top-board',
    body: SELECTION({
      board: boardCard(view, placed),
      released: isReleased(placed.round),
      selection: { ...shownSelection(tournament, placed.board), sure: null },
      warnings: seedsDrift(tournament).map((warning) => warning.message),
    }),
  };
}
