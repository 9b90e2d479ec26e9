import { source, Story } from '../support/story.js';

const withOldMarker = () =>
  new Story({
    base: { 'src/old.js': source('old', { 90: '// XXX why?' }) },
    change: { 'src/old.js': source('old', { 2: 'two();', 90: '// XXX why?' }) },
  });

test.each([{ preset: 'none' }, { settings: 'debt: { scope: files }' }])(
  "a run with no inputs of its own takes the record's %j, until the workflow drops them",
  async (inputs) => {
    const story = withOldMarker();
    await story.run({ inputs });
    expect((await story.run()).status).toBe('gaps_found');
    expect((await story.run({ inputs: {} })).status).toBe('passed');
    expect(story.record.inputs).toBeUndefined();
  },
);

test('--preset is not remembered', async () => {
  const story = withOldMarker();
  expect((await story.run({ preset: 'none' })).status).toBe('gaps_found');
  expect((await story.run()).status).toBe('passed');
});
