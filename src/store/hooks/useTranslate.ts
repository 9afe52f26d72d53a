import { formatsOf, type Formats } from '../config/formats.js';
import { createTranslator, type Translate } from '../config/translate.js';
import { useShellState } from './context.js';

export const useTranslate = (): Translate =>
  createTranslator(
    useShellState((state) => state.config.messages),
    useShellState((state) => state.isTurned),
  );

export const useFormats = (): Formats =>
  formatsOf(useShellState((state) => state.config.messages.locale));
