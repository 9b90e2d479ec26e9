import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{DEFAULT_PRESET,PRESETS,asBoolean,configSchema,glob,presetSchema,sourceConfig}from"./chunk-BHNCCLBD.js";import{
commandComments,commandLines,whoWrote}from"./chunk-LRZZGG7Z.js";import{notesOnUnnamedBots,readBots}from"./chunk-PIL74UEC.js";
import{decodeText}from"./chunk-HKDNXL22.js";import{Timeline,isBefore,oldestFirst}from"./chunk-LPPKF4CP.js";import{
EVERYTHING,TestIndex,commandTrial,explanation,familyOf,filesWithTest,fixedTexts,inconclusive,keptTestResult,newTestResult,
newTestTrial,pathOfTest,readTrial,reasoning,renderPublication,subject,takeLines,testTrial,testVerdict}from"./chunk-Y3X6DJ4R.js";
import{markdownCode,markdownText}from"./chunk-DRI3JBUD.js";import{EMPTY_RECORD,FIRST_PASS,History,LIMITS,MINOR,PROBES_VERSION,
REPORTED_AGAIN,Tree,acceptanceOf,acceptanceReaches,anchoredIn,baseName,closed,closingChange,decisionKey,difference,distinctBlobs,
fixedPart,foldersAbove,followLines,formatBytes,globTest,gravestFirst,holdsMerge,isAdvice,isChange,isOpen,isPlanning,isRegularFile,
isVersion,judgeBlocker,judgeByEvidence,lengthOf,linesApart,located,mergeRecords,movedFiles,noProbes,openInDoubt,overlapOf,
ownFileChange,pathsMatching,pathsNamed,previousRecord,probesSchema,reopened,reopenedIfReverted,reopening,reportGapKey,reported,
rootedPath,rulingOf,rulingOnReturn,spanOf,stillOpen,unclosed,verdictOf,versionOf,withLateProofs,withUnpublished}from"./chunk-HRJCWKVN.js";
import{InputError,answerKindSchema,categorySchema,coerce_exports,evidenceKey,isNewTest,isRed,keptCopy,messageOf,nodeSchema,
severitySchema,userPattern,withNewTest}from"./chunk-4FBNJVFX.js";import{HOSTED_BOTS,IdPool,TitleIndex,groupBy,isTopGrade,
itemId,looksLikeId,mostOf,proseWords,severityOf,sharedWords,titleDigest,titleKey,wordsKey,wordsOf}from"./chunk-32VAM4Q4.js";
import{ZodObject,_enum,_null,array,boolean,clip,count,endOf,int,listed,looseObject,normalizeFileName,object,percentDecoded,
preprocess,record,shortSha,string,union,unknown}from"./chunk-DGBBFZFQ.js";import{isBot,isUnknown,sameLogin,unknown as unknown2}from"./chunk-VFTGJFB7.js";
import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_mod=__commonJS({"node_modules/fastest-levenshtein/mod.js"(exports){"use strict";exports.__esModule=true;exports.
distance=exports.closest=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;
var lst=1<<n-1;var pv=-1;var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(
i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=
xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.length;var mhc=[];var phc=[];
var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){
var mv_1=0;var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(
k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;
var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^
mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(
k)]=0}}var mv=0;var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(
k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;
var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>
31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<
vlen;k++){peq[b.charCodeAt(k)]=0}return score};var distance3=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.
length===0){return a.length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};exports.distance=distance3;var closest=function(str,arr){
var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance3(str,arr[i]);if(dist<min_distance){
min_distance=dist;min_index=i}}return arr[min_index]};exports.closest=closest}});var require_js_yaml=__commonJS({"getters:js-yaml"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/js-yaml.cjs");
module.exports={__esModule:true,get CORE_SCHEMA(){return load2().CORE_SCHEMA},get DEFAULT_SCHEMA(){return load2().DEFAULT_SCHEMA},
get FAILSAFE_SCHEMA(){return load2().FAILSAFE_SCHEMA},get JSON_SCHEMA(){return load2().JSON_SCHEMA},get Schema(){return load2().
Schema},get Type(){return load2().Type},get YAMLException(){return load2().YAMLException},get default(){return load2().default},
get dump(){return load2().dump},get load(){return load2().load},get loadAll(){return load2().loadAll},get safeDump(){return load2().
safeDump},get safeLoad(){return load2().safeLoad},get safeLoadAll(){return load2().safeLoadAll},get types(){return load2().
types}}}});var require_ignore=__commonJS({"getters:ignore"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/ignore.cjs");
module.exports={__esModule:true,get default(){return load2().default},get isPathValid(){return load2().isPathValid}}}});var require_yaml=__commonJS({"getters:yaml"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/yaml.cjs");
module.exports={__esModule:true,get default(){return load2().default},get Composer(){return load2().Composer},get Document(){
return load2().Document},get Schema(){return load2().Schema},get YAMLError(){return load2().YAMLError},get YAMLParseError(){
return load2().YAMLParseError},get YAMLWarning(){return load2().YAMLWarning},get Alias(){return load2().Alias},get isAlias(){
return load2().isAlias},get isCollection(){return load2().isCollection},get isDocument(){return load2().isDocument},get isMap(){
return load2().isMap},get isNode(){return load2().isNode},get isPair(){return load2().isPair},get isScalar(){return load2().
isScalar},get isSeq(){return load2().isSeq},get Pair(){return load2().Pair},get Scalar(){return load2().Scalar},get YAMLMap(){
return load2().YAMLMap},get YAMLSeq(){return load2().YAMLSeq},get CST(){return load2().CST},get Lexer(){return load2().Lexer},
get LineCounter(){return load2().LineCounter},get Parser(){return load2().Parser},get parse(){return load2().parse},get parseAllDocuments(){
return load2().parseAllDocuments},get parseDocument(){return load2().parseDocument},get stringify(){return load2().stringify},
get visit(){return load2().visit},get visitAsync(){return load2().visitAsync}}}});var require_gray_matter=__commonJS({"getters:gray-matter"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/gray-matter.cjs");
module.exports={__esModule:true,get default(){return load2().default},get engines(){return load2().engines},get stringify(){
return load2().stringify},get read(){return load2().read},get test(){return load2().test},get language(){return load2().
language},get cache(){return load2().cache},get clearCache(){return load2().clearCache}}}});var require_saxes=__commonJS({"getters:saxes"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/saxes.cjs");
module.exports={__esModule:true,get EVENTS(){return load2().EVENTS},get SaxesParser(){return load2().SaxesParser}}}});var require_tinyglobby=__commonJS({"getters:tinyglobby"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/tinyglobby.cjs");
module.exports={__esModule:true,get convertPathToPattern(){return load2().convertPathToPattern},get escapePath(){return load2().
escapePath},get glob(){return load2().glob},get globSync(){return load2().globSync},get isDynamicPattern(){return load2().
isDynamicPattern}}}});var isAdvice2=({kind,outcome,rule:rule2})=>kind==="finding"&&(outcome==="advisory"||rule2==="earlier_advice");var isBlocker=({
kind,outcome})=>outcome==="blocking"||kind==="finding"&&holdsMerge(outcome);function leftoversOf({items,override}){const overridden=override?
items.filter(isBlocker):[];const advice=items.filter(isAdvice2);return overridden.length+advice.length>0?{overridden,advice}:
void 0}var SENTENCE_LENGTH=1e3;var REASON_LENGTH=2e3;var ISSUE_BYTES=64e3;var STANCES={advice:"is advice, and does not hold the\
 merge",closed:"is closed",holds:"now holds the merge",accepted:"was accepted"};var text=words=>markdownText(clip(words,
SENTENCE_LENGTH));var why=item=>explanation(item).map(text).join(" ");function renderReply({item,...ruling},venue){const stance=venue.
trial&&ruling.stance==="holds"?"would now hold the merge":STANCES[ruling.stance];const lines=[`**${text(venue.name)}:** \
this finding (${markdownCode(item.id)}) ${stance}.`,why(item)];if(ruling.stance==="advice")lines.push("<sub>If it must b\
e fixed first, reply with `/gate block` and your reason.</sub>");return{...ruling,body:lines.join("\n\n")}}function renderFollowUp({
overridden,advice},{head,override},number,venue){const detail={...EVERYTHING,text:SENTENCE_LENGTH,reasoning:REASON_LENGTH};
const view={head,repositoryUrl:venue.repositoryUrl,detail};const task=item=>`- [ ] ${[subject(item,view),why(item),reasoning(
item,view)].filter(Boolean).join("<br>")}`;function*lines(){yield`#${number} was merged at ${shortSha(head)} with these \
still open. Fix each, or tick it off.`;if(override&&overridden.length>0){yield`
### Merged under an override

${text(override.by)} gave the reason: ${text(override.reason)}
`;for(const item of overridden)yield task(item)}if(advice.length>0)yield"\n### Merged as advice\n";for(const item of advice)
yield task(item)}const{taken,whole}=takeLines(lines(),ISSUE_BYTES);const total=count(overridden.length+advice.length,"fi\
nding");const rest=whole?[]:[`
_Not all of the ${total} fit. The gate's report on #${number} has the others._`];return{title:`${venue.name}: ${total} l\
eft open by #${number}`,body:[...taken,...rest].join("\n")}}var ParseError=class extends InputError{line;constructor(cause,line){super(cause);this.line=line}get located(){return this.
line===void 0?this.message:`${this.message} (line ${this.line})`}};var MOST_VALUES=3e6;var overLimit=(most,what)=>new ParseError(
`it is over the limit of ${most.toLocaleString("en-US")} ${what}`);var nestedTooDeeply=()=>overLimit(LIMITS.nesting,"lev\
els of nesting");function refuseLargeText(text3,mostBytes){if(Buffer.byteLength(text3)>mostBytes)throw new ParseError(`i\
t is over the limit of ${formatBytes(mostBytes)}`)}function refuseManyEntries(entries2){if(entries2>LIMITS.resultsEntries)
throw overLimit(LIMITS.resultsEntries,"entries")}function occurrences(pattern,text3){let found=0;for(pattern.lastIndex=0;pattern.
test(text3);)found++;return found}var lineAt=(text3,offset)=>occurrences(/\n/g,text3.slice(0,offset))+1;var import_fastest_levenshtein=__toESM(require_mod(),1);var TYPE_NAMES={array:"a list",boolean:"true or false",int:"a whole number",number:"a number",object:"a mapping of keys \
to values",record:"a mapping of names to settings",string:"text"};var isMapping=value=>typeof value==="object"&&value!==
null&&!Array.isArray(value);var hasKey=(data,...keys)=>isMapping(data)&&keys.some(key=>Object.hasOwn(data,key));function validate(schema,data,place=[]){
const parsed=schema.safeParse(data,{error:demandOf,jitless:place.length===0});if(parsed.success)return{data:parsed.data};
const faultsOf=issue=>{const path2=[...place,...issue.path];return issue.code==="unrecognized_keys"?issue.keys.map(key=>unknownKey(
[...path2,key],issue.message.split(", "))):[badValue(path2,valueAt(data,issue.path),issue)]};return{faults:()=>parsed.error.
issues.flatMap(faultsOf)}}function demandOf(issue){switch(issue.code){case"unrecognized_keys":return issue.inst instanceof
ZodObject?Object.keys(issue.inst.shape).join(", "):"";case"invalid_type":return`must be ${TYPE_NAMES[issue.expected]??issue.
expected}`;case"invalid_value":return`must be ${alternatives(issue.values.map(String))}`;default:return void 0}}function unknownKey(path2,keys){
const hint2=suggestion(path2.at(-1),keys);return{path:path2,text:`${pathName(path2)} is not a known key${hint2}: use ${alternatives(
keys)}`}}function badValue(path2,value,issue){const name2=pathName(path2);if(issue.code==="custom"&&(value===null||isMapping(
value)))return{path:path2,text:`${name2} ${issue.message}`};const hint2=issue.code==="invalid_value"?suggestion(value,issue.
values.map(String)):"";return{path:path2,text:`${name2} is ${shown(value)}${hint2}, but ${issue.message}`}}function suggestion(word2,known2){
const meant=typeof word2==="string"?meantWord(word2,known2):void 0;return meant===void 0?"":` (did you mean "${meant}"?)`}
var alternatives=words=>words.join(", ").replace(/, (?=[^,]*$)/," or ");function pathName(path2){const steps=path2.map(step=>typeof step===
"number"?`[${step}]`:`.${clip(String(step),60)}`);return steps.join("").replace(/^\./,"")||"the whole file"}function shown(value){
if(value===void 0)return"missing";if(value===null)return"empty";if(Array.isArray(value))return value.length>0?"a list":"\
an empty list";if(isMapping(value))return"a mapping";if(typeof value!=="string")return JSON.stringify(value);const text3=clip(
value,80).replace(/\s/g," ");return/^-?\d[\d.]*$/.test(text3)?text3:`"${text3}"`}function valueAt(data,path2){return path2.
reduce((value,step)=>typeof value==="object"&&value!==null?Reflect.get(value,step):void 0,data)}var plain=word2=>word2.toLowerCase().
replace(/[\s_-]/g,"");function meantWord(word2,known2,slips=candidate=>candidate.length<5?1:2){const written=plain(word2.
slice(0,100));return known2.map(candidate=>({candidate,edits:(0,import_fastest_levenshtein.distance)(written,plain(candidate))})).
filter(({candidate,edits})=>edits<=slips(candidate)).sort((a,b)=>a.edits-b.edits)[0]?.candidate}var asText=value=>typeof value==="number"||typeof value==="boolean"?String(value):value;var isBlank=value=>value===void 0||
value===null||typeof value==="string"&&value.trim()==="";var isEmpty=value=>isBlank(value)||(Array.isArray(value)?value.
length===0:isMapping(value)&&Object.keys(value).length===0);var orNull=schema=>preprocess(value=>isBlank(value)?null:value,
schema.nullable());var text2=preprocess(asText,string().trim().refine(value=>value!=="","must not be blank"));var optionalText=orNull(
text2);var entries=array(unknown());var WRITTEN_LINES=/^(?:L|lines? )?(\d+)(?: ?[-–] ?L?(\d+))?$/i;function linesIn(value){
if(Array.isArray(value))return value.slice(0,100).flatMap(linesIn).sort((a,b)=>a-b);if(isMapping(value))return[value.line,
value.start,value.begin,value.from,value.end,value.to].flatMap(linesIn);const written=typeof value==="string"?(WRITTEN_LINES.
exec(value.trim())?.slice(1)??[]).map(Number):[value];return written.filter(line=>Number.isSafeInteger(line)&&Number(line)>
0)}var firstLineIn=value=>linesIn(value).at(0)??null;var lastLineIn=value=>linesIn(value).at(-1)??null;var lineNumber=preprocess(
firstLineIn,int().nullable());function gradeOf(grade,category="other"){const label=typeof grade==="string"?grade:"";const severity=severityOf(
label)??"blocker";return{severity,category,...(category==="security"||isTopGrade(label))&&{critical:true},...severity===
"info"&&/praise/i.test(label)&&{praise:true}}}var accountIn=(...told)=>told.flatMap(each=>[each].flat().slice(0,1)).map(
each=>isMapping(each)?each.message:each).filter(each=>typeof each==="string").find(each=>!isBlank(each))??"";function placeOf(file2,line,endLine){
return{...file2&&{file:normalizeFileName(file2)},...line&&{line},...line&&endLine&&endLine>line&&{end_line:endLine}}}function wordingOf(message2,...remarks){
const title=(/^[^\r\n]*/.exec(message2)?.[0]??"").trimEnd();return{title,...reasonOf(title===message2?void 0:message2,...remarks)}}
function reasonOf(...paragraphs){const reason=paragraphs.filter(Boolean).join("\n\n");return reason===""?{}:{reason}}var orElse=(schema,fallback)=>preprocess(value=>isBlank(value)?fallback:value,schema);var word=schema=>preprocess(value=>typeof value===
"string"?value.trim().toLowerCase().replace(/[ -]/g,"_"):value,schema);var MOST_NAMES=1e3;var names=name2=>preprocess(value=>[
value].flat().filter(entry=>!isBlank(entry)),entries.max(MOST_NAMES,`must have at most ${MOST_NAMES} entries`)).pipe(array(
name2));var asGlob=written=>/\\[\])]/.test(written)?written:normalizeFileName(written);var coveredFiles=names(text2.transform(
asGlob).pipe(glob));function categoryOf(written){if(typeof written!=="string")return"other";if(/secur|vulnerab/i.test(written))
return"security";return/architect/i.test(written)?"architectural":"other"}var exactText=preprocess(asText,string());var commandEvidence=object(
{command:text2.describe("Started with no shell. The repository must allow its leading arguments."),expect:exactText.describe(
"Text that the output holds only while the defect is there.")});var edit=object({file:text2.describe("A file other than \
the test, from the root of the repository."),find:exactText.describe("Text that occurs exactly once in that file."),replace:exactText.
describe("What takes its place.")});var testEvidence=object({test:text2.describe("The exact name of a test that fails be\
cause of the defect."),runner:optionalText.describe("The test runner, such as jest or pytest. With null, test reports ar\
e searched."),file:optionalText.describe("The file that holds the test. For a new test, a path that does not exist yet."),
source:orNull(exactText).describe("The whole file of a new test. null for a test that is already there."),fix:orNull(array(
edit)).describe("For a new test, the smallest edits to the product that make it pass. They are thrown away afterwards.")});
var evidence=union([commandEvidence,testEvidence,_null()]).describe("What the gate can run to see the defect for itself.\
 null if there is nothing; never invent it.");var findingEntry=object({id:optionalText.describe("The gate's id for this \
defect, if you were given one. null for a new finding."),title:text2.describe("The defect in one line. Use the same word\
s each time that you report it."),file:optionalText.describe("The file's path from the root of the repository."),line:lineNumber.
describe("The first line, counted from 1."),end_line:lineNumber.describe("The last line."),severity:_enum(["critical",...severitySchema.
options]).describe("Only critical and blocker can hold the merge. Keep critical for the gravest harm."),category:preprocess(
categoryOf,categorySchema).describe("other, unless one of the rest fits."),reason:optionalText.describe("The argument an\
d the proposed fix."),evidence});var manualEntry=object({test:text2.describe("What a person should try."),expected:optionalText.
describe("What they should see."),covers:coveredFiles.describe("Paths or globs of the code under the test. A change ther\
e asks for it again. Empty means all code."),why_human:optionalText.describe("Why no automatic test can tell.")});var voteEntry=object(
{lens:text2.describe("The name of the reviewer that votes."),verdict:word(nodeSchema.shape.findings.element.shape.verdict).
describe("Whether the attempt to refute the claim succeeded."),structural:orElse(preprocess(asBoolean,boolean()),false).
describe("True when a refutation points at code that contradicts the claim."),reason:optionalText.describe("The argument\
.")});var nodeEntry=object({id:text2.describe("The same in every file and round that speaks of this claim."),claim:optionalText.
describe("What is claimed."),file:optionalText.describe("The file that the claim is about."),provenance:orElse(word(nodeSchema.
shape.provenance),"extracted").describe("authored if a person wrote the claim. Otherwise extracted."),findings:array(voteEntry).
describe("The votes, one for each lens."),errored_lenses:names(text2).describe("The lenses that could not vote.")});var findingsFileSchema=object(
{status:orElse(word(_enum(["complete","error"])),"complete").describe("error if the review could not be finished."),reason:optionalText.
describe("With status error, what went wrong."),findings:array(findingEntry).describe("The defects. Empty when there are\
 none."),manual:array(manualEntry).describe("Tests that only a person can do. Usually empty."),nodes:array(nodeEntry).describe(
"Claims and the votes on them. Empty unless you were asked to vote on a panel.")});var answerEntry=object({id:text2.describe(
"The finding's id, as you were given it."),answer:word(answerKindSchema).describe("proven: your evidence shows the harm.\
 refuted: the code behaves correctly. no_harm: nobody would be harmed. could_not_run: something kept you from finding ou\
t."),reason:optionalText.describe("The trigger and the harm, or why there is none, or what was in the way."),evidence});
var proofsFileSchema=object({proofs:array(answerEntry).describe("One answer for each finding that you were given.")});var slipsIn=key=>key.length<6?0:key.length<8?1:2;var ENTRY_KEYS=["title","message","description","severity","file","test",
"claim","verdict"];var LooseEntry=class _LooseEntry{#keys;constructor(written){this.#keys=Object.entries(isMapping(written)?
written:{}).filter(([,value])=>!isEmpty(value)).map(([key,value])=>({key,name:nameOf(key),value}))}get(names2){for(const wanted of names2){
const found=this.#keys.find(({name:name2})=>name2===wanted);if(found)return found.value}return void 0}like(pattern){return this.#keys.
filter(({name:name2})=>pattern.test(name2))}holding(hasShape){return this.#keys.filter(({value})=>hasShape(new _LooseEntry(
lone(value))))}};var nameOf=key=>key.slice(0,100).replace(/(?<=[a-z])(?=[A-Z])|[\s-]/g,"_").toLowerCase();var lone=value=>Array.
isArray(value)&&value.length===1?value[0]:value;var nearKeyFault=(place,key,meant)=>`${pathName([...place,key])} is not \
a known key (did you mean "${meant}"?)`;function misspeltKey(data,known2,place){if(!isMapping(data))return void 0;const absent=known2.
filter(key=>isEmpty(data[key]));for(const key of Object.keys(data).filter(each=>!known2.includes(each)&&!isEmpty(data[each]))){
const meant=meantWord(key,absent,slipsIn);if(meant)return nearKeyFault(place,key,meant)}return void 0}function strayList(data,known2,place){
if(!isMapping(data))return void 0;const stray=Object.keys(data).find(key=>{const value=data[key];return!known2.includes(
key)&&Array.isArray(value)&&value.some(each=>hasKey(each,...ENTRY_KEYS))});return stray&&`${pathName([...place,stray])} \
is not a known key, so its entries were not read`}var MOST_OFFERS=10;var HOLDS_EVIDENCE=/(?:^|_)(?:evidences?|proofs?|repro|reproduction|reproducer|poc|verification|tests?)$/;
var OUT_OF_PLACE=/^(?:(?:failing_|repro_)?(?:test|test_name|command|cmd)|evidence_(?:test|command))$/;var NAMES={command:{
sure:["command","cmd"],near:/(?:^|_)(?:commands?|cmd|run|script|shell|exec|args)$/},expect:{sure:["expect","expects","ex\
pected","expected_output","expect_output"],near:/expect|output|stdout|stderr|print|contains|includes|match|pattern|assert|want|result|should|show|look|^(?:text|error)$/},
test:{sure:["test","test_name","failing_test","test_case"],near:/test|^(?:name|title|spec|case)$/},runner:{sure:["runner",
"test_runner","framework"],near:/runner|framework|^tool$/},file:{sure:["file","path","test_file","file_path","filename"],
near:/file|path/},source:{sure:["source","test_source","test_code"],near:/source|^(?:code|contents?|body)$/},fix:{sure:[
"fix","fixes","edits"],near:/fix|patch|diff|^(?:edit|changes)$/}};var KEYS=Object.keys(NAMES);var SURE_NAMES=Object.values(
NAMES).flatMap(({sure})=>sure);var withoutFix=testEvidence.extend({fix:unknown().transform(()=>null)});function readEvidence(holder,place,reading){
const keys=holder.like(HOLDS_EVIDENCE).sort((a,b)=>Number(b.name==="evidence")-Number(a.name==="evidence"));const offers=keys.
flatMap(({key,value})=>[value].flat().slice(0,MOST_OFFERS).filter(isMapping).map(offer=>({key,offer})));for(const{key,offer}of offers.
slice(0,MOST_OFFERS)){const evidence2=readOffer(offer,[...place,key],reading);if(evidence2)return evidence2}const stray=holder.
like(OUT_OF_PLACE).find(({value})=>typeof value==="string")??holder.holding(couldBeRun).find(({name:name2})=>!HOLDS_EVIDENCE.
test(name2));if(stray)reading.addFault(nearKeyFault(place,stray.key,"evidence"));return void 0}function couldBeRun(entry){
const has=key=>entry.get(NAMES[key]?.sure??[])!==void 0;return has("command")&&has("expect")||has("test")&&(has("runner")||
has("file"))}function readOffer(written,place,reading){const loose=new LooseEntry(written);const fields=Object.fromEntries(
Object.entries(NAMES).map(([key,{sure}])=>[key,loose.get(sure)]));const{command,expect,test:test2,source,runner}=fields;
if(command!==void 0&&expect!==void 0)return reading.one(commandEvidence,fields,place);const isTest=test2!==void 0||source!==
void 0&&runner!==void 0;const lacking=isTest?lackedByTest(fields):["command","test",...command?["expect"]:[]];const unread2=misspeltKey(
{...written,...fields},KEYS,place)??unreadKey(loose,lacking,place);if(unread2)reading.addFault(unread2);if(!isTest){const[
wrapper]=loose.holding(couldBeRun);if(wrapper&&!unread2)reading.addFault(nearKeyFault(place,wrapper.key,"evidence"));return void 0}
const fix=isMapping(fields.fix)?[fields.fix]:fields.fix;const offered={...fields,fix:source===void 0?null:fix};const entry=reading.
one(testEvidence,offered,place)??withoutFix.safeParse(offered).data;return entry&&{test:entry.test,...entry.runner&&{runner:entry.
runner},...entry.file&&{file:normalizeFileName(entry.file)},...entry.source&&{source:entry.source},...entry.fix&&{fix:entry.
fix.map(edit2=>({...edit2,file:normalizeFileName(edit2.file)}))}}}var lackedByTest=fields=>["runner","file",isEmpty(fields.
source)?"source":"fix"].filter(key=>isEmpty(fields[key]));function unreadKey(loose,lacking,place){for(const[meant,{near}]of Object.
entries(NAMES).filter(([key])=>lacking.includes(key))){const suspect=loose.like(near).find(({name:name2})=>!SURE_NAMES.includes(
name2));if(suspect)return nearKeyFault(place,suspect.key,meant)}return void 0}var FINDING_KEYS=Object.keys(findingEntry.shape);var FILE="file path file_path filepath file_name filename relative_path\
 absolute_file_path".split(" ");var LINE="line lines line_number line_no lineno linenumber ln row start_line line_start \
begin_line line_range range start".split(" ");var END_LINE="end_line line_end last_line end".split(" ");var LOCATION="lo\
cation locations code_location loc position region span place where".split(" ");var NEAR_FILE=/(?:^|_)(?:files?|f(?:ile)?names?|paths?|locations?|loc|uri)$|^(?:where|place)$/;
var NEAR_LINE=/(?:^|(?<!end|last)_)(?:lines?|line_num|line_numbers|row)$/;var ARGUMENT=/(?:^|_)(?:reasons?|reasoning|rationale|argument|why|desc|description|body|message|msg|details?|explanation)$/;
var OTHER_REMARK=/(?:^|_)(?:text|note|cause|justification|analysis|comment|summary|problem|issue|impact|scenario|proof|repro|reproduction|suggestion|recommendation|remediation|fix)s?$|^content$/;
var LINE_SUFFIX=/(?::L?|#L)(\d{1,9}(?:-L?\d{1,9})?)(?::\d{1,9})?$/;var FILE_AND_LINE=/^\S{1,500}\.[a-z]\w{0,9}(?::L?|#L)\d[\d:L-]{0,30}$/i;
var wellFormed=findingEntry.pick({title:true,file:true,reason:true,category:true});var salvaged=wellFormed.extend({file:findingEntry.
shape.file.catch(null),reason:findingEntry.shape.reason.catch(null)});var givenId=findingEntry.shape.id.catch(null);function readFinding(written,place,reading){
if(!isMapping(written)){reading.one(wellFormed,written,place);return void 0}const loose=new LooseEntry(written);const{file:file2,
line,endLine}=placeIn(loose);const fields={title:loose.get(["title"])??written.title,file:file2,line,end_line:endLine,severity:loose.
get(["severity"]),category:loose.get(["category"]),reason:loose.get(["reason"]),id:loose.get(["id"])};const entry=reading.
one(wellFormed,fields,place)??salvaged.safeParse(fields).data;if(!entry)return void 0;const id=givenId.parse(fields.id);
const evidence2=readEvidence(loose,place,reading);const isMarked=key=>asBoolean(loose.get([key]))===true;const finding={
title:entry.title,...placeOf(entry.file,firstLineIn(line),firstLineIn(endLine)),...gradeOf(fields.severity,entry.category),
...reasonOf(...new Set([entry.reason,...remarksIn(loose).filter(text3=>text3!==entry.title)])),...evidence2&&{evidence:evidence2},
...id&&{given_id:id},...isMarked("critical")&&{critical:true},...isMarked("duplicate")&&{duplicate:true}};const understood={
...written,...fields,reason:finding.reason,evidence:loose.get(["evidence"])};const unread2=misspeltKey(understood,FINDING_KEYS,
place)??unreadKey2(loose,finding,place);if(unread2)reading.addFault(unread2);return finding}function placeIn(loose){const location=lone(
loose.get(LOCATION));const inner=new LooseEntry(location);const get=names2=>loose.get(names2)??inner.get(names2);const text3=typeof location===
"string"?location.trim():"";const isPath=/^\S+$/.test(text3)&&/[./:]\w/.test(text3);const only=lone(get(["files"]));const named2=get(
FILE)??(typeof only==="string"?only:void 0)??(isPath?text3:void 0);const suffix=typeof named2==="string"?LINE_SUFFIX.exec(
named2.trim()):null;const line=get(LINE)??suffix?.[1]??LINE_SUFFIX.exec(text3)?.[1]??text3;return{file:suffix?suffix.input.
slice(0,suffix.index):named2,line,endLine:get(END_LINE)??lastLineIn(line)}}var remarksIn=loose=>[...loose.like(ARGUMENT),
...loose.like(OTHER_REMARK)].flatMap(({name:name2,value})=>{const texts=name2==="reason"?[]:[value].flat().filter(each=>typeof each===
"string");return texts.length>0?texts.join("\n").trim():[]});var placesUnderAnyKey=loose=>[...loose.like(/./).filter(({value})=>typeof value===
"string"&&FILE_AND_LINE.test(value)),...loose.holding(inner=>inner.get(FILE)!==void 0)].filter(({name:name2})=>!/^(?:id|title)$|evidence|test|verif/.
test(name2)&&!OTHER_REMARK.test(name2));function unreadKey2(loose,{file:file2,line,reason},place){const suspects={file:file2?
[]:[...loose.like(NEAR_FILE),...placesUnderAnyKey(loose)],line:line?[]:loose.like(NEAR_LINE).filter(({value})=>firstLineIn(
value)),reason:reason?[]:loose.like(ARGUMENT).filter(({value})=>typeof value==="object")};for(const[meant,keys]of Object.
entries(suspects)){const suspect=keys.find(({name:name2})=>name2!==meant);if(suspect)return nearKeyFault(place,suspect.key,
meant)}return void 0}var NODE_KEYS=Object.keys(nodeEntry.shape);var VOTE_KEYS=Object.keys(voteEntry.shape);var{claim,file,provenance,errored_lenses}=nodeEntry.
shape;var identified=nodeEntry.pick({id:true}).loose();var nodeParts=object({claim:claim.optional().catch(void 0),file:file.
optional().catch(void 0),provenance:provenance.optional().catch(void 0),findings:orNull(entries).optional().catch(void 0),
errored_lenses:errored_lenses.optional().catch(void 0)});var NOTHING=Object.fromEntries(NODE_KEYS.map(key=>[key,null]));
function readNodes(list2,reading){for(const[written]of reading.each(identified,list2,["nodes"]))reading.nodes.push(nodeOf(
written,reading.source))}function nodeOf(written,source){const parts=nodeParts.parse({...NOTHING,...written});const errored=new Set(
parts.errored_lenses);const isMalformed=Object.values(parts).includes(void 0)||(misspeltKey(written,NODE_KEYS,[])??strayList(
written,NODE_KEYS,[]))!==void 0;if(isMalformed)errored.add(source);const votes=[];for(const entry of parts.findings??[]){
const vote=isMapping(entry)&&!misspeltKey(entry,VOTE_KEYS,[])&&voteEntry.safeParse(entry).data;if(vote){const{lens,verdict,
structural,reason}=vote;votes.push({lens,verdict,structural,...reasonOf(reason)})}else{errored.add((isMapping(entry)?text2.
safeParse(entry.lens).data:void 0)??source)}}return{id:written.id,claim:parts.claim??written.id,...parts.file&&{file:normalizeFileName(
parts.file)},provenance:parts.provenance??"extracted",findings:votes,errored_lenses:[...errored]}}var JsonSyntaxError=class extends ParseError{};function parseJson(text3){const json=text3.replace(/^\uFEFF/,"");const repeated=checkLimits(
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
String(parse(literal)):literal.slice(1,-1);var import_js_yaml=__toESM(require_js_yaml());var MOST_LINES=2e6;var MOST_REPEATED_BYTES=10*1024*1024;var BYTES_OF_A_VALUE=25;var QUOTE_IT="put a value that starts wi\
th * or ! in quotes";var plainValue=(name2,pattern,construct)=>new import_js_yaml.Type(`tag:yaml.org,2002:${name2}`,{kind:"\
scalar",resolve:text3=>pattern.test(text3??""),construct});var textSchema=()=>import_js_yaml.FAILSAFE_SCHEMA.extend({implicit:[
plainValue("null",/^(?:|~|null|Null|NULL)$/,()=>null),plainValue("merge",/^<<$/,String)]});function parseYaml(text3){if(text3===
"")return null;if(occurrences(/\r\n?|\n|\\|''/g,text3)>MOST_LINES)throw overLimit(MOST_LINES,"lines and escapes");const[
data=null,...others]=documentsOf(text3).filter(document=>document!==null);if(others.length>0)throw new ParseError("it ho\
lds several YAML documents, and must hold one");sizeCounter(3*LIMITS.resultsBytes)(data);return data}function documentsOf(text3){
const options={schema:textSchema(),listener:limitListener(),maxDepth:2*LIMITS.nesting};try{return(0,import_js_yaml.loadAll)(
text3,null,options)}catch(error){throw error instanceof import_js_yaml.YAMLException?explained(error):error}}function limitListener(){
const weighAlias=sizeCounter(MOST_REPEATED_BYTES);const open=[];let values=0;return(event,state)=>{if(event==="open"){if(++values>
MOST_VALUES)throw overLimit(MOST_VALUES,"keys and values");const siblings=(open.pop()??0)+1;refuseManyEntries(Math.floor(
siblings/2));open.push(siblings,0)}else if(open.pop()===0){if(state.tag==="!")throw new ParseError(`YAML would drop this\
 "!": ${QUOTE_IT}`,state.line+1);if(!state.kind&&state.result!==null)weighAlias(state.result)}}}function sizeCounter(mostBytes){
let bytes=0;return function weigh(value,depth=1){bytes+=BYTES_OF_A_VALUE+(typeof value==="string"?value.length:0);if(bytes>
mostBytes)throw new ParseError(`its aliases repeat more than the limit of ${formatBytes(MOST_REPEATED_BYTES)}`);if(typeof value!==
"object"||value===null)return;if(depth>LIMITS.nesting)throw nestedTooDeeply();if(!Array.isArray(value))for(const key of Object.
keys(value))bytes+=key.length;for(const child2 of Object.values(value))weigh(child2,depth+1)}}function explained({reason,
mark}){if(reason.startsWith("nesting exceeded"))return nestedTooDeeply();const place=mark;const line=place&&place.line+1;
if(place&&reason==="duplicated mapping key"){const key=/^[^:\r\n]*/.exec(place.buffer.slice(place.position,place.position+
60))?.[0]??"";return new ParseError(`the key "${key.replace(/^["']|["']$/g,"")}" is given twice`,line)}return new ParseError(
`it is not valid YAML: ${clip(reason,120)}${adviceOn(reason,place?.buffer??"")}`,line)}function adviceOn(reason,text3){if(/^\s*```/.
test(text3))return"; take it out of its Markdown code fence";if(/^\s*\/[/*]/.test(text3))return"; neither JSON nor YAML \
has // comments";if(/^\u00A0|[:-]\u00A0/m.test(text3))return"; replace its no-break spaces with plain ones";if(/alias|\btag\b/.
test(reason))return`; ${QUOTE_IT}`;if(reason.includes("missed comma"))return'; add it, or put a value such as "a[bot]" o\
r "@a" in quotes';if(reason.includes("escape"))return"; put a value that holds backslashes in single quotes";if(reason.includes(
"bad indentation"))return'; line the keys up, and put a value that holds ": " in quotes';return reason.includes("null by\
te")?"; save it as UTF-8":""}var EVENT_TYPE=/^(?:result|system|(?:thread|turn|item)\.\w+)$/;var LAST_EVENT=/^(?:result|turn\.completed|turn\.failed)$/;
var TELLING_LINE=/"type":\s*"(?:result|agent_message|turn\.completed|turn\.failed|error)"/;var FENCE=/^\uFEFF?( {0,3})(`{3,}|~{3,})([^\n`]*)$/gm;
var DATA_LANGUAGE=/^(?:json\w?|ya?ml|sarif)$/;var JSON_START=/^\s*(?:\{|\[\s*[{["\]])/;var YAML_START=/^\uFEFF?(?:findings|manual|nodes|proofs|status|- title|- id):/m;
function unwrap(path2,text3){if(isEventStream(text3))return outcomeOf(tellingEvents(text3));const data=dataIn(text3,/\.ya?ml$/i.
test(path2));const messages=[data].flat();const isRun=messages.some(isEvent)&&!messages.some(each=>hasKey(each,"title","\
answer"));return isRun?outcomeOf(messages.filter(isEvent)):{data}}var isEvent=value=>isMapping(value)&&typeof value.type===
"string"&&(EVENT_TYPE.test(value.type)||hasKey(value,"session_id"))&&!hasKey(value,"title","findings","proofs");function isEventStream(text3){
const line=/^\uFEFF?\{[^\n]*/m.exec(text3)?.[0]??"";try{return line.includes('"type"')&&isEvent(parseJson(line))}catch(error){
if(error instanceof ParseError)return false;throw error}}function tellingEvents(text3){const events=[];let parsed=0;for(const{
0:line,index:index2}of text3.matchAll(/\{[^\n]*/g)){if(!TELLING_LINE.test(line))continue;refuseManyEntries(++parsed);try{
const event=parseJson(line);if(isMapping(event)&&typeof event.type==="string")events.push({...event,type:event.type})}catch(error){
throw error instanceof ParseError?new ParseError(error.message,lineAt(text3,index2)):error}}return events}function outcomeOf(events){
const[last,...others]=events.filter(({type})=>LAST_EVENT.test(type));if(others.length>0)throw new ParseError("it holds s\
everal runs of a model, and must hold one");if(last?.type==="result")return claudeOutcome(last);if(last?.type==="turn.co\
mpleted")return{data:answerData(events.map(agentMessage).findLast(Boolean))};const error=last??events.findLast(({type})=>type===
"error");if(error)return{data:null,failure:accountIn(error.error,error.message)};throw new ParseError("it is cut short: \
the model's run has no last event")}function claudeOutcome(result){const{subtype="success",is_error:isError,structured_output:structured}=result;
return isError===true||subtype!=="success"||!isEmpty(result.errors)?{data:structured??null,failure:accountIn(result.errors,
result.result,subtype)}:{data:answerData(structured??result.result)}}var agentMessage=({type,item})=>type==="item.comple\
ted"&&isMapping(item)&&item.type==="agent_message"&&item.text;function answerData(answer){if(typeof answer!=="string")return answer??
null;try{return dataIn(answer,false)}catch(error){if(!(error instanceof ParseError))throw error;throw new ParseError(`as\
 to the model's answer, ${error.located}`)}}function dataIn(text3,isLabelledYaml){const block=fencedData(text3);const body=block?.
body??text3;if(!/^\s*[[{]/.test(body))return parseYaml(body);try{return parseJson(body)}catch(error){if(error instanceof
JsonSyntaxError&&(block?.isYaml??isLabelledYaml))return parseYaml(body);throw error}}function fencedData(text3){if(JSON_START.
test(text3))return void 0;const blocks2=[];let open;const hasYaml=YAML_START.test(text3);for(const{0:line,1:indent,2:mark="",
3:info="",index:index2}of text3.matchAll(FENCE)){if(indent&&hasYaml)continue;const language2=info.trim().toLowerCase().split(
/\s/,1).join("");if(!open){if(blocks2.length===0&&YAML_START.test(text3.slice(0,index2)))return void 0;open={mark,language:language2,
start:index2+line.length}}else if(language2===""&&mark.startsWith(open.mark)){refuseManyEntries(blocks2.push({...open,end:index2}));
open=void 0}}if(open)throw new ParseError("it is cut short: a code fence is never closed",lineAt(text3,open.start));if(blocks2.
length===0)return void 0;const candidates=blocks2.filter(({language:language2,start,end})=>language2===""?blocks2.length===
1||[JSON_START,YAML_START].some(data=>data.test(text3.slice(start,end))):DATA_LANGUAGE.test(language2));const[block]=candidates;
if(!block||candidates.length>1)throw new ParseError(`it holds ${count(candidates.length,"fenced block")} of JSON or YAML\
, and must hold one`);if(/"title"\s*:/.test(text3.slice(0,block.start)+text3.slice(block.end))&&!/title/.test(text3.slice(
block.start,block.end)))throw new ParseError("its fenced block lists no finding, yet there is one outside it");const above="\
\n".repeat(lineAt(text3,block.start)-1);return{body:above+text3.slice(block.start,block.end),isYaml:block.language.startsWith(
"y")}}var MOST_LIST_ENTRIES=5e5;var MOST_ORDINARY_KEYS=30;var ERROR=["error","error_message","err","exception","failure"];var SAYS_DONE=/^(?:success(?:ful)?|succeeded|ok|done|finished|completed?|review_completed)$/;
var SAYS_FAILED=/^(?:is_error|has_errors?|errored|failed|aborted|cancell?ed|skipped|timed_out|incomplete|partial|truncated)$/;
var ENDING=/^(?:state|result|outcome|conclusion|(?:review|run)_(?:status|state))$/;var BAD_ENDING=/^(?:error(?:ed)?|fail(?:ed|ure)?|aborted|cancell?ed|skipped|timed?.?out|incomplete|partial)$/i;
var Reading=class{failure;#faults;#entries=0;open(path2,text3){refuseLargeText(text3,LIMITS.resultsBytes);const{data,failure}=unwrap(
path2,text3);refuseCrowded(data);this.failure=failure??(isMapping(data)?this.#admittedFailure(data):void 0);return data}expectEntries(amount){
this.#entries+=amount;refuseManyEntries(this.#entries)}addFault(clause){this.#faults??={amount:0,first:typeof clause==="\
string"?clause:clause()};this.#faults.amount++}one(schema,value,place=[]){const checked=validate(schema,value,place);if("\
data"in checked)return checked.data;this.addFault(()=>checked.faults()[0]?.text??"its shape is not known");return void 0}*each(schema,list2,place){
this.expectEntries(list2.length);for(const[index2,entry]of list2.entries()){const value=this.one(schema,entry,[...place,
index2]);if(value!==void 0)yield[value,[...place,index2]]}}problem(path2,writer){if(this.failure!==void 0){const account=this.
failure===""?"":`: ${clip(this.failure.trim(),300).replace(/\.$/,"")}`;const work=writer==="reviewer"?"review":writer;return`${path2}\
 says that the ${work} failed${account}. Run the ${writer} again.`}if(!this.#faults)return void 0;const{first:first2,amount}=this.#faults;
const others=amount>1?`; and ${count(amount-1,"more fault")}`:"";return`${path2} cannot be read whole: ${first2}${others}\
. Mend the step that writes it.`}#admittedFailure(data){const loose=new LooseEntry(data);const[error,errors]=[data.error??
loose.get(ERROR),loose.get(["errors","failures"])];const isTally2=errors===0||errors==="0"||isCount(errors)&&!isEmpty(data.
findings);const listsNothing=[data.findings,data.diagnostics,data.nodes,data.proofs].every(isEmpty);const flag=[...loose.
like(SAYS_DONE).filter(({value})=>asBoolean(value)===false),...loose.like(SAYS_FAILED).filter(({value})=>asBoolean(value)===
true),...(listsNothing?loose.like(ENDING):[]).filter(({value})=>isBadEnding(value))].at(0);const hasFailed=[error,isTally2?
null:errors].some(each=>!isBlank(each)&&asBoolean(each)!==false)||flag!==void 0||this.one(findingsFileSchema.shape.status,
data.status,["status"])==="error";if(!hasFailed)return void 0;return accountIn(error,errors,data.reason,data.message,flag&&
`${flag.key} is ${String(flag.value)}`)}};var isBadEnding=value=>typeof value==="string"&&BAD_ENDING.test(value);var isCount=value=>typeof value===
"number"||typeof value==="string"&&/^\d+$/.test(value);var ReviewReading=class extends Reading{findings=[];manual=[];nodes=[];source;constructor(source){
super();this.source=source}};var unreadableFile=(path2,error)=>`${path2} cannot be read: ${error instanceof ParseError?error.
located:messageOf(error)}. Mend the step that writes it.`;function findingsOf(data){const list2=isMapping(data)?data.findings:
data;return Array.isArray(list2)?list2:[]}function refuseCrowded(data){refuseManyEntries(findingsOf(data).length);let listEntries=0;
const pending=[data];while(pending.length>0){const value=pending.pop();if(typeof value!=="object"||value===null)continue;
const children=Array.isArray(value)?value:Object.values(value);if(Array.isArray(value)||children.length>MOST_ORDINARY_KEYS)
listEntries+=children.length;if(listEntries>MOST_LIST_ENTRIES)throw overLimit(MOST_LIST_ENTRIES,"entries in all its list\
s together");for(const child2 of children)pending.push(child2)}}var FILE_KEYS=Object.keys(findingsFileSchema.shape);var MANUAL_KEYS=Object.keys(manualEntry.shape);var optionalEntries=orNull(
entries);var isSurelyNative=data=>isMapping(data)&&[data.manual,data.nodes].some(list2=>Array.isArray(list2)&&list2.length>
0)||findingsOf(data).some(entry=>hasKey(entry,"title")&&(hasKey(entry,"line")||hasKey(entry,"evidence")&&!hasKey(entry,"\
code_location")));var native={kind:"opinion",recognises:data=>Array.isArray(data)||hasKey(data,"status","findings","manu\
al","nodes"),read(data,reading){const file2=isMapping(data)?data:{findings:data};const stray=misspeltKey(file2,FILE_KEYS,
[])??strayList(file2,FILE_KEYS,[]);if(stray)reading.addFault(stray);else if([file2.findings,file2.manual,file2.nodes].every(
isBlank))reading.addFault("it has no list of findings, not even an empty one");const listAt=key=>reading.one(optionalEntries,
file2[key],[key])??[];readFindings(listAt("findings"),reading);readManualTests(listAt("manual"),reading);readNodes(listAt(
"nodes"),reading)}};function readFindings(list2,reading){reading.expectEntries(list2.length);for(const[index2,written]of list2.
entries()){const finding=readFinding(written,["findings",index2],reading);if(finding)reading.findings.push(finding)}}var salvagedTest=manualEntry.
extend({covers:manualEntry.shape.covers.catch([])});function readManualTests(list2,reading){reading.expectEntries(list2.
length);for(const[index2,written]of list2.entries()){const place=["manual",index2];const misspelt=misspeltKey(written,MANUAL_KEYS,
place);if(misspelt)reading.addFault(misspelt);const fields=typeof written==="string"?{test:written}:written;const entry=reading.
one(manualEntry,fields,place)??salvagedTest.safeParse(fields).data;if(entry)reading.manual.push(manualTestOf(entry))}}function manualTestOf({
test:test2,expected,covers,why_human}){return{test:test2,...expected&&{expected},...covers.length>0&&{covers},...why_human&&
{why_human}}}var SEVERITY_NAMES=["UNKNOWN_SEVERITY","ERROR","WARNING","INFO"];var FILLED_LINE=/\S[^\n]*/g;var position=object({line:lineNumber}).
nullish();var diagnostic=object({message:text2,severity:optionalText,location:object({path:optionalText,range:object({start:position,
end:position}).nullish()}).nullish(),code:object({value:optionalText,url:optionalText}).nullish()});var rdjsonFile=object(
{severity:optionalText,diagnostics:entries});var rdjson={kind:"tool",recognises:data=>hasKey(data,"diagnostics")||isDiagnostic(
data),read(data,reading){const file2=reading.one(rdjsonFile,hasKey(data,"diagnostics")?data:{diagnostics:[data]});if(!file2)
return;for(const[entry]of reading.each(diagnostic,file2.diagnostics,["diagnostics"]))reading.findings.push(findingOf(entry,
file2.severity))}};var isDiagnostic=data=>hasKey(data,"message")&&hasKey(data,"location")&&!hasKey(data,"findings");function isRdjsonl(text3){
const[first2,second]=text3.matchAll(FILLED_LINE);if(!first2||!second)return false;const data=dataOn(first2[0]);return!hasKey(
data,"diagnostics")&&isDiagnostic(data)}function readRdjsonl(text3,reading){reading.expectEntries(occurrences(FILLED_LINE,
text3));let[line,counted]=[1,0];for(const{0:written,index:index2}of text3.matchAll(FILLED_LINE)){line+=occurrences(/\n/g,
text3.slice(counted,index2));counted=index2;const data=dataOn(written);if(data instanceof ParseError){reading.addFault(`${data.
message} (line ${line})`)}else{const entry=reading.one(diagnostic,data,[`line ${line}`]);if(entry)reading.findings.push(
findingOf(entry,null))}}}function dataOn(line){try{return parseJson(line)}catch(error){if(error instanceof ParseError)return error;
throw error}}function findingOf(entry,fileSeverity){const{message:message2,location,code}=entry;return{...wordingOf(message2,
[code?.value,code?.url].filter(Boolean).join(" ")),...placeOf(location?.path,location?.range?.start?.line,location?.range?.
end?.line),...gradeOf(firstKnown([entry.severity,fileSeverity])),...code?.value&&{rule_id:clip(code.value,200)}}}function firstKnown(severities){
const names2=severities.map(written=>SEVERITY_NAMES[Number(written)]??written);return names2.find(name2=>name2?.toUpperCase()!==
"UNKNOWN_SEVERITY")}var index=int().nullish();var list=entry=>preprocess(value=>value??[],array(entry));var message=object({text:optionalText,
markdown:optionalText,id:optionalText,arguments:list(coerce_exports.string())});var messageStrings=record(string(),object(
{text:optionalText})).nullish();var configuration=object({level:optionalText}).nullish();var properties=object({tags:entries.
nullish(),"security-severity":unknown().optional()}).nullish();var ruleReference=object({id:optionalText,index,toolComponent:object(
{index,name:optionalText}).nullish()});var rule=object({id:optionalText,shortDescription:object({text:optionalText}).nullish(),
defaultConfiguration:configuration,messageStrings,properties});var component=object({name:optionalText,rules:list(rule),
globalMessageStrings:messageStrings});var artifactLocation=object({uri:optionalText,uriBaseId:optionalText,index});var notification=object(
{level:optionalText,message:message.nullish()});var invocation=object({executionSuccessful:boolean().nullish(),toolExecutionNotifications:list(
notification),toolConfigurationNotifications:list(notification),ruleConfigurationOverrides:list(object({descriptor:ruleReference,
configuration}))});var sarifLog=object({version:optionalText.refine(version=>version===null||version.startsWith("2.1"),"\
must be 2.1.0"),runs:entries.nullish()});var sarifRun=object({tool:object({driver:component.nullish(),extensions:list(component)}).
nullish(),invocations:list(invocation),originalUriBaseIds:record(string(),artifactLocation).nullish(),artifacts:list(object(
{location:artifactLocation.nullish()})),externalPropertyFileReferences:object({results:entries.nullish()}).nullish(),results:entries.
nullish()});var physicalLocation=object({artifactLocation:artifactLocation.nullish(),region:object({startLine:lineNumber,
endLine:lineNumber}).nullish()});var sarifResult=object({message:preprocess(value=>value??{},message),kind:optionalText,
level:optionalText,ruleId:optionalText,ruleIndex:index,rule:ruleReference.nullish(),locations:list(object({physicalLocation:physicalLocation.
nullish()})),analysisTarget:artifactLocation.nullish(),suppressions:list(object({status:optionalText})),baselineState:optionalText,
provenance:object({invocationIndex:index}).nullish(),properties});var MOST_BASES=10;var MOST_URI_LENGTH=1e3;var sarif={kind:"tool",recognises:data=>hasKey(data,"runs")&&!hasKey(data,"fin\
dings"),read(data,reading){const log=reading.one(sarifLog,data);if(!log)return;if(!log.runs?.length)reading.failure??="i\
t holds no run";refuseManyEntries(log.runs?.length??0);for(const[index2,written]of(log.runs??[]).entries()){const place=[
"runs",index2];const run=reading.one(sarifRun,written,place);if(!run)continue;reading.failure??=failureOf(run);if(run.externalPropertyFileReferences?.
results?.length)reading.addFault(`${pathName(place)} keeps its results in other files`);readResults(run,[...place,"resul\
ts"],reading)}}};function failureOf({invocations,results}){const error=invocations.flatMap(each=>[each.toolExecutionNotifications,
each.toolConfigurationNotifications].flat()).find(({level})=>level==="error");if(error)return error.message?.text??"the \
tool reported an error of its own";if(invocations.some(({executionSuccessful})=>executionSuccessful===false))return"exec\
utionSuccessful is false";return results?void 0:"a run has no list of results, not even an empty one"}function readResults(run,place,reading){
const rules=new SarifRules(run);for(const[result,resultPlace]of reading.each(sarifResult,run.results??[],place)){if(!isLive(
result))continue;const{id,rule:rule2,level,message:message2}=rules.complete(result);const summary=rule2?.shortDescription?.
text??void 0;const about=[id,summary].flatMap(part=>part===void 0?[]:clip(part,200));const title=message2||about.at(-1);
if(title===void 0){reading.addFault(`${pathName(resultPlace)} has neither a message nor a rule`);continue}const isFailure=(result.
kind??"fail")==="fail"&&level!=="none";const isSecurity=[result.properties,rule2?.properties].some(isAboutSecurity);const finding={
...wordingOf(title,about.join(": ")),...gradeOf(isFailure?level:"info",isSecurity?"security":"other"),...id&&{rule_id:clip(
id,200)}};const places=placesOf(result,run);reading.expectEntries(places.length-1);for(const each of places)reading.findings.
push({...finding,...each})}}var isLive=({kind,baselineState,suppressions})=>kind!=="pass"&&kind!=="notApplicable"&&baselineState!==
"absent"&&!suppressions.some(({status})=>status===null||status==="accepted");var isAboutSecurity=properties2=>!isBlank(properties2?.["\
security-severity"])||(properties2?.tags?.slice(0,100).includes("security")??false);function placesOf({locations,analysisTarget},run){
const physical=locations.flatMap(({physicalLocation:physicalLocation2})=>physicalLocation2??[]);const places=(physical.length>
0?physical:[void 0]).map(location=>{const artifact=location?.artifactLocation??analysisTarget;const named2=artifact?.uri?
artifact:run.artifacts[artifact?.index??-1]?.location;return placeOf(named2&&pathOf(named2,run),location?.region?.startLine,
location?.region?.endLine)});return[...new Map(places.map(place=>[JSON.stringify(place),place])).values()]}function pathOf({
uri,uriBaseId},{originalUriBaseIds:bases}){if(uri===null)return null;let path2=uri;const followed2=new Set;for(let id=uriBaseId;id!==
null&&!followed2.has(id)&&followed2.size<MOST_BASES;){const base=bases?.[id];if(!base||/^(?:\/|[a-z][a-z\d+.-]*:)/i.test(
path2.slice(0,50)))break;if(base.uri)path2=`${base.uri}${base.uri.endsWith("/")?"":"/"}${path2}`;if(path2.length>MOST_URI_LENGTH)
return null;followed2.add(id);id=base.uriBaseId??null}return path2.length>MOST_URI_LENGTH?null:percentDecoded(path2.replace(
/^file:/i,""))}var MOST_SHARED_LENGTH=1e3;var SarifRules=class{#driver;#extensions;#componentsByName=new Map;#byId=new Map;#overrides;constructor({
tool,invocations}){this.#driver=tool?.driver??void 0;this.#extensions=tool?.extensions??[];for(const component2 of[this.#driver??
[],this.#extensions].flat()){this.#componentsByName.set(component2.name,component2);for(const rule2 of component2.rules)
this.#byId.set(rule2.id,(this.#byId.get(rule2.id)??new Map).set(component2,rule2))}this.#overrides=invocations.map(({ruleConfigurationOverrides})=>{
const levels=ruleConfigurationOverrides.map(({descriptor,configuration:configuration2})=>[this.#find(descriptor).rule??descriptor.
id,configuration2?.level]);return new Map(levels)})}complete(result){const id=result.ruleId??result.rule?.id??null;const{
rule:rule2,component:component2}=this.#find({...result.rule,id,index:result.ruleIndex??result.rule?.index});const overrides=this.#overrides[Math.
max(result.provenance?.invocationIndex??0,0)];const level=result.level??overrides?.get(rule2??id)??rule2?.defaultConfiguration?.
level??"warning";const{text:text3,markdown,arguments:values}=result.message;const key=result.message.id??"";const shared=rule2?.
messageStrings?.[key]?.text??component2?.globalMessageStrings?.[key]?.text;const template=text3??(shared&&clip(shared,MOST_SHARED_LENGTH))??
markdown;const message2=template&&values.length>0?filledIn(template,values):template;return{id:id??rule2?.id??void 0,rule:rule2,
level,message:message2?.trim()}}#find({id,index:index2,toolComponent}){const component2=this.#extensions[toolComponent?.
index??-1]??(toolComponent?.name?this.#componentsByName.get(toolComponent.name):void 0)??this.#driver;const indexed=component2?.
rules[index2??-1];if(id===null||indexed?.id===id)return{rule:indexed,component:component2};const namesakes=this.#byId.get(
id)??this.#byId.get(id.slice(0,Math.max(id.lastIndexOf("/"),0)));const own=component2&&namesakes?.get(component2);const[
[otherComponent,other]=[]]=namesakes??[];if(own||!other)return{rule:own??indexed,component:component2};return{rule:other,
component:otherComponent}}};function filledIn(template,values){let room=values.reduce((length,value)=>length+value.length,
MOST_SHARED_LENGTH);return template.replace(/\{\{|\}\}|\{(\d{1,4})\}/g,(mark,place)=>{if(place===void 0)return mark.charAt(
0);const value=values[Number(place)]??mark;room-=value.length;return room>=0?value:mark})}var PRIORITY_TAG=/^\[P(\d)\]\s*(?=\S)/i;var asMapping=data=>isMapping(data)?data:{findings:data};function readFindings2(list2,schema,asNative,reading){
for(const[entry,place]of reading.each(schema,list2,["findings"])){const finding=readFinding(asNative(entry),place,reading);
if(finding)reading.findings.push(finding)}}var codexFile=object({findings:entries,overall_correctness:optionalText,overall_explanation:optionalText});
var codexFinding=looseObject({title:text2,priority:optionalText});var codexReview={kind:"opinion",recognises:data=>findingsOf(
data).some(entry=>hasKey(entry,"code_location"))||hasKey(data,"overall_correctness")&&!findingsOf(data).some(entry=>hasKey(
entry,"file","severity")),read(data,reading){const file2=reading.one(codexFile,asMapping(data));if(!file2)return;readFindings2(
file2.findings,codexFinding,withoutPriorityTag,reading);demandGrounds(file2.overall_correctness,/^patch is correct$/i,file2.
overall_explanation,reading)}};function withoutPriorityTag({title,priority,...rest}){const grade=(priority??PRIORITY_TAG.
exec(title)?.[1])?.replace(/^\d$/,"P$&");const severity=[grade,rest.severity].filter(each=>typeof each==="string").join(
" ");return{...rest,title:title.replace(PRIORITY_TAG,""),severity}}var pluginFile=object({findings:entries,verdict:optionalText,
summary:optionalText});var codexPlugin={kind:"opinion",recognises:data=>hasKey(data,"verdict")&&hasKey(data,"findings")&&
findingsOf(data).length===0,read(data,reading){const file2=reading.one(pluginFile,data);if(!file2)return;native.read(data,
reading);demandGrounds(file2.verdict,/^(?:approved?|pass(?:ed)?|clean|lgtm)$/i,file2.summary,reading)}};function demandGrounds(verdict,approval,remark,reading){
if(reading.findings.length>0||approval.test(verdict??""))return;const quoted=remark===null?"":` (it says "${clip(remark,
300)}")`;reading.addFault(`its verdict is ${shown(verdict)}, yet it lists no finding${quoted}`)}var securityFile=object(
{findings:entries,analysis_summary:object({review_completed:preprocess(asBoolean,boolean().nullish())}).nullish()});var securityFinding=looseObject(
{description:text2});var isSecurityFinding=entry=>isMapping(entry)&&hasKey(entry,"description")&&!hasKey(entry,"title")&&
(hasKey(entry,"exploit_scenario")||["HIGH","MEDIUM","LOW"].some(word2=>word2===entry.severity));var claudeSecurity={kind:"\
opinion",recognises:data=>hasKey(data,"analysis_summary","filtering_summary")||findingsOf(data).some(isSecurityFinding),
read(data,reading){const file2=reading.one(securityFile,asMapping(data));if(!file2)return;if(file2.analysis_summary?.review_completed===
false)reading.failure??="review_completed is false";readFindings2(file2.findings,securityFinding,withTitle,reading)}};var withTitle=({
description,...rest})=>({...rest,...rest.reason!==void 0&&{reasoning:rest.reason},...wordingOf(description),category:"se\
curity"});var FORMATS=[sarif,rdjson,codexReview,claudeSecurity,codexPlugin,native];function readReview(source,path2,text3){const reading=new ReviewReading(
source);try{const kind=readInto(reading,path2,text3);const{findings,manual,nodes,failure}=reading;const problem=reading.
problem(path2,"reviewer");const state=failure!==void 0?"failed":problem?"unreadable":"complete";return{source,kind,state,
...problem&&{problem},parts:[path2],findings,manual,nodes}}catch(error){return unreadReview(source,path2,"unreadable",unreadableFile(
path2,error))}}var unreadReview=(source,path2,state,problem)=>({source,kind:kindByName(path2),state,problem,parts:state===
"missing"?[]:[path2],findings:[],manual:[],nodes:[]});function readInto(reading,path2,text3){refuseLargeText(text3,LIMITS.
resultsBytes);const isNamedRdjsonl=/\.rdjsonl$/i.test(path2)&&!text3.includes('"diagnostics"');if(isNamedRdjsonl||isRdjsonl(
text3)){readRdjsonl(text3,reading);return"tool"}const data=reading.open(path2,text3);const format=isSurelyNative(data)?native:
FORMATS.find(each=>each.recognises(data));if(format)format.read(data,reading);else if(reading.failure===void 0)throw new ParseError(
unknownShape(data));return format?.kind??kindByName(path2)}function unknownShape(data){const remedy='a review that found\
 nothing is {"findings": []}';if(data===null)return`it is empty; ${remedy}`;if(!isMapping(data))return`it holds plain te\
xt and no list of findings; ${remedy}`;const keys=Object.keys(data).slice(0,100);const misspelt=keys.find(key=>meantWord(
key,["findings"]));if(misspelt)return`${shown(misspelt)} is not a known key (did you mean "findings"?)`;const holding=keys.
length>0?`, with ${listed(keys.map(shown))},`:"";return`its shape${holding} is none of the findings formats; ${remedy}`}
var kindByName=path2=>/\.(?:sarif|rdjsonl?)$/i.test(path2)?"tool":"opinion";var ANSWER_KEYS=Object.keys(answerEntry.shape);var wellFormed2=answerEntry.omit({evidence:true});function readAnswers(path2,text3){
const reading=new Reading;const refuse=problem=>({path:path2,answers:[],problems:[problem]});try{const data=reading.open(
path2,text3);const answers=reading.failure===void 0?answersIn(data,reading):[];const problem=reading.problem(path2,"prov\
er");return problem===void 0?{path:path2,answers,problems:[]}:refuse(problem)}catch(error){return refuse(unreadableFile(
path2,error))}}function answersIn(data,reading){const list2=isMapping(data)?data.proofs:data;if(!Array.isArray(list2))throw new ParseError(
'it has no list of answers; a prover that answers nothing writes {"proofs": []}');reading.expectEntries(list2.length);return list2.
flatMap((written,index2)=>answerIn(written,["proofs",index2],reading)??[])}function answerIn(written,place,reading){const entry=reading.
one(wellFormed2,written,place);if(!entry||!isMapping(written))return void 0;const loose=new LooseEntry(written);const evidence2=readEvidence(
loose,place,reading);const{reason}=reasonOf(entry.reason,...remarksIn(loose));const misspelt=misspeltKey({...written,reason,
evidence:evidence2},ANSWER_KEYS,place);if(misspelt)reading.addFault(misspelt);return{id:entry.id,answer:entry.answer,...reason&&
{reason},...evidence2&&{evidence:evidence2}}}function readOfferedEvidence(path2,text3){if(holdsAnswers(path2,text3)){const{
answers,problems}=readAnswers(path2,text3);const offers2=answers.flatMap(({id,evidence:evidence2})=>evidence2?{about:id,
evidence:evidence2}:[]);return{offers:offers2,problem:problems[0]}}const{findings,problem}=readReview(path2,path2,text3);
const offers=findings.flatMap(({title,evidence:evidence2})=>evidence2?{about:title,evidence:evidence2}:[]);return{offers,
problem}}function holdsAnswers(path2,text3){try{const data=new Reading().open(path2,text3);return Array.isArray(data)?data.
some(entry=>hasKey(entry,"answer")):hasKey(data,"proofs")}catch(error){if(error instanceof ParseError)return false;throw error}}var MOST_REASON_CHARACTERS=8e6;async function collectReviews(workspace,patterns){const reviews=await readEach(workspace,
patterns,{parse:file2=>fitted(reviewIn(file2),workspace),entriesIn:({findings,manual,nodes})=>findings.length+manual.length+
nodes.length,remainsOf:(review,problem)=>({...review,state:"unreadable",problem,findings:review.findings.filter(({severity})=>severity===
"blocker")})});return[...groupBy(reviews,({source})=>source.toLowerCase()).values()].map(joined)}function reviewIn(file2){
const source=sourceName(file2);return"text"in file2?readReview(source,file2.path,file2.text):unreadReview(source,file2.path,
file2.missing?"missing":"unreadable",file2.problem)}function fitted(review,{checkout}){const characters=review.findings.
reduce((sum,{reason=""})=>sum+reason.length,0);const share=characters>MOST_REASON_CHARACTERS?Math.floor(MOST_REASON_CHARACTERS/
review.findings.length):Infinity;const findings=review.findings.map(finding=>{const{file:file2,reason}=finding;return Object.
assign({},finding,file2&&checkout&&{file:relativeTo(checkout,file2)},reason&&{reason:clip(reason,share)})});return{...review,
findings}}function relativeTo(folder,name2){const path2=name2.replace(/^\/(?=[a-z]:)/i,"");return path2.startsWith(`${folder}\
/`)?path2.slice(folder.length+1):name2}function sourceName(file2){const isEmptyGlob="missing"in file2&&file2.missing&&/[*?{]/.
test(baseName(file2.path));const name2=isEmptyGlob?file2.path:baseName(file2.path.replaceAll("\\","/")).replace(/(?<=.)\.[^.]*$/,
"");return isBot(name2)?`${name2} file`:name2}function joined(files){const read2=files.filter(({state,findings})=>state===
"complete"||findings.length>0);return{source:files[0]?.source??"",kind:(read2.length>0?read2:files).every(({kind})=>kind===
"tool")?"tool":"opinion",state:files.find(({state})=>state!=="complete")?.state??"complete",problem:files.flatMap(({problem})=>problem??
[]).join(" ")||void 0,parts:files.flatMap(({parts})=>parts),findings:files.flatMap(({findings})=>findings),manual:files.
flatMap(({manual})=>manual),nodes:files.flatMap(({nodes})=>nodes)}}async function readEach(workspace,patterns,parser){const used={
entries:0,characters:0};function takeRoom(parsed){const entries2=used.entries+(parser.entriesIn?.(parsed)??0);const characters=used.
characters+charactersIn(parsed);if(entries2>LIMITS.inputEntries)return`${LIMITS.inputEntries.toLocaleString("en-US")} en\
tries`;if(characters>LIMITS.inputCharacters)return`${LIMITS.inputCharacters.toLocaleString("en-US")} characters`;Object.
assign(used,{entries:entries2,characters});return void 0}function keep(file2){const parsed=parser.parse(file2);const limit=takeRoom(
parsed);if(limit===void 0)return parsed;const problem=`${file2.path} was not read whole: with the files before it, it is\
 over the limit of ${limit}. Have the tools report less, such as only errors.`;const remains=parser.remainsOf?.(parsed,problem);
return remains&&!takeRoom(remains)?remains:parser.parse({path:file2.path,missing:false,problem})}async function readOne(path2){
const files=await workspace.read([path2.replace(/^!/,"./!")],LIMITS.resultsBytes);return structuredClone(files.map(keep))}
const all=[];const listed2=new Map((await workspace.read(patterns,0)).map(file2=>[file2.path,file2]));for(const[path2,file2]of listed2)
all.push(..."missing"in file2&&file2.missing?[parser.parse(file2)]:await readOne(path2));return all}function charactersIn(value){
if(typeof value==="string")return value.length;const children=typeof value==="object"&&value!==null?Object.values(value):
[];return children.reduce((sum,child2)=>sum+charactersIn(child2),8)}var collectAnswers=(workspace,patterns)=>readEach(workspace,patterns,{parse:file2=>({..."text"in file2?readAnswers(file2.
path,file2.text):{answers:[],problems:[file2.problem]},path:workspace.pathInCommit(file2.path)})});function settled(result){const{status,attempts,expected,actual}=result;if(status==="pass"){const retry=attempts>1?" on i\
ts second attempt, which it is allowed as a flaky check":"";return{result,why:`The check passed${retry}.`}}const values=expected===
void 0?"":`: expected ${shown2(expected)}, got ${shown2(actual??"")}`;return{result,why:`The check failed${attempts>1?" \
twice":""}${values}.`,step:{action:"commit_fix"}}}var shown2=value=>clip(value.replace(/\s+/g," "),100)||"no output";var MOST_COMMITS=250;
function finalResult(remembered2,name2,head){const found=remembered2.find(each=>each.commit===head&&each.name===name2);if(!found)
return void 0;const{commit,...result}=found;return result}function withFinalResults(remembered2,results,head){const earlier=remembered2.
filter(({commit})=>commit!==head).map(({output,...result})=>result);const fresh=results.filter(({status})=>status==="pas\
s"||status==="fail").filter(({name:name2})=>!finalResult(remembered2,name2,head)).map(result=>({...result,commit:head}));
const all=[...earlier,...remembered2.filter(({commit})=>commit===head),...fresh];const kept=new Set([...new Set(all.map(
({commit})=>commit))].slice(-MOST_COMMITS));return all.filter(({commit})=>kept.has(commit))}var EXPECTED_FILES="expected_files";function statedIn({path:path2,values},key){const value=isUnknown(values)?values:values.
get(key);if(isUnknown(value))return unknown2(`${path2} cannot be read: ${value.unknown}`);return typeof value==="string"?
[value]:value??[]}var plansListingFiles=plans=>plans.filter(({values})=>!isUnknown(values)&&values.has(EXPECTED_FILES));
function valueFromPlans(plans,key){const values=new Set;for(const plan of plans){const stated=statedIn(plan,key);if(isUnknown(
stated))return stated;for(const value of stated)values.add(value.trim())}values.delete("");const[highest,...others]=[...values].
sort((a,b)=>compareNumbers(b,a));if(highest===void 0)return unknown2(`no plan in this pull request states ${key}`);if(others.
length===0||[...values].every(value=>/\d/.test(value)))return highest;const quoted=[...values].map(value=>`"${clip(value,
40)}"`);return unknown2(`the plans state ${listed(quoted)} for ${key}, which are not all numbers`)}var compareNumbers=(a,b)=>Number(
a)-Number(b)||a.localeCompare(b,"en",{numeric:true});var MOST_NAMED=20;function judgeExpectedFiles(plans,history,isPlan){
const lists=plansListingFiles(plans).map(plan=>statedIn(plan,EXPECTED_FILES));if(lists.length===0)return void 0;const unreadable2=lists.
find(isUnknown);if(unreadable2)return unreadableList(unreadable2);const counts=path2=>!isPlanning(path2)&&!isPlan(path2)&&
!plans.some(plan=>plan.path===path2);const entries2=lists.flatMap(list2=>isUnknown(list2)?[]:list2).map(asPath);const expected=[
...new Set(entries2)].filter(entry=>entry!==""&&counts(entry)).sort();const changed=history.files.map(({path:path2})=>path2).
filter(counts);const isFile=path2=>history.inPullRequest(path2)||history.tree.has(path2);const isExpected=pathsNamed(expected,
isFile);const unexpected=changed.filter(path2=>!isExpected(path2)&&!isExpected(history.currentPath(path2,history.mergeBase)));
const changedPaths=new Set(changed);const untouched=expected.filter(entry=>!entry.startsWith("!")&&!changedPaths.has(entry)&&
!changed.some(pathsNamed([entry],isFile)));const result={name:EXPECTED_FILES,expected:named(expected),actual:named(changed),
attempts:1};const faults=[...unexpected.length>0?[`changes ${listed(unexpected)}, which no plan lists`]:[],...untouched.
length>0?[`does not change ${listed(untouched)}, which a plan lists`]:[]];return faults.length===0?{result:{...result,status:"\
pass"},why:"The changed files are the ones that the plans list."}:{result:{...result,status:"fail"},why:`The pull reques\
t ${faults.join(", and ")}.`,step:{action:"align_plan"}}}var asPath=entry=>entry.trim().replaceAll("\\","/").replace(/^\.\//,
"");var named=paths=>listed(paths,MOST_NAMED)||"no files";var unreadableList=({unknown:cause})=>({result:{name:EXPECTED_FILES,
status:"fail",expected:"a list of paths",actual:cause,attempts:1},why:`${cause}.`,step:{action:"list_expected_files"}});var VALUE_LENGTH=300;var attemptsAllowed=({flaky})=>flaky?2:1;function expectedOutput(check,plans){return check.expect_from_plan===
void 0?check.expect?.trim():valueFromPlans(plans,check.expect_from_plan)}function printedValue({stdout,output},expected){
return stdout.trim()===""&&expected!==""?output.trim():stdout.trim()}function passes(attempt,expected){return attempt.exit_code===
0&&(expected===void 0||printedValue(attempt,expected)===expected)}var isAttemptAt=(check,{name:name2,run,attempts})=>name2===
check.name&&run===check.run&&attempts<=attemptsAllowed(check);function judgeRun(check,plans,made){const{name:name2}=check;
const expected=expectedOutput(check,plans);if(isUnknown(expected)){const key=check.expect_from_plan??"";return{result:{name:name2,
status:"fail",expected:`${key} in a plan`,actual:expected.unknown,attempts:0},why:`The check has nothing to compare with\
: ${expected.unknown}.`,step:{action:"state_in_plan",key}}}const wanted=expected===void 0?"exit 0":clip(expected,VALUE_LENGTH);
const attempt=made.find(each=>isAttemptAt(check,each));if(!attempt){return{result:{name:name2,status:"pending",expected:wanted,
attempts:0},why:"Its command has not been run on this commit.",step:{action:"run_check"}}}const actual=actualOf(attempt,
expected,check.timeout);const result={name:name2,expected:wanted,actual,attempts:attempt.attempts};return passes(attempt,
expected)?settled({...result,status:"pass"}):settled({...result,status:"fail",output:endOf(attempt.output)})}function actualOf(attempt,expected,timeout){
if(attempt.timed_out)return`timed out after ${count(timeout,"second")}`;if(attempt.exit_code===null)return"killed by a s\
ignal";if(attempt.exit_code!==0||expected===void 0)return`exit ${attempt.exit_code}`;return endOf(printedValue(attempt,expected),
VALUE_LENGTH)}var FAILURES=new Set(["failure","timed_out"]);function judgeJob(check,job,checkRuns){const runs=checkRuns.filter(({name:name2})=>name2===
job);const failures=runs.filter(({conclusion:conclusion2})=>FAILURES.has(conclusion2));const known2={name:check.name,expected:"\
success"};const waiting=(actual,why3,step)=>({result:{...known2,status:"pending",actual,attempts:failures.length},why:why3,
step});const attempts=attemptsAllowed(check);const lastFailure=failures[attempts-1];if(lastFailure)return settled({...known2,
status:"fail",actual:lastFailure.conclusion,attempts});if(runs.some(({conclusion:conclusion2})=>conclusion2===void 0))return waiting(
"running",`The job ${job} has not finished.`);if(runs.some(({conclusion:conclusion2})=>conclusion2==="success"))return settled(
{...known2,status:"pass",actual:"success",attempts:failures.length+1});const conclusion=runs.at(-1)?.conclusion;if(conclusion===
void 0)return waiting("not started",`No job called ${job} has started on this commit.`,hint(job,checkRuns));const why2=failures.
length>0?`The job ${job} failed once, and as a flaky check it has one more attempt.`:`The job ${job} ended as ${conclusion}\
, which is neither a pass nor a failure.`;return waiting(conclusion,why2,{action:"rerun_job"})}function hint(job,checkRuns){
const similar=new Set(checkRuns.map(({name:name2})=>clip(name2,80)).filter(name2=>name2.toLowerCase().includes(job.toLowerCase())));
return similar.size===0?void 0:{action:"name_job",similar:[...similar]}}var OUTCOMES={pass:"ok",fail:"blocking",pending:"pending"};var isOnlyDocs=({files,isDocs})=>files.length>0&&files.every(
({path:path2})=>isDocs(path2));function applies({when},history){if(!when)return!isOnlyDocs(history);const isWatched=pathsMatching(
when);return history.files.some(({path:path2})=>isWatched(path2))}function judgeChecklist(round){const{config,history,previous,
facts}=round;const configured=config.checks.map(check=>rulingOn(check,round));const files=judgeExpectedFiles(facts.plans,
history,pathsMatching(config.plans));const rulings=files?[...configured,files]:configured;const results=configured.map(({
result})=>result);return{items:rulings.flatMap(ruling=>itemOf(ruling,history.commit)),checks:rulings.map(({result})=>result),
unchecked:facts.plans.flatMap(({path:path2,values})=>isUnknown(values)?`The plan ${path2} was not read: ${values.unknown}\
.`:[]),remember:{checks:withFinalResults(previous.checks,results,history.commit)}}}function rulingOn(check,{history,previous,
facts}){if(!applies(check,history))return{result:{name:check.name,status:"skipped",attempts:0},why:"The check does not a\
pply."};const final=finalResult(previous.checks,check.name,history.commit);if(final)return settled(final);return check.job===
void 0?judgeRun(check,facts.plans,facts.probes.checks):judgeJob(check,check.job,facts.pull.conversation.checkRuns)}function itemOf({
result:{name:name2,status},why:why2,step},head){if(status==="skipped")return[];return[{id:itemId("check",name2),kind:"ch\
eck",source:"checklist",title:name2,outcome:OUTCOMES[status],rule:"check",why:why2,step,acceptanceHolds:({givenOn})=>givenOn===
head}]}var MOST_LINES_MOVED=5;var NEIGHBOURS=32;function pairUp(current,remembered2,mayBeSame2=()=>true){const pairs=new Map;const taken=new Set;
const byDigest=remembered2.some(finding=>finding.words_digest!==void 0);const ours=inFilesOf(remembered2,current).map(finding=>entryOf(
finding,byDigest));const theirs=inFilesOf(current,remembered2).map(finding=>entryOf(finding,byDigest));const isFree=([a,
b])=>!pairs.has(a.value)&&!taken.has(b.value);const unpaired=()=>[ours.filter(({value})=>!pairs.has(value)),theirs.filter(
({value})=>!taken.has(value))];const pairNearestFirst=candidates=>{for(const candidate of candidates.sort((x,y)=>distance2(
x)-distance2(y))){if(!isFree(candidate)||!mayBeSame2(candidate[0].value,candidate[1].value))continue;pairs.set(candidate[0].
value,candidate[1].value);taken.add(candidate[1].value)}};pairNearestFirst(inGroups(ours,theirs,"key").flatMap(([a,b])=>neighbours(
a,b)));pairNearestFirst(inGroups(...unpaired(),"key").flatMap(([a,b])=>inOrder(a,b)));pairNearestFirst(inGroups(...unpaired(),
"file").flatMap(([a,b])=>neighbours(a,b,isReworded)));return pairs}function inFilesOf(others,findings){const files=new Set(
others.map(({file:file2})=>file2??""));return findings.filter(({file:file2})=>files.has(file2??""))}function entryOf(value,byDigest){
const{title,file:file2="",line=0}=value;const words=wordsOf(title);const wording=byDigest?value.words_digest??titleDigest(
title):wordsKey(words)||title;return{value,words,file:file2,line,key:`${file2}\0${wording}\0${value.rule_id??""}`}}var distance2=([
a,b])=>Math.abs(a.line-b.line);function isReworded(candidate){const[a,b]=candidate;if(a.line===0!==(b.line===0)||distance2(
candidate)>MOST_LINES_MOVED)return false;return sharedWords(a.words,b.words)>=mostOf(Math.max(a.words.size,b.words.size))}
function inGroups(ours,theirs,field){const keyOf3=entry=>entry[field];const byLine=(a,b)=>a.line-b.line;const theirGroups=groupBy(
theirs,keyOf3);return[...groupBy(ours,keyOf3)].flatMap(([key,group])=>{const others=theirGroups.get(key);return others?[
[group.sort(byLine),others.sort(byLine)]]:[]})}function neighbours(ours,theirs,fits2=()=>true){let place=0;return ours.flatMap(
(entry,index2)=>{if(ours[index2-1]?.line===entry.line&&theirs[place]?.line===entry.line)place++;while((theirs[place]?.line??
Infinity)<entry.line)place++;return theirs.slice(Math.max(0,place-NEIGHBOURS),place+NEIGHBOURS).map(other=>[entry,other]).
filter(fits2)})}var inOrder=(ours,theirs)=>ours.flatMap((entry,place)=>theirs[place]?[[entry,theirs[place]]]:[]);var EarlierGaps=class{#index;constructor(gaps){
this.#index=new TitleIndex(gaps,({title})=>title)}repeatedBy({title,file:file2},strictly=false){for(const{value:gap,sameWords}of this.#index.
matching(wordsOf(title))){if(!strictly||sameWords&&gap.file===file2)return gap}return void 0}};var gapsIn=({findings})=>findings.
filter(({gap,rule:rule2})=>gap&&rule2!=="record_full");var MOST_ORIGINS=20;var TELLING_WORDS=3;var keyOf=({text:text3})=>text3.replace(/\s+/g," ");var stemOf=path2=>path2.replace(
/\.\w+$/,"");function inheritedMarkers(markers,scan){const{history,findMarkers,mayBeOrigin}=scan;const changes=new Map(history.
files.map(change=>[change.path,change]));const goneByStem=new Map(history.files.flatMap(({path:path2,after})=>after?[]:[
[stemOf(path2),path2]]));const keysIn=file2=>findMarkers(history.objects.text(file2)??"").map(keyOf);const inherited=new Set;
const pairUp2=(candidates,keys)=>{const spare=groupBy(keys,key=>key);for(const marker of candidates)if(spare.get(keyOf(marker))?.
pop()!==void 0)inherited.add(marker);return[...spare.values()].flat()};const removed=[...groupBy(markers,({file:file2})=>file2)].
flatMap(([file2,inFile])=>{const former=history.formerPath(file2,history.mergeBase);const oldPath=changes.get(former)?.before?
former:goneByStem.get(stemOf(file2))??former;const keys=keysIn(changes.get(oldPath)?.before);changes.delete(oldPath);return pairUp2(
keys.length>0?untouchedFirst(inFile,file2,oldPath,history):[],keys)});const strays=markers.filter(marker=>!inherited.has(
marker)&&(marker.text.match(new RegExp("\\p{L}+","gu"))??[]).length>=TELLING_WORDS);if(strays.length>0&&mayBeOrigin){const origins=[
...changes.values()].map(({path:path2,before,after})=>({path:path2,before,lost:(before?.size??0)-(after?.size??0)})).filter(
({path:path2,lost})=>lost>0&&mayBeOrigin(path2)).sort((a,b)=>b.lost-a.lost).slice(0,MOST_ORIGINS);pairUp2(strays,[...removed,
...origins.flatMap(({before})=>keysIn(before))])}return inherited}function untouchedFirst(markers,file2,oldPath,history){
if(new Set(markers.map(keyOf)).size===markers.length)return markers;const lines=history.linesChangedSince(history.mergeBase,
file2,oldPath);if(isUnknown(lines))return markers;return markers.toSorted((a,b)=>Number(lines.added.has(a.line))-Number(
lines.added.has(b.line)))}var MOST_MARKERS=1e3;var CANDIDATE=/TBD|FIXME|XXX/g;var CONTEXT=40;var WORD=String.raw`[\p{Lu}\p{Ll}\p{N}\p{M}_]`;var SIBLING="\
(?:TODO|HACK|BUG|NOTE|TBD|FIXME|XXX)";var JOINED_BEFORE=new RegExp(String.raw`(?:${WORD}|\$|${WORD}[-.+/](?<!\b${SIBLING}/))$`,
"u");var JOINED_AFTER=new RegExp(String.raw`^(?:${WORD}|(?!/${SIBLING}\b)[-.+/]${WORD})`,"u");var AFTER_HYPHEN=/(?:(?<!-)|['"`]-)-XXX$|[)\]}>*'"`]-(?:TBD|FIXME)$/;
var CLOSING_QUOTES={"'":"'",'"':'"',"`":"`","\u2018":"\u2019","\u201C":"\u201D"};var ISSUE_NUMBER=/(?<!&)#\d+\b|\bDEF-[A-Za-z0-9]/;
var ISSUE_PATH=/\/(?:issues?|pulls?|pull-requests|merge_requests|browse)\/(?:[A-Z]+-)?\d/;var CHANGE_LOG=/(?:^|\/)(?:change[-_]?log|changes|history|news|releases?(?:[-_]?notes)?)(?:[-_.][\w.-]*)?\.(?:md|markdown|mdx|rst|txt|adoc)$|(?:^|\/)(?:changelog|changes|history|news)$/i;
var NEXT_RELEASE=/^[\s#=*[(]*(?:(?:(?:version |release |v)?\d[\w.+-]*|unreleased)\]?[\s:/–—([-]+)?TBD(?:\]?[ (-]+unreleased)?[\s#=*\])]*$/i;
var UNDERLINE=/^\n([=~^*+-])\1+[ \r]*(?:\n|$)/;var namesNextRelease=(line,following)=>line.length<=2*CONTEXT&&NEXT_RELEASE.
test(line)&&(/^\s*[#=]/.test(line)||UNDERLINE.test(following));function isMarker(before,word2,after){if(AFTER_HYPHEN.test(
before+word2))return false;if(JOINED_BEFORE.test(before)||JOINED_AFTER.test(after))return false;const quote=CLOSING_QUOTES[before.
at(-1)??""];if(quote!==void 0&&(after.startsWith(quote)||after.startsWith(`\\${quote}`)))return false;const run=`${/[A-Za-z0-9+/]*$/.
exec(before)?.[0]??""}${/^[A-Za-z0-9+/]*/.exec(after)?.[0]??""}`;const isBase64=run.replace(/[+/]/g,"").length>=16;return!isBase64}
function markerFinder(references){const patterns=references.map(userPattern);const refersToWork=line=>ISSUE_NUMBER.test(
line)||line.split(/\s+/).some(word2=>/https?:\/\//.test(word2)&&ISSUE_PATH.test(word2))||patterns.some(matches=>matches(
line));return(text3,path2="")=>{const isChangeLog=CHANGE_LOG.test(path2);const markers=[];const candidates=new RegExp(CANDIDATE);
let[line,start,end]=[0,0,-1];for(let found=candidates.exec(text3);found&&markers.length<MOST_MARKERS;found=candidates.exec(
text3)){const[from,to]=[found.index,candidates.lastIndex];if(!isMarker(text3.slice(Math.max(0,from-CONTEXT),from),found[0],
text3.slice(to,to+CONTEXT)))continue;while(end<from){[line,start]=[line+1,end+1];end=text3.includes("\n",start)?text3.indexOf(
"\n",start):text3.length}const whole=text3.slice(start,end);const isHeading=isChangeLog&&namesNextRelease(whole,text3.slice(
end,end+CONTEXT));if(!isHeading&&!refersToWork(whole))markers.push({line,text:structuredClone(excerpt(whole,from-start))});
candidates.lastIndex=end}return markers}}function excerpt(line,column){return clip((line.length>200&&column>100?line.slice(
column):line).trim(),200)}var SKIPPED_FOLDER=/(?:^|\/)(?:\.planning|vendor|node_modules)\//;var LOCK_FILE=/(?:[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?|^go(?:\.work)?\.sum|^npm-shrinkwrap\.json|^Package\.resolved)$/;
var MINIFIED_NAME=/[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css)\.map$/;var MINIFIED_LINE_LENGTH=500;var LEAVE_OLD_ALONE="\
The base branch has it already: debt.scope: added_lines, which the recommended preset sets, would leave it alone.";function scannedPaths({
debt},isGenerated){const isIgnored2=pathsMatching(debt.ignore);return path2=>debt.scope!=="none"&&!SKIPPED_FOLDER.test(path2)&&
!LOCK_FILE.test(baseName(path2))&&!MINIFIED_NAME.test(path2)&&!isIgnored2(path2)&&!isGenerated(path2)}var isMinified=(path2,text3)=>/\.(?:[cm]?js|css)$/.
test(path2)&&text3.length>4*MINIFIED_LINE_LENGTH&&text3.length/text3.split("\n").length>MINIFIED_LINE_LENGTH;function judgeDebt(round){
const{facts,config,history,previous,ids,decisions}=round;const unchecked=[];const scanned=[...facts.markers].flatMap(([file2,
markers2])=>{if(isUnknown(markers2)){unchecked.push(`${file2} was not scanned for debt markers: ${markers2.unknown}. Lis\
t it in debt.ignore if it needs no scan.`);return[]}if(markers2.length===MOST_MARKERS)unchecked.push(`${file2} was scann\
ed only up to its ${MOST_MARKERS}th debt marker.`);return markers2.map((marker,place)=>({...marker,file:file2,endsScan:place===
MOST_MARKERS-1}))});const onlyNew=config.debt.scope==="added_lines";const inherited=inheritedMarkers(scanned.filter(({endsScan})=>!endsScan),
{history,findMarkers:markerFinder(config.debt.references),mayBeOrigin:onlyNew?scannedPaths(config,()=>false):void 0});const found=scanned.
map(marker=>({title:marker.text,file:marker.file,line:marker.line,isOld:inherited.has(marker)})).filter(({isOld})=>!(onlyNew&&
isOld));const remembered2=previous.markers.map(marker=>({...marker,file:history.currentPath(marker.file,previous.head)}));
const pairs=pairUp(found,remembered2);const paired=new Set(pairs.values());const markers=found.map(marker=>({...marker,id:pairs.
get(marker)?.id??ids.next("debt",marker.file,titleKey(marker.title))}));return{items:markers.map(({isOld,...marker})=>({
...marker,kind:"debt",source:"debt",outcome:"blocking",rule:"debt_marker",why:`This debt marker names no follow-up work.${isOld?
` ${LEAVE_OLD_ALONE}`:""}`,step:{action:"settle_marker"}})),unchecked,remember:{markers:[...markers.map(({isOld,...marker})=>marker),
...remembered2.filter(marker=>!paired.has(marker)&&decisions.concern(marker.id))]}}}var GONE="gone";function followed(finding,history,namedOn){if(finding.file===void 0&&finding.answer&&closingChange("flag\
gedFile",{reported_on:namedOn},history))return followed({...finding,answer:void 0},history,namedOn);if(finding.file===void 0&&
!finding.closed_by)return finding;const file2=finding.file===void 0?void 0:history.currentPath(finding.file,namedOn);const closed_by=finding.
closed_by?.map(({path:path2,blob})=>({path:blob?history.currentPath(path2,namedOn):path2,blob}));const named2={...finding,
file:file2,closed_by,renamed:file2===finding.file?finding.renamed:true};return file2===void 0?named2:onItsLines(named2,file2,
history)}function onItsLines(finding,path2,history){if(!finding.place&&finding.reported_on===history.commit)return finding;
const{on=finding.reported_on,was,length=1,was_around}=finding.place??{};const[file2,span]=[history.tree.get(path2),spanOf(
finding)];const here={on:history.commit,blob:versionOf(file2)};const place={...finding.place,...here};if(isVersion(file2,
(finding.place??finding).blob))return{...finding,place};if(!span)return{...finding,place,answer:void 0};if(!file2)return{
...finding,place:{...place,was:was??GONE},answer:void 0};const isAsReported=isVersion(file2,finding.blob);const now=followLines(
span,path2,on,history,was===void 0?void 0:{digest:was,length});if(isUnknown(now))return{...finding,place:isAsReported?here:
{...place,doubt:now.unknown},answer:void 0};const{before,after}=now;const whileChanged=(original,present)=>isAsReported||
original===present?void 0:original;return{...finding,line:now.first,end_line:finding.end_line===void 0?void 0:now.last,place:{
...place,was:whileChanged(was??before.lines,after.lines),was_around:whileChanged(was_around??before.around,after.around),
length:was===void 0&&finding.end_line!==void 0?lengthOf(span):place.length},answer:before.lines===after.lines?finding.answer:
void 0}}function linesChanged(finding,history){const{line,blob,place}=finding;if(line===void 0||blob===void 0){const change=ownFileChange(
finding,history);return isUnknown(change)?change:isChange(change)}if(place?.was!==void 0)return true;return place?.doubt===
void 0?false:{unknown:place.doubt}}var NOT_TRIED={state:"not_run",detail:"This run starts no commands."};var RED_BEFORE="It was red on this commit in an ea\
rlier run, which is final.";var STATES=["reproduced","unconfirmed","not_run","inconclusive","not_reproduced"];var isConfirmed=evidence2=>!isNewTest(
evidence2)||evidence2.kept?.state!=="unconfirmed";var Trials=class{#head;#earlier;#latest;#handedIn;#isSpent;constructor({
facts,previous,config}){const head=this.#head=facts.pull.head;const earlier=previous.head===head?previous.evidence:[];this.#earlier=
new Map(earlier.map(trial=>[evidenceKey(trial.offered),trial]));this.#latest=new Map(this.#earlier);for(const trial of facts.
probes.evidence){const key=evidenceKey(trial.offered);const before=this.#earlier.get(key)?.result;const knowsLess=trial.
result.state==="not_run"?before&&before.state!=="not_run":isRed(before);if(!knowsLess||trial.result.state==="reproduced")
this.#latest.set(key,trial)}const red=this.all.filter(({result})=>isRed(result));this.#handedIn=new Map(red.map(({offered,
result})=>[evidenceKey(keptCopy(offered,result)),result]));const rounds=previous.test_rounds;this.#isSpent=rounds.length-
Number(rounds.at(-1)===head)>=config.evidence.budget}get all(){return[...this.#latest.values()]}of(evidence2){if(!evidence2)
return void 0;const key=evidenceKey(evidence2);const result=this.#handedIn.get(key)??this.#latest.get(key)?.result??NOT_TRIED;
return{evidence:evidence2,result:isRed(result)&&isNewTest(evidence2)&&evidence2.kept?{...result,state:evidence2.kept.state}:
result,isOverBudget:isNewTest(evidence2)&&this.#isSpent}}ofProofs(proofs=[]){const tried2=proofs.flatMap(({evidence:evidence2,
red_on})=>{const now=this.of(evidence2);if(!now||isRed(now.result)||!red_on.includes(this.#head))return now?[now]:[];const state=isConfirmed(
evidence2)?"reproduced":"unconfirmed";return[{...now,result:{state,detail:RED_BEFORE}}]});return tried2.sort((a,b)=>STATES.
indexOf(a.result.state)-STATES.indexOf(b.result.state))[0]}wasTried(evidence2){return(this.of(evidence2)?.result.state??
"not_run")!=="not_run"}turnedOutOtherwise(before,offered){const then=before&&(this.#earlier.get(evidenceKey(before))?.result??
NOT_TRIED);return offered!==void 0&&then?.state!==this.of(offered)?.result.state}};var isSameTest=(a,b)=>isNewTest(a)&&isNewTest(
b)?a.file===b.file&&a.source===b.source:evidenceKey(a)===evidenceKey(b);function offerBeside(offered,proofs=[]){if(!isNewTest(
offered))return offered;const kept=proofs.find(({evidence:evidence2})=>isSameTest(evidence2,offered))?.evidence;return kept&&
(isConfirmed(kept)||!offered.fix?.length)?kept:offered}function heldByProof(before,offers,{trials,history}){const proofs=proofsOf(
before,offers,trials,history.commit);const gravest=trials.ofProofs(proofs);if(!gravest)return before;const isKeptAgain=proofs.
length>(before.proofs?.length??0);const finding={...before,proofs,lost_test:isKeptAgain?void 0:before.lost_test};if(!isRed(
gravest.result)||finding.outcome==="blocking")return finding;const open=isOpen(finding)?finding:reopened(finding,"The ev\
idence that proved it is red again.",history);if(finding.gap&&gravest.result.state==="reproduced"&&open.outcome==="block\
ing")return open;const ruling=judgeByEvidence({...gravest,isOverBudget:gravest.isOverBudget&&!finding.gap});if(ruling.rule===
finding.rule&&isOpen(finding)&&!isKeptAgain)return finding;return{...open,...ruling,judged_on:history.commit,gap:finding.
gap||ruling.outcome==="blocking"}}function proofsOf(finding,offers,trials,head){let proofs=finding.proofs??[];for(const offered of offers){
const result=trials.of(offered)?.result;if(!offered||!result||!isRed(result))continue;const evidence2=keptCopy(offered,result);
const known2=proofs.find(proof=>isSameTest(proof.evidence,evidence2));if(known2&&(isConfirmed(known2.evidence)||!isConfirmed(
evidence2)))continue;proofs=[...proofs.filter(proof=>proof!==known2),{evidence:evidence2,red_on:known2?.red_on??[]}]}return proofs.
map(({evidence:evidence2,red_on})=>{const isRedNow=isRed(trials.of(evidence2)?.result)||red_on.includes(head);return{evidence:evidence2,
red_on:isRedNow?[...red_on.filter(commit=>commit!==head),head]:red_on}})}function decidedByProof(finding,{trials,history}){
if(finding.lost_test)return stillOpen(finding,"the record had no room to keep the test that proved it",history);const{proofs=[],
answer}=finding;if(answer?.evidence&&proofs.length===0)return stillOpen(finding,"its prover's evidence has not been trie\
d",history);const state=trials.ofProofs(proofs)?.result.state;if(state===void 0)return void 0;if(state!=="not_reproduced"){
const confirmed=trials.ofProofs(proofs.filter(({evidence:evidence2})=>isConfirmed(evidence2)))?.result.state;if(finding.
outcome==="blocking"&&(confirmed??"not_reproduced")==="not_reproduced")return void 0;if(state==="unconfirmed")return stillOpen(
finding,"its test is still red",history);const obstacle=state==="reproduced"?"still reproduces":"has to run, and show no\
 fault";return stillOpen(finding,`the evidence that proved it ${obstacle}`,history)}const change=changeSinceRed(finding,
history);if(isUnknown(change)){const forgotten=proofs.map(proof=>({...proof,red_on:[]}));return{...openInDoubt(finding,change,
history),proofs:forgotten}}if(!change)return stillOpen(finding,"its evidence shows no fault, but no code has changed sin\
ce it did",history);const why2=`Its evidence now shows no fault, and ${change.summary}.`;return{...closed(finding,why2,change,
history),closer:"proof"}}function changeSinceRed(finding,history){const change=closingChange("provenFinding",finding,history);
const reds=new Set(finding.proofs?.flatMap(({red_on})=>red_on.slice(-1)));reds.delete(finding.reported_on);for(const commit of isChange(
change)?reds:[]){const then=history.objects.tree(commit);const blob=isUnknown(then)?finding.blob:versionOf(then.get(finding.
file??""));const since=closingChange("provenFinding",{file:finding.file,blob,reported_on:commit},history);if(!isChange(since))
return since}return change}function reopenedUnlessProven(finding,round){const proof=finding.closer==="proof"?round.trials.
ofProofs(finding.proofs):void 0;const isAwaited=proof?.result.state==="not_run"&&(round.facts.mode==="recheck"||isNewTest(
proof.evidence));return isAwaited||proof?.result.state==="not_reproduced"?finding:reopenedIfReverted(finding,round)}var REASON_LENGTH2=2e3;var UNPROVEN="It was examined, and not proven.";var UNEXAMINED="It could not be examined, so a pe\
rson decides.";var isAskedFor=({critical},{evidence:evidence2})=>evidence2.ask==="all"||evidence2.ask==="critical"&&critical===
true;var NEEDS_PROOF={outcome:"human",rule:"needs_proof",why:"It has no proof, and may not become advice until somebody \
has examined it (evidence.ask)."};var unlessAsked=(ruling,finding,config)=>ruling.outcome==="advisory"&&isAskedFor(finding,
config)?NEEDS_PROOF:ruling;function givenAnswers({facts,history}){const isCommitted=({path:path2})=>history.tree.has(path2);
const usable=facts.answers.filter(file2=>!isCommitted(file2));return{answers:groupBy(usable.flatMap(({answers})=>answers),
({id})=>id.toLowerCase()),notes:[...facts.answers.filter(isCommitted).map(({path:path2})=>`${path2} is part of the commi\
t, so it answers nothing. Have the prover write it in the workflow.`),...usable.flatMap(({problems})=>problems)]}}function notesOnUnused(answers,findings,{
trials}){const byId=new Map(findings.map(finding=>[finding.id,finding]));const named2=ids=>listed(ids.map(id=>`"${clip(id,
40)}"`),10);const unknown3=[...answers.keys()].filter(id=>!byId.has(id));const stands=({id,answer,evidence:evidence2})=>{
const{answer:kept,proofs}=byId.get(id.toLowerCase())??{};if(answer==="proven"&&evidence2&&!proofs&&!trials.wasTried(evidence2))
return kept?.evidence!==void 0&&evidenceKey(kept.evidence)===evidenceKey(evidence2);return kept?.answer===answer||answer===
"proven"&&(kept?.overruled??proofs)!==void 0};const unasked=[...answers].filter(([id,given])=>byId.has(id)&&!given.slice(
-1).every(stands)).map(([id])=>id);return[...unknown3.length>0?[`A prover answered for ${named2(unknown3)}, but no findi\
ng has that id. Copy the ids from its brief.`]:[],...unasked.length>0?[`A prover's answer changes nothing for ${named2(unasked)}\
: only advice and what waits for proof take one, and the first stands.`]:[]]}var waitsForAnswer=({outcome,rule:rule2})=>outcome===
"human"&&(rule2==="needs_proof"||rule2==="over_budget");var takesAnswer=finding=>!finding.gap&&!finding.proofs&&!finding.
lost_test&&(isAdvice(finding)||waitsForAnswer(finding))&&(finding.answer?.answer??"could_not_run")==="could_not_run";var isUnproven=(finding,round)=>takesAnswer(
finding)&&!acceptanceOf(finding,round)&&!round.decisions.on(finding.id,"finding").hold&&(waitsForAnswer(finding)||finding.
outcome==="advisory"&&linesChanged(finding,round.history)!==true);function examined(before,given,round){const answered=given.
reduce((finding2,answer)=>takesAnswer(finding2)?{...finding2,answer:tried(answer,round)}:finding2,before.answer?{...before,
answer:tried(before.answer,round)}:before);const ownOffer=answered.outcome==="info"&&!isAdvice(answered)?void 0:answered.
evidence;const isOffered=answered.reported_on===round.history.commit||answered.outcome==="human";const finding=heldByProof(
answered,[isOffered?ownOffer:void 0,answered.answer?.evidence],round);const ruling=finding.gap||finding.rule==="closed"?
void 0:ruleOnAnswer(finding,round);if(!ruling)return finding;const isNews=ruling.rule!==finding.rule;return{...finding,...ruling,
judged_on:isNews?round.history.commit:finding.judged_on}}function tried({answer,reason,evidence:evidence2,overruled},{trials}){
const kept={reason:reason&&clip(reason,REASON_LENGTH2),evidence:evidence2};if(answer!=="proven")return{answer,...kept,evidence:void 0,
overruled};const result=trials.of(evidence2)?.result;if(isRed(result)||result?.state==="not_run")return{answer,...kept};
const lack=result?.detail??"It gave no evidence.";return{answer:result?.state==="not_reproduced"?"refuted":"could_not_ru\
n",overruled:true,reason:[`It called the finding proven, but the gate could not confirm that. ${lack}`,kept.reason??[]].
flat().join(" ")}}function ruleOnAnswer(finding,round){const{answer,critical,outcome}=finding;const waitsForItsTest=finding.
rule==="evidence_not_run"&&!finding.evidence;if(!isAdvice(finding)&&!waitsForAnswer(finding)&&!waitsForItsTest)return void 0;
if(isRed(round.trials.ofProofs(finding.proofs)?.result)||finding.lost_test)return void 0;const isAsked=isAskedFor(finding,
round.config);if(!answer||finding.proofs){const mustWait=isAsked&&isAdvice(finding)&&(critical===true||!finding.proofs);
return mustWait&&linesChanged(finding,round.history)!==true?NEEDS_PROOF:void 0}if(answer.answer==="proven")return judgeByEvidence(
round.trials.of(answer.evidence));if(answer.answer==="could_not_run")return{outcome:"human",rule:"needs_proof",why:UNEXAMINED};
if(critical&&(outcome==="human"||isAsked)){const rule2=waitsForAnswer(finding)?finding.rule:"needs_proof";return{outcome:"\
human",rule:rule2,why:`${UNPROVEN} Only a person releases a critical finding.`}}if(finding.rule==="earlier_advice")return{
outcome,rule:finding.rule,why:UNPROVEN};return{outcome:"advisory",rule:finding.rule==="over_budget"?finding.rule:"no_evi\
dence",why:UNPROVEN}}var waitsForProof=(finding,config)=>finding.outcome==="human"&&(finding.rule==="needs_proof"||isAskedFor(
finding,config));function waitsForItsLines(finding,{config,history}){const changed=waitsForProof(finding,config)?linesChanged(
finding,history):true;if(changed===true)return void 0;return changed===false?"its own lines have not changed":`its lines\
 could not be followed, since ${changed.unknown}`}var REPEAT_LINES=3;var REPEAT_SHARE=.4;var REASON_LENGTH3=600;function sameFindings(findings,remembered2){const byId=new Map(
remembered2.map(finding=>[finding.id,finding]));const pairs=new Map;for(const finding of findings){const named2=byId.get(
finding.given_id?.toLowerCase()??"");if(named2&&named2.file===finding.file&&byId.delete(named2.id))pairs.set(finding,named2)}
const rest=findings.filter(finding=>!pairs.has(finding)&&!finding.praise);return new Map([...pairs,...pairUp(rest,[...byId.
values()],mayBeSame)])}function mayBeSame(finding,prior){if(finding.rule_id!==prior.rule_id){if(finding.rule_id!==void 0&&
prior.rule_id!==void 0)return false;if(!isSameReason(finding.reason,prior.reason))return false}return isNear(finding,prior)||
reasonsAgree(finding.reason,prior.reason)}var isNear=(a,b)=>a.line===b.line||linesApart({line:a.line},b)<=MOST_LINES_MOVED;
var isSameReason=(reason,remembered2)=>reason===void 0||remembered2===void 0||clip(reason,remembered2.length)===remembered2;
function reasonsAgree(a,b){if(isSameReason(a,b))return true;const[ours,theirs]=[wordsOf(a??""),wordsOf(b??"")];return sharedWords(
ours,theirs)>=mostOf(Math.min(ours.size,theirs.size))}function withAcceptanceChecked(prior,finding,round){const acceptance=finding.
given_id?.toLowerCase()===prior.id?acceptanceOf(prior,round):void 0;if(!acceptance)return prior;const hasSameWords=titleKey(
finding.title)===titleKey(prior.title);const isUngraded=prior.severity==="blocker"&&prior.raised_on===void 0;const isGraver=finding.
critical&&!prior.critical&&!(isUngraded&&hasSameWords);const isCarried=(isNear(finding,prior)||hasSameWords)&&mayBeSame(
finding,prior)&&!isGraver;return isCarried?prior:{...prior,accepted_before:acceptance.at}}function isHeldOpinion({outcome,
rule:rule2,held_as,proofs}){const held=rule2==="closed"?held_as:outcome==="human"&&rule2;return!proofs&&(held==="over_bu\
dget"||held==="needs_proof")}var OpenGaps=class{#all;#byFile;#round;constructor(findings,closedLately,round){const isHeld=each=>each.
gap?each.outcome==="blocking"||each.rule==="closed":isHeldOpinion(each);const isStillOpen=each=>each.rule!=="closed"||each.
closer!=="proof"&&each.closer!=="person"&&closedLately(each);const open=findings.filter(each=>isHeld(each)&&isStillOpen(
each)&&!acceptanceOf(each,round));this.#all=new Set(open);this.#byFile=groupBy(open,({file:file2})=>file2);this.#round=round}has(finding){
return this.#all.has(finding)}repeatedBy(finding,prior){const isBlocker3=finding.severity==="blocker";const known2=isBlocker3&&
prior?.rule==="minor"?void 0:prior;if(finding.praise||finding.file===void 0||known2&&!known2.repeats)return[];const goesByPlace=gap=>(isBlocker3||
gap.rule!=="closed")&&this.#mayBeUnchanged(gap);const isRepeated=gap=>finding.line===void 0||gap.line===void 0?isBlocker3&&
(finding.duplicate??saysTheSame(finding,gap)):linesApart(finding,gap)<=REPEAT_LINES&&(finding.duplicate??(goesByPlace(gap)||
saysTheSame(finding,gap)));return(this.#byFile.get(finding.file)??[]).filter(gap=>(!known2||known2.repeats?.includes(gap.
id))&&isRepeated(gap)).sort((a,b)=>linesApart(finding,a)-linesApart(finding,b)||0)}#mayBeUnchanged(gap){const changed=linesChanged(
gap,this.#round.history);return isUnknown(changed)||!changed}};function saysTheSame(a,b){const wordsIn=({title,reason=""})=>proseWords(
`${title}
${reason.slice(0,REASON_LENGTH3)}`);const[ours,theirs]=[wordsIn(a),wordsIn(b)];return sharedWords(ours,theirs)>=Math.max(
REPEAT_SHARE*Math.min(ours.size,theirs.size),1)}function repeatRuling({id,title,place}){const doubt=place?.doubt===void 0?
"":` Its lines could not be followed, since ${place.doubt}.`;const why2=`It repeats the open gap ${id} at the same place\
: "${clip(title,120)}".${doubt}`;return{outcome:"blocking",rule:"carried_forward",why:why2}}function acceptedLines(findings,round){
const accepted=findings.filter(each=>each.line!==void 0&&acceptanceOf(each,round)&&linesChanged(each,round.history)===false);
const byFile=groupBy(accepted,({file:file2})=>file2);return finding=>{const overlaps=byFile.get(finding.file)?.map(each=>overlapOf(
finding,each))??[];return overlaps.includes("whole")?"whole":overlaps.find(Boolean)}}function recognised(findings,remembered2,gaps,round){const pairs=sameFindings(findings,remembered2);return findings.map(
given=>{const same=pairs.get(given);const checked=same&&withAcceptanceChecked(same,given,round);const prior=checked?.rule===
"closed"&&same&&gaps?.has(same)?{...checked,...reopening(checked,REPORTED_AGAIN)}:checked;const staysPut=prior&&isOpen(prior)&&
given.severity!=="blocker"&&prior.line!==void 0;const finding=staysPut?{...given,line:prior.line,end_line:prior.end_line}:
given;return{finding,prior,repeats:gaps?.repeatedBy(finding,prior)??[]}})}function rulingAsRepeat({finding,repeats}){const gap=repeats.
find(repeated=>repeated.gap);return gap&&finding.severity==="blocker"?repeatRuling(gap):void 0}function repeatedIds({repeats,
prior}){return repeats.length>0?repeats.map(({id})=>id):prior?.repeats}function leftOut(remembered2,seen,history,mayKeepOpen=()=>true){
const reported2=new Set(seen.map(({prior})=>prior?.id));const repeated=new Set(seen.flatMap(({repeats})=>repeats.map(({id})=>id)));
return remembered2.filter(({id})=>!reported2.has(id)).map(finding=>{const isRepeated=repeated.has(finding.id)&&mayKeepOpen(
finding);return{finding:isRepeated?keptOpenByRepeat(finding,history):finding,isRepeated}})}function keptOpenByRepeat(gap,history){
if(isOpen(gap)&&gap.reported_on===history.commit)return gap;const why2=`It ${gap.gap?"blocked":"needed a person"} before\
, and the reviewer says it again in other words.`;const isOnHead=gap.place?.on===history.commit;return{...reopened(gap,why2,
history),place:isOnHead?void 0:gap.place,came_back:true}}function asEarlierAdvice(finding){if(finding.outcome!=="advisor\
y")return finding;const why2=finding.answer?finding.why:"It was advice in an earlier round, and its lines have not chang\
ed since.";return{...finding,outcome:"info",rule:"earlier_advice",why:why2}}var isLastingAdvice=(finding,history)=>isAdvice(
finding)&&linesChanged(finding,history)!==true;var partId=(source,path2)=>itemId("part",source.toLowerCase(),path2);function stateOfReview({source,state,problem,parts:present},{
previous,decisions}){const{parts=[]}=previous.sources.find(({name:name2})=>sameLogin(name2,source))??{};const lacking=present.
length===0?0:parts.length-present.length;if(lacking<=0)return{state,problem,missing_parts:void 0};const missing_parts=parts.
filter(path2=>!present.includes(path2));const awaited=missing_parts.filter(path2=>decisions.on(partId(source,path2),"sou\
rce").releases.length===0);const retired=missing_parts.length-awaited.length;if(state!=="complete"||retired>=lacking)return{
state,problem,missing_parts};const ids=awaited.map(path2=>partId(source,path2));return{state:"missing",problem:`${source}\
 lacks ${listed(awaited)}, which its last completed review had. If that is gone for good, accept ${listed(ids)}.`,missing_parts}}
var isWhole=(review,round)=>stateOfReview(review,round).state==="complete";var missingPart=(source,path2)=>({id:partId(source,
path2),kind:"source",source,title:`Part ${path2} of ${source}`,outcome:"info",rule:"missing_part",why:"The last complete\
d review had this file, and without it none of the gaps of that source can close.",step:{action:"restore_part",path:path2}});function afterCompletedReview({memory,findings},commit,then,{regression}){const isRerun=memory.baseline===commit;const isNewWork=isRerun?
memory.unspent===true:!isUnknown(then)&&bringsNewWork(memory,then);const gaps=new Set(findings.filter(({gap})=>gap).map(
({id})=>id));const openedGap=findings.some(({opened_on,repeats=[]})=>opened_on===commit&&!repeats.some(id=>gaps.has(id)));
const spends=isNewWork&&(regression.counts==="reviews"||openedGap);return{...memory,...!isRerun&&{baseline:commit,earlier_baseline:memory.
baseline},reviews:memory.reviews+Number(spends),unspent:isNewWork&&!spends?true:void 0,content:isUnknown(then)?memory.content:
then.contentDigest()}}function bringsNewWork({baseline,content},then){const differs=then.contentDigest()!==content;if(baseline===
void 0||differs&&then.mergeBaseOf(baseline)===then.mergeBase)return differs;const changes=then.ownChangesSince(baseline);
return isUnknown(changes)?differs:changes.some(({doubt})=>!doubt)}function reviewStands({origin,baseline,reviewed=[]},history){
if(baseline===history.commit)return true;if(baseline===void 0||origin!=="bot")return false;const alike=reviewed.filter(({
content,dropped})=>!dropped&&content===history.contentDigest());return[baseline,...alike.map(({commit})=>commit)].some(commit=>{
const changes=history.ownChangesSince(commit);return!isUnknown(changes)&&changes.length===0})}function judgeSource(source,{
config,facts,history}){const{name:name2,origin,state}=source;const{head,author}=facts.pull;const{required,on_outage,skip_authors}=sourceConfig(
config,name2);const baseline=(source.baseline===head?source.earlier_baseline:source.baseline)??null;const parts=(source.
missing_parts??[]).map(path2=>missingPart(name2,path2));if(state==="complete")return{items:parts,result:{name:name2,state,
baseline}};const isExcused=skip_authors.some(login=>sameLogin(login,author))||reviewStands(source,history);const isAwaited=state===
"running"||required&&!isExcused&&!(on_outage==="degrade"&&state==="failed");const problem=source.problem??silence(source);
const awaited={id:itemId("source",name2.toLowerCase()),kind:"source",source:name2,origin,title:`Review by ${name2}`,outcome:"\
pending",rule:"awaiting_review",why:state==="running"?problem:`This reviewer is required. ${problem}`,acceptanceHolds:({
givenOn})=>givenOn===head};const isOutage=!isAwaited||state!=="running"&&source.problem!==void 0;return{items:isAwaited?
[awaited,...parts]:parts,unchecked:isOutage?[problem.includes(name2)?problem:`${name2}: ${problem}`]:[],result:{name:name2,
state:isAwaited?"pending":"degraded",baseline,problem}}}function silence({name:name2,state,baseline,void_until}){if(state===
"running")return`${name2} is still reviewing this commit.`;if(state!=="missing")return`${name2} did not complete its rev\
iew.`;if(baseline!==void 0)return`${name2} reviewed ${shortSha(baseline)}, but not this commit.`;return`${name2} has not\
 reviewed this commit${void_until===void 0?"":" against its new base branch"}.`}var isListed=(logins,login)=>logins.some(listed2=>sameLogin(listed2.replace(/^@/,""),login));function objectionToHolding(login,{
writers},config){if(isBot(login))return{why:"Only people can decide, never a bot."};if(writers.has(login.toLowerCase())||
isListed(config.humans.allow,login))return void 0;return{why:`${login} has no write permission and is not listed in huma\
ns.allow. Ask a maintainer to give the command.`}}function authorityToRelease(login,facts,config,authorship=isAuthor(login,
facts.pull)){return objectionToHolding(login,facts,config)??overOwnWork(login,authorship,facts,config)}function authorityToOverride(login,facts,config,authorship){
if(!facts.maintainers.has(login.toLowerCase()))return{why:`${login} has neither the admin nor the maintain role. Ask som\
eone who has one of them.`};return overOwnWork(login,authorship,facts,config)}function isAuthor(login,{author,commitAuthors}){
return sameLogin(author,login)||(isUnknown(commitAuthors)?commitAuthors:isListed(commitAuthors,login))}function wasAuthor(login,time,pull,timeline){
const reported2=timeline.lastReportBefore(time);const since=timeline.rounds.slice(reported2?timeline.rounds.indexOf(reported2):
0);return since.some(({authors=[]})=>isListed(authors,login))||isAuthor(login,pull)}function overOwnWork(login,authorship,{
brokenConfig},config){if(authorship===false)return{selfAttested:false};const allowed=brokenConfig?.allowAuthor??config.humans.
allow_author;if(Array.isArray(allowed)?isListed(allowed,login):allowed)return{selfAttested:true};const remedy="set human\
s.allow_author on the base branch";return{why:isUnknown(authorship)?`It cannot be told whether ${login} wrote this work:\
 ${authorship.unknown}. Squash the commits, or ${remedy}.`:`${login} wrote part of this pull request, and nobody certifi\
es their own work. Ask another maintainer, or ${remedy}.`}}function keysWith(key,earlier,threads){const keepsThread=!threads.get(key)&&threads.get(earlier.at(-1)??"")?.resolved===
false;return keepsThread?[key,...earlier]:[...earlier,key]}function aftermathsIn(reviews,threads,baseline){const lastCompleted=reviews.
findLastIndex(({state,commit})=>state==="complete"&&commit===baseline);const stillReported=new Set(reviews.flatMap(({commit,
findings,stillOpen:listed2=[]},place)=>{const keys=findings.map(({key})=>key);if(commit===baseline)return[...keys,...listed2];
return place>lastCompleted?keys:[]}));return({keys=[]})=>({thread:threads.get(keys.at(-1)??""),laterReview:keys.some(key=>stillReported.
has(key))?void 0:baseline})}function botFindingNow(remembered2,aftermath,bot,round){const{history,timeline}=round;const{
thread,laterReview}=aftermath;if(!isOpen(remembered2)&&remembered2.rule!=="closed"){const hasMovedOn=laterReview!==void 0&&
laterReview!==remembered2.reported_on&&!timeline.cameAfter(remembered2.reported_on,laterReview);return hasMovedOn?asEarlierAdvice(
remembered2):remembered2}const finding=reopenedWithThread(reopenedUnlessProven(remembered2,round),thread,history);const hasProof=finding.
proofs!==void 0||finding.lost_test===true;const resolver=thread?.resolved&&!hasProof?resolverWithSay(thread.resolvedBy,finding,
round):void 0;if(resolver&&(resolver.closer==="bot"?isOpen(finding):finding.closer!=="person")){const change=resolver.closer===
"bot"?ownFileChange(finding,history):void 0;const why2=`${resolver.login} resolved its thread.`;return{...closed(finding,
why2,isChange(change)?change:void 0,history),closer:resolver.closer}}if(!resolver&&finding.closer==="person"&&thread)return reopened(
finding,"Whoever resolved its thread may no longer accept it.",history);if(!isOpen(finding))return finding;const open={...finding,
awaits:void 0};return decidedByProof(open,round)??closedByChange(open,aftermath,bot,round)}function reopenedWithThread(finding,thread,history){
if(finding.rule!=="closed"||thread?.resolved!==false)return finding;const why2="Its thread was opened again.";if(finding.
closer==="thread")return unclosed(finding,why2);return finding.closer==="bot"||!finding.closed_by?reopened(finding,why2,
history):finding}function closedByChange(finding,{thread,laterReview},bot,round){const{history}=round;const change=ownFileChange(
finding,history);if(isUnknown(change))return{...openInDoubt(finding,change,history),rule:finding.rule};if(!change&&thread?.
resolved&&!finding.came_back&&finding.outcome==="blocking"){const why2=`It is still open: its thread was resolved by ${thread.
resolvedBy??"someone"}, who may not accept it, and the flagged file has not changed.`;return{...finding,why:why2}}if(!change)
return keptOpen(finding,"the flagged file has not changed",history);const obstacle=waitsForItsLines(finding,round);if(obstacle)
return keptOpen(finding,obstacle,history);const needsReviewer=waitsForProof(finding,round.config);if(thread?.resolved&&(!needsReviewer||
isTheBot(thread.resolvedBy,bot.name))){const why2=`Its thread was resolved, and ${change.summary}.`;return{...closed(finding,
why2,change,history),closer:"thread"}}if(!sawChange(finding,laterReview,round)||needsReviewer&&!reviewStands(bot,history)){
const unresolved=thread&&!thread.resolved?", and nobody has resolved its thread":"";const obstacle2=`${bot.name} has not\
 yet dropped it in a review of the change${unresolved}`;return{...keptOpen(finding,obstacle2,history),awaits:"review"}}const isOutdated=thread?.
outdated??linesChanged(finding,history)===true;if(thread&&!isOutdated&&!needsReviewer){const obstacle2="the flagged line\
s have not changed, and nobody has resolved its thread";return{...keptOpen(finding,obstacle2,history),awaits:"thread"}}return closed(
finding,`${bot.name} reviewed again without it, and ${change.summary}.`,change,history)}var keptOpen=(finding,obstacle,history)=>({
...stillOpen(finding,obstacle,history),rule:finding.rule});var isTheBot=(login,bot)=>sameLogin(login,bot)||sameLogin(`${login??
""}[bot]`,bot);function resolverWithSay(login,finding,{facts,config}){if(login===void 0)return void 0;if(isTheBot(login,
finding.source))return finding.came_back||finding.answer?.evidence||waitsForProof(finding,config)?void 0:{login,closer:"\
bot"};const authority=authorityToRelease(login,facts,config,finding.closer==="person"?false:void 0);return"why"in authority?
void 0:{login,closer:"person"}}function sawChange(finding,commit,{history,timeline}){const then=commit===void 0||timeline.
cameAfter(finding.reported_on,commit)?void 0:history.asOf(commit);return then!==void 0&&!isUnknown(then)&&isChange(ownFileChange(
finding,then))}function onCommits({reviews},timeline){const isWhole2=commit=>commit.length>=40;const known2=[...timeline.rounds,...reviews].
flatMap(({commit})=>commit??[]).filter(isWhole2);return reviews.map(review=>{const named2=review.commit?.toLowerCase();return{
...review,commit:named2?known2.find(commit=>commit.startsWith(named2)):timeline.headAt(review.at)}})}function judgeBotSource(before,activity,round){
const{history,timeline}=round;const reviews=activity?onCommits(activity,timeline):[];const judged=new Set(before.findings.
flatMap(({keys})=>keys??[]));const posted=new Map(reviews.flatMap(({findings:findings2})=>findings2.map(finding=>[finding.
key,finding])));const threads=new Map([...posted].map(([key,{thread}])=>[key,thread]));const{void_until:voidUntil}=before.
memory;const isOfThisBase=({at})=>voidUntil===void 0||isBefore(voidUntil,at);const shedUntil=before.findings.some(({rule:rule2})=>rule2===
"record_full")?void 0:round.previous.shed_until;const wasShed=({at})=>shedUntil!==void 0&&isBefore(at,shedUntil);const unreviewed=aftermathsIn(
[],threads,void 0);const remembered2=refreshed(before.findings,posted).map(finding=>botFindingNow(finding,unreviewed(finding),
before.memory,round));let source={...before,findings:remembered2};for(const review of reviews){const fresh=review.findings.
filter(({key})=>!judged.has(key));if(fresh.length>0&&!wasShed(review))source={...source,findings:withRaised({...review,findings:fresh},
source,threads,round)};if(review.state==="complete"&&review.commit!==void 0&&isOfThisBase(review))source={...source,memory:withCompleted(
review.commit,source,round)}}const{memory,findings}=source;const aftermathOf=aftermathsIn(reviews,threads,memory.baseline);
const latest=reviews.findLast(review=>review.commit===history.commit&&isOfThisBase(review));const state=latest?.state??(reviewStands(
memory,history)?"complete":"missing");return{memory:{...memory,state,problem:latest?.problem},findings:findings.map(finding=>botFindingNow(
finding,aftermathOf(finding),memory,round))}}function refreshed(findings,posted){return findings.map(finding=>{const{critical=finding.
critical,reason}=posted.get(finding.keys?.at(-1)??"")??{};const isWhole2=reason!==void 0&&isSameReason(reason,finding.reason);
return{...finding,critical,reason:isWhole2?reason:finding.reason}})}function withCompleted(commit,source,{history,timeline,
config}){const{reviewed=[],baseline,unspent}=source.memory;const isStillOpen=commit===baseline&&unspent===true;if(placeAmong(
reviewed,commit,timeline)>=0&&!isStillOpen)return source.memory;const then=history.asOf(commit);const next=afterCompletedReview(
source,commit,then,config);const earlier=reviewed.filter(review=>review.commit!==commit);return{...next,reviewed:[...earlier,
{commit,merge_base:isUnknown(then)?void 0:then.mergeBase,content:next.content,reviews:next.reviews}]}}var placeAmong=(reviewed,commit,timeline)=>reviewed.
findIndex(review=>review.commit===commit||timeline.cameAfter(review.commit,commit));function reviewBefore(commit,{reviewed=[]},timeline){
const place=placeAmong(reviewed,commit,timeline);const earlier=(place<0?reviewed:reviewed.slice(0,place)).at(-1);return earlier?.
dropped?void 0:earlier}function withRaised({commit,findings:fresh},source,threads,round){const then=commit===void 0?unknown2(
"the commit that it was raised on is not known"):round.history.asOf(commit);const history=isUnknown(then)?round.history:
then;const earlier=reviewBefore(commit,source.memory,round.timeline);const sourceHistory={baseline:earlier&&(isUnknown(then)?
then:earlier.commit),reviews:earlier?.reviews??0,earlierGaps:new EarlierGaps([...gapsIn(round.previous),...round.previous.
report_gaps,...gapsIn(source)])};const raised=fresh.map(({key,thread,...finding})=>{const asRaised=located(finding,history);
const onHead=followed({...asRaised,...anchoredIn(history,asRaised.file)},round.history,history.commit);return{...onHead,
key,asRaised}});const candidates=source.findings.filter(({reported_on,keys,came_back})=>reported_on!==history.commit||!keys||
came_back);const closedLately=({judged_on})=>judged_on===history.commit||round.timeline.cameAfter(judged_on,earlier?.commit);
const seen=recognised(raised,candidates,new OpenGaps(candidates,closedLately,round),round);const isNewer=({reported_on})=>round.
timeline.cameAfter(reported_on,history.commit);const entries2=seen.map(each=>{const{prior}=each;const{asRaised,key}=each.
finding;const newer=prior&&isNewer(prior)?prior:void 0;const{file:file2,line,end_line,place,renamed,reported_on,merge_base,
blob}=newer??each.finding;const onAcceptedLines=round.onAcceptedLines(each.finding);const fromTable=asRaised.severity===
"blocker"?rulingAsRepeat(each)??judgeBlocker(asRaised,{...sourceHistory,onAcceptedLines},{...round,history}):MINOR;const asked=unlessAsked(
fromTable,asRaised,round.config);const ruling=prior?rulingOnReturn(prior,asRaised,asked,false):asked;return{...reported(
asRaised,ruling,{source:source.memory.name,prior,history,ids:round.ids}),file:file2,line,end_line,place,renamed,reported_on,
merge_base,blob,...newer&&{held_in:newer.held_in},repeats:repeatedIds(each),keys:keysWith(key,prior?.keys??[],threads)}});
const others=leftOut(source.findings,seen,history,gap=>!gap.proofs&&!isNewer(gap));return[...others.map(({finding})=>finding),
...entries2]}var import_ignore=__toESM(require_ignore());function isIgnored(path2,commit,objects){const tree=objects.tree(commit);if(isUnknown(tree))return false;const opinions=foldersAbove(
[path2]).flatMap(folder=>{const prefix=folder&&`${folder}/`;const[file2,rest]=[tree.get(`${prefix}.gitignore`),path2.slice(
prefix.length)];if(!file2||!import_ignore.default.default.isPathValid(rest))return[];const rules=objects.memo(`gitignore\
 ${file2.blob}`,()=>import_ignore.default.default({ignorecase:false}).add(objects.text(file2)??""));return rules.test(rest)});
return opinions.findLast(({ignored,unignored})=>ignored||unignored)?.ignored??false}var blocks=why2=>({outcome:"blocking",rule:"evidence",why:why2});var outside=why2=>({outcome:"info",rule:"outside_change",
why:why2});var IN_CHANGE=blocks("A tool reports this error in a file that the pull request changes.");var OUTSIDE_CHANGE=outside(
"The pull request does not change this file.");function ruleOnToolOutput({severity,file:file2},history){if(severity!=="b\
locker")return MINOR;if(file2===void 0)return blocks("A tool reports this error for the whole project.");const path2=history.
resolve(file2);if(!isUnknown(path2))return ruleOnFile(path2,history);if(path2.candidates.length===0)return ruleOnNoFile(
rootedPath(file2),history);if(!path2.candidates.some(candidate=>history.inPullRequest(candidate)))return OUTSIDE_CHANGE;
return{outcome:"blocking",rule:"unknown_history",why:`It may be in a file of this pull request: ${path2.unknown}.`}}var ruleOnFile=(path2,history)=>history.
inPullRequest(path2)?IN_CHANGE:OUTSIDE_CHANGE;function ruleOnNoFile(path2,history){if(path2!==void 0){const submodule=foldersAbove(
[path2]).find(folder=>history.tree.get(folder)?.mode==="submodule");if(submodule!==void 0)return ruleOnFile(submodule,history);
const commits=[history.mergeBase,history.commit];if(commits.map(commit=>isIgnored(path2,commit,history.objects)).every(Boolean))
return outside("Git ignores this path.")}return blocks("A tool reports this error in something that is no file of the re\
pository.")}function judgeFileSource(before,review,round){const{history,ids}=round;const memory=stateNow(before.memory,review,round);
if(!review&&round.previous.full_run_on===history.commit)return{memory,findings:before.findings.map(finding=>asRecorded(finding,
before.memory,round))};const isTool=memory.kind==="tool";const remembered2=before.findings.map(finding=>reopenedUnlessProven(
finding,round));const gaps=isTool?void 0:new OpenGaps(remembered2,gap=>gap.judged_on===history.commit,round);const seen=recognised(
(review?.findings??[]).map(finding=>located(finding,history)),remembered2,gaps,round);const current=seen.map(each=>{const{
prior}=each;const finding=prior?.proofs?{...each.finding,evidence:offerBeside(each.finding.evidence,prior.proofs)}:each.
finding;const ruling=isTool?ruleOnToolOutput(finding,history):ruleOnOpinion(finding,prior,rulingAsRepeat(each),before.memory,
round);const entry=reported(finding,ruling,{source:memory.name,prior,history,ids});return Object.assign(entry,{repeats:repeatedIds(
each)})});const isComplete=memory.state==="complete";const unreported=leftOut(remembered2,seen,history).flatMap(({finding,
isRepeated})=>{if(isRepeated)return finding;if(isOpen(finding))return isTool?toolErrorGone(finding,isComplete,round):opinionGone(
finding,isComplete,round);if(finding.judged_on===history.commit)return finding;return isComplete&&!isWorthKeeping(finding,
round)?[]:asEarlierAdvice(finding)});const findings=[...current,...unreported];if(!isComplete)return{memory,findings};const completed=afterCompletedReview(
{memory,findings},history.commit,history,round.config);return{memory:{...completed,parts:review&&review.parts.length>1?[
...review.parts]:void 0},findings}}var isWorthKeeping=(finding,{decisions,history})=>finding.gap||finding.rule==="closed"||
finding.proofs!==void 0||decisions.concern(finding.id)||isLastingAdvice(finding,history);function asRecorded(finding,source,round){
const{commit}=round.history;if(!isOpen(finding))return finding;if(finding.reported_on!==commit)return finding.proofs&&source.
state==="complete"?opinionGone(finding,true,round):finding;if(finding.rule!=="evidence_not_run"||!finding.evidence||finding.
judged_on!==commit)return finding;const ruling=ruleOnOpinion(finding,finding,void 0,source,round);return{...finding,...ruling,
gap:finding.gap||ruling.outcome==="blocking"}}function stateNow(source,review,round){const{facts,config,previous}=round;
const detected=review?.state==="complete"||review?.findings.length?review.kind:source.kind;const kind=sourceConfig(config,
source.name).kind??detected;if(review)return{...source,kind,...stateOfReview(review,round)};if(previous.full_run_on===facts.
pull.head)return{...source,kind};const unread2={...source,kind,missing_parts:void 0};return facts.mode==="recheck"?{...unread2,
state:"running",problem:`The workflow has not yet handed in the findings of ${source.name} for this commit.`}:{...unread2,
state:"missing",problem:void 0}}function ruleOnOpinion(finding,prior,asRepeat,source,round){const{history,earlierGaps,trials}=round;
const isBlocker3=finding.severity==="blocker";const isRerun=prior?.judged_on===history.commit&&prior.reported_on===history.
commit&&prior.rule!=="closed";const isSettled=prior?.outcome==="blocking"||!isBlocker3||!trials.turnedOutOtherwise(prior?.
evidence,finding.evidence);if(isRerun&&prior.rule==="minor"&&isBlocker3&&isAskedFor(finding,round.config))return NEEDS_PROOF;
if(isRerun&&isSettled)return rulingOf(prior);const baseline=isRerun&&source.baseline===history.commit?source.earlier_baseline??
source.baseline:source.baseline;const tried2=trials.of(finding.evidence)??trials.ofProofs(prior?.proofs);const onAcceptedLines=round.
onAcceptedLines(finding);const fromTable=isBlocker3?asRepeat??judgeBlocker(finding,{baseline,reviews:source.reviews,earlierGaps,
tried:tried2,onAcceptedLines},round):MINOR;const fresh=prior?.proofs?fromTable:unlessAsked(fromTable,finding,round.config);
return prior?rulingOnReturn(prior,finding,fresh,tried2!==void 0&&tried2.result.state!=="not_run"):fresh}function toolErrorGone(finding,isComplete,{
history}){if(!isComplete)return stillOpen(finding,"the tool has not completed a run on this commit",history);const change=closingChange(
"flaggedFile",finding,history);return closed(finding,"The tool no longer reports it.",isChange(change)?change:void 0,history)}
function opinionGone(finding,isComplete,round){const{history}=round;if(!isComplete)return stillOpen(finding,"its reviewe\
r has not completed a review of this commit",history);const byProof=decidedByProof(finding,round);if(byProof)return byProof;
const change=closingChange("fileFinding",finding,history);if(isUnknown(change))return openInDoubt(finding,change,history);
if(!change)return stillOpen(finding,"the reviewer left it out, but the author has changed no code since it was reported",
history);const obstacle=waitsForItsLines(finding,round);if(obstacle)return stillOpen(finding,obstacle,history);return closed(
finding,`The reviewer no longer reports it, and ${change.summary}.`,change,history)}function isBlockedByPerson({id},{decisions}){if(!decisions.concern(id))return false;const{hold,releases}=decisions.on(id,
"finding");return hold!==void 0&&releases.length===0}function isShown(finding,{origin},round){if(finding.rule==="record_\
full")return isOpen(finding);if(isOpen(finding)||finding.rule==="closed"||finding.proofs||isBlockedByPerson(finding,round))
return true;if(finding.gap&&acceptanceOf(finding,round))return true;if(finding.rule==="earlier_advice")return isLastingAdvice(
finding,round.history);return finding.judged_on===round.history.commit||origin==="bot"}function itemOf2(finding,source,thread,round){
const{id,title,file:file2,line,end_line,category,critical,answer}=finding;const proof=round.trials.ofProofs(finding.proofs);
const tried2=shownTrial(finding,proof,round);const ruling=ruleOnUntriedTest(finding,proof,round)??rulingOf(finding);return{
id,kind:finding.rule==="record_full"?"record":"finding",source:source.name,origin:source.origin,title,file:file2,line,end_line,
category,critical,thread:thread?.id,thread_url:thread?.url,outcome:ruling.outcome,rule:ruling.rule,why:ruling.why,step:ruling.
outcome==="ok"?void 0:stepFor(finding,source,proof,round.history),reason:ruling.outcome==="ok"?void 0:finding.reason,evidence:tried2&&
withNewTest(tried2.result,tried2.evidence),unproven:source.kind==="opinion"&&isUnproven(finding,round)||void 0,answer:answer&&
{answer:answer.answer,reason:answer.reason},acceptanceHolds:acceptance=>acceptanceReaches(finding,acceptance)}}function shownTrial(finding,proof,{
trials,history}){const isReported=finding.reported_on===history.commit;const offer=trials.of(finding.answer?.evidence??finding.
evidence);if(isRed(offer?.result)&&offer?.result.state===proof?.result.state)return offer;if(proof&&(isRed(proof.result)||
!isReported||!finding.evidence))return proof;return offer?.result.state!=="not_run"||isOpen(finding)&&(isReported||!finding.
gap)?offer:void 0}function ruleOnUntriedTest(finding,proof,{facts,previous}){const state=proof?.result.state;const isUntried=state===
"not_run"&&!isOpen(finding);if(isUntried&&facts.mode==="recheck"&&previous.full_run_on!==facts.pull.head)return{outcome:"\
pending",rule:"evidence_not_run",why:"Its proof has not yet been tried on this commit."};if(finding.lost_test&&!isOpen(finding)){
const why2="The record had no room to keep the test that proved it, so that is no longer run.";return{outcome:"human",rule:"\
evidence_not_run",why:why2}}const isReported=finding.outcome==="blocking"&&finding.reported_on===facts.pull.head;if(!isNewTest(
proof?.evidence)||isReported||!(isUntried||state==="inconclusive"))return void 0;const lack=isUntried?"could not be run \
on this commit":"no longer loads or runs";return{outcome:"human",rule:"evidence_not_run",why:`The test that the gate kee\
ps for it ${lack}.`}}function stepFor(finding,{name:source,origin,state},proof,history){const awaitsFix=()=>isOpen(finding)&&
!isChange(closingChange("provenFinding",finding,history));if(finding.lost_test)return{action:"replace_proof"};if(proof?.
result.state==="inconclusive"&&!awaitsFix())return{action:"restore_proof"};if(proof?.result.state==="not_run"&&!awaitsFix())
return{action:"run_proof"};if(!isOpen(finding))return void 0;if(finding.outcome==="blocking"&&origin==="file"&&state!=="\
complete")return{action:"restore_source",source,awaitsFix:proof?isRed(proof.result)||awaitsFix():linesChanged(finding,history)!==
true};if(finding.awaits==="review")return{action:"await_bot",source};return finding.awaits==="thread"?{action:"resolve_t\
hread"}:void 0}var ROUNDS_WATCHED=4;var ROUNDS_WITH_BLOCKERS=3;var PLACE_LINES=10;var MOST_HOT_SPOTS=5;function outlookOf(record2,round){
const{config,history}=round;const{budget}=config.regression;const sources=record2.sources.filter(({name:name2,origin,kind})=>kind===
"opinion"&&origin!=="report"&&!sourceConfig(config,name2).ignore);return{sources:sources.map(({name:name2,origin,baseline,
reviews})=>{const changes=baseline===void 0?history.files:history.ownChangesSince(baseline);const changed=isUnknown(changes)?
changes:changes.map(({path:path2})=>path2);return{name:name2,origin,baseline,changed,reviewsLeft:budget===null?void 0:Math.
max(budget-reviews,0)}}),testRoundsLeft:Math.max(config.evidence.budget-record2.test_rounds.length,0),hotSpots:hotSpots(
record2.findings,round)}}function hotSpots(findings,{timeline}){const commits=[...new Set(timeline.rounds.map(({commit})=>commit).
reverse())];if(commits.length<ROUNDS_WATCHED)return[];const watched=new Set(commits.slice(0,ROUNDS_WATCHED));const recent=findings.
filter(({raised_on,line,rule:rule2})=>watched.has(raised_on)&&line!==void 0&&rule2!=="outside_change");const roundsOf=some=>new Set(
some.map(({raised_on})=>raised_on)).size;return[...groupBy(recent,({file:file2})=>file2)].filter(([file2,inFile])=>file2!==
void 0&&roundsOf(inFile)>=ROUNDS_WITH_BLOCKERS).flatMap(([file2="",inFile])=>{const around=({line})=>inFile.filter(other=>linesApart(
{line},other)<=PLACE_LINES);const byLine=inFile.toSorted((a,b)=>(a.line??0)-(b.line??0));const centre=byLine.find(finding=>roundsOf(
around(finding))>=ROUNDS_WITH_BLOCKERS);return centre?`${file2} has drawn new blockers around line ${centre.line??0} in ${roundsOf(
around(centre))} of the last ${ROUNDS_WATCHED} rounds. Patching it is not converging: rethink that code, or ask a person\
.`:[]}).slice(0,MOST_HOT_SPOTS)}var isAnswerable=(item,{config})=>item.kind==="finding"&&(item.outcome==="human"||item.outcome==="advisory"&&!isAskedFor(
item,config));function judgeReportSource({memory,findings},listed2,round){const{history}=round;const remembered2=new Map(
findings.map(finding=>[finding.id,finding]));const current=listed2.map(item=>{const{id,source,title,file:file2,line,category="\
other",critical,reason,outcome,rule:rule2,why:why2}=item;const prior=remembered2.get(id);remembered2.delete(id);if(prior?.
proofs??prior?.lost_test)return unlisted(prior,round)[0]??prior;return{id,source,title,file:file2,line,category,critical,
reason,severity:"blocker",gap:false,...anchoredIn(history,file2),...prior,outcome,rule:rule2,why:why2,judged_on:history.
commit}});return{memory,findings:[...current,...[...remembered2.values()].flatMap(finding=>unlisted(finding,round))]}}function unlisted(finding,round){
const{history,config}=round;if(!isOpen(finding))return finding.rule==="closed"||finding.proofs?[finding]:[];const byProof=decidedByProof(
finding,round);if(byProof)return[byProof];if(finding.outcome==="human"&&!waitsForProof(finding,config))return[];const change=closingChange(
"fileFinding",finding,history);if(isUnknown(change))return[openInDoubt(finding,change,history)];const obstacle=change?waitsForItsLines(
finding,round):"the author has changed no code since it was reported";if(obstacle)return[stillOpen(finding,obstacle,history)];
return[closed(finding,"The report no longer lists it, and its code has changed.",change,history)]}function judgeFindings(opened,ofReports){const{round,active,ignored,notes}=judgeSources(opened,ofReports);const states=active.
filter(({memory})=>memory.origin!=="report").map(({memory})=>judgeSource(memory,round));const threads=new Map(opened.facts.
bots.flatMap(({reviews})=>reviews.flatMap(({findings:findings2})=>findings2)).map(({key,thread})=>[key,thread]));const items=active.
flatMap(({memory,findings:findings2})=>findings2.filter(finding=>isShown(finding,memory,round)).map(finding=>itemOf2(finding,
memory,threads.get(finding.keys?.at(-1)??""),round)));const sources=[...active,...ignored];const reportItems=ofReports.filter(
item=>!isAnswerable(item,round));const findings=sources.flatMap(source=>source.findings);return{items:[...gravestOfEach(
items,reportItems),...states.flatMap(state=>state.items)],sources:states.map(({result})=>result),unchecked:[...states.flatMap(
({unchecked=[]})=>unchecked),...items.flatMap(untriedEvidence)],notes:[...notes,...active.flatMap(source=>unfitIds(source,
round)),...hotSpots(findings,round)],remember:{sources:sources.map(({memory})=>memory),findings:findings.map(finding=>isBlockedByPerson(
finding,round)?{...finding,gap:true}:finding),evidence:round.trials.all,test_rounds:testRounds(findings,round)}}}function gravestOfEach(items,reportItems){
const twins=groupBy([...items,...reportItems],({id})=>id);return[...twins.values()].flatMap(both=>both.length>1?gravestFirst(
both).slice(0,1):both)}function untriedEvidence({title,evidence:evidence2,rule:rule2}){const isUntriedProof=evidence2?.state===
"not_run"&&rule2==="closed";if(evidence2?.state!=="inconclusive"&&!isUntriedProof)return[];const lack=isUntriedProof?"wa\
s not tried again on this commit":"was inconclusive";return[`The evidence for "${clip(title,80)}" ${lack}. ${evidence2.detail??
""}`.trim()]}function unfitIds({memory,findings},{history}){const ids=findings.flatMap(({id,given_id,reported_on})=>given_id!==
void 0&&given_id.toLowerCase()!==id&&reported_on===history.commit?`"${clip(given_id,40)}"`:[]);return ids.length>0?[`${memory.
name} gave the id ${listed(ids)}, which fits none of its items in that file and was ignored.`]:[]}function testRounds(findings,{
previous,history}){const earlier=new Set(previous.findings.filter(({gap})=>gap).map(({id})=>id));const hasOpened=findings.
some(({id,rule:rule2,proofs})=>rule2==="evidence"&&!earlier.has(id)&&proofs?.some(({evidence:evidence2})=>isNewTest(evidence2)));
const rounds=previous.test_rounds;return hasOpened&&rounds.at(-1)!==history.commit?[...rounds,history.commit]:rounds}function evidenceWanted(opened,ofReports){
const{facts,previous}=opened;const offersAny=offers=>offers.some(({evidence:evidence2,proofs,answer})=>evidence2??proofs??
answer);const hasAnswers=facts.answers.some(({answers})=>answers.length>0);if(!hasAnswers&&![...facts.reviews,previous].
some(({findings})=>offersAny(findings)))return[];const untried=facts.mode==="full"?{...opened,previous:{...previous,evidence:[]}}:
opened;const{round,active}=judgeSources(untried,ofReports);const ranked=active.filter(({memory})=>memory.kind==="opinion").
flatMap(({memory,findings})=>findings.filter(finding=>isShown(finding,memory,round))).flatMap(finding=>offersOf(finding,
round)).filter(({offer})=>!round.trials.wasTried(offer)).sort((a,b)=>a.rank-b.rank);return[...new Map(ranked.map(({offer})=>[
evidenceKey(offer),offer])).values()]}function offersOf(finding,round){const{outcome,rule:rule2,evidence:evidence2,proofs=[],
answer}=finding;const{commit}=round.history;const isReported=finding.reported_on===commit;const isOffered=outcome!=="inf\
o"&&rule2!=="closed"&&(isReported||outcome==="human"&&!finding.proofs);const rank=acceptanceOf(finding,round)?2:Number(outcome===
"blocking"&&isReported);return[...proofs.filter(({red_on})=>!red_on.includes(commit)).map(proof=>proof.evidence),proofs.
length===0?answer?.evidence:void 0,isOffered?evidence2:void 0].flatMap(offer=>offer?{offer,rank}:[])}function judgeSources(opened,ofReports){
const{facts,config,previous,history}=opened;const findings=previous.findings.map(finding=>followed(finding,history,previous.
head));const round={...opened,earlierGaps:new EarlierGaps([...gapsIn({findings}),...previous.report_gaps]),onAcceptedLines:acceptedLines(
findings,opened),trials:new Trials(opened)};const bySource=groupBy(findings,({source})=>source);const byReport=groupBy(ofReports.
filter(item=>isAnswerable(item,opened)),({source})=>source);const before=sourcesOf(opened,[...byReport.keys()]).map(memory=>({
memory,findings:bySource.get(memory.name)??[]}));const isIgnored2=({memory})=>memory.origin!=="report"&&sourceConfig(config,
memory.name).ignore;const{answers,notes}=givenAnswers(opened);function judged(source){const{name:name2,origin}=source.memory;
if(origin==="report")return judgeReportSource(source,byReport.get(name2)??[],round);return origin==="bot"?judgeBotSource(
source,facts.bots.find(({login})=>sameLogin(login,name2)),round):judgeFileSource(source,facts.reviews.find(review=>sameLogin(
review.source,name2)),round)}const active=before.filter(source=>!isIgnored2(source)).map(judged).map(({memory,findings:findings2})=>({
memory,findings:memory.kind==="tool"?findings2:findings2.map(each=>examined(each,answers.get(each.id)??[],round))}));const unused=answers.
size>0?notesOnUnused(answers,active.flatMap(source=>source.findings),round):[];return{round,active,ignored:before.filter(
isIgnored2),notes:[...notes,...unused]}}function sourcesOf({facts,config,previous},reports){const withFindings=new Set([
...previous.findings,...previous.manual].map(({source})=>source));const isOfThisCommit=previous.full_run_on===facts.pull.
head||facts.mode==="recheck";const remembered2=previous.sources.filter(({name:name2,content})=>content!==void 0||withFindings.
has(name2)||isOfThisCommit);const required=Object.entries(config.sources).filter(([,{required:required2,skip_authors}])=>required2&&
!skip_authors.some(login=>sameLogin(login,facts.pull.author)));const named2=(name2,origin)=>previous.sources.find(source=>source.
name===name2)??{name:name2,origin,kind:"opinion",state:"missing",reviews:0};const sources=[...remembered2,...facts.reviews.
map(({source})=>named2(source,"file")),...facts.bots.map(({login})=>named2(login,"bot")),...reports.map(path2=>named2(path2,
"report")),...required.map(([name2])=>named2(name2,isBot(name2)?"bot":"file"))];return[...groupBy(sources,({name:name2})=>name2.
toLowerCase()).values()].flatMap(spellings=>spellings.slice(0,1)).sort((a,b)=>a.name<b.name?-1:1)}var NamedFiles=class _NamedFiles{#names;#byBaseName;#history;#matches;#counts;#exist;constructor(names2,history,counts=()=>true){
this.#names=names2;this.#byBaseName=groupBy(names2,baseName);this.#history=history;this.#matches=pathsNamed(names2,path2=>history.
inPullRequest(path2)||history.tree.has(path2));this.#counts=counts}has=path2=>{const standsForIt=name2=>name2!==path2&&(path2.
endsWith(`/${name2}`)||rootedPath(name2)!==name2)&&this.#resolve(name2).includes(path2);return this.#counts(path2)&&(this.#matches(
path2)||!!this.#byBaseName.get(baseName(path2))?.some(standsForIt))};only(counts){return new _NamedFiles(this.#names,this.#history,
path2=>this.#counts(path2)&&counts(path2))}changedSince(commit){const older=this.#history.objects.tree(commit);if(isUnknown(
older))return older;return difference(older,this.#history.tree,this.#places()).filter(({path:path2,before,after})=>before?.
blob!==after?.blob&&this.has(path2)).map(({path:path2})=>path2)}exist(){const{files,tree}=this.#history;const isOrHoldsOne=place=>tree.
has(place)?this.has(place):(place===""||tree.isFolder(place))&&tree.paths(place).some(this.has);return this.#exist??=files.
some(({path:path2})=>this.has(path2))||this.#places().some(isOrHoldsOne)}#places(){const{files,tree}=this.#history;const names2=this.#names.
filter(name2=>!name2.startsWith("!"));if(names2.length===0)return this.#names.length>0?[""]:[];const isVague=name2=>fixedPart(
name2)===name2&&!tree.isFolder(/^\/?[^/]*/.exec(name2)?.[0]??name2);return[...names2.flatMap(name2=>isVague(name2)?this.#resolve(
name2):[]),...names2.map(fixedPart),...files.map(({path:path2})=>path2).filter(this.has)]}#resolve(name2){const found=this.#history.
resolve(name2);return isUnknown(found)?found.candidates:[found]}};var UNKNOWN_COMMIT=unknown2("the gate has no record of\
 which commit was tested");function coverageOf(named2,history){const isOwnCode=path2=>history.inPullRequest(path2)&&history.
isCode(path2);return{has:path2=>named2.has(path2)||isOwnCode(path2)&&!named2.exist(),changedSince(commit){if(commit===void 0)
return UNKNOWN_COMMIT;const changed=named2.changedSince(commit);return isUnknown(changed)||changed.length>0||named2.exist()?
changed:codeChangedSince(commit,history)}}}function codeChangedSince(commit,history){const then=history.asOf(commit);const files=[
...history.files,...isUnknown(then)?[]:then.files];const code=[...new Set(files.map(({path:path2})=>path2))].filter(path2=>history.
isCode(path2));return code.sort().filter(path2=>history.fileChangedSince(commit,path2)!==false)}var MOST_NAMED2=3;var MOST_REMEMBERED=200;var blobIn=(tree,path2)=>tree.get(path2)?.blob.slice(0,10);var TestedFiles=class{#remembered;#needed=new Map;constructor(remembered2=[]){
this.#remembered=remembered2}changeSince(commit,coverage,history){const known2=this.#remembered.filter(file2=>file2.commit===
commit&&coverage.has(file2.path)&&blobIn(history.tree,file2.path)!==file2.blob);const changed=known2.length>0?known2:changedFiles(
commit,coverage,history);if(isUnknown(changed))return changed;for(const file2 of changed)this.#needed.set(keyOf2(file2),
file2);const names2=changed.map(({path:path2})=>path2).sort();const shown3=names2.length>MOST_NAMED2?[...names2.slice(0,
MOST_NAMED2),"other files"]:names2;return listed(shown3,shown3.length)||void 0}toRemember(){const unneeded=this.#remembered.
filter(file2=>!this.#needed.has(keyOf2(file2)));const files=[...unneeded,...this.#needed.values()].slice(-MOST_REMEMBERED);
return files.length>0?files:void 0}};var keyOf2=({commit,path:path2})=>`${commit} ${path2}`;function changedFiles(commit,coverage,{
objects}){if(commit===void 0)return UNKNOWN_COMMIT;const[paths,tested]=[coverage.changedSince(commit),objects.tree(commit)];
if(isUnknown(paths))return paths;if(isUnknown(tested))return tested;return paths.slice(0,MOST_NAMED2+1).map(path2=>({commit,
path:path2,blob:blobIn(tested,path2)}))}var COMMANDS={accept:{command:"/gate accept <id> <reason>",effect:"The item stops holding the merge. In a reply in a fin\
ding's thread, leave out the id."},block:{command:"/gate block <id> <reason>",effect:"The item blocks until someone acce\
pts it."},pass:{command:"/gate pass <id>",effect:"The manual test passed."},fail:{command:"/gate fail <id> <what happene\
d>",effect:"The manual test failed, and blocks."},override:{command:"/gate override <reason>",effect:"This commit passes\
, whatever holds it. That takes the admin or maintain role."},recheck:{command:"/gate recheck",effect:"The gate judges a\
gain."},help:{command:"/gate help",effect:"The report lists the commands."}};var DECIDING=["accept","block","pass","fail",
"override"];var isVerb=word2=>Object.hasOwn(COMMANDS,word2);var usageFor=(verb,ids=["<id>"])=>COMMANDS[verb].command.replace(
"<id>",()=>ids.join(" "));var unknownId=(verb,id)=>({why:`No item has the id "${clip(id,40)}": copy the id from this rep\
ort.`,instead:usageFor(verb)});function unknownVerb({text:text3,verb}){const meant=DECIDING.find(name2=>verb!==""&&name2.
startsWith(verb.slice(0,1)));const opening=verb===""?"No command was given":`There is no command "${clip(text3.slice(0,verb.
length),40)}"`;return{why:`${opening}: use accept, block, pass, fail, override, recheck or help.`,instead:usageFor(meant??
(verb.startsWith("re")?"recheck":"help"))}}var FIRST_WORD=/^(?:`([^`]+)`|"([^"]+)"|([^\s,]+))[\s,:]*/;function parseCommand(verb,{
rest,place},claimIds,subject2){if(!DECIDING.includes(verb))return{ids:[],reason:""};const mostIds=verb==="override"?0:verb===
"fail"?1:Infinity;const{ids:named2,rest:reason}=leadingIds(rest,claimIds,mostIds);const ids=named2.length===0&&mostIds>0&&
subject2!==void 0?[subject2]:named2;if(ids.length===0&&mostIds>0){const[word2=""]=reason.split(/\s/,1);if(word2!==""&&place.
kind!=="thread")return unknownId(verb,word2);const why2=place.kind==="thread"?"It names no item, and its thread holds no\
 finding.":"It names no item.";return{why:why2,instead:usageFor(verb)}}if(verb!=="pass"&&!/[\p{L}\p{N}]/u.test(reason.replace(
/<(?:id|reason|what happened)>/g,""))){const why2=verb==="fail"?"It does not say what happened.":"It gives no reason.";return{
why:why2,instead:usageFor(verb,ids)}}return{ids,reason}}function leadingIds(text3,claimIds,most){const ids=new Set;let rest=text3;
for(let found=FIRST_WORD.exec(rest);found&&ids.size<most;found=FIRST_WORD.exec(rest)){const word2=found[1]??found[2]??found[3]??
"";const id=[word2,word2.replace(/[.:]$/,"")].find(spelling=>claimIds.has(spelling)||looksLikeId(spelling));if(id===void 0)
break;ids.add(claimIds.has(id)?id:id.toLowerCase());rest=rest.slice(found[0].length)}return{ids:[...ids],rest}}var MOST_REQUESTS=10;var isHold=verb=>verb==="block"||verb==="fail";var appliesTo=({verb},kind)=>kind==="manual"||verb===
"accept"||verb==="block";var Decisions=class{all;refused;#byItem;constructor(all=[],refused=[]){this.all=all;this.refused=
refused;this.#byItem=groupBy(all,({id})=>id)}concern(id){return this.#byItem.has(id)}on(id,kind){const decisions=(this.#byItem.
get(id)??[]).filter(decision=>appliesTo(decision,kind));const lastHold=decisions.findLastIndex(({verb})=>isHold(verb));return{
hold:decisions[lastHold],releases:decisions.slice(lastHold+1).reverse()}}onCommit(verb,commit){return this.all.findLast(
decision=>decision.verb===verb&&decision.commit===commit)}};function readDecisions({facts,config,timeline,previous},findings){
const nodes=[...facts.reviews.flatMap(review=>review.nodes),...previous.claims.map(({node})=>node)];const claimIds=new Set(
[...nodes,...previous.decisions].flatMap(({id})=>id??[]));const seen=new Map(previous.decisions.map(decision=>[decisionKey(
decision),decision]));const subjects=new Map(findings.flatMap(({id,keys=[]})=>keys.map(key=>[key,id])));const refused=[];
const log=new Map;for(const[key,decision]of seen)if(isHold(decision.verb))log.set(key,{...decision,selfAttested:false});
for(const line of facts.commands){const subject2=line.place.kind==="thread"?subjects.get(line.place.id):void 0;for(const admitted of admit(
line,subject2,{facts,config,timeline,claimIds,seen})){if("why"in admitted)refused.push({line,objection:admitted,subject:subject2});else
log.set(decisionKey(admitted),{...admitted,...log.get(decisionKey(admitted))})}}const given=[...log.values()].sort(inOrder2);
const forgotten=new Set(given.filter(({verb})=>!DECIDING.includes(verb)).slice(0,-MOST_REQUESTS));const all=given.filter(
decision=>!forgotten.has(decision)).map(decision=>({...decision,givenOn:timeline.reportedBefore(decision.at)}));return new Decisions(
all,refused)}var IN_A_REVIEW={why:"A command does not count in a review. Post it as a plain comment, or as a reply in a \
thread."};function admit(line,subject2,context){const{comment,position:position2,place,verb}=line;if(!isVerb(verb))return[
unknownVerb(line)];if(place.kind==="review"&&verb==="recheck")return[];const given={verb,comment:comment.id,position:position2,
by:comment.author,at:comment.createdAt,reason:""};const command=place.kind==="review"?IN_A_REVIEW:parseCommand(verb,line,
context.claimIds,subject2);if("why"in command){const authority=authorityFor(given,context);return["why"in authority?authority:
command]}return(command.ids.length>0?command.ids:[void 0]).map(id=>{const decision={...given,id,reason:clip(command.reason,
300)};const authority=authorityFor(decision,context);if("why"in authority)return authority;const releases=DECIDING.includes(
verb)&&!isHold(verb);if(releases&&comment.edit)return{why:"The comment was edited, which makes it void. Post it as a new\
 comment."};const commit=context.seen.get(decisionKey(decision))?.commit??commitMeant(decision,context);if(verb==="overr\
ide"&&commit===void 0)return{why:"No commit had the gate's status when this was written. Post it again as a new comment."};
return{...decision,...authority,...releases&&!authority.selfAttested&&{independent:true},commit,line}})}function authorityFor(decision,{
facts,config,timeline,seen}){const{verb,by,at}=decision;if(!DECIDING.includes(verb))return{selfAttested:false};if(isHold(
verb))return objectionToHolding(by,facts,config)??{selfAttested:false};const authorship=!seen.get(decisionKey(decision))?.
independent&&wasAuthor(by,at,facts.pull,timeline);return(verb==="override"?authorityToOverride:authorityToRelease)(by,facts,
config,authorship)}function commitMeant({verb,at},{facts:{pull},timeline}){if(verb!=="override")return verb==="help"?pull.
head:void 0;const{commit,reported_at}=timeline.lastReportBefore(at)??{};const isLatest=time=>isBefore(time,at)&&!(reported_at&&
isBefore(time,reported_at));return pull.shownAt?.some(isLatest)?pull.head:commit}var inOrder2=(a,b)=>oldestFirst(a.at,b.
at)||Number(a.comment)-Number(b.comment)||a.position-b.position;var roundWithoutPullRequest=(inPlay,history,config)=>({facts:{gsd:{inPlay,idle:[]}},config,history,decisions:new Decisions,
ids:new IdPool([]),previous:EMPTY_RECORD,testedFiles:new TestedFiles});var rowsOf=({uats})=>uats.flatMap(uat=>recorded(uat,"rows"));var isUnsettled=({verdict,result})=>verdict==="issue"||verdict===
"open"&&!new RegExp("^\\P{L}*(?:skip|n\\/a|not applicable)","iu").test(result);function latestRows(phase){const rows=phase.
uats.flatMap(rowsAndGaps);const timeOf2=({recorded:recorded2})=>Date.parse(recorded2?.authoredAt??"");const outdone=[...groupBy(
rows,({name:name2})=>titleKey(name2)).values()].flatMap(namesakes=>{const latest=namesakes.reduce((a,b)=>timeOf2(b)>timeOf2(
a)?b:a);return namesakes.filter(row=>row.file!==latest.file&&timeOf2(row)<timeOf2(latest))});const skipped=new Set(outdone);
return rows.filter(row=>!skipped.has(row))}var stoodIn=(row,tree)=>row.paths.some(path2=>row.blobs.has(tree.get(path2)?.
blob??""));function rowsAndGaps(uat){const rows=recorded(uat,"rows");const[byNumber,byName]=[groupBy(rows,({number})=>String(
number)),groupBy(rows,({name:name2})=>titleKey(name2))];const gaps=recorded(uat,"gaps").filter(gap=>{const own=byNumber.
get(String(gap.number))??byName.get(titleKey(gap.name))??[];return!own.some(({verdict,blobs})=>verdict==="issue"||verdict===
"pass"&&blobs.size<gap.blobs.size)});return[...rows,...gaps]}function recorded({path:path2,content,versions,cutShort},list2){
if(isUnknown(content))return[];const paths=[...new Set([path2,...versions.map(version=>version.path)])];const rows=content[list2].
map(row=>({...row,isGap:list2==="gaps",file:path2,paths,blobs:new Set,recorded:versions[0]?.commit}));let newer=content[list2];
let unchanged=new Map(newer.map((row,place)=>[row,rows[place]]));for(const{commit,blob,content:older}of versions){if(isUnknown(
older))continue;const still=new Map;for(const[row,was]of counterparts(newer,older[list2])){const tracked=unchanged.get(row);
if(!tracked||resultChanged(was,row))continue;tracked.recorded=commit;tracked.blobs.add(blob);still.set(was,tracked)}[newer,
unchanged]=[older[list2],still]}if(cutShort){for(const tracked of unchanged.values())if(tracked)tracked.recorded=void 0}
return rows}function counterparts(newer,older){const pairs=new Map;const free=new Set(older);const byName=({name:name2})=>titleKey(
name2);const byNumber=({number})=>String(number);for(const keyOf3 of[row=>`${byNumber(row)} ${byName(row)}`,byName,byNumber]){
const candidates=groupBy([...free].reverse(),keyOf3);for(const row of newer.filter(unpaired=>!pairs.has(unpaired)&&keyOf3(
unpaired)!=="")){const was=candidates.get(keyOf3(row))?.pop();if(was&&free.delete(was))pairs.set(row,was)}}return pairs}
function resultChanged(was,now){const said=({result,verdict})=>`${verdict} ${titleKey(`${verdict} ${result.replace(/passed/i,
"pass")}`)}`;return said(was)!==said(now)||now.retestReason!==void 0&&now.retestReason!==was.retestReason}var issuesOf=phase=>latestRows(phase).filter(({verdict})=>verdict==="issue");function withInheritedAsAdvice(head,base){const openOnBase=new Map(
base.items.filter(({outcome})=>outcome!=="ok").map(item=>[item.id,item]));const oldIssues=new Set(issuesOf(base.phase).map(
({name:name2})=>titleKey(name2)));const newIssues=issuesOf(head.phase).filter(({name:name2})=>!oldIssues.has(titleKey(name2)));
const hasNewWork=head.phase.folder.summaries.length>base.phase.folder.summaries.length;const isWorse=(item,{changed_files=[]})=>item.
rule==="human_block"||item.stale_reason==="missing"&&hasNewWork||(item.changed_files??[]).some(path2=>!changed_files.includes(
path2))||newIssues.some(({file:file2,line})=>file2===item.file&&line===item.line);return head.items.map(item=>{const before=openOnBase.
get(item.id);if(!holdsMerge(item.outcome)||!before||isWorse(item,before))return item;const why2=`${item.why} It was alre\
ady so on the base branch, and this pull request does not verify the phase anew.`;return{...item,outcome:"advisory",why:why2,
step:void 0}})}import{basename,dirname}from"node:path/posix";var ROLES=[["reports",/VERIFICATION\.md$/],["uats",/UAT\.md$/],["summaries",/(?:SUMMARY|\bSUMMARY-\d.*)\.md$/],["plans",
/(?:PLAN|\bPLAN-\d.*)\.md$/],["uats",/(?<![A-Za-z])UAT(?![A-Za-z]).*\.md$/]];var PHASE_FOLDER=/^([^/]+\/)??(workstreams\/[^/]+\/)?(?:(phases|quick)\/|(?:milestones|archived?)(?:\/|$))/;
var phaseFolderOf=file2=>dirname(file2).replace(/\/plans$/,"");function locate(file2){const start=`/${file2}`.lastIndexOf(
"/.planning/");const role=start<0?void 0:ROLES.find(([,name2])=>name2.test(basename(file2)))?.[0];if(!role)return void 0;
const[root,path2]=[file2.slice(0,start),phaseFolderOf(file2)];const planning=`${root}.planning/`;const[known2,project="",
workstream="",active]=PHASE_FOLDER.exec(path2.slice(planning.length))??[];if(!known2&&(role==="plans"||role==="summaries"))
return void 0;if(!known2||active)return{path:path2,activePath:path2,key:path2,root,kind:active==="phases"?"phase":"task",
role};const activePath=`${planning}${project}${workstream}${/\bquick$/.test(dirname(path2))?"quick":"phases"}/${basename(
path2)}`;return{path:path2,activePath,key:project?path2:`${planning}phases/${basename(path2)}`,root,kind:"archived",role}}
function foldersAmong(paths,changes){const files=[...paths].sort().flatMap(file2=>{const location=locate(file2);return location?
{file:file2,...location}:[]});const added=new Set(changes.flatMap(({path:path2,before})=>before?[]:path2));const isNew=path2=>added.
has(path2)&&removedTwin(path2,changes)===void 0;return[...groupBy(files,({path:path2})=>path2).values()].flatMap(([first2,
...rest])=>{if(!first2)return[];const{file:file2,role,...location}=first2;const of=wanted=>[first2,...rest].flatMap(each=>each.
role===wanted?each.file:[]);const[plans,summaries]=[of("plans"),of("summaries")];const isBuiltHere=location.kind==="arch\
ived"&&plans.some(plan=>added.has(plan))&&summaries.some(isNew);return{...location,kind:!isBuiltHere?location.kind:dirname(
location.activePath).endsWith("quick")?"task":"phase",name:basename(location.path),reports:of("reports"),uats:of("uats").
sort((a,b)=>Number(hasSuffix(a))-Number(hasSuffix(b))),plans,summaries}})}var hasSuffix=uat=>!uat.endsWith("UAT.md");function foldersInPlay(changes){
const files=changes.filter(({path:path2})=>(locate(path2)?.role??"plans")!=="plans");const moved2=new Set([...movedFiles(
files)].flat());return new Set(files.flatMap(({path:path2})=>moved2.has(path2)?[]:locate(path2)?.path??[]))}function formerPath(file2,changes){
const location=locate(file2);const beforeArchiving2=location?.kind==="archived"?`${location.activePath}/${basename(file2)}`:
void 0;return removedTwin(file2,changes)??beforeArchiving2}function removedTwin(file2,changes){const location=locate(file2);
const added=location&&changes.find(({path:path2,before})=>path2===file2&&!before)?.after;if(!added)return void 0;const removed=changes.
filter(({path:path2,after})=>!after&&locate(path2)?.role===location.role);const ofPhase=removed.filter(({path:path2})=>slugOf(
locate(path2)?.path??"")===slugOf(location.path));const twin=removed.find(({before})=>before?.blob===added.blob)??ofPhase.
find(({path:path2})=>basename(path2)===basename(file2))??ofPhase.find(({path:path2})=>location.role!=="summaries"||planNumber(
path2)===planNumber(file2));return twin?.path}function folderOnBase(folder,onBase,changes){const formerFolders=[...folder.
reports,...folder.uats,...folder.summaries].flatMap(file2=>locate(removedTwin(file2,changes)??"")?.path??[]).filter(path2=>slugOf(
path2)===slugOf(folder.path));const former=[folder.path,...formerFolders].map(path2=>onBase.find(other=>other.path===path2)).
find(Boolean);return former&&{...former,key:folder.key}}var slugOf=folder=>basename(folder).replace(/^[\d.]+-/,"");var partsOfName=path2=>basename(
path2,".md").split("-").filter(part=>part!=="PLAN"&&part!=="SUMMARY");function numbersIn(path2){const[parts,ofFolder]=[partsOfName(
path2),partsOfName(phaseFolderOf(path2))];const hasPrefix=parts.length>2&&parts[0]===ofFolder[0]&&parts[1]===ofFolder[1];
const start=hasPrefix&&/^\d/.test(parts[2]??"")?1:0;return parts.slice(start,start+2).filter(part=>/^\d/.test(part))}var planNumber=path2=>numbersIn(
path2).at(-1)?.replace(/^0+/,"")??partsOfName(path2).join("-");function isExecuted(plans,summaries){const mostNumbers=plans.
reduce((most,plan)=>Math.max(most,numbersIn(plan).length),0);const last=plans.filter(plan=>numbersIn(plan).length===mostNumbers).
map(planNumber).sort((a,b)=>a.localeCompare(b,"en",{numeric:true})).at(-1);const isOfPhase=summary=>{const prefix=basename(
summary).replace(/SUMMARY\.md$/,"");return plans.every(plan=>basename(plan).startsWith(prefix)&&basename(plan)!==`${prefix}\
PLAN.md`)};return summaries.some(summary=>planNumber(summary)===last||isOfPhase(summary))}var isOwnReport=report=>/^(?:\d[^-]*-)?VERIFICATION\.md$/.
test(basename(report));var plansAndSummaries=({plans,summaries})=>[...plans,...summaries];function artifactsOf(folder,report){
const all=plansAndSummaries(folder);const plan=report.replace(/VERIFICATION\.md$/,"PLAN.md");const isOfOnePlan=folder.reports.
length>1&&folder.plans.includes(plan);return isOfOnePlan?all.filter(path2=>planNumber(path2)===planNumber(plan)):all}function roadmapsOf({
path:path2,root}){const above=dirname(path2);const own=above.endsWith("-phases")?above.replace(/phases$/,""):`${dirname(
above)}/`;return[`${own}ROADMAP.md`,`${root}.planning/ROADMAP.md`]}function verificationsOf({versions,cutShort}){const verifications=[];const seen=new Set;for(const{commit,blob,content}of versions.
toReversed()){if(isUnknown(content))continue;const stamp=[content.verified,content.score,content.digest];const latest=verifications.
at(-1);const isNew=!seen.has(blob)&&stamp.some((value,key)=>value!==void 0&&value!==latest?.stamp[key]);seen.add(blob);if(latest&&
!isNew)latest.editions.push(content);else verifications.push({stamp,commit:latest?commit:cutShort??commit,editions:[content]})}
return verifications.reverse()}var fingerprintedEdition=({editions})=>editions.findLast(({fingerprint})=>fingerprint!==void 0)??
editions[0];var isStamped=({stamp})=>stamp.some(value=>value!==void 0);var foundGaps=({editions})=>editions.some(({status})=>status===
"gaps_found");function reportHistoryOf(report,history){const verifications=verificationsOf(report);const traced=verification=>{
const earlier=verifications.slice(verifications.indexOf(verification)+1);const previous=earlier.find(isStamped);return{verification,
earlier,baseline:previous?baselineAfter(previous,history):report.cutShort}};const[newest]=verifications;if(!newest)return void 0;
const current=traced(newest);const unimproved=[];for(const verification of verifications.filter(foundGaps)){const change=verification===
newest?void 0:changeBetween(verification,newest,history);if(isChange(change))break;unimproved.push(verification===newest?
current:traced(verification));if(isUnknown(change))break}return{current,unimproved}}function baselineAfter({commit,editions:[
report]},{objects}){if(isUnknown(commit))return commit;const{verified="",verifiedAt}=report;if(verifiedAt===void 0)return unknown2(
`the previous report's verified, "${clip(verified,40)}", is not a time`);if(isUnknown(report.gaps))return unknown2(`in t\
he previous report, ${report.gaps.unknown}`);const[parent]=commit.parents;const ancestry=parent===void 0?[]:objects.ancestry(
parent);const ancestors=new Map((isUnknown(ancestry)?[]:ancestry).map(each=>[each.sha,each]));let candidate=ancestors.get(
parent??"");while(candidate&&Date.parse(candidate.authoredAt)>verifiedAt)candidate=ancestors.get(candidate.parents[0]??"");
return candidate?.sha??unknown2(`no commit shortly before ${shortSha(commit.sha)} is as old as its report's verified, ${clip(
verified,40)}`)}function changeBetween(older,newer,history){if(isUnknown(older.commit))return older.commit;const then=isUnknown(
newer.commit)?newer.commit:history.asOf(newer.commit.sha);return isUnknown(then)?then:closingChange("reportGap",{reported_on:older.
commit.sha},then)}function reviewsBefore({earlier},budget,history){const stamped=earlier.filter(isStamped);if(budget===null||
stamped.length<budget)return stamped.length;let reviews=1;for(const[place,verification]of stamped.entries()){const before=stamped[place+
1];if(!before||reviews>=budget)break;if(isChange(changeBetween(before,verification,history)))reviews++}return reviews}function worksheetsAmong(reports){const silent=reports.filter(({path:path2,versions})=>!isOwnReport(path2)&&versions.every(
({content})=>!isUnknown(content)&&content.isSilent));return silent.length<reports.length?silent.map(({path:path2})=>path2):
[]}function whyReportIsDue({folder,plans,roadmap}){const live=plans.flatMap(({path:path2,content})=>!isUnknown(content)&&
content.isSuperseded?[]:path2);if(folder.kind!=="phase")return void 0;if(isExecuted(live,folder.summaries))return`The la\
st plan in ${folder.path} has its summary`;return roadmap.isTicked&&live.length>0?`The roadmap ticks ${folder.path} off`:
void 0}function isVerifiedAnew({reports}){return reports.some(report=>{const{content,onBase}=report;if(content===onBase)
return false;if(!onBase||isUnknown(onBase)||isUnknown(content))return true;const isEdit=verificationsOf(report)[0]?.editions.
includes(onBase);return!isEdit||JSON.stringify(content.status)!==JSON.stringify(onBase.status)})}import{basename as basename2,dirname as dirname2,normalize}from"node:path/posix";function inRepository({root},name2){const path2=normalize(name2.replaceAll("\\","/"));return/^(?:[a-z]:|\.\.)?\//i.test(
path2)?path2:root+path2}function isBookkeeping(folder,path2){const above=dirname2(folder.activePath);return[`${folder.root}\
.planning`,basename2(above)==="phases"&&dirname2(above)].includes(dirname2(path2))}var afterArchiving=({path:path2,activePath},file2)=>moved(
file2,dirname2(activePath),dirname2(path2));var beforeArchiving=({path:path2,activePath},file2)=>moved(file2,dirname2(path2),
dirname2(activePath));var moved=(file2,from,to)=>file2.startsWith(`${from}/`)?to+file2.slice(from.length):file2;var coveredFiles2=(folder,report)=>report.
coveredFiles.map(name2=>afterArchiving(folder,inRepository(folder,name2))).filter(path2=>!isBookkeeping(folder,path2));function plannedNames({
folder,plans}){return plans.flatMap(({content})=>isUnknown(content)||isUnknown(content.files)?[]:content.files).map(name2=>inRepository(
folder,name2)).filter(path2=>!isPlanning(path2)&&!path2.startsWith("!"))}function standInFor(phase){const planned=plannedNames(
phase);return planned.length>0?planned:["**"]}function coveredBy(phase,report,history){const covered=report?coveredFiles2(
phase.folder,report):[];return covered.length>0?new NamedFiles(covered,history):new NamedFiles(plannedNames(phase),history,
path2=>!isPlanning(path2))}import{basename as basename3,dirname as dirname3}from"node:path/posix";var first=(index2,title)=>index2.matching(wordsOf(title))[0]?.value;function complaintsIn(report,phase){const gaps=isUnknown(
report.gaps)?[]:report.gaps.filter(({resolved})=>!resolved);const promised=promisesOf(phase);const mustHaves=new TitleIndex(
[...promised.texts,...report.mustHaves],text3=>text3);const rows=new TitleIndex(report.blockerRows,({title})=>title);const allMet=report.
scoreIsFull&&!report.hasFailedMustHave;const repeated=new Set;const entries2=gaps.map(gap=>{if(first(mustHaves,gap.title)!==
void 0)return{...gap,contract:"The verifier found this must-have unmet."};if(promised.doubt!==void 0)return{...gap,contract:`\
It may be a must-have: ${promised.doubt}.`};const row=first(rows,gap.title);if(!row&&!allMet)return{...gap,contract:"The\
 report does not show every must-have as met, so this gap counts as one."};repeated.add(row);return{...gap,places:withLines(
gap.places,row?.places??[])}});return[...entries2,...report.blockerRows.filter(row=>!repeated.has(row))]}function promisesOf({
plans,roadmap}){const lists=[...plans.map(({path:path2,content})=>[path2,isUnknown(content)?content:content.mustHaves]),
["the roadmap",roadmap.criteria]];return{texts:lists.flatMap(([,list2])=>isUnknown(list2)?[]:list2),doubt:lists.flatMap(
([path2,list2])=>isUnknown(list2)?`${path2} cannot be read, as ${list2.unknown}`:[])[0]}}function withLines(places,ofRow){
const isSame=(a,b)=>`/${a.file}`.endsWith(`/${b.file}`);return[...places.map(place=>({...place,line:place.line??ofRow.find(
other=>isSame(place,other))?.line})),...ofRow.filter(other=>!places.some(place=>isSame(place,other)))]}var withoutSlash=folder=>folder.
replace(/\/$/,"");function located2({file:file2,line},folder,history){const rooted=inRepository(folder,file2);const resolved=name2=>[
history.resolve(name2)].find(found=>typeof found==="string");const path2=history.tree.isFolder(withoutSlash(rooted))?rooted:
resolved(rooted)??resolved(file2);return{file:path2??rooted,line}}function fileFor(place,baseline,history){if(history.tree.
has(place.file))return place;const folder=withoutSlash(place.file);const older=history.objects.tree(baseline);const changes=isUnknown(
older)?[]:difference(older,history.tree,[folder]);const changed=changes.find(({path:path2,before,after})=>path2!==folder&&
before?.blob!==after?.blob)?.path;const file2=changed??(history.tree.isFolder(folder)?history.tree.paths(folder)[0]:void 0);
return file2===void 0?place:{file:file2}}var reportKey=(folder,path2)=>`${folder.key}/${basename3(path2)}@`;var verificationKey=(folder,path2,{stamp})=>reportKey(
folder,path2)+itemId(...stamp.map(value=>value??""));var AS_ADVICE=" advisory";function rememberedGaps({report_gaps},folder,path2){
const own=report_gaps.filter(({verification})=>verification.startsWith(reportKey(folder,path2))&&!verification.endsWith(
AS_ADVICE));return groupBy(own,({verification})=>verification)}var hadGaps=({report_gaps},folder)=>report_gaps.some(({verification})=>dirname3(
verification)===folder.key);function gapsBefore({earlier},folder,round){const inHistory=earlier.flatMap(({editions},place)=>editions.
flatMap(({status,gaps,blockerRows})=>[...isUnknown(gaps)?[]:gaps,...status==="gaps_found"&&place===earlier.length-1?blockerRows:
[]]));return new EarlierGaps([...inHistory.map(({title,places:[place]})=>({title,file:place&&located2(place,folder,round.
history).file})),...inRecord(round)])}function inRecord({facts,previous,history}){const current=new Set(facts.gsd.inPlay.
flatMap(({folder,reports})=>reports.flatMap(report=>verificationsOf(report).slice(0,1).map(newest=>verificationKey(folder,
report.path,newest)))));const isCurrent=({verification})=>current.has(verification.replace(AS_ADVICE,""));const blocked=new EarlierGaps(
previous.report_gaps.filter(isCurrent));const findings=previous.findings.filter(finding=>finding.judged_on!==history.commit||
blocked.repeatedBy(finding));return[...gapsIn({findings}),...previous.report_gaps.filter(gap=>!isCurrent(gap))]}var GapIds=class{#known=new Map;#folder;#round;constructor(phase,versions,round){
this.#folder=phase.folder;this.#round=round;for(const report of versions)if(report.status==="gaps_found")this.of(complaintsIn(
report,phase))}of(remarks){const{history,ids}=this.#round;const current=remarks.map(remark=>{const[place]=remark.places;
return{...remark,...place&&located2(place,this.#folder,history)}});const pairs=pairUp(current,[...this.#known.values()]);
const taken=new Set(pairs.values());const free=groupBy([...this.#known.values()].filter(known2=>!taken.has(known2)),({title})=>titleKey(
title));const isGone=({file:file2})=>file2!==void 0&&!history.tree.has(file2);return current.map(remark=>{const namesakes=free.
get(titleKey(remark.title))??[];const last=namesakes.at(-1);const same=pairs.get(remark)??(last&&(remark.file===void 0||
isGone(last))?namesakes.pop():void 0);const id=same?.id??ids.next("report gap",this.#folder.key,remark.file??"",titleKey(
remark.title));const known2={...remark,id};this.#known.set(id,known2);return known2})}};var known=list2=>isUnknown(list2)?[]:list2;var MOST_REFUSALS=50;function listedRefusals(refused,applied,isItem,{facts,config}){const isOpen4=stillOpen2(applied,isItem);
const open=[...groupBy(refused,({line})=>line).values()].filter(([first2])=>first2&&isOpen4(first2)).flatMap(ofLine=>[...new Map(
ofLine.map(refusal=>[refusal.objection.why,refusal])).values()]).sort((a,b)=>oldestFirst(a.line.comment.createdAt,b.line.
comment.createdAt));const isOutsiders=({line})=>objectionToHolding(line.comment.author,facts,config)!==void 0;const kept=new Set(
[...open.filter(isOutsiders),...open.filter(refusal=>!isOutsiders(refusal))].slice(-MOST_REFUSALS));return open.filter(refusal=>kept.
has(refusal)).map(({line:{comment,text:text3},objection:{why:why2,instead}})=>{const command=clip(`/gate ${text3}`.trim(),
200);return{by:comment.author,command,why:why2,...instead&&instead!==command&&{instead},url:comment.url}})}function stillOpen2(applied,isItem){
const decided=applied.filter(({verb})=>DECIDING.includes(verb));const lastOn=new Map(decided.map(({id,verb,at})=>[id??verb,
at]));const lastBy=new Map(decided.map(({by,at})=>[by.toLowerCase(),at]));return({line:{comment,text:text3,verb},subject:subject2})=>{
const named2=verb==="override"?[verb]:text3.split(/[\s,:`"]+/).filter(isItem);if(named2.length===0&&subject2!==void 0)named2.
push(subject2);const times=named2.length>0?named2.map(id=>lastOn.get(id)):[lastBy.get(comment.author.toLowerCase())];return times.
some(at=>at===void 0||!isBefore(comment.createdAt,at))}}var FORGOTTEN={kind:"finding",source:"gate",title:"An item of an earlier report, whose words the gate has not kept"};function applyDecisions(drafts,round){
const{previous,decisions}=round;const byId=new Map(drafts.map(draft=>[draft.id,draft]));const known2=new Set([...previous.
shown??[],...previous.decisions.map(({id})=>id)]);const hasForgotten=[previous.has_shed,previous.abridged,previous.lost_on].
some(Boolean);const refused=[...decisions.refused];const applied=[];for(const decision of decisions.all){const{id,verb,line}=decision;
const draft=id===void 0?void 0:byId.get(id);if(verb==="block"&&hasForgotten)known2.add(id);const objection=objectionTo(decision,
draft,known2.has(id));if(objection&&line)refused.push({line,objection});else applied.push(remembered(decision,draft))}const all=[
...drafts,...blockedButUnlisted(applied,byId,round)];return{items:all.map(draft=>decide(draft,round)),refusals:listedRefusals(
refused,applied,id=>byId.has(id),round),applied,released:drafts.filter(draft=>blockedUntilAccepted(draft,round)).map(({id})=>id)}}
function objectionTo(decision,draft,wasShown){const{id,verb}=decision;if(id===void 0)return void 0;if(!draft)return wasShown?
void 0:unknownId(verb,id);if(draft.rule==="awaiting_run")return{why:"Nobody can stand in for the gate itself: run its wo\
rkflow."};if(appliesTo(decision,draft.kind))return void 0;return{why:`${id} is not a manual test.`,instead:usageFor(verb===
"pass"?"accept":"block",[id])}}function decide({acceptanceHolds=()=>true,...item},{decisions}){if(item.rule==="awaiting_\
run")return item;const{hold,releases}=decisions.on(item.id,item.kind);const acceptances=releases.filter(({verb})=>verb===
"accept");const acceptance=acceptances.find(acceptanceHolds);if(acceptance&&(item.outcome!=="ok"||item.kind==="finding")){
const why2=`Accepted by ${acceptance.by}${acceptance.selfAttested?" (self-attested)":""}: ${acceptance.reason}`;return{...item,
...attribution(acceptance),outcome:"accepted",rule:"human_accept",why:why2,step:void 0}}if(hold?.verb==="block"&&releases.
length===0){const why2=`Blocked by ${hold.by}: ${hold.reason}`;return{...item,...attribution(hold),outcome:"blocking",rule:"\
human_block",why:why2,step:void 0}}const[lapsed]=acceptances;return lapsed&&item.outcome!=="ok"?{...item,why:`${item.why}\
 The acceptance by ${lapsed.by} was for earlier code.`}:item}var attribution=({by,selfAttested})=>({decided_by:by,...selfAttested&&
{self_attested:true}});function blockedUntilAccepted({id,kind,outcome,acceptanceHolds=()=>true},{facts,decisions}){if(!decisions.
concern(id))return false;const{hold,releases}=decisions.on(id,kind);const first2=releases.findLast(release=>release.verb===
"accept"&&acceptanceHolds(release));return first2?.givenOn===facts.pull.head&&(outcome==="blocking"||hold?.verb==="block")}
function blockedButUnlisted(applied,listed2,{decisions}){const unlisted2=new Map(applied.flatMap(({id,item})=>id===void 0||
!item||listed2.has(id)?[]:[[id,item]]));return[...unlisted2].filter(([id,{kind}])=>{const{hold,releases}=decisions.on(id,
kind);return hold?.verb==="block"&&releases.length===0}).map(([id,item])=>({...item,id,outcome:"blocking",rule:"human_bl\
ock",why:""}))}function remembered({givenOn,selfAttested,line,...decision},draft){if(decision.verb!=="block")return decision;
if(!draft)return{item:FORGOTTEN,...decision};const{kind,source,title,file:file2}=draft;return{...decision,item:{kind,source,
title:clip(title,200),file:file2,line:draft.line}}}function judgeTest(test2,{decisions,config,history,testedFiles}){const{id,source,expected,why_human,coverage,row}=test2;
const item={id,kind:"manual",source,title:test2.test,expected,why_human,uat_row:row?.number};const changeSince=commit=>testedFiles.
changeSince(commit,coverage,history);const{hold,releases}=decisions.on(id,"manual");const passes2=releases.filter(({verb})=>verb===
"pass").map(pass=>({commit:pass.givenOn,at:pass.at,origin:`by ${pass.by}`,fields:attribution(pass)}));const failure=hold?.
verb==="fail"&&passes2.length===0?hold:void 0;if(failure&&typeof changeSince(failure.givenOn)!=="string"){return{...item,
...attribution(failure),outcome:"blocking",rule:"human_block",why:`Failed for ${failure.by}: ${failure.reason}`}}if(row&&
config.humans.trust_uat_files){passes2.push({commit:row.commit,at:row.at,origin:`in UAT row ${row.number}`,fields:{self_attested:true}})}
const[newest]=passes2;const isUnread=newest&&history.objects.isProvisional(()=>changeSince(newest.commit));const standing=isUnread?
void 0:passes2.find(({commit})=>changeSince(commit)===void 0);if(standing){const why3=`Passed ${describe(standing)}${standing.
fields.self_attested?" (self-attested)":""}, and the code under it has not changed.`;return{...item,...standing.fields,recorded_at:standing.
at,outcome:"ok",rule:"human_verified",why:why3}}const change=newest&&!failure?changeSince(newest.commit):void 0;if(newest&&
change!==void 0){const retest_reason=isUnknown(change)?`It cannot be told whether the code changed since the pass ${describe(
newest)}: ${change.unknown}.`:`${change} changed since the pass ${describe(newest)}.`;return{...item,recorded_at:newest.
at,outcome:"human",rule:"retest",why:retest_reason,retest_reason}}let why2="Nobody has passed this test yet.";if(failure)
why2=`It failed for ${failure.by} (${failure.reason}), and the code under it has changed since.`;else if(row)why2=`UAT r\
ow ${row.number} says that it passed, but humans.trust_uat_files is false.`;return{...item,outcome:"human",rule:"unteste\
d",why:why2}}var describe=({origin,at})=>at===void 0?origin:`${origin} on ${at}`;function coverageFor(folder,report,{history},standIn){const isCode=path2=>history.isCode(path2);const covered=report?coveredFiles2(
folder,report).filter(isCode):[];return coverageOf(new NamedFiles(covered.length>0?covered:standIn,history,isCode),history)}
var coverageOfTest=({covers},{folder,coverage},{history})=>covers.length>0?coverageOf(new NamedFiles(covers.map(path2=>inRepository(
folder,path2)),history),history):coverage;function judgePhaseTest(test2,context,round){const{folder,source}=context;const{
row,name:name2}=test2;const idOf=words=>itemId("phase test",folder.key,titleKey(words));const ids=[name2,row?.name??name2,
...test2.formerNames??[]].map(idOf);const draft=judgeTest({id:ids.find(id=>round.decisions.concern(id))??idOf(name2),source,
test:row?.name??name2,expected:test2.expected??row?.expected,why_human:test2.whyHuman,coverage:coverageOfTest(test2,context,
round),row:row?.verdict==="pass"?{number:row.number,commit:row.recorded?.sha,at:row.recorded?.authoredAt}:void 0},round);
const item={...draft,file:row?.file??source,line:row?.line,uat_row:row?.isGap?void 0:row?.number,reason:test2.steps};if(item.
outcome!=="human")return item;const speaker=row?.isGap?"Its entry under Gaps":`UAT row ${row?.number??""}`;const said=row&&
row.verdict!=="pass"?` ${speaker} says "${clip(row.result,80)}".`:"";return{...item,why:item.why+said,step:round.config.
humans.trust_uat_files?stepFor2(test2,folder):void 0}}function stepFor2({row},{path:folder}){if(row?.isGap)return{action:"\
resolve_uat_gap",path:row.file};return row&&row.verdict!=="pass"?{action:"record_uat",row,hasIssue:row.verdict==="issue"}:
{action:"seed_uat",folder,row}}var MOST_CANDIDATES=50;var namesOf=({name:name2,steps=""})=>[name2,steps].map(wordsOf);function overlap(a,b){const shared=sharedWords(
a,b);return shared&&shared/(a.size+b.size-shared)}var likenessOf=(test2,row)=>Math.max(...namesOf(test2).map(words=>overlap(
words,wordsOf(row.name))));function pairByName(tests,rows){const pairs=new Map;const free=new Set(rows);const namesakes=groupBy(
rows.toReversed(),({name:name2})=>titleKey(name2));for(const test2 of tests){const row=namesakes.get(titleKey(test2.name))?.
pop();if(row&&free.delete(row))pairs.set(test2,row)}const index2=new TitleIndex(free,({name:name2})=>name2);const candidates=[];
for(const test2 of tests.filter(unpaired=>!pairs.has(unpaired))){for(const words of namesOf(test2)){for(const{value:row}of index2.
matching(words).slice(0,MOST_CANDIDATES))candidates.push({test:test2,row,likeness:overlap(words,wordsOf(row.name))})}}for(const{
test:test2,row}of candidates.sort((a,b)=>b.likeness-a.likeness)){if(!pairs.has(test2)&&free.delete(row))pairs.set(test2,
row)}return pairs}function preferUnpassed(pairs,rows){const taken=new Set(pairs.values());const passed=[...pairs.keys()].
filter(test2=>pairs.get(test2)?.verdict==="pass");const unpassed=rows.filter(row=>!taken.has(row)&&row.verdict!=="pass");
for(const[test2,rival]of pairByName(passed,unpassed)){const row=pairs.get(test2);if(row&&likenessOf(test2,rival)>=likenessOf(
test2,row))pairs.set(test2,rival)}}function pairLeftovers(pairs,tests,rows){const taken=new Set(pairs.values());const freeRows=rows.
filter(row=>!taken.has(row));const freeTests=tests.filter(test2=>!pairs.has(test2));if(freeRows.length!==freeTests.length)
return pairs;for(const[place,test2]of freeTests.entries()){const row=freeRows[place];if(row!==void 0)pairs.set(test2,row)}
return pairs}function testsAskedBy({verification,earlier},phase,allRows,remembered2){const report=verification.editions.at(-1)??verification.
editions[0];const asking=[...remembered2?[{tests:remembered2}]:[],...verification.editions.filter(({status,tests:tests2})=>status===
"human_needed"||status==="gaps_found"&&(isUnknown(tests2)||tests2.length>0))];const listed2=listedIn(asking);const testRows=allRows.
filter(({isGap})=>!isGap);const named2=pairByName(known(report.humanVerified),testRows);const verified=known(report.humanVerified).
filter(entry=>!entry.isProse||named2.has(entry));const problem=[asking.at(-1)?.tests,report.humanVerified].find(isUnknown);
const rows=withoutOthers(testRows,[...listed2,...verified],phase,report);const tests=withFormerNames(withRows(listed2,verified,
rows),earlier);if(asking.length===0||listed2.length>0)return{needsHuman:asking.length>0,tests,listed:listed2,problem};const taken=new Set(
tests.map(({row})=>row));const ofRows=rows.filter(row=>!taken.has(row)).map(testOfRow);const all=[...tests,...ofRows];const forPhase={
name:`Phase ${phase.folder.name} works as planned`,covers:[]};return{needsHuman:true,tests:all.length>0?all:[forPhase],listed:listed2,
problem}}var testOfRow=row=>({name:row.name,expected:row.expected,covers:[],row});function listedIn(editions){return editions.
reduce((before,{tests})=>{const now=distinct(known(tests));const kept=pairLeftovers(pairByName(before,now),before,now);return[
...now,...before.filter(test2=>!kept.has(test2))]},[])}function distinct(tests){const seen=new Set;return tests.filter(({
name:name2,steps=name2})=>{const isRepeat=seen.has(titleKey(name2))||steps!==name2&&seen.has(titleKey(steps));seen.add(titleKey(
name2));return!isRepeat})}function withoutOthers(rows,own,{reports},report){const others=reports.flatMap(({content})=>isUnknown(
content)||content===report?[]:[...known(content.tests),...known(content.humanVerified)]);const theirs=new Set(pairByName(
others,rows).values());for(const row of pairByName(own,[...theirs]).values())theirs.delete(row);return rows.filter(row=>!theirs.
has(row))}function withRows(listed2,verified,rows){const tests=distinct([...listed2,...verified]);const pairs=pairByName(
tests,rows);const taken=new Set(pairs.values());const byNumber=groupBy(rows.filter(row=>!taken.has(row)).reverse(),({number})=>String(
number));for(const test2 of tests.filter(unpaired=>!pairs.has(unpaired))){const row=byNumber.get(test2.uatRow??"")?.pop();
if(row)pairs.set(test2,row)}pairLeftovers(pairs,tests.filter(({uatRow})=>uatRow===void 0),rows);preferUnpassed(pairs,rows);
return tests.map(test2=>({...test2,row:pairs.get(test2)}))}function withFormerNames(tests,earlier){const trails=tests.map(
test2=>({test:test2,title:test2.name,formerNames:[]}));for(const{editions}of earlier){const then=known(editions[0].tests).
map(({name:name2})=>({title:name2}));for(const[trail,{title}]of pairUp(trails,then)){trail.title=title;trail.formerNames.
push(title)}}return trails.map(({test:test2,formerNames})=>({...test2,formerNames}))}var EDITED="The report was edited since, but only a new verification clears a gap.";var UNCHANGED="The phase was verifie\
d again, but no other file is known to have changed in between.";var CLOSED={outcome:"ok",rule:"closed",why:"A new verif\
ication no longer reports it."};var STILL_OPEN={outcome:"blocking",rule:"carried_forward",why:"It blocked when this veri\
fication was first judged, and only a new verification clears a gap."};function judgeGaps(context,round){const{phase,path:path2,
verifications}=context;const{current}=verifications;const head=current.verification.editions.at(-1);const items=new Map;
const blocked=[];for(const traced of verifications.unimproved){const verification=verificationKey(phase.folder,path2,traced.
verification);const editions=traced.verification.editions.filter(({status})=>status==="gaps_found");for(const edition of editions.
toReversed()){const caveat=traced!==current?UNCHANGED:edition===head?void 0:EDITED;const drafts=judgeEdition(edition,traced,
context,round);for(const draft of drafts.length>0||items.size>0?drafts:[noGapsListed(edition,context)]){if(draft.outcome===
"blocking")blocked.push({title:draft.title,file:draft.file,verification});const newer=items.get(draft.id);if(newer&&gravestFirst(
[newer,draft])[0]===newer)continue;items.set(draft.id,caveat&&draft.outcome!=="advisory"?{...draft,why:`${draft.why} ${caveat}`}:
draft)}}}return{items:withRemembered(items,context,round),blocked}}var fixAndVerify=({phase})=>({action:"fix_and_verify",
phase:phase.folder.name});function judgeEdition(report,traced,context,round){const source={baseline:traced.baseline,reviews:reviewsBefore(
traced,round.config.regression.budget,round.history),goesByContent:true,earlierGaps:gapsBefore(traced,context.phase.folder,
round)};const drafts=context.ids.of(complaintsIn(report,context.phase)).map(complaint=>{const{id,title,file:file2,line,category,
reason,contract}=complaint;const ruling=contract===void 0?judgeFinding(complaint,source,context,round):breach(contract);
const kind=contract===void 0?"finding":"contract";const step=ruling.outcome==="blocking"?fixAndVerify(context):void 0;return{
id,kind,source:context.path,title,file:file2,line,category,...gradeOf2(complaint),reason,...ruling,step}});const isHead=report===
context.verifications.current.verification.editions.at(-1);return isUnknown(report.gaps)&&isHead?[noGapsListed(report,context),
...drafts]:drafts}var gradeOf2=({category})=>category==="security"?{critical:true}:{};var breach=why2=>({outcome:"blocki\
ng",rule:"contract",why:why2});function judgeFinding(finding,source,{phase},round){const{title,category}=finding;const{baseline}=source;
const places=finding.places.map(place=>located2(place,phase.folder,round.history)).map(place=>typeof baseline==="string"?
fileFor(place,baseline,round.history):place);const rulings=(places.length>0?places:[{}]).map(place=>judgeBlocker({title,
category,...place},source,round));const ruling=rulings.find(({rule:rule2})=>rule2==="regression")??gravestFirst(rulings)[0]??
FIRST_PASS;return unlessAsked(ruling,gradeOf2(finding),round.config)}function noGapsListed({gaps},context){const{phase,path:path2,
ids}=context;const title=`Phase ${phase.folder.name} has gaps`;const cause=isUnknown(gaps)?gaps.unknown:"it lists no ope\
n gap";const[{id}={id:""}]=ids.of([{title,places:[{file:path2}]}]);const ruling=breach(`${path2} says gaps_found, but ${cause}\
.`);return{id,kind:"contract",source:path2,title,file:path2,...ruling,step:fixAndVerify(context)}}function withRemembered(items,context,{
previous}){const{phase,path:path2,verifications,ids}=context;const keys=[verifications.current,...verifications.unimproved].
map(traced=>verificationKey(phase.folder,path2,traced.verification));const reported2=new EarlierGaps(items.values());for(const[
verification,gaps]of rememberedGaps(previous,phase.folder,path2)){const remarks=gaps.map(({title,file:file2})=>({title,places:file2===
void 0?[]:[{file:file2}]}));for(const{id,title,file:file2}of ids.of(remarks)){const item=items.get(id);const remembered2={
id,kind:"finding",source:path2,title,file:file2,...item};if(!keys.includes(verification)){if(!item&&!reported2.repeatedBy(
{title}))items.set(id,{...remembered2,...CLOSED})}else if(item?.outcome!=="blocking")items.set(id,{...remembered2,...STILL_OPEN,
step:fixAndVerify(context)})}}return[...items.values()]}import{basename as basename4}from"node:path/posix";var unreadable=(path2,{unknown:cause})=>({reason:"unreadable",why:`${path2} cannot be read: ${cause}.`,files:[],step:{action:"\
mend_file",path:path2}});function reportItem({phase:{folder},path:path2},...idParts){return{id:itemId("report",folder.key,
basename4(path2),...idParts),kind:"report",source:path2,title:`Verification of ${folder.name}`,file:path2===folder.path?
void 0:path2}}function staleItem({reason,why:why2,files,step},file2,{config,history}){const{folder}=file2.phase;return{...reportItem(
file2,reason,reason==="unreadable"?why2:""),outcome:reason==="covered_changed"&&config.reports.stale==="advise"?"advisor\
y":"stale",rule:"stale_report",why:why2,step:step??{action:reason==="missing"?"verify":"verify_again",phase:folder.name},
stale_reason:reason,changed_files:[...files],acceptanceHolds:({givenOn})=>givenOn!==void 0&&isAsOn(givenOn,file2,history)}}
function isAsOn(commit,{phase,report},history){const covered=coveredBy(phase,report,history);const watched=[new NamedFiles(
plansAndSummaries(phase.folder),history),covered,coverageOf(covered.only(path2=>!isPlanning(path2)),history)];return watched.
map(files=>files.changedSince(commit)).every(changed=>!isUnknown(changed)&&changed.length===0)}import{createHash}from"node:crypto";import{dirname as dirname4,join}from"node:path/posix";var MOST_MIXED=10;var MOST_LINKS=8;var FingerprintedFiles=class{paths;#folder;#fingerprint;#history;constructor(folder,fingerprint,{
listed:listed2,artifacts},history){this.#folder=folder;this.#fingerprint=fingerprint;this.#history=history;const named2=listed2.
map(name2=>afterArchiving(folder,inRepository(folder,name2)));const paths=fingerprint.version<3?named2:[...named2.filter(
path2=>!/(?:^|[/-])VERIFICATION\.md$/.test(path2)),...artifacts];this.paths=[...new Set(paths)].sort()}entryIn(tree,path2){
return tree.get(path2)??tree.get(beforeArchiving(this.#folder,path2))}match(tree,verified=tree){const files=this.#hashedIn(
tree,verified);return!this.paths.some(path2=>this.#isLostBookkeeping(tree,path2))&&this.#giveDigest(files,new Set)}matchWithCrlf(tree,verified){
if(this.#fingerprint.version>=4)return false;const files=this.#hashedIn(tree,verified);const convertible=files.filter(({
hashes})=>hashes?.crlf!==hashes?.exact).map(({path:path2})=>path2);const added=new Set(this.#history.files.flatMap(({path:path2,
before})=>before?[]:path2));const originOf=path2=>[isPlanning(path2),added.has(path2),this.#history.inPullRequest(path2)].
join();const groups=[...groupBy(convertible,convertible.length>MOST_MIXED?originOf:String).values()];for(let mix=2**groups.
length-1;mix>0;mix--){if(this.#giveDigest(files,new Set(groups.filter((_,place)=>mix>>place&1).flat())))return true}return false}reachBeyond(tree){
return this.paths.some(path2=>this.#isHashed(path2)&&this.#isBeyond(tree,path2))}changed(older,newer){return this.paths.
filter(path2=>{if(isBookkeeping(this.#folder,path2))return this.#isLostBookkeeping(newer,path2);const[before,after]=[this.
entryIn(older,path2),this.entryIn(newer,path2)];if(!isRegularFile(after))return!this.#isBeyond(newer,path2)||this.#trail(
older,path2).join()!==this.#trail(newer,path2).join();const[then,now]=[before,after].map(entry=>this.#history.objects.hashesOf(
entry)?.[this.#hashKind]);return then!==void 0&&now!==void 0?then!==now:before?.blob!==after.blob})}get#hashKind(){return this.#fingerprint.
version<4?"exact":"lf"}#isHashed(path2){return this.#fingerprint.version===1||!isBookkeeping(this.#folder,path2)}#isLostBookkeeping(tree,path2){
const isArchived=this.#folder.activePath!==this.#folder.path;return!this.#isHashed(path2)&&!isArchived&&!tree.has(path2)&&
!this.#isBeyond(tree,path2)}#hashedIn(tree,verified){return this.paths.filter(path2=>this.#isHashed(path2)).map(path2=>{
const entry=this.entryIn(isBookkeeping(this.#folder,path2)?verified:tree,path2);return{path:path2,hashes:this.#history.objects.
hashesOf(entry)}})}#giveDigest(files,withCrlf){const{version,sha256}=this.#fingerprint;const{root}=this.#folder;const give=nameOf2=>{
const lines=files.map(({path:path2,hashes})=>`${nameOf2(path2).slice(root.length)}
${hashes?.[withCrlf.has(path2)?"crlf":this.#hashKind]??""}
`).sort();return createHash("sha256").update(`v${version}
${lines.join("")}`).digest("hex")===sha256};const isArchived=this.#folder.activePath!==this.#folder.path;return files.length>
0&&(give(String)||isArchived&&give(path2=>beforeArchiving(this.#folder,path2)))}#isBeyond(tree,path2){if(isRegularFile(this.
entryIn(tree,path2)))return false;return this.#trail(tree,path2).length>0||isIgnored(path2,this.#history.commit,this.#history.
objects)}#trail(tree,path2,linksLeft=MOST_LINKS){const step=[...foldersAbove([path2]).slice(1),path2].find(each=>tree.has(
each));const entry=step===void 0?void 0:tree.get(step);if(step===void 0||!entry||step!==path2&&isRegularFile(entry))return[];
const target=entry.mode==="symlink"&&linksLeft>0?this.#history.objects.text({...entry,mode:"file"}):void 0;if(target===void 0||
target.startsWith("/"))return[entry.blob];return[entry.blob,...this.#trail(tree,join(dirname4(step),target,path2.slice(step.
length)),linksLeft-1)]}};function freshnessOf(report,round){const{commit}=report.verification;const{fingerprint}=fingerprintedEdition(report.verification);
if(isUnknown(fingerprint)){const why2=`The report's fingerprint is malformed: ${fingerprint.unknown}.`;return{staleness:{
reason:"malformed_fingerprint",why:why2,files:[]}}}if(isUnknown(commit))return untraceable(report,commit);const written=round.
history.objects.tree(commit.sha);if(isUnknown(written))return untraceable(report,written);return fingerprint?{staleness:againstFingerprint(
{...report,commit,written},fingerprint,round.history)}:againstPlans({...report,commit,written},round)}var untraceable=({
path:path2},cause)=>({staleness:{...unreadable(`The history of ${path2}`,cause),step:void 0}});function againstFingerprint({
phase:{folder},path:report,verification,commit,written},fingerprint,history){const{tree:head,objects}=history;const filesWith=artifacts=>new FingerprintedFiles(
folder,fingerprint,{listed:fingerprintedEdition(verification).coveredFiles,artifacts},history);const[files,asListed]=[filesWith(
plansAndSummaries(folder)),filesWith([])];const unlisted2=artifactsOf(folder,report).filter(path2=>!asListed.paths.includes(
path2));const unhashed=fingerprint.version<3?unlisted2:[];if(files.match(head,written)||files.match(head))return staleFor(
[],unhashed);const tooLarge=files.paths.find(path2=>(head.get(path2)?.size??0)>LIMITS.scannedBytes);if(tooLarge!==void 0){
const cause=unknown2(`it is larger than ${formatBytes(LIMITS.scannedBytes)}`);return{...unreadable(tooLarge,cause),step:{
action:"uncover_file",path:tooLarge}}}if(asListed.match(head,written))return staleFor([],unlisted2);const then=filesWith(
plansAndSummaries(folder).filter(path2=>files.entryIn(written,path2)));const[parent]=commit.parents;const parentTree=parent===
void 0||then.match(written)?written:objects.tree(parent);const before=isUnknown(parentTree)?written:parentTree;const seen=then.
match(before)?before:written;if(files.match(head,seen))return staleFor([],unhashed);const unseen=fingerprint.version<3?unlisted2:
unlisted2.filter(path2=>!files.entryIn(seen,path2));const staleness=staleFor(files.changed(seen,head),unseen);if(staleness)
return staleness;const isExplained=then.reachBeyond(written)||[written,before].some(tree=>then.matchWithCrlf(written,tree));
const why2="The fingerprint matches neither the head nor the commit that holds the report, so it cannot be told which fi\
le changed.";return isExplained?void 0:{reason:"covered_changed",why:why2,files:[]}}function againstPlans(report,round){
const{phase,commit}=report;const{history}=round;for(const{path:path2,content}of phase.plans){const files=isUnknown(content)?
content:content.files;if(isUnknown(files))return{staleness:unreadable(path2,files)}}const planned=coveredBy(phase,void 0,
history);const changed=planned.changedSince(commit.sha);if(isUnknown(changed))return untraceable(report,changed);const own=foldersInPlay(
history.files).has(phase.folder.path)?ownPathsSince(commit,history):void 0;const isVerifiedLater=verifiedLater(report,round);
const stale=(own?.filter(planned.has)??changed).filter(path2=>!history.isDocs(path2)&&!isVerifiedLater(path2));return{staleness:staleFor(
stale,unseenArtifacts(report,history)),excused:changed.filter(path2=>!stale.includes(path2))}}function ownPathsSince({sha},history){
const changes=history.ownChangesSince(sha);return isUnknown(changes)?void 0:changes.map(({path:path2})=>path2)}function unseenArtifacts({
phase:{folder},path:path2,written},{tree}){const absent=artifactsOf(folder,path2).filter(file2=>!written.has(file2));if(absent.
length===0)return[];const moved2=new Set(movedFiles(difference(written,tree,[`${folder.root}.planning`])).values());return absent.
filter(file2=>!moved2.has(file2))}function verifiedLater({phase,written},{facts,history}){const others=facts.gsd.inPlay.
filter(({folder,merged})=>folder.path!==phase.folder.path&&folder.kind!=="archived"&&!merged);const tests=others.flatMap(
other=>other.reports.flatMap(report=>{const[verification]=verificationsOf(report);if(!verification||isUnknown(verification.
commit)||isUnknown(verification.editions[0].status))return[];const{commit}=verification;if(existedIn(written,report,commit))
return[];const covered=coveredBy(other,fingerprintedEdition(verification),history);return[path2=>covered.has(path2)&&ownPathsSince(
commit,history)?.includes(path2)===false]}));return path2=>tests.some(isVerified=>isVerified(path2))}function existedIn(tree,{
versions},{sha}){const since=versions.slice(0,versions.findIndex(({commit})=>commit.sha===sha)+1);return since.some(({path:path2,
blob})=>tree.get(path2)?.blob===blob)}function staleFor(changed,unseen){const files=[...new Set([...changed,...unseen])].
sort();if(unseen.length>0)return{reason:"uncovered_artifact",why:`The report does not cover ${listed(unseen)}.`,files};if(files.
length===0)return void 0;return{reason:"covered_changed",why:`${listed(files)} changed since the phase was verified.`,files}}var isOpen2=({verdict})=>verdict==="open";function judgeReport(tracked,phaseContext,round){const{phase,rows,stopsAtGaps}=phaseContext;
const{path:path2,content:report}=tracked;const isArchived=phase.folder.kind==="archived";const verifications=reportHistoryOf(
tracked,round.history);if(isUnknown(report)||!verifications){const staleness2=unreadable(path2,isUnknown(report)?report:
unknown2("it has no history"));return{items:isArchived?[]:[staleItem(staleness2,{phase,path:path2},round)],answeredFor:rows.
filter(isOpen2)}}const{verification,earlier,baseline}=verifications.current;const versions=[verification,...earlier].toReversed().
flatMap(({editions})=>editions);const context={phase,path:path2,verifications,ids:new GapIds(phase,versions,round)};const gaps=judgeGaps(
context,round);const source={name:path2,state:"complete",baseline:typeof baseline==="string"?baseline:null};if(isArchived)
return{...gaps,answeredFor:[]};const advisory=judgeAdvisory(report,context,round);const open=gaps.items.filter(({outcome})=>holdsMerge(
outcome));const isAccepted=({id,kind})=>round.decisions.on(id,kind).releases.some(({verb})=>verb==="accept");const goesOn=!isUnknown(
report.status)&&(!stopsAtGaps||open.every(isAccepted));const{staleness,excused=[]}=goesOn?freshnessOf({phase,path:path2,
verification},round):{};const vouches=open.length===0||report.status!=="gaps_found";const counts=vouches||!stopsAtGaps&&
staleness?.reason==="uncovered_artifact";const stalenesses=[...faultsIn(report,path2),...staleness&&counts?[staleness]:[]];
const stale=each=>staleItem(each,{phase,path:path2,report:fingerprintedEdition(verification)},round);const tests=goesOn?
judgeTests(context,phaseContext,round):{items:[],answeredFor:isUnknown(report.status)?rows.filter(isOpen2):rows};const items=[
...gaps.items,...advisory.items,...stalenesses.map(stale),...tests.items,...judgeOverrides(report,tracked.onBase,context,
round),...judgeDeferred(report,context,round)];if(open.length===0&&stalenesses.length===0)items.push(excused.length>0?worthVerifying(
context,excused):upToDate(context));return{...tests,items,blocked:[...gaps.blocked,...advisory.blocked],source}}function faultsIn({
status,advisory,overrides},path2){if(isUnknown(status)){return[{reason:"unknown_status",why:`${path2} has no known statu\
s: ${status.unknown}.`,files:[]}]}return[advisory,overrides].filter(isUnknown).map(cause=>unreadable(path2,cause))}function judgeTests({
path:path2,verifications},{phase,rows,standIn},round){const{folder}=phase;const{verification}=verifications.current;const key=verificationKey(
folder,path2,verification);const remembered2=round.previous.report_tests.find(asked2=>asked2.verification===key)?.tests;
const{needsHuman,tests,listed:requested,problem}=testsAskedBy(verifications.current,phase,rows,remembered2);const testContext={
folder,source:path2,coverage:coverageFor(folder,fingerprintedEdition(verification),round,standIn)};const items=tests.map(
test2=>judgePhaseTest(test2,testContext,round));if(problem){const{why:why2,step}=unreadable(path2,problem);items.push({...reportItem(
{phase,path:path2},"tests"),outcome:"human",rule:"untested",why:why2,step})}const seen=rowsSeenBy(verification,rows,round.
history);const weighed=needsHuman?seen.filter(isOpen2):seen;const unasked=verification.editions.at(-1)?.status==="human_\
needed"?rows.filter(isOpen2):[];const asked={report:reportKey(folder,path2),verification:key,tests:requested.map(({name:name2,
covers})=>({name:name2,covers}))};return{items,asked:needsHuman?asked:void 0,answeredFor:[...weighed,...unasked,...tests.
flatMap(({row})=>row??[])]}}function rowsSeenBy({commit},rows,history){if(isUnknown(commit))return[];const written=history.
objects.tree(commit.sha);if(isUnknown(written))return[];return rows.filter(row=>row.recorded?.sha!==commit.sha&&stoodIn(
row,written))}function upToDate({phase,path:path2,verifications}){const why2=fingerprintedEdition(verifications.current.
verification).fingerprint?"Its fingerprint matches the code.":"It has no fingerprint, and no file that the plans list ha\
s changed since it was written.";return{...reportItem({phase,path:path2}),outcome:"ok",rule:"verified",why:why2}}function worthVerifying(context,excused){
return{...reportItem(context,"reverify"),outcome:"advisory",rule:"reverify",why:`${listed(excused)} changed since the ph\
ase was verified, but only as documents, through the base branch, or under a later phase's report.`,changed_files:[...excused]}}
function judgeAdvisory(report,{phase,path:path2,verifications,ids},round){const earlierGaps=gapsBefore(verifications.current,
phase.folder,round);const items=ids.of(known(report.advisory)).map(({id,title,file:file2,line,category,reason})=>{const item={
id,kind:"finding",source:path2,title,file:file2,line,category,...gradeOf2({category}),reason};const gap=earlierGaps.repeatedBy(
{title});if(!gap&&item.critical&&isAskedFor(item,round.config))return{...item,...NEEDS_PROOF};if(!gap)return{...item,...judgeByEvidence(
void 0),why:"The verifier itself lists it as advice."};return{...item,outcome:"blocking",rule:"carried_forward",why:`The\
 report lists it as advice, but it repeats an earlier gap: "${clip(gap.title,120)}".`,step:fixAndVerify({phase})}});const verification=verificationKey(
phase.folder,path2,verifications.current.verification)+AS_ADVICE;const blocked=items.filter(({outcome})=>outcome==="bloc\
king").map(({title})=>({title,verification}));return{items,blocked}}function judgeDeferred(report,context,round){return known(
report.deferred).map(remark=>({...itemOf3("deferred",remark,context,round),outcome:"info",why:"The report leaves it to a\
 later phase."}))}function judgeOverrides(report,onBase,context,round){const merged=new Set((onBase&&!isUnknown(onBase)?
known(onBase.overrides):[]).map(({title})=>titleKey(title)));return known(report.overrides).filter(({title})=>!merged.has(
titleKey(title))).map(remark=>({...itemOf3("override",remark,context,round),outcome:"human",why:"The report waives this \
must-have, and a name in a file is no proof that a person agreed.",step:{action:"settle_override"}}))}function itemOf3(rule2,{
title,reason},{phase,path:path2},{ids}){const id=ids.next(rule2,phase.folder.key,titleKey(title));return{id,kind:"contra\
ct",source:path2,title,file:path2,reason,rule:rule2}}function judgeGsd(round){const{inPlay,idle}=round.facts.gsd;const judged=inPlay.map(phase=>judgeInPullRequest(phase,round));
const gaps=[...round.previous.report_gaps,...judged.flatMap(({blocked})=>blocked)];const distinct2=new Map(gaps.map(gap=>[
reportGapKey(gap),gap]));const asked=[...round.previous.report_tests,...judged.flatMap(phase=>phase.asked)];const lastAsked=new Map(
asked.map(tests=>[tests.report,tests]));return{items:[...judged.flatMap(({items})=>items),...idle.map(reverify)],sources:judged.
flatMap(({sources})=>sources),notes:inPlay.flatMap(notesOn),remember:{report_gaps:[...distinct2.values()],report_tests:[
...lastAsked.values()]}}}function judgeInPullRequest(phase,round){const{merged}=phase;const base=merged&&round.history.asOf(
round.history.mergeBase);if(!merged||!base||isUnknown(base))return judgePhase(phase,{standIn:[],stopsAtGaps:true},round);
const asMerged={standIn:standInFor(merged),stopsAtGaps:false};const onBase=judgePhase(merged,asMerged,roundWithoutPullRequest(
[merged],base,round.config));const judgement=judgePhase(phase,asMerged,round);const items=withInheritedAsAdvice({phase,...judgement},
{phase:merged,...onBase});const blocking=new Set(items.flatMap(({outcome,title})=>outcome==="blocking"?title:[]));return{
...judgement,items,blocked:judgement.blocked.filter(({title})=>blocking.has(title))}}function judgePhase(phase,terms,round){
const{folder}=phase;const rows=latestRows(phase);const reports=phase.reports.map(report=>judgeReport(report,{phase,rows,
...terms},round));const items=reports.flatMap(report=>report.items);if(folder.kind!=="archived"){const answeredFor=new Set(
reports.flatMap(report=>report.answeredFor));const coverage=coverageFor(folder,void 0,round,terms.standIn);const unanswered=rows.
filter(row=>(reports.length>0?isUnsettled(row):row.verdict==="issue")&&!answeredFor.has(row)).map(row=>judgePhaseTest(testOfRow(
row),{folder,source:row.file,coverage},round));for(const item of[...missingReport(phase,round),...unreadUats(phase,round),
...unanswered])items.push(item)}return{items:[...groupBy(items,({id})=>id).values()].flatMap(namesakes=>gravestFirst(namesakes).
slice(0,1)),blocked:reports.flatMap(({blocked})=>blocked??[]),asked:reports.flatMap(({asked})=>asked??[]),sources:reports.
flatMap(({source})=>source??[])}}function missingReport(phase,round){const{folder}=phase;const due=whyReportIsDue(phase);
if(folder.reports.length>0||!(due??hadGaps(round.previous,folder)))return[];const why2=due?`${due}, and there is no veri\
fication report.`:`The report in ${folder.path} found gaps and is gone, but only a new verification clears a gap.`;return[
staleItem({reason:"missing",why:why2,files:[]},{phase,path:folder.path},round)]}function unreadUats(phase,round){return phase.
uats.flatMap(({path:path2,content})=>{if(isUnknown(content))return[staleItem(unreadable(path2,content),{phase,path:path2},
round)];if(content.problem===void 0)return[];const{why:why2,step}=unreadable(path2,unknown2(content.problem));return[{...reportItem(
{phase,path:path2}),outcome:"human",rule:"untested",why:why2,step}]})}function reverify({folder,touched}){return{...reportItem(
{phase:{folder},path:folder.reports[0]??folder.path},"reverify"),outcome:"info",rule:"reverify",why:`The pull request ch\
anges ${listed(touched)}, which this earlier phase covers.`,step:{action:"reverify",phase:folder.name},changed_files:[...touched]}}
function notesOn({folder,reports,plans,uats,worksheets}){const repairs=[...reports,...plans].flatMap(({path:path2,content})=>isUnknown(
content)||content.repaired.length===0?[]:`${path2} is not valid YAML; it was repaired by reading ${listed(content.repaired)}\
 by indentation.`);const unread2=reports.flatMap(({path:path2,content})=>{const cause=isUnknown(content)?folder.kind==="\
archived"&&content:content.deferred;return isUnknown(cause)?unreadable(path2,cause).why:[]});const empty=uats.flatMap(({
path:path2,content})=>!isUnknown(content)&&content.rows.length+content.gaps.length===0?`${path2} has no row that can be \
read, so it passes no test.`:[]);const passedOver=worksheets.map(path2=>`${path2} gives no verdict, so it is taken for a\
 worksheet and not judged.`);return[...repairs,...unread2,...empty,...passedOver]}function judgeManualTests(round){const{facts,config,history,previous}=round;const reviews=new Map(facts.reviews.map(review=>[
review.source,review]));const sources=new Set([...previous.manual.map(({source})=>source),...reviews.keys()]);const fromFiles=[
...sources].flatMap(source=>testsOfSource(source,reviews.get(source),round));const asked=fromFiles.filter(test2=>test2.asked_on!==
void 0&&!sourceConfig(config,test2.source).ignore);return{items:[...configuredTests(round),...asked].map(test2=>judgeTest(
{...test2,coverage:coverageOf(new NamedFiles(test2.covers??[],history),history)},round)),remember:{manual:fromFiles}}}function configuredTests({
config,history,decisions}){return config.manual.flatMap((test2,place)=>{const namesakes=config.manual.slice(0,place).filter(
other=>other.test===test2.test).length;const id=itemId("manual","configuration",test2.test,namesakes);const isCovered=test2.
covers?new NamedFiles(test2.covers,history).has:path2=>history.isCode(path2);const isAsked=history.files.some(({path:path2})=>isCovered(
path2))||decisions.on(id,"manual").hold?.verb==="block";return isAsked?{...test2,id,source:"configuration"}:[]})}function testsOfSource(source,review,round){
const{previous,history,ids,decisions}=round;const titled=test2=>({...test2,title:test2.test});const listed2=(review?.manual??
[]).map(titled);const remembered2=previous.manual.filter(test2=>test2.source===source).map(titled);const pairs=pairUp(listed2,
remembered2);const paired=new Set(pairs.values());const current=listed2.map(entry=>{const{title,...test2}=entry;return{...test2,
source,id:pairs.get(entry)?.id??ids.next("manual",source,title),asked_on:history.commit}});const isComplete=review!==void 0&&
isWhole(review,round);const unlisted2=remembered2.filter(test2=>!paired.has(test2)).map(({title,...test2})=>isComplete&&
isWithdrawn(test2,round)?{...test2,asked_on:void 0}:test2).filter(test2=>test2.asked_on!==void 0||decisions.concern(test2.
id));return[...current,...unlisted2]}function isWithdrawn({id,asked_on},round){const{hold,releases}=round.decisions.on(id,
"manual");if(asked_on===void 0||hold&&releases.length===0)return false;return isChange(closingChange("manualTest",{reported_on:asked_on},
round.history))}var VERDICTS={disputed:{verdict:"disputed",needs_human:false},contested:{verdict:null,needs_human:true},degraded:{verdict:null,
needs_human:true},corroborated:{verdict:"corroborated",needs_human:false},none:{verdict:null,needs_human:false}};function converge(node,panel){
const tier=tierOf(node,panel);return{...VERDICTS[tier],tier}}function tierOf(node,panel){const refuted=votesThat("refute\
d",node);const survived=votesThat("survived",node);if(refuted.some(({structural})=>structural))return"disputed";if(refuted.
length>=panel.quorum&&refuted.length>survived.length)return"disputed";if(refuted.length>0)return"contested";if(erroredLenses(
node,panel).length>0)return"degraded";return survived.length>0?"corroborated":"none"}var votesThat=(verdict,node)=>oneVoteEach(
node.findings).filter(vote=>vote.verdict===verdict);function erroredLenses(node,panel){const heard=new Set(node.findings.
map(({lens})=>lens));return[...new Set([...node.errored_lenses,...panel.lenses.filter(lens=>!heard.has(lens))])].sort()}
var isFullVote=(node,panel)=>node.findings.length>0&&erroredLenses(node,panel).length===0;function gravity({verdict,structural}){
if(verdict==="refuted")return structural?3:2;return verdict==="survived"?1:0}function oneVoteEach(votes){const byLens=new Map;
for(const vote of votes){const other=byLens.get(vote.lens);if(!other||gravity(vote)>gravity(other))byLens.set(vote.lens,
vote)}return[...byLens.values()].sort((a,b)=>a.lens<b.lens?-1:1)}var lensesOf=votes=>votes.map(({lens})=>lens);function tally(node,panel){
const refuters=votesThat("refuted",node).map(({lens,structural})=>structural?`${lens} (pointing at code)`:lens);const groups=[
["refuted by",refuters],["upheld by",lensesOf(votesThat("survived",node))],["not applicable to",lensesOf(votesThat("not_\
applicable",node))],["no verdict from",erroredLenses(node,panel)]];const parts=groups.filter(([,lenses])=>lenses.length>
0);return parts.map(([label,lenses])=>`${label} ${listed(lenses,5)}`).join("; ")||"no lens voted"}function refutations(node){
const lines=votesThat("refuted",node).flatMap(({lens,reason})=>reason?`${lens}: ${reason}`:[]);return lines.length>0?lines.
join("\n"):void 0}var describeLook=look=>"state"in look?`${look.by} marked it ${look.state} in the trust log`:`${look.by}\
 affirmed it`;function outages(nodes,panel){const misses=nodes.flatMap(node=>erroredLenses(node,panel).map(lens=>({lens,
id:node.id})));return[...groupBy(misses,({lens})=>lens)].map(([lens,missed])=>{const ids=missed.map(({id})=>id);return`T\
he lens ${lens} gave no verdict on ${count(ids.length,"claim")}: ${listed(ids)}.`})}function mergeClaims(reviews,config){const listings=reviews.filter(({source})=>!sourceConfig(config,source).ignore).flatMap(
({source,nodes})=>nodes.map(node=>({source,node})));return[...groupBy(listings,({node})=>node.id)].map(([id,copies])=>({
node:mergeNodes(id,copies.map(({node})=>node)),sources:[...new Set(copies.map(({source})=>source))]}))}function mergeNodes(id,copies){
const sound=copies.filter(({findings,errored_lenses:errored_lenses2})=>findings.length>0||errored_lenses2.length===0);const isWorded=({
claim:claim2})=>claim2!==id&&claim2!=="";const witnesses=[sound.filter(isWorded),sound].find(({length})=>length>0)??copies;
return{id,claim:[...witnesses,...copies].find(isWorded)?.claim??id,file:copies.find(({file:file2})=>file2!==void 0)?.file,
provenance:witnesses.every(({provenance:provenance2})=>provenance2==="authored")?"authored":"extracted",findings:oneVoteEach(
copies.flatMap(({findings})=>findings)),errored_lenses:[...new Set(copies.flatMap(({errored_lenses:errored_lenses2})=>errored_lenses2))].
sort()}}function claimsOf(round){const{facts,config,previous}=round;const listed2=new Map(mergeClaims(facts.reviews,config).
map(claim2=>[claim2.node.id,claim2]));const remembered2=new Map(previous.claims.map(claim2=>({...claim2,sources:claim2.sources.
filter(name2=>!sourceConfig(config,name2).ignore)})).filter(({sources})=>sources.length>0).map(claim2=>[claim2.node.id,claim2]));
const complete=new Set(facts.reviews.filter(review=>isWhole(review,round)).map(({source})=>source));return[...new Set([...listed2.
keys(),...remembered2.keys()])].flatMap(id=>{const[now,before]=[listed2.get(id),remembered2.get(id)];const sources=[...now?.
sources??[],...before?.sources??[]];const allReported=sources.every(source=>complete.has(source));return claimNow(now,before,
allReported,round)??[]})}function claimNow(listed2,before,allReported,round){const{history,config}=round;const head=history.
commit;const isPartialRerun=!allReported&&before?.voted_on===head&&(before.disputed_on??head)===head;const now=listed2&&
voted(isPartialRerun?withEarlierVotes(listed2,before):listed2,round);if(before?.disputed_on===void 0)return now??(allReported?
void 0:before);const isRelabelled=now?.node.provenance==="authored"&&before.node.provenance!=="authored";if(now?.disputed_on!==
void 0&&!isRelabelled)return now;const change=closingChange("dispute",{reported_on:before.disputed_on},history);if(isUnknown(
change))return upheld({...before,disputed_on:head},now,round);const isCleared=change!==void 0&&allReported&&(!now||isFullVote(
now.node,config.panel));return isCleared?now:upheld(before,now,round)}function upheld(dispute,now,{config}){if(!now)return dispute;
const findings=oneVoteEach([...dispute.node.findings,...now.node.findings]);const node={...dispute.node,findings,errored_lenses:erroredLenses(
now.node,config.panel)};return{...dispute,node,voted_on:now.voted_on}}function voted(claim2,{history,config}){const isDisputed=converge(
claim2.node,config.panel).tier==="disputed";return{...claim2,voted_on:history.commit,disputed_on:isDisputed?history.commit:
void 0}}function withEarlierVotes({node,sources},before){const heard=new Set(node.findings.map(({lens})=>lens));const stillDown=before.
node.errored_lenses.filter(lens=>!heard.has(lens));return{node:{...node,findings:[...node.findings,...before.node.findings.
filter(({lens})=>!heard.has(lens))],errored_lenses:[...new Set([...node.errored_lenses,...stillDown])]},sources:[...new Set(
[...sources,...before.sources])]}}var PANEL="panel";var TRUST_STATES=["corroborated","confirmed","disputed"];var NO_TRUST={latest:new Map,affirmed:new Map,
problems:[]};var isPanel=name2=>name2.trim().toLowerCase()===PANEL;var latestById=lines=>new Map(lines.map(line=>[line.id,
line]));function personsLook(trust,id){return[trust.latest.get(id),trust.affirmed.get(id)].find(line=>line&&!isPanel(line.
by))}var UNDISPUTED={contested:{outcome:"advisory",opening:"Too few lenses refute this claim to dispute it"},degraded:{outcome:"\
info",opening:"Not every lens looked at this claim"},corroborated:{outcome:"ok",opening:"The panel corroborates this cla\
im"},none:{outcome:"info",opening:"The panel has nothing to say on this claim"}};function judgeClaims(round){const{facts,
config,history}=round;const claims=claimsOf(round);const votedNow=claims.filter(({voted_on})=>voted_on===history.commit).
map(({node})=>node);const unheard=claims.filter(({voted_on,disputed_on})=>voted_on!==history.commit&&disputed_on===void 0).
map(({node})=>node.id);return{items:claims.map(claim2=>itemOf4(claim2,round)),unchecked:[...outages(votedNow,config.panel),
...unheard.length>0?[`On this commit, the panel has not voted on ${count(unheard.length,"claim")}: ${listed(unheard)}.`]:
[],...facts.trust.problems],remember:{claims}}}function itemOf4(claim2,round){const{node,sources,disputed_on}=claim2;const path2=node.
file===void 0?void 0:round.history.resolve(node.file);return{id:node.id,kind:"claim",source:sources.length===1?sources.join():
"panel",title:node.claim,file:isUnknown(path2)?node.file:path2,rule:"panel",reason:refutations(node),...disputed_on===void 0?
undisputed(claim2,round):disputed(claim2,round)}}function undisputed(claim2,round){const{node,voted_on}=claim2;const{tier}=converge(
node,round.config.panel);if(tier==="disputed")return disputed(claim2,round);if(tier!=="contested"&&voted_on!==round.history.
commit){const why2=`The panel has not voted on this claim since commit ${shortSha(voted_on)}.`;return{outcome:"info",tier:"\
degraded",why:why2}}const{outcome,opening}=UNDISPUTED[tier];return{outcome,tier,why:`${opening}: ${tally(node,round.config.
panel)}.`}}function disputed(claim2,{facts,config,history}){const{node,disputed_on=history.commit}=claim2;const tier="di\
sputed";if(node.provenance==="authored"){const why2=`A person wrote this claim, so the panel's dispute is advice: ${tally(
node,config.panel)}.`;return{outcome:"advisory",tier,why:why2}}const look=personsLook(facts.trust,node.id);if(look){const why2=`\
The panel disputes this claim, but a person has looked at it: ${describeLook(look)}.`;return{outcome:"accepted",tier,why:why2,
decided_by:look.by}}const opening=disputed_on!==history.commit?`The dispute from commit ${shortSha(disputed_on)} stands \
until every lens has voted on changed content`:"The panel disputes this claim";return{outcome:"blocking",tier,why:`${opening}\
: ${tally(node,config.panel)}.`,step:{action:"settle_dispute"}}}function judgeOverride(items,{facts,decisions}){const override=decisions.onCommit("override",facts.pull.head);if(!override?.
line){const{by:by2,commit}=decisions.all.findLast(({verb})=>verb==="override")??{};return by2&&commit?{notes:[`The overr\
ide by ${by2} was for ${shortSha(commit)}, not for this commit.`]}:{}}const{by,reason,selfAttested,line}=override;const laterHold=items.
flatMap(({id,kind,rule:rule2})=>rule2==="human_block"?decisions.on(id,kind).hold??[]:[]).find(hold=>inOrder2(override,hold)<
0);if(laterHold)return{notes:[`The override by ${by} does not count while the later ${laterHold.verb} by ${laterHold.by}\
 stands.`]};return{override:{by,reason,url:line.comment.url,...selfAttested&&{self_attested:true}},unchecked:[`${by} ove\
rrode the gate on this commit${selfAttested?" (self-attested)":""}: ${reason}`]}}function openRound(facts,config,findings){const previous=previousRecord(facts);const timeline=new Timeline(previous.rounds,
facts.pull);const reports=new Set(previous.sources.filter(({origin})=>origin==="report").map(({name:name2})=>name2));const numbered=previous.
findings.filter(({source})=>!reports.has(source));return{facts,config,previous,timeline,history:facts.history,decisions:readDecisions(
{facts,config,previous,timeline},findings??previous.findings),testedFiles:new TestedFiles(previous.tested_files),ids:new IdPool(
[...numbered,...previous.markers,...previous.manual].map(({id})=>id))}}function judgeConfig({facts}){const{proposedConfig:proposed,brokenConfig:broken,pull}=facts;const itemOn=(path2,ruling)=>({
id:itemId("config",path2),kind:"config",source:"configuration",file:path2,rule:"invalid_config",...ruling,acceptanceHolds:({
givenOn})=>givenOn===pull.head});const items=[];if(proposed){const title="The new configuration is not valid";items.push(
itemOn(proposed.path,{title,outcome:"blocking",why:proposed.problem,step:{action:"mend_config"}}))}if(broken?.isMended&&
broken.path!==void 0){const title=`This mends the broken configuration on ${pull.baseBranch}`;const why2="The defaults j\
udged it in place of that file, so a person has to see that it does no more than it should.";items.push(itemOn(broken.path,
{title,outcome:"human",why:why2}))}return{items,unchecked:broken?[`What the configuration asks for was not checked, sinc\
e it is not valid. ${broken.problem}`]:[]}}function judgeMemory({facts,previous}){const{lost}=facts.memory;const lostOn=lost===
void 0?previous.lost_on:facts.pull.head;const isAbridged=previous.abridged===true&&facts.mode==="recheck"&&previous.head===
facts.pull.head;const abridgement="The record had no room for everything that the last full run found. Run the workflow \
again to see it all.";const item=commit=>({id:itemId("record",commit),kind:"record",source:"gate",title:"The record of e\
arlier rounds is lost",outcome:"human",rule:"record_lost",step:{action:"accept_loss"},why:`The gate had reported before ${shortSha(
commit)}, but that record is gone or unreadable, so gaps that were open then may be missing here.`});return{items:lostOn===
void 0?[]:[item(lostOn)],notes:[...lost===void 0?[]:[lost],...isAbridged&&!previous.verdict.degraded?[abridgement]:[]],unchecked:isAbridged&&
previous.verdict.degraded?[abridgement]:[],remember:{lost_on:lostOn,abridged:isAbridged||void 0}}}function judgeFailedRun({
facts,previous}){const{head}=facts.pull;const hasFailed=facts.mode==="recheck"&&(facts.memory.failedRun??previous.failed_on===
head);const item={...AWAITING_RUN,id:itemId("run","failed"),title:"The last full run on this commit failed",why:"What it\
 was given to read is not in the record, so a recheck cannot stand in for it."};return{items:hasFailed?[item]:[],remember:{
failed_on:hasFailed?head:void 0}}}var AWAITING_RUN={id:itemId("run"),kind:"source",source:"gate",title:"The gate has not\
 yet run in full on this pull request",outcome:"pending",rule:"awaiting_run",why:"A comment or a review only rechecks wh\
at a full run has recorded.",step:{action:"await_run"}};function evaluate(facts,config){const round=openRoundWithThreads(facts,config);const{previous,timeline,decisions}=round;
const{head,baseBranch}=facts.pull;const canJudge=facts.mode==="full"||previous.full_run_on!==void 0;const{judgements,sources,
checks}=canJudge?judgeEverything(round):{judgements:[{items:[AWAITING_RUN]},judgeConfig(round),judgeMemory(round)],sources:[],
checks:[]};const remembered2=judgements.reduce((record3,{remember})=>({...record3,...remember}),previous);const drafts=judgements.
flatMap(({items:items2})=>items2);const decided=applyDecisions(drafts,round);const items=gravestFirst(decided.items);const{
override,...overriding}=judgeOverride(items,round);const remarks=[overriding,...judgements,{unchecked:[...waived(drafts,
items),...unreadCommands(facts)]}];const unchecked=[...new Set(remarks.flatMap(remark=>remark.unchecked??[]))];const verdict={
...verdictOf(override?[]:items),degraded:unchecked.length>0};const rounds=canJudge?timeline.closedWith(blockersOn(head,decided,
remembered2)):[];const trend=trendOf(rounds);const record2={...remembered2,head,base_branch:baseBranch,full_run_on:facts.
mode==="full"?head:previous.full_run_on,inputs:facts.inputs?.preset||facts.inputs?.settings?facts.inputs:void 0,verdict,
rounds,decisions:decided.applied,tested_files:round.testedFiles.toRemember(),shown:previous.has_shed?void 0:[...new Set(
[...previous.shown??[],...items.map(({id})=>id)])]};return{outlook:outlookOf(record2,round),result:{version:1,...verdict,
head,round:trend.length,trend,items,sources,checks,unchecked,refusals:decided.refusals,...override&&{override},...decisions.
onCommit("help",head)&&{help:Object.values(COMMANDS)},notes:[facts,overriding,...judgements].flatMap(({notes=[]})=>notes)},
record:record2}}function evidenceToTry(facts,config){const round=openRound(facts,config);return evidenceWanted(round,judgeGsd(
round).items)}function openRoundWithThreads(facts,config){const round=openRound(facts,config);const lacksSubject=round.decisions.
refused.some(({line,subject:subject2})=>line.place.kind==="thread"&&subject2===void 0);return lacksSubject?openRound(facts,
config,judgeFindings(round,[]).remember?.findings):round}function judgeEverything(round){const gsd=judgeGsd(round);const findings=judgeFindings(
round,gsd.items);const checklist=judgeChecklist(round);return{sources:[...findings.sources,...gsd.sources],checks:checklist.
checks,judgements:[judgeConfig(round),checklist,findings,{...gsd,items:[]},judgeClaims(round),judgeDebt(round),judgeManualTests(
round),judgeMemory(round),judgeFailedRun(round)]}}function waived(drafts,items){const awaited=new Set(drafts.filter(({rule:rule2})=>rule2===
"awaiting_review").map(({id})=>id));return items.filter(({id,outcome})=>outcome==="accepted"&&awaited.has(id)).map(({source})=>`${source}\
 has not reviewed this commit; a person accepted that.`)}var unreadCommands=({partlyRead})=>partlyRead.map(login=>`${login}\
 wrote more commands than the gate reads, so their oldest do not count.`);function blockersOn(commit,{items,released},{findings}){
const blocking=items.filter(({outcome})=>outcome==="blocking");const resolved=findings.filter(({gap,rule:rule2,reported_on})=>gap&&
rule2==="closed"&&reported_on===commit);return new Set([...released,...[...blocking,...resolved].map(({id})=>id)]).size}
function trendOf(rounds){const latest=new Map(rounds.map(round=>[round.commit,round]));return rounds.filter(round=>latest.
get(round.commit)===round).map(({blocking})=>blocking)}var NO_GSD={inPlay:[],idle:[]};var import_yaml2=__toESM(require_yaml());function lineFinder(text3){const lineCounter=new import_yaml2.LineCounter;const document=(0,import_yaml2.parseDocument)(
text3,{lineCounter,schema:"failsafe",uniqueKeys:false});return path2=>{let node=document.contents;let offset=document.contents?.
range[0]??0;for(const step of path2){const{key,value}=child((0,import_yaml2.isAlias)(node)?node.resolve(document):node,step);
if(!(0,import_yaml2.isNode)(key)||!key.range)break;offset=key.range[0];node=value}return lineCounter.linePos(offset).line}}
function child(node,step){if((0,import_yaml2.isSeq)(node))return{key:node.items[Number(step)],value:node.items[Number(step)]};
if((0,import_yaml2.isMap)(node))return node.items.find(({key})=>(0,import_yaml2.isScalar)(key)&&key.value===step)??{};return{}}var MOST_FAULTS_PLACED=100;var MOST_FAULTS_SHOWN=10;var settingsSchema=configSchema.superRefine(({sources},context)=>{for(const[
name2,{kind}]of Object.entries(sources).filter(([name3])=>isBot(name3))){const refuse=message2=>{context.addIssue({code:"\
custom",path:["sources",name2],message:message2})};const meant=HOSTED_BOTS.find(({aliases})=>aliases?.some(alias=>sameLogin(
alias,name2)));if(meant)refuse(`must be named "${meant.login}", the login under which it reviews`);if(kind==="tool")refuse(
"cannot be a tool: only a findings file can, such as its SARIF")}});function parseConfig(text3,path2,beneath={}){const{settings}=beneath;
const preset=presetIn(beneath);if(!settings)return layOver(preset,text3,path2).config;const{written}=layOver(preset,settings,
"The settings input");return layOver(written,text3,path2,"The file lies over the settings input, key by key.").config}function authorsAllowedIn(text3){
const settings=orInputError(()=>settingsIn(text3,""));const humans=isMapping(settings)?settings["humans"]:void 0;return hasKey(
humans,"allow_author")?configSchema.shape.humans.safeParse(humans).data?.allow_author:void 0}function orInputError(read2){
try{return read2()}catch(error){if(error instanceof InputError)return error;throw error}}function presetIn({preset:input,
presetFlag}){const preset=presetFlag??input;if(!preset)return{};const checked=validate(presetSchema,preset,["preset"]);if("\
data"in checked)return{preset};const layer=presetFlag===void 0?"The preset input":"--preset";throw new InputError(sentence(
layer,void 0,checked.faults()[0]?.text??""))}function layOver(lower,text3,layer,hint2){const own=settingsIn(text3,layer);
const written=overlaid(lower,own);const preset=presetSchema.safeParse(isMapping(written)&&written["preset"]).data??DEFAULT_PRESET;
const checked=validate(settingsSchema,overlaid(PRESETS[preset],written));if("data"in checked)return{written,config:checked.
data};const sentences=faultSentences(checked.faults(),text3,layer);if(hint2&&"data"in validate(settingsSchema,own))sentences.
push(hint2);throw new InputError(sentences.join("\n"))}function overlaid(lower,upper,place=""){if(upper===null&&place!==
".regression.budget")return lower??null;if(!isMapping(lower)||!isMapping(upper))return upper;const nameOf2=key=>place===
".sources"?key.toLowerCase():key;const beneath=new Map(Object.entries(lower).map(([key,value])=>[nameOf2(key),value]));const given=new Set(
Object.keys(upper).map(nameOf2));return Object.fromEntries([...Object.entries(lower).filter(([key])=>!given.has(nameOf2(
key))),...Object.entries(upper).map(([key,value])=>[key,overlaid(beneath.get(nameOf2(key)),value,`${place}.${key}`)])])}
function faultSentences(faults,text3,layer){const lineOf=lineFinder(text3);const sentences=faults.slice(0,MOST_FAULTS_PLACED).
map(fault=>({...fault,line:lineOf(fault.path)})).sort((a,b)=>a.line-b.line).slice(0,MOST_FAULTS_SHOWN).map(fault=>sentence(
layer,fault.line,fault.text));const unshown=faults.length-sentences.length;return unshown>0?[...sentences,`${layer} has ${count(
unshown,"more fault")}.`]:sentences}function settingsIn(text3,layer){try{refuseLargeText(text3,LIMITS.configBytes);return parseYaml(
text3)??{}}catch(error){throw error instanceof ParseError?new InputError(sentence(layer,error.line,error.message)):error}}
var sentence=(layer,line,fault)=>`${layer}${line===void 0?"":`, line ${line}`}: ${fault}.`;function loadConfig(text3,path2,beneath={}){if(!isUnknown(text3))return parseConfig(text3??"",path2,beneath);throw new InputError(
`${path2} cannot be read: ${text3.unknown}. The configuration is a YAML file in UTF-8, of at most 256 KB.`)}function governingConfig(text3,path2,beneath){
const config=orInputError(()=>loadConfig(text3,path2,beneath));if(!(config instanceof InputError))return{path:path2,config,
beneath};const withoutFile=orInputError(()=>loadConfig(void 0,path2,beneath));const allowAuthor=typeof text3==="string"?
authorsAllowedIn(text3):void 0;return withoutFile instanceof InputError?{path:path2,config:loadConfig(void 0,path2),beneath:{},
broken:{problem:withoutFile.message,allowAuthor}}:{path:path2,config:withoutFile,beneath,broken:{path:path2,problem:config.
message,allowAuthor}}}async function collectConfigChange(repository,history,{path:path2,beneath,broken}){const brokenConfig=broken&&
{...broken,isMended:false};if(!history.inPullRequest(path2))return{brokenConfig,notes:[]};const texts=await repository.textsAt(
history.commit,[path2],LIMITS.configBytes);const proposed=orInputError(()=>loadConfig(texts.get(path2),path2,beneath));if(proposed instanceof
InputError)return{brokenConfig,proposedConfig:{path:path2,problem:proposed.message},notes:[]};if(broken)return{brokenConfig:{
...broken,isMended:broken.path===path2},notes:[]};return{notes:[`The change to ${path2} takes effect after the merge. Th\
is run used the base branch's configuration.`]}}function refuseBrokenConfig(facts,config){const{brokenConfig:broken,proposedConfig:proposed,
pull}=facts;if(!broken||broken.isMended)return;const{decisions}=openRound(facts,config);if(decisions.onCommit("override",
pull.head))return;const refused=decisions.refused.findLast(({line})=>line.verb==="override");const lines=[broken.problem,
broken.path&&`The gate reads this file from ${pull.baseBranch}, so mend it there. A pull request that does is judged by \
the defaults.`,broken.path&&proposed&&`The version in this pull request is not valid either: ${proposed.problem}`,refused?
`The override by ${refused.line.comment.author} does not count. ${refused.objection.why}`:"In an emergency, an admin can\
 pass this commit with the gate's override command."];throw new InputError(lines.filter(Boolean).join("\n"))}var FENCE2=/^(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/;var OPENS_BLOCK=/^(?:[-*+] +)?[\w*]+:\**\s+[|>][+-]?$/;var LIST_ITEM=/^(?:[-*+]|\d+[.)])\s/;
var CODE_INDENT=4;var COLOUR=/\x1b\[[\d;]*m/g;var indentOf=line=>line.slice(0,line.length-line.trimStart().length).replaceAll(
"	","    ").length;var endsLinesInCr=text3=>text3.includes("\r")&&!text3.includes("\n");function visibleLines(body,firstNumber=1){
const source=body.replace(COLOUR,"").split("\n");const lastCommentEnd=source.findLastIndex(line=>line.includes("-->"));const lines=[];
let hidden;let blockIndent;let mayStartCode=true;let inList=false;for(const[place,raw]of source.entries()){const number=firstNumber+
place;const indent=indentOf(raw);let text3=raw.trim();if(hidden?.fence!==void 0){if(text3.startsWith(hidden.fence)&&/^(?:`+|~+)$/.
test(text3))hidden=void 0;continue}if(hidden){if(!text3.includes("-->"))continue;text3=text3.slice(text3.indexOf("-->")+
3).trim();hidden=void 0}if(blockIndent!==void 0&&(text3===""||indent>blockIndent)){lines.at(-1)?.block.push(text3);continue}
blockIndent=void 0;if(text3==="")mayStartCode=!inList;if(text3===""||text3.startsWith(">")||mayStartCode&&indent>=CODE_INDENT)
continue;const fence=FENCE2.exec(text3)?.[1];if(fence!==void 0){hidden={what:"code block",number,fence};continue}const{kept,
isOpen:isOpen4}=withoutComments(text3,place<lastCommentEnd);if(isOpen4)hidden={what:"comment",number};if(OPENS_BLOCK.test(
kept))blockIndent=indent+(LIST_ITEM.test(kept)?2:0);inList=LIST_ITEM.test(kept)||inList&&indent>0;mayStartCode=false;if(kept!==
"")lines.push({text:kept,number,indent,block:[]})}return{lines,unclosed:hidden&&`the ${hidden.what} on line ${hidden.number}\
 is never closed`}}function withoutComments(text3,closesLater){let kept="";let from=0;let inCode=false;let start;for(const{
0:mark,index:index2}of text3.matchAll(/`|<!--|-->/g)){if(start===void 0){if(mark==="`")inCode=!inCode;else if(mark==="<!\
--"&&!inCode)start=index2}else if(mark==="-->"){kept+=text3.slice(from,start);from=index2+mark.length;start=void 0}}const isOpen4=start!==
void 0&&(start===0||closesLater);return{kept:(kept+text3.slice(from,isOpen4?start:void 0)).trim(),isOpen:isOpen4}}function sectionsOf(lines){
let current={level:0,title:"",number:1,lines:[]};const sections=[current];for(const line of lines){const level=/^#{1,6}(?=\s|$)/.
exec(line.text)?.[0].length;if(level===void 0){current.lines.push(line);continue}let parent=current;while(parent.parent&&
parent.level>=level)parent=parent.parent;current={level,title:line.text.slice(level).trim(),number:line.number,lines:[],
parent};sections.push(current)}return sections}var enclosing=section=>[section,...section.parent?enclosing(section.parent):
[]];var plain2=text3=>text3.replaceAll("**","").trim();var import_gray_matter=__toESM(require_gray_matter());var isFields=value=>value instanceof Map;var isList=value=>Array.isArray(value);function strictValue(yaml){try{return toValue(
parseYaml(yaml))}catch(error){if(error instanceof ParseError)return void 0;throw error}}function toValue(data){if(Array.
isArray(data))return data.map(toValue);if(typeof data!=="object"||data===null)return typeof data==="string"?data:null;return new Map(
Object.entries(data).map(([key,value])=>[key,toValue(value)]))}var KEY=/^([\p{L}\p{N}_][\p{L}\p{N}_.-]*):(?:\s+|$)/u;var DASH=/^-(?:\s+|$)/;
var BLOCK_SCALAR=/^[|>][+-]?\d?$/;var PLACEHOLDER=/^(?:|true|false|null|\[\]|\{\})$/;var CLOSERS={'"':'"',"'":"'","[":"]",
"{":"}"};function repairedValue(text3){const[first2="",...rest]=text3.split(/\r?\n/);const root={indent:-1,lines:[withoutComment(
first2.trim())],children:[]};const parents=[root];let last=root;const add=node=>{while((parents.at(-1)??root).indent>=node.
indent)parents.pop();parents.at(-1)?.children.push(node);if(PLACEHOLDER.test(node.lines[0]??""))parents.push(node);last=
node};for(const line of rest){let content=line.trim();let indent=line.length-line.trimStart().length;if(content===""||content.
startsWith("#")&&!isOpen3(last))continue;const isStructure=DASH.test(content)||KEY.test(content);if(indent>last.indent&&
(!isStructure||isOpen3(last))){last.lines.push(content);continue}if(!isStructure||parents.length>LIMITS.nesting)return void 0;
const dash=DASH.exec(content)?.[0]??"";content=content.slice(dash.length);const key=KEY.exec(content);if(dash)add({indent:indent+
.5,lines:[key?"":withoutComment(content)],children:[]});indent+=dash.length;if(key)add({key:key[1],indent,lines:[withoutComment(
content.slice(key[0].length))],children:[]})}return valueOf(root)}var withoutComment=text3=>/^["']/.test(text3)?text3:(text3.
split(/(?:^|\s)#\s/,1)[0]??"").trimEnd();function isOpen3({lines}){const first2=lines[0]??"";const closer=CLOSERS[first2.
charAt(0)];return BLOCK_SCALAR.test(first2)||closer!==void 0&&!lines.at(-1)?.endsWith(closer)}function valueOf({lines,children}){
if(children.length===0)return scalarOf(lines);const list2=[];const fields=new Map;for(const child2 of children){const value=valueOf(
child2);if(value===void 0||child2.key!==void 0&&fields.has(child2.key))return void 0;if(child2.key===void 0)list2.push(value);else
fields.set(child2.key,value)}if(list2.length>0&&fields.size>0)return void 0;return list2.length>0?list2:fields}function scalarOf(lines){
if(BLOCK_SCALAR.test(lines[0]??""))return lines.slice(1).join("\n");const text3=lines.join(" ").trim();const closer=CLOSERS[text3.
charAt(0)];if(closer===void 0)return/^(?:|null|~)$/.test(text3)?null:text3;const strict=strictValue(text3);if(strict!==void 0)
return strict;if(!text3.includes(closer,1))return void 0;if(!text3.endsWith(closer))return text3;const inner=text3.slice(
1,-1);if(closer==='"'||closer==="'")return inner;const isPlainList=closer==="]"&&!/["'{]|\[\[\[/.test(inner)&&inner.includes(
"]");return isPlainList?inner.split(",").map(item=>item.trim()):void 0}function readFrontMatter(text3){const span=locate2(text3);if(isUnknown(span))return span;if(!span)return{fields:new Map,
repaired:[],body:text3.replace(/^\uFEFF/,"")};const yaml=text3.slice(span.start,span.end);const closingLineEnd=text3.indexOf(
"\n",span.end);const body=closingLineEnd<0?"":text3.slice(closingLineEnd+1);const whole=strictValue(yaml);return{...isFields(
whole)?{fields:whole,repaired:[]}:readKeyByKey(yaml),span,body}}function locate2(text3){const opening=text3.length-text3.
trimStart().length;const firstLine=/^---(?!-)([^\n]*)\n/.exec(text3.slice(opening));if(!firstLine)return void 0;if(!/^(?:ya?ml)?$/i.
test(firstLine[1]?.trim()??""))return unknown2("its front matter is not YAML");const start=opening+firstLine[0].length;const rest=text3.
slice(start).replace(/\s{64,}/g,run=>run.slice(-1).padStart(run.length,"."));const{length}=(0,import_gray_matter.default)(
`---
${rest}`,{engines:{yaml:()=>({})}}).matter;return length>rest.length?unknown2('its front matter has no closing "---" lin\
e'):{start,end:start+length}}function keyBlocks(yaml){const keys=[...yaml.matchAll(/^["']?([\p{L}\p{N}_][\p{L}\p{N}_. -]{0,80})["']?:/gmu)];
return keys.map((found,place)=>({key:(found[1]??"").trim(),start:found.index,valueStart:found.index+found[0].length,end:keys[place+
1]?.index??yaml.length}))}function readKeyByKey(yaml){const fields=new Map;const repaired=[];const blocks2=keyBlocks(yaml);
for(const[,key=""]of yaml.slice(0,blocks2[0]?.start).matchAll(/^[ \t]+(\w+):/gm))fields.set(key,unknown2(`"${key}" in it\
s front matter is indented`));for(const{key,start,valueStart,end}of blocks2){const strict=strictValue(yaml.slice(start,end));
const isValid=isFields(strict)&&strict.size===1&&strict.has(key);const value=isValid?strict.get(key):repairedValue(yaml.
slice(valueStart,end));if(fields.has(key)){if(fields.get(key)!==value)fields.set(key,unknown2(`"${key}" is given twice i\
n its front matter`))}else if(value===void 0)fields.set(key,unknown2(`"${key}" in its front matter is not valid YAML`));else{
fields.set(key,value);if(!isValid)repaired.push(key)}}return{fields,repaired}}var lineEndOf=text3=>/\r?\n/.exec(text3)?.[0]??
"\n";function setFrontMatterValue(text3,path2,value){const[key,inner]=path2;const span=locate2(text3);if(isUnknown(span))
return span;const lineEnd=lineEndOf(text3);const entry=`${key}:${inner===void 0?"":`${lineEnd}  ${inner}:`} ${scalarText(
value)}${lineEnd}`;if(!span)return text3.replace(/^\uFEFF?/,bom=>`${bom}---${lineEnd}${entry}---${lineEnd}`);const yaml=text3.
slice(span.start,span.end);const blocks2=keyBlocks(yaml);const refusal=unknown2(`"${path2.join(".")}" in its front matte\
r cannot be edited safely`);if(/^[ \t]*[^\s#]/m.test(yaml.slice(0,blocks2[0]?.start)))return refusal;const block=blocks2.
find(found=>found.key===key);const[start,end]=block?[span.start+block.start,span.start+block.end]:[span.end,span.end];const replacement=block?
editBlock(text3.slice(start,end),inner,value,lineEnd):entry;const edited=text3.slice(0,start)+replacement+text3.slice(end);
const read2=readFrontMatter(edited);const outer=isUnknown(read2)?void 0:read2.fields.get(key);const written=inner!==void 0&&
!isUnknown(outer)&&isFields(outer)?outer.get(inner):outer;return written===value?edited:refusal}function editBlock(block,inner,value,lineEnd){
const{contents,errors}=(0,import_yaml2.parseDocument)(block,{schema:"failsafe"});const node=errors.length===0&&(0,import_yaml2.isMap)(
contents)?contents.items[0]?.value:void 0;if(inner===void 0)return(0,import_yaml2.isScalar)(node)?replaceScalar(block,node,
value):block;if((0,import_yaml2.isMap)(node))return editMap(block,node,inner,value,lineEnd);const isEmpty2=(0,import_yaml2.isScalar)(
node)&&node.source==="";return isEmpty2?block.replace("\n",()=>`
  ${inner}: ${scalarText(value)}${lineEnd}`):block}function editMap(block,map,key,value,lineEnd){const present=map.get(key,
true);if((0,import_yaml2.isScalar)(present))return replaceScalar(block,present,value);const start=map.range?.[0]??0;if(map.
flow){const entry=`${key}: ${JSON.stringify(value)}${map.items.length>0?",":""}`;return`${block.slice(0,start+1)} ${entry}${block.
slice(start+1)}`}const indent=block.slice(block.lastIndexOf("\n",start)+1,start);const last=map.items.at(-1)?.value;const end=block.
indexOf("\n",(((0,import_yaml2.isNode)(last)?last.range?.[1]:void 0)??block.length)-1)+1;return`${block.slice(0,end)}${indent}${key}\
: ${scalarText(value)}${lineEnd}${block.slice(end)}`}function replaceScalar(block,{range,type},value){const[start=0,rangeEnd=0]=range??
[];const end=start+block.slice(start,rangeEnd).trimEnd().length;const before=block.charAt(start-1)===":"?" ":"";const after=block.
charAt(end)==="#"?" ":"";return block.slice(0,start)+before+scalarText(value,type)+after+block.slice(end)}function scalarText(value,type){
if(type==="QUOTE_DOUBLE"||!/^[\w ./-]+$/.test(value))return JSON.stringify(value);return type==="QUOTE_SINGLE"?`'${value}\
'`:(0,import_yaml2.stringify)(value,{lineWidth:0}).trimEnd()}var isPlaceholder=text3=>/^(?:|0|false|no|none|n\/a|nenhum|nenhuma|ninguno|keine|aucun)$/i.test(text3.replace(/[\s*_`().—–-]/g,
""));function entriesOf(value){return(isList(value)?value:[value??null]).filter(entry=>typeof entry==="string"?!isPlaceholder(
entry):entry!==null&&[...entry].length>0)}var isLoneWord=value=>typeof value==="string"&&/^[\w:.+-]+$/.test(value)&&!isPlaceholder(
value);function listOf(value,titleKeys,read2){if(isUnknown(value))return value;const parts=isFields(value)&&!titleKeys.some(
key=>value.has(key))?[...value.values()]:[];const held=parts.filter(part=>typeof part!=="string").flatMap(entriesOf);return(held.
length>0?held:entriesOf(value)).map(entry=>read2(entry,titleOf(entry,titleKeys)))}var fieldOf=(entry,key)=>isFields(entry)?
entry.get(key):void 0;function textOf(value){const parts=isUnknown(value)?[]:isList(value)?value:[value];return parts.filter(
part=>typeof part==="string").join("; ").trim()||void 0}function titleOf(entry,keys){if(!isFields(entry))return textOf(entry)??
"An entry with no text";return keys.map(key=>textOf(entry.get(key))).find(Boolean)??[...entry].map(([key,value])=>[key,textOf(
value)].filter(Boolean).join(": ")).join("; ")}function lineIn(text3){return Number(/^[\s:`~L]*(\d{1,9})/.exec(text3??"")?.[1])||
void 0}var END_OF_PATH=/(?::|#L)\d| \((?![^()]*\)(?:\/|\.\w))/;function placesIn(text3,line){if(text3===void 0||isPlaceholder(
text3.split(" (",1)[0]??""))return[];const quoted=[...text3.matchAll(/`([^`]+)`/g)].map(([,name2=""])=>name2);return(quoted.
length>0?quoted:text3.split(/, (?=\D)/)).map(name2=>{const end=name2.search(END_OF_PATH);const position2=end<0?void 0:name2.
slice(end).replace(/^#|^ \((?:lines? )?/i,"");return{file:normalizeFileName(end<0?name2:name2.slice(0,end)),line:lineIn(
position2)??line}})}var isSentence=text3=>(text3?.split(/\s+/,3).length??0)===3;function mustHavesOf(value){const truths=entriesOf(
isFields(value)?value.get("truths"):value);const parts=["artifacts","key_links"].flatMap(key=>entriesOf(fieldOf(value,key)));
return[...truths.map(truth=>titleOf(truth,["truth","statement","criterion","text"])),...parts.flatMap(part=>{const say=(...keys)=>keys.
flatMap(key=>textOf(fieldOf(part,key))??[]).join(" ");return isFields(part)?[say("path","from","to"),...[say("provides"),
say("via")].filter(isSentence)]:textOf(part)??[]})]}function splitAtPipes(line){const hasCodeSpans=line.split("`").length%2===1;const parts=[];let from=0;let inCode=false;for(const{
0:mark,index:index2}of line.matchAll(/\\.|[`|]/g)){if(mark==="`")inCode=hasCodeSpans&&!inCode;if(mark!=="|"||inCode)continue;
parts.push(line.slice(from,index2));from=index2+1}return[...parts,line.slice(from)]}function cellsOf(text3){const cells=splitAtPipes(
text3).map(cell=>cell.trim().replaceAll("\\|","|"));return cells.slice(cells[0]===""?1:0,cells.at(-1)===""?-1:void 0)}var isDelimiter=line=>line!==
void 0&&/^[|\s:-]+$/.test(line.text)&&line.text.includes("|")&&line.text.includes("-");function tablesIn(lines){const tables=[];
let current;for(const[place,line]of lines.entries()){if(isDelimiter(line))continue;if(!line.text.includes("|"))current=void 0;else if(isDelimiter(
lines[place+1])){current={header:cellsOf(line.text).map(cell=>plain2(cell).toLowerCase()),rows:[]};tables.push(current)}else
current?.rows.push({cells:cellsOf(line.text),number:line.number})}return tables}function columnOf({header},...names2){return names2.
map(name2=>header.findIndex(cell=>name2.test(cell))).find(place=>place>=0)??-1}function readPlan(text3){const matter=readFrontMatter(text3);if(isUnknown(matter))return matter;const files=matter.fields.
get("files_modified");const mustHaves=matter.fields.get("must_haves");return{files:isUnknown(files)?files:entriesOf(files).
flatMap(entry=>placesIn(titleOf(entry,["path","file"])).map(({file:file2})=>file2)),mustHaves:isUnknown(mustHaves)?mustHaves:
mustHavesOf(mustHaves),isSuperseded:/^superseded\b/i.test(textOf(matter.fields.get("status"))??"")||["superseded","super\
seded_by"].some(key=>!isPlaceholder(textOf(matter.fields.get(key))??"")),repaired:matter.repaired}}var PHASE_NUMBER=String.
raw`\d+[a-z]?(?:\.\d+)*`;var PHASE_START=new RegExp(String.raw`^(?:#+ |<summary>|\*\*)\P{L}{0,8}[pf]h?ase (${PHASE_NUMBER})`,
"iu");var PHASE_BOX=new RegExp(String.raw`^(?:[-*+]|\d+\.) (\[[ x]\]|✅) [^\p{L}~]{0,8}[pf]h?ase (${PHASE_NUMBER})`,"iu");
var PHASE_CELL=new RegExp(String.raw`^(?:[pf]h?ase )?(${PHASE_NUMBER})(?:[.:]? |$)`,"i");var COMPLETE=/^[^\p{L}~]*(?:completed?|done|shipped)\b/iu;
var FOLDER_NUMBER=new RegExp(String.raw`^(?:[a-z]+-)?(${PHASE_NUMBER})`,"i");var CRITERIA=/^[#*_\s-]*(?:success criteria|crit[eé]rios de (?:sucesso|éxito))/i;
var LIST_MARK=/^(?:\d+[.)]|[-*+])\s+(?:\[.\]\s+)?/;var NEXT_FIELD=/^(?:#|\*\*|plans\b|<\/?details)/i;var withoutZeros=number=>number?.
toLowerCase().replace(/(?<!\d)0+(?=\d)/g,"");function readRoadmap(roadmap,folderName){const wanted=withoutZeros(FOLDER_NUMBER.
exec(folderName)?.[1]);const{lines}=visibleLines(roadmap);const boxes=ticksInBoxes(lines,wanted);const ticks=boxes.length>
0?boxes:ticksInTables(lines,wanted);return{criteria:successCriteria(lines,wanted),isTicked:ticks.length>0&&ticks.every(Boolean)}}
var ticksInBoxes=(lines,wanted)=>lines.flatMap(({text:text3})=>{const[,box,phase]=PHASE_BOX.exec(text3)??[];return box!==
void 0&&withoutZeros(phase)===wanted?box!=="[ ]":[]});var ticksInTables=(lines,wanted)=>tablesIn(lines).flatMap(table=>{
const status=columnOf(table,/^status$/);if(columnOf(table,/^[pf]h?ase$/)!==0||status<0)return[];return table.rows.flatMap(
({cells})=>{const phase=PHASE_CELL.exec(plain2(cells[0]??""))?.[1];return phase!==void 0&&withoutZeros(phase)===wanted?COMPLETE.
test(cells[status]??""):[]})});function successCriteria(lines,wanted){const criteria=[];let place="elsewhere";for(const{
text:text3}of lines){const phase=withoutZeros(PHASE_START.exec(text3)?.[1]);if(phase!==void 0)place=phase===wanted?"phas\
e":"elsewhere";else if(place!=="elsewhere"&&CRITERIA.test(text3)){place="criteria";criteria.push(text3.split(":").slice(
1))}else if(place==="criteria"){if(NEXT_FIELD.test(text3))place="phase";else if(LIST_MARK.test(text3))criteria.push([text3.
replace(LIST_MARK,"")]);else criteria.at(-1)?.push(text3)}}return criteria.map(parts=>plain2(parts.join(" "))).filter(Boolean)}var SEVERITY=/sever|sévér|gravi|schwere|严重|重大|重要度|심각|серь|критичн/;var FILE2=/file|path|location|arquivo|archivo|fichier|datei|文件|ファイル|파일|файл/;
var LINE2=/^(?:lines?|line\(s\)|linhas?|líneas?|lignes?|zeilen?|строка)$|^行/;var PATTERN=/pattern|padrão|patrón|motif|muster|模式|パターン|패턴|паттерн/;
var FINDING=/finding|issue|problem|description|achado|marcador|hallazgo|问题/;var IMPACT=/impa[ck]t|note|nota|auswirkung|影响|影響|영향|влияние/;
var STATUS=/status|estado|statut|verdict|状态|状態|상태|статус/;var TRUTH=/truth|must.have|crit[eé]ri|verdade?/;
var BLOCKER=new RegExp("^\\P{L}*(?:block(?:er|ing)\\b|critical|bloque|bloquant|\u963B\u585E|\u963B\u65AD|\u30D6\u30ED\u30C3\u30AB\u30FC|\u0431\u043B\u043E\u043A\u0435\u0440)|^\u{1F6D1}\\P{L}*$",
"iu");var OTHER_SEVERITY=new RegExp("^\\P{L}*(?:warn|info|none)","iu");var FAILED=new RegExp("^\\P{L}*(?:fail(?:ed)?|miss\
ing|stub|not[ _-]wired)(?!\\p{L})|^[\\s*]*[\u2717\u2718\u274C]","iu");var FAILED_MARK=new RegExp("^\\P{L}*(?:FAILED|MISSI\
NG|STUB|NOT[ _]WIRED)(?![\\p{L}_])|^[\\s*]*[\u2717\u2718\u274C]","u");function readReportTables(body){const{lines,unclosed:unclosed2}=visibleLines(
body);const tables=sectionsOf(lines).flatMap(section=>{const isAnnounced=enclosing(section).some(({title})=>/^.{0,40}anti.?p[aá][dt]/i.
test(title));return tablesIn(section.lines).map(table=>{const severity=severityColumn(table);return{table,severity,listsPatterns:severity>=
0&&(isAnnounced||looksLikePatterns(table))}})});const others=tables.filter(({listsPatterns})=>!listsPatterns).map(({table})=>table);
return{mustHaves:others.flatMap(truthsIn),hasFailedMustHave:unclosed2!==void 0||others.some(hasFailedRow),blockerRows:tables.
flatMap(({table,severity,listsPatterns})=>listsPatterns?blockersIn(table,severity):[])}}function severityColumn(table){const named2=columnOf(
table,SEVERITY);if(named2>=0)return named2;const marked=table.rows.map(({cells})=>cells.findIndex(cell=>new RegExp("^\\P{\
L}*(?:\u{1F6D1}|blocker\\P{L}*$)","iu").test(cell)));return marked.find(place=>place>=0)??-1}var looksLikePatterns=table=>columnOf(
table,STATUS,TRUTH)<0&&(columnOf(table,FILE2)>=0||columnOf(table,SEVERITY)<0);function blockersIn(table,severity){const orElse2=(column,usual)=>column<
0&&usual!==severity?usual:column;const file2=orElse2(columnOf(table,FILE2),0);const line=orElse2(columnOf(table,LINE2),severity===
3?1:-1);const pattern=orElse2(columnOf(table,PATTERN,FINDING),severity-1);const impact=orElse2(columnOf(table,IMPACT),severity+
1);return table.rows.flatMap(({cells})=>{const[title="",reason=""]=[cells[pattern],cells[impact]].map(cell=>plain2(cell??
""));const places=placesIn(plain2(cells[file2]??""),lineIn(cells[line]));if(!isBlocker2(cells[severity]??"")||places.length===
0&&isPlaceholder(title))return[];return[{title:title||reason||"Anti-pattern",reason:reason||void 0,category:"other",places}]})}
var isBlocker2=cell=>BLOCKER.test(cell)||cell.includes("\u{1F6D1}")&&!OTHER_SEVERITY.test(cell);function truthsIn(table){
const column=columnOf(table,TRUTH);return table.rows.map(({cells})=>plain2(cells[column]??"")).filter(truth=>!isPlaceholder(
truth))}function hasFailedRow(table){const status=columnOf(table,STATUS);return table.rows.some(({cells})=>status<0?cells.
some(cell=>FAILED_MARK.test(cell)):FAILED.test(cells[status]??""))}var STATUSES=new Map([["passed","passed"],["pass","passed"],["gaps_found","gaps_found"],["human_needed","human_needed"]]);
var FAILURE_IN_BODY=/^[-*_# ]{0,8}status[*_:` ]{1,8}(?:gaps.found|human.needed|fail)/im;var NEWEST_FINGERPRINT=4;var REMARK_KEYS=[
"truth","finding","must_have","criterion","title","gap","item","description","issue","reason"];var TEST_KEYS=["test","na\
me","truth","behavior","item","description","expected"];var BEHAVIOR_KEYS=["truth","behavior",...TEST_KEYS];var DOCUMENT_STATUS=/^(?:draft|final|done|completed?)$/i;
function readReport(text3){const read2=readFrontMatter(text3);const{fields,repaired,body}=isUnknown(read2)?{...NO_MATTER,
body:text3}:read2;const[verified,score,digest]=["verified","score","covered_digest"].map(key=>textOf(fields.get(key)));const covered=listOf(
fields.get("covered_files"),["path","file"],(_,path2)=>path2);const entriesAt=key=>isLoneWord(fields.get(key))?void 0:fields.
get(key);const asked=listOf(entriesAt("human_verification"),TEST_KEYS,testOf);const unverified=listOf(entriesAt("behavio\
r_unverified_items"),BEHAVIOR_KEYS,testOf);const tried2=fields.get("human_verified");const tables=readReportTables(body);
const mustHaves=fields.get("must_haves");const isUnscoredNote=!(verified??score??digest)&&DOCUMENT_STATUS.test(textOf(fields.
get("status"))??"");const givesVerdict=fields.has("status")&&!isUnscoredNote;return{status:statusOf(read2),isSilent:!isUnknown(
read2)&&!givesVerdict&&!fields.has("gaps")&&!FAILURE_IN_BODY.test(body),verified,score,digest,verifiedAt:timeOf(verified),
scoreIsFull:isFull(score),fingerprint:fingerprintOf(fields,covered),coveredFiles:isUnknown(covered)?[]:covered,gaps:gapsOf(
fields.get("gaps")),advisory:listOf(entriesAt("advisory"),REMARK_KEYS,remarkOf),deferred:listOf(entriesAt("deferred"),REMARK_KEYS,
remarkOf),overrides:listOf(fields.get("overrides"),REMARK_KEYS,remarkOf),tests:isUnknown(asked)?asked:isUnknown(unverified)?
unverified:[...asked,...unverified],humanVerified:typeof tried2==="string"?[]:listOf(tried2,TEST_KEYS,testOf),...tables,
mustHaves:[...tables.mustHaves,...isUnknown(mustHaves)?[]:mustHavesOf(mustHaves)],repaired}}var NO_MATTER={fields:new Map,
repaired:[],body:""};function statusOf(matter){if(isUnknown(matter))return matter;if(!matter.span)return unknown2("it do\
es not start with front matter");const value=matter.fields.get("status");if(isUnknown(value))return value;if(typeof value!==
"string")return unknown2("its front matter gives no status");return STATUSES.get(value.trim().toLowerCase())??unknown2(`\
its status is "${clip(value,60)}", not passed, gaps_found or human_needed`)}function timeOf(text3=""){const parts=/^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?(?: \(|$)/i.
exec(text3);if(!parts)return void 0;const[,day="",time="00:00",zone="Z"]=parts;const at=Date.parse(`${day}T${time}${zone.
replace(/UTC|z/i,"Z")}`);return Number.isNaN(at)?void 0:at}function isFull(score=""){const fractions=[...score.matchAll(
/(?<!\d)(\d+)(?: ?\/ ?| of )(\d+)/g)];return fractions.length>0&&fractions.every(([,got,of])=>Number(got)===Number(of)&&
Number(of)>0)}function fingerprintOf(fields,covered){const digest=fields.get("covered_digest")??null;if(digest===null&&(fields.
get("covered_files")??null)===null)return void 0;if(isUnknown(covered))return covered;if(isUnknown(digest))return digest;
if(covered.length===0)return unknown2("covered_files names no file");if(typeof digest!=="string")return unknown2("it has\
 covered_files but no covered_digest");const[,version,sha256]=/^v([1-9]\d*):sha256:([\da-f]{64})$/.exec(digest.trim().toLowerCase())??
[];if(sha256===void 0)return unknown2(`covered_digest is "${clip(digest,60)}", not v4:sha256: and 64 hex digits`);return Number(
version)>NEWEST_FINGERPRINT?unknown2(`its version is newer than ${NEWEST_FINGERPRINT}, the last that this gate knows`):{
version:Number(version),sha256}}function remarkOf(entry,title){const say=key=>textOf(fieldOf(entry,key));const labelled=(label,key)=>say(
key)&&`${label}: ${say(key)??""}`;const artifacts=["artifacts","files"].flatMap(key=>entriesOf(fieldOf(entry,key)));const reasons=[
say("reason"),labelled("Missing","missing"),labelled("Addressed in","addressed_in"),labelled("Evidence","evidence")];return{
title,reason:reasons.filter(Boolean).join("\n")||void 0,category:categorySchema.safeParse(say("category")?.toLowerCase()).
data??"other",places:(isFields(entry)?[...artifacts,entry]:[]).flatMap(artifact=>placesIn(textOf(isFields(artifact)?artifact.
get("path")??artifact.get("file"):artifact),lineIn(textOf(fieldOf(artifact,"line")))))}}function gapsOf(value){if(isLoneWord(
value))return unknown2(`"gaps" says "${clip(value,40)}" and lists none`);return listOf(value,REMARK_KEYS,(entry,title)=>({
...remarkOf(entry,title),resolved:textOf(fieldOf(entry,"status"))?.toLowerCase()==="resolved"}))}function testOf(entry,title){
const say=key=>textOf(fieldOf(entry,key));const name2=wordsOf(title).size>0?title:`Test ${title}`;return{name:name2,steps:say(
"test")===title?void 0:say("test"),expected:say("expected"),covers:entriesOf(fieldOf(entry,"covers")).map(path2=>titleOf(
path2,["path"])),whyHuman:say("why_human")??say("why"),retestReason:say("retest_reason"),uatRow:say("uat_row"),isProse:![
...TEST_KEYS,"uat_row"].some(say)}}var FIELD=/^(?:[-*+]\s+)?[*_`]{0,2}(result|expected|retest_reason)[*_`]{0,2} ?:(?:\*\*|__|[*_`](?= ))?\s*/i;var LABEL=/^(?:(?:test|uat|tc|t)[ #-]{0,2})?(\d{1,9}(?:\.\d+)*[a-z]?)(?:[.:)](?!\d)|\s[—–-]|$)\s*|^test:\s*/i;
var PASS=new RegExp("^pass(?:ed)?(?![\\p{L}\\p{N}]|[_-]\\p{L})","iu");var ISSUE=new RegExp("^(?:issues?|fail(?:ed|s|ure)\
?)(?!\\p{L})","iu");var OPEN=new RegExp("^(?:pending|skip(?:ped)?|blocked|partial)(?!\\p{L})","iu");var UNDECIDED=new RegExp(
"^pass(?:ed)?[\\s*`\\]]*(?:\\?|(?:[/|,]|or\\b)\\P{L}*(?:fail|issue|pending|skip|blocked)\\p{L}*\\P{L}*(?:$|[/|]))","iu");
var LONE_TICK=/^[\s*`[]*[✅✓✔]\uFE0F?[\s*`\]]*$/u;var TICK=/[✅✓✔]/u;var CROSS=/[❌✗✘🚫]/u;var DOUBT=/~~|[?⏳⚠☐⬜]|\[ \]/u;
var BOX=new RegExp("(\\[[ x]\\]|[\u2610\u2B1C\u25A1\u2611\u2612\u2705\u2713\u2714]|(?<![\\p{L}\\p{N}])x(?= ))[\\uFE0F *]{0,4}(\\p{L}+)",
"giu");var EMPTY_BOX=/\[ \]|[☐⬜□]/u;function verdictOf2(result){if(LONE_TICK.test(result))return"pass";const boxes=[
...result.matchAll(BOX)].filter(([,,word2=""])=>isVerdictWord(word2));if(boxes.length>1||boxes[0]&&!/[\p{L}\p{N}]/u.test(
result.slice(0,boxes[0].index))){const ticked=boxes.filter(([,box=""])=>!EMPTY_BOX.test(box));const verdicts=ticked.map(
({0:option,2:word2="",index:index2})=>plainVerdict(boxes.length>1?word2:result.slice(index2+option.length-word2.length)));
return agreed(verdicts)}return plainVerdict(result)}function plainVerdict(result){const decoration=/^[^\p{L}\p{N}]*/u.exec(
result)?.[0]??"";const words=result.slice(decoration.length);if(CROSS.test(decoration)&&TICK.test(decoration))return"ope\
n";if(CROSS.test(decoration)||ISSUE.test(words))return"issue";return PASS.test(words)&&!UNDECIDED.test(words)&&!DOUBT.test(
decoration)?"pass":"open"}var isVerdictWord=word2=>PASS.test(word2)||ISSUE.test(word2)||OPEN.test(word2);function agreed(verdicts){
if(verdicts.includes("issue"))return"issue";return verdicts.length>0&&verdicts.every(verdict=>verdict==="pass")?"pass":"\
open"}var looksLikeResult=cell=>cell.length<=24&&(verdictOf2(cell)!=="open"||EMPTY_BOX.test(cell)||OPEN.test(cell.replace(
new RegExp("^\\P{L}+","u"),"")));var RESULT=/^(?!.*(?:expect|esperad|actual))(?:.*(?:result|status|outcome|verdict|estado|statut|ergebnis|结果|結果)|pass)/;
var NUMBER=/^(?:#|id|no\.?|nº|test (?:#|id|no\.?))$/;var NAME=/test|name|scenario|description|check|cenário|item/;function resultColumnsOf({
header,rows},expected){const onlyResults=new Map;for(const{cells}of rows){for(const[place,cell]of cells.entries()){if(cell!==
"")onlyResults.set(place,onlyResults.get(place)!==false&&looksLikeResult(cell))}}return header.flatMap((name2,place)=>place!==
expected&&(RESULT.test(name2)||onlyResults.get(place))?place:[])}function numberColumnOf(table){const startsWithNumbers=table.
rows.every(({cells})=>/^\D{0,4}\d+[a-z]?$/.test(cells[0]??""));return startsWithNumbers?0:columnOf(table,NUMBER)}var isTally=table=>columnOf(
table,/^(?:count|total|amount)$/)>=0;function rowsOfTable(table){if(isTally(table))return[];const expected=columnOf(table,
/expect|esperad/);const resultColumns=resultColumnsOf(table,expected);if(resultColumns.length===0)return[];const number=numberColumnOf(
table);const taken=new Set([number,...resultColumns]);const others=[...table.header.keys()].filter(place=>!taken.has(place));
const name2=others.find(place=>NAME.test(table.header[place]??""))??others[0]??number;return table.rows.map(({cells,number:line})=>{
const results=cells.filter((_,place)=>place!==number&&taken.has(place));if(results.length<resultColumns.length)results.push(
"");const label=plain2(cells[number]??"");return{label:LABEL.exec(label)?.[1]??(label||void 0),name:plain2(cells[name2]??
"")||`Row on line ${line}`,line,expected:cells[expected],result:results.filter(Boolean).join("; ")||"missing",verdict:agreed(
results.map(verdictOf2)),retestReason:cells.findLast(cell=>/^retest_reason:/.test(cell))?.replace(FIELD,""),resultLines:[],
reasonLines:[],resultColumns}})}var UNRESOLVED=new RegExp("^\\P{L}*(?:fail(?:ed|ing)?|issue|(?:re)?open(?:ed)?|un(?:resolved|fixed)|not.(?:resolved|fixed\
)|partial|diagnosed|blocked|pending|in.progress)(?!\\p{L})","iu");var TITLE_KEYS=["truth","title","gap","description","r\
eason"];function failedGaps(source,firstNumber){const unfenced=source.map(line=>/^\s*(?:```|~~~)/.test(line)?"":line).join(
"\n");const entries2=sectionsOf(visibleLines(unfenced,firstNumber).lines).flatMap(({title,number,lines})=>[...entriesIn(
lines,{opening:title||"Gap",line:number,lines:[]}),...tablesIn(lines).flatMap(entriesInTable)]);return entries2.flatMap(
({opening,line,lines})=>{const isGraded=["truth","severity"].every(key=>valueIn(lines,key));const status=valueIn(lines,"\
status")??valueIn(lines,"resolution")??(isGraded?"open":void 0);if(status===void 0||!UNRESOLVED.test(status))return[];const name2=TITLE_KEYS.
map(key=>valueIn(lines,key)).find(Boolean)??plain2(opening);const row=/^\d+[a-z]?$/.exec(valueIn(lines,"test")??"")?.[0]??
"";return[{number:row,name:name2,line,result:status,verdict:"issue"}]})}function entriesIn(lines,ofHeading){const entries2=[
ofHeading];let indent=Infinity;for(const line of lines){const isItem=LIST_ITEM.test(line.text)&&line.indent<=indent;const isField=valueIn(
[line],"status")!==void 0&&!line.text.includes("{");if(isItem&&(!isField||valueIn(entries2.at(-1)?.lines??[],"status")!==
void 0))entries2.push({opening:line.text.replace(LIST_ITEM,""),line:line.number,lines:[]});if(isItem)indent=line.indent;
entries2.at(-1)?.lines.push(line)}return entries2}function entriesInTable(table){if(isTally(table))return[];const status=columnOf(
table,/^status$/,/status$/);const keys=table.header.map((key,at)=>at===status?"status":key);const isName=(cell,at)=>at!==
status&&keys[at]!=="severity"&&new RegExp("\\p{L}","u").test(cell);return table.rows.filter(({cells})=>verdictOf2(cells[status]??
"")!=="issue"&&!cells.every(isPlaceholder)).map(({cells,number})=>({opening:cells.find(isName)??`Gap on line ${number}`,
line:number,lines:keys.map((key,at)=>({text:`${key}: ${cells[at]??""}`,number,indent:0,block:[]}))}))}function valueIn(lines,key){
const onItsLine=new RegExp(`^(?:[-*+] +)?${key}: *(.*)`,"i");const inBraces=new RegExp(`[{,] *${key}: *("[^"]*"|[^,}]*)`,
"i");return lines.toSorted((a,b)=>a.indent-b.indent).map(({text:text3,block})=>{const value=(/^- +\{/.test(text3)?inBraces:
onItsLine).exec(plain2(text3))?.[1];return value!==void 0&&block.length>0?block.join(" "):value}).find(Boolean)?.trim().
replace(/^(["'])(.*)\1$/,"$2")}var TESTS=new RegExp("^\\P{L}*(?:tests|testes|test cases|pruebas)\\P{L}*$","iu");var ASIDE=new RegExp("^\\P{L}*(?:summary\
|gaps|current test|overall|results?|sign.?off|resumo|resumen)\\P{L}*$","iu");var SUMMARY=new RegExp("^\\P{L}*(?:summary|g\
aps)\\P{L}*$","iu");var PAST=String.raw`(?:resolved|closed|fixed|addressed|previous|prior|earlier)\b`;var GAPS=new RegExp(
String.raw`^\P{L}*(?:(?!${PAST})\p{L}+ (?:and |& )?)?gaps\b(?![ :—–-]+${PAST})`,"iu");var HISTORY_KEY=/^(?:[-*+] +)?(?=[\w ()]{1,40}:$).*(?:histor|previous|earlier|prior|original|initial|first|superseded|\bpast[ _:]|attempt(?:s|.?\d)|rounds|runs|\blog\b)/i;
var HISTORY_HEADING=new RegExp("^\\P{L}*(?:(?:test|result|retest) )?(?:histor|previous|earlier|prior|superseded|attempts)",
"iu");var isLabelled=({title})=>LABEL.test(plain2(title));var isCalled=(name2,section)=>name2.test(section.title)&&!(isLabelled(
section)&&(section.level>2||fieldsIn(section.lines,"result").length>0));var isTestsSection=section=>isCalled(TESTS,section);
function readUat(text3){const matter=readFrontMatter(text3);const body=isUnknown(matter)?text3:matter.body;const{lines,unclosed:unclosed2}=visibleLines(
body,text3.slice(0,text3.length-body.length).split("\n").length);const sections=sectionsOf(withoutHistory(lines));const found=[
...headingRows(sections),...sections.flatMap(tableRows)].sort((a,b)=>a.line-b.line);const rows=found.map(({label,...row},place)=>({
...row,number:label===void 0?place+1:/^\d+$/.test(label)?Number(label):label}));return{rows,gaps:gapsIn2(sections,text3.
split("\n")),sections,problem:unclosed2}}function gapsIn2(sections,source){const headings=new Set(sections.filter(section=>isCalled(
GAPS,section)));return sections.flatMap((section,place)=>{if(enclosing(section).findLast(around=>headings.has(around))!==
section)return[];const next=sections.find((other,at)=>at>place&&other.level<=section.level);return failedGaps(source.slice(
section.number,next&&next.number-1),section.number+1)})}function withoutHistory(lines){const history=new Set;const withOwnResult=new Set;
for(const section of sectionsOf(lines)){const isHistory=enclosing(section).some(around=>HISTORY_HEADING.test(around.title)&&
!isLabelled(around)&&withOwnResult.has(around.parent));const earlier=new Set(isHistory?section.lines:linesUnderHistoryKeys(
section.lines));const hasOwnResult=fieldsIn(section.lines,"result").some(line=>!earlier.has(line));if(hasOwnResult&&section.
level>1)withOwnResult.add(section);const passes2=fieldsIn([...earlier],"result").filter(line=>verdictOf2(valueOf2(line))===
"pass");for(const line of hasOwnResult||isHistory?earlier:passes2)history.add(line)}return lines.filter(line=>!history.has(
line))}function linesUnderHistoryKeys(lines){let key;return lines.filter(line=>{const mayBeLevel=key&&!LIST_ITEM.test(key.
text)&&(LIST_ITEM.test(line.text)||line.text.startsWith("|"));if(key&&line.indent>key.indent-Number(mayBeLevel))return true;
key=HISTORY_KEY.test(plain2(line.text))?line:void 0;return false})}var fieldsIn=(lines,name2)=>lines.filter(({text:text3})=>FIELD.
exec(text3)?.[1]?.toLowerCase()===name2);var valueOf2=({text:text3,block})=>block.length>0?block.join("\n").trim():text3.
replace(FIELD,"");function headingRows(sections){const owners=new Map;const groups=new Set;const labelled=new Set(sections.
filter(isLabelled));for(const section of sections){const owner=enclosing(section).find(around=>around.level>1&&labelled.
has(around))??section;const lines=owners.get(owner)??[];for(const line of section.lines)lines.push(line);owners.set(owner,
lines);if(isLabelled(section))groups.add(section.parent);if(tableRows(section).length>0)groups.add(owner)}const testsSections=new Set(
sections.filter(isTestsSection));return[...owners].flatMap(([section,lines])=>{const resultLines=fieldsIn(lines,"result");
const reasonLines=fieldsIn(lines,"retest_reason");const[expected]=fieldsIn(lines,"expected").map(valueOf2);const results=resultLines.
map(valueOf2);const verdict=agreed(results.map(verdictOf2));const isAside=section.level===0||isTestsSection(section)||isCalled(
ASIDE,section);const isAmongTests=enclosing(section).some(around=>testsSections.has(around));const signs=[isLabelled(section),
isAmongTests,expected!==void 0].filter(Boolean);const isRow=results.length>0||signs.length>=2&&!groups.has(section);if(!isRow||
isAside&&verdict!=="issue")return[];const title=plain2(section.title);const label=LABEL.exec(title);return[{label:label?.[1],
name:title.slice(label?.[0].length)||title||"Result",line:section.number,expected,result:results.filter(Boolean).join(";\
 ")||"missing",verdict,retestReason:reasonLines.map(valueOf2).at(-1),resultLines,reasonLines}]})}function tableRows(section){
const tables=tablesIn(section.lines);const isDetail=tables.length>0&&(isCalled(SUMMARY,section)||fieldsIn(section.lines,
"result").length>0);return tables.flatMap(rowsOfTable).filter(({verdict})=>!isDetail||verdict==="issue")}var Documents=class{#fetcher;#texts=new Map;#reports=new Map;constructor(fetcher){this.#fetcher=fetcher}async load(files){
const wanted=files.filter(isRegularFile).filter(({blob,size})=>size<=LIMITS.documentBytes&&!this.#texts.has(blob));for await(const[
blob,text3]of this.#fetcher.texts(wanted))this.#texts.set(blob,endsLinesInCr(text3)?text3.replaceAll("\r","\n"):text3)}text(entry){
if(!isRegularFile(entry))return unknown2("it is a link or a submodule, not a file");if(entry.size>LIMITS.documentBytes)return unknown2(
`it is larger than ${formatBytes(LIMITS.documentBytes)}`);return this.#texts.get(entry.blob)??unknown2("it is not text")}report(entry){
const report=this.#reports.get(entry?.blob)??this.#parse(entry,readReport);this.#reports.set(entry?.blob,report);return report}uat(entry){
return this.#parse(entry,readUat)}plan(entry){return this.#parse(entry,readPlan)}#parse(entry,read2){const text3=this.text(
entry);return isUnknown(text3)?text3:read2(text3)}};var MOST_VERSIONS=100;async function readPhases(repository,folders,planning,documents,alongside=[]){if(folders.length===
0)return[];const{commit,files}=planning;const paths=folders.flatMap(({kind,reports,uats})=>kind==="archived"?reports:[...reports,
...uats]);const namesOf2=path2=>[path2,formerPath(path2,planning.changes)??[]].flat();const histories=paths.length>0?await repository.
fileHistories(commit,[...new Set(paths.flatMap(namesOf2))],MOST_VERSIONS):void 0;const lineages=new Map(paths.map(path2=>[
path2,lineageOf(namesOf2(path2),histories,planning)]));const changes=new Map(planning.changes.map(change=>[change.path,change]));
const onBase=path2=>changes.has(path2)?namesOf2(path2).map(name2=>changes.get(name2)?.before).find(Boolean):files.get(path2);
const roadmapOf=folder=>roadmapsOf(folder).map(path2=>files.get(path2)).find(Boolean);await documents.load([...alongside,
...[...lineages.values()].flatMap(({versions})=>versions.map(({entry})=>entry)),...folders.flatMap(folder=>[...folder.plans.
map(path2=>files.get(path2)),roadmapOf(folder),...folder.reports.map(onBase)])]);const track=(path2,read2)=>{const lineage=lineages.
get(path2);if(!lineage)return[];const versions=lineage.versions.map(({entry,...version})=>({...version,blob:entry.blob,content:read2(
entry)}));return[{path:path2,content:read2(files.get(path2)),versions,cutShort:lineage.cutShort}]};return folders.map(folder=>{
const roadmap=folder.kind==="task"?void 0:roadmapOf(folder);const text3=roadmap?documents.text(roadmap):"";const named2=folder.
reports.flatMap(path2=>track(path2,entry=>documents.report(entry))).map(report=>({...report,onBase:onBase(report.path)&&
documents.report(onBase(report.path))}));const worksheets=worksheetsAmong(named2);const reports=named2.filter(({path:path2})=>!worksheets.
includes(path2));return{folder:{...folder,reports:reports.map(({path:path2})=>path2)},reports,worksheets,uats:folder.uats.
flatMap(path2=>track(path2,entry=>documents.uat(entry))),plans:plansOf(folder,planning,documents),roadmap:isUnknown(text3)?
{criteria:text3,isTicked:false}:readRoadmap(text3,folder.name)}})}var plansOf=({plans},{files},documents)=>plans.map(path2=>({
path:path2,content:documents.plan(files.get(path2))}));var toTheSecond=commit=>({...commit,authoredAt:commit.authoredAt.
replace(/\.\d+Z$/,"Z")});function lineageOf(names2,histories,{commit:head,files}){const versions=[];let cutShort;for(const path3 of names2){
const found=histories?.get(path3)??[];if(isUnknown(found))cutShort=found;else{for(const{commit,entry:entry2}of found)if(entry2)
versions.push({commit:toTheSecond(commit),path:path3,entry:entry2});if(found.length>=MOST_VERSIONS)cutShort=unknown2(`${path3}\
 has ${MOST_VERSIONS} versions or more`)}if(cutShort)break}const[path2=""]=names2;const entry=files.get(path2);if(!entry||
versions[0]?.entry.blob===entry.blob)return{versions,cutShort};return{versions:[{commit:{sha:head,parents:[],authoredAt:""},
path:path2,entry}],cutShort:cutShort??unknown2(`the commit that wrote ${path2} was not found`)}}function planningAmong(list2,fetcher,history){return fetcher.settle(()=>({commit:history.commit,files:new Map(list2().filter(
isPlanning).flatMap(path2=>{const entry=history.tree.get(path2);return entry?[[path2,entry]]:[]})),changes:history.files.
filter(({path:path2})=>isPlanning(path2))}))}var besideChanges=({files,tree})=>foldersAbove(files.map(({path:path2})=>path2)).
map(root=>root===""?".planning":`${root}/.planning`).flatMap(folder=>tree.isFolder(folder)?tree.paths(folder):[]);async function collectGsd(fetcher,history){
const planning=await planningAmong(()=>besideChanges(history),fetcher,history);const folders=foldersAmong(planning.files.
keys(),planning.changes);if(folders.length===0)return NO_GSD;const inPlay=foldersInPlay(planning.changes);const idle=folders.
filter(({path:path2,kind,reports})=>!inPlay.has(path2)&&kind!=="archived"&&reports.length>0);const mayBeFinished=folder=>folder.
kind==="phase"&&folder.reports.length===0&&[...roadmapsOf(folder),...folder.plans].some(path2=>history.inPullRequest(path2));
const documents=new Documents(fetcher);const touched=folders.filter(folder=>inPlay.has(folder.path)||mayBeFinished(folder));
const idleReports=idle.flatMap(({reports})=>reports.map(path2=>planning.files.get(path2)));const atHead=await readPhases(
fetcher.repository,touched,planning,documents,idleReports);const candidates=atHead.filter(phase=>inPlay.has(phase.folder.
path)||whyReportIsDue(phase));await documents.load(idleReports);const[phases,idlePhases]=await Promise.all([withMerged(candidates,
planning,history.mergeBase,fetcher,documents),touchedAmong(idle,planning,history,fetcher,documents)]);return{inPlay:phases.
filter(({folder,merged})=>inPlay.has(folder.path)||!merged||!whyReportIsDue(merged)),idle:idlePhases}}async function withMerged(phases,{
files,changes},mergeBase,{repository},documents){const filesOnBase=new Map(files);for(const{path:path2,before}of changes){
if(before)filesOnBase.set(path2,before);else filesOnBase.delete(path2)}const foldersOnBase=foldersAmong(filesOnBase.keys(),
[]);const pairs=phases.flatMap(phase=>{const folder=isVerifiedAnew(phase)?void 0:folderOnBase(phase.folder,foldersOnBase,
changes);return folder?{phase,folder}:[]});const base={commit:mergeBase,files:filesOnBase,changes:[]};const merged=await readPhases(
repository,pairs.map(({folder})=>folder),base,documents);return phases.map(phase=>({...phase,merged:merged[pairs.findIndex(
pair=>pair.phase===phase)]}))}async function touchedAmong(folders,planning,history,fetcher,documents){const phases=folders.
map(folder=>{const reports=folder.reports.map(path2=>documents.report(planning.files.get(path2))).flatMap(report=>isUnknown(
report)?[]:report);return{folder,reports,goesByPlans:reports.some(({coveredFiles:coveredFiles3})=>coveredFiles3.length===
0)}});const planned=phases.filter(({goesByPlans})=>goesByPlans);await documents.load(planned.flatMap(({folder})=>folder.
plans.map(path2=>planning.files.get(path2))));const covers=phases.map(({folder,reports,goesByPlans})=>{const plans=goesByPlans?
plansOf(folder,planning,documents):[];return{folder,covered:reports.map(report=>coveredBy({folder,plans},report,history))}});
return fetcher.settle(()=>covers.flatMap(({folder,covered})=>{const touched=history.files.map(({path:path2})=>path2).filter(
path2=>covered.some(files=>files.has(path2)));return touched.length>0?{folder,touched}:[]}))}var ENTRY=/^\s*(?:"((?:[^"\\]|\\.)+)"|([^\s#"]\S*))\s+(\S.*)/;var ATTRIBUTE=/^([-!]?)linguist-(generated|vendored)(?:=(.*))?$/;
function generatedPaths(files){const settings=[...files].sort(([a],[b])=>a.length-b.length).flatMap(([path2,text3])=>text3.
split(/\r?\n/).flatMap(line=>settingsOf(line,path2.slice(0,path2.lastIndexOf("/")+1))));return path2=>["generated","vend\
ored"].some(name2=>settings.findLast(({attribute,applies:applies2})=>attribute===name2&&applies2(path2))?.isSet)}function settingsOf(line,folder){
const[,quoted,bare,attributes=""]=ENTRY.exec(line)??[];const pattern=quoted?.replace(/\\(["\\])/g,"$1")??bare;const found=attributes.
split(/\s+/).map(word2=>ATTRIBUTE.exec(word2)).filter(match=>match!==null);if(pattern===void 0||found.length===0||pattern.
startsWith("!")||pattern.endsWith("/"))return[];const glob3=pattern.includes("/")?pattern.replace(/^\//,""):`**/${pattern}`;
const matches=globTest(glob3,{braces:false});const applies2=path2=>path2.startsWith(folder)&&matches(path2.slice(folder.
length));return found.map(([,negation,attribute="",value])=>({applies:applies2,attribute,isSet:negation===""&&value!=="f\
alse"}))}var isReadable=entry=>isRegularFile(entry)&&entry.size<=LIMITS.scannedBytes;var unread=commit=>unknown2(`commit ${shortSha(
commit)} could not be read`);var pairKey=pair=>pair.toSorted().join(" ");var Objects=class{listings=new Map;ancestries=new Map;mergeBases=new Map;texts=new Map;hashes=new Map;#wanted=noneWanted();#misses=0;#isAttempting=false;#trees=new Map;#memos=new Map;#provisional=new Set;tree(commit){
const top=this.#lookUp(this.listings,commit,this.#wanted.commits,commit)??unread(commit);if(isUnknown(top))return top;const tree=this.#trees.
get(commit)??new Tree(commit,this);this.#trees.set(commit,tree);return tree}listing(id){const listing=this.listings.get(
id);if(isUnknown(listing))throw new Error(`Folder ${shortSha(id)} of the repository could not be read.`);return listing}want(id,need,guesses=[]){
if(!this.#isAttempting)throw new Error(`Folder ${shortSha(id)} was needed before it had been read.`);this.#misses++;this.#wanted[need].
set(id,id);for(const guess of guesses)this.#wanted.guesses.set(`${id} ${guess.path}`,guess)}ancestry(commit){return this.#lookUp(
this.ancestries,commit,this.#wanted.ancestries,commit)??unread(commit)}mergeBase(commit,other){if(commit===other)return commit;
const pair=[commit,other];return this.#lookUp(this.mergeBases,pairKey(pair),this.#wanted.mergeBases,pair)??unread(commit)}text(file2){
if(!isReadable(file2))return void 0;return this.#lookUp(this.texts,file2.blob,this.#wanted.texts,file2)??void 0}hashesOf(file2){
return isReadable(file2)?this.#lookUp(this.hashes,file2.blob,this.#wanted.hashes,file2):void 0}isProvisional(compute){const missesBefore=this.#misses;
compute();return this.#misses>missesBefore}memo(key,compute){if(this.#provisional.has(key))this.#misses++;else if(!this.#memos.
has(key)){if(this.isProvisional(()=>this.#memos.set(key,compute())))this.#provisional.add(key)}return this.#memos.get(key)}attempt(compute){
this.#isAttempting=true;try{return{value:compute(),missing:this.#takeMissing()}}finally{this.#isAttempting=false}}#takeMissing(){
if(this.#misses===0)return void 0;const{commits,named:named2,compared,whole,guesses,ancestries,mergeBases,texts,hashes}=this.#wanted;
for(const key of this.#provisional)this.#memos.delete(key);this.#provisional.clear();[this.#wanted,this.#misses]=[noneWanted(),
0];const isEarly=[commits,named2,mergeBases,texts].some(({size})=>size>0);if(isEarly)compared.clear();if(isEarly||compared.
size>0)whole.clear();return{commits:[...commits.values()],named:[...named2.values()],compared:[...compared.values()],whole:[
...whole.values()],guesses:[...guesses.values()],ancestries:[...ancestries.values()],mergeBases:[...mergeBases.values()],
texts:[...texts.values()],hashes:[...hashes.values()]}}#lookUp(known2,key,wanted,want){if(!known2.has(key)){wanted.set(key,
want);this.#misses++}return known2.get(key)}};function noneWanted(){return{commits:new Map,named:new Map,compared:new Map,
whole:new Map,guesses:new Map,ancestries:new Map,mergeBases:new Map,texts:new Map,hashes:new Map}}var ATTRIBUTES=".gitattributes";var BINARY_NAME=/\.(?:png|jpe?g|gif|webp|ico|bmp|avif|psd|tiff?|woff2?|[ot]tf|eot|mp[34]|mov|webm|wav|pdf|zip|gz|tgz|xz|bz2|7z|jar|wasm|exe|dll|so|dylib|class|pyc|onnx|parquet)$/i;
var SMALL_CHANGE={files:100,bytes:2e5};async function generatedFiles(repository,history,{baseTip,attributes}){const nested=foldersAbove(
history.files.map(({path:path2})=>path2)).slice(1).map(folder=>`${folder}/${ATTRIBUTES}`).filter(path2=>history.inPullRequest(
path2)||history.tree.has(path2));const below=nested.length>0?await repository.textsAt(baseTip,nested,LIMITS.configBytes):
[];const texts=[[ATTRIBUTES,attributes],...below].flatMap(([path2,text3])=>typeof text3==="string"?[[path2,text3]]:[]);return generatedPaths(
new Map(texts))}var isSmall=files=>files.length<=SMALL_CHANGE.files&&files.reduce((sum,{size})=>sum+size,0)<=SMALL_CHANGE.
bytes;function worthFetchingAlong(files,marked){const guesses=[files,files.filter(({path:path2})=>marked.has(path2))];return guesses.
map(guess=>guess.map(({before})=>before).filter(isReadable)).find(isSmall)??[]}async function collectMarkers(fetcher,history,config,base,remembered2){
const isScanned=scannedPaths(config,await generatedFiles(fetcher.repository,history,base));const files=history.files.flatMap(
({path:path2,before,after})=>isRegularFile(after)&&isScanned(path2)&&!BINARY_NAME.test(path2)?{path:path2,before,entry:after}:
[]);const pathsByBlob=groupBy(files,({entry})=>entry.blob);const findMarkers=markerFinder(config.debt.references);const found=new Map;
const readable=files.map(({entry})=>entry).filter(isReadable);const olds=worthFetchingAlong(files,new Set(remembered2.map(
({file:file2})=>file2)));for await(const[blob,text3]of fetcher.texts([...readable,...olds])){for(const{path:path2}of pathsByBlob.
get(blob)??[]){const markers=findMarkers(text3,path2);if(markers.length>0&&!isMinified(path2,text3))found.set(path2,markers)}}
const tooLarge=unknown2(`it is larger than ${formatBytes(LIMITS.scannedBytes)}`);return new Map(files.flatMap(({path:path2,
entry})=>{const markers=entry.size>LIMITS.scannedBytes?tooLarge:found.get(path2);return markers?[[path2,markers]]:[]}))}function readPlan2(path2,text3){const frontMatter=isUnknown(text3)?text3:readFrontMatter(text3);if(isUnknown(frontMatter))
return{path:path2,values:frontMatter};const metadata=frontMatter.fields.get("metadata");if(isUnknown(metadata))return{path:path2,
values:metadata};const values=new Map;for(const[key,value]of[...frontMatter.fields,...isFields(metadata)?metadata:[]]){if(value!==
null)values.set(key,together(values.get(key),asStated(key,value)))}return{path:path2,values}}function asStated(key,value){
if(isUnknown(value)||typeof value==="string")return value;if(isList(value)&&value.every(entry=>typeof entry==="string"))
return value;return unknown2(`"${key}" in its front matter is neither a value nor a list of values`)}function together(first2,second){
if(first2===void 0||isUnknown(second))return second;return isUnknown(first2)?first2:[first2,second].flat()}function withVerdict(text3,failure){
const[gate,status]=failure===void 0?["pass","completed"]:[`fail: ${failure}`,"failed"];const withStatus=setFrontMatterValue(
text3,["status"],status);return isUnknown(withStatus)?withStatus:setFrontMatterValue(withStatus,["metadata","gate"],gate)}async function collectPlans(repository,{files},config,named2){const isPlan=pathsMatching(config.plans);const changed=files.
filter(({path:path2})=>isPlan(path2)&&path2!==named2?.path);if(changed.length===0&&!named2)return[];const moved2=new Set(
movedFiles(changed).values());const written=changed.flatMap(({path:path2,after})=>after&&!moved2.has(path2)?{path:path2,
entry:after}:[]);const texts=await repository.texts(written.map(({entry})=>entry).filter(entry=>fits(entry,LIMITS.documentBytes)));
const plans=written.map(({path:path2,entry})=>readPlan2(path2,texts.get(entry.blob)??whyUnread(entry)));return named2?[...plans,
named2]:plans}var fits=(entry,maxBytes)=>isRegularFile(entry)&&entry.size<=maxBytes;var whyUnread=({size})=>unknown2(size>
LIMITS.documentBytes?`it is over the limit of ${formatBytes(LIMITS.documentBytes)}`:"it is not a text file");var VERSION=1;var AFTER_CRASH=" ";var name=string().regex(/\S/);var TRUST_LOG={path:".convergence-gate/trust.jsonl",schema:object(
{id:name,state:_enum(TRUST_STATES),by:name,at:name})};var AFFIRMATIONS={path:".convergence-gate/affirmations.jsonl",schema:object(
{id:name,by:name,at:name})};function parseLog(format,text3){const lines=text3.replace(/^\uFEFF/,"").split("\n");const entries2=[];
for(const[index2,line]of lines.entries()){if(line.trim()==="")continue;const value=jsonOn(line);const next=lines[index2+
1];if(value===void 0&&looksCutShort(line)){if(next===void 0)return{entries:entries2,cutShortAt:index2+1};if(next.startsWith(
`${AFTER_CRASH}{`))continue}entries2.push(entryOf2(format,value,index2+1))}return{entries:entries2}}var looksCutShort=line=>[
"{","\0"].includes(line.trimStart().charAt(0));function jsonOn(line){try{return JSON.parse(line)}catch{return void 0}}function entryOf2({
path:path2,schema},value,line){const damaged=cause=>new InputError(`${path2}, line ${line}, is damaged: ${cause}. Mend o\
r delete that line; nothing was rewritten.`);if(typeof value!=="object"||value===null||Array.isArray(value))throw damaged(
"it is not a JSON object");if("version"in value&&value.version!==VERSION){const version=typeof value.version==="object"?
"unknown":clip(JSON.stringify(value.version),20);throw new InputError(`${path2}, line ${line}, is of version ${version},\
 and this release reads version ${VERSION}. Update Convergence Gate.`)}const parsed=schema.safeParse(value);if(parsed.success)
return parsed.data;const key=String(parsed.error.issues[0]?.path[0]);throw damaged(`"${key}" must be ${key==="state"?`on\
e of ${TRUST_STATES.join(", ")}`:"a text that is not empty"}`)}function additionTo(format,text3,entries2){const{cutShortAt}=parseLog(
format,text3);if(entries2.length===0)return"";const lineEnd=text3.includes("\r\n")?"\r\n":"\n";const opening=text3===""||
text3.endsWith("\n")?"":lineEnd;const lines=entries2.map(entry=>JSON.stringify(format.schema.parse(entry))+lineEnd);return opening+
(cutShortAt===void 0?"":AFTER_CRASH)+lines.join("")}async function collectTrust(repository,baseTip){const texts=await repository.textsAt(baseTip,[TRUST_LOG.path,AFFIRMATIONS.
path],LIMITS.resultsBytes);const problems=[];function entriesOf2(format){const text3=texts.get(format.path)??"";try{if(isUnknown(
text3))throw new InputError(`${format.path} cannot be read: ${text3.unknown}.`);return parseLog(format,text3).entries}catch(error){
if(!(error instanceof InputError))throw error;problems.push(`On the base branch, ${error.message} Until then, that file \
settles no dispute.`);return[]}}return{latest:latestById(entriesOf2(TRUST_LOG)),affirmed:latestById(entriesOf2(AFFIRMATIONS)),
problems}}async function collectFacts(host,fetcher,{mode,pull,reviews,answers,configPath,...request}){const{repository}=fetcher;const{
head,mergeBase,baseTip,conversation}=pull;const[memory,onBase]=await Promise.all([host.memory(),repository.textsAt(baseTip,
[configPath,ATTRIBUTES],LIMITS.configBytes),fetcher.readChange(pull)]);const previous=mergeRecords(memory);const inputs=request.
inputs??previous.inputs;const governing=governingConfig(onBase.get(configPath),configPath,{...inputs,presetFlag:request.
preset});const{config}=governing;const timeline=new Timeline(previous.rounds,pull);const reviewed=previous.sources.flatMap(
source=>source.reviewed??[]);const history=new History(fetcher.objects,{head,mergeBase,mergeBaseOf:commit=>timeline.mergeBaseOf(
commit)??reviewed.find(review=>review.commit===commit)?.merge_base,docs:config.docs_only});const known2={mode,pull,memory,
history,reviews,answers,inputs,bots:readBots(conversation,head,Object.keys(config.sources),pull.headSince),commands:[],partlyRead:[],
writers:new Set,maintainers:new Set,markers:new Map,gsd:NO_GSD,plans:[],trust:NO_TRUST,notes:notesOnUnnamedBots(conversation,
Object.keys(config.sources)),probes:noProbes(head)};const hasClaims=previous.claims.length>0||reviews.some(({nodes})=>nodes.
length>0);const[,markers,gsd,plans,trust,configChange,people]=await Promise.all([fetcher.prefetch(()=>evaluate(known2,config)),
collectMarkers(fetcher,history,config,{baseTip,attributes:onBase.get(ATTRIBUTES)},previous.markers),collectGsd(fetcher,history),
collectPlans(repository,history,config),hasClaims?collectTrust(repository,baseTip):NO_TRUST,collectConfigChange(repository,
history,governing),collectPeople(host,known2,config)]);const notes=[...known2.notes,...configChange.notes];const facts={
...known2,markers,gsd,plans,trust,...people,...configChange,notes};refuseBrokenConfig(facts,config);return{facts,config}}
async function collectPeople(host,{pull,bots},config){const comments=commandComments(pull.conversation);const resolvers=bots.
map(({reviews})=>reviews.flatMap(({findings})=>findings)).filter(findings=>findings.some(({severity})=>severity==="block\
er")).flatMap(findings=>findings.flatMap(({thread})=>thread?.resolvedBy??[]));const people=logins=>[...new Set(logins)].
filter(login=>!isBot(login));const[writers,maintainers]=await Promise.all([host.writers(people([...whoWrote(DECIDING,comments),
...resolvers])),host.maintainers(people(whoWrote(["override"],comments)))]);const{lines,unread:unread2}=await commandLines(
comments,login=>!objectionToHolding(login,{writers},config));return{commands:lines,partlyRead:unread2,writers,maintainers}}import{createHash as createHash2}from"node:crypto";var SLICE_BYTES=32*1024*1024;var KEPT_BYTES=96*1024*1024;var SCANNED_BYTES=32*1024*1024;var MOST_ANCESTORS=100;var MOST_GUESSES=240;
var Fetcher=class{repository;objects=new Objects;#keptBytes=0;#changedFolders=[];constructor(repository){this.repository=
repository}async openHistory(branch){await this.readChange(branch);return new History(this.objects,branch)}async readChange({
head,mergeBase,someChangedPaths=[]}){this.#changedFolders=foldersAbove(someChangedPaths);const changes=await this.settle(
()=>{const[older,newer]=[this.objects.tree(mergeBase),this.objects.tree(head)];return isUnknown(older)||isUnknown(newer)?
[]:difference(older,newer)});this.#changedFolders=foldersAbove(changes.map(({path:path2})=>path2))}async settle(compute){
for(;;){const{value,missing:missing2}=this.objects.attempt(compute);if(!missing2)return value;await this.#fetch(missing2)}}async prefetch(compute){
const{missing:missing2}=this.objects.attempt(compute);if(missing2)await this.#fetch(missing2)}async*texts(files){const kept=this.
objects.texts;for(const slice of slices(distinctBlobs(files))){const unread2=slice.filter(({blob})=>!kept.get(blob));const fetched=unread2.
length>0?await this.repository.texts(unread2):kept;for(const file2 of slice){const text3=kept.get(file2.blob)??answerFor(
file2.blob,fetched);if(!kept.has(file2.blob)&&this.#takeRoom(file2,SCANNED_BYTES))kept.set(file2.blob,text3);if(text3!==
null)yield[file2.blob,text3]}}}async#fetch(missing2){await Promise.all([this.#readFolders(missing2),...missing2.whole.map(
async id=>{this.#keepFolders([id],await this.repository.foldersBelow(id))}),this.#readAncestries(missing2.ancestries),...missing2.
mergeBases.map(async pair=>{this.objects.mergeBases.set(pairKey(pair),await this.repository.mergeBase(...pair))}),this.#keepTexts(
missing2.texts),this.#hash(missing2.hashes)])}async#readFolders({commits,named:named2,compared,guesses}){const ids=[...new Set(
[...commits,...named2,...compared])];if(ids.length===0)return;const likely=this.#changedFolders.slice(1,MOST_GUESSES).flatMap(
path2=>commits.map(commit=>({commit,path:path2})));this.#keepFolders(ids,await this.repository.folders(ids,[...guesses,...likely].
slice(0,MOST_GUESSES)))}#keepFolders(asked,read2){for(const id of new Set([...asked,...read2.keys()]))this.objects.listings.
set(id,answerFor(id,read2))}async#keepTexts(files){const{texts}=this.objects;for(const slice of slices(files.filter(file2=>this.#takeRoom(
file2,KEPT_BYTES)))){const read2=await this.repository.texts(slice);for(const{blob}of slice)texts.set(blob,answerFor(blob,
read2))}for(const{blob}of files)if(!texts.has(blob))texts.set(blob,null)}#takeRoom({size},most){if(this.#keptBytes+size>
most)return false;this.#keptBytes+=size;return true}async#readAncestries(commits){if(commits.length===0)return;const read2=await this.
repository.ancestries(commits,MOST_ANCESTORS);for(const commit of commits)this.objects.ancestries.set(commit,answerFor(commit,
read2))}async#hash(files){for(const slice of slices(files)){const read2=await this.repository.bytes(slice);for(const{blob}of slice)
this.objects.hashes.set(blob,hashesOf(answerFor(blob,read2)))}}};function answerFor(id,answers){const answer=answers.get(
id);if(answer===void 0)throw new Error(`The repository did not return object ${id}.`);return answer}function hashesOf(bytes){
const text3=Buffer.from(bytes).toString("latin1");const sha256=data=>createHash2("sha256").update(data,"latin1").digest(
"hex");return{exact:sha256(text3),lf:sha256(text3.replaceAll("\r\n","\n")),crlf:sha256(text3.includes("\0")?text3:text3.
replace(/\r?\n/g,"\r\n"))}}function slices(files){const all=[];let room=0;for(const file2 of files){if(file2.size>room||
all.length===0){all.push([]);room=SLICE_BYTES}all.at(-1)?.push(file2);room-=file2.size}return all}function parseProbes(path2,text3){try{refuseLargeText(text3,LIMITS.resultsBytes);return probesIn(parseJson(text3))}catch(error){
if(!(error instanceof ParseError))throw error;return unknown2(`${path2} cannot be read as a probes file: ${error.located}`)}}
function probesIn(data){if(isMapping(data)){const{version,evidence:evidence2,checks}=data;if(typeof version==="number"&&
version>PROBES_VERSION)throw new ParseError(`it is of version ${version}; run the same release in both workflows`);for(const list2 of[
evidence2,checks])refuseManyEntries(Array.isArray(list2)?list2.length:0)}const checked=validate(probesSchema,data);if("f\
aults"in checked)throw new ParseError(checked.faults()[0]?.text??"its shape is not known");return checked.data}var SPARE_CHARACTERS=4e3;async function runChecks({config,history,plans,previous},{runner,relayed}){const made=[];for(const check of config.
checks){if(!applies(check,history)||finalResult(previous.checks,check.name,history.commit))continue;const expected=expectedOutput(
check,plans);if(isUnknown(expected))continue;const attempt=relayed?.checks.find(each=>isAttemptAt(check,each))??(isUnknown(
runner)?void 0:await lastAttempt(check,expected,runner));if(attempt)made.push(attempt)}return made}async function lastAttempt(check,expected,runner){
const{name:name2,run,timeout}=check;if(run===void 0)return void 0;const kept=(expected?.length??0)+SPARE_CHARACTERS;let last;
for(let attempts=1;attempts<=attemptsAllowed(check);attempts++){const{ended,exitCode,stdout,output}=await runner.run({script:run,
timeoutSeconds:timeout});if(ended==="not_started")break;const printed={stdout:endOf(stdout,kept),output:endOf(output,kept)};
last={name:name2,run,attempts,exit_code:exitCode,timed_out:ended==="timed_out",...printed};if(passes(last,expected))break}
return last}var SETUP_FAULT=/failed on (?:setup|teardown)|collection failure|suite failed to run|initializationError/i;var MIXED={state:"\
inconclusive",detail:"Several tests have that very name, and only some passed. The report marks none as a retry."};var TestReports=class{#index;#readable;#unreadable;constructor(reports,unreadable2){
this.#index=new TestIndex(reports.flatMap(({path:path2,cases})=>cases.map(each=>({...each,report:path2}))));this.#readable=
reports.length;this.#unreadable=unreadable2}lookUp(named2){const found=this.#index.find(named2).map(withExceptionAsFailure);
if(found.length===0)return this.#absence();const namesakes=[...groupBy(found,each=>JSON.stringify([each.report,familyOf(
each),each.name])).values()].map(afterRetries);const cases=namesakes.flat();const{state,detail}=namesakes.some(isMixed)?
MIXED:testVerdict(cases);const reports=listed([...new Set(cases.map(({report})=>report))]);const message2=cases.find(({result})=>result===
"failed"||result==="errored")?.message;return{state,detail:`Looked up in ${reports}. ${detail}`,...message2&&{output:endOf(
message2)}}}#absence(){if(this.#unreadable.length>0)return{state:"not_run",detail:`The test could not be looked up: ${listed(
this.#unreadable)} could not be read.`};return this.#readable===0?{state:"not_run",detail:"The test could not be looked \
up: this run was given no test reports."}:{state:"inconclusive",detail:`No test has that name in ${count(this.#readable,
"test report")}.`}}};var withExceptionAsFailure=each=>each.result==="errored"&&!SETUP_FAULT.test(each.message??"")?{...each,
result:"failed"}:each;function afterRetries(namesakes){if(!namesakes.some(({result})=>result==="flaky"))return namesakes;
return namesakes.filter(({result})=>result!=="skipped").slice(-1).map(last=>last.result==="passed"?{...last,result:"flak\
y"}:last)}var isMixed=namesakes=>namesakes.some(({result})=>result==="passed")&&namesakes.some(({result})=>result!=="pas\
sed");var import_saxes=__toESM(require_saxes());var CHUNK_LENGTH=65536;var PIECES=/[\n\r\t&=\]?<-]/g;var MOST_PIECES=2e6;var MOST_ELEMENTS=1e6;var COLOUR_CODES=/(?:\u001b|&#(?:27|x1[bB]);)\[[\d;]{0,20}m/g;
var HARMLESS=/disallowed character\.|malformed character entity|undefined entity/;var MOST_HARMLESS=2e5;function readJunit(path2,text3){
try{refuseLargeText(text3,LIMITS.resultsBytes);return casesIn(text3)}catch(error){if(!(error instanceof ParseError))throw error;
return unknown2(`${path2} cannot be read as JUnit XML: ${error.located}`)}}function casesIn(text3){const xml=text3.trimStart();
if(!xml.startsWith("<"))throw new ParseError(xml===""?"it is empty":"it is not XML");const linesAbove=occurrences(/\n/g,
text3.slice(0,-xml.length));const parser=new import_saxes.SaxesParser;const report=new JunitCases;let pieces=0;let elements=0;
let harmless=0;const takeText=part=>{report.addText(part)};parser.on("opentag",tag=>{if(++elements>MOST_ELEMENTS)throw overLimit(
MOST_ELEMENTS,"elements");pieces=0;report.open(tag);if(report.wantsText)parser.on("text",takeText)});parser.on("closetag",
()=>{report.close();if(!report.wantsText)parser.off("text")});parser.on("cdata",takeText);parser.on("error",({message:message2})=>{
if(HARMLESS.test(message2)&&++harmless<=MOST_HARMLESS)return;const cause=clip(message2.replace(/^\d+:\d+: |\.$/g,""),100);
throw new ParseError(`it is cut short or not well formed: ${cause}`,linesAbove+parser.line)});for(let start=0;start<xml.
length;start+=CHUNK_LENGTH){const chunk=xml.slice(start,start+CHUNK_LENGTH);pieces+=occurrences(PIECES,chunk);if(pieces>
MOST_PIECES)throw overLimit(MOST_PIECES,"lines and marks in one element");parser.write(chunk.replace(COLOUR_CODES,""))}parser.
close();return report.cases}var MESSAGE_LENGTH=2e3;var BROKEN_SUITE="Test suite failed to run";var RESULT_OF_ELEMENT=new Map(
[["failure","failed"],["rerunFailure","failed"],["error","errored"],["rerunError","errored"],["skipped","skipped"],["rer\
un","flaky"],["flakyFailure","flaky"],["flakyError","flaky"]]);var RESULT_OF_STATUS=[[/^fail(?:ed|ure)?$/i,"failed"],[/^error(?:ed)?$/i,
"errored"],[/^(?:disabled|ignored|notrun|pending|skipped)$/i,"skipped"]];var PRECEDENCE=["failed","errored","skipped","f\
laky","passed"];var JunitCases=class{cases=[];#scopes=[];#suiteCount=0;get wantsText(){return this.#scopes.at(-1)?.explains!==
void 0}open(tag){const outer=this.#scopes.at(-1);if(!outer&&!/^testsuites?$/.test(tag.name))throw new ParseError(`its ro\
ot is <${clip(tag.name,60)}>, and must be <testsuites> or <testsuite>`);if(this.#scopes.push(this.#scopeOf(tag,outer??{suites:[]}))>
LIMITS.nesting)throw nestedTooDeeply()}close(){this.#scopes.pop()}addText(text3){const testCase=this.#scopes.at(-1)?.explains;
if(testCase)addMessage(testCase,text3)}#scopeOf({name:name2,attributes},{suites,file:outerFile,testCase}){const ownFile=attributes.
file?normalizeFileName(attributes.file):void 0;const file2=ownFile??outerFile;if(name2==="testsuite"){refuseManyEntries(
++this.#suiteCount);return{suites:attributes.name?[...suites,attributes.name]:suites,file:file2}}if(name2==="testcase"){
const{name:title="",classname,status=""}=attributes;const stated=RESULT_OF_STATUS.find(([pattern])=>pattern.test(status))?.[1];
const result2=stated??(isMarkedRetry(attributes)?"flaky":"passed");const draft={name:title.trim(),classname:classname?.trim(),
suites,file:file2,result:result2};refuseManyEntries(this.cases.push(draft));return{suites,file:file2,testCase:draft}}const result=RESULT_OF_ELEMENT.
get(name2);if(!testCase||!result)return{suites,file:file2};if(testCase.classname===BROKEN_SUITE){Object.assign(testCase,
{result:"errored",message:BROKEN_SUITE});return{suites,explains:testCase}}if(PRECEDENCE.indexOf(result)<PRECEDENCE.indexOf(
testCase.result))testCase.result=result;testCase.file??=ownFile;addMessage(testCase,attributes.message??"");return{suites,
explains:testCase}}};var isMarkedRetry=({flaky="",retry,retries,attempt})=>/^true$/i.test(flaky)||Number(retry??retries)>
0||Number(attempt)>1;function addMessage(testCase,text3){const[known2,more]=[testCase.message??"",clip(text3.trim(),MESSAGE_LENGTH)];
if(more===""||known2.length>=MESSAGE_LENGTH)return;testCase.message=more.includes(known2)?more:clip(`${known2}
${more}`,MESSAGE_LENGTH)}var isLookedUp=offered=>"test"in offered&&offered.runner===void 0&&offered.source===void 0;var notRun=cause=>({state:"no\
t_run",detail:`Not run: ${cause}.`});async function tryEvidence(wanted,{evidence:config},{runner,workspace,testReports,relayed}){
const needsReports=wanted.some(isLookedUp);const{reports,notes}=await readReports(workspace,needsReports?testReports:[]);
const relayedResults=new Map(relayed?.evidence.map(({offered,result})=>[evidenceKey(offered),result]));let started=0;async function resultOf(offered){
const known2=relayedResults.get(evidenceKey(offered));const isSettled=known2!==void 0&&known2.state!=="not_run";if("test"in
offered&&isLookedUp(offered)){const result2=reports.lookUp(offered);return result2.state==="not_run"&&isSettled?known2:result2}
const allowed=allowedTrial(offered,config);if(isUnknown(allowed))return notRun(allowed.unknown);if(isSettled)return known2;
if(isUnknown(runner))return known2??notRun(runner.unknown);if(!(isNewTest(offered)&&offered.kept)&&++started>config.max)
return notRun(`this run had reached evidence.max, which is ${config.max}`);if(isNewTest(offered))return tryNewTest(offered,
allowed,runner,config.timeout);const{symptom,fault,...result}=await runTrial(allowed(runner.files),runner.run,config.timeout);
return result}const tried2=[];for(const offered of wanted)tried2.push({offered,result:await resultOf(offered)});return{tried:tried2,
notes}}function allowedTrial(offered,config){if("command"in offered)return commandTrial(offered,config.commands);return isNewTest(
offered)?newTestTrial(offered,config):testTrial(offered.runner??"",offered,config)}async function runTrial(next,run,timeoutSeconds){
if(!("args"in next))return next;const{args,folder,programFolders,variables,lookFor}=next;const ran=await run({args,folder,
programFolders,variables,lookFor,timeoutSeconds});return runTrial(readTrial(next,ran,timeoutSeconds),run,timeoutSeconds)}
async function tryNewTest(offered,allowed,runner,timeoutSeconds){const path2=pathOfTest(offered,runner.files);if(isUnknown(
path2))return notRun(path2.unknown);const trial=allowed(filesWithTest(runner.files,path2,offered.source));const attemptWith=(fixed2=[])=>runner.
inCopy(new Map([...fixed2,[path2,offered.source]]),run=>runTrial(trial,run,timeoutSeconds));let without=await attemptWith();
if(!isUnknown(without)&&without.symptom==="hung")without=await attemptWith();if(offered.kept)return keptTestResult(isUnknown(
without)?inconclusive(`Cause: ${without.unknown}.`):without,offered.kept.fault);if(isUnknown(without))return notRun(without.
unknown);const{symptom,...result}=without;const fixed=fixedTexts(offered.fix??[],path2,runner.files);if(!symptom)return offered.
fix?.length&&isUnknown(fixed)?{...result,detail:`${result.detail??""} Its fix could not have been tried: ${fixed.unknown}\
.`}:result;return newTestResult({...without,symptom},isUnknown(fixed)?fixed:await attemptWith(fixed))}async function readReports(workspace,patterns){
const files=await readEach(workspace,patterns,{parse(file2){if("problem"in file2)return file2;const cases=readJunit(file2.
path,file2.text);return isUnknown(cases)?{path:file2.path,problem:cases.unknown}:{path:file2.path,cases}}});const readable=files.
filter(file2=>"cases"in file2);const faulty=files.filter(file2=>"problem"in file2);const unreadable2=faulty.map(({path:path2})=>path2);
return{reports:new TestReports(readable,unreadable2),notes:faulty.map(({problem})=>problem)}}async function collectProbes(facts,config,fetcher,tools){const isFull2=facts.mode==="full";if(!isFull2&&facts.answers.length===
0)return facts;const{previous,history}=await fetcher.settle(()=>openRound(facts,config));const checks=await runChecks({config,
history,previous,plans:facts.plans},isFull2?tools:{...tools,runner:unknown2("a prover starts no checks")});const wanted=await fetcher.
settle(()=>evidenceToTry(facts,config));const{tried:tried2,notes}=await tryEvidence(wanted,config,tools);return{...facts,
probes:{...facts.probes,evidence:tried2,checks},notes:[...facts.notes,...notes]}}async function readRelayedProbes(workspace,path2,head){
const[file2]=await workspace.read(path2===void 0?[]:[path2],LIMITS.resultsBytes);if(!file2)return{notes:[]};if("problem"in
file2)return{notes:[file2.problem]};const probes=parseProbes(file2.path,file2.text);if(isUnknown(probes))return{notes:[probes.
unknown]};return probes.commit===head?{relayed:probes,notes:[]}:{notes:[`${file2.path} was ignored: it holds the results\
 of commit ${shortSha(probes.commit)}, and the head is ${shortSha(head)}.`]}}function stanceOn(item){if(holdsMerge(item.outcome))return"holds";if(item.outcome==="accepted")return"accepted";if(item.
rule==="closed")return"closed";return isAdvice2(item)?"advice":void 0}function ruleOnThreads({items},{findings},{threads}){
const keys=new Map(findings.map(finding=>[finding.id,finding.keys]));const rulings=new Map;for(const item of items){const stance=stanceOn(
item);if(!stance)continue;const answer=threads!=="leave"&&(stance==="advice"||stance==="closed");for(const thread of keys.
get(item.id)??[]){if(!rulings.has(thread))rulings.set(thread,{thread,item,stance,answer,resolve:answer&&threads==="resol\
ve"})}}return[...rulings.values()]}function withNextSteps(result,{repositoryUrl}){const items=result.items.map(item=>{const next=repositoryUrl===void 0?localStep(
item):item.step&&stepText(item.step);return next===void 0?item:{...item,next}});return{...result,items}}var ON_PULL_REQUEST="\
Only a pull request can settle this. Push the branch once nothing else holds it.";function localStep({step,outcome,kind,
origin}){switch(step?.action){case"accept_loss":return'Run "convergence-gate check --reset" to forget the rounds of this\
 branch and start with a first pass.';case"restore_part":return`Hand in ${step.path} again. If it is gone for good, "con\
vergence-gate check --reset" starts afresh without it.`;case"run_proof":return"Let the gate try its evidence: allow it u\
nder evidence, on the base branch, or give --test-reports.";case"await_bot":case"resolve_thread":return ON_PULL_REQUEST;default:{
const needsPullRequest=outcome==="pending"?kind==="check"||origin==="bot":outcome==="human"&&kind==="manual"&&!step;return needsPullRequest?
ON_PULL_REQUEST:step&&stepText(step)}}}var recordIn=({number,file:file2})=>`record its result in row ${number} of ${file2}`;
function stepText(step){switch(step.action){case"mend_config":return"Mend it: once merged, it would make the gate fail o\
n every pull request.";case"await_run":return'Unless the workflow is still running, run it again or push a commit. A run\
 from a fork cannot write, so a fork needs the workflows of "convergence-gate init --forks".';case"accept_loss":return void 0;case"\
restore_source":return`${step.awaitsFix?"Fix it if you have not, then have":"Have"} "${step.source}" review it again: no\
thing else closes it. If that reviewer is gone for good, a maintainer can set ignore: true for it under sources, on the \
base branch.`;case"await_bot":return`The file has changed. Wait for ${step.source} to review that, or ask it to.`;case"r\
estore_part":return`Hand in ${step.path} again. If it is gone for good, have a maintainer accept this, and run the workf\
low again.`;case"resolve_thread":return"If the change fixed it, resolve its thread. If not, fix the flagged lines.";case"\
run_proof":return"Let a full run of the workflow try its evidence, in a job with a checkout or with the test report.";case"\
restore_proof":return"Make its test run again, so that it can pass. If it no longer fits the code, have a maintainer che\
ck the fix on the pull request.";case"replace_proof":return"The gate no longer has its test, so once it is fixed, have a\
 maintainer check that on the pull request.";case"settle_marker":return"Do the work, or name an issue on the same line.";case"\
settle_dispute":return"Correct the code or the claim, and let the panel vote again.";case"commit_fix":return"Fix it in a\
 new commit: the result on this one is final.";case"run_check":return"Run the gate on the pull_request event, in a job t\
hat has checked out the code.";case"rerun_job":return"Have the job run again, or push a commit.";case"align_plan":return"\
Bring the change and the plan's expected_files into line.";case"list_expected_files":return"Write expected_files as a li\
st of paths.";case"name_job":return`Wait for it, or give the job's whole name in the configuration: there is ${listed(step.
similar)}.`;case"state_in_plan":return`State ${step.key} in the front matter of the plan for this change.`;case"verify":
return`Verify phase ${step.phase} and commit its new report.`;case"verify_again":return`Verify phase ${step.phase} again\
 and commit its new report.`;case"fix_and_verify":return`Fix it, then verify phase ${step.phase} again and commit the ne\
w report.`;case"reverify":return`Verify phase ${step.phase} again.`;case"mend_file":return`Mend ${step.path}.`;case"unco\
ver_file":return`Verify the phase again, without ${step.path} in covered_files.`;case"resolve_uat_gap":return`Fix it, tr\
y it again, and set its status under "Gaps" in ${step.path} to resolved.`;case"settle_override":return"Have a maintainer\
 accept it on the pull request, or meet the must-have and take the override out.";case"seed_uat":return step.row?`Run "c\
onvergence-gate uat seed ${step.folder}", try the test again, and ${recordIn(step.row)}, keeping the retest_reason.`:`Ru\
n "convergence-gate uat seed ${step.folder}", try the test, and record its result in the new row.`;case"record_uat":return step.
hasIssue?`Fix the issue, try the test again, and ${recordIn(step.row)}.`:`Try the test and ${recordIn(step.row)}.`}}var MOST_EVALUATIONS=3;var readsFiles=({mode,proofs=[]})=>mode==="full"||proofs.length>0;async function runGate(ports,options){
const{host,publisher}=ports;const{venue}=options;let pull=await host.pullRequest();const head=options.expectedHead??pull.
head;const base=options.expectedBase??pull.baseBranch;const request={...options,...await readFiles(ports.workspace,options,
head)};const isCurrent=look=>look.head===head&&look.baseBranch===base;let now=pull;let judged;for(let evaluations=1;isCurrent(
now);evaluations++){judged=await judge(ports,{...request,pull,relayed:judged?.probes??request.relayed,unpublished:readsFiles(
options)?judged?.record:void 0});const{result,record:record2,config}=judged;const publication=renderPublication(result,venue,
judged.changedFile);if(!publisher)return{...judged,publication};const look=await host.lookAgain();if(isCurrent(look)&&(!look.
hasNewerRecord||evaluations===MOST_EVALUATIONS)){options.onPublish?.(judged);const published=await publisher.publish(publication,
record2,{show:options.mode==="full"&&!options.tried?"all":"news",replies:ruleOnThreads(result,record2,config).map(ruling=>renderReply(
ruling,venue))});return{...judged,publication,published}}now=isCurrent(look)?pull=await host.pullRequest():look}if(now.head===
head)return{overtakenBy:head,retargetedTo:now.baseBranch};if(publisher&&!judged&&mayProve(request,ports))judged=await judge(
ports,{...request,pull:asOf(head,pull)});if(publisher&&judged)await keepProofs({...ports,publisher},options,judged);return{
overtakenBy:now.head}}async function readFiles(workspace,options,head){const answers=await collectAnswers(workspace,options.
proofs??[]);const reviews=await collectReviews(workspace,options.mode==="full"?options.findings:[]);const{relayed,notes}=await readRelayedProbes(
workspace,readsFiles(options)?options.probesFile:void 0,head);return{reviews,answers,notes,relayed:options.tried??relayed}}
var holdsProof=({evidence:evidence2})=>evidence2.some(({result})=>isRed(result));function mayProve({reviews,answers,relayed},{
runner}){if(relayed)return holdsProof(relayed);const offers=[...reviews.flatMap(({findings})=>findings),...answers.flatMap(
file2=>file2.answers)];return!isUnknown(runner)&&offers.some(({evidence:evidence2})=>evidence2)}var asOf=(head,pull)=>({
...pull,head,conversation:{...pull.conversation,checkRuns:[],statuses:[]}});async function keepProofs(ports,options,late){
const{host,publisher}=ports;if(!holdsProof(late.probes))return;const{head}=await host.pullRequest();const memory=await host.
memory();const record2=withLateProofs(mergeRecords(memory),late.record);if(!record2)return;const doubts={...memory.lost!==
void 0&&{lost_on:head},...memory.failedRun&&{failed_on:head}};const publication=renderPublication(late.result,options.venue,
late.changedFile);await publisher.publish(publication,{...record2,...doubts},{show:"nothing"});const{venue,configPath,inputs}=options;
if(record2.head===head)await runGate(ports,{mode:"recheck",venue,configPath,inputs,findings:[],testReports:[]})}async function judge({
host,repository,workspace,runner},request){const{testReports,relayed,unpublished}=request;const fetcher=new Fetcher(repository);
const{facts:read2,config}=await collectFacts(host,fetcher,request);const memory=unpublished?withUnpublished(read2.memory,
unpublished):read2.memory;const known2={...read2,memory,notes:[...read2.notes,...request.notes]};const facts=await collectProbes(
known2,config,fetcher,{runner,workspace,testReports,relayed});const evaluation=await fetcher.settle(()=>evaluate(facts,config));
return{...evaluation,result:withNextSteps(evaluation.result,request.venue),config,probes:facts.probes,changedFile:facts.
history.files.find(({after})=>after)?.path}}var FIRST_PAUSE_MS=2e3;var LONGEST_PAUSE_MS=6e4;var GROWTH=1.5;var WORKFLOWS_LOGIN="github-actions[bot]";function awaitedIn({
result:{status,items},record:record2},publishes){if(status==="passed")return[];const sources=items.filter(({kind,outcome})=>kind===
"source"&&outcome==="pending").filter(({origin})=>origin==="bot"||!publishes).map(({source})=>source);const needsFullRun=!publishes&&
record2.full_run_on!==record2.head&&items.some(waitsToBeRun);return needsFullRun?[...sources,"the workflow"]:sources}var waitsToBeRun=({
outcome,step})=>holdsMerge(outcome)&&(step?.action==="run_proof"||step?.action==="run_check");async function runAndWait(ports,options,{
seconds,onWait,watch}){const publishes=ports.publisher!==void 0;let seen=seconds>0?await watch.pulse():void 0;let run=await runGate(
ports,options);if("overtakenBy"in run)return run;const same={expectedHead:run.record.head,expectedBase:run.record.base_branch};
const deadline=watch.now()+seconds*1e3;let pause=FIRST_PAUSE_MS;async function awaitNews(awaited){const hearsGates=!publishes||
awaited.some(name2=>sameLogin(name2,WORKFLOWS_LOGIN));const newsIn=pulse=>!pulse||isUnknown(pulse)?void 0:pulse.others+(hearsGates?
pulse.gate:"");while(watch.now()<deadline){await watch.pause(Math.min(pause,deadline-watch.now()));pause=Math.min(pause*
GROWTH,LONGEST_PAUSE_MS);const pulse=await watch.pulse();if(isUnknown(pulse))continue;if(pulse.head!==same.expectedHead||
!pulse.isOpen)return false;if(newsIn(pulse)===newsIn(seen)&&watch.now()<deadline)continue;seen=pulse;return true}return false}
while(watch.now()<deadline){const awaited=awaitedIn(run,publishes);if(awaited.length===0)break;onWait?.(awaited);if(!await awaitNews(
awaited))break;const next=await runGate(ports,{...options,...same,tried:run.probes});if("overtakenBy"in next)break;const hasJustFailed=run.
record.failed_on===void 0&&next.record.failed_on!==void 0;run=next;if(hasJustFailed)break}return run}import{existsSync}from"node:fs";import{readFile,realpath,stat}from"node:fs/promises";import path from"node:path";var import_tinyglobby=__toESM(require_tinyglobby());function localWorkspace(root,{followLinksOut=false,forRewriting=false}={}){async function readOne(file2,maxBytes){const refuse=cause=>({
path:file2,missing:false,problem:`${file2} ${cause}`});try{const named2=path.resolve(root,file2);const real=await realpath(
named2);if(!followLinksOut&&isInside(root,named2)&&!isInside(await realpath(root),real))return refuse("is a link that le\
ads out of the workspace. Name the file itself.");const stats=await stat(real);if(stats.isDirectory())return refuse("is \
a folder. Name the files in it, or use a glob.");if(!stats.isFile())return refuse("is a pipe or a device. Write its cont\
ent to a file first.");if(stats.size>maxBytes)return refuse(`is over the limit of ${formatBytes(maxBytes)}. Split it up.`);
const bytes=await readFile(real);return{path:file2,text:forRewriting?bytes.toString():decodeText(bytes)}}catch(error){return isAbsence(
error)?missing(file2,`${file2} does not exist.`):refuse(`cannot be read: ${messageOf(error)}.`)}}const checkout=checkoutAround(
path.resolve(root));return{checkout,pathInCommit:file2=>withForwardSlashes(path.relative(checkout??root,path.resolve(root,
file2))),async read(patterns,maxBytes){const isExclusion=pattern=>pattern.startsWith("!");const isWanted=pathsMatching(patterns.
filter(isExclusion));const hasExclusions=patterns.some(isExclusion);const answers=new Map;for(const pattern of patterns.
filter(each=>!isExclusion(each)).map(withForwardSlashes)){const isLiteral=!(0,import_tinyglobby.isDynamicPattern)(pattern)||
await exists(path.resolve(root,pattern));const files=isLiteral?[path.posix.normalize(pattern)]:(await filesMatching(root,
pattern)).filter(file2=>!hasExclusions||isWanted(file2));if(files.length===0)answers.set(pattern,missing(pattern,`No fil\
e matches ${pattern}.`));for(const file2 of files){const key=path.resolve(root,file2);if(!answers.has(key))answers.set(key,
await readOne(file2,maxBytes))}}return[...answers.values()]}}}function checkoutAround(folder){if(existsSync(path.join(folder,
".git")))return withForwardSlashes(folder);return path.dirname(folder)===folder?void 0:checkoutAround(path.dirname(folder))}
async function filesMatching(root,pattern){const absolute=path.isAbsolute(pattern);const options={cwd:root,absolute,dot:true,
expandDirectories:false,ignore:[".git/**"]};return(await(0,import_tinyglobby.glob)(pattern,options)).sort()}var withForwardSlashes=pattern=>pattern.
replaceAll(path.sep,"/");var missing=(file2,cause)=>({path:file2,missing:true,problem:`${cause} Check the path, and the \
step that should write it.`});var exists=file2=>stat(file2).then(Boolean,()=>false);function isInside(folder,file2){const relative=path.
relative(folder,file2);return relative.split(path.sep)[0]!==".."&&!path.isAbsolute(relative)}var isAbsence=error=>typeof error===
"object"&&error!==null&&"code"in error&&(error.code==="ENOENT"||error.code==="ENOTDIR");export{leftoversOf,renderFollowUp,ParseError,validate,parseJson,readOfferedEvidence,collectReviews,statedIn,isOnlyDocs,judgeChecklist,
NamedFiles,roundWithoutPullRequest,rowsOf,latestRows,stoodIn,foldersAmong,hasSuffix,foldersInPlay,fingerprintedEdition,reportHistoryOf,
standInFor,coverageFor,coverageOfTest,testsAskedBy,judgePhase,converge,isFullVote,tally,refutations,outages,mergeClaims,
PANEL,TRUST_STATES,isPanel,latestById,personsLook,import_yaml2 as import_yaml,loadConfig,endsLinesInCr,lineEndOf,setFrontMatterValue,
splitAtPipes,FIELD,isTestsSection,readUat,Documents,readPhases,planningAmong,readPlan2 as readPlan,withVerdict,collectPlans,
TRUST_LOG,AFFIRMATIONS,parseLog,additionTo,Fetcher,runChecks,tryEvidence,stepText,readsFiles,runGate,runAndWait,localWorkspace};
