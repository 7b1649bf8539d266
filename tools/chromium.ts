// How the tests and the picture tools start the system's Chromium.
import type { LaunchOptions } from '@playwright/test';

export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM,
  // Software rendering gives the same WebGL2 on every machine, with or without a graphics card.
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};
