import { decimal, joined, type Words } from '../words/message.ts';

type Operand = Words | number;

/** A tag for a score's working. Each language writes decimals in its own way; the signs are the same in all. */
export function arithmetic(signs: readonly string[], ...operands: readonly Operand[]): Words {
  const parts = signs.flatMap((sign, index) => [sign, written(operands[index] ?? '')]);
  return parts.every((part) => typeof part === 'string') ? parts.join('') : joined('', parts);
}

/** "38 + 14", or "0" for no numbers. */
export function addition(numbers: readonly number[]): Words {
  return numbers.every(Number.isInteger) ? numbers.join(' + ') || '0' : joined(' + ', numbers.map(written));
}

function written(operand: Operand): Words {
  if (typeof operand !== 'number') return operand;
  return Number.isInteger(operand) ? String(operand) : decimal(operand);
}
