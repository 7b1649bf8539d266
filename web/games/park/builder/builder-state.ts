// State that the builder shares with Park's other screens. It is in memory only, so a reload forgets it.

export const builderState: {
  /** A copy of the open draft, from the first test drive on. */
  testMap?: () => Blob;
  /** The last test drive that parked: its map, and both together as they would be published. */
  proof?: { map: string; packed: BlobPart };
  /** A map that the builder is to open as a draft of its own. */
  incoming?: Blob;
} = {};
