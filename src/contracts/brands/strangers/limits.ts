/** How many avatars who have never come to a brand it may IM in a day, unless the operator gives it a figure. */
export const STRANGERS_A_DAY = { standard: 50, trial: 10 };
