// The screens of a venue's page that its first frame does not need, as one download.
import './styles/later.css';

export { KeyboardHint, PadTeacher, PauseMenu } from '../screens/later-screens.ts';
export { Board } from './board.tsx';
export { CarChooser } from './car-chooser.tsx';
export { NewCar } from './new-car.tsx';
export { Result } from './results/result.tsx';
