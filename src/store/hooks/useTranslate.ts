import { createTranslator, type Translate } from '../config/messages.js';
import { useEmbedState } from './context.js';

export const useTranslate = (): Translate =>
  createTranslator(
    useEmbedState((state) => state.config.messages),
    useEmbedState((state) => state.isTurned),
  );
