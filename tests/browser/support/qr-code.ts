import type { Page } from '@playwright/test';
import jsQR from 'jsqr';

/** Reads the invitation's QR code from a picture of the screen, as a camera would. */
export async function scanQrCode(page: Page) {
  const picture = await page.getByRole('img', { name: 'QR code of the link' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height };
    },
    [...picture],
  );
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}
