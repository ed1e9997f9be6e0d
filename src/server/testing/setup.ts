import fc from 'fast-check';

fc.configureGlobal({ seed: 2003, numRuns: 100 });
