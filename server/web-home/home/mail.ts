import type { Database } from '../../../db/database.ts';
import { readMailStops } from '../../../db/mail-stops.ts';
import { readMailing } from '../../../db/mailings.ts';
import type { Services } from '../../services.ts';
import type { Asked } from '../protocol.ts';

// The home tells the laptop of mail with each copy that it takes, and whenever something changes in between.

export async function homeMail(database: Database, slug: string): Promise<Asked<'mail'>> {
  return {
    mailStops: await readMailStops(database, slug),
    usesMail: (await readMailing(database, slug)).usesMail,
  };
}

export async function tellLaptopOfMail({ store, laptops }: Services, slug: string): Promise<void> {
  laptops.tellOfMail(slug, await homeMail(store.database, slug));
}
