// Chooses Park's screen from the address.
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import { canvasId } from '#web/shell/graphics.ts';
import { useValue } from '#web/shell/observable.ts';
import { go, type AppLocation, appLocation } from '#web/shell/router.ts';

import { builderState } from './builder/builder-state.ts';
import { BuilderScreen } from './builder/screen.tsx';
import { paths } from './level.ts';
import { LibraryScreen } from './library/screen.tsx';
import { FreePlay } from './menus/free-play.tsx';
import { LevelSelect } from './menus/level-select.tsx';
import { Title } from './menus/title.tsx';
import { Play } from './play/play.tsx';

interface Screen {
  /** Where the address should be. */
  path: string;
  title: string;
  content: JSX.Element;
}

export function screenFor({ path, isLaunch = false }: AppLocation): Screen {
  const index = catalogue.levels.findIndex((level) => level.path === path);
  const level = catalogue.levels[index];
  if (level) {
    const content = <Play source={level} mode={{ kind: 'campaign', index, route: level.route, isLaunch }} />;
    return { path, title: `${level.name} · Park`, content };
  }
  if (path === paths.free) return { path, title: 'Free play · Park', content: <FreePlay /> };
  if (path === paths.library) return { path, title: 'Map library · Park', content: <LibraryScreen /> };
  if (path === paths.test && builderState.testMap) {
    return {
      path,
      title: 'Test drive · Park',
      content: <Play source={builderState.testMap()} mode={{ kind: 'test' }} />,
    };
  }
  if (path === paths.builder || path === paths.test) {
    return { path: paths.builder, title: 'Map builder · Park', content: <BuilderScreen /> };
  }
  if (path === paths.campaign || `${path}/`.startsWith(`${paths.play}/`)) {
    return { path: paths.campaign, title: 'Levels · Park', content: <LevelSelect /> };
  }
  return { path: paths.title, title: 'Park · Tinkeryard', content: <Title /> };
}

export function App(): JSX.Element {
  const current = useValue(appLocation);
  const { path, title, content } = useMemo(() => screenFor(current), [current]);
  useLayoutEffect(() => {
    document.title = title;
    if (path !== current.path) go({ path }, 'replace');
  }, [current, path, title]);
  return (
    <main>
      <canvas id={canvasId} role="img" aria-label="The car and its surroundings" />
      {/* Every visit starts afresh, even one to the same address. */}
      <Fragment key={current}>{content}</Fragment>
    </main>
  );
}
