// Database 5: the other names and addresses by which a sheet may list a player.
import { addColumn, type OldDatabase } from './steps.ts';

export async function aliases(database: OldDatabase): Promise<void> {
  await addColumn(database, 'player', 'aliases', 'text not null', '[]');
}
