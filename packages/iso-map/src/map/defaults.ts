/** The side of a stronghold that is given none. */
export const DEFAULT_STRONGHOLD_SIZE = 11;

/** The gold in a chest that is given none, which is also the least in a generated one. */
export const DEFAULT_GOLD = 20;
