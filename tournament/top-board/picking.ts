import { say } from '../../words/message.ts';
import type { Progress, Turn } from './method.ts';

/** Powers are picked from the front of the line. */
export function nextPick({ line }: Progress): Turn | null {
  const picker = line.find(({ power }) => power === null);
  return picker
    ? {
        action: 'pick-power',
        finalist: picker,
        prompt: say('{finalist} picks a power.', { finalist: picker.name }),
      }
    : null;
}

export function lastPick({ line }: Progress): Omit<Turn, 'prompt'> | null {
  const picker = line.findLast(({ power }) => power !== null);
  return picker ? { action: 'pick-power', finalist: picker } : null;
}
