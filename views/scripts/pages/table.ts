import { startCounts } from '../counts.ts';
import { startOwnership } from '../ownership.ts';

startCounts();
startOwnership();
