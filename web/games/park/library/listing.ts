import { paths } from '../level.ts';

/** A published map, as the server describes it. */
export interface Listing {
  id: number;
  name: string;
  author: string;
  isMine: boolean;
  tier: number;
  players: number;
  best: number | null;
}

export const pathOfListing = ({ id }: Listing): string => `${paths.library}#${String(id)}`;
