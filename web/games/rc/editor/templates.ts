// The built-in tracks. A chunk of its own, so that it is downloaded only when one is to be chosen.
const files = import.meta.glob<string>('../../../../content/rc/tracks/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const templates = Object.values(files).map((text) => {
  const { name, venue } = JSON.parse(text) as { name: string; venue: string };
  return { name, venue, text };
});
