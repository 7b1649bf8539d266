// The Cursors server under load. If TINKERYARD_EARLIER names the program of another build, `server_earlier` compares them.
import { join } from 'node:path';
import { median, type Benchmark, type Figure } from './figure.ts';
import { load, program, root } from './load.ts';
import { inTurns } from './timing.ts';

const ticksPerSecond = 30;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

interface Usage {
  cpuS: number;
  elapsedS: number;
  moves: number;
  snapshots: number;
  bytes: number;
  pulling: number;
}

/** For each second of snapshots that arrived, so that a server which falls behind gains nothing by it. */
const microsecondsPerPlayerSecond = ({ cpuS, snapshots }: Usage): number => (1e6 * cpuS * ticksPerSecond) / snapshots;

function delivery({ elapsedS, moves, snapshots, bytes }: Usage, players: number): string {
  const due = players * ticksPerSecond * elapsedS;
  return `${percent(moves / due)} of moves sent, ${percent(snapshots / due)} of ticks delivered, ${(bytes / snapshots).toFixed(0)} bytes each`;
}

function usageOf(build: string, players: number): Usage {
  const usage = load('ours', players, build) as Usage;
  if (usage.pulling < usage.snapshots) throw new Error('Some snapshots showed nobody pulling.');
  return usage;
}

const cpuWork = (players: number): string => `Server CPU for a second of one player, among ${String(players)}`;

async function compareWithEarlier(players: number): Promise<Figure[]> {
  const earlier = process.env.TINKERYARD_EARLIER;
  if (earlier === undefined) return [];
  const cost = (build: string) => () => microsecondsPerPlayerSecond(usageOf(build, players));
  const { ours, theirs } = await inTurns(7, { ours: cost(program), theirs: cost(earlier) });
  const listed = (runs: number[]): string => runs.map((run) => run.toFixed(0)).join(' ');
  const peer = { name: 'the earlier build', theirs: median(theirs), targetRatio: 1 };
  const note = `ours: ${listed(ours)}; theirs: ${listed(theirs)}`;
  return [{ work: cpuWork(players), unit: 'µs', ours: median(ours), peer, note }];
}

function compareCpu(players: number): Figure[] {
  const ours = usageOf(program, players);
  const peers: [name: string, targetRatio: number, ...words: string[]][] = [
    ['Colyseus with planck', 1 / 3, 'colyseus', process.execPath, join(root, 'bench/peers/colyseus.ts')],
    ['bare broadcast, reading on arrival', 1.5, 'bare', 'on-arrival'],
    ['bare broadcast, reading once a tick', 1.5, 'bare', 'on-tick'],
  ];
  return peers.map(([name, targetRatio, kind = '', ...words]) => {
    const theirs = load(kind, players, ...words) as Usage;
    return {
      work: cpuWork(players),
      unit: 'µs',
      ours: microsecondsPerPlayerSecond(ours),
      peer: { name, theirs: microsecondsPerPlayerSecond(theirs), targetRatio },
      note: `ours: ${delivery(ours, players)}; theirs: ${delivery(theirs, players)}`,
    };
  });
}

function snapshot(players: number, ceiling: number): Figure {
  const { bytes, jsonBytes } = load('snapshot', players) as { bytes: number; jsonBytes: number };
  const peer = { name: 'the same state as JSON', theirs: jsonBytes };
  return { work: `Snapshot, ${String(players)} players pulling`, unit: 'bytes', ours: bytes, peer, ceiling };
}

interface Punctuality {
  ticks: { count: number; late: number; medianMs: number; percentile99Ms: number; worstMs: number };
  peakMemoryMb: number;
  coreShare: number;
  playersDropped: number;
  vandals: number;
  vandalsDropped: number;
  submissionAnswers: Record<string, number>;
}

function punctuality(scenario: 'calm' | 'vandals' | 'submissions', crowd: string): Figure[] {
  const { ticks, vandals, ...run } = load(scenario, program) as Punctuality;
  const times = [ticks.medianMs, ticks.percentile99Ms, ticks.worstMs].map((ms) => ms.toFixed(1)).join(', ');
  const answers = Object.entries(run.submissionAnswers).map(([status, count]) => `${String(count)} answered ${status}`);
  const figures: Figure[] = [
    {
      work: 'ticks 10 ms late',
      unit: '%',
      ours: (100 * ticks.late) / ticks.count,
      ceiling: 1,
      note: `median, 99th percentile and worst: ${times} ms`,
    },
    { work: 'peak memory', unit: 'MB', ours: run.peakMemoryMb, ceiling: 200 },
    {
      work: 'share of one core',
      unit: '%',
      ours: 100 * run.coreShare,
      ...(answers.length > 0 && { note: answers.join(', ') }),
    },
    { work: 'players dropped', unit: 'clients', ours: run.playersDropped, ceiling: 0 },
  ];
  if (vandals > 0)
    figures.push({ work: 'bad clients kept', unit: 'clients', ours: vandals - run.vandalsDropped, ceiling: 0 });
  return figures.map((figure) => ({ ...figure, work: `${crowd}: ${figure.work}` }));
}

export const benchmarks: Benchmark[] = [
  { name: 'server_cpu', measure: () => [96, 960].flatMap(compareCpu) },
  { name: 'server_earlier', measure: () => compareWithEarlier(960) },
  { name: 'snapshot', measure: () => [snapshot(8, 100), snapshot(80, 1000)] },
  {
    name: 'cursors',
    measure: () => [
      ...punctuality('calm', '1,000 players'),
      ...punctuality('vandals', '1,000 players and 60 bad clients'),
    ],
  },
  { name: 'boards', measure: () => punctuality('submissions', '1,000 players and a flood of maps') },
];

interface Soak {
  samples: { memoryMb: number; descriptors: number }[];
  counts: Record<string, number>;
  coreShare: number;
}

/** It takes 20 minutes. The first five fill the caches, so growth is from the second five to the last five. */
export const soak: Benchmark = {
  name: 'soak',
  measure() {
    const { samples, counts, coreShare } = load('soak', 20, program) as Soak;
    const growth = (values: number[]): number => median(values.slice(-5)) - median(values.slice(5, 10));
    const memory = samples.map(({ memoryMb }) => memoryMb);
    const descriptors = samples.map((sample) => sample.descriptors);
    const events = Object.entries(counts).map(([name, count]) => `${String(count)} ${name}`);
    return [
      {
        work: 'Soak: growth in memory',
        unit: 'MB',
        ours: growth(memory),
        ceiling: 0.5,
        note: `each minute: ${memory.map((mb) => mb.toFixed(1)).join(' ')}`,
      },
      {
        work: 'Soak: growth in descriptors',
        unit: 'files',
        ours: growth(descriptors),
        ceiling: 0,
        note: `each minute: ${descriptors.join(' ')}`,
      },
      { work: 'Soak: share of one core', unit: '%', ours: 100 * coreShare, note: events.join(', ') },
    ];
  },
};
