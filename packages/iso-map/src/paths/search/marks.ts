/** A tile's mark, from its lowest bit: arrival (4 bits), two flags, cuts (8) and stamp (16). */
export enum Mark {
  /** The direction of the step that reached the tile. */
  Arrival = 0b1111,
  Goal = 1 << 4,
  Avoided = 1 << 5,
  /** The steps from this tile that an avoided neighbour forbids. */
  CutsShift = 6,
  Cuts = 0xff << CutsShift,
  /** All that the query itself has said of the tile. */
  Notes = Goal | Avoided | Cuts,
  StampStep = 1 << 14,
  /** Marks stay under 2³⁰, which every engine holds as a small integer. */
  LastStamp = (1 << 30) - StampStep,
}
