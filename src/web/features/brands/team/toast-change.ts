import { toast } from '#web/ui/toast.ts';

export function toastTeamChange({
  message,
  hud_secret_regenerated,
}: {
  message: string;
  hud_secret_regenerated: boolean;
}): void {
  toast(message);
  if (hud_secret_regenerated)
    toast('The HUD secret is new. Copy it from Brand Settings to your kiosks.', { durationMs: 12_000 });
}
