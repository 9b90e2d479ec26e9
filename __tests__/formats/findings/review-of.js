import { readReview } from '../../../src/formats/findings/read.js';

/** The review in a file that holds this text, or this data as JSON. */
export const reviewOf = (content, path = 'review.json') =>
  readReview('review', path, typeof content === 'string' ? content : JSON.stringify(content));

/** The findings of a review that must be complete. */
export function findingsIn(content, path) {
  const { state, problem, findings } = reviewOf(content, path);
  expect({ state, problem }).toEqual({ state: 'complete' });
  return findings;
}
