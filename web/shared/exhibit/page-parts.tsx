// What the exhibits and the build game have in common: the heading, the stage and the footer.
import { Box, Volume2, VolumeX } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';
import type { Picture } from '#web/shell/page-data.ts';

import type { ExhibitFacts } from './facts.ts';
import { exhibitSound } from './sounds.ts';
import { type LazyStage, stageId } from './stage.ts';

const noteId = 'stage-note';

/** For a control that needs 3D. */
export function useNeeds3d(stage: LazyStage<unknown>): { isDisabled: boolean; describedBy?: string } {
  return useValue(stage.state).phase === 'working' ? { isDisabled: false } : { isDisabled: true, describedBy: noteId };
}

export function SoundButton({ hasText }: { hasText?: boolean }): JSX.Element {
  const isOn = useValue(exhibitSound) === 'on';
  const toggle = (): void => {
    exhibitSound.choose(isOn ? 'off' : 'on');
  };
  return (
    <Button icon={isOn ? Volume2 : VolumeX} label={hasText ? undefined : 'Sound'} isPressed={isOn} onClick={toggle}>
      {hasText && 'Sound'}
    </Button>
  );
}

export function Masthead({ headline, text, also }: Pick<ExhibitFacts, 'headline' | 'text' | 'also'>): JSX.Element {
  return (
    <header class="masthead">
      <a class="eyebrow" href="./">
        Tinkeryard
      </a>
      <h1>{headline}</h1>
      <p>{text}</p>
      <div>
        <SoundButton />
        {also && <Button href={also.href}>{also.text}</Button>}
      </div>
    </header>
  );
}

interface StageProps {
  stage: LazyStage<unknown>;
  label: string;
  picture: Picture | undefined;
  children: ComponentChildren;
}

export function Stage({ stage, label, picture, children }: StageProps): JSX.Element {
  const { phase, note } = useValue(stage.state);
  return (
    <div class="stage" data-phase={phase}>
      <canvas id={stageId} role="img" aria-label={label} />
      {picture &&
        phase !== 'working' &&
        // The styles show one, by the theme. Being lazy, the other is not downloaded.
        (['light', 'dark'] as const).map((theme) => (
          <img
            key={theme}
            class={theme}
            loading="lazy"
            src={picture[theme]}
            alt={picture.text}
            width={1200}
            height={630}
          />
        ))}
      <div class="stage-note glass" hidden={phase === 'working'}>
        <p id={noteId} role="status">
          {note}
        </p>
        {phase === 'asking' && (
          <Button icon={Box} onClick={stage.load}>
            Load 3D
          </Button>
        )}
      </div>
      {children}
    </div>
  );
}

export function Footer({ children }: { children: ComponentChildren }): JSX.Element {
  return <footer class="footer">{children}</footer>;
}
