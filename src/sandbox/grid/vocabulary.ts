import { NULL_KEY, type Item, type Type, type ValueOf } from '../lsl/values.ts';

export const EVENTS = {
  state_entry: [],
  state_exit: [],
  timer: [],
  on_rez: ['integer'],
  changed: ['integer'],
  touch_start: ['integer'],
  money: ['key', 'integer'],
  run_time_permissions: ['integer'],
  transaction_result: ['key', 'integer', 'string'],
  link_message: ['integer', 'integer', 'string', 'key'],
  dataserver: ['key', 'string'],
  http_response: ['key', 'integer', 'list', 'string'],
} as const satisfies Record<string, readonly Type[]>;

export type ValuesOf<Types extends readonly Type[]> = {
  -readonly [Index in keyof Types]: ValueOf[Types[Index]];
};

export interface Detected {
  uuid: string;
  name: string;
}

export type ScriptEvent = {
  [Name in keyof typeof EVENTS]: { name: Name; args: ValuesOf<(typeof EVENTS)[Name]>; detected?: Detected[] };
}[keyof typeof EVENTS];

export const INTEGERS = {
  FALSE: 0,
  TRUE: 1,
  CHANGED_INVENTORY: 0x1,
  CHANGED_LINK: 0x20,
  CHANGED_OWNER: 0x80,
  CHANGED_REGION_START: 0x400,
  DATA_ONLINE: 1,
  DATA_NAME: 2,
  HTTP_METHOD: 0,
  HTTP_MIMETYPE: 1,
  HTTP_BODY_MAXLENGTH: 2,
  HTTP_CUSTOM_HEADER: 5,
  HTTP_BODY_TRUNCATED: 0,
  INVENTORY_NONE: -1,
  INVENTORY_OBJECT: 6,
  INVENTORY_NOTECARD: 7,
  LINK_THIS: -4,
  MASK_OWNER: 1,
  OBJECT_OWNER: 6,
  PAY_HIDE: -1,
  PAY_DEFAULT: -2,
  PERMISSION_DEBIT: 0x2,
  PERM_TRANSFER: 0x2000,
  PERM_MODIFY: 0x4000,
  PERM_COPY: 0x8000,
} as const;

export const EOF = '\n\n\n';

export const CONSTANTS = new Map<string, Item>([
  ...Object.entries(INTEGERS).map(([name, value]): [string, Item] => [name, { type: 'integer', value }]),
  ['EOF', { type: 'string', value: EOF }],
  ['NULL_KEY', { type: 'string', value: NULL_KEY }],
]);
