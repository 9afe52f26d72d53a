import { formatsOf, type Formats } from '../config/formats.js';
import { createTranslator, type Translate } from '../config/translate.js';
import { useEmbedState } from './context.js';

export const useTranslate = (): Translate =>
  createTranslator(
    useEmbedState((state) => state.config.messages),
    useEmbedState((state) => state.isTurned),
  );

export const useFormats = (): Formats =>
  formatsOf(useEmbedState((state) => state.config.messages.locale));
