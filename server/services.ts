import type { Store } from '../db/store.ts';
import type { GuessLimit } from './entrance/guess-limit.ts';
import type { Invitations } from './entrance/invitations.ts';
import type { Proxies } from './entrance/proxies.ts';
import type { HeldForms } from './http/held-forms.ts';
import type { Notices } from './http/notices.ts';
import type { PageCache } from './http/page-cache.ts';
import type { Turns } from './http/turns.ts';
import type { FaultLog } from './laptop/fault-log.ts';
import type { PhoneAddress } from './laptop/phone-address.ts';
import type { Quitting } from './laptop/quitting.ts';
import type { StayingAwake } from './laptop/staying-awake.ts';
import type { Broadcast } from './live/broadcast.ts';
import type { Lanes } from './messages/lanes.ts';
import type { BallotBoxes } from './phones/ballot-boxes.ts';
import type { Trials } from './readiness/trials.ts';
import type { SlowWork } from './slow-work/slow-work.ts';
import type { Laptops } from './web-home/home/laptops.ts';
import type { Uplinks } from './web-home/laptop/uplinks.ts';

/** What lives as long as the server does. */
export interface Services {
  readonly store: Store;
  readonly address: PhoneAddress;
  /** Where a tunnel or proxy offers this server, if one does. */
  readonly publicUrl: string | null;
  /** Where Backstabbr is. Tests put a stand-in here. */
  readonly backstabbr: string;
  /** The pages are being made for the static site, where there is no server to post to. */
  readonly isStaticSite: boolean;
  readonly broadcast: Broadcast;
  readonly invitations: Invitations;
  readonly votes: BallotBoxes;
  readonly pages: PageCache;
  readonly turns: Turns;
  readonly notices: Notices;
  readonly heldForms: HeldForms;
  readonly guessLimit: GuessLimit;
  readonly proxies: Proxies;
  readonly slowWork: SlowWork;
  readonly faults: FaultLog;
  /** A double-click started it, so there is no terminal. */
  readonly isLaunched: boolean;
  readonly quitting: Quitting;
  readonly awake: StayingAwake;
  readonly trials: Trials;
  readonly lanes: Lanes;
  /** How long a mail server or Discord may take over one message. */
  readonly sendingPatienceMs: number;
  /** As a laptop, its links to web homes. */
  readonly uplinks: Uplinks;
  /** As a web home, the laptops that are connected. */
  readonly laptops: Laptops;
  /** The tournament whose web home is passing on the forms. They are then answered with data, and not with pages. */
  readonly relaysFor: string | null;
  now(): number;
}
