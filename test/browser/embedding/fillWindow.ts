/** Makes the open host page's slot as large as the window, as on a page that is only the game. */
export const fillWindow = (page) =>
  page.locator('#slot').evaluate(({ style }) =>
    Object.assign(style, {
      position: 'fixed',
      inset: 0,
      width: 'auto',
      height: 'auto',
      margin: 0,
    }),
  );
