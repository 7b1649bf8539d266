import { defineConfig } from '@playwright/test';

import { launchOptions } from '../../tools/chromium.ts';

export default defineConfig({
  globalSetup: './support/global-setup.ts',
  outputDir: '../../build/browser-tests/output',
  snapshotPathTemplate: 'references/{arg}{ext}',
  reporter: 'list',
  fullyParallel: true,
  // For two cores: a test spends part of its time waiting for a frame or a room's tick.
  workers: 3,
  retries: 0,
  // Only there to end a hang: software rendering on a busy machine is slow.
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    // Chromium's own software compositor costs far less than its graphics one does on an emulated card.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, '--disable-gpu-compositing'] },
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    serviceWorkers: 'block',
  },
});
