export interface Result {
  verdict: 'ok' | 'warn' | 'fail';
  found: string;
  mend?: string;
}

export type Finding = Result & { topic: string };

export const ok = (found: string): Result => ({ verdict: 'ok', found });

export const warn = (found: string, mend: string): Result => ({ verdict: 'warn', found, mend });

export const fail = (found: string, mend: string): Result => ({ verdict: 'fail', found, mend });
