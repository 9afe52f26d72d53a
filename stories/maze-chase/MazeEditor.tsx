import { useId, useState, type CSSProperties } from 'react';
import { mazeChase } from '../../src/engine.js';
import { MazeChase, type MazeChaseProps } from '../../src/maze-chase.js';

const TYPE: CSSProperties = { font: '18px/24px monospace', margin: 0, padding: 0 };

function problemOf(maze: string): string | undefined {
  try {
    mazeChase.create({ maze });
  } catch (error) {
    return (error as Error).message;
  }
}

/** Marks the tile that a problem names, behind the text. */
function Mark({ problem = '' }) {
  const [, line, column] = /line (\d+), column (\d+)/.exec(problem)?.map(Number) ?? [];
  if (!line || !column) return null;
  const place = { top: `${line - 1}lh`, left: `${column - 1}ch`, width: '1ch', height: '1lh' };
  return <mark style={{ ...place, position: 'absolute', zIndex: -1, background: '#ff9d9d' }} />;
}

/** A maze to type, beside a game of the last one that was right. */
export function MazeEditor({ maze: first = '', ...props }: MazeChaseProps) {
  const [text, setText] = useState(first);
  const [maze, setMaze] = useState(first);
  const problem = problemOf(text);
  const lines = text.split('\n');
  const id = useId();

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: 16 }}>
      <div style={{ flex: '1 1 240px', minWidth: 0, fontFamily: 'system-ui, sans-serif' }}>
        <p>
          <code>#</code> wall, <code>.</code> spark, <code>o</code> star, <code>_</code> floor,{' '}
          <code>P</code> player, <code>H</code> house, <code>-</code> door
        </p>
        <div
          style={{
            ...TYPE,
            position: 'relative',
            zIndex: 0,
            overflow: 'auto',
            outline: '1px solid',
          }}
        >
          <Mark problem={problem} />
          <textarea
            aria-label="Your maze"
            aria-invalid={!!problem}
            aria-describedby={id}
            spellCheck={false}
            wrap="off"
            // As large as its text, so that the mark scrolls with it.
            rows={lines.length + 1}
            cols={lines.reduce((most, line) => Math.max(most, line.length), 0) + 2}
            style={{
              ...TYPE,
              display: 'block',
              minWidth: '100%',
              border: 0,
              background: 'none',
              resize: 'none',
            }}
            value={text}
            onChange={({ target: { value } }) => {
              setText(value);
              if (!problemOf(value)) setMaze(value);
            }}
          />
        </div>
        <p id={id} aria-live="polite">
          {problem ?? 'This maze can be played.'}
        </p>
      </div>
      {/* A new maze would otherwise wait for the next game. */}
      <MazeChase key={maze} {...props} maze={maze} style={{ flex: '1 1 400px' }} />
    </div>
  );
}
