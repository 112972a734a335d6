import { startCounts } from '../counts.ts';
import { startOwnership } from '../ownership.ts';

startCounts();
startOwnership();
document.documentElement.classList.add('page-scripted');
