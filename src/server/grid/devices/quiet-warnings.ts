export const QUIET_WARNINGS = {
  relay:
    'The relay has gone quiet. No codes or IMs are sent until it is back. Check that it is rezzed and its region is up.',
  terminal:
    'The payment terminal has gone quiet. Nobody can top up until it is back. Check that it is rezzed and its region is up.',
};
