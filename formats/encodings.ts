// What a director can choose for a file that is not Unicode, since no guess is always right.

import { type Message, say } from '../words/message.ts';

/** Each value is a name that `decodeText` takes and gives. */
export const ENCODINGS: readonly { readonly value: string; readonly label: Message }[] = [
  { value: 'windows-1252', label: say('Western European (Windows-1252)') },
  { value: 'macroman', label: say('Western European (Mac Roman)') },
  { value: 'windows-1250', label: say('Central European (Windows-1250)') },
  { value: 'windows-1257', label: say('Baltic (Windows-1257)') },
  { value: 'windows-1251', label: say('Cyrillic (Windows-1251)') },
  { value: 'windows-1253', label: say('Greek (Windows-1253)') },
  { value: 'windows-1254', label: say('Turkish (Windows-1254)') },
];
