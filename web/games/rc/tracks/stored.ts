// What racing leaves in storage, and how two of each merge: for the game, another tab and an import alike.
import type { LapRecord, MainModule } from '#wasm/rc_shop.js';
import { bytesOf } from '#web/shell/packed-text.ts';
import { isRecord } from '#web/shell/storage.ts';

export type SaveRules = Pick<MainModule, 'rcLapOf' | 'rcLapOutranks' | 'rcIsPodium' | 'rcRacesRun' | 'rcCupSupersedes'>;

export interface Format<Data> {
  holds(data: unknown): data is Data;
  /** Gives `mine` itself if theirs adds nothing. */
  merge(mine: Data, theirs: Data): Data;
}

export const saveNames = {
  lap: (track: string) => `rc.lap.${track}`,
  ghost: (track: string) => `rc.lap-run.${track}`,
  trophy: (venue: string, level: string) => `rc.trophy.${venue}.${level}`,
  cup: (venue: string) => `rc.cup.${venue}`,
  sharedLaps: 'rc.shared-laps',
};

export const bytesIn = (data: unknown): Uint8Array<ArrayBuffer> => bytesOf(data) ?? new Uint8Array();

const isCount = (data: unknown): data is number => Number.isInteger(data) && Number(data) > 0 && Number(data) < 2 ** 31;

/** The fingerprint is that of the track as it now is. */
export const lapFormat = (rules: SaveRules, fingerprint: string): Format<LapRecord> => ({
  holds: (data): data is LapRecord => isRecord(data) && isCount(data.steps) && typeof data.fingerprint === 'string',
  merge: (mine, theirs) => (rules.rcLapOutranks(theirs, mine, fingerprint) ? theirs : mine),
});

/** A place. */
export const trophyFormat = (rules: SaveRules): Format<number> => ({
  holds: (data): data is number => isCount(data) && rules.rcIsPodium(data),
  merge: Math.min,
});

/** In Base64. A finished cup stays, or a sync would bring back the cup as it was before its last race. */
export const cupFormat = (rules: SaveRules): Format<string> => ({
  holds: (data): data is string => rules.rcRacesRun(bytesIn(data)) !== undefined,
  merge: (mine, theirs) => (rules.rcCupSupersedes(bytesIn(theirs), bytesIn(mine)) ? theirs : mine),
});

/** Anyone can send any number of tracks, so their laps must not crowd out the player's other saves. */
const sharedLapLimits = { laps: 20, characters: 400_000 };

function withinLimits(runs: string[]): string[] {
  let characters = 0;
  const fits = (run: string): boolean =>
    characters + run.length <= sharedLapLimits.characters && (characters += run.length) > 0;
  return runs.filter(fits).slice(0, sharedLapLimits.laps);
}

/** The best run on each track from a link or the library, in Base64. The last ones give way when there are too many. */
export const sharedLapsFormat = (rules: SaveRules): Format<string[]> => ({
  holds: (data): data is string[] => Array.isArray(data) && data.every((run) => typeof run === 'string'),
  merge(mine, theirs) {
    const bests = new Map<string, { run: string; lap: LapRecord }>();
    for (const run of [...mine, ...theirs]) {
      const lap = rules.rcLapOf(bytesIn(run));
      if (!lap) continue;
      const kept = bests.get(lap.fingerprint);
      if (!kept || rules.rcLapOutranks(lap, kept.lap, lap.fingerprint)) bests.set(lap.fingerprint, { run, lap });
    }
    const merged = withinLimits([...bests.values()].map(({ run }) => run));
    return merged.join() === mine.join() ? mine : merged;
  },
});
