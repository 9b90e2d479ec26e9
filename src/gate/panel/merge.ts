// Each job of a matrix writes its own file. Nodes with one id are one claim.
import { sourceConfig, type Config } from '../config.js';
import { groupBy } from '../group-by.js';
import type { PanelNode, Review } from '../review.js';
import { oneVoteEach } from './converge.js';

export interface Claim {
  readonly node: PanelNode;
  /** The files that list it. */
  readonly sources: string[];
}

export function mergeClaims(reviews: readonly Review[], config: Config): Claim[] {
  const listings = reviews
    .filter(({ source }) => !sourceConfig(config, source).ignore)
    .flatMap(({ source, nodes }) => nodes.map((node) => ({ source, node })));
  return [...groupBy(listings, ({ node }) => node.id)].map(([id, copies]) => ({
    node: mergeNodes(
      id,
      copies.map(({ node }) => node),
    ),
    sources: [...new Set(copies.map(({ source }) => source))],
  }));
}

function mergeNodes(id: string, copies: readonly PanelNode[]): PanelNode {
  // A copy that only reports an outage, or only votes on an id, says nothing about the claim itself.
  const sound = copies.filter(
    ({ findings, errored_lenses }) => findings.length > 0 || errored_lenses.length === 0,
  );
  const isWorded = ({ claim }: PanelNode): boolean => claim !== id && claim !== '';
  const witnesses = [sound.filter(isWorded), sound].find(({ length }) => length > 0) ?? copies;
  return {
    id,
    claim: [...witnesses, ...copies].find(isWorded)?.claim ?? id,
    file: copies.find(({ file }) => file !== undefined)?.file,
    // No lens may take a claim out of the others' hands by calling it a person's.
    provenance: witnesses.every(({ provenance }) => provenance === 'authored') ? 'authored' : 'extracted',
    findings: oneVoteEach(copies.flatMap(({ findings }) => findings)),
    errored_lenses: [...new Set(copies.flatMap(({ errored_lenses }) => errored_lenses))].sort(),
  };
}
