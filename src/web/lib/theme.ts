import { createStore, storedText } from './store.ts';

const root = document.documentElement;
const lightDevice = matchMedia('(prefers-color-scheme: light)');

export const chosenTheme = storedText('theme');

/** What a store asks for on its portal. The server names it in the page, whose first script reads it too. */
export const storeTheme = createStore(root.dataset.storeTheme);

function isLight(): boolean {
  const wanted = chosenTheme.get() ?? storeTheme.get();
  return wanted === 'light' || (wanted === 'device' && lightDevice.matches);
}

export const isLightTheme = createStore(isLight());

function apply(): void {
  isLightTheme.set(isLight());
  root.dataset.theme = isLight() ? 'light' : 'dark';
}

chosenTheme.subscribe(apply);
storeTheme.subscribe(apply);
lightDevice.addEventListener('change', apply);
