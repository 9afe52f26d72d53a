import type { ReactNode } from 'react';
import { ModeList } from '../../modes/ModeList.js';
import { poster } from './poster.js';

export const ModePicker = (): ReactNode => <ModeList pictures={{ classic: poster }} />;
