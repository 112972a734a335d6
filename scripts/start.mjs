import { getReady } from './ready.mjs';

getReady();
console.error('Starting Topboard…');
process.argv.splice(2, 0, 'serve');
await import('../dist/topboard.js');
