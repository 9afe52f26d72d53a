import { useState, type ReactNode } from 'react';
import { usePages } from '../useData.js';
import { Empty, Loaded, More } from './Page.js';

/** `path` must have a query. */
export function PagedList<Row>({
  path,
  empty,
  renderRow,
}: {
  path: string;
  empty: string;
  renderRow(row: Row): ReactNode;
}): ReactNode {
  const pages = usePages<Row>(path);
  return (
    <>
      <Loaded data={pages}>
        {({ rows }) =>
          rows.length === 0 ? (
            <Empty>{empty}</Empty>
          ) : (
            <ol className="items">{rows.map(renderRow)}</ol>
          )
        }
      </Loaded>
      <More more={pages.more} />
    </>
  );
}

/** Which of a row's panels is open, and the props of the button for each. */
export function useToggle<Panel>(): [
  Panel | undefined,
  (panel: Panel) => { 'aria-expanded': boolean; onClick(): void },
] {
  const [open, setOpen] = useState<Panel>();
  return [
    open,
    (panel) => ({
      'aria-expanded': open === panel,
      onClick: () => setOpen(open === panel ? undefined : panel),
    }),
  ];
}
