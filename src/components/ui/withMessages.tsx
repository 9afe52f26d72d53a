import { useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import type { Messages } from '../../store/config/translate.js';
import { useShell } from '../../store/hooks/context.js';

/** Gives the shell the text that a fetched component needs, before that is painted. */
export const withMessages = <Props extends object>(
  messages: Messages,
  Content: ComponentType<Props>,
): ComponentType<Props> =>
  function WithMessages(props): ReactNode {
    const { addMessages } = useShell();
    useLayoutEffect(() => addMessages(messages), [addMessages]);
    return <Content {...props} />;
  };
