import type { StoredMotion } from '../../db/motions.ts';
import { newToken } from '../../db/secrets.ts';
import type { Store } from '../../db/store.ts';
import type { BoardId, PublicBoard } from '../../tournament/board.ts';
import { findBoard } from '../../tournament/lookup.ts';
import type { ReportedTournament, Tournament } from '../../tournament/tournament.ts';
import type { OpenVote } from '../../tournament/votes/open-vote.ts';
import { lapseOf, voteOutcome } from '../../tournament/votes/open-vote.ts';
import type { Broadcast } from '../live/broadcast.ts';
import { topicsOfBoard } from '../live/topics.ts';

/** One vote's ballots. A ballot names its box, so that one sent late cannot land in the next vote. */
export interface BallotBox {
  readonly id: string;
  readonly slug: string;
  readonly votesBefore: number;
  vote: OpenVote;
}

/** The open votes. They live here alone, so no log or backup can ever hold a ballot. */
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

  /** A vote that has lapsed stays so, even if the change is taken back: its voters have been told. */
  async closeLapsed(tournament: Tournament): Promise<void> {
    const open = [...this.#boxes.values()].filter(
      ({ slug, vote }) => slug === tournament.slug && !voteOutcome(vote),
    );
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
