// What the room has decided, kept from what people sent and were told. It uses none of the product's rules.
import { expect } from 'vitest';

const POWERS = ['austria', 'england', 'france', 'germany', 'italy', 'russia', 'turkey'];
export const TIME = { type: 'time' };

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const lastYear = ({ centres }) => Math.max(0, ...Object.keys(centres).map(Number));

export class Decisions {
  secrecy = 'live';
  isCalled = false;
  /** When each clock stops, by its scope. */
  clockEnds = {};
  /** The open vote: its motion, ending, year, voters and their answers. */
  ballot = null;
  outcomes = [];
  /** How many votes may fail before the rest are by name. */
  openAfter = null;
  /** The vote that ends the board, unless the director has knowingly set it aside. */
  vote = null;
  /** Weaker endings that somebody stands behind. */
  claims = [];
  /** France's orders as last saved, and their phase. */
  sheet = { phase: '', text: '' };
  /** The director chose to leave a survivor out of a draw. */
  hasDeparted = false;
  /** What these runs have put to the test. */
  met = new Set();

  setCalled(isCalled) {
    if (this.isCalled && !isCalled && this.claims.some(({ ending }) => ending === TIME)) {
      this.claims = this.claims.filter(({ ending }) => ending !== TIME);
      this.met.add('a call taken back after its answer');
    }
    this.isCalled = isCalled;
  }

  /** A board's own clock comes before its round's. */
  isUp(now) {
    return (this.clockEnds['board-b1'] ?? this.clockEnds['round-2'] ?? Infinity) <= now;
  }

  setClock(scope, end, now) {
    const wasUp = this.isUp(now);
    this.clockEnds[scope] = end;
    if (wasUp === this.isUp(now)) return;
    this.setCalled(!wasUp);
    this.met.add('a clock changed after it ran out');
  }

  passTime(from, to) {
    if (!this.isUp(from) && this.isUp(to)) this.isCalled = true;
  }

  countsSent(source, year, ending) {
    if (ending) this.claims.push({ source, year, ending });
    if (this.isCalled) this.claims.push({ source, year, ending: TIME });
    if (this.vote && (ending === TIME || this.isCalled)) this.met.add('time offered after a vote');
  }

  reportGone(source, year) {
    this.claims = this.claims.filter((claim) => claim.source !== source || claim.year !== year);
  }

  setVoteAside() {
    if (this.vote) this.claims.push({ source: 'vote', ...this.vote });
    this.vote = null;
  }

  get isByName() {
    return this.openAfter !== null && this.outcomes.filter(({ passed }) => !passed).length >= this.openAfter;
  }

  answer(player, inFavour) {
    const { answers, voters, ending, year, byName } = this.ballot;
    if (!answers.has(player)) answers.set(player, inFavour);
    if (answers.size < voters.length) return;
    const passed = [...answers.values()].every(Boolean);
    const powers = (answer) => POWERS.filter((_, seat) => answers.get(`p${seat + 1}`) === answer);
    const ballots = byName ? { inFavour: powers(true), against: powers(false) } : null;
    this.outcomes.push({ proposal: ending, passed, ballots });
    if (byName) this.met.add('a vote by name');
    if (byName !== this.isByName && passed) this.met.add('a vote that outlasted its rule');
    this.met.add(passed ? 'a vote that passed' : 'a vote that failed');
    if (passed) this.vote = { ending, year };
    this.ballot = null;
  }

  /** `before` and `after` are the board around one step by `actor`. */
  check(before, after, { actor, isTrusting, isDias, needsLeader, waiting }) {
    const { ending, centres } = after.result;
    const hasChanged = !same(before.result, after.result);
    expect(after.votes, 'the votes held').toMatchObject(this.outcomes);

    if (before.result.ending && actor !== 'director')
      expect(after.result, 'only the director changes an ended board').toEqual(before.result);
    // A recorder who goes back takes back their own counts, even accepted ones.
    if (!isTrusting && !['director', 'voter', 'going back'].includes(actor))
      expect(after.result, 'a report waits for the director').toEqual(before.result);

    if (this.vote && (ending || !waiting.some((one) => same(one, this.vote.ending))))
      expect({ ending, year: lastYear(after.result) }, 'the vote decides the ending').toEqual(this.vote);
    else if (ending && !same(ending, before.result.ending))
      expect(
        this.claims.map((claim) => claim.ending),
        'somebody chose the ending',
      ).toContainEqual(ending);

    if (isDias && hasChanged && ending?.type === 'draw' && !this.hasDeparted) {
      const counts = centres[lastYear(after.result)];
      expect(ending.powers, 'a draw includes all survivors').toEqual(
        Object.keys(counts).filter((power) => counts[power] > 0),
      );
    }
    if (needsLeader && hasChanged && ending?.type === 'concession' && !this.hasDeparted) {
      const counts = centres[lastYear(after.result)];
      expect(counts[ending.power], 'a concession goes to a leader').toBe(Math.max(...Object.values(counts)));
      this.met.add('a concession that had to go to a leader');
    }
    if (!ending && !before.result.ending) expect(after.timeCalled, 'time is called').toBe(this.isCalled);
    // A board that has ended takes no call, so once it is reopened the model starts from where it stands.
    if (!ending && before.result.ending) this.isCalled = after.timeCalled;
    if (ending) this.met.add(`ended by ${ending.type}`);
  }

  /** Whether someone on neither board may see the other board in play, and the finished round. */
  get visible() {
    return { inPlay: this.secrecy === 'live', finished: this.secrecy !== 'hidden' };
  }
}
