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
  const { title, parameters } = useOf('meta', ['meta']).preparedMeta;
  const { listsProps } = parameters;
  return (
    <>
      <Title>{title.replace('/', ': ')}</Title>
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
