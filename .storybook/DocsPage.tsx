import {
  Controls,
  Description,
  Primary,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

/** A component's own page leads with its table of props. The other pages go straight to their stories. */
export function DocsPage(): ReactNode {
  const { listsProps } = useOf('meta', ['meta']).preparedMeta.parameters;
  return (
    <>
      <Title />
      <Description />
      {listsProps && (
        <>
          <Primary />
          <Controls />
        </>
      )}
      <Stories includePrimary={!listsProps} />
    </>
  );
}
