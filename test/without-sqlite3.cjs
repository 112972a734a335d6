// Preloaded to make the optional sqlite3 addon look uninstalled, so that Node's own SQLite is tried.
const Module = require('node:module');

const load = Module._load;
Module._load = function (name, ...rest) {
  if (name === 'sqlite3') throw new Error('sqlite3 is shut out');
  return load.call(this, name, ...rest);
};
