import type { ReactNode } from 'react';
import { Levels } from './galleries/Levels.js';
import { Card, Page } from './parts/Page.js';
import { Scores } from './scores/Scores.js';

export const Review = (): ReactNode => (
  <Page title="Review" lead="Whatever you do here can be undone for a day, from the log.">
    <Card title="Flagged runs">
      <Scores
        query="waiting=flagged"
        empty="No run is waiting. A flagged run is hidden from others until you pass it."
      />
    </Card>
    <Card title="Reported runs">
      <Scores query="waiting=reported" empty="No report is waiting." />
    </Card>
    <Card title="New levels">
      <Levels query="state=waiting" empty="No level is waiting." />
    </Card>
    <Card title="Reported levels">
      <Levels query="state=reported" empty="No level has been reported." />
    </Card>
  </Page>
);
