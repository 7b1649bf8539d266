// The native benchmarks, which Google Benchmark times.
import { execFileSync } from 'node:child_process';

import type { Benchmark, Figure } from './figure.ts';

interface Result {
  real_time: number;
  time_unit: string;
  label?: string;
  skipped?: boolean;
}

const run = (...options: string[]): string =>
  execFileSync('build/native/bin/benchmarks', options, { encoding: 'utf8' });

function measure(name: string): Figure[] {
  const report = run(`--benchmark_filter=^${name}$`, '--benchmark_format=json');
  return (JSON.parse(report) as { benchmarks: Result[] }).benchmarks
    .filter(({ skipped }) => !skipped)
    .map(({ real_time, time_unit, label }) => ({
      work: `Native ${name}`,
      unit: time_unit,
      ours: real_time,
      note: label,
    }));
}

export const benchmarks: Benchmark[] = run('--benchmark_list_tests')
  .trim()
  .split('\n')
  .map((name) => ({ name, measure: () => measure(name) }));
