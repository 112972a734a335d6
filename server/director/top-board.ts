import { boardTitle } from '../../tournament/board-call.ts';
import { findTopBoard, type PlacedBoard, playerName } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { formatRank, standingsFormat } from '../../tournament/standings/figures.ts';
import { qualification, seedsByLot, seedsDrift } from '../../tournament/top-board/qualification.ts';
import { confirmSeeds, dissolveTopBoard, setDecline } from '../../tournament/top-board/seeds.ts';
import { takeBackStep } from '../../tournament/top-board/selection.ts';
import { allOf, say } from '../../words/message.ts';
import { selectionActions, stepFrom } from '../forms/selection.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { boardCard } from '../presenters/board.ts';
import { roundChoices } from '../presenters/choices.ts';
import { shownSelection } from '../presenters/selection.ts';
import type { Page } from '../rendering/page.ts';
import { newSeed } from './seat-round.ts';

const RESERVES_SHOWN = 5;

export const TOP_BOARD_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/top-board',
  access: 'director',
  page(visit) {
    const placed = findTopBoard(visit.tournament);
    return placed ? selectionPage(visit, placed) : qualificationPage(visit);
  },
  actions: {
    ...selectionActions<DirectorVisit>(() => undefined),
    decline: command((tournament, form) =>
      setDecline(tournament, {
        player: form.raw('declines') || form.raw('accepts'),
        declines: form.has('declines'),
      }),
    ),
    confirm: command((tournament, form) => {
      const seeds = Array.from({ length: qualification(tournament).seats }, (_, index) =>
        form.raw(`seeds.${index}`),
      );
      return confirmSeeds(tournament, { round: form.number('round'), seeds, lot: newSeed() });
    }),
    'take-back': command((tournament, form) => takeBackStep(tournament, stepFrom(tournament, form))),
    dissolve: command((tournament, form) => dissolveTopBoard(tournament, stepFrom(tournament, form))),
  },
});

function qualificationPage({ view, tournament, query }: DirectorVisit): Page {
  const open = tournament.rounds.filter((round) => round.state !== 'finished');
  const round = open.at(-1)?.number;
  const { seats, eligible, declined, seeds, reserves, ties, boardsInPlay } = qualification(tournament, round);
  const lot = query.number('lot');
  const proposed = Number.isInteger(lot)
    ? seedsByLot(tournament, lot, round)
    : seeds.map((row) => row.player.id);
  const format = view.standings ? standingsFormat(view.standings) : String;
  const lastShown = reserves[RESERVES_SHOWN - 1];
  const willing = [...seeds, ...reserves].map(({ player }) => ({
    value: player.id,
    label: playerName(tournament, player.id),
  }));
  return {
    template: 'director/qualification',
    title: say('Top board'),
    section: 'top-board',
    data: {
      contenders: eligible.slice(0, lastShown && eligible.indexOf(lastShown) + 1).map((row) => ({
        id: row.player.id,
        name: playerName(tournament, row.player.id),
        rank: formatRank(row),
        total: format(row.total),
        declines: declined.includes(row),
        place: seeds.includes(row)
          ? say('Seed {index}', { index: seeds.indexOf(row) + 1 })
          : say('Reserve {index}', { index: reserves.indexOf(row) + 1 }),
      })),
      warnings: boardsInPlay.length > 0 && [
        say('{boardsInPlay}: still in play, so the seeds could change.', {
          boardsInPlay: allOf(boardsInPlay.map(({ board }) => boardTitle(board))),
        }),
      ],
      ties: ties.map(({ rows, firstSeed }) =>
        say('{rows} are level for seed {firstSeed}.', {
          rows: allOf(rows.map((row) => playerName(tournament, row.player.id))),
          firstSeed,
        }),
      ),
      chosenByLot: Number.isInteger(lot),
      nextLot: newSeed(),
      seeds: Array.from({ length: seats }, (_, index) => ({
        field: `seeds.${index}`,
        label: say('Seed {index}', { index: index + 1 }),
        player: proposed[index],
      })),
      willing,
      rounds: roundChoices(open),
      round,
      roundsPath: directorPath(tournament, 'rounds'),
      newRound: tournament.rounds.length + 1,
    },
  };
}

function selectionPage({ view, tournament }: DirectorVisit, placed: PlacedBoard): Page {
  return {
    template: 'director/selection',
    live: true,
    title: say('Top board'),
    section: 'top-board',
    data: {
      board: boardCard(view, placed),
      released: isReleased(placed.round),
      selection: shownSelection(tournament, placed.board),
      warnings: seedsDrift(tournament).map((warning) => warning.message),
    },
  };
}
