import type { TrackFacts } from '#wasm/track_check.js';

/** What the site's build says of one of its own tracks. Paths are from the site's root. */
export interface ListedTrack extends Omit<TrackFacts, 'packed'> {
  id: string;
  /** The whole track, as what follows a link's #. */
  link: string;
  /** Of its file. */
  path: string;
  picturePath?: string;
}
