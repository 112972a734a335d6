import type { Message } from '../../words/message.ts';

/** What came of one try. */
export type Delivery =
  | { readonly type: 'sent' }
  /** This message will never be taken. */
  | { readonly type: 'refused'; readonly reason: Message }
  /** This message may be taken later. Others need not wait for it. */
  | { readonly type: 'deferred'; readonly reason: Message }
  /** No message would be taken now. With `waitMs`, it is known how long to wait. */
  | { readonly type: 'blocked'; readonly reason: Message; readonly waitMs?: number };

/** After a wrong password, since an account that is tried too often gets locked. */
export const LONG_WAIT_MS = 30 * 60_000;
