import { type Message, say } from '../../words/message.ts';
import type { Wakefulness } from '../laptop/staying-awake.ts';

export const WAKEFULNESS: Readonly<Record<Wakefulness, Message>> = {
  'not-needed': say('While a round is in play, Topboard asks the laptop to stay awake.'),
  asking: say('A round is in play, so Topboard is asking the laptop to stay awake.'),
  held: say('A round is in play, so the laptop is being kept awake. Closing its lid still puts it to sleep.'),
  failed: say(
    'Topboard could not keep this laptop awake. Turn off sleep in its power settings, or phones will lose the tournament.',
  ),
};
