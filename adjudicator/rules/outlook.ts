import type { Question } from './forces.ts';

/**
 * A way to fill in the questions still open: all as yes, or all as no.
 * What is true on both outlooks is true however they turn out.
 */
export interface Outlook {
  assume(question: Question): boolean;
  /** For whatever counts against the thing being weighed. */
  readonly opposite: Outlook;
}

/** The hopeful outlook. It and its opposite add each open question that they meet to `doubts`. */
export function hopefulOutlook(doubts: Question[]): Outlook {
  const guessLimit =
    (guess: boolean) =>
    (question: Question): boolean => {
      if (question.answer === null) doubts.push(question);
      return question.answer ?? guess;
    };
  const hopeful: Outlook = {
    assume: guessLimit(true),
    get opposite() {
      return gloomy;
    },
  };
  const gloomy: Outlook = { assume: guessLimit(false), opposite: hopeful };
  return hopeful;
}

/** For when every question has its answer. */
export const HINDSIGHT: Outlook = {
  assume: (question) => question.answer === true,
  get opposite() {
    return HINDSIGHT;
  },
};
