// What an event offers to those who sign up. All of it is public.

/** One of the director's own, on the sign-up form. */
export interface OwnQuestion {
  readonly id: string;
  readonly text: string;
  /** Empty for an answer in one's own words. */
  readonly choices: readonly string[];
  readonly required: boolean;
}

export interface SignUpTerms {
  readonly offered: boolean;
  /** The venue's wall-clock times, as `2027-03-06T09:30`, or empty. */
  readonly opensAt: string;
  readonly closesAt: string;
  /** Beyond so many, people join the waiting list. Null for no limit. */
  readonly places: number | null;
  readonly questions: readonly OwnQuestion[];
}

export interface Fee {
  readonly name: string;
  readonly amount: number;
}

export interface Fees {
  /** As the director writes it: "€" or "CHF". */
  readonly currency: string;
  /** Each player owes one of these: the first, unless they chose another. */
  readonly amounts: readonly Fee[];
  /** The address of the club's own payment page, or empty. */
  readonly payAt: string;
}

export const NO_SIGN_UP: SignUpTerms = {
  offered: false,
  opensAt: '',
  closesAt: '',
  places: null,
  questions: [],
};
export const NO_FEES: Fees = { currency: '', amounts: [], payAt: '' };

/** Whether a wall-clock time at the venue has come. Only the edge has a clock. */
export type HasPassed = (wallClockTime: string) => boolean;
