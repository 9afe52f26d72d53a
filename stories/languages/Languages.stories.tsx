import type { Meta, StoryObj } from '@storybook/react-vite';
import { createElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Arcade } from '../../src/arcade.js';
import { LevelEditor } from '../../src/editor.js';
import { Arkapong } from '../../src/index.js';
import { messages as de } from '../../src/locales/de.js';
import { messages as es } from '../../src/locales/es.js';
import { messages as fr } from '../../src/locales/fr.js';
import { messages as ja } from '../../src/locales/ja.js';
import { messages as pt } from '../../src/locales/pt.js';
import { messages as zh } from '../../src/locales/zh.js';
import { MazeChase } from '../../src/maze-chase.js';
import { RollABall } from '../../src/roll-a-ball.js';
import { Imported, writeApp } from '../code/writeApp.js';
import { example, htmlExample } from '../code/writers.js';
import RegionExample from '../examples/languages/Region.js';
import regionSource from '../examples/languages/Region.tsx?raw';
import widgetSource from '../examples/languages/widget.html?raw';
import { combine, pressing } from '../support/combine.js';
import { oneOf } from '../support/controls.js';
import { expectWidgetToFit, showsButton, showsDialog } from '../support/expectations.js';

const DICTIONARIES = { de, es, fr, ja, pt, zh };

const COMPONENTS = {
  Arkapong: { Component: Arkapong, entry: 'arkapong', props: { modes: 'all', autoStart: false } },
  MazeChase: { Component: MazeChase, entry: 'arkapong/maze-chase', props: { modes: 'all' } },
  RollABall: { Component: RollABall, entry: 'arkapong/roll-a-ball', props: { modes: 'all' } },
  Arcade: { Component: Arcade, entry: 'arkapong/arcade', props: { modes: 'all' } },
  LevelEditor: { Component: LevelEditor, entry: 'arkapong/editor', props: {} },
} as const;

interface Choice {
  language: keyof typeof DICTIONARIES;
  component: keyof typeof COMPONENTS;
  storageKey?: string;
}

function writeChoice({ language, component }: Choice): string {
  const { entry, props } = COMPONENTS[component];
  const messages = new Imported('messages', `arkapong/locales/${language}`);
  return writeApp(entry, createElement(component, { messages, ...props }));
}

/**
 * English is built in. Each of the six other languages is one import, which serves all the games
 * and the editor. They are model-translated.
 */
export default {
  title: 'Languages',
  argTypes: {
    language: { ...oneOf(Object.keys(DICTIONARIES)), description: 'The dictionary to import.' },
    component: { ...oneOf(Object.keys(COMPONENTS)), description: 'What gets it as `messages`.' },
  },
  parameters: { code: writeChoice, listsProps: true },
  render({ language, component, storageKey }) {
    const { Component, props } = COMPONENTS[component];
    return <Component {...props} messages={DICTIONARIES[language]} storageKey={storageKey} />;
  },
} satisfies Meta<Choice>;

type Story = StoryObj<Choice>;

/** `button` names a message that is on a button at first. */
const inLanguage = (
  language: Choice['language'],
  component: Choice['component'],
  button: string,
): Story => ({
  args: { language, component },
  play: showsButton(DICTIONARIES[language][button] as string),
});

/** Choose any language and any component in the controls. The code follows them. */
export const Spanish: Story = inLanguage('es', 'Arkapong', 'highScores');
export const German: Story = inLanguage('de', 'MazeChase', 'highScores');
export const French: Story = inLanguage('fr', 'LevelEditor', 'editor.startOver');
export const Portuguese: Story = inLanguage('pt', 'RollABall', 'highScores');
export const Japanese: Story = inLanguage('ja', 'Arkapong', 'highScores');
export const Chinese: Story = inLanguage('zh', 'MazeChase', 'highScores');

/** A dictionary is a plain object. Change any of its words, and its `locale` for a region's numbers and dates. */
export const Region = combine(example(RegionExample, regionSource), pressing('Rangliste'), {
  play: showsDialog('Rangliste', /128['’]450/),
});

/** The element fetches the dictionary that its `locale` names. With `auto` it follows the browser. */
export const Widget: StoryObj = {
  ...htmlExample(widgetSource),
  async play({ canvasElement }) {
    await waitFor(() =>
      expect(canvasElement.querySelector('arkapong-game')?.shadowRoot?.textContent).toContain(
        fr.newGame,
      ),
    );
    await expectWidgetToFit(canvasElement);
  },
};
