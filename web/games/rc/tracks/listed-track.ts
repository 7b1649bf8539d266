import type { TrackFacts } from '#wasm/track_check.js';

/** What the site's build says of one of its own tracks. Paths are from the site's root. */
export interface ListedTrack extends TrackFacts {
  id: string;
  path: string;
  picturePath?: string;
}
