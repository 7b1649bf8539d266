// What a browser needs to install the site. Its addresses are relative, so it holds under any sub-path.

export const siteDescription = 'Hands-on games that open from a link.';

/** The last fills its square, for systems that cut their own shape from it. */
export const icons = [
  { source: 'web/site/icons/192.png', pixels: 192, purpose: 'any' },
  { source: 'web/site/icons/512.png', pixels: 512, purpose: 'any' },
  { source: 'web/site/icons/maskable.png', pixels: 512, purpose: 'maskable' },
] as const;

export const manifest = (urlOf: (source: string) => string): string =>
  JSON.stringify({
    name: 'Tinkeryard',
    description: siteDescription,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#141a24',
    theme_color: '#12824a',
    icons: icons.map(({ source, pixels, purpose }) => ({
      src: urlOf(source),
      sizes: `${String(pixels)}x${String(pixels)}`,
      type: 'image/png',
      purpose,
    })),
  });
