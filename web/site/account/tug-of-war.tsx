import type { JSX } from 'preact';

function Puller({ from, to, colour }: { from: number[]; to: number[]; colour: string }): JSX.Element {
  const [fromX = 0, fromY = 0, toX = 0, toY = 0] = [...from, ...to];
  const degrees = (Math.atan2(fromY - toY, fromX - toX) * 180) / Math.PI;
  return (
    <g fill={colour} stroke={colour} stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
      <circle cx={fromX} cy={fromY} r="2.5" />
      <line x1={fromX} y1={fromY} x2={toX} y2={toY} stroke-dasharray="0 7" />
      <path d="M0 0l-20 -8l5 8l-5 8z" transform={`translate(${to.join(' ')}) rotate(${degrees.toFixed()})`} />
    </g>
  );
}

/** Two cursors hauling a block to its pad. Decoration only. */
export function TugOfWar(): JSX.Element {
  return (
    <svg class="tug-of-war" viewBox="0 0 400 120" aria-hidden="true">
      <path d="M0 20h400M0 60h400M0 100h400" stroke="#fff" stroke-opacity="0.06" />
      <path d="M0 60h400" stroke="#fff" stroke-opacity="0.06" stroke-width="120" stroke-dasharray="1 39" />
      <rect x="284" y="20" width="80" height="80" rx="12" fill="#3ed18422" stroke="#3ed184" stroke-width="2" />
      <g transform="rotate(-6 80 60)">
        <rect x="52" y="36" width="56" height="56" rx="8" fill="#b98300" />
        <rect x="52" y="31" width="56" height="56" rx="8" fill="#ffc233" />
        <text x="80" y="66" text-anchor="middle" font-size="21" font-weight="750" fill="#3d2b00">
          2.0
        </text>
      </g>
      <Puller from={[106, 43]} to={[212, 30]} colour="#ff6b6b" />
      <Puller from={[109, 71]} to={[230, 88]} colour="#4dabf7" />
    </svg>
  );
}
