// Loads the builder on demand, so that playing never waits for it.
import { Flag, House, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { FailurePage } from '#web/shell/components/failure-page.tsx';
import { useHasMouse } from '#web/shell/editor/has-mouse.ts';
import { downloaded, reasonOf } from '#web/shell/loading.ts';

import { paths } from '../level.ts';
import { Loading } from '../loading.tsx';

function MainMenuButton(): JSX.Element {
  return (
    <Button isBack icon={House} href={paths.title}>
      Main menu
    </Button>
  );
}

function OpenOnDesktop(): JSX.Element {
  return (
    <div class="interlude" data-menu>
      <div class="panel">
        <h1>Open on desktop</h1>
        <p>The map builder needs a mouse or a trackpad. Your drafts are as you left them.</p>
        <div class="actions">
          <Button isPrimary icon={Flag} href={paths.campaign}>
            Play campaign
          </Button>
          <MainMenuButton />
        </div>
      </div>
    </div>
  );
}

async function loadBuilder(): Promise<JSX.Element> {
  const { openBuilder } = await downloaded('The builder', import('./builder-page.tsx'));
  return openBuilder();
}

function Loader(): JSX.Element {
  const [content, setContent] = useState<JSX.Element | string>();
  const load = (): void => {
    setContent(undefined);
    void loadBuilder().catch(reasonOf).then(setContent);
  };
  useEffect(load, []);
  if (typeof content !== 'string') return content ?? <Loading what="the builder" />;
  return (
    <FailurePage heading="The builder did not start" reason={content}>
      <div class="actions">
        <Button isPrimary icon={RotateCcw} onClick={load}>
          Try again
        </Button>
        <MainMenuButton />
      </div>
    </FailurePage>
  );
}

export function BuilderScreen(): JSX.Element {
  return useHasMouse() ? <Loader /> : <OpenOnDesktop />;
}
