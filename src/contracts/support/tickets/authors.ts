/** Who wrote a message. The desk writes by itself, as a rule does. */
export const AUTHOR_KINDS = ['customer', 'member', 'desk'] as const;
