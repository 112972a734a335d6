import { STANDARD } from './standard.ts';
import type { Variant } from './variant.ts';

export const VARIANTS: readonly Variant[] = [STANDARD];
