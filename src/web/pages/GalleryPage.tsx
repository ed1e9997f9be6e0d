import { Archive, ChevronDown, Inbox, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { DemoOnly } from '#web/features/platform/site/DemoOnly.tsx';
import { useTitle } from '#web/lib/title.ts';
import { Avatar, BrandMark } from '#web/ui/Avatar.tsx';
import { Badge, Count, TONES, type Tone } from '#web/ui/Badge.tsx';
import { Banner } from '#web/ui/Banner.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Card, Stat } from '#web/ui/Card.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Counter, Field, Input, Select, Textarea } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { Menu, MenuItem } from '#web/ui/Menu.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Stars } from '#web/ui/Stars.tsx';
import { EmptyState, ErrorState, Skeleton } from '#web/ui/States.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { Time } from '#web/ui/Time.tsx';
import { toast } from '#web/ui/toast.ts';
import { useImagePicker } from '#web/ui/use-image-picker.ts';

const ROW = 'flex flex-wrap items-center gap-2';
const sampleToast = (): void => toast('A sample message.');

function Controls(): ReactNode {
  const [sheetOpen, setSheetOpen] = useState(false);
  const [page, setPage] = useState(2);
  const ask = async (): Promise<void> => {
    const question = {
      title: 'Delete the sample?',
      message: 'Nothing is really deleted.',
      action: 'Delete',
      danger: true,
    };
    if (await askToConfirm(question)) sampleToast();
  };
  return (
    <Card title="Buttons, menus and dialogs">
      <div className={ROW}>
        <Button variant="primary" icon={Plus} onClick={sampleToast}>
          Toast
        </Button>
        <Button onClick={() => setSheetOpen(true)}>Sheet</Button>
        <Button variant="danger" onClick={ask}>
          Confirm
        </Button>
        <Button busy>Busy</Button>
        <IconButton icon={Trash2} label="Icon button" onClick={sampleToast} />
        <Menu
          trigger={
            <Button variant="ghost" icon={ChevronDown}>
              Menu
            </Button>
          }
        >
          <MenuItem icon={Archive} onSelect={sampleToast}>
            Archive
          </MenuItem>
          <MenuItem icon={Trash2} danger onSelect={sampleToast}>
            Trash
          </MenuItem>
        </Menu>
        <CopyButton text="Sample text" />
      </div>
      <Pagination page={page} pages={9} numbers={5} onChange={setPage} />
      <Dialog open={sheetOpen} onOpenChange={setSheetOpen} title="A sheet" shape="right">
        It traps the focus, and closes on Escape.
      </Dialog>
    </Card>
  );
}

function Fields(): ReactNode {
  const [text, setText] = useState('');
  const [on, setOn] = useState(true);
  const picker = useImagePicker(...useState<File[]>([]));
  return (
    <Card title="Fields">
      <Field label="With an error" error="Subject is required">
        <Input />
      </Field>
      <Field label="With a counter" aside={<Counter text={text} max={LIMITS.note} />}>
        <Textarea rows={2} value={text} onChange={(event) => setText(event.target.value)} />
      </Field>
      <Field label="With a hint" hint="A native list, which phones show well.">
        <Select>
          <option>Low</option>
          <option>Medium</option>
          <option>High</option>
        </Select>
      </Field>
      <Switch label="Switch" status={on ? 'Enabled' : 'Disabled'} checked={on} onChange={setOn} />
      <div className={ROW}>
        <Checkbox label="Checkbox" defaultChecked />
        <AttachButton picker={picker} />
      </div>
      <PickedImages picker={picker} />
    </Card>
  );
}

function Content(): ReactNode {
  return (
    <Card title="Content">
      <div className={ROW}>
        {(Object.keys(TONES) as Tone[]).map((tone) => (
          <Badge key={tone} tone={tone}>
            {tone}
          </Badge>
        ))}
        <Count value={3} label="unread" />
      </div>
      <div className={ROW}>
        <Avatar name="Odette Sample" /> Odette Sample
        <BrandMark brand={{ name: 'Sample Store', logo_url: null }} /> Sample Store
        <Stars rating={4} />
      </div>
      <PlainText text="Text stays text, <b>like this</b>, and https://example.com is a link." />
      <PlainText text="الفستان لا يعمل (HUD v2)!" />
      <Stat label="Sample figure" value={128} note={<Time value="2026-06-23T18:00:00Z" />} />
      <Meter label="Sample meter" fraction={0.6} />
      {(['info', 'success', 'warning', 'danger'] as const).map((tone) => (
        <Banner key={tone} tone={tone}>
          A sample {tone} banner.
        </Banner>
      ))}
    </Card>
  );
}

export default function GalleryPage(): ReactNode {
  useTitle('Component gallery');
  return (
    <DemoOnly>
      <h1 className="mt-4 text-xl font-semibold tracking-tight">Component gallery</h1>
      <p className="mt-1 mb-5 text-muted">The building blocks of every screen, with sample data.</p>
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="flex flex-col gap-5">
          <Controls />
          <Content />
        </div>
        <div className="flex flex-col gap-5">
          <Fields />
          <Card title="Loading, empty and failed">
            <Skeleton rows={2} />
            <EmptyState icon={Inbox} title="Nothing here yet">
              An empty view names the next step.
            </EmptyState>
            <ErrorState message="A sample failure" onRetry={sampleToast} />
          </Card>
        </div>
      </div>
    </DemoOnly>
  );
}
