/** Opens a Radix dialog, which traps the focus, locks scrolling and closes on Escape. */
import * as Dialog from '@radix-ui/react-dialog';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.body.appendChild(document.createElement('div'))).render(
  h(
    Dialog.Root,
    { defaultOpen: true },
    h(Dialog.Overlay),
    h(
      Dialog.Content,
      { id: 'modal', 'aria-describedby': undefined },
      h(Dialog.Title, null, 'A game'),
      h(Dialog.Close, { id: 'close' }, 'Close'),
      h('div', { id: 'slot' }),
    ),
  ),
);
