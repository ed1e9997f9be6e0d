import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBench } from '../testing/bench.ts';

function evaluate(expression: string, { before = '', globals = '' } = {}) {
  const bench = createBench();
  bench.start(`${before} llOwnerSay((string)(${expression}));`, { globals });
  return bench.faults[0] ?? bench.said()[0];
}

test.each([
  ['2147483647 + 1', '-2147483648'],
  ['65536 * 65536 + 0xFFFFFFFF', '-1'],
  ['-7 / 2', '-3'],
  ['-7 % 2', '-1'],
  ['7 / 2.0', '3.500000'],
  ['16777217.0 == 16777216.0', '1'],
  ['1 + 2 * 3 << 1', '14'],
  ['1 || 0 && 0', '0'],
  ['6 & 2 == 2', '0'],
  ['!5 + ~0', '-1'],
  ['(integer)"12abc" + (integer)"0x10" + (integer)"x"', '28'],
  ['(integer)-2.9', '-2'],
  ['(integer)"99999999999"', '-1'],
  ['(float)"1.5e1x"', '15.000000'],
  ['<1, 2.5, -3>', '<1.00000, 2.50000, -3.00000>'],
  ['[1, 2.0, "a"] + "b"', '12.000000ab'],
  ['[1, 2] == ["a", "b"]', '1'],
  ['[1] != [1, 2, 3]', '-2'],
  ['"a\\tb\\"\\\\"', 'a    b"\\'],
  ['(key)"a" == "a"', '1'],
  ['1 / 0', 'Prim, Script: Math Error'],
  ['llGetSubString("abcdef", -2, 1)', 'abef'],
  ['llGetSubString("a😀c", 1, 1)', '😀'],
  ['llDeleteSubString("abcdef", 1, -2)', 'af'],
  ['llSubStringIndex("😀ab", "b")', '2'],
  ['llDumpList2String(llParseStringKeepNulls("|a||b+c", ["|"], ["+"]), ",")', ',a,,b,+,c'],
  ['llDumpList2String(llParseString2List("|a||b", ["|"], []), ",")', 'a,b'],
  ['llListFindList([1, "1", (key)"1"], [(key)"1"])', '2'],
  ['llList2Integer(["7"], -1) + llList2Integer([], 3)', '7'],
  ['llUnescapeURL(llEscapeURL("größe 100%|+"))', 'größe 100%|+'],
])('%s is %s', (expression, expected) => {
  expect(evaluate(expression)).toBe(expected);
});

test('integers wrap at 32 bits', () => {
  const operators = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b } satisfies Record<
    string,
    (a: bigint, b: bigint) => bigint
  >;
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom('+', '-', '*'), fc.integer(), (a, operator, b) => {
      const exact = operators[operator](BigInt(a), BigInt(b));
      expect(evaluate(`(${a}) ${operator} (${b})`)).toBe(String(BigInt.asIntN(32, exact)));
    }),
  );
});

describe('the order of evaluation', () => {
  const globals =
    'string log; integer note(string s, integer n) { log += s; return n; } both(integer a, integer b) {}';

  test.each([
    ['note("a", 0) && note("b", 0);', 'ba'],
    ['note("a", 1) || note("b", 1);', 'ba'],
    ['note("a", 1) + note("b", 1) + note("c", 1);', 'cba'],
    ['both(note("a", 1), note("b", 1));', 'ab'],
    ['[note("a", 1), note("b", 1)];', 'ab'],
  ])('%s runs as %s', (before, order) => {
    expect(evaluate('log', { before, globals })).toBe(order);
  });
});

test.each([
  ['string k = NULL_KEY;', '1'],
  ['list k;', '0'],
  ['vector k = <0, 0, 1>;', '1'],
])('after %s, "if (k)" is %s', (declaration, expected) => {
  expect(evaluate('r', { before: `${declaration} integer r; if (k) r = 1;` })).toBe(expected);
});

test('loops, recursion and inner scopes work, and lists are values', () => {
  const globals = 'integer f(integer n) { if (n < 2) return 1; else return n * f(n - 1); }';
  const before = `list a; list b = a; integer i; for (i = 0; i < 3; i++) { integer a = i; b += a; }
    do b += f(5); while (FALSE); while (i--) b += "x";`;
  expect(evaluate('[llGetListLength(a), ":"] + b', { before, globals })).toBe('0:012120xxx');
});

test.each([
  ['while (TRUE);', 'The event did not end'],
  ['f();', 'Stack-Heap Collision'],
])('%s stops the script, not the server', (before, fault) => {
  expect(evaluate('1', { before, globals: 'f() { f(); }' })).toContain(fault);
});

test('a change of state runs state_exit and drops queued events', () => {
  const bench = createBench();
  bench.prim.saveScript(
    'Script',
    `default { state_entry() { llMessageLinked(LINK_THIS, 0, "", ""); state next; }
       link_message(integer l, integer n, string s, key k) {} state_exit() { llOwnerSay("exit"); } }
     state next { state_entry() { llOwnerSay("next"); }
       link_message(integer l, integer n, string s, key k) { llOwnerSay("stale"); } }`,
  );
  bench.clock.advance(0);
  expect(bench.said()).toEqual(['exit', 'next']);
});

test.each([
  [{ entry: 'llExplode();' }, 'The function llExplode is unknown'],
  [{ entry: 'llOwnerSay(1);' }, 'Expected string, found integer'],
  [{ entry: 'llOwnerSay();' }, 'llOwnerSay takes (string)'],
  [{ entry: 'integer i = 1.5;' }, 'Expected integer, found float'],
  [{ entry: 'if ((key)"text") return;' }, 'A key as a condition is not portable'],
  [{ entry: 'while (llGetOwner()) return;' }, 'A key as a condition is not portable'],
  [{ entry: '"a" + llGetOwner();' }, 'There is no string + key'],
  [{ entry: '"a" && 1;' }, 'There is no string && integer'],
  [{ entry: '[[1]];' }, 'A list cannot hold list'],
  [{ entry: '(integer)[1];' }, 'There is no cast from list to integer'],
  [{ entry: '{ integer i; } i = 1;' }, 'i is not defined'],
  [{ entry: 'integer i; string i;' }, 'The name i is already in use'],
  [{ entry: 'integer timer;' }, 'The name timer is already in use'],
  [{ entry: 'TRUE = 2;' }, 'TRUE is a constant'],
  [{ entry: 'return 1;' }, 'Expected void, found integer'],
  [{ entry: 'state nowhere;' }, 'There is no state nowhere'],
  [{ entry: '\n\nif (1) integer i;' }, 'Line 3: Expected'],
  [{ globals: 'integer g = 1 + 1;' }, 'A global cannot be computed'],
  [{ globals: 'integer f() { if (1) return 1; }' }, 'Not every path through f returns a value'],
  [{ handlers: 'explode() {}' }, 'The event explode is unknown'],
  [{ handlers: 'touch_start(string s) {}' }, 'touch_start takes (integer)'],
])('%j does not compile', ({ entry = '', ...rest }: any, message) => {
  expect(() => createBench().start(entry, rest)).toThrow(message);
});
