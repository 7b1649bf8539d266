// Made by the site's build from the levels folder.
declare module 'virtual:park-levels' {
  import type { Catalogue } from '#web/games/park/level.ts';

  const catalogue: Catalogue;
  export default catalogue;
}

declare module 'virtual:park-maps' {
  const catalogue: { levels: Pick<import('./level.ts').Level, 'id' | 'name' | 'path' | 'mapUrl'>[] };
  export default catalogue;
}
