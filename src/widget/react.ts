/**
 * What the widget's build gives our code in place of React: Preact, and the few things that we use
 * and it lacks. The whole of preact/compat would add a twentieth to the widget's weight.
 */
import {
  h,
  options,
  render,
  type Component,
  type ComponentChild,
  type FunctionComponent,
  type VNode,
} from 'preact';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import { isSame } from '../store/isSame.js';

export { Component, createContext, createPortal, Fragment, h as createElement } from 'preact';
export {
  useContext,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'preact/hooks';

options.event = (event) => Object.assign(event, { nativeEvent: event });
options.vnode = ({ props }: VNode<Record<string, unknown>>) => {
  // Preact sets the element's property, for which any text means yes.
  if (props.translate === 'no') props.translate = false;
  if (props.spellCheck === false) props.spellcheck = false;
};

export function useSyncExternalStore<T>(
  subscribe: (onChange: () => void) => () => void,
  read: () => T,
): T {
  const value = read();
  const [{ shown }, rerender] = useState({ shown: { value, read } });
  Object.assign(shown, { value, read });

  useLayoutEffect(() => {
    function check(): void {
      if (!Object.is(shown.read(), shown.value)) rerender({ shown });
    }
    check();
    return subscribe(check);
  }, [subscribe, shown]);
  return value;
}

export const memo = (Inner: FunctionComponent): FunctionComponent =>
  function (this: Component, props) {
    this.shouldComponentUpdate = (next) => !isSame(props, next);
    return h(Inner, props);
  };

export const forwardRef =
  (draw: (props: object, ref: unknown) => ComponentChild) =>
  ({ ref, ...props }: { ref?: unknown }): ComponentChild =>
    draw(props, ref);

export const createRoot = (container: Element): object => ({
  render: (tree: ComponentChild) => render(tree, container),
  unmount: () => render(null, container),
});

/** zustand reaches React through its default export. */
export default { useSyncExternalStore, useCallback, useDebugValue(): void {} };
