import { normalizeFileName } from '../../src/formats/file-name.js';

test.each([
  ['./src/cart.js', 'src/cart.js'],
  ['.\\src\\cart.js', 'src/cart.js'],
  [' src//lib/../cart.js\n', 'src/cart.js'],
  ['D:\\a\\shop\\cart.js', 'D:/a/shop/cart.js'],
  ['file:///build/my%20shop/cart.js', '/build/my shop/cart.js'],
  ['file:///build/100%.js', '/build/100%.js'],
  ['docs/a%20b.md', 'docs/a%20b.md'],
  ['.github/ci.yml', '.github/ci.yml'],
  ['', ''],
])('%j is spelt %j', (name, expected) => {
  expect(normalizeFileName(name)).toBe(expected);
});
