// The library's entry point. Its code is downloaded only here, so that playing never waits for it.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { StartFailure } from '#web/shell/components/start-failure.tsx';
import { hasServer } from '#web/shell/host.ts';
import { downloaded, reasonOf } from '#web/shell/loading.ts';
import { go } from '#web/shell/router.ts';

import { paths } from '../level.ts';
import { Loading } from '../loading.tsx';

export function LibraryScreen(): JSX.Element {
  const [content, setContent] = useState(<Loading what="the library" />);
  useEffect(() => {
    if (!hasServer()) {
      go({ path: paths.title }, 'replace');
      return;
    }
    void downloaded('It', import('./library.tsx'))
      .then(
        ({ Library }) => <Library />,
        (error: unknown) => <StartFailure game="The library" reason={reasonOf(error)} />,
      )
      .then(setContent);
  }, []);
  return content;
}
