import { translatorFor, type Translate } from './messages.js';
import { usePlay } from './usePlay.js';

export const useText = (): Translate => translatorFor(usePlay((play) => play.config.messages));
