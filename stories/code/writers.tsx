/** The two ways in which a story gets its code. */
import type { StoryObj } from '@storybook/react-vite';
import { createElement, type ComponentType, type ReactElement } from 'react';
import type { CodeWriter } from './shownCode.js';
import { writeApp } from './writeApp.js';

export const withCss = (element: ReactElement, css?: string): ReactElement =>
  css ? (
    <>
      <style>{css}</style>
      {element}
    </>
  ) : (
    element
  );

/** The component with the story's args, so the code follows the controls. */
export const usageOf =
  ({ component, entry }: { component: string; entry: string }): CodeWriter =>
  (args, { css }) =>
    writeApp(entry, withCss(createElement(component, args), css));

/** A story that runs a whole file, and shows that file. */
export const example = (
  App: ComponentType,
  source: string,
): Pick<StoryObj, 'parameters'> & { render(): ReactElement } => ({
  render: () => <App />,
  parameters: { code: () => source, controls: { disable: true } },
});

/** The same for a piece of a plain page. */
export const htmlExample = (html: string): StoryObj => ({
  // Its script tag does not run.
  loaders: async () => (await import('./defineWidget.js')).defineWidget(),
  render: () => <div dangerouslySetInnerHTML={{ __html: html }} />,
  parameters: {
    code: () => html,
    controls: { disable: true },
    docs: { source: { language: 'html' } },
  },
});
