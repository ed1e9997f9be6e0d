export interface Payment {
  id: string;
  from: string;
  to: string;
  amount: number;
  at: number;
}

/** A payment that goes wrong: its tag, or none for no event at all, and whether the L$ moved all the same. */
export interface Mishap {
  tag?: string;
  isPaid?: boolean;
}

/** The grid's own record of what scripts have paid. */
export class Bank {
  readonly payments: Payment[] = [];
  /** An avatar who is not here has enough. */
  readonly balances = new Map<string, number>();
  /** Avatars who say no when a script asks for debit permission. */
  readonly wary = new Set<string>();
  mishap: (payment: Payment) => Mishap | undefined = () => undefined;
}
