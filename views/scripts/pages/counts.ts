import { startCounts } from '../counts.ts';

startCounts();
document.documentElement.classList.add('page-scripted');
