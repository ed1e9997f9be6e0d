import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type DragEndEvent,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { clsx } from 'clsx';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';

/** The list with the named records in this order, in the places that they take between them, as the server does it. */
export function inOrder<Item extends { id: number }>(all: Item[], moved: Item[]): Item[] {
  const queue = [...moved];
  return all.map((item) => (moved.some(({ id }) => id === item.id) ? (queue.shift() ?? item) : item));
}

function Row({
  id,
  name,
  children,
}: {
  id: number;
  name: string;
  children: (handle: ReactNode) => ReactNode;
}): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id });
  return (
    <li
      ref={setNodeRef}
      // Escape puts the card back, and must not also close a dialog around it.
      data-takes-escape={isDragging || undefined}
      style={{ transform: transform ? `translateY(${Math.round(transform.y)}px)` : undefined, transition }}
      className={clsx(CARD, 'relative', isDragging && 'z-10 border-accent shadow-popover')}
    >
      {children(
        <IconButton
          ref={setActivatorNodeRef}
          icon={GripVertical}
          label={`Reorder ${name}`}
          title="Drag to reorder"
          className="cursor-grab! touch-none"
          {...attributes}
          {...listeners}
        />,
      )}
    </li>
  );
}

interface Props<Item> {
  label: string;
  items: Item[];
  nameOf: (item: Item) => string;
  onReorder: (items: Item[]) => void;
  children: (item: Item, handle: ReactNode) => ReactNode;
}

/** Cards that are put in order by dragging their handles, or with Space and the arrow keys. */
export function SortableList<Item extends { id: number }>({
  label,
  items,
  nameOf,
  onReorder,
  children,
}: Props<Item>): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier): number => items.findIndex((item) => item.id === id);
  const place = ({ id }: { id: UniqueIdentifier }): string =>
    `position ${indexOf(id) + 1} of ${items.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up at ${place(active)}.`,
    onDragOver: ({ over }) => (over ? `Now at ${place(over)}.` : undefined),
    onDragEnd: ({ active, over }) => `Dropped at ${place(over ?? active)}.`,
    onDragCancel: ({ active }) => `Put back at ${place(active)}.`,
  };
  const drop = ({ active, over }: DragEndEvent): void => {
    if (over && over.id !== active.id) onReorder(arrayMove(items, indexOf(active.id), indexOf(over.id)));
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={drop}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        <ul aria-label={label} className="flex flex-col gap-2">
          {items.map((item) => (
            <Row key={item.id} id={item.id} name={nameOf(item)}>
              {(handle) => children(item, handle)}
            </Row>
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}
