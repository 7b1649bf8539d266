// A campaign level as the menus know it, before its map is downloaded.
import type { Campaign, Facts, MainModule, Progress } from '#wasm/park.js';

/** SVG paths in the map's metres. */
export interface Route {
  forward: string;
  reverse: string;
}

export interface Level extends Facts {
  fileName: string;
  /** Where it is played, from the site's root. */
  path: string;
  mapUrl: string;
  route?: Route;
  /** From the site's root. */
  picturePath?: string;
}

export interface Catalogue {
  /** In the campaign's order. */
  levels: Level[];
  /** That of a new player, which is what pages are prerendered with. */
  freshProgress: Progress;
  starScores: number[];
}

/** In pixels. */
export const pictureSize = { width: 400, height: 250 };

export const tierNames = ['Easy', 'Medium', 'Hard'];

export const paths = {
  title: 'park',
  campaign: 'park/campaign',
  play: 'park/play',
  free: 'park/free',
  library: 'park/library',
  builder: 'park/builder',
  test: 'park/builder/test',
};

export function addLevel(campaign: Campaign, level: Level): string | undefined {
  return campaign.add(level.id, level.fileName, level.tier, level.order, level.fingerprint);
}

export function campaignOf(module: Pick<MainModule, 'Campaign'>, levels: Level[]): Campaign {
  const campaign = new module.Campaign();
  for (const level of levels) addLevel(campaign, level);
  return campaign;
}

export function formatTime(seconds: number): string {
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
