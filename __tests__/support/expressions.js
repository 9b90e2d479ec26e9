// A workflow's expressions, evaluated by GitHub's own library.
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';

const CONTEXTS = ['github', 'inputs', 'secrets', 'needs', 'steps', 'env', 'runner'];

/** No run is cancelled, and no file exists. */
const FUNCTIONS = [
  { name: 'cancelled', minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(false) },
  { name: 'hashFiles', minArgs: 1, maxArgs: 1, call: () => new data.StringData('') },
];

function evaluate(expression, contexts) {
  const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, FUNCTIONS).parse();
  const all = { ...Object.fromEntries(CONTEXTS.map((name) => [name, {}])), ...contexts };
  const functions = new Map(FUNCTIONS.map((each) => [each.name.toLowerCase(), each]));
  return new Evaluator(tree, JSON.parse(JSON.stringify(all), data.reviver), functions).evaluate();
}

/** Whether the `if` of a job or step holds. */
export const holds = (condition = 'true', contexts) =>
  truthy(evaluate(condition.replace(/^\$\{\{(.*)\}\}$/s, '$1'), contexts));

export const interpolate = (text, contexts) =>
  String(text).replace(/\$\{\{(.*?)\}\}/gs, (_, expression) => evaluate(expression, contexts).coerceString());
