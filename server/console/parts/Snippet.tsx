import type { ReactNode } from 'react';
import { SERVER } from '../api.js';
import { notify } from '../session.js';
import { Card } from './Page.js';

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** A tag of the widget's, on this server. */
export const tagOf = (name: string, attributes: Record<string, string | undefined>): string => {
  const given = Object.entries({ server: SERVER, ...attributes }).flatMap(([key, value]) =>
    value ? [`${key}="${escape(value)}"`] : [],
  );
  return `<${name} ${given.join(' ')}></${name}>`;
};

export function Snippet({ tags, children }: { tags: string[]; children?: ReactNode }): ReactNode {
  const text = [`<script type="module" src="${SERVER}/widget/arkapong.js"></script>`, ...tags].join(
    '\n',
  );

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notify({ text: 'Copied.' });
    } catch {
      notify({
        text: 'The browser would not copy it. Select the text and copy it.',
        isError: true,
      });
    }
  }

  return (
    <Card title="Put it on your page" actions={<button onClick={copy}>Copy the snippet</button>}>
      <pre>{text}</pre>
      <p className="soft">
        The page’s origin must be in the server’s <code>ALLOWED_ORIGINS</code>. {children}
      </p>
    </Card>
  );
}
