import { FolderOpen, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Category } from '#contracts/content/knowledge-base/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { ActiveToggle, Entry } from '../ordering/Entry.tsx';
import { SortableList } from '../ordering/SortableList.tsx';
import { deleteCategory, reorderCategories, setCategoryActive, useCategories } from './api.ts';
import { CategoryDialog } from './CategoryDialog.tsx';

function CategoryList({
  categories,
  onEdit,
}: {
  categories: Category[];
  onEdit: (category: Category) => void;
}): ReactNode {
  const brandId = useBrand().id;
  if (categories.length === 0) return <EmptyState icon={FolderOpen} title="No categories found" />;
  return (
    <SortableList
      label="Categories"
      items={categories}
      nameOf={({ name }) => name}
      onReorder={(moved) => reorderCategories(brandId, moved)}
    >
      {(category, handle) => (
        <Entry
          handle={handle}
          title={category.name}
          dimmed={!category.is_active}
          detail={
            <>
              {category.description && <p dir="auto">{category.description}</p>}
              {plural(category.count, 'article')} · Created <Time value={category.created_at} as="date" />
            </>
          }
          controls={
            !category.is_fallback && (
              <ActiveToggle
                name={category.name}
                active={category.is_active}
                onChange={(active) => setCategoryActive(brandId, category, active)}
              />
            )
          }
          onEdit={() => onEdit(category)}
          onDelete={category.is_fallback ? undefined : () => void deleteCategory(brandId, category)}
        />
      )}
    </SortableList>
  );
}

export function CategoriesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useCategories(useBrand().id);
  const [editing, setEditing] = useState<{ category?: Category }>();
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Manage Categories"
      description="The articles of an inactive category are hidden on the ticket page."
      shape="md"
      focusOn="[data-add]"
    >
      <div className="mb-3 max-h-96 overflow-y-auto">
        <Loaded query={query} failure="Failed to load categories">
          {({ categories }) => (
            <CategoryList categories={categories} onEdit={(category) => setEditing({ category })} />
          )}
        </Loaded>
      </div>
      <Actions>
        <Button data-add icon={Plus} className="me-auto" onClick={() => setEditing({})}>
          Add Category
        </Button>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </Actions>
      {editing && <CategoryDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Dialog>
  );
}
