import fc from 'fast-check';

// A fixed seed keeps runs repeatable; set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2002) });
