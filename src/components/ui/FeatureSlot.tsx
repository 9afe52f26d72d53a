import type { ComponentType, ReactNode } from 'react';
import { usePlugins } from '../../store/hooks/context.js';
import type { SlotProps } from '../../store/shell/plugin.js';

type FeatureSlotProps<Name extends keyof SlotProps> = SlotProps[Name] & {
  name: Name;
  /** What stands here unless a feature replaces it. */
  children?: ReactNode;
};

type Filler = ComponentType<{ children?: ReactNode }> | undefined;

/** A named place on a screen, which features may add to or wrap. */
export function FeatureSlot<Name extends keyof SlotProps>({
  name,
  children,
  ...props
}: FeatureSlotProps<Name>): ReactNode {
  const plugins = usePlugins();
  const wrapped = plugins.reduce((content: ReactNode, { wrappers }) => {
    const Wrapper = wrappers?.[name] as Filler;
    return Wrapper ? <Wrapper {...props}>{content}</Wrapper> : content;
  }, children);
  return (
    <>
      {wrapped}
      {plugins.map((plugin) => {
        const Added = plugin.slots?.[name] as Filler;
        return Added && <Added key={plugin.feature} {...props} />;
      })}
    </>
  );
}
