// The avatar's behaviour, disk and link to the desk, as a process of its own. Its parent plays the grid.
import {
  fileAt,
  postTo,
  startAvatar,
  systemClock,
  type Incoming,
  type Viewer,
} from '#sandbox/avatar/program.ts';

export interface Im {
  from: Incoming['from'];
  text: string;
}

export type News = { isLoggedIn: true } | { recorded: string } | { sent: string; to: string };

const [desk = '', code = '', path = '', uuid = ''] = process.argv.slice(2);
const tell = (news: News): Promise<void> => new Promise((resolve) => process.send?.(news, () => resolve()));
const unused = (): Promise<never> => Promise.reject(new Error('This drill has no notecards'));

const viewer: Viewer = {
  async logIn(listener) {
    process.on(
      'message',
      ({ from, text }: Im) =>
        void listener.hear({ kind: 'im', from, text }).then(() => tell({ recorded: text })),
    );
    return {
      uuid,
      name: 'Sample Support',
      region: 'Sample Bay',
      fetchOfflineIms: () => tell({ isLoggedIn: true }),
      sendIm: (to, sent) => tell({ sent, to }),
      readNotecard: unused,
      writeNotecard: unused,
      give: unused,
      remove: unused,
      logOut: () => Promise.resolve(),
    };
  },
};

const avatar = await startAvatar(
  { viewer, post: postTo(desk), clock: systemClock, code, log: () => undefined },
  fileAt(path),
);
await avatar.ended;
