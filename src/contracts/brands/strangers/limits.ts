/** How many avatars who have never come to a brand it may IM in a day, unless the operator gives it a figure. */
export const STRANGERS_A_DAY = { standard: 50, trial: 10 };

/**
 * A kiosk's or store avatar's word that someone came can be forged. A brand earns one more place a day for such people
 * with each avatar who has lately proved that they came, up to some times its limit. A trial earns none.
 */
export const EARNED_PLACES = { days: 30, timesLimit: 9 };
