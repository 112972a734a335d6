import { isDeepStrictEqual } from 'node:util';
import type { StoredMotion } from '../../db/motions.ts';
import { newToken } from '../../db/secrets.ts';
import type { Store } from '../../db/store.ts';
import type { BoardId, PublicBoard } from '../../tournament/board.ts';
import { findBoard } from '../../tournament/lookup.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import type { ReportedTournament, Tournament } from '../../tournament/tournament.ts';
import { lapseOf, NO_BALLOTS, type OpenVote, voteOutcome } from '../../tournament/votes/open-vote.ts';
import type { Broadcast } from '../live/broadcast.ts';
import { topicsOfBoard } from '../live/topics.ts';
import type { Voting } from '../web-home/protocol.ts';

/** One vote's ballots. A ballot names its box, so that one sent late cannot land in the next vote. */
export interface BallotBox {
  readonly id: string;
  readonly slug: string;
  readonly votesBefore: number;
  /** The ballots are on the laptop that holds the tournament. */
  readonly isMirror?: boolean;
  vote: OpenVote;
}

/** The open votes. They live here alone, so no log or backup can ever hold a secret ballot. */
export class BallotBoxes {
  readonly #boxes = new Map<string, BallotBox>();
  readonly #store: Store;
  readonly #broadcast: Broadcast;

  constructor(store: Store, broadcast: Broadcast) {
    this.#store = store;
    this.#broadcast = broadcast;
  }

  /** The tournament must hold the board's waiting reports. */
  on(tournament: ReportedTournament, board: BoardId): BallotBox | undefined {
    const box = this.#boxes.get(keyOf(tournament.slug, board));
    return box && !lapseOf(tournament, box.vote) ? box : undefined;
  }

  async open(slug: string, board: PublicBoard, vote: OpenVote): Promise<void> {
    const box = { id: newToken(), slug, votesBefore: board.votes.length, vote };
    this.#boxes.set(keyOf(slug, board.id), box);
    await this.#storeMotion(box, 'restart').catch((error: unknown) => {
      this.remove(box);
      throw error;
    });
  }

  /** Throws the ballots away, and stores why. */
  close(box: BallotBox, fate: StoredMotion['fate']): Promise<void> {
    this.remove(box);
    return this.#storeMotion(box, fate);
  }

  remove(box: BallotBox): void {
    const key = keyOf(box.slug, box.vote.question.board);
    if (this.#boxes.get(key) === box) this.#boxes.delete(key);
  }

  /** As a web home is told of them: who has voted, and never how. */
  openIn(slug: string): Voting['draws'] {
    return this.#of(slug).map(({ id, vote: { question, powers, voted } }) => ({
      id,
      question,
      powers,
      voted,
    }));
  }

  /** On a web home, shows the holder's open votes. Gives the boards on which anything changed. */
  mirror(slug: string, draws: Voting['draws'], rules = DEFAULT_RULES.votes): BoardId[] {
    const before = this.openIn(slug);
    const tournament = this.#store.tournaments.ledger.loaded.get(slug);
    for (const box of this.#of(slug)) this.remove(box);
    for (const { id, ...told } of draws) {
      const { board } = told.question;
      const votesBefore = (tournament && findBoard(tournament, board)?.board.votes.length) ?? 0;
      const vote = { ...told, rules, tally: NO_BALLOTS };
      this.#boxes.set(keyOf(slug, board), { id, slug, votesBefore, vote, isMirror: true });
    }
    const isIn = (list: Voting['draws'], draw: unknown): boolean =>
      list.some((other) => isDeepStrictEqual(other, draw));
    return [...before, ...draws].flatMap((draw) =>
      isIn(before, draw) && isIn(draws, draw) ? [] : [draw.question.board],
    );
  }

  async cancelAll(slug: string): Promise<void> {
    await Promise.all(this.#of(slug).map((box) => this.close(box, 'cancelled')));
  }

  #of(slug: string): BallotBox[] {
    return [...this.#boxes.values()].filter((box) => box.slug === slug);
  }

  /** A vote that has lapsed stays so, even if the change is taken back: its voters have been told. */
  async closeLapsed(tournament: Tournament): Promise<void> {
    const open = this.#of(tournament.slug).filter(({ isMirror, vote }) => !isMirror && !voteOutcome(vote));
    await Promise.all(
      open.map((box) => {
        const lapse = lapseOf(tournament, box.vote);
        return lapse && this.close(box, lapse);
      }),
    );
  }

  /** To its own board and the director alone: when a ballot is cast is nobody else's business. */
  announce({ slug, vote }: BallotBox): void {
    const tournament = this.#store.tournaments.ledger.loaded.get(slug);
    const placed = tournament && findBoard(tournament, vote.question.board);
    this.#broadcast.announce(slug, placed ? topicsOfBoard(placed.board) : []);
  }

  async #storeMotion(box: BallotBox, fate: StoredMotion['fate']): Promise<void> {
    const { slug, votesBefore, vote } = box;
    await this.#store.motions.write(slug, { question: vote.question, votesBefore, fate });
    this.announce(box);
  }
}

function keyOf(slug: string, board: BoardId): string {
  return `${slug} ${board}`;
}
