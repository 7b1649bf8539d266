// Maps and drives for tests. Every fixture level is one lane: 20 s to reach a bay 7 m straight ahead, along +Z.
import { fixture, readJson } from './files.ts';

export const laneWith = (changes: object = {}) => ({
  ...readJson(fixture('campaign/levels/zebra.json')),
  ...changes,
});

/** Room to drive about without meeting the bay or the time limit. */
export const fieldWith = (...objects: object[]) =>
  laneWith({ timeLimit: 600, bay: { x: -20, z: -10, width: 5, length: 8, heading: 0 }, objects });

export const thing = (asset: string, x: number, z: number, body = 'static') => ({
  id: asset,
  asset,
  position: [x, 0, z],
  heading: 0,
  body,
});

/** Lines of a key script: '15 W A'. */
export const script = (...lines: string[]) =>
  lines.map((line) => line.split(' ')).map(([frames, ...keys]) => ({ frames: Number(frames), keys }));

const framesWasted = { 1: 780, 2: 420, 3: 10 };

/** Parks in a lane, just slowly enough for that many stars. */
export const laneRun = (stars: 1 | 2 | 3) => script('5 W', `${framesWasted[stars]} Space`, '100 W', '110 Space');
