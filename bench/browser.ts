// The Chromium in which pages are timed.
import { type Browser, chromium } from '@playwright/test';

import { launchOptions } from '../tools/chromium.ts';
import type { Drawing } from './figure.ts';

const cardOptions = {
  ...launchOptions,
  args: ['--enable-gpu', '--ignore-gpu-blocklist', '--use-angle=vulkan', '--disable-vulkan-surface'],
  // Shaders kept from an earlier visit would flatter a first one.
  env: { ...process.env, __GL_SHADER_DISK_CACHE: '0', MESA_SHADER_CACHE_DISABLE: 'true' },
};

export const launch = (drawing: Drawing): Promise<Browser> =>
  chromium.launch(drawing === 'card' ? cardOptions : launchOptions);

/** Undefined if Chromium would fall back to software. */
export async function nameOfCard(): Promise<string | undefined> {
  const browser = await launch('card');
  const page = await browser.newPage();
  const name = await page.evaluate(() => {
    const graphics = document.createElement('canvas').getContext('webgl2');
    const names = graphics?.getExtension('WEBGL_debug_renderer_info');
    return names ? String(graphics?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : undefined;
  });
  await browser.close();
  return /SwiftShader|llvmpipe/.test(name ?? '') ? undefined : name;
}
