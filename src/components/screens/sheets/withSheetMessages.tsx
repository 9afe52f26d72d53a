import { useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import { SHEET_MESSAGES } from '../../../store/config/sheetMessages.js';
import { useEmbed } from '../../../store/hooks/context.js';

/** Gives the embed the text that a fetched component needs, before that is painted. */
export const withSheetMessages = (Content: ComponentType): ComponentType =>
  function WithSheetMessages(): ReactNode {
    const { addMessages } = useEmbed();
    useLayoutEffect(() => addMessages(SHEET_MESSAGES), [addMessages]);
    return <Content />;
  };
