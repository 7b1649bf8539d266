// The screens that the first frame does not need, as one download.
export { Board } from './board.tsx';
export { KeyboardHint } from './keyboard-legend.tsx';
export { PadTeacher } from './pad-teacher.tsx';
export { PauseMenu } from './pause-menu.tsx';
export { Result } from './result.tsx';
export { KeyboardSeat, PadSeats, SinglePlayerButton } from './seats.tsx';
