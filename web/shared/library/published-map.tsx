import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { FailurePage } from '#web/shell/components/failure-page.tsx';
import { reasonOf } from '#web/shell/loading.ts';

import { fetchMap, type GameLibrary } from './library.ts';

interface PublishedMapProps {
  library: GameLibrary;
  id: string;
  /** The page of the library's listings. */
  back: { name: string; path: string };
  loading: JSX.Element;
  children: (file: Blob) => JSX.Element;
}

/** Downloads a map for the game to play, or says why it could not. */
export function PublishedMap({ library, id, back, loading, children }: PublishedMapProps): JSX.Element {
  const [map, setMap] = useState<Blob | string>();
  useEffect(() => {
    void fetchMap(library.game, id)
      .then((response) => response.blob())
      .catch(reasonOf)
      .then(setMap);
  }, [id]);
  if (map instanceof Blob) return children(map);
  if (map === undefined) return loading;
  return (
    <FailurePage heading={`The ${library.noun} did not open`} reason={map}>
      <Button isPrimary isBack href={back.path}>
        {back.name}
      </Button>
    </FailurePage>
  );
}
