/** Arithmetic on the numbers from 0 to one less than the order. */
export interface Group {
  readonly add: (first: number, second: number) => number;
  readonly subtract: (first: number, second: number) => number;
}

interface Field extends Group {
  readonly multiply: (first: number, second: number) => number;
}

export function cyclicGroup(order: number): Group {
  return {
    add: (first, second) => (first + second) % order,
    subtract: (first, second) => (first - second + order) % order,
  };
}

/** The field of this order, if it is a power of a prime. An element's digits are a polynomial's coefficients. */
export function finiteField(order: number): Field | null {
  if (order < 2) return null;
  let prime = 2;
  while (order % prime !== 0) prime++;
  let top = 1;
  while (top * prime < order) top *= prime;
  if (top * prime !== order) return null;

  /** `first + factor * second`, digit by digit. */
  function combine(first: number, second: number, factor: number): number {
    let sum = 0;
    for (let unit = 1; unit < order; unit *= prime) {
      sum += ((Math.floor(first / unit) + factor * Math.floor(second / unit)) % prime) * unit;
    }
    return sum;
  }

  // Try each value for the power of x that overflows, until the powers of x run through every element.
  for (let overflow = 1; overflow < order; overflow++) {
    const powers = [1];
    for (let last = 1; powers.length < order; powers.push(last)) {
      last = combine((last % top) * prime, overflow, Math.floor(last / top));
    }
    if (powers.indexOf(1, 1) !== order - 1) continue;
    return {
      add: (first, second) => combine(first, second, 1),
      subtract: (first, second) => combine(first, second, prime - 1),
      multiply: (first, second) =>
        first && second && (powers[(powers.indexOf(first) + powers.indexOf(second)) % (order - 1)] ?? 0),
    };
  }
  return null;
}
