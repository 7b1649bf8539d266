// What a game and its phones know of each other.

/** The index of the first phone in the list of pads. The others follow it. */
export const firstPhonePad = 100;

/** Under which a tab keeps its link, so that its next page has the same phones. Another tab is another screen. */
export const storedLink = 'phones';

export interface PadSeat {
  /** Undefined while the seat is held for a pad that has gone. */
  pad: number | undefined;
  label: string;
  colour: string;
}

export interface PhonesProps {
  /** Every seat on this screen. Each phone is shown its own. */
  seats: PadSeat[];
  /** Every seat is now that of a phone which is locked or out of reach. */
  onAllAway?: () => void;
}
