import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MemberShifts } from '#contracts/brands/hours/routes.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Badge } from '#web/ui/Badge.tsx';
import { IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useBrand } from '../brand/api.ts';
import { useShifts } from './api.ts';
import { ShiftsDialog } from './ShiftsDialog.tsx';
import { weekInWords, zoneLabel } from './week.ts';

function Row({ member, onEdit }: { member: MemberShifts; onEdit: () => void }): ReactNode {
  const { name, uuid, shifts, on_shift, stays_away, until } = member;
  return (
    <li className="flex items-start gap-3 py-3 first:pt-0 last:pb-0">
      <Avatar name={name} uuid={uuid} />
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <bdi className="font-medium">{name}</bdi>
          <Badge tone={on_shift ? 'success' : 'neutral'}>
            {on_shift ? (shifts ? 'On shift' : 'Available') : 'Away'}
          </Badge>
          <span className="text-xs text-muted">
            {until && (
              <>
                until <Time value={until} />
              </>
            )}
            {stays_away && 'until marked back'}
          </span>
        </p>
        <p className="mt-1 text-xs text-muted">
          {shifts ? `${weekInWords(shifts.weekly)} · ${zoneLabel(shifts.time_zone)}` : 'No shifts'}
        </p>
      </div>
      {member.can_edit && <IconButton icon={Pencil} label={`Edit the shifts of ${name}`} onClick={onEdit} />}
    </li>
  );
}

export function ShiftsCard(): ReactNode {
  const query = useShifts(useBrand().id);
  const [editing, setEditing] = useState<MemberShifts>();
  return (
    <Card
      title="Shifts"
      description="Outside their shifts, members are away. Someone who is marked away by hand stays away, as for a holiday."
    >
      <Loaded query={query} failure="Failed to load the shifts.">
        {({ members }) => (
          <ul className="divide-y">
            {members.map((member) => (
              <Row key={member.user_id} member={member} onEdit={() => setEditing(member)} />
            ))}
          </ul>
        )}
      </Loaded>
      {editing && <ShiftsDialog member={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
