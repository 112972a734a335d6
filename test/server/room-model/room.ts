// One board's afternoon: everyone opens pages and sends forms at random, late, twice and across restarts.
import { expect } from 'vitest';
import { formsOn } from '../../../bench/forms.ts';
import { seededRandom } from '../../../diplomacy/random.ts';
import { callTimeWhenDue } from '../../../server/timers/calling-time.ts';
import { changed } from '../../../tournament/change.ts';
import { DEFAULT_RULES } from '../../../tournament/rules.ts';
import { say } from '../../../words/message.ts';
import { aBoard, aTournament, counts, ids } from '../../builders.ts';
import { openSite } from '../../site.ts';
import { expectPagesTold } from '../live-watch.ts';
import { Decisions } from './decisions.ts';
import { PEOPLE } from './people.ts';

const STEPS = 60;
const HOUR = 3_600_000;
// No other result has these years, so a page that holds one shows that result.
const [FINISHED_YEAR, IN_PLAY_YEAR] = [1912, 1913];
const LEVEL = counts(4, 5, 5, 5, 5, 5, 5);
const TURNS = {
  table: 7,
  voter: 5,
  recorder: 3,
  inbox: 3,
  clock: 4,
  result: 1,
  votes: 1,
  settings: 2,
  time: 1,
  restart: 1,
  lagging: 1,
};

// Chance alone seldom brings a vote and the clock together, so most rooms begin with these forms, mostly filled in plainly.
const OPENINGS = [
  [],
  ['table report', 'clock call', 'table propose', 'voter vote', 'lagging'],
  ['table report', 'votes propose', 'voter vote', 'clock call', 'lagging'],
  ['table report', 'clock create', 'time', 'table propose', 'voter vote', 'lagging'],
  ['recorder orders', 'recorder orders', 'clock call', 'table propose', 'voter vote', 'lagging'],
];

function event(rules) {
  const finished = aBoard({
    id: 'b0',
    name: '1-1',
    players: ids(8, 14),
    centres: { [FINISHED_YEAR]: LEVEL },
    ending: { type: 'time' },
  });
  const other = aBoard({ id: 'b2', name: '2-2', players: ids(8, 14), centres: { [IN_PLAY_YEAR]: LEVEL } });
  return aTournament({
    players: 14,
    rounds: [{ boards: [finished] }, { boards: [aBoard({ id: 'b1', name: '2-1' }), other] }],
    rules,
  });
}

export class Room {
  decisions = new Decisions();
  /** Forms that were opened and not yet sent. */
  #open = [];
  #story = [];

  static async run(seed) {
    const room = new Room();
    const random = seededRandom(seed);
    const opening = OPENINGS[seed % OPENINGS.length];
    let step = 0;
    room.pick = (items) =>
      items[step < opening.length - 1 && random() < 0.85 ? 0 : Math.floor(random() * items.length)];
    room.isWatched = seed % Number(process.env.MODEL_WATCH ?? 11) === 0;
    room.rules = { isTrusting: seed % 3 === 0, isDias: seed % 2 === 0, needsLeader: seed % 4 === 1 };
    room.decisions.openAfter = [null, 0, 1][Math.floor(seed / 2) % 3];
    const votes = {
      ...DEFAULT_RULES.votes,
      dias: room.rules.isDias,
      concedesToLeader: room.rules.needsLeader,
      openAfter: room.decisions.openAfter,
    };
    room.site = await openSite(event({ trustsReports: room.rules.isTrusting, votes }));
    try {
      for (; step < STEPS; step++) await room.#turn(...(opening[step]?.split(' ') ?? []));
    } catch (error) {
      error.message = `${error.message}\nSeed ${seed}, after:\n${room.#story.slice(-25).join('\n')}`;
      throw error;
    }
    return room.decisions.met;
  }

  async #turn(first, action) {
    const { decisions, site, pick } = this;
    const who = first ?? pick(Object.entries(TURNS).flatMap(([name, weight]) => Array(weight).fill(name)));
    if (who === 'restart') return this.#checked(who, () => this.#restart());
    if (who === 'lagging') return this.#sendFromLaggingPhones();
    if (who === 'time') return this.#checked(who, () => this.#passAnHour());
    const players =
      who === 'voter' ? (decisions.ballot?.voters ?? []).filter(() => pick([1, 1, 1, 1, 1, 1, 0])) : [null];
    for (const player of players) {
      if (player === 'p4' && this.#story.length % 3 === 0)
        await this.#checked('director', () => this.#switchSecrecy());
      const path = await this.#pathOf(who, player);
      const forms = formsOn((await site.director.fetch(path)).html)
        .filter(({ fields }) => fields.get('_action') in PEOPLE[who])
        .map((form) => ({ who, player, path, form }));
      const chosen = pick(forms.filter(({ form }) => !action || form.fields.get('_action') === action));
      this.#open = [...this.#open, ...forms.filter((other) => other !== chosen || pick([true, false]))].slice(
        -40,
      );
      if (chosen) await this.#send(chosen, 'fresh');
    }
    const stale = !first && pick([true, false]) && pick(this.#open);
    if (stale) await this.#send(stale, 'stale');
  }

  /** Others at the table still have the page as it was a moment ago. */
  async #sendFromLaggingPhones() {
    for (const stale of this.#open.filter(({ who }) => who === 'table').slice(-4))
      if (this.pick([true, true, false])) await this.#send(stale, 'stale');
  }

  #pathOf(who, player) {
    const { desk, link } = this.site;
    if (who === 'voter') return link('player', player);
    if (who === 'table' || who === 'recorder') return link(who, 'b1');
    return `${desk}/${{ result: 'boards/b1', votes: 'boards/b1/votes' }[who] ?? who}`;
  }

  async #send({ who, player, path, form }, age) {
    const { decisions, site, pick } = this;
    const action = form.fields.get('_action');
    const move = PEOPLE[who][action]({ form, player, pick, decisions, room: this, now: site.services.now() });
    const actor = ['table', 'voter', 'recorder'].includes(who) ? who : 'director';
    const visitor = actor === 'director' ? site.director : site.anyone;
    // As if the page had been open in another tab, so it is not taken for a repeat.
    form.fields.set('_page', `tab-${this.#story.length}`);
    let post = () => visitor.post(path, form.fields, move.fields);
    let reply = null;
    await this.#checked(action === 'back' ? 'going back' : actor, async () => {
      reply = await post();
      const more = reply.status !== 200 && move.again?.(reply);
      if (more) {
        const { fields } = formsOn(reply.html).find(({ key }) => key === form.key);
        post = () => visitor.post(path, fields, more);
        reply = await post();
      }
      this.#story.push(
        `${age} ${who} ${player ?? ''} ${form.key} ${JSON.stringify(move.fields ?? {})} ${more ? 'again ' : ''}${reply.status}`,
      );
      expect(reply.status).toBeLessThan(500);
      if (move.mustFail) expect(reply.status, 'it is refused').not.toBe(200);
      if (move.mustPass) expect(reply.status, 'it is taken').toBe(200);
      if (reply.status === 200) await move.taken?.(reply);
    });
    if (reply.status !== 200 || pick([0, 0, 0, 1]) === 0) return;
    if (action !== 'propose' && pick([0, 0, 0, 1])) await this.#checked('restart', () => this.#restart());
    const before = await site.stored();
    await post();
    expect(await site.stored(), 'a repeat changes nothing').toEqual(before);
  }

  /** In the middle of a vote. */
  async #switchSecrecy() {
    const { decisions, site } = this;
    const openAfter = decisions.isByName ? null : 0;
    this.#story.push(`votes are by name after ${openAfter}`);
    decisions.openAfter = openAfter;
    await site.services.store.tournaments.run('test-open', { actor: 'The director' }, (tournament) =>
      changed('edit-rules', say('Changed nothing'), {
        ...tournament,
        rules: { ...tournament.rules, votes: { ...tournament.rules.votes, openAfter } },
      }),
    );
  }

  async #restart() {
    this.#story.push('restart');
    await this.site.restart();
    await callTimeWhenDue(this.site.services)();
  }

  async #passAnHour() {
    this.#story.push('an hour passes');
    const { time, services } = this.site;
    this.decisions.passTime(services.now(), services.now() + HOUR);
    time.ahead += HOUR;
    await callTimeWhenDue(services)();
  }

  /** From the ballot itself, which must say what it would end on. */
  async noteBallot(ending) {
    const { html, text } = await this.site.director.fetch(await this.#pathOf('votes'));
    const motion = /name="motion" value="([^"]+)"/.exec(html)[1];
    if (this.decisions.ballot?.motion === motion) return;
    this.decisions.ballot = {
      motion,
      byName: this.decisions.isByName,
      ending,
      year: Number(/the game ends after (\d+)/.exec(text)[1]),
      voters: /Yet to vote: ([^.]+)/
        .exec(text)[1]
        .match(/\d+/g)
        .map((number) => `p${number}`),
      answers: new Map(),
    };
  }

  async #checked(actor, act) {
    const { decisions, site } = this;
    const boardIn = ({ rounds }) => rounds[1].boards[0];
    const before = await site.stored();
    decisions.hasEnded = boardIn(before).result.ending !== null;
    if (this.isWatched && actor !== 'time') await expectPagesTold(site, await this.#livePages(), act);
    else await act();
    const after = await site.stored();
    decisions.check(boardIn(before), boardIn(after), {
      actor,
      ...this.rules,
      waiting: after.reports.map(({ ending }) => ending),
    });
    await this.#checkBallot(actor);
    expect(after.rules.secrecy, 'what was last chosen is hidden').toBe(decisions.secrecy);
    if (after.rules !== before.rules || this.pick([0, 0, 0, 0, 0, 1])) await this.#checkSecrecy();
  }

  async #livePages() {
    const { site, link } = this.site;
    const own = [link('player', 'p1'), link('player', 'p8'), link('table', 'b1'), link('recorder', 'b1')];
    return [`${site}/boards/2-1`, `${site}/standings`, ...(await Promise.all(own))];
  }

  /** A vote that ends without an outcome is never left unexplained. */
  async #checkBallot(actor) {
    const { decisions, site } = this;
    if (!decisions.ballot) return;
    const { text } = await site.anyone.fetch(await site.link('table', 'b1'));
    if (/A secret vote is open|is voting by name/.test(text)) {
      expect(text.includes('This vote is not secret'), 'voters are told the truth').toBe(
        decisions.ballot.byName,
      );
      expect(actor).not.toBe('restart');
      expect(text).toContain(`the game ends after ${decisions.ballot.year}`);
      return;
    }
    expect(actor, 'a ballot voids no vote').not.toBe('voter');
    expect(text).toContain('It neither passed nor failed');
    decisions.met.add(actor === 'restart' ? 'a vote lost to a restart' : 'a vote that lapsed');
    decisions.ballot = null;
  }

  async #checkSecrecy() {
    const { anyone, site, link } = this.site;
    const { inPlay, finished } = this.decisions.visible;
    const shows = async (path, year) => new RegExp(`\\b${year}\\b`).test((await anyone.fetch(path)).text);
    for (const start of [site, '/api/v1/tournaments/test-open']) {
      expect(await shows(`${start}/boards/2-2`, IN_PLAY_YEAR), 'a board in play shows').toBe(inPlay);
      expect(await shows(`${start}/boards/1-1`, FINISHED_YEAR), 'a finished round shows').toBe(finished);
    }
    if (!inPlay) expect(await shows(await link('player', 'p1'), IN_PLAY_YEAR)).toBe(false);
  }
}
