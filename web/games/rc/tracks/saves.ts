// How an import merges the saves of RC's tracks.
import tracks from 'virtual:rc-tracks';

import type { MainModule } from '#wasm/saves.js';
import { counted } from '#web/shell/counted.ts';
import type { SaveKind } from '#web/shell/save-kind.ts';

import { venues } from '../places.ts';
import type { ListedTrack } from './listed-track.ts';
import { capitalised, cupName, levels, metalOf } from './names.ts';
import { bytesIn, cupFormat, type Format, lapFormat, saveNames, sharedLapsFormat, trophyFormat } from './stored.ts';

function kindOf<Data>(name: string, label: string, format: Format<Data>, describe: (data: Data) => string): SaveKind {
  return {
    names: new RegExp(`^${name.replaceAll('.', '\\.')}$`),
    label: () => `RC: ${label}`,
    describe: (data) => (format.holds(data) ? describe(data) : undefined),
    merge: (mine, theirs) => (format.holds(mine) && format.holds(theirs) ? format.merge(mine, theirs) : mine),
  };
}

function kindsOfTrack(rules: MainModule, { id, name, fingerprint }: ListedTrack): SaveKind[] {
  const ghostFormat: Format<string> = {
    holds: (data): data is string => rules.rcLapOf(bytesIn(data)) !== undefined,
    merge(mine, theirs) {
      const [kept, lap] = [mine, theirs].map((run) => rules.rcLapOf(bytesIn(run)));
      return kept && lap && rules.rcLapOutranks(lap, kept, fingerprint) ? theirs : mine;
    },
  };
  return [
    kindOf(saveNames.lap(id), `best lap of ${name}`, lapFormat(rules, fingerprint), ({ steps }) =>
      rules.rcTimeText(steps),
    ),
    kindOf(saveNames.ghost(id), `ghost of ${name}`, ghostFormat, (run) => rules.rcRunTime(bytesIn(run)) ?? ''),
  ];
}

/** With the names of those saves that the hub's summary counts. */
export function trackSaves(rules: MainModule): { kinds: SaveKind[]; countedNames: string[] } {
  const trophies = venues.flatMap((venue) =>
    levels.map((level) => ({
      name: saveNames.trophy(venue, level),
      label: `trophy of the ${cupName(venue)} on ${capitalised(level)}`,
    })),
  );
  const racesIn = (cup: string): string => `${counted(rules.rcRacesRun(bytesIn(cup)) ?? 0, 'race')} run`;
  return {
    kinds: [
      ...tracks.flatMap((track) => kindsOfTrack(rules, track)),
      ...trophies.map(({ name, label }) => kindOf(name, label, trophyFormat(rules), metalOf)),
      ...venues.map((venue) => kindOf(saveNames.cup(venue), `latest ${cupName(venue)}`, cupFormat(rules), racesIn)),
      kindOf(saveNames.sharedLaps, 'laps of shared tracks', sharedLapsFormat(rules), ({ length }) =>
        counted(length, 'track'),
      ),
    ],
    countedNames: [...trophies.map(({ name }) => name), ...tracks.map(({ id }) => saveNames.lap(id))],
  };
}
