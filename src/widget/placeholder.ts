/** The box before a game has loaded, or when it cannot. Plain DOM: React comes with the game. */

function div(className: string, ...children: (Node | string)[]): HTMLDivElement {
  const element = document.createElement('div');
  element.className = className;
  element.append(...children);
  return element;
}

export function placeholder(theme: unknown, fault?: { title: string; error: Error }): HTMLElement {
  const root = div('akp-root akp-placeholder');
  root.dataset.akpTheme = String(theme);
  if (fault) {
    const message = div('akp-part akp-fault', div('akp-heading', fault.title), fault.error.message);
    message.role = 'alert';
    root.append(message);
  }
  return root;
}
