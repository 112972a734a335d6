import fc from 'fast-check';

// A failure must repeat on every machine. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1901) });
