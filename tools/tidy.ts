// Runs clang-tidy on every source file, a folder at a time as they are compiled. A pass is remembered until something
// that it read has changed. Its argument is the clang-tidy to run.
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';

interface Job {
  file: string;
  command: string;
  options: string[];
}

const [program = 'clang-tidy'] = process.argv.slice(2);
const passes = join(process.env.TINKERYARD_CACHE ?? '.cache', 'tidy');
const sysroot = join(execFileSync('em-config', ['CACHE'], { encoding: 'utf8' }).trim(), 'sysroot');
const wasmFlags = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];

function jobsOf(preset: string, flags: string[]): Job[] {
  const entries = JSON.parse(readFileSync(`build/${preset}/compile_commands.json`, 'utf8')) as Job[];
  const options = ['--quiet', `-p=build/${preset}`, ...flags.map((flag) => `--extra-arg=${flag}`)];
  return entries
    .map(({ file, command }) => ({
      file: relative('.', file),
      command: command.replaceAll(process.cwd(), ''),
      options,
    }))
    .filter((job) => unitsOf(job).length > 0);
}

/** The project's own .cpp files that it compiles. */
const unitsOf = ({ file }: Job): string[] =>
  [...sourcesOf(file).keys()].filter((path) => /^(src|tests|bench)\/.*\.cpp$/.test(path));

/** The file and the project's headers that it includes. Other headers come with the toolchain, which the command names. */
function sourcesOf(file: string, found = new Map<string, string>()): Map<string, string> {
  const source = readFileSync(file, 'utf8');
  found.set(file, source);
  for (const [, name = ''] of source.matchAll(/^#include "(.+)"/gm)) {
    const header = [dirname(file), '.', 'src', 'tests/native'].map((folder) => join(folder, name)).find(existsSync);
    if (header !== undefined && !found.has(header)) sourcesOf(header, found);
  }
  return found;
}

function passMarkerOf(job: Job): string {
  const inputs = [program, job, readFileSync('.clang-tidy', 'utf8'), [...sourcesOf(job.file)]];
  return join(passes, createHash('sha256').update(JSON.stringify(inputs)).digest('hex'));
}

async function check(job: Job): Promise<void> {
  const marker = passMarkerOf(job);
  const tidy = spawn(program, [...job.options, job.file]);
  const [findings, log] = await Promise.all([text(tidy.stdout), text(tidy.stderr), once(tidy, 'close')]);
  if (tidy.exitCode === 0) {
    writeFileSync(marker, '');
  } else {
    console.error(findings || log);
    process.exitCode = 1;
  }
}

// A file that both builds have is checked once, natively.
const native = jobsOf('native', []);
const checkedNatively = new Set(native.flatMap(unitsOf));
const jobs = [
  ...jobsOf('wasm', wasmFlags).filter((job) => !unitsOf(job).every((unit) => checkedNatively.has(unit))),
  ...native,
];
const queue = jobs.filter((job) => !existsSync(passMarkerOf(job)));
console.log(`${String(queue.length)} of ${String(jobs.length)} translation units to check`);
mkdirSync(passes, { recursive: true });
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let job = queue.pop(); job; job = queue.pop()) await check(job);
  }),
);
