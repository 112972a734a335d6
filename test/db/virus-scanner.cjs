// Preloaded to hold each new backup for a while, as a virus scanner does on Windows.
const fs = require('node:fs');

for (const name of ['open', 'rename']) {
  const real = fs[name];
  let refusals = 3;
  fs[name] = (path, ...rest) => {
    if (!String(path).endsWith('.partial') || refusals-- <= 0) return real(path, ...rest);
    console.error(`held ${name}`);
    rest.at(-1)(
      Object.assign(new Error('resource busy or locked'), { code: name === 'open' ? 'EBUSY' : 'EPERM' }),
    );
  };
}
