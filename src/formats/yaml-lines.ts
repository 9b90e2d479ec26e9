import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';

/**
 * Gives the line of the key or entry at a path, or of the nearest one above it that is written out.
 * For small texts that `parseYaml` has accepted, which keeps no positions.
 */
export function lineFinder(text: string): (path: readonly PropertyKey[]) => number {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: 'failsafe', uniqueKeys: false });
  return (path) => {
    let node: unknown = document.contents;
    let offset = document.contents?.range[0] ?? 0;
    for (const step of path) {
      const { key, value } = child(isAlias(node) ? node.resolve(document) : node, step);
      if (!isNode(key) || !key.range) break;
      offset = key.range[0];
      node = value;
    }
    return lineCounter.linePos(offset).line;
  };
}

function child(node: unknown, step: PropertyKey): { key?: unknown; value?: unknown } {
  if (isSeq(node)) return { key: node.items[Number(step)], value: node.items[Number(step)] };
  if (isMap(node)) return node.items.find(({ key }) => isScalar(key) && key.value === step) ?? {};
  return {};
}
