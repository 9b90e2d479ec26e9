import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{EVERYTHING,MISSING_MODULE,TestIndex,commandTrial,familyOf,filesWithTest,fixedTexts,isSameFault,lacksItsCode,newTestTrial,
notRun,pathOfTest,readTrial,renderPublication,takeLines,testTrial,testVerdict}from"./chunk-MS3JCQZ7.js";import{Fetcher,
MOST_VALUES,ParseError,applies,attemptsAllowed,baseName,collectFacts,evaluate,evidenceToTry,expectedOutput,finalResult,hasKey,
isAttemptAt,isMapping,lineAt,meantWord,nestedTooDeeply,occurrences,openRound,overLimit,parseYaml,passes,pathName,refuseLargeText,
refuseManyEntries,shown,validate}from"./chunk-4WXG2SLN.js";import{explanation,reasoning,subject,withNextSteps}from"./chunk-6LFVNP3Z.js";
import{asBoolean,glob}from"./chunk-4RONZH2Y.js";import{markdownCode,markdownCodeBlock,markdownText}from"./chunk-Y7U6RYYV.js";
import{LIMITS,PROBES_VERSION,holdsMerge,mergeRecords,probesSchema,withLateProofs,withUnpublished}from"./chunk-GFMGVI2J.js";
import{answerKindSchema,categorySchema,coerce_exports,evidenceKey,isNewTest,isRed,nodeSchema,severitySchema}from"./chunk-ACZNXHFY.js";
import{groupBy,isTopGrade,severityOf}from"./chunk-44NAWFKA.js";import{normalizeFileName,percentDecoded,placeOf}from"./chunk-X7SQWJAL.js";
import{isBot,isUnknown,sameLogin,unknown as unknown2}from"./chunk-LW72KVYF.js";import{messageOf,orError}from"./chunk-74UWGH4J.js";
import{_enum,_null,array,boolean,clip,count,endOf,int,listed,looseObject,object,preprocess,record,shortSha,string,union,
unknown}from"./chunk-4T2YSGHK.js";import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_saxes=__commonJS({"getters:saxes"(exports,module){var loaded;var load=()=>loaded??=__require("./packages/saxes.cjs");
module.exports={__esModule:true,get EVENTS(){return load().EVENTS},get SaxesParser(){return load().SaxesParser}}}});var isAdvice=({kind,outcome,rule:rule2})=>kind==="finding"&&(outcome==="advisory"||rule2==="earlier_advice");var isBlocker=({
kind,outcome})=>outcome==="blocking"||kind==="finding"&&holdsMerge(outcome);var hasTestToMerge=({evidence:evidence2,outcome})=>evidence2?.
kept==="reproduced"&&!evidence2.no_longer_fits&&outcome!=="accepted";function leftoversOf({items,override},mergedTests){
const overridden=override?items.filter(isBlocker):[];const advice=items.filter(isAdvice);const untested=items.filter(item=>hasTestToMerge(
item)&&!mergedTests.includes(item.evidence?.file??""));return[...overridden,...advice,...untested].length>0?{overridden,
advice,untested}:void 0}var SENTENCE_LENGTH=1e3;var REASON_LENGTH=2e3;var ISSUE_BYTES=64e3;var STANCES={advice:"is advice, and does not hold the\
 merge",closed:"is closed",holds:"now holds the merge",accepted:"was accepted"};var text=words=>markdownText(clip(words,
SENTENCE_LENGTH));var why=item=>explanation(item).map(text).join(" ");function renderReply({item,...ruling},venue){const stance=venue.
trial&&ruling.stance==="holds"?"would now hold the merge":STANCES[ruling.stance];const lines=[`**${text(venue.name)}:** \
this finding (${markdownCode(item.id)}) ${stance}.`,why(item)];if(ruling.stance==="advice")lines.push("<sub>If it must b\
e fixed first, reply with `/gate block` and your reason.</sub>");return{...ruling,body:lines.join("\n\n")}}function renderFollowUp({
overridden,advice,untested},{head,override},number,venue){const detail={...EVERYTHING,text:SENTENCE_LENGTH,reasoning:REASON_LENGTH};
const view={head,repositoryUrl:venue.repositoryUrl,detail};const task=item=>`- [ ] ${[subject(item,view),why(item),reasoning(
item,view)].filter(Boolean).join("<br>")}`;function*lines(){yield`#${number} was merged at ${shortSha(head)} with these \
still open. Fix each, or tick it off.`;if(override&&overridden.length>0){yield`
### Merged under an override

${text(override.by)} gave the reason: ${text(override.reason)}
`;for(const item of overridden)yield task(item)}if(advice.length>0)yield"\n### Merged as advice\n";for(const item of advice)
yield task(item);if(untested.length>0)yield"\n### Proven tests that were not merged";for(const item of untested){const{file:file2="",
source=""}=item.evidence??{};yield`
- [ ] ${subject(item,view)}<br>Add ${markdownCode(file2)}:

${markdownCodeBlock(source)}`}}const{taken,whole}=takeLines(lines(),ISSUE_BYTES);const total=count(overridden.length+advice.
length+untested.length,"finding");const rest=whole?[]:[`
_Not all of the ${total} fit. The gate's report on #${number} has the others._`];return{title:`${venue.name}: ${total} l\
eft open by #${number}`,body:[...taken,...rest].join("\n")}}var JsonSyntaxError=class extends ParseError{};function parseJson(text2){const json=text2.replace(/^\uFEFF/,"");const repeated=checkLimits(
json);const data=parse(json);if(repeated)throw new ParseError(`the key "${clip(repeated.key,60)}" is given twice`,lineAt(
json,repeated.at));return data}function parse(json){try{return JSON.parse(json)}catch(error){const[cause="",place=""]=messageOf(
error).split(/(?: in JSON)? at position /);const line=/^\d/.test(place)?lineAt(json,parseInt(place,10)):void 0;const clause=cause.
replace(/ is not valid JSON$/,"").replace(/\s+/g," ");throw new JsonSyntaxError(`it is not valid JSON: ${clause}`,line)}}
function checkLimits(json){const open=[];let repeated;let values=0;let lastString={start:0,end:0};for(let at=0;at<json.length;at++){
const mark=json[at];if(mark==='"'){lastString={start:at,end:endOfString(json,at)};at=lastString.end}else if(mark==="{"||
mark==="["){values++;if(open.push(mark==="{"?new Set:void 0)>LIMITS.nesting)throw nestedTooDeeply()}else if(mark==="}"||
mark==="]"){open.pop()}else if(mark===","){values++}else if(mark===":"){const key=unquoted(json.slice(lastString.start,lastString.
end+1));const keys=open.at(-1);if(keys?.has(key))repeated??={key,at};refuseManyEntries(keys?.add(key).size??0);lastString=
{start:0,end:0};values++}if(values>MOST_VALUES)throw overLimit(MOST_VALUES,"keys and values")}return repeated}function endOfString(json,start){
for(let end=json.indexOf('"',start+1);end!==-1;end=json.indexOf('"',end+1)){let backslashes=0;while(json[end-backslashes-
1]==="\\")backslashes++;if(backslashes%2===0)return end}return json.length}var unquoted=literal=>literal.includes("\\")?
String(parse(literal)):literal.slice(1,-1);function parseProbes(path,text2){const probes=orError(ParseError,()=>probesIn(text2));return probes instanceof ParseError?
unknown2(`${path} cannot be read as a probes file: ${probes.located}`):probes}function probesIn(text2){refuseLargeText(text2,
LIMITS.resultsBytes);const data=parseJson(text2);if(isMapping(data)){const{version,evidence:evidence2,checks}=data;if(typeof version===
"number"&&version>PROBES_VERSION)throw new ParseError(`it is of version ${version}; run the same release in both workflo\
ws`);for(const list2 of[evidence2,checks])refuseManyEntries(Array.isArray(list2)?list2.length:0)}const checked=validate(
probesSchema,data);if("faults"in checked)throw new ParseError(checked.faults()[0]?.text??"its shape is not known");return checked.
data}var GREEN_RUNS=3;var SHOWN_OF_EACH_RUN=1950;var HOW_RED={failed:"failed",crashed:"crashed",broken:"did not load or start",
hung:"timed out"};var ranRed=symptom=>symptom==="failed"||symptom==="crashed";var passed=({state,symptom})=>state==="not\
_reproduced"&&!symptom;function neverLoaded({state,symptom,fault=""}){if(state==="reproduced"||state==="not_reproduced")
return false;return symptom===void 0||symptom==="broken"||MISSING_MODULE.test(fault)}async function runUnfixed(runOnce){
const reading=await runOnce();return reading.symptom==="hung"?runOnce():reading}async function proveNewTest(runOnce,fixed){
const first=await runUnfixed(runOnce);if(!first.symptom)return first;const red=`The new test ${HOW_RED[first.symptom]}`;
const state=ranRed(first.symptom)?"unconfirmed":"inconclusive";const why2=state==="inconclusive"?` ${first.detail??""}`:
"";if(isUnknown(fixed))return{...first,state,detail:`${red}, and was never seen to pass: ${fixed.unknown}.${why2}`};const withFix=await runOnce(
fixed);if(!passed(withFix)){const how=withFix.symptom?`${HOW_RED[withFix.symptom]}.`:`did not run. ${withFix.detail??""}`;
const[before,after]=[first,withFix].map(({output:output2=""})=>endOf(output2,SHOWN_OF_EACH_RUN));const output=`${before??
""}

With the fix:
${after??""}`;return{...first,state,detail:`${red}, and with the fix it ${how}${why2}`,output}}if((await runOnce()).symptom)
return{...first,state:"reproduced",detail:`${red}, and passed with the fix.`};const detail=`${red} once, but not when it\
 was run again without the fix, so the fix is not what cured it.`;return{...first,state:"inconclusive",detail}}async function rerunKeptTest(runOnce,firstFault){
let now=await runUnfixed(runOnce);for(let runs=1;runs<GREEN_RUNS&&passed(now);runs++)now=await runOnce();if(now.state===
"not_run")return now;if(passed(now))return{...now,detail:`The gate's copy of the test passed ${GREEN_RUNS} times.`};const{
symptom,fault=""}=now;const fits=firstFault===void 0?ranRed(symptom)&&!lacksItsCode(fault):isSameFault(firstFault,fault);
if(symptom&&fits)return{...now,state:"reproduced",detail:`The gate's copy of the test ${HOW_RED[symptom]}.`};const how=symptom?
`It ${HOW_RED[symptom]}: "${fault}".`:now.detail??"";const before=firstFault===void 0?"":` At first it failed in another\
 way: "${firstFault}".`;const detail=`The gate's copy of the test no longer fits the code. ${how}${before}`;return{...now,
state:"inconclusive",no_longer_fits:true,detail}}var resultOfProof=({symptom,fault,...result})=>result.state==="reproduc\
ed"||result.state==="unconfirmed"?{...result,fault}:result;var SETUP_FAULT=/failed on (?:setup|teardown)|collection failure|suite failed to run|initializationError/i;var MIXED={state:"\
inconclusive",detail:"Several tests have that very name, and only some passed. The report marks none as a retry."};function indexReports(reports,unreadable){
const all=reports.flatMap(({path,cases})=>cases.map(each=>({...each,report:path})));const index2=new TestIndex(all);return named=>{
const found=index2.find(named).map(withExceptionAsFailure).map(withoutPlatformInName);return found.length>0?resultOf(found):
absence(reports.length,unreadable)}}function resultOf(found){const namesakes=[...groupBy(found,each=>JSON.stringify([each.
report,each.platform,familyOf(each),each.name])).values()].map(afterRetries);const cases=namesakes.flat();const{state,detail}=namesakes.
some(isMixed)?MIXED:testVerdict(cases);const reports=listed([...new Set(cases.map(({report})=>report))]);const message2=cases.
find(({result})=>result==="failed"||result==="errored")?.message;return{state,detail:`Looked up in ${reports}. ${detail}`,
...message2&&{output:endOf(message2)}}}function absence(readable,unreadable){if(unreadable.length===0&&readable>0)return{
state:"inconclusive",detail:`No test has that name in ${count(readable,"test report")}.`};const cause=unreadable.length>
0?`${listed(unreadable)} could not be read`:"this run was given no test reports";return{state:"not_run",detail:`The test\
 could not be looked up: ${cause}.`}}var withExceptionAsFailure=each=>each.result==="errored"&&!SETUP_FAULT.test(each.message??
"")?{...each,result:"failed"}:each;var withoutPlatformInName=each=>({...each,name:each.name.replace(`[${each.platform??""}\
] `,"")});function afterRetries(namesakes){if(!namesakes.some(({result})=>result==="flaky"))return namesakes;return namesakes.
filter(({result})=>result!=="skipped").slice(-1).map(last=>last.result==="passed"?{...last,result:"flaky"}:last)}var isMixed=namesakes=>namesakes.
some(({result})=>result==="passed")&&namesakes.some(({result})=>result!=="passed");var import_saxes=__toESM(require_saxes());var CHUNK_LENGTH=65536;var PIECES=/[\n\r\t&=\]?<-]/g;var MOST_PIECES=2e6;var MOST_ELEMENTS=1e6;var COLOUR_CODES=/(?:\u001b|&#(?:27|x1[bB]);)\[[\d;]{0,20}m/g;
var HARMLESS=/disallowed character\.|malformed character entity|undefined entity/;var MOST_HARMLESS=2e5;function readJunit(path,text2){
const cases=orError(ParseError,()=>casesIn(text2));return cases instanceof ParseError?unknown2(`${path} cannot be read a\
s JUnit XML: ${cases.located}`):cases}function casesIn(text2){refuseLargeText(text2,LIMITS.resultsBytes);const xml=text2.
trimStart();if(!xml.startsWith("<"))throw new ParseError(xml===""?"it is empty":"it is not XML");const linesAbove=occurrences(
/\n/g,text2.slice(0,-xml.length));const parser=new import_saxes.SaxesParser;const cases=[];const scopes=[];let[pieces,elements,
suites,harmless]=[0,0,0,0];const takeText=part=>{const testCase=scopes.at(-1)?.explains;if(testCase)addMessage(testCase,
part)};parser.on("opentag",tag=>{if(++elements>MOST_ELEMENTS)throw overLimit(MOST_ELEMENTS,"elements");if(scopes.length===
0&&!/^testsuites?$/.test(tag.name))throw new ParseError(`its root is <${clip(tag.name,60)}>, and must be <testsuites> or\
 <testsuite>`);pieces=0;const scope=scopeOf(tag,scopes.at(-1)??{suites:[]});if(scopes.push(scope)>LIMITS.nesting)throw nestedTooDeeply();
if(tag.name==="testsuite")refuseManyEntries(++suites);if(scope.testCase)refuseManyEntries(cases.push(scope.testCase));if(scope.
explains)parser.on("text",takeText)});parser.on("closetag",()=>{scopes.pop();if(!scopes.at(-1)?.explains)parser.off("tex\
t")});parser.on("cdata",takeText);parser.on("error",({message:message2})=>{if(HARMLESS.test(message2)&&++harmless<=MOST_HARMLESS)
return;const cause=clip(message2.replace(/^\d+:\d+: |\.$/g,""),100);throw new ParseError(`it is cut short or not well fo\
rmed: ${cause}`,linesAbove+parser.line)});for(let start=0;start<xml.length;start+=CHUNK_LENGTH){const chunk=xml.slice(start,
start+CHUNK_LENGTH);pieces+=occurrences(PIECES,chunk);if(pieces>MOST_PIECES)throw overLimit(MOST_PIECES,"lines and marks\
 in one element");parser.write(chunk.replace(COLOUR_CODES,""))}parser.close();return cases}var MESSAGE_LENGTH=2e3;var BROKEN_SUITE="\
Test suite failed to run";var RESULT_OF_ELEMENT=new Map([["failure","failed"],["rerunFailure","failed"],["error","errore\
d"],["rerunError","errored"],["skipped","skipped"],["rerun","flaky"],["flakyFailure","flaky"],["flakyError","flaky"]]);var RESULT_OF_STATUS=[
[/^fail(?:ed|ure)?$/i,"failed"],[/^error(?:ed)?$/i,"errored"],[/^(?:disabled|ignored|notrun|pending|skipped)$/i,"skipped"]];
var PRECEDENCE=["failed","errored","skipped","flaky","passed"];function scopeOf({name,attributes},outer){const{suites,platform,
testCase}=outer;const ownFile=attributes.file?normalizeFileName(attributes.file):void 0;const file2=ownFile??outer.file;
if(name==="testsuite"){const nested=attributes.name?[...suites,attributes.name]:suites;return{suites:nested,file:file2,platform:attributes.
hostname??platform}}if(name==="testcase"){const{name:title="",classname,status=""}=attributes;const stated=RESULT_OF_STATUS.
find(([pattern])=>pattern.test(status))?.[1];const result2=stated??(isMarkedRetry(attributes)?"flaky":"passed");const draft={
name:title.trim(),classname:classname?.trim(),suites,file:file2,platform,result:result2};return{suites,file:file2,testCase:draft}}
const result=RESULT_OF_ELEMENT.get(name);if(!testCase||!result)return{suites,file:file2,platform};if(testCase.classname===
BROKEN_SUITE){Object.assign(testCase,{result:"errored",message:BROKEN_SUITE});return{suites,explains:testCase}}if(PRECEDENCE.
indexOf(result)<PRECEDENCE.indexOf(testCase.result))testCase.result=result;testCase.file??=ownFile;addMessage(testCase,attributes.
message??"");return{suites,explains:testCase}}var isMarkedRetry=({flaky="",retry,retries,attempt})=>/^true$/i.test(flaky)||
Number(retry??retries)>0||Number(attempt)>1;function addMessage(testCase,text2){const[known,more]=[testCase.message??"",
clip(text2.trim(),MESSAGE_LENGTH)];if(more===""||known.length>=MESSAGE_LENGTH)return;testCase.message=more.includes(known)?
more:clip(`${known}
${more}`,MESSAGE_LENGTH)}var asText=value=>typeof value==="number"||typeof value==="boolean"?String(value):value;var isBlank=value=>value===void 0||
value===null||typeof value==="string"&&value.trim()==="";var isEmpty=value=>isBlank(value)||(Array.isArray(value)?value.
length===0:isMapping(value)&&Object.keys(value).length===0);var orNull=schema=>preprocess(value=>isBlank(value)?null:value,
schema.nullable());var filledText=preprocess(asText,string().trim().refine(value=>value!=="","must not be blank"));var optionalText=orNull(
filledText);var entries=array(unknown());var WRITTEN_LINES=/^(?:L|lines? )?(\d+)(?: ?[-–] ?L?(\d+))?$/i;function linesIn(value){
if(Array.isArray(value))return value.flatMap(linesIn).sort((a,b)=>a-b);if(isMapping(value))return[value.line,value.start,
value.begin,value.end].flatMap(linesIn);const written=typeof value==="string"?(WRITTEN_LINES.exec(value.trim())?.slice(1)??
[]).map(Number):[value];return written.filter(line=>Number.isSafeInteger(line)&&Number(line)>0)}var firstLineIn=value=>linesIn(
value).at(0)??null;var lastLineIn=value=>linesIn(value).at(-1)??null;var lineNumber=preprocess(firstLineIn,int().nullable());
function gradeOf(grade,category="other"){const label=typeof grade==="string"?grade:"";const severity=severityOf(label)??
"blocker";return{severity,category,...(category==="security"||isTopGrade(label))&&{critical:true},...severity==="info"&&
/praise/i.test(label)&&{praise:true}}}var accountIn=(...told)=>told.flatMap(each=>[each].flat().slice(0,1)).map(each=>isMapping(
each)?each.message:each).filter(each=>typeof each==="string").find(each=>!isBlank(each))??"";function wordingOf(message2,...remarks){
const title=(/^[^\r\n]*/.exec(message2)?.[0]??"").trimEnd();return{title,...reasonOf(title===message2?void 0:message2,...remarks)}}
function reasonOf(...paragraphs){const reason=paragraphs.filter(Boolean).join("\n\n");return reason===""?{}:{reason}}var orElse=(schema,fallback)=>preprocess(value=>isBlank(value)?fallback:value,schema);var word=schema=>preprocess(value=>typeof value===
"string"?value.trim().toLowerCase().replace(/[ -]/g,"_"):value,schema);var MOST_NAMES=1e3;var names=name=>preprocess(value=>[
value].flat().filter(entry=>!isBlank(entry)),entries.max(MOST_NAMES,`must have at most ${MOST_NAMES} entries`)).pipe(array(
name));var asGlob=written=>/\\[\])]/.test(written)?written:normalizeFileName(written);var coveredFiles=names(filledText.
transform(asGlob).pipe(glob));function categoryOf(written){if(typeof written!=="string")return"other";if(/secur|vulnerab/i.
test(written))return"security";return/architect/i.test(written)?"architectural":"other"}var exactText=preprocess(asText,
string());var commandEvidence=object({command:filledText.describe("Started with no shell. The repository must allow its \
leading arguments."),expect:exactText.describe("Text that the output holds only while the defect is there.")});var edit=object(
{file:filledText.describe("A file other than the test, from the root of the repository."),find:exactText.describe("Text \
that occurs exactly once in that file."),replace:exactText.describe("What takes its place.")});var testEvidence=object({
test:filledText.describe("The exact name of a test that fails because of the defect."),runner:optionalText.describe("The\
 test runner, such as jest or pytest. With null, test reports are searched."),file:optionalText.describe("The file that \
holds the test. For a new test, a path that does not exist yet."),source:orNull(exactText).describe("The whole file of a\
 new test. null for a test that is already there."),fix:orNull(array(edit)).describe("For a new test, the smallest edits\
 to the product that make it pass. They are thrown away afterwards.")});var evidence=union([commandEvidence,testEvidence,
_null()]).describe("What the gate can run to see the defect for itself. null if there is nothing; never invent it.");var findingEntry=object(
{id:optionalText.describe("The gate's id for this defect, if you were given one. null for a new finding."),title:filledText.
describe("The defect in one line. Use the same words each time that you report it."),file:optionalText.describe("The fil\
e's path from the root of the repository."),line:lineNumber.describe("The first line, counted from 1."),end_line:lineNumber.
describe("The last line."),severity:_enum(["critical",...severitySchema.options]).describe("Only critical and blocker ca\
n hold the merge. Keep critical for the gravest harm."),category:preprocess(categoryOf,categorySchema).describe("other, \
unless one of the rest fits."),reason:optionalText.describe("The argument and the proposed fix."),evidence});var manualEntry=object(
{test:filledText.describe("What a person should try."),expected:optionalText.describe("What they should see."),covers:coveredFiles.
describe("Paths or globs of the code under the test. A change there asks for it again. Empty means all code."),why_human:optionalText.
describe("Why no automatic test can tell.")});var voteEntry=object({lens:filledText.describe("The name of the reviewer t\
hat votes."),verdict:word(nodeSchema.shape.findings.element.shape.verdict).describe("Whether the attempt to refute the c\
laim succeeded."),structural:orElse(preprocess(asBoolean,boolean()),false).describe("True when a refutation points at co\
de that contradicts the claim."),reason:optionalText.describe("The argument.")});var nodeEntry=object({id:filledText.describe(
"The same in every file and round that speaks of this claim."),claim:optionalText.describe("What is claimed."),file:optionalText.
describe("The file that the claim is about."),provenance:orElse(word(nodeSchema.shape.provenance),"extracted").describe(
"authored if a person wrote the claim. Otherwise extracted."),findings:array(voteEntry).describe("The votes, one for eac\
h lens."),errored_lenses:names(filledText).describe("The lenses that could not vote.")});var findingsFileSchema=object({
status:orElse(word(_enum(["complete","error"])),"complete").describe("error if the review could not be finished."),reason:optionalText.
describe("With status error, what went wrong."),findings:array(findingEntry).describe("The defects. Empty when there are\
 none."),manual:array(manualEntry).describe("Tests that only a person can do. Usually empty."),nodes:array(nodeEntry).describe(
"Claims and the votes on them. Empty unless you were asked to vote on a panel.")});var answerEntry=object({id:filledText.
describe("The finding's id, as you were given it."),answer:word(answerKindSchema).describe("proven: your evidence shows \
the harm. refuted: the code behaves correctly. no_harm: nobody would be harmed. could_not_run: something kept you from f\
inding out."),reason:filledText.describe("The trigger and the harm, or why there is none, or what was in the way. An ans\
wer without it does not count."),evidence:evidence.describe("With proven, what shows the harm. With refuted, a test that\
 passes, or null. Otherwise null.")});var proofsFileSchema=object({proofs:array(answerEntry).describe("One answer for ea\
ch finding that you were given.")});var slipsIn=key=>key.length<6?0:key.length<8?1:2;var ENTRY_KEYS=["title","message","description","severity","file","test",
"claim","verdict"];var LooseEntry=class{#keys;constructor(written){this.#keys=Object.entries(isMapping(written)?written:
{}).filter(([,value])=>!isEmpty(value)).map(([key,value])=>({key,name:nameOf(key),value}))}get(names2){return names2.flatMap(
wanted=>this.#keys.filter(({name})=>name===wanted))[0]?.value}like(pattern){return this.#keys.filter(({name})=>pattern.test(
name))}};var nameOf=key=>key.slice(0,100).replace(/(?<=[a-z])(?=[A-Z])|[\s-]/g,"_").toLowerCase();var nearKeyFault=(place,key,meant)=>`${pathName(
[...place,key])} is not a known key (did you mean "${meant}"?)`;function misspeltKey(data,known,place){if(!isMapping(data))
return void 0;const absent=known.filter(key=>isEmpty(data[key]));for(const key of Object.keys(data).filter(each=>!known.
includes(each)&&!isEmpty(data[each]))){const meant=meantWord(key,absent,slipsIn);if(meant)return nearKeyFault(place,key,
meant)}return void 0}function strayList(data,known,place){if(!isMapping(data))return void 0;const stray=Object.keys(data).
find(key=>{const value=data[key];return!known.includes(key)&&Array.isArray(value)&&value.some(each=>hasKey(each,...ENTRY_KEYS))});
return stray&&`${pathName([...place,stray])} is not a known key, so its entries were not read`}var NEAR_EVIDENCE=/(?:^|_)(?:evidences?|proofs?|repro|reproduction|reproducer|poc|verification|tests?)$/;var OUT_OF_PLACE=/^(?:(?:failing_|repro_)?(?:test|test_name|command|cmd)|evidence_(?:test|command))$/;
var NAMES={command:{sure:["command","cmd"],near:/(?:^|_)(?:commands?|cmd|run|script|shell|exec|args|value)$/},expect:{sure:[
"expect","expects","expected","expected_output","expect_output"],near:/expect|output|stdout|stderr|print|contains|includes|match|pattern|assert|want|result|should|show|look|^(?:text|error)$/},
test:{sure:["test","test_name","failing_test","test_case"],near:/test|^(?:name|title|spec|case)$/},runner:{sure:["runner",
"test_runner","framework"],near:/runner|framework|^tool$/},file:{sure:["file","path","test_file","file_path","filename"],
near:/file|path/},source:{sure:["source","test_source","test_code"],near:/source|^(?:code|contents?|body)$/},fix:{sure:[
"fix","fixes","edits"],near:/fix|patch|diff|^(?:edit|changes)$/}};var KEYS=Object.keys(NAMES);var SURE_NAMES=Object.values(
NAMES).flatMap(({sure})=>sure);var withoutFix=testEvidence.extend({fix:unknown().transform(()=>null)});function readEvidence(holder,place,reading){
const keys=holder.like(NEAR_EVIDENCE).sort((a,b)=>Number(b.name==="evidence")-Number(a.name==="evidence"));for(const{key,
value}of keys){for(const offer of[value].flat().filter(isMapping)){const evidence2=readOffer(offer,[...place,key],reading);
if(evidence2)return evidence2}}const stray=holder.like(OUT_OF_PLACE).find(({value})=>typeof value==="string")??holder.like(
/./).find(({name,value})=>!NEAR_EVIDENCE.test(name)&&couldBeRun(value));if(stray)reading.addFault(nearKeyFault(place,stray.
key,"evidence"));return void 0}var couldBeRun=value=>hasKey(value,"command")&&hasKey(value,"expect")||hasKey(value,"test")&&
hasKey(value,"runner");function readOffer(written,place,reading){const loose=new LooseEntry(written);const fields=Object.
fromEntries(Object.entries(NAMES).map(([key,{sure}])=>[key,loose.get(sure)]));const{command,expect,test,source,runner}=fields;
if(command!==void 0&&expect!==void 0)return reading.one(commandEvidence,fields,place);const isTest=test!==void 0||source!==
void 0&&runner!==void 0;const lacking=isTest?lackedByTest(fields):["command","test",...command?["expect"]:[]];const unread=misspeltKey(
{...written,...fields},KEYS,place)??unreadKey(loose,lacking,place);if(unread)reading.addFault(unread);if(!isTest)return void 0;
const fix=isMapping(fields.fix)?[fields.fix]:fields.fix;const offered={...fields,fix:source===void 0?null:fix};const entry=reading.
one(testEvidence,offered,place)??withoutFix.safeParse(offered).data;if(!entry)return void 0;return{test:entry.test,...entry.
runner&&{runner:entry.runner},...entry.file&&{file:normalizeFileName(entry.file)},...entry.source&&{source:entry.source},
...entry.fix&&{fix:entry.fix.map(edit2=>({...edit2,file:normalizeFileName(edit2.file)}))}}}var lackedByTest=fields=>["ru\
nner","file",isEmpty(fields.source)?"source":"fix"].filter(key=>isEmpty(fields[key]));function unreadKey(loose,lacking,place){
for(const[meant,{near}]of Object.entries(NAMES).filter(([key])=>lacking.includes(key))){const suspect=loose.like(near).find(
({name})=>!SURE_NAMES.includes(name));if(suspect)return nearKeyFault(place,suspect.key,meant)}return void 0}var FINDING_KEYS=Object.keys(findingEntry.shape);var FILE=["file","path","file_path","filepath","file_name","filename","\
absolute_file_path"];var LINE=["line","lines","line_number","lineno","start_line","line_start","line_range","range"];var END_LINE=[
"end_line","line_end","last_line","end"];var LOCATION=["location","locations","code_location","loc","position","region",
"span"];var NEAR_FILE=/(?:^|_)(?:files?|f(?:ile)?names?|paths?|locations?|loc|uri)$|^(?:where|place)$/;var NEAR_LINE=/(?:^|(?<!end|last)_)(?:lines?|line_(?:no|num|numbers)|linenumber|ln|row|start)$/;
var ARGUMENT=/(?:^|_)(?:reasons?|reasoning|rationale|argument|why|desc|description|body|message|msg|details?|explanation)$/;
var OTHER_REMARK=/(?:^|_)(?:text|note|cause|justification|analysis|comment|summary|problem|issue|impact|scenario|proof|repro|reproduction|suggestion|recommendation|remediation|fix)s?$|^content$/;
var LINE_SUFFIX=/(?::L?|#L)(\d{1,9}(?:-L?\d{1,9})?)(?::\d{1,9})?$/;var wellFormed=findingEntry.pick({title:true,file:true,
reason:true,category:true});var salvaged=wellFormed.extend({file:findingEntry.shape.file.catch(null),reason:findingEntry.
shape.reason.catch(null)});var givenId=findingEntry.shape.id.catch(null);function readFindings(list2,reading){for(const[
written,place]of list2)readFinding(written,place,reading)}function readFinding(written,place,reading){const loose=new LooseEntry(
written);const{file:file2,line,endLine}=placeIn(loose);const fields={title:loose.get(["title"])??written.title,file:file2,
line,end_line:endLine,severity:loose.get(["severity"]),category:loose.get(["category"]),reason:loose.get(["reason"]),id:loose.
get(["id"])};const entry=reading.one(wellFormed,fields,place)??salvaged.safeParse(fields).data;if(!entry)return;const id=givenId.
parse(fields.id);const evidence2=readEvidence(loose,place,reading);const isMarked=key=>asBoolean(loose.get([key]))===true;
const finding={title:entry.title,...placeOf(entry.file,firstLineIn(line),firstLineIn(endLine)),...gradeOf(fields.severity,
entry.category),...reasonOf(...new Set([entry.reason,...remarksIn(loose).filter(text2=>text2!==entry.title)])),...evidence2&&
{evidence:evidence2},...id&&{given_id:id},...isMarked("critical")&&{critical:true},...isMarked("duplicate")&&{duplicate:true}};
const understood={...written,...fields,reason:finding.reason,evidence:loose.get(["evidence"])};const unread=misspeltKey(
understood,FINDING_KEYS,place)??unreadKey2(loose,finding,place);if(unread)reading.addFault(unread);reading.findings.push(
finding)}function placeIn(loose){const given=loose.get(LOCATION);const location=Array.isArray(given)&&given.length===1?given[0]:
given;const inner=new LooseEntry(location);const get=names2=>loose.get(names2)??inner.get(names2);const text2=typeof location===
"string"?location.trim():"";const isPath=/^\S+$/.test(text2)&&/[./:]\w/.test(text2);const named=get(FILE)??(isPath?text2:
void 0);const suffix=typeof named==="string"?LINE_SUFFIX.exec(named.trim()):null;const line=get(LINE)??suffix?.[1]??LINE_SUFFIX.
exec(text2)?.[1]??text2;return{file:suffix?suffix.input.slice(0,suffix.index):named,line,endLine:get(END_LINE)??lastLineIn(
line)}}var remarksIn=loose=>[...loose.like(ARGUMENT),...loose.like(OTHER_REMARK)].flatMap(({name,value})=>{const texts=name===
"reason"?[]:[value].flat().filter(each=>typeof each==="string");return texts.length>0?texts.join("\n").trim():[]});function unreadKey2(loose,{
file:file2,line,reason},place){const suspects={file:file2?[]:loose.like(NEAR_FILE),line:line?[]:loose.like(NEAR_LINE).filter(
({value})=>firstLineIn(value)),reason:reason?[]:loose.like(ARGUMENT).filter(({value})=>typeof value==="object")};for(const[
meant,keys]of Object.entries(suspects)){const suspect=keys.find(({name})=>name!==meant);if(suspect)return nearKeyFault(place,
suspect.key,meant)}return void 0}var EVENT_TYPE=/^(?:result|system|(?:thread|turn|item)\.\w+)$/;var LAST_EVENT=/^(?:result|turn\.completed|turn\.failed)$/;
var TELLING_LINE=/"type":\s*"(?:result|agent_message|turn\.completed|turn\.failed|error)"/;var FENCE=/^\uFEFF?( {0,3})(`{3,}|~{3,})([^\n`]*)$/gm;
var DATA_LANGUAGE=/^(?:json\w?|ya?ml|sarif)$/;var JSON_START=/^\s*(?:\{|\[\s*[{["\]])/;var YAML_START=/^\uFEFF?(?:findings|manual|nodes|proofs|status|- title|- id):/m;
function unwrap(path,text2){if(isEventStream(text2))return outcomeOf(tellingEvents(text2));const data=dataIn(text2,/\.ya?ml$/i.
test(path));const messages=[data].flat();const isRun=messages.some(isEvent)&&!messages.some(each=>hasKey(each,"title","a\
nswer"));return isRun?outcomeOf(messages.filter(isEvent)):{data}}var isEvent=value=>isMapping(value)&&typeof value.type===
"string"&&(EVENT_TYPE.test(value.type)||hasKey(value,"session_id"))&&!hasKey(value,"title","findings","proofs");function isEventStream(text2){
const line=/^\uFEFF?\{[^\n]*/m.exec(text2)?.[0]??"";return line.includes('"type"')&&isEvent(orError(ParseError,()=>parseJson(
line)))}function tellingEvents(text2){const events=[];let parsed=0;for(const{0:line,index:index2}of text2.matchAll(/\{[^\n]*/g)){
if(!TELLING_LINE.test(line))continue;refuseManyEntries(++parsed);const event=orError(ParseError,()=>parseJson(line));if(event instanceof
ParseError)throw new ParseError(event.message,lineAt(text2,index2));if(isMapping(event)&&typeof event.type==="string")events.
push({...event,type:event.type})}return events}function outcomeOf(events){const[last,...others]=events.filter(({type})=>LAST_EVENT.
test(type));if(others.length>0)throw new ParseError("it holds several runs of a model, and must hold one");if(last?.type===
"result")return claudeOutcome(last);if(last?.type==="turn.completed")return{data:answerData(events.map(agentMessage).findLast(
Boolean))};const error=last??events.findLast(({type})=>type==="error");if(error)return{data:null,failure:accountIn(error.
error,error.message)};throw new ParseError("it is cut short: the model's run has no last event")}function claudeOutcome(result){
const{subtype="success",is_error:isError,structured_output:structured}=result;return isError===true||subtype!=="success"||
!isEmpty(result.errors)?{data:structured??null,failure:accountIn(result.errors,result.result,subtype)}:{data:answerData(
structured??result.result)}}var agentMessage=({type,item})=>type==="item.completed"&&isMapping(item)&&item.type==="agent\
_message"&&item.text;function answerData(answer){if(typeof answer!=="string")return answer??null;const data=orError(ParseError,
()=>dataIn(answer,false));if(data instanceof ParseError)throw new ParseError(`as to the model's answer, ${data.located}`);
return data}function dataIn(text2,isLabelledYaml){const block=fencedData(text2);const body=block?.body??text2;if(!/^\s*[[{]/.
test(body))return parseYaml(body);try{return parseJson(body)}catch(error){if(error instanceof JsonSyntaxError&&(block?.isYaml??
isLabelledYaml))return parseYaml(body);throw error}}function fencedData(text2){if(JSON_START.test(text2))return void 0;const blocks=[];
let open;const hasYaml=YAML_START.test(text2);for(const{0:line,1:indent,2:mark="",3:info="",index:index2}of text2.matchAll(
FENCE)){if(indent&&hasYaml)continue;const language=info.trim().toLowerCase().split(/\s/,1).join("");if(!open){if(blocks.
length===0&&YAML_START.test(text2.slice(0,index2)))return void 0;open={mark,language,start:index2+line.length}}else if(language===
""&&mark.startsWith(open.mark)){refuseManyEntries(blocks.push({...open,end:index2}));open=void 0}}if(open)throw new ParseError(
"it is cut short: a code fence is never closed",lineAt(text2,open.start));if(blocks.length===0)return void 0;const candidates=blocks.
filter(({language,start,end})=>language===""?blocks.length===1||[JSON_START,YAML_START].some(data=>data.test(text2.slice(
start,end))):DATA_LANGUAGE.test(language));const[block]=candidates;if(!block||candidates.length>1)throw new ParseError(`\
it holds ${count(candidates.length,"fenced block")} of JSON or YAML, and must hold one`);if(/"title"\s*:/.test(text2.slice(
0,block.start)+text2.slice(block.end))&&!/title/.test(text2.slice(block.start,block.end)))throw new ParseError("its fenc\
ed block lists no finding, yet there is one outside it");const above="\n".repeat(lineAt(text2,block.start)-1);return{body:above+
text2.slice(block.start,block.end),isYaml:block.language.startsWith("y")}}var MOST_LIST_ENTRIES=5e5;var MOST_ORDINARY_KEYS=30;var ERROR=["error","error_message","err","exception","failure"];var SAYS_DONE=/^(?:success(?:ful)?|succeeded|ok|done|finished|completed?|review_completed)$/;
var SAYS_FAILED=/^(?:is_error|has_errors?|errored|failed|aborted|cancell?ed|skipped|timed_out|incomplete|partial|truncated)$/;
var ENDING=/^(?:state|result|outcome|conclusion|(?:review|run)_(?:status|state))$/;var BAD_ENDING=/^(?:error(?:ed)?|fail(?:ed|ure)?|aborted|cancell?ed|skipped|timed?.?out|incomplete|partial)$/i;
var Reading=class{constructor(source=""){this.source=source}source;findings=[];manual=[];nodes=[];failure;#faults;#entries=0;open(path,text2){
refuseLargeText(text2,LIMITS.resultsBytes);const{data,failure}=unwrap(path,text2);refuseCrowded(data);this.failure=failure??
(isMapping(data)?this.#admittedFailure(data):void 0);return data}expectEntries(amount){this.#entries+=amount;refuseManyEntries(
this.#entries)}addFault(clause){this.#faults??={amount:0,first:typeof clause==="string"?clause:clause()};this.#faults.amount++}one(schema,value,place=[]){
const checked=validate(schema,value,place);if("data"in checked)return checked.data;this.addFault(()=>checked.faults()[0]?.
text??"its shape is not known");return void 0}*each(schema,list2,place){this.expectEntries(list2.length);for(const[index2,
entry]of list2.entries()){const value=this.one(schema,entry,[...place,index2]);if(value!==void 0)yield[value,[...place,index2]]}}problem(path,writer){
if(this.failure!==void 0){const account=this.failure===""?"":`: ${clip(this.failure.trim(),300).replace(/\.$/,"")}`;const work=writer===
"reviewer"?"review":writer;return`${path} says that the ${work} failed${account}. Run the ${writer} again.`}if(!this.#faults)
return void 0;const{first,amount}=this.#faults;const others=amount>1?`; and ${count(amount-1,"more fault")}`:"";return`${path}\
 cannot be read whole: ${first}${others}. Mend the step that writes it.`}#admittedFailure(data){const loose=new LooseEntry(
data);const[error,errors]=[data.error??loose.get(ERROR),loose.get(["errors","failures"])];const tally=filledText.safeParse(
errors).data??"";const isTally=/^\d+$/.test(tally)&&(tally==="0"||!isEmpty(data.findings));const listsNothing=[data.findings,
data.diagnostics,data.nodes,data.proofs].every(isEmpty);const flag=[...loose.like(SAYS_DONE).filter(({value})=>asBoolean(
value)===false),...loose.like(SAYS_FAILED).filter(({value})=>asBoolean(value)===true),...(listsNothing?loose.like(ENDING):
[]).filter(({value})=>isBadEnding(value))].at(0);const hasFailed=[error,isTally?null:errors].some(each=>!isBlank(each)&&
asBoolean(each)!==false)||flag!==void 0||this.one(findingsFileSchema.shape.status,data.status,["status"])==="error";if(!hasFailed)
return void 0;const flagged=flag&&`${flag.key} is ${String(flag.value)}`;return accountIn(error,errors,data.reason,data.
message,flagged)}};var isBadEnding=value=>typeof value==="string"&&BAD_ENDING.test(value);var unreadableFile=(path,error)=>`${path}\
 cannot be read: ${error instanceof ParseError?error.located:messageOf(error)}. Mend the step that writes it.`;function findingsOf(data){
const list2=isMapping(data)?data.findings:data;return Array.isArray(list2)?list2:[]}function refuseCrowded(data){refuseManyEntries(
findingsOf(data).length);let listEntries=0;const pending=[data];while(pending.length>0){const value=pending.pop();if(typeof value!==
"object"||value===null)continue;const children=Array.isArray(value)?value:Object.values(value);if(Array.isArray(value)||
children.length>MOST_ORDINARY_KEYS)listEntries+=children.length;if(listEntries>MOST_LIST_ENTRIES)throw overLimit(MOST_LIST_ENTRIES,
"entries in all its lists together");for(const child of children)pending.push(child)}}var FILE_KEYS=Object.keys(findingsFileSchema.shape);var MANUAL_KEYS=Object.keys(manualEntry.shape);var optionalEntries=orNull(
entries);var anyMapping=looseObject({});var isSurelyNative=data=>isMapping(data)&&[data.manual,data.nodes].some(list2=>Array.
isArray(list2)&&list2.length>0)||findingsOf(data).some(entry=>hasKey(entry,"title")&&(hasKey(entry,"line")||hasKey(entry,
"evidence")&&!hasKey(entry,"code_location")));var native={kind:"opinion",recognises:data=>Array.isArray(data)||hasKey(data,
"status","findings","manual","nodes"),read(data,reading){const file2=isMapping(data)?data:{findings:data};const stray=misspeltKey(
file2,FILE_KEYS,[])??strayList(file2,FILE_KEYS,[]);if(stray)reading.addFault(stray);else if([file2.findings,file2.manual,
file2.nodes].every(isBlank))reading.addFault("it has no list of findings, not even an empty one");const listAt=key=>reading.
one(optionalEntries,file2[key],[key])??[];readFindings(reading.each(anyMapping,listAt("findings"),["findings"]),reading);
readManualTests(listAt("manual"),reading);readNodes(listAt("nodes"),reading)}};var salvagedTest=manualEntry.extend({covers:manualEntry.
shape.covers.catch([])});function readManualTests(list2,reading){reading.expectEntries(list2.length);for(const[index2,written]of list2.
entries()){const place=["manual",index2];const misspelt=misspeltKey(written,MANUAL_KEYS,place);if(misspelt)reading.addFault(
misspelt);const fields=typeof written==="string"?{test:written}:written;const entry=reading.one(manualEntry,fields,place)??
salvagedTest.safeParse(fields).data;if(!entry)continue;const{test,expected,covers,why_human}=entry;reading.manual.push({
test,...expected&&{expected},...covers.length>0&&{covers},...why_human&&{why_human}})}}var NODE_KEYS=Object.keys(nodeEntry.
shape);var VOTE_KEYS=Object.keys(voteEntry.shape);var{claim,file,provenance,errored_lenses}=nodeEntry.shape;var identified=nodeEntry.
pick({id:true}).loose();var nodeParts=object({claim:claim.optional().catch(void 0),file:file.optional().catch(void 0),provenance:provenance.
optional().catch(void 0),findings:orNull(entries).optional().catch(void 0),errored_lenses:errored_lenses.optional().catch(
void 0)});var NOTHING=Object.fromEntries(NODE_KEYS.map(key=>[key,null]));function readNodes(list2,reading){for(const[written]of reading.
each(identified,list2,["nodes"]))reading.nodes.push(nodeOf(written,reading.source))}function nodeOf(written,source){const parts=nodeParts.
parse({...NOTHING,...written});const errored=new Set(parts.errored_lenses);const isMalformed=Object.values(parts).includes(
void 0)||(misspeltKey(written,NODE_KEYS,[])??strayList(written,NODE_KEYS,[]))!==void 0;if(isMalformed)errored.add(source);
const votes=[];for(const entry of parts.findings??[]){const vote=isMapping(entry)&&!misspeltKey(entry,VOTE_KEYS,[])&&voteEntry.
safeParse(entry).data;if(vote){const{lens,verdict,structural,reason}=vote;votes.push({lens,verdict,structural,...reasonOf(
reason)})}else{errored.add((isMapping(entry)?filledText.safeParse(entry.lens).data:void 0)??source)}}return{id:written.id,
claim:parts.claim??written.id,...parts.file&&{file:normalizeFileName(parts.file)},provenance:parts.provenance??"extracte\
d",findings:votes,errored_lenses:[...errored]}}var SEVERITY_NAMES=["UNKNOWN_SEVERITY","ERROR","WARNING","INFO"];var FILLED_LINE=/\S[^\n]*/g;var position=object({line:lineNumber}).
nullish();var diagnostic=object({message:filledText,severity:optionalText,location:object({path:optionalText,range:object(
{start:position,end:position}).nullish()}).nullish(),code:object({value:optionalText,url:optionalText}).nullish()});var rdjsonFile=object(
{severity:optionalText,diagnostics:entries});var rdjson={kind:"tool",recognises:data=>hasKey(data,"diagnostics")||isDiagnostic(
data),read(data,reading){const file2=reading.one(rdjsonFile,hasKey(data,"diagnostics")?data:{diagnostics:[data]});if(!file2)
return;for(const[entry]of reading.each(diagnostic,file2.diagnostics,["diagnostics"]))reading.findings.push(findingOf(entry,
file2.severity))}};var isDiagnostic=data=>hasKey(data,"message")&&hasKey(data,"location")&&!hasKey(data,"findings");function isRdjsonl(text2){
const[first,second]=text2.matchAll(FILLED_LINE);if(!first||!second)return false;const data=dataOn(first[0]);return!hasKey(
data,"diagnostics")&&isDiagnostic(data)}function readRdjsonl(text2,reading){reading.expectEntries(occurrences(FILLED_LINE,
text2));let[line,counted]=[1,0];for(const{0:written,index:index2}of text2.matchAll(FILLED_LINE)){line+=occurrences(/\n/g,
text2.slice(counted,index2));counted=index2;const data=dataOn(written);if(data instanceof ParseError)reading.addFault(`${data.
message} (line ${line})`);else{const entry=reading.one(diagnostic,data,[`line ${line}`]);if(entry)reading.findings.push(
findingOf(entry,null))}}}var dataOn=line=>orError(ParseError,()=>parseJson(line));function findingOf(entry,fileSeverity){
const{message:message2,location,code}=entry;return{...wordingOf(message2,[code?.value,code?.url].filter(Boolean).join(" ")),
...placeOf(location?.path,location?.range?.start?.line,location?.range?.end?.line),...gradeOf(firstKnown([entry.severity,
fileSeverity])),...code?.value&&{rule_id:clip(code.value,200)}}}function firstKnown(severities){const names2=severities.
map(written=>SEVERITY_NAMES[Number(written)]??written);return names2.find(name=>name?.toUpperCase()!=="UNKNOWN_SEVERITY")}var index=int().nullish();var list=entry=>preprocess(value=>value??[],array(entry));var message=object({text:optionalText,
markdown:optionalText,id:optionalText,arguments:list(coerce_exports.string())});var configuration=object({level:optionalText}).
nullish();var properties=object({tags:entries.nullish(),"security-severity":unknown().optional()}).nullish();var ruleReference=object(
{id:optionalText,index,toolComponent:object({index}).nullish()});var rule=object({id:optionalText,shortDescription:object(
{text:optionalText}).nullish(),defaultConfiguration:configuration,messageStrings:record(string(),object({text:optionalText})).
nullish(),properties});var component=object({name:optionalText,rules:list(rule)});var artifactLocation=object({uri:optionalText,
uriBaseId:optionalText,index});var notification=object({level:optionalText,message:message.nullish()});var invocation=object(
{executionSuccessful:boolean().nullish(),toolExecutionNotifications:list(notification),toolConfigurationNotifications:list(
notification),ruleConfigurationOverrides:list(object({descriptor:ruleReference,configuration}))});var sarifLog=object({version:optionalText.
refine(version=>version===null||version.startsWith("2.1"),"must be 2.1.0"),runs:entries.nullish()});var sarifRun=object(
{tool:object({driver:component.nullish(),extensions:list(component)}).nullish(),invocations:list(invocation),originalUriBaseIds:record(
string(),artifactLocation).nullish(),artifacts:list(object({location:artifactLocation.nullish()})),externalPropertyFileReferences:object(
{results:entries.nullish()}).nullish(),results:entries.nullish()});var physicalLocation=object({artifactLocation:artifactLocation.
nullish(),region:object({startLine:lineNumber,endLine:lineNumber}).nullish()});var sarifResult=object({message:preprocess(
value=>value??{},message),kind:optionalText,level:optionalText,ruleId:optionalText,ruleIndex:index,rule:ruleReference.nullish(),
locations:list(object({physicalLocation:physicalLocation.nullish()})),analysisTarget:artifactLocation.nullish(),suppressions:list(
object({status:optionalText})),baselineState:optionalText,properties});var MOST_BASES=10;var MOST_SHARED_LENGTH=1e3;var SECRET_SCANNER=/secret|leaks|trufflehog|kingfisher|nosey ?parker|ggshield|gitguardian/i;
var sarif={kind:"tool",recognises:data=>hasKey(data,"runs")&&!hasKey(data,"findings"),read(data,reading){const log=reading.
one(sarifLog,data);if(!log)return;if(!log.runs?.length)reading.failure??="it holds no run";refuseManyEntries(log.runs?.length??
0);for(const[index2,written]of(log.runs??[]).entries()){const place=["runs",index2];const run=reading.one(sarifRun,written,
place);if(!run)continue;reading.failure??=failureOf(run);if(run.externalPropertyFileReferences?.results?.length)reading.
addFault(`${pathName(place)} keeps its results in other files`);readResults(run,[...place,"results"],reading)}}};function failureOf({
invocations,results}){const error=invocations.flatMap(each=>[each.toolExecutionNotifications,each.toolConfigurationNotifications].
flat()).find(({level})=>level==="error");if(error)return error.message?.text??"the tool reported an error of its own";if(invocations.
some(({executionSuccessful})=>executionSuccessful===false))return"executionSuccessful is false";return results?void 0:"a\
 run has no list of results, not even an empty one"}function readResults(run,place,reading){const findRule=ruleFinder(run);
const overriddenLevels=new Map(run.invocations.flatMap(({ruleConfigurationOverrides})=>ruleConfigurationOverrides).map(({
descriptor,configuration:configuration2})=>[findRule(descriptor)?.id??descriptor.id,configuration2?.level]));const isSecretScanner=SECRET_SCANNER.
test(run.tool?.driver?.name??"");for(const[result,resultPlace]of reading.each(sarifResult,run.results??[],place)){if(!isLive(
result))continue;const givenId2=result.ruleId??result.rule?.id??null;const rule2=findRule({...result.rule,id:givenId2,index:result.
ruleIndex??result.rule?.index});const id=givenId2??rule2?.id;const level=result.level??overriddenLevels.get(rule2?.id??givenId2)??
rule2?.defaultConfiguration?.level??"warning";const about=[id,rule2?.shortDescription?.text].flatMap(part=>part?clip(part,
200):[]);const title=messageOfResult(result,rule2)||about.at(-1);if(title===void 0){reading.addFault(`${pathName(resultPlace)}\
 has neither a message nor a rule`);continue}const isFailure=(result.kind??"fail")==="fail"&&level!=="none";const properties2=[
result.properties,rule2?.properties];const isSecret=isSecretScanner||properties2.some(each=>hasTag(each,/^secrets?$/i));
const score=properties2.map(each=>asText(each?.["security-severity"])).find(each=>!isBlank(each));const isSecurity=isSecret||
score!==void 0||properties2.some(each=>hasTag(each,/^security$/));const grade=isSecret||isHighScore(score)?"error":level;
const finding={...wordingOf(title,about.join(": ")),...gradeOf(isFailure?grade:"info",isSecurity?"security":"other"),...id&&
{rule_id:clip(id,200)}};const places=placesOf(result,run);reading.expectEntries(places.length-1);for(const each of places)
reading.findings.push({...finding,...each})}}var isLive=({kind,baselineState,suppressions})=>kind!=="pass"&&kind!=="notA\
pplicable"&&baselineState!=="absent"&&!suppressions.some(({status})=>status===null||status==="accepted");var hasTag=(properties2,name)=>properties2?.
tags?.slice(0,100).some(tag=>typeof tag==="string"&&name.test(tag))??false;var isHighScore=score=>typeof score==="string"&&
(Number(score)>=7||/^(?:high|critical)$/i.test(score));function placesOf({locations,analysisTarget},run){const physical=locations.
flatMap(({physicalLocation:physicalLocation2})=>physicalLocation2??[]);const places=(physical.length>0?physical:[void 0]).
map(location=>{const artifact=location?.artifactLocation??analysisTarget;const named=artifact?.uri?artifact:run.artifacts[artifact?.
index??-1]?.location;return placeOf(named&&pathOf(named,run),location?.region?.startLine,location?.region?.endLine)});return[
...new Map(places.map(place=>[JSON.stringify(place),place])).values()]}function pathOf({uri,uriBaseId},run,basesLeft=MOST_BASES){
if(uri===null||uri.length>MOST_SHARED_LENGTH)return null;const base=run.originalUriBaseIds?.[uriBaseId??""];if(!base||basesLeft===
0||/^(?:\/|[a-z][a-z\d+.-]*:)/i.test(uri))return percentDecoded(uri.replace(/^file:/i,""));const folder=base.uri?base.uri.
replace(/\/?$/,"/"):"";return pathOf({...base,uri:folder+uri},run,basesLeft-1)}function ruleFinder({tool}){const rules=[
tool?.extensions??[],tool?.driver??[]].flat().flatMap(({rules:rules2})=>rules2);const byId=new Map(rules.map(rule2=>[rule2.
id,rule2]));return({id,index:index2,toolComponent})=>{const indexed=(tool?.extensions[toolComponent?.index??-1]??tool?.driver)?.
rules[index2??-1];if(id===null||indexed?.id===id)return indexed;return byId.get(id)??byId.get(id.slice(0,Math.max(id.lastIndexOf(
"/"),0)))??indexed}}function messageOfResult({message:message2},rule2){const{id,text:text2,markdown,arguments:values}=message2;
const shared=rule2?.messageStrings?.[id??""]?.text;const template=text2??(shared&&clip(shared,MOST_SHARED_LENGTH))??markdown??
void 0;if(!template||values.length===0)return template;let room=values.reduce((length,value)=>length+value.length,MOST_SHARED_LENGTH);
const filled=template.replace(/\{\{|\}\}|\{(\d{1,4})\}/g,(mark,place)=>{if(place===void 0)return mark.charAt(0);const value=values[Number(
place)]??mark;room-=value.length;return room>=0?value:mark});return filled.trim()}var PRIORITY_TAG=/^\[P(\d)\]\s*(?=\S)/i;var asMapping=data=>isMapping(data)?data:{findings:data};var codexFile=object({findings:entries,
overall_correctness:optionalText});var codexFinding=looseObject({title:filledText,priority:optionalText}).transform(({title,
priority,...rest})=>{const grade=(priority??PRIORITY_TAG.exec(title)?.[1])?.replace(/^\d$/,"P$&");const severity=[grade,
rest.severity].filter(each=>typeof each==="string").join(" ");return{...rest,title:title.replace(PRIORITY_TAG,""),severity}});
var codexReview={kind:"opinion",recognises:data=>findingsOf(data).some(entry=>hasKey(entry,"code_location"))||hasKey(data,
"overall_correctness")&&!findingsOf(data).some(entry=>hasKey(entry,"file","severity")),read(data,reading){const file2=reading.
one(codexFile,asMapping(data));if(!file2)return;readFindings(reading.each(codexFinding,file2.findings,["findings"]),reading);
demandGrounds(file2.overall_correctness,/^patch is correct$/i,reading)}};var pluginFile=object({findings:entries,verdict:optionalText});
var codexPlugin={kind:"opinion",recognises:data=>hasKey(data,"verdict")&&hasKey(data,"findings")&&findingsOf(data).length===
0,read(data,reading){const file2=reading.one(pluginFile,data);if(!file2)return;native.read(data,reading);demandGrounds(file2.
verdict,/^(?:approved?|pass(?:ed)?|clean|lgtm)$/i,reading)}};function demandGrounds(verdict,approval,reading){if(reading.
findings.length>0||approval.test(verdict??""))return;reading.addFault(`its verdict is ${shown(verdict)}, yet it lists no\
 finding`)}var securityFile=object({findings:entries,analysis_summary:object({review_completed:preprocess(asBoolean,boolean().
nullish())}).nullish()});var securityFinding=looseObject({description:filledText}).transform(({description,...rest})=>({
...rest,reasoning:rest.reason,...wordingOf(description),category:"security"}));var isSecurityFinding=entry=>isMapping(entry)&&
hasKey(entry,"description")&&!hasKey(entry,"title")&&(hasKey(entry,"exploit_scenario")||["HIGH","MEDIUM","LOW"].some(word2=>word2===
entry.severity));var claudeSecurity={kind:"opinion",recognises:data=>hasKey(data,"analysis_summary","filtering_summary")||
findingsOf(data).some(isSecurityFinding),read(data,reading){const file2=reading.one(securityFile,asMapping(data));if(!file2)
return;if(file2.analysis_summary?.review_completed===false)reading.failure??="review_completed is false";readFindings(reading.
each(securityFinding,file2.findings,["findings"]),reading)}};var FORMATS=[sarif,rdjson,codexReview,claudeSecurity,codexPlugin,native];function readReview(source,path,text2){const reading=new Reading(
source);try{const kind=readInto(reading,path,text2);const{findings,manual,nodes,failure}=reading;const problem=reading.problem(
path,"reviewer");const state=failure!==void 0?"failed":problem?"unreadable":"complete";return{source,kind,state,...problem&&
{problem},parts:[path],findings,manual,nodes}}catch(error){return unreadReview(source,path,"unreadable",unreadableFile(path,
error))}}var unreadReview=(source,path,state,problem)=>({source,kind:kindByName(path),state,problem,parts:state==="missi\
ng"?[]:[path],findings:[],manual:[],nodes:[]});function readInto(reading,path,text2){refuseLargeText(text2,LIMITS.resultsBytes);
const isNamedRdjsonl=/\.rdjsonl$/i.test(path)&&!text2.includes('"diagnostics"');if(isNamedRdjsonl||isRdjsonl(text2)){readRdjsonl(
text2,reading);return"tool"}const data=reading.open(path,text2);const format=isSurelyNative(data)?native:FORMATS.find(each=>each.
recognises(data));if(format)format.read(data,reading);else if(reading.failure===void 0)throw new ParseError(unknownShape(
data));return format?.kind??kindByName(path)}function unknownShape(data){const remedy='a review that found nothing is {"\
findings": []}';if(data===null)return`it is empty; ${remedy}`;if(!isMapping(data))return`it holds plain text and no list\
 of findings; ${remedy}`;const keys=Object.keys(data).slice(0,100);const misspelt=keys.find(key=>meantWord(key,["finding\
s"]));if(misspelt)return`${shown(misspelt)} is not a known key (did you mean "findings"?)`;const holding=keys.length>0?`\
, with ${listed(keys.map(shown))},`:"";return`its shape${holding} is none of the findings formats; ${remedy}`}var kindByName=path=>/\.(?:sarif|rdjsonl?)$/i.
test(path)?"tool":"opinion";var ANSWER_KEYS=Object.keys(answerEntry.shape);var wellFormed2=answerEntry.omit({evidence:true}).extend({reason:findingEntry.
shape.reason});function readAnswers(path,text2){const reading=new Reading;const refuse=problem=>({path,answers:[],problems:[
problem]});try{const data=reading.open(path,text2);const answers=reading.failure===void 0?answersIn(data,reading):[];const problem=reading.
problem(path,"prover");if(problem!==void 0)return refuse(problem);const groundless=answers.flatMap(({id,reason})=>reason?
[]:`"${clip(id,40)}"`);const lack=`${path} gives no reason for ${listed(groundless,10)}, and an answer without one does \
not count. Have the prover give its grounds.`;return{path,answers:answers.filter(({reason})=>reason),problems:groundless.
length>0?[lack]:[]}}catch(error){return refuse(unreadableFile(path,error))}}function answersIn(data,reading){const list2=isMapping(
data)?data.proofs:data;if(!Array.isArray(list2))throw new ParseError('it has no list of answers; a prover that answers n\
othing writes {"proofs": []}');reading.expectEntries(list2.length);return list2.flatMap((written,index2)=>answerIn(written,
["proofs",index2],reading)??[])}function answerIn(written,place,reading){const entry=reading.one(wellFormed2,written,place);
if(!entry||!isMapping(written))return void 0;const loose=new LooseEntry(written);const evidence2=readEvidence(loose,place,
reading);const{reason}=reasonOf(entry.reason,...remarksIn(loose));const misspelt=misspeltKey({...written,reason,evidence:evidence2},
ANSWER_KEYS,place);if(misspelt)reading.addFault(misspelt);return{id:entry.id,answer:entry.answer,...reason&&{reason},...evidence2&&
{evidence:evidence2}}}function readOfferedEvidence(path,text2){if(isAnswersFile(path,text2)){const{answers,problems}=readAnswers(
path,text2);const offers2=answers.flatMap(({id,answer,evidence:evidence2})=>evidence2&&(answer==="proven"||answer==="ref\
uted")?{about:id,evidence:evidence2,answer}:[]);return{offers:offers2,problem:problems[0]}}const{findings,problem}=readReview(
path,path,text2);const offers=findings.flatMap(({title,evidence:evidence2})=>evidence2?{about:title,evidence:evidence2}:
[]);return{offers,problem}}function isAnswersFile(path,text2){const data=orError(ParseError,()=>new Reading().open(path,
text2));return Array.isArray(data)?data.some(entry=>hasKey(entry,"answer")):hasKey(data,"proofs")}var MOST_REASON_CHARACTERS=8e6;async function collectReviews(workspace,patterns){const reviews=await readEach(workspace,
patterns,{parse:file2=>fitReview(reviewIn(file2),workspace),entriesIn:({findings,manual,nodes})=>findings.length+manual.
length+nodes.length,remainsOf:(review,problem)=>({...review,state:"unreadable",problem,findings:review.findings.filter(({
severity})=>severity==="blocker")})});return[...groupBy(reviews,({source})=>source.toLowerCase()).values()].map(joinFiles)}
var collectAnswers=(workspace,patterns)=>readEach(workspace,patterns,{parse:file2=>({..."text"in file2?readAnswers(file2.
path,file2.text):{answers:[],problems:[file2.problem]},path:workspace.pathInCommit(file2.path)})});function reviewIn(file2){
const source=sourceName(file2);if(!("text"in file2))return unreadReview(source,file2.path,file2.missing?"missing":"unrea\
dable",file2.problem);const review=readReview(source,file2.path,file2.text);return review.state==="unreadable"&&file2.text.
trim()===""?{...review,state:"missing"}:review}function fitReview(review,{checkout}){const characters=review.findings.reduce(
(sum,{reason=""})=>sum+reason.length,0);const isTooLong=characters>MOST_REASON_CHARACTERS;const share=isTooLong?Math.floor(
MOST_REASON_CHARACTERS/review.findings.length):Infinity;const findings=review.findings.map(({...finding})=>{if(finding.file&&
checkout)finding.file=relativeTo(checkout,finding.file);if(finding.reason)finding.reason=clip(finding.reason,share);return finding});
return{...review,findings}}function relativeTo(folder,name){const path=name.replace(/^\/(?=[a-z]:)/i,"");return path.startsWith(
`${folder}/`)?path.slice(folder.length+1):name}function sourceName(file2){const isEmptyGlob="missing"in file2&&file2.missing&&
/[*?{]/.test(baseName(file2.path));const name=isEmptyGlob?file2.path:baseName(file2.path.replaceAll("\\","/")).replace(/(?<=.)\.[^.]*$/,
"");return isBot(name)?`${name} file`:name}function joinFiles(files){const read=files.filter(({state,findings})=>state===
"complete"||findings.length>0);const states=files.map(({state})=>state).filter(state=>state!=="complete");return{source:files[0]?.
source??"",kind:(read.length>0?read:files).every(({kind})=>kind==="tool")?"tool":"opinion",state:states.includes("unread\
able")?"unreadable":states[0]??"complete",problem:files.flatMap(({problem})=>problem??[]).join(" ")||void 0,parts:files.
flatMap(({parts})=>parts),findings:files.flatMap(({findings})=>findings),manual:files.flatMap(({manual})=>manual),nodes:files.
flatMap(({nodes})=>nodes)}}async function readEach(workspace,patterns,parser){const used={entries:0,characters:0};function takeRoom(parsed){
const entries2=used.entries+(parser.entriesIn?.(parsed)??0);const characters=used.characters+charactersIn(parsed);if(entries2>
LIMITS.inputEntries)return`${LIMITS.inputEntries.toLocaleString("en-US")} entries`;if(characters>LIMITS.inputCharacters)
return`${LIMITS.inputCharacters.toLocaleString("en-US")} characters`;Object.assign(used,{entries:entries2,characters});return void 0}
function keep(file2){const parsed=parser.parse(file2);const limit=takeRoom(parsed);if(limit===void 0)return parsed;const problem=`${file2.
path} was not read whole: with the files before it, it is over the limit of ${limit}. Have the tools report less, such a\
s only errors.`;const remains=parser.remainsOf?.(parsed,problem);return remains&&!takeRoom(remains)?remains:parser.parse(
{path:file2.path,missing:false,problem})}async function readOne(path){const files=await workspace.read([path.replace(/^!/,
"./!")],LIMITS.resultsBytes);return structuredClone(files.map(keep))}const all=[];const listed2=new Map((await workspace.
read(patterns,0)).map(file2=>[file2.path,file2]));for(const[path,file2]of listed2)all.push(..."missing"in file2&&file2.missing?
[parser.parse(file2)]:await readOne(path));return all}function charactersIn(value){if(typeof value==="string")return value.
length;const children=typeof value==="object"&&value!==null?Object.values(value):[];return children.reduce((sum,child)=>sum+
charactersIn(child),8)}var isLookedUp=offered=>"test"in offered&&offered.runner===void 0&&offered.source===void 0;var keyOfWhatRuns=offered=>evidenceKey(
isNewTest(offered)?{...offered,kept:{state:"reproduced"}}:offered);async function tryEvidence(wanted,{evidence:config},{
runner,workspace,testReports,relayed,handedIn=[]}){const needsReports=wanted.some(isLookedUp);const{lookUp,notes}=await readReports(
workspace,needsReports?testReports:[]);const relayedResults=new Map(relayed?.evidence.map(({offered,result})=>[evidenceKey(
offered),result]));const ownKeys=new Set(handedIn.map(keyOfWhatRuns));let started=0;async function resultOf2(offered){const known=relayedResults.
get(evidenceKey(offered));const isSettled=known!==void 0&&known.state!=="not_run";if("test"in offered&&isLookedUp(offered)){
const result2=lookUp(offered);return result2.state==="not_run"&&isSettled?known:result2}const allowed=allowedTrial(offered,
config);if(isUnknown(allowed))return notRun(allowed.unknown);if(isSettled)return known;if(isUnknown(runner))return known??
notRun(runner.unknown);if(runner.objectionToRecord&&!ownKeys.has(keyOfWhatRuns(offered)))return notRun(runner.objectionToRecord);
if(!(isNewTest(offered)&&offered.kept)&&++started>config.max)return notRun(`this run had reached evidence.max, which is ${config.
max}`);if(isNewTest(offered))return tryNewTest(offered,allowed,runner,config);const{symptom,fault,...result}=await runTrial(
allowed(runner.files)[0],runner.run,config);return result}const tried=[];for(const offered of wanted)tried.push({offered,
result:await resultOf2(offered)});return{tried,notes}}function allowedTrial(offered,config){if("command"in offered)return commandTrial(
offered,config.commands);return isNewTest(offered)?newTestTrial(offered,config):testTrial(offered.runner??"",offered,config)}
async function runTrial(next,run,config){if(!("args"in next))return next;const{args,folder,programFolders,variables,lookFor}=next;
const{timeout:timeoutSeconds,env:namedVariables}=config;const ran=await run({args,folder,programFolders,variables,lookFor,
timeoutSeconds,namedVariables});return runTrial(readTrial(next,ran,timeoutSeconds),run,config)}async function tryNewTest(offered,allowed,runner,config){
const path=pathOfTest(offered,runner.files);if(isUnknown(path))return notRun(path.unknown);const{source,fix=[],kept}=offered;
const fixed=fixedTexts(fix,path,runner.files);const[ownWay,...otherWays]=allowed(filesWithTest(runner.files,path,source));
const shown2=await runner.withCopies(async inCopy=>{const tryWay=trial=>{const runOnce=async(texts=new Map)=>{const reading=await inCopy(
new Map([...texts,[path,source]]),run=>runTrial(trial,run,config));return isUnknown(reading)?notRun(reading.unknown):reading};
return kept?rerunKeptTest(runOnce,kept.fault):proveNewTest(runOnce,fixed)};let best=await tryWay(ownWay);for(const trial of otherWays){
if(!neverLoaded(best))break;const reading=await tryWay(trial);if(!neverLoaded(reading)||kept&&best.state==="not_run")best=
reading}return best});const result=resultOfProof(shown2);return!kept&&result.state==="not_reproduced"&&fix.length>0&&isUnknown(
fixed)?{...result,detail:`${result.detail??""} Its fix could not have been tried: ${fixed.unknown}.`}:result}async function readReports(workspace,patterns){
const files=await readEach(workspace,patterns,{parse(file2){if("problem"in file2)return file2;const cases=readJunit(file2.
path,file2.text);return isUnknown(cases)?{path:file2.path,problem:cases.unknown}:{path:file2.path,cases}}});const readable=files.
filter(file2=>"cases"in file2);const faulty=files.filter(file2=>"problem"in file2);const unreadable=faulty.map(({path})=>path);
return{lookUp:indexReports(readable,unreadable),notes:faulty.map(({problem})=>problem)}}function evidenceIn({reviews,answers}){const offers=[...reviews.flatMap(({findings})=>findings),...answers.flatMap(file2=>file2.
answers)];return offers.flatMap(({evidence:evidence2})=>evidence2??[])}async function collectProbes(facts,config,fetcher,tools){
const isFull=facts.mode==="full";if(!isFull&&facts.answers.length===0)return facts;const{previous,history}=await fetcher.
settle(()=>openRound(facts,config));const checks=await runChecks({config,history,previous,plans:facts.plans},isFull?tools:
{...tools,runner:unknown2("a prover starts no checks")});const wanted=await fetcher.settle(()=>evidenceToTry(facts,config));
const{tried,notes}=await tryEvidence(wanted,config,{...tools,handedIn:evidenceIn(facts)});return{...facts,probes:{...facts.
probes,evidence:tried,checks},notes:[...facts.notes,...notes]}}var SPARE_CHARACTERS=4e3;async function runChecks({config,
history,plans,previous},{runner,relayed}){const made=[];for(const check of config.checks){if(!applies(check,history)||finalResult(
previous.checks,check.name,history.commit))continue;const expected=expectedOutput(check,plans);if(isUnknown(expected))continue;
const attempt=relayed?.checks.find(each=>isAttemptAt(check,each))??(isUnknown(runner)?void 0:await lastAttempt(check,expected,
runner));if(attempt)made.push(attempt)}return made}async function lastAttempt(check,expected,runner){const{name,run,timeout}=check;
if(run===void 0)return void 0;const kept=(expected?.length??0)+SPARE_CHARACTERS;let last;for(let attempts=1;attempts<=attemptsAllowed(
check);attempts++){const{ended,exitCode,stdout,output}=await runner.run({script:run,timeoutSeconds:timeout});if(ended===
"not_started")break;const printed={stdout:endOf(stdout,kept),output:endOf(output,kept)};last={name,run,attempts,exit_code:exitCode,
timed_out:ended==="timed_out",...printed};if(passes(last,expected))break}return last}async function readRelayedProbes(workspace,path,head){
const[file2]=await workspace.read(path===void 0?[]:[path],LIMITS.resultsBytes);if(!file2)return{notes:[]};if("problem"in
file2)return{notes:[file2.problem]};const probes=parseProbes(file2.path,file2.text);if(isUnknown(probes))return{notes:[probes.
unknown]};if(probes.commit===head)return{relayed:probes,notes:[]};const commits=`it holds the results of commit ${shortSha(
probes.commit)}, and the head is ${shortSha(head)}`;return{notes:[`${file2.path} was ignored: ${commits}.`]}}function stanceOn(item){if(holdsMerge(item.outcome))return"holds";if(item.outcome==="accepted")return"accepted";if(item.
rule==="closed")return"closed";return isAdvice(item)?"advice":void 0}function ruleOnThreads({items},{findings},{threads}){
const keys=new Map(findings.map(finding=>[finding.id,finding.keys]));const rulings=new Map;for(const item of items){const stance=stanceOn(
item);if(!stance)continue;const answer=threads!=="leave"&&(stance==="advice"||stance==="closed");for(const thread of keys.
get(item.id)??[]){if(!rulings.has(thread))rulings.set(thread,{thread,item,stance,answer,resolve:answer&&threads==="resol\
ve"})}}return[...rulings.values()]}var MOST_EVALUATIONS=3;var readsFiles=({mode,proofs=[]})=>mode==="full"||proofs.length>0;async function runGate(ports,options){
const{host,publisher}=ports;const{venue}=options;let pull=await host.pullRequest();const head=options.expectedHead??pull.
head;const base=options.expectedBase??pull.baseBranch;const request={...options,...await readFiles(ports.workspace,options,
head)};const isCurrent=look=>look.head===head&&look.baseBranch===base;let now=pull;let judged;for(let evaluations=1;isCurrent(
now);evaluations++){judged=await judge(ports,{...request,pull,relayed:judged?.probes??request.relayed,unpublished:readsFiles(
options)?judged?.record:void 0});const{result,record:record2,config}=judged;const publication=renderPublication(result,venue,
judged.changedFile);if(!publisher)return{...judged,publication};const look=await host.lookAgain();if(isCurrent(look)&&(!look.
hasNewerRecord||evaluations===MOST_EVALUATIONS)){const published=await publisher.publish(publication,record2,{show:options.
mode==="full"&&!options.tried?"all":"news",replies:ruleOnThreads(result,record2,config).map(ruling=>renderReply(ruling,venue)),
dismissals:judged.dismissals});return{...judged,publication,published}}now=isCurrent(look)?pull=await host.pullRequest():
look}if(now.head===head)return{overtakenBy:head,retargetedTo:now.baseBranch};if(publisher&&!judged&&mayProve(request,ports))
judged=await judge(ports,{...request,pull:withEarlierHead(head,pull)});if(publisher&&judged)await keepProofs({...ports,publisher},
options,judged);return{overtakenBy:now.head}}async function readFiles(workspace,options,head){const answers=await collectAnswers(
workspace,options.proofs??[]);const reviews=await collectReviews(workspace,options.mode==="full"?options.findings:[]);const probesFile=readsFiles(
options)?options.probesFile:void 0;const{relayed,notes}=await readRelayedProbes(workspace,probesFile,head);return{reviews,
answers,notes,relayed:options.tried??relayed}}var holdsProof=({evidence:evidence2})=>evidence2.some(({result})=>isRed(result));
var mayProve=(files,{runner})=>files.relayed?holdsProof(files.relayed):!isUnknown(runner)&&evidenceIn(files).length>0;var withEarlierHead=(head,pull)=>({
...pull,head,conversation:{...pull.conversation,checkRuns:[],statuses:[]}});async function keepProofs(ports,options,late){
const{host,publisher}=ports;if(!holdsProof(late.probes))return;const{head}=await host.pullRequest();const memory=await host.
memory();const record2=withLateProofs(mergeRecords(memory),late.record);if(!record2)return;const doubts={...memory.lost!==
void 0&&{lost_on:head},...memory.failedRun&&{failed_on:head}};const publication=renderPublication(late.result,options.venue,
late.changedFile);await publisher.publish(publication,{...record2,...doubts},{show:"nothing"});const{venue,configPath,inputs}=options;
if(record2.head===head)await runGate(ports,{mode:"recheck",venue,configPath,inputs,findings:[],testReports:[]})}async function judge({
host,repository,workspace,runner},request){const{testReports,relayed,unpublished}=request;const fetcher=new Fetcher(repository);
const{facts:read,config}=await collectFacts(host,fetcher,request);const memory=unpublished?withUnpublished(read.memory,unpublished):
read.memory;const known={...read,memory,notes:[...read.notes,...request.notes]};const facts=await collectProbes(known,config,
fetcher,{runner,workspace,testReports,relayed});const evaluation=await fetcher.settle(()=>evaluate(facts,config));return{
...evaluation,result:withNextSteps(evaluation.result,request.venue),config,probes:facts.probes,at:facts.pull.now,changedFile:facts.
history.files.find(({after})=>after)?.path}}var FIRST_PAUSE_MS=3e3;var LONGEST_PAUSE_MS=6e4;var GRACE_SECONDS=5;var WORKFLOWS_LOGIN="github-actions[bot]";function findAwaited({
result:{status,items},record:record2,at},publishes){if(status==="passed")return[];const lacksFullRun=record2.full_run_on!==
record2.head;const awaited=items.flatMap(item=>{const{step,source}=item;if(step?.action==="await_review")return{name:source,
msLeft:step.due?Math.max(Date.parse(step.due)-Date.parse(at),0):0};const name=publishes?void 0:awaitedFromWorkflow(item,
lacksFullRun);return name?{name,msLeft:0}:[]});return[...new Map(awaited.map(each=>[each.name,each])).values()]}function awaitedFromWorkflow({
kind,outcome,source,step},lacksFullRun){if(step?.action==="await_prover")return"the prover";if(kind==="source"&&outcome===
"pending"&&step?.action!=="mend_findings")return source;const waitsToBeRun=holdsMerge(outcome)&&(step?.action==="run_pro\
of"||step?.action==="run_check");return waitsToBeRun&&lacksFullRun?"the workflow":void 0}async function runAndWait(ports,options,{
seconds,onWait,watch}){const publishes=ports.publisher!==void 0;let run=await runGate(ports,options);if("overtakenBy"in run)
return run;const same={expectedHead:run.record.head,expectedBase:run.record.base_branch};const{review_timeout:timeout}=run.
config;const byDefault=timeout>0&&run.record.full_run_on===run.record.head?timeout+GRACE_SECONDS:0;const deadline=watch.
now()+(seconds??byDefault)*1e3;let pause=FIRST_PAUSE_MS;async function awaitNews(names2,until){const countsGatePosts=!publishes||
names2.some(name=>sameLogin(name,WORKFLOWS_LOGIN));const newsIn=({others,gate})=>others+(countsGatePosts?gate:"");while(watch.
now()<until){await watch.pause(Math.min(pause,until-watch.now()));pause=Math.min(pause*3,LONGEST_PAUSE_MS);const pulse=await watch.
pulse();if(isUnknown(pulse))continue;if(pulse.head!==same.expectedHead||!pulse.isOpen)return false;if(newsIn(pulse)!==newsIn(
watch.pulseAsRead()))break}return true}while(watch.now()<deadline){const awaited=findAwaited(run,publishes).filter(({msLeft})=>seconds!==
void 0||msLeft>0);if(awaited.length===0)break;const names2=awaited.map(({name})=>name);onWait?.(names2);const dueAt=awaited.
flatMap(({msLeft})=>msLeft>0?watch.now()+msLeft:[]);if(!await awaitNews(names2,Math.min(deadline,...dueAt)))break;const next=await runGate(
ports,{...options,...same,tried:run.probes});if("overtakenBy"in next)break;const hasJustFailed=run.record.failed_on===void 0&&
next.record.failed_on!==void 0;run=next;if(hasJustFailed)break}return run}export{hasTestToMerge,leftoversOf,renderFollowUp,parseJson,readOfferedEvidence,collectReviews,tryEvidence,runChecks,readsFiles,
runGate,runAndWait};
