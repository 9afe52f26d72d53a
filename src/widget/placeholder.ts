/** The box before a game has loaded, or when it cannot. Plain DOM: React comes with the game. */

function div(className: string, ...children: (Node | string)[]): HTMLDivElement {
  const element = document.createElement('div');
  element.className = className;
  element.append(...children);
  return element;
}

export function placeholder(
  theme: unknown,
  failure?: { title: string; error: Error },
): HTMLElement {
  const root = div('akp-root akp-placeholder');
  root.dataset.akpTheme = String(theme);
  if (failure) {
    const message = div(
      'akp-part akp-error',
      div('akp-heading', failure.title),
      failure.error.message,
    );
    message.role = 'alert';
    root.append(message);
  }
  return root;
}
