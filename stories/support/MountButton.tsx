import type { Decorator } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';

function MountButton({ children }: { children: ReactNode }): ReactNode {
  const [isMounted, setMounted] = useState(false);
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <button style={{ justifySelf: 'start' }} onClick={() => setMounted(!isMounted)}>
        {isMounted ? 'Unmount' : 'Mount'}
      </button>
      {isMounted && children}
    </div>
  );
}

/** For what happens on mounting: the reader says when. */
export const withMountButton: Decorator = (story) => <MountButton>{story()}</MountButton>;
