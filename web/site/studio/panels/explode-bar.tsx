// The slider and the camera's buttons, under the canvas.
import { Pause, Play } from 'lucide';
import type { JSX } from 'preact';

import type { Feedback } from '#wasm/exhibit_studio.js';
import { useLive } from '#web/shell/components/live.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';
import { usePart } from '#web/shell/observable.ts';

import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';

export function ExplodeBar(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const isPlaying = usePart(session.feedback, (now) => now.isPlaying);
  const slider = useLive<HTMLInputElement, Feedback>(session.feedback, (element, { explode }) => {
    element.valueAsNumber = Math.round(explode * 100);
  });
  return (
    <section class="explode-bar" aria-label="View">
      <ToolButton
        isIconOnly
        spec={isPlaying ? ['Pause', Pause, 'P'] : ['Play', Play, 'P']}
        onClick={() => {
          session.perform('play');
        }}
      />
      <label class="slider">
        <span>Explode</span>
        <input
          ref={slider}
          type="range"
          min={0}
          max={100}
          onInput={({ currentTarget: { valueAsNumber } }) => {
            session.updateView((draft) => {
              draft.setExplode(valueAsNumber / 100);
            });
          }}
        />
      </label>
      {state.can.xray && <ActionButton {...props} action="xray" isPressed={state.isXrayOn} />}
      <ActionButton {...props} isIconOnly action="zoomOut" />
      <ActionButton {...props} isIconOnly action="zoomIn" />
      <ActionButton {...props} action="fit" />
    </section>
  );
}
