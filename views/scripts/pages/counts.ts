import { startCounts } from '../counts.ts';

startCounts();
