import { clsx } from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

/** The frame of anything that floats over the page. */
export const POPOVER = 'z-50 animate-appear rounded-lg border border-line-strong bg-raised shadow-popover';

interface MenuProps {
  /** A button. */
  trigger: ReactNode;
  align?: 'start' | 'end';
  defaultOpen?: boolean;
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', defaultOpen, children }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false} defaultOpen={defaultOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className={clsx(
            POPOVER,
            'max-h-(--radix-popper-available-height) max-w-80 min-w-52 overflow-y-auto p-1 outline-none',
          )}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ItemProps {
  onSelect: () => void;
  icon?: LucideIcon;
  /** Given, the item is one of a set of choices, and the chosen one is ticked. */
  chosen?: boolean;
  danger?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, chosen, danger, children, ...rest }: ItemProps): ReactNode {
  return (
    <Radix.Item
      {...rest}
      {...(chosen === undefined ? {} : { role: 'menuitemradio', 'aria-checked': chosen })}
      className={clsx(
        'flex min-h-8 cursor-pointer items-center gap-2 rounded-md px-2 py-1 outline-none select-none data-disabled:opacity-50 data-highlighted:bg-accent-soft',
        danger && 'text-danger',
      )}
    >
      {Icon && <Icon className={clsx(!danger && 'text-muted')} />}
      {children}
      {chosen && <Check className="ms-auto text-accent" />}
    </Radix.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Radix.Label className="px-2 py-1.5 text-xs text-muted">{children}</Radix.Label>;
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="-mx-1 my-1 border-t" />;
}
