// Every page runs this as a blocking script, since a module would come after the first paint.
import { followTheme } from './theme.ts';

followTheme();
