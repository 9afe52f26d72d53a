import type { ReactNode } from 'react';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { MissedFeatures } from '../ui/LoadFailure.js';

/** The row of buttons that has Resume, with what features add to it and under it. */
export const PauseRow = ({ children }: { children: ReactNode }): ReactNode => (
  <>
    <div className="akp-row">
      {children}
      <FeatureSlot name="pauseButtons" />
    </div>
    <FeatureSlot name="pauseNotes" />
    <MissedFeatures />
  </>
);
