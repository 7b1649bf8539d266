// A map from above, with the car, the target and, if it is known, a way between them.
import type { JSX } from 'preact';

import type { Shape, Sketch } from '#wasm/park.js';

import type { Route } from './level.ts';

const placed = ({ x, z, heading }: Shape): string => `translate(${String(x)} ${String(z)}) rotate(${String(-heading)})`;

function Box({ shape }: { shape: Shape }): JSX.Element {
  const { width, length, rounding, colour } = shape;
  return (
    <rect
      transform={placed(shape)}
      x={-width / 2}
      y={-length / 2}
      width={width}
      height={length}
      rx={rounding}
      fill={colour}
    />
  );
}

export function MapSketch({ sketch, route }: { sketch: Sketch; route?: Route | undefined }): JSX.Element {
  const { frame, shapes, target, car } = sketch;
  const viewBox = [frame.x - frame.width / 2, frame.z - frame.length / 2, frame.width, frame.length].join(' ');
  return (
    <svg class="sketch" viewBox={viewBox} role="img" aria-label="The level from above">
      <Box shape={{ ...frame, width: 5000, length: 5000 }} />
      {[...shapes, target].map((shape, index) => (
        <Box key={index} shape={shape} />
      ))}
      {route && <path class="sketch-forward" d={route.forward} />}
      {route && <path class="sketch-reverse" d={route.reverse} />}
      <Box shape={car} />
      {[target, car].map((shape, index) => (
        <path key={index} class="sketch-nose" transform={placed(shape)} d="M-.8 0L0 1.2L.8 0" />
      ))}
    </svg>
  );
}
