<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="4" failures="1" errors="1" time="1.852">
  <testsuite name="cart" errors="0" failures="1" skipped="1" timestamp="2026-12-25T12:14:59" time="0.879" tests="3">
    <testcase classname="cart adds up" name="cart adds up" time="0.017" file="test/cart.test.js">
    </testcase>
    <testcase classname="cart discount applies it &lt;once&gt; &amp; &quot;only&quot; once" name="cart discount applies it &lt;once&gt; &amp; &quot;only&quot; once" time="0.013" file="test/cart.test.js">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 90
Received: 81
    at Object.toBe (/build/shop/test/cart.test.js:4:62)
    at Promise.finally.completed (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/build/shop/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/build/shop/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/build/shop/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/build/shop/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="cart discount expires" name="cart discount expires" time="0" file="test/cart.test.js">
      <skipped/>
    </testcase>
    <testcase classname="cart discount stacks" name="cart discount stacks" time="0" file="test/cart.test.js">
    </testcase>
  </testsuite>
  <testsuite name="undefined" errors="0" failures="0" skipped="0" timestamp="2026-12-25T12:15:00" time="0.127" tests="1">
    <testcase classname=" passes on the second try" name=" passes on the second try" time="0.001" file="test/retry.test.js">
    </testcase>
  </testsuite>
  <testsuite name="test/broken.test.js" errors="1" failures="0" skipped="0" timestamp="1970-01-01T00:00:00" time="0" tests="0">
    <testcase classname="Test suite failed to run" name="test/broken.test.js" time="0" file="test/broken.test.js">
      <error>  ● Test suite failed to run

    Jest encountered an unexpected token

    Jest failed to parse a file. This happens e.g. when your code or its dependencies use non-standard JavaScript syntax, or when Jest is not configured to support such syntax.

    Out of the box Jest supports Babel, which will be used to transform your files into valid JS based on your Babel configuration.

    By default &quot;node_modules&quot; folder is ignored by transformers.

    Here&apos;s what you can do:
     • If you are trying to use TypeScript, see https://jestjs.io/docs/getting-started#using-typescript
     • To have some of your &quot;node_modules&quot; files transformed, you can specify a custom &quot;transformIgnorePatterns&quot; in your config.
     • If you need a custom transformation, specify a &quot;transform&quot; option in your config.
     • If you simply want to mock your non-JS modules (e.g. binary assets) you can stub them out with the &quot;moduleNameMapper&quot; config option.

    You&apos;ll find more details and examples of these config options in the docs:
    https://jestjs.io/docs/configuration
    For information about custom transformations, see:
    https://jestjs.io/docs/code-transformation

    Details:

    SyntaxError: /build/shop/test/broken.test.js: Unexpected token (2:0)

      1 | test(&apos;never runs&apos;, () =&gt; {
    &gt; 2 |
        | ^
</error>
    </testcase>
    <testcase classname="Test suite failed to run" name="test/broken.test.js" time="0" file="test/broken.test.js">
      <failure>{&quot;code&quot;:&quot;BABEL_PARSE_ERROR&quot;,&quot;reasonCode&quot;:&quot;UnexpectedToken&quot;,&quot;loc&quot;:{&quot;line&quot;:2,&quot;column&quot;:0,&quot;index&quot;:27},&quot;pos&quot;:27}</failure>
    </testcase>
  </testsuite>
</testsuites>