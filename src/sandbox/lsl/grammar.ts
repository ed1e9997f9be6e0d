/** LSL without rotations and jumps, for peggy. It builds the nodes of `syntax.ts`. */
export const GRAMMAR = String.raw`
{
  const node = (kind, parts) => ({ kind, line: location().start.line, ...parts });
  const chain = (head, tail) =>
    tail.reduce((left, [operator, right]) => node('binary', { operator, left, right }), head);
}

Script = _ globals:(@(Function / Global) _)* first:DefaultState rest:(_ @State)* _ {
  return {
    variables: globals.filter((global) => global.kind === 'declare'),
    functions: globals.filter((global) => global.kind === 'function'),
    states: [first, ...rest],
  };
}
Global = @Declaration _ ';'
Function = returns:(@Type _)? name:Name _ params:Params _ body:Block {
  return node('function', { returns: returns ?? 'void', name, params, body });
}
Params = '(' _ @Param|.., _ ',' _| _ ')'
Param = type:Type _ name:Name { return { type, name }; }
DefaultState = 'default' End _ handlers:Handlers { return node('state', { name: 'default', handlers }); }
State = 'state' End _ name:Name _ handlers:Handlers { return node('state', { name, handlers }); }
Handlers = '{' _ @(@Function _)+ '}'

Block = '{' _ body:(@(Global / Statement) _)* '}' { return node('block', { body }); }
Declaration = type:Type _ name:Name value:(_ '=' _ @Expression)? {
  return node('declare', { type, name, value });
}
Statement
  = Block
  / ';' { return node('block', { body: [] }); }
  / 'if' _ test:Group _ yes:Statement no:(_ 'else' End _ @Statement)? { return node('if', { test, yes, no }); }
  / 'while' _ test:Group _ body:Statement { return node('loop', { start: [], test, step: [], body }); }
  / 'do' End _ body:Statement _ 'while' _ test:Group _ ';' {
      return node('loop', { start: [], test, step: [], body, bodyFirst: true });
    }
  / 'for' _ '(' _ start:Expressions _ ';' _ test:Expression _ ';' _ step:Expressions _ ')' _ body:Statement {
      return node('loop', { start, test, step, body });
    }
  / 'return' End _ value:Expression? _ ';' { return node('return', { value }); }
  / 'state' End _ name:Word _ ';' { return node('change-state', { name }); }
  / value:Expression _ ';' { return node('evaluate', { value }); }

Expressions = Expression|.., _ ',' _|
Expression = Assignment / Logical
Assignment = name:Name _ operator:$[-+*/%]? '=' !'=' _ value:Expression {
  const left = node('variable', { name });
  return node('assign', { name, value: operator ? node('binary', { operator, left, right: value }) : value });
}
Logical = head:Or tail:(_ @('&&' / '||') _ @Or)* { return chain(head, tail); }
Or = head:Xor tail:(_ @'|' !'|' _ @Xor)* { return chain(head, tail); }
Xor = head:And tail:(_ @'^' _ @And)* { return chain(head, tail); }
And = head:Equality tail:(_ @'&' !'&' _ @Equality)* { return chain(head, tail); }
Equality = head:Order tail:(_ @('==' / '!=') _ @Order)* { return chain(head, tail); }
Order = head:Shift tail:(_ @$([<>] '='?) _ @Shift)* { return chain(head, tail); }
Shift = head:Sum tail:(_ @('<<' / '>>') _ @Sum)* { return chain(head, tail); }
Sum = head:Product tail:(_ @[-+] _ @Product)* { return chain(head, tail); }
Product = head:Unary tail:(_ @[*/%] _ @Unary)* { return chain(head, tail); }
Unary
  = step:Step _ name:Name { return node('step', { name, step, yieldsOld: false }); }
  / operator:[-!~] _ value:Unary { return node('unary', { operator, value }); }
  / '(' _ type:Type _ ')' _ value:(Negative / Primary) { return node('cast', { type, value }); }
  / Primary
Negative = '-' value:Number { return node('unary', { operator: '-', value }); }
Step = '++' { return 1; } / '--' { return -1; }
Primary
  = Number
  / String
  / Group
  / '[' _ items:Expressions _ ']' { return node('list', { items }); }
  / '<' _ items:Sum|3, _ ',' _| _ '>' { return node('vector', { items }); }
  / name:Name _ '(' _ args:Expressions _ ')' { return node('call', { name, args }); }
  / name:Name '.' axis:[xyz] End { return node('axis', { name, axis: 'xyz'.indexOf(axis) }); }
  / name:Name _ step:Step { return node('step', { name, step, yieldsOld: true }); }
  / name:Name { return node('variable', { name }); }
Group = '(' _ @Expression _ ')'

Number "number"
  = (([0-9]+ '.' [0-9]* / '.' [0-9]+) Exponent? / [0-9]+ Exponent) {
      return node('literal', { type: 'float', value: Math.fround(Number(text())) });
    }
  / ('0x'i [0-9a-f]i+ / [0-9]+) {
      return node('literal', { type: 'integer', value: Number(text()) < 2 ** 32 ? Number(text()) | 0 : -1 });
    }
Exponent = 'e'i [-+]? [0-9]+
String "string" = '"' parts:($[^"\\]+ / Escape)* '"' {
  return node('literal', { type: 'string', value: parts.join('') });
}
Escape = '\\n' { return '\n'; } / '\\t' { return '    '; } / '\\' @.

Type "type" = @('integer' / 'float' / 'string' / 'key' / 'vector' / 'list') End
Keyword = ('default' / 'state' / 'event' / 'jump' / 'return' / 'if' / 'else' / 'for' / 'do' / 'while'
  / 'print' / 'rotation' / 'quaternion') End
Name "name" = !Type !Keyword @Word
Word = $([a-z_]i [a-z0-9_]i*)
End = ![a-z0-9_]i
_ "space" = ([ \t\r\n]+ / '//' [^\n]* / '/*' (!'*/' .)* '*/')*
`;
