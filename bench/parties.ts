// The server under parties that race Park, alone and as one of two nodes, and under parties that race in RC.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median, type Benchmark, type Figure } from './figure.ts';
import { load, program, root } from './load.ts';

interface Delays {
  count: number;
  meanMs: number;
  percentile99Ms: number;
  worstMs: number;
}

interface Seen {
  poses: Delays;
  runs: Delays;
  roundsEnded: number;
  runsNotCounted: number;
  pagesOpened: number;
  stars: number;
  toysMoved: number;
}

interface Showdowns {
  ticks: number;
  ticksOnTime: number;
  coreShare: number;
  checksCoreShare: number;
  peakMemoryMb: number;
  seen: Seen;
}

const delay = (work: string, { count, meanMs, percentile99Ms, worstMs }: Delays): Figure => ({
  work,
  unit: 'ms',
  ours: meanMs,
  note: `the mean of ${String(count)}; 99th percentile and worst: ${String(percentile99Ms)}, ${String(worstMs)} ms`,
});

function showdowns(): Figure[] {
  const { ticks, ticksOnTime, seen, ...run } = load('parties', 1000, program) as Showdowns;
  const figures: Figure[] = [
    {
      work: 'ticks 10 ms late',
      unit: '%',
      ours: 100 * (1 - ticksOnTime / ticks),
      ceiling: 1,
      note: `${String(ticks)} ticks, ${String(seen.roundsEnded)} rounds ended, ${String(seen.pagesOpened)} sockets opened`,
    },
    delay('a pose, from its driver to another', seen.poses),
    delay('a run, from sent to counted', seen.runs),
    { work: 'runs not counted', unit: 'runs', ours: seen.runsNotCounted, ceiling: 0 },
    { work: 'share of one core', unit: '%', ours: 100 * run.coreShare },
    { work: 'further share for checking runs', unit: '%', ours: 100 * run.checksCoreShare },
    { work: 'peak memory', unit: 'MB', ours: run.peakMemoryMb, ceiling: 200 },
  ];
  return figures.map((figure) => ({ ...figure, work: `1,000 party players: ${figure.work}` }));
}

interface Racers {
  ticks: number;
  ticksOnTime: number;
  cpuSeconds: number;
  seconds: number;
  peakMemoryMb: number;
  traffic: { players: number; bytesPerSecond: number; withHeaders: number };
  seen: Seen;
}

function racers(players: number): Figure[] {
  const { ticks, ticksOnTime, traffic, seen, ...run } = load('racers', players, program) as Racers;
  // A party's tick is a thirtieth of a second for eight.
  const racerSeconds = (8 * ticks) / 30;
  const figures: Figure[] = [
    {
      work: 'ticks 10 ms late',
      unit: '%',
      ours: 100 * (1 - ticksOnTime / ticks),
      ceiling: 1,
      note: `${String(ticks)} ticks, ${String(seen.stars)} stars passed, ${String(seen.toysMoved)} toys set moving`,
    },
    { work: 'share of one core', unit: '%', ours: (100 * run.cpuSeconds) / run.seconds },
    { work: 'CPU for a second of one racer', unit: 'ms', ours: (1000 * run.cpuSeconds) / racerSeconds },
    { work: 'peak memory', unit: 'MB', ours: run.peakMemoryMb, ceiling: 400 },
    {
      work: "a second's bytes to one racer",
      unit: 'kB',
      ours: traffic.bytesPerSecond / 1000,
      ceiling: 6,
      note: `the most of ${String(traffic.players)}; ${(traffic.withHeaders / 1000).toFixed(2)} kB with TCP's and IP's headers`,
    },
  ];
  return figures.map((figure) => ({ ...figure, work: `${String(players)} RC racers: ${figure.work}` }));
}

async function withPostgres<Result>(use: (url: string) => Result): Promise<Result> {
  const script = spawn(join(root, 'tests/postgres.sh'), { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(script, 'exit');
  try {
    for await (const server of createInterface(script.stdout)) return use(`${server}postgres`);
    throw new Error('PostgreSQL did not start.');
  } finally {
    script.stdin.end();
    await exited;
  }
}

interface NodeUsage {
  hostCoreShare: number;
  relayCoreShare: number;
  hosted: number;
  relayed: number;
  seen: Seen;
}

async function relay(players: number): Promise<Figure[]> {
  const { direct, relayed } = await withPostgres(
    (url) => load('relay', players, program, url) as Record<'direct' | 'relayed', NodeUsage[]>,
  );
  const isAsMeant = (turns: NodeUsage[], count: number): boolean =>
    turns.every((turn) => turn.hosted === players && turn.relayed === count);
  if (!isAsMeant(direct, 0) || !isAsMeant(relayed, players)) throw new Error('A party moved to the other node.');

  const compare = (work: string, unit: string, valueOf: (turn: NodeUsage) => number): Figure => ({
    work: `A relayed player among ${String(players)}: ${work}`,
    unit,
    ours: median(relayed.map(valueOf)),
    peer: { name: 'a direct player', theirs: median(direct.map(valueOf)) },
  });
  return [
    compare("a second's CPU on the hosting node", 'µs', (turn) => (1e6 * turn.hostCoreShare) / players),
    compare("a second's CPU on the other node", 'µs', (turn) => (1e6 * turn.relayCoreShare) / players),
    compare("a pose's mean delay", 'ms', (turn) => turn.seen.poses.meanMs),
    compare('its 99th percentile', 'ms', (turn) => turn.seen.poses.percentile99Ms),
  ];
}

export const benchmarks: Benchmark[] = [
  { name: 'parties', measure: showdowns },
  { name: 'racers', measure: () => racers(400) },
  { name: 'relay', measure: () => relay(240) },
];
