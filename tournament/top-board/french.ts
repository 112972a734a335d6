import type { SelectionMethod } from './method.ts';

export const FRENCH: SelectionMethod = {
  id: 'french',
  name: 'French method',
  description:
    'The last seed starts a line, and each better seed in turn joins it anywhere. Powers are then picked from the front. Between equals on the board, whoever picked later ranks higher.',

  openingLine: (seeds) => seeds.slice(-1),

  nextTurn({ finalists, line }) {
    const joiner = finalists.findLast((finalist) => !line.includes(finalist));
    if (joiner) {
      return { action: 'join-line', finalist: joiner, prompt: `${joiner.name} chooses a place in the line.` };
    }
    const picker = line.find(({ power }) => power === null);
    return picker
      ? { action: 'pick-power', finalist: picker, prompt: `${picker.name} picks a power.` }
      : null;
  },

  lastStep({ finalists, line }) {
    const picker = line.findLast(({ power }) => power !== null);
    if (picker) return { action: 'pick-power', finalist: picker };
    const joiner = finalists.find((finalist) => line.includes(finalist));
    return joiner && line.length > 1 ? { action: 'join-line', finalist: joiner } : null;
  },
};
