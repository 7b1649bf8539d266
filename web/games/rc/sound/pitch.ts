/** From middle C. */
export const hertzOf = (semitones: number): number => 261.63 * 2 ** (semitones / 12);
