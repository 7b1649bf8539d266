import { ArrowLeft } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

import { paths } from '../level.ts';

interface MenuPageProps {
  heading: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen one step in from the title. */
export function MenuPage({ heading, tools, children }: MenuPageProps): JSX.Element {
  return (
    <div class="menu-page" data-menu>
      <header>
        <Button isBack icon={ArrowLeft} label="Back to the title screen" href={paths.title} />
        <h1>{heading}</h1>
        {tools}
      </header>
      {children}
    </div>
  );
}
