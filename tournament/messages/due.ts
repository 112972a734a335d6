// Which messages a change calls for, found by comparing the tournament before and after it.

import { boardPlayers, currentPlayer } from '../board.ts';
import { allBoards, findBoard, findPlayer, findRound, hasEnded } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import { isForEveryone, isReaderOf } from '../room/bulletins.ts';
import { isReleased } from '../round.ts';
import { isExpected } from '../sign-up/forecast.ts';
import { hasBegun, isOver } from '../sign-up/phase.ts';
import { SIGN_UP } from '../sign-up/signing-up.ts';
import type { Bulletin, PublicTournament, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { PUBLIC } from '../views/audience.ts';
import { viewOf } from '../views/view.ts';
import type { Letter, Occasion, Post } from './outgoing.ts';

export interface Due {
  /** Null for mail that is sent whenever the event uses mail at all. */
  readonly occasion: Occasion | null;
  readonly outgoing: Letter | Post;
}

export function lettersDue(before: Tournament, after: Tournament, command: string): Due[] {
  const due = [
    ...entryLetters(before, after, command),
    ...seatLetters(before, after),
    ...noticeLetters(before, after),
  ];
  return due.filter(({ outgoing }) => 'player' in outgoing && findPlayer(after, outgoing.player)?.email);
}

function* entryLetters(before: Tournament, after: Tournament, command: string): Iterable<Due> {
  if (before.players === after.players) return;
  for (const { id: player, status } of after.players) {
    const was = findPlayer(before, player);
    if (!was && command === SIGN_UP) yield { occasion: null, outgoing: { kind: 'link', player } };
    const statuses = [was?.status, status];
    if (statuses.includes('pending') && statuses.includes('registered'))
      yield { occasion: null, outgoing: { kind: 'place', player } };
  }
}

/** Where each player is to go. Empty unless the round is released. */
export function seatsTold(tournament: PublicTournament, number: number): Map<PlayerId, string> {
  const round = findRound(tournament, number);
  const seats = new Map<PlayerId, string>();
  for (const board of round && isReleased(round) ? round.boards : [])
    for (const seat of board.seats) {
      const player = currentPlayer(seat);
      if (player !== null)
        seats.set(player, JSON.stringify([seats.get(player), board.name, board.table, seat.power]));
    }
  return seats;
}

function* seatLetters(before: Tournament, after: Tournament): Iterable<Due> {
  for (const now of after.rounds) {
    const { number: round, state } = now;
    const was = findRound(before, round);
    if (!was || was === now || state === 'finished' || !(state === 'released' || was.state === 'released'))
      continue;
    const [old, fresh] = [seatsTold(before, round), seatsTold(after, round)];
    for (const player of new Set([...old.keys(), ...fresh.keys()])) {
      if (old.get(player) === fresh.get(player)) continue;
      const occasion = old.has(player) ? 'seat-change' : 'seat';
      yield { occasion, outgoing: { kind: 'seat', player, round } };
    }
  }
}

function newBulletins(before: Tournament, after: Tournament): Bulletin[] {
  return after.bulletins.filter(({ id }) => !before.bulletins.some((old) => old.id === id));
}

function* noticeLetters(before: Tournament, after: Tournament): Iterable<Due> {
  for (const bulletin of newBulletins(before, after))
    for (const { id: player, status } of after.players)
      if (
        (status === 'registered' || bulletin.player === player) &&
        isReaderOf(after, bulletin, { role: 'player', player })
      )
        yield { occasion: 'notice', outgoing: { kind: 'notice', player, bulletin: bulletin.id } };
}

/** Only by what the public sees, so that not even the moment of a post tells a secret. */
export function postsDue(before: Tournament, after: Tournament): Due[] {
  const [was, is] = [viewOf(before, PUBLIC).tournament, viewOf(after, PUBLIC).tournament];
  const posts: (Post & { readonly kind: Occasion })[] = newBulletins(before, after)
    .filter(isForEveryone)
    .map(({ id }) => ({ kind: 'announcement', bulletin: id }));
  const latest = is.rounds.findLast(isReleased);
  for (const round of is.rounds) {
    const earlier = findRound(was, round.number);
    if (earlier && isReleased(earlier) !== isReleased(round))
      posts.push({ kind: 'call', round: round.number });
    // When hidden results are made public, those of earlier rounds are no longer news.
    if (round !== latest && was.rules.secrecy !== is.rules.secrecy) continue;
    for (const board of round.boards) {
      const old = findBoard(was, board.id)?.board;
      const isNews = old?.result !== board.result && versionOf(old?.result) !== versionOf(board.result);
      if (isNews && (hasEnded(is, board) || (old && hasEnded(was, old))))
        posts.push({ kind: 'result', board: board.id });
    }
  }
  const settled = ({ rounds, rules }: PublicTournament): number =>
    rules.secrecy === 'hidden' ? 0 : rounds.filter(({ state }) => state === 'finished').length;
  const isCorrected = latest?.state === 'finished' && posts.some(({ kind }) => kind === 'result');
  if (settled(is) > settled(was) || isCorrected) posts.push({ kind: 'standings' });
  return posts.map((outgoing) => ({ occasion: outgoing.kind, outgoing }));
}

/** For those who are expected at the next round. */
export function remindersFor(tournament: Tournament, note: string): Letter[] {
  const round = tournament.rounds.find((one) => !isReleased(one))?.number;
  if (round === undefined) return [];
  const isComing = (player: Player): boolean =>
    hasBegun(tournament) ? isExpected(player, round) : player.status === 'registered';
  return tournament.players.filter(isComing).map(({ id }) => ({ kind: 'reminder', player: id, round, note }));
}

export function linksFor({ players }: Tournament): Letter[] {
  return players
    .filter(({ status }) => status !== 'withdrawn')
    .map(({ id }) => ({ kind: 'link', player: id }));
}

/** For everyone who played, once the results are final and public. */
export function finalsFor(tournament: Tournament): Letter[] {
  if (!hasFinalResults(tournament)) return [];
  const seated = new Set(allBoards(tournament).flatMap(({ board }) => boardPlayers(board)));
  return [...seated].map((player) => ({ kind: 'final', player }));
}

export function hasFinalResults(tournament: PublicTournament): boolean {
  return isOver(tournament) && tournament.rules.secrecy !== 'hidden';
}
