import { setTimeout as delay } from 'node:timers/promises';
import { Bot, BotOptionFlags, LoginParameters } from '@caspertech/node-metaverse';
import type { Account } from '../account.ts';
import { messageOf, SECOND } from '../behaviour/life.ts';
import { CannotGoOn, type Listener, type Session, type Viewer } from '../behaviour/viewer.ts';
import { listen } from './incoming.ts';
import { notecardsOf } from './notecards.ts';
import { fetchOfflineIms, sendIm } from './outgoing.ts';

const PATIENCE = 90 * SECOND;

export class WrongPassword extends CannotGoOn {}

/** These wait for a person, and more tries could lock the account. */
function explain(error: unknown): Error {
  const { reason } = error as { reason?: string };
  if (reason === 'key')
    return new WrongPassword('The grid refused that name and password. Run the command again.');
  if (reason === 'tos' || reason === 'critical')
    return new CannotGoOn(
      'The grid has terms or a notice for this account. Log in once with a viewer, then run the command again.',
    );
  if (reason === 'mfa_challenge')
    return new CannotGoOn('This account has a second factor, which the avatar cannot give.');
  return new Error(messageOf(error).replace(/\.?$/, '.'));
}

/** The library neither gives up on a silent grid, nor says when a region's certificate is refused. */
async function inTime<T>(work: Promise<T>, otherwise: string): Promise<T> {
  return Promise.race([work, delay(PATIENCE).then(() => Promise.reject(new Error(otherwise)))]);
}

/** The library's own way out leaves its timers running unless the grid answers. */
function hangUp(bot: Bot): void {
  try {
    (bot as unknown as { kicked(reason: string): void }).kicked('Closed');
  } catch {
    // It was closed already.
  }
}

async function enter(bot: Bot, listener: Listener): Promise<Session> {
  await inTime(bot.login(), 'The grid did not answer.');
  listen(bot, listener);
  await inTime(bot.connectToSim(), 'The region did not answer.');
  await inTime(
    bot.currentRegion.caps.waitForSeedCapability(),
    "The region's web services did not answer, or their certificate is not trusted.",
  );
  const ending = bot.clientEvents.onDisconnected.subscribe(({ message }) => {
    ending.unsubscribe();
    hangUp(bot);
    listener.loggedOut(message || 'The grid ended the session.');
  });
  const { agentID, firstName, lastName } = bot.agent;
  return {
    uuid: agentID.toString(),
    name: `${firstName} ${lastName}`.replaceAll('"', '').replace(/ Resident$/, ''),
    region: bot.currentRegion.regionName,
    fetchOfflineIms: () => fetchOfflineIms(bot),
    sendIm: (to, text) => sendIm(bot, to, text),
    ...notecardsOf(bot),
    logOut: () => bot.close().finally(() => hangUp(bot)),
  };
}

/** Second Life, or an OpenSimulator grid, by its login address. */
export function gridViewer(url: string, { name, password }: Account): Viewer {
  const [firstName = '', lastName = 'Resident'] = name.trim().split(/[\s.]+/);
  return {
    async logIn(listener) {
      const parameters = Object.assign(new LoginParameters(), {
        firstName,
        lastName,
        password,
        url,
        start: 'last',
      });
      const bot = new Bot(parameters, BotOptionFlags.LiteObjectStore | BotOptionFlags.StoreMyAttachmentsOnly);
      return enter(bot, listener).catch((error: unknown) => {
        hangUp(bot);
        throw explain(error);
      });
    },
  };
}
