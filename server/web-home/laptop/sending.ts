// One connection to the web home, from hello until it ends.

import { readHolding } from '../../../db/holdings.ts';
import { mergeMailStops } from '../../../db/mail-stops.ts';
import { descendsFrom, latestMark, type Mark } from '../../../db/marks.ts';
import type { LaptopPairing, Pairing } from '../../../db/pairings.ts';
import { newToken } from '../../../db/secrets.ts';
import type { Store } from '../../../db/store.ts';
import { accept, type Checked, refuse } from '../../../diplomacy/problem.ts';
import { say } from '../../../words/message.ts';
import type { PhoneAddress } from '../../laptop/phone-address.ts';
import type { BallotBoxes } from '../../phones/ballot-boxes.ts';
import { changedParts, type Parts, partsOf } from '../copies.ts';
import type { Line } from '../line.ts';
import type { Asked, Voting } from '../protocol.ts';
import { OVERTAKEN } from '../refusals.ts';
import { adoptCopy } from './linking.ts';

const UNDECIDED = refuse(
  'diverged',
  '',
  say(
    'The web home has another version of this tournament, perhaps because a backup was restored or a data folder was copied. Its director must choose between them. You can go on working here.',
  ),
);

/** What sending needs of the server. */
export interface Sender {
  readonly store: Store;
  readonly votes: BallotBoxes;
  readonly address: PhoneAddress;
}

interface Snapshot {
  readonly pairing: LaptopPairing;
  readonly parts: Parts;
  readonly mark: Mark;
  readonly voting: Voting;
  readonly descends: boolean;
}

export class Sending {
  /** How far the home's clock is ahead of this laptop's. */
  homeAheadMs = 0;
  homeUsesMail = false;
  readonly #sender: Sender;
  readonly #slug: string;
  readonly #line: Line;
  readonly #secret: string;
  #base: Mark | null = null;
  /** What the home has. Null if it needs everything. */
  #sent: { readonly parts: Parts; readonly rest: string } | null = null;
  #isWholeWanted = false;

  constructor(sender: Sender, slug: string, line: Line, secret: string) {
    this.#sender = sender;
    this.#slug = slug;
    this.#line = line;
    this.#secret = secret;
  }

  /** False if there is nothing more to send on this line. */
  async greet(): Promise<Checked<boolean>> {
    const answer = await this.#line.call('hello', {});
    if (!answer.ok) return answer;
    if ('handedBack' in answer.value) return this.#giveUp(answer.value.handedBack);
    const { term, mark, isRival, now } = answer.value;
    this.#base = mark;
    this.homeAheadMs = now - Date.now();
    if (!isRival) return accept(true);
    return this.#change(({ rivalSecret = '', ...rest }) => ({ ...rest, secret: rivalSecret, term }));
  }

  async hearOfMail({ mailStops, usesMail }: Asked<'mail'>): Promise<void> {
    this.homeUsesMail = usesMail;
    await mergeMailStops(this.#sender.store.database, this.#slug, mailStops);
  }

  sendWholeNext(): void {
    this.#isWholeWanted = true;
  }

  /** Brings the home up to date. False if there is nothing more to send on this line. */
  async send(): Promise<Checked<boolean>> {
    if (this.#isWholeWanted) this.#sent = null;
    this.#isWholeWanted = false;
    const snapshot = await this.#snapshot();
    if (!snapshot.ok) return snapshot;
    const { pairing, parts, mark, voting, descends } = snapshot.value;
    if (!descends) return this.#offerRival(snapshot.value);
    const { address } = this.#sender;
    const hallAddress = address.reachesPhones() ? address.current() : null;
    const handsBack = pairing.state === 'handing-back';
    const rest = JSON.stringify([mark, voting, hallAddress, handsBack]);
    const changed = changedParts(this.#sent?.parts ?? {}, parts);
    if (rest !== this.#sent?.rest || Object.keys(changed).length > 0) {
      const copy = { term: pairing.term, base: this.#base, mark, parts: changed, isWhole: !this.#sent };
      const stored = await this.#line.call('copy', { ...copy, voting, hallAddress, handsBack });
      if (!stored.ok) return stored;
      await this.hearOfMail(stored.value);
      this.#base = mark;
      this.#sent = { parts, rest };
    }
    if (handsBack) return this.#leave(await this.#change((now) => ({ ...now, state: 'elsewhere' })));
    return pairing.state === 'ending' ? this.#end(pairing) : accept(true);
  }

  async #end({ removesCopy = false }: LaptopPairing): Promise<Checked<boolean>> {
    const ended = await this.#line.call('end', { removesCopy });
    return ended.ok ? this.#change(() => null) : ended;
  }

  /** The home cannot tell two copies of one data folder apart, so this one first takes a secret of its own. */
  async #offerRival({ pairing, parts, mark }: Snapshot): Promise<Checked<boolean>> {
    if (pairing.state === 'ending') return this.#change(() => null);
    if (!pairing.rivalSecret) return this.#change((now) => ({ ...now, rivalSecret: newToken() }));
    const offered = await this.#line.call('offer', { parts, mark });
    return offered.ok ? UNDECIDED : offered;
  }

  /** Another holds it now. Whatever this laptop did meanwhile is kept apart, unless the home has all of it. */
  async #giveUp(handedBack: Mark | null): Promise<Checked<boolean>> {
    const { store, votes } = this.#sender;
    const snapshot = await this.#snapshot();
    if (!snapshot.ok) return snapshot;
    const { parts, mark, pairing } = snapshot.value;
    if (pairing.state === 'ending') return this.#leave(await this.#change(() => null));
    const answer = await this.#line.call('offer', { parts, mark });
    if (!answer.ok) return answer;
    const { parts: theirs } = answer.value;
    if (!theirs) return OVERTAKEN;
    const stored = await store.queue.transact<boolean>(async (transaction) => {
      const now = await store.pairings.readIn(transaction, this.#slug);
      if (!this.#isOurs(now)) return OVERTAKEN;
      const isAtHome = handedBack === (await latestMark(transaction.database, this.#slug));
      const adopted = await adoptCopy(store, transaction, this.#slug, theirs, isAtHome);
      if (!adopted.ok) return adopted;
      await store.pairings.writeIn(transaction, this.#slug, { ...now, state: 'elsewhere' });
      transaction.afterCommit(() => votes.mirror(this.#slug, []));
      return accept(false);
    });
    return this.#leave(stored);
  }

  async #leave(stored: Checked<boolean>): Promise<Checked<boolean>> {
    if (stored.ok) await this.#line.call('leave', {});
    return stored;
  }

  #isOurs(pairing: Pairing | undefined): pairing is LaptopPairing {
    return pairing?.side === 'laptop' && pairing.secret === this.#secret && pairing.state !== 'elsewhere';
  }

  /** The next connection goes by what is stored. */
  #change(change: (pairing: LaptopPairing) => LaptopPairing | null): Promise<Checked<boolean>> {
    const { queue, pairings } = this.#sender.store;
    return queue.transact(async (transaction) => {
      const pairing = await pairings.readIn(transaction, this.#slug);
      if (this.#isOurs(pairing)) await pairings.writeIn(transaction, this.#slug, change(pairing));
      return accept(false);
    });
  }

  async #snapshot(): Promise<Checked<Snapshot>> {
    const { store, votes } = this.#sender;
    const slug = this.#slug;
    const read = await store.queue.transact(async (transaction) => {
      const { database } = transaction;
      const pairing = await store.pairings.readIn(transaction, slug);
      const holding = await readHolding(store, transaction, slug);
      if (!holding || !this.#isOurs(pairing)) return OVERTAKEN;
      const [mark, descends] = [
        await latestMark(database, slug),
        await descendsFrom(database, slug, this.#base),
      ];
      return accept({ pairing, holding, mark, descends, draws: votes.openIn(slug) });
    });
    if (!read.ok) return read;
    const { holding, draws, ...rest } = read.value;
    const awards: Voting['awards'] = {};
    for (const { id, voting } of holding.tournament.awards)
      if (voting) awards[id] = [...(await store.ballots.voters({ tournament: slug, award: id }))].sort();
    // An open vote's question is stored as lost to a restart, which the home must not tell its voters.
    const motions = holding.motions.filter(
      ({ question }) => !draws.some((draw) => draw.question.board === question.board),
    );
    return accept({ ...rest, parts: partsOf({ ...holding, motions }), voting: { draws, awards } });
  }
}
