import type { ReactNode } from 'react';

/** What people wrote in their reports of a score or a level. */
export const ReportNotes = ({
  reports,
}: {
  reports: readonly { note?: string | null }[];
}): ReactNode =>
  reports.map(
    ({ note }, index) =>
      note && (
        <blockquote key={index} dir="auto">
          {note}
        </blockquote>
      ),
  );
