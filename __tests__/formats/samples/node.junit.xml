<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="adds up" time="0.005763" classname="test"/>
	<testsuite name="cart" time="0.002153" disabled="0" errors="0" tests="1" failures="1" skipped="1" hostname="runner">
		<testsuite name="discount" time="0.001699" disabled="0" errors="0" tests="2" failures="1" skipped="1" hostname="runner">
			<testcase name="applies it once" time="0.000934" classname="test" failure="[31m81 is not 90[39m">
				<failure type="testCodeFailure" message="[31m81 is not 90[39m">
[Error [ERR_TEST_FAILURE]: [31m81 is not 90[39m] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: [AssertionError [ERR_ASSERTION]: [31m81 is not 90[39m] { generatedMessage: false, code: 'ERR_ASSERTION', actual: undefined, expected: undefined, operator: 'fail' } }
				</failure>
			</testcase>
			<testcase name="expires" time="0.000186" classname="test">
				<skipped type="skipped" message="true"/>
			</testcase>
		</testsuite>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 2 -->
	<!-- pass 1 -->
	<!-- fail 1 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 0 -->
	<!-- duration_ms 33.060751 -->
</testsuites>
