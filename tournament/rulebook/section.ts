import type { Message, Words } from '../../words/message.ts';

/** A system's arithmetic on an invented board. */
export interface WorkedBoard {
  readonly seats: readonly {
    readonly power: Words;
    readonly centres: number;
    readonly working: Words;
    readonly score: Words;
  }[];
}

export interface Passage {
  readonly text: Words;
  readonly board: WorkedBoard | null;
}

export interface RuleSection {
  readonly title: Message;
  readonly passages: readonly Passage[];
}

/** Whatever does not apply is left out. */
export function ruleSection(
  title: Message,
  passages: readonly (Message | Passage | null | false | undefined)[],
): RuleSection {
  return {
    title,
    passages: passages.flatMap((passage) => {
      if (!passage) return [];
      return 'board' in passage ? passage : { text: passage, board: null };
    }),
  };
}
