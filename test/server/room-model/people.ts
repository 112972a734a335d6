// What each person may do with a form, and what the room has decided if it is taken.
import { expect } from 'vitest';
import { formatTimeOfDay } from '../../../server/forms/clock.ts';
import { counts } from '../../builders.ts';
import { TIME } from './decisions.ts';

const COUNTS = [
  counts(3, 4, 13, 4, 3, 4, 3),
  counts(3, 5, 12, 4, 3, 4, 3),
  counts(3, 3, 3, 3, 3, 4, 3),
  counts(10, 10, 8, 4, 2, 0, 0),
  counts(10, 10, 8, 6, 0, 0, 0),
];
const TO_FRANCE = { type: 'concession', power: 'france' };
const DRAW_OF_TWO = { type: 'draw', powers: ['england', 'france'] };
const HALF_HOUR = 30 * 60_000;

const countFields = (prefix, centres) =>
  Object.fromEntries(Object.entries(centres).map(([power, count]) => [`${prefix}.${power}`, count]));
const endingFields = (ending) => ({
  ending: ending?.type ?? '',
  conceded: ending?.power ?? '',
  drawn: ending?.powers ?? [],
});
const drawOfAll = (centres) => ({
  type: 'draw',
  powers: Object.keys(centres).filter((power) => centres[power] > 0),
});
const buttonValue = (body, name) => new RegExp(`name="${name}" value="([^"]*)"`).exec(body)?.[1];

function clockEnd({ decisions, now }, scope) {
  const end = Math.ceil((now + HALF_HOUR) / 60_000) * 60_000;
  return {
    fields: { scope, end: 'instant', at: formatTimeOfDay(end) },
    taken: () => decisions.setClock(scope, end, now),
  };
}

function proposal({ form, pick, room, decisions }) {
  const ending = pick([TO_FRANCE, TO_FRANCE, DRAW_OF_TWO]);
  return {
    fields: { powers: ending.powers ?? ending.power },
    mustFail: form.body.includes('Open a secret vote') === decisions.isByName,
    taken: () => room.noteBallot(ending),
  };
}

/**
 * By page, then by form. Each gives the fields to send, what follows if they are `taken`, and whether they
 * `mustFail`. `again` gives what to add when a refused form is sent a second time.
 */
export const PEOPLE = {
  table: {
    report({ form, pick, decisions }) {
      const year = Number(form.fields.get('year')) - pick([0, 0, 1]);
      const centres = pick(COUNTS);
      const offered = form.fields.has('called') ? TIME : null;
      const ending = pick([
        offered,
        offered,
        offered,
        offered,
        offered,
        offered,
        TIME,
        drawOfAll(centres),
        DRAW_OF_TWO,
      ]);
      return {
        fields: { year, ...countFields('count', centres), ...endingFields(ending) },
        mustFail: offered && ending === TIME && !decisions.isCalled && !decisions.hasEnded,
        taken: () => decisions.countsSent('table', year, ending),
      };
    },
    final: ({ form, decisions }) => ({
      mustFail: !decisions.isCalled && !decisions.hasEnded,
      taken: () => decisions.countsSent('table', Number(/The last year was (\d+)/.exec(form.body)[1]), TIME),
    }),
    withdraw({ form, decisions }) {
      const year = Number(buttonValue(form.body, 'year') ?? form.key.replace(/\D/g, ''));
      return { fields: { year }, taken: () => decisions.reportGone('table', year) };
    },
    propose: proposal,
  },

  voter: {
    vote({ form, pick, decisions, player }) {
      const fields = pick([...Array(16).fill({ yes: 'yes' }), { no: 'no' }, {}, { yes: 'yes', no: 'no' }]);
      const isOpen = decisions.ballot?.motion === form.fields.get('motion');
      return {
        fields,
        mustFail: !isOpen || Object.keys(fields).length !== 1,
        mustPass: isOpen && Object.keys(fields).length === 1,
        taken: () => decisions.answer(player, 'yes' in fields),
      };
    },
  },

  recorder: {
    orders({ form, pick, decisions }) {
      const phase = form.fields.get('phase');
      const text = pick(['A Par H', 'A Mar H', 'F Bre H']);
      const [was, { sheet }] = [form.fields.get('was.france'), decisions];
      const adjudicates = pick([true, true, false]);
      return {
        fields: { 'orders.france': text, ...(adjudicates && { adjudicate: 'yes' }) },
        mustFail: sheet.phase === phase && text !== was && ![was, text].includes(sheet.text),
        taken() {
          if (text !== was) decisions.sheet = { phase, text };
          if (adjudicates && phase.startsWith('F'))
            decisions.countsSent('recorder', Number(phase.slice(1, 5)), null);
        },
      };
    },
    back: ({ form, decisions }) => ({
      fields: { phase: buttonValue(form.body, 'phase') },
      taken() {
        decisions.sheet = { phase: '', text: '' };
      },
    }),
  },

  inbox: {
    decide({ form, pick, decisions }) {
      const [source, year] = [form.fields.get('source'), Number(form.fields.get('year'))];
      const rejects = pick([false, false, false, true]);
      return {
        fields: rejects ? { reject: 'yes' } : {},
        taken({ text }) {
          if (text.includes('already been accepted')) return;
          if (rejects) decisions.reportGone(source, year);
          const isKnowing = rejects ? decisions.vote?.year === year : form.body.includes('class="problem"');
          if (isKnowing) decisions.setVoteAside();
          if (!rejects && isKnowing) decisions.hasDeparted = true;
        },
      };
    },
    'accept-all': () => ({}),
    'taken-back': ({ pick, decisions }) =>
      pick([{}, { fields: { withdraw: 'yes' }, taken: () => decisions.setVoteAside() }]),
  },

  result: {
    result({ form, pick, decisions }) {
      const centres = pick(COUNTS);
      const year = form.fields.get('year.0') || 1901;
      const ending = pick([null, null, null, TIME, DRAW_OF_TWO]);
      const keepsEnding = pick([true, false]);
      let isKnowing = false;
      return {
        fields: {
          'year.0': year,
          ...countFields('count.0', centres),
          ...(!keepsEnding && endingFields(ending)),
        },
        again({ html }) {
          const departs = /name="departs"[^>]* value="([^"]+)"/.exec(html)?.[1];
          isKnowing = Boolean(departs) && pick([true, false]);
          return isKnowing && { departs };
        },
        taken() {
          decisions.countsSent('director', Number(year), keepsEnding ? null : ending);
          if (!isKnowing) return;
          decisions.setVoteAside();
          decisions.hasDeparted = true;
          decisions.met.add('a knowing departure');
        },
      };
    },
  },

  votes: {
    propose: proposal,
    cancel: ({ form, decisions }) => ({
      fields: { motion: buttonValue(form.body, 'motion') },
      mustFail: decisions.ballot?.motion !== buttonValue(form.body, 'motion'),
    }),
  },

  clock: {
    create: (step) => clockEnd(step, step.pick(['round-2', 'round-2', 'board-b1', 'board-b2'])),
    end: (step) => clockEnd(step, buttonValue(step.form.body, 'scope')),
    remove: ({ form, decisions, now }) => ({
      fields: { scope: buttonValue(form.body, 'scope') },
      taken: () => decisions.setClock(buttonValue(form.body, 'scope'), null, now),
    }),
    call({ pick, decisions }) {
      const calls = pick([true, true, false]);
      return { fields: calls ? { call: 2 } : { uncall: 2 }, taken: () => decisions.setCalled(calls) };
    },
  },

  settings: {
    rules({ form, pick, decisions }) {
      const secrecy = pick(['live', 'frozen', 'hidden', null, null]);
      const isChosen = secrecy !== null && secrecy !== form.fields.get('secrecy');
      return {
        fields: secrecy ? { secrecy } : { sitOutPoints: pick([1, 2, 3]) },
        again({ status }) {
          expect(status).toBe(409);
          decisions.met.add('settings saved after a conflict');
          return {};
        },
        taken() {
          if (isChosen) decisions.secrecy = secrecy;
        },
      };
    },
  },
};
