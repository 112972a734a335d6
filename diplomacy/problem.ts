import type { Message } from '../words/message.ts';

/** An expected failure or a warning. The message names the cause and says what to do. */
export interface Problem {
  readonly code: string;
  /** The input at fault, as a dotted path such as `centres.1905.france`; empty if there is none. */
  readonly field: string;
  readonly message: Message;
}

export interface Refusal {
  readonly ok: false;
  readonly problem: Problem;
}

export interface Accepted<T> {
  readonly ok: true;
  readonly value: T;
  readonly warnings: readonly Problem[];
}

export type Checked<T> = Accepted<T> | Refusal;

export function problem(code: string, field: string, message: Message): Problem {
  return { code, field, message };
}

export function refuse(code: string, field: string, message: Message): Refusal {
  return { ok: false, problem: { code, field, message } };
}

export function accept<T>(value: T, warnings: readonly Problem[] = []): Accepted<T> {
  return { ok: true, value, warnings };
}
