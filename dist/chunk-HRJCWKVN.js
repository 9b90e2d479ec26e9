import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{answerKindSchema,categorySchema,evidenceKey,evidenceResultSchema,evidenceSchema,findingSchema,isNewTest,isRed,manualTestSchema,
messageOf,nodeSchema,sourceKindSchema,userPattern}from"./chunk-4FBNJVFX.js";import{groupBy,itemId,titleDigest,titleKey}from"./chunk-32VAM4Q4.js";
import{_enum,array,boolean,clip,count,int,listed,literal,object,shortSha,string,union}from"./chunk-DGBBFZFQ.js";import{
isBot,isUnknown,sameLogin,unknown}from"./chunk-VFTGJFB7.js";import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_diff=__commonJS({"getters:diff"(exports,module){var loaded;var load=()=>loaded??=__require("./packages/diff.cjs");
module.exports={__esModule:true,get Diff(){return load().Diff},get FILE_HEADERS_ONLY(){return load().FILE_HEADERS_ONLY},
get INCLUDE_HEADERS(){return load().INCLUDE_HEADERS},get OMIT_HEADERS(){return load().OMIT_HEADERS},get applyPatch(){return load().
applyPatch},get applyPatches(){return load().applyPatches},get arrayDiff(){return load().arrayDiff},get canonicalize(){return load().
canonicalize},get characterDiff(){return load().characterDiff},get convertChangesToDMP(){return load().convertChangesToDMP},
get convertChangesToXML(){return load().convertChangesToXML},get createPatch(){return load().createPatch},get createTwoFilesPatch(){
return load().createTwoFilesPatch},get cssDiff(){return load().cssDiff},get diffArrays(){return load().diffArrays},get diffChars(){
return load().diffChars},get diffCss(){return load().diffCss},get diffJson(){return load().diffJson},get diffLines(){return load().
diffLines},get diffSentences(){return load().diffSentences},get diffTrimmedLines(){return load().diffTrimmedLines},get diffWords(){
return load().diffWords},get diffWordsWithSpace(){return load().diffWordsWithSpace},get formatPatch(){return load().formatPatch},
get jsonDiff(){return load().jsonDiff},get lineDiff(){return load().lineDiff},get parsePatch(){return load().parsePatch},
get reversePatch(){return load().reversePatch},get sentenceDiff(){return load().sentenceDiff},get structuredPatch(){return load().
structuredPatch},get wordDiff(){return load().wordDiff},get wordsWithSpaceDiff(){return load().wordsWithSpaceDiff}}}});var Node=class{value;next;constructor(value){this.value=value}};var Queue=class{#head;#tail;#size;constructor(){this.clear()}enqueue(value){
const node=new Node(value);if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){
const current=this.#head;if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.
value}peek(){if(!this.#head){return}return this.#head.value}clear(){this.#head=void 0;this.#tail=void 0;this.#size=0}get size(){
return this.#size}*[Symbol.iterator](){let current=this.#head;while(current){yield current.value;current=current.next}}*drain(){
while(this.#head){yield this.dequeue()}}};function pLimit(concurrency){validateConcurrency(concurrency);const queue=new Queue;let activeCount=0;const resumeNext=()=>{
if(activeCount<concurrency&&queue.size>0){queue.dequeue()();activeCount++}};const next=()=>{activeCount--;resumeNext()};
const run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(...arguments_))();resolve(result);try{await result}catch{}
next()};const enqueue=(function_,resolve,arguments_)=>{new Promise(internalResolve=>{queue.enqueue(internalResolve)}).then(
run.bind(void 0,function_,resolve,arguments_));(async()=>{await Promise.resolve();if(activeCount<concurrency){resumeNext()}})()};
const generator=(function_,...arguments_)=>new Promise(resolve=>{enqueue(function_,resolve,arguments_)});Object.defineProperties(
generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{value(){queue.clear()}},concurrency:{
get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency);concurrency=newConcurrency;queueMicrotask(()=>{
while(activeCount<concurrency&&queue.size>0){resumeNext()}})}}});return generator}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&
concurrency>0)){throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}var statusSchema=_enum(["passed","gaps_found","stale","human_needed","pending"]);var outcomeSchema=_enum(["blocking","st\
ale","human","pending","advisory","info","accepted","ok"]);var ruleSchema=_enum(["human_accept","human_block","minor","f\
irst_pass","carried_forward","regression","unknown_history","evidence","evidence_not_run","evidence_unconfirmed","needs_\
proof","no_evidence","earlier_advice","over_budget","outside_change","closed","debt_marker","human_verified","retest","u\
ntested","contract","stale_report","deferred","override","reverify","verified","panel","check","awaiting_review","missin\
g_part","awaiting_run","invalid_config","record_lost","record_full"]);var tierSchema=_enum(["disputed","contested","degr\
aded","corroborated","none"]);var itemSchema=object({id:string(),kind:_enum(["finding","debt","contract","manual","repor\
t","claim","check","source","config","record"]),source:string(),title:string().describe("The source's own words."),file:string().
optional(),line:int().optional(),end_line:int().optional(),category:categorySchema.optional(),critical:literal(true).optional().
describe("Its reviewer gave it the top grade, or it is about security."),rule_id:string().optional().describe("The tool'\
s rule that reported it."),thread_url:string().optional().describe("The review thread that raised it."),outcome:outcomeSchema,
rule:ruleSchema,why:string().describe("Why the item has this outcome, in one plain sentence."),next:string().optional().
describe("What clears the item, where its rule does not make that plain."),reason:string().optional().describe("The revi\
ewer's argument."),evidence:evidenceResultSchema.optional(),unproven:literal(true).optional().describe("A prover could a\
nswer it now."),answer:object({answer:answerKindSchema,reason:string().optional()}).optional().describe("What a prover s\
aid of it."),decided_by:string().optional(),self_attested:boolean().optional(),tier:tierSchema.optional(),expected:string().
optional(),why_human:string().optional(),uat_row:union([int(),string()]).optional(),recorded_at:string().optional(),retest_reason:string().
optional(),stale_reason:_enum(["missing","covered_changed","malformed_fingerprint","uncovered_artifact","unknown_status",
"unreadable"]).optional(),changed_files:array(string()).optional()});var checkResultSchema=object({name:string(),status:_enum(
["pass","fail","pending","skipped"]),expected:string().optional(),actual:string().optional(),attempts:int(),output:string().
optional().describe("The end of a failed command's output.")});var sourceResultSchema=object({name:string(),state:_enum(
["complete","pending","degraded"]),baseline:string().nullable().describe("The commit that this review was compared with;\
 null on a first pass."),problem:string().optional()});var refusalSchema=object({by:string(),command:string(),why:string(),
instead:string().optional().describe("The command to type."),url:string()});var resultSchema=object({version:literal(1),
status:statusSchema,gate:string().describe('"pass", or "fail: " and the first item that holds the merge.'),degraded:boolean(),
head:string(),round:int().describe("How many commits of this pull request the gate has judged."),trend:array(int()).describe(
"The number of blocking items in each round, oldest first."),items:array(itemSchema).describe("Sorted by outcome, the gr\
avest first."),sources:array(sourceResultSchema),checks:array(checkResultSchema),unchecked:array(string()).describe("Wha\
t should have been looked at and was not. Any entry sets `degraded`."),refusals:array(refusalSchema).describe("Commands \
that were not applied."),override:object({by:string(),reason:string(),url:string(),self_attested:boolean().optional()}).
optional().describe("The `/gate override` that passes this commit, whatever the outcomes of its items."),help:array(object(
{command:string(),effect:string()})).optional().describe("The commands, when someone has asked with `/gate help`."),notes:array(
string())});var originSchema=_enum(["file","bot","report"]);var resultJson=result=>({...result,items:result.items.map(({
step,origin,thread,...item})=>item)});var STATUS_OF={blocking:"gaps_found",stale:"stale",human:"human_needed",pending:"pending"};var holdsMerge=outcome=>outcome in
STATUS_OF;var statusRank=status=>[...Object.values(STATUS_OF),"passed"].indexOf(status);function gravestFirst(items){return outcomeSchema.
options.flatMap(outcome=>items.filter(item=>item.outcome===outcome))}function verdictOf(items){const[first]=gravestFirst(
items);const status=first&&STATUS_OF[first.outcome];if(!status)return{status:"passed",gate:"pass"};const title=clip(first.
title.replace(/\s+/g," ").trim(),200);const place=first.file===void 0?"":` (${first.file}${first.line===void 0?"":`:${first.
line}`})`;return{status,gate:`fail: ${title}${clip(place.replace(/\s+/g," "),200)}`}}var pathsMatching=patterns=>matching(patterns,globTest);var ROUTE_FOLDER=/^\[[^*?]*\]$/;var GLOB_SIGN=/[*?[{]/;function pathsNamed(names,isFile){
return matching(names,name=>{const parts=name.split("/").map(part=>ROUTE_FOLDER.test(part)?part.replaceAll("[","\\["):part);
const matches=globTest(parts.join("/"));return path=>matches(path)&&!isFile(name)})}var trimmed=pattern=>pattern.replace(
/^\.?\/|\/$/g,"");function fixedPart(name){const parts=trimmed(name).split("/");const end=parts.findIndex(part=>GLOB_SIGN.
test(part)&&!ROUTE_FOLDER.test(part));return parts.slice(0,end<0?void 0:end).join("/")}function matching(patterns,asGlob){
const excluded=patterns.filter(pattern=>pattern.startsWith("!")).map(pattern=>pattern.slice(1));const included=patterns.
filter(pattern=>!pattern.startsWith("!"));const isExcluded=anyOf(excluded,asGlob);const isIncluded=included.length===0&&
excluded.length>0?()=>true:anyOf(included,asGlob);return path=>isIncluded(path)&&!isExcluded(path)}function anyOf(patterns,asGlob){
const literals=new Set(patterns.map(trimmed));const globs=[...literals].filter(pattern=>GLOB_SIGN.test(pattern)).map(glob=>asGlob(
glob));return path=>{for(let end=path.length;end>0;end=path.lastIndexOf("/",end-1)){if(literals.has(path.slice(0,end)))return true}
return globs.some(matches=>matches(path))}}function globTest(glob,options){const[start=""]=/^[^*?[{\\]*/.exec(glob)??[];
let matches;return path=>`${path}/`.startsWith(start)&&(matches??=userPattern(globPattern(glob,options)))(path)}var PIECE=/(?<=^|[/{,])\*\*\/|\/\*\*(?=$|[,}])|(?<=^|[/{,])\*\*(?=$|[,}])|\*|\[[!^]?[^[\]/\\]+\]|\\?[^]/gu;
var literal2=text=>text.replace(/[\\^$.*+?()[\]{}|-]/g,"\\$&");function globPattern(glob,{braces=true}={}){const pieces=glob.
match(PIECE)??[];const source=pieces.map(patternOf);const open=[];for(const[at,piece]of braces?pieces.entries():[]){if(piece===
"{"&&open.length<10)open.push({at,commas:[]});if(piece===",")open.at(-1)?.commas.push(at);const group=piece==="}"?open.pop():
void 0;if(!group?.commas.length)continue;[source[group.at],source[at]]=["(?:",")"];for(const comma of group.commas)source[comma]=
"|"}return`(?s)\\A${source.join("")}\\z`}function patternOf(piece){if(piece==="**/")return"(?:.*/)?";if(piece==="/**")return"\
(?:/.*)?";if(piece==="**")return".*";if(piece==="*")return"[^/]*";if(piece==="?")return"[^/]";if(piece.startsWith("[")&&
piece.length>1)return classOf(piece);return literal2(piece.replace(/^\\(?=[^])/,""))}function classOf(piece){const isNegated=/^\[[!^]./.
test(piece);const members=piece.slice(isNegated?2:1,-1).replace(/([^])(?:-([^]))?/gu,(whole,from,to)=>to!==void 0&&(from.
codePointAt(0)??0)<=(to.codePointAt(0)??0)?`${literal2(from)}-${literal2(to)}`:literal2(whole));return`(?:[${isNegated?"\
^/":""}${members}]|${literal2(piece)})`}var KB=1024;var MB=1024*KB;var LIMITS={resultsBytes:50*MB,resultsEntries:5e4,inputCharacters:25e6,inputEntries:6e4,documentBytes:2*
MB,configBytes:256*KB,nesting:100,scannedBytes:10*MB};var formatBytes=bytes=>bytes>=MB?`${Math.round(bytes/MB)} MB`:`${Math.
round(bytes/KB)} KB`;var decisionMemorySchema=object({id:string().optional(),verb:_enum(["accept","block","pass","fail","override","recheck",
"help"]),comment:string(),position:int(),by:string(),at:string(),reason:string(),independent:literal(true).optional(),commit:string().
optional(),item:itemSchema.pick({kind:true,source:true,title:true,file:true,line:true}).optional()});var decisionKey=({comment,
position,verb,id})=>[comment,position,verb,id].join();var reportGapSchema=object({title:string(),file:string().optional(),verification:string()});var reportTestsSchema=object(
{report:string(),verification:string(),tests:array(object({name:string(),covers:array(string()).readonly()}))});var reportGapKey=({
title,file,verification})=>JSON.stringify([title,file,verification]);var testedFileSchema=object({commit:string(),path:string(),
blob:string().optional()});var EMPTY_RECORD={version:2,head:"",base_branch:"",verdict:{status:"pending",gate:"fail: the gate has not run",degraded:false},
rounds:[],sources:[],findings:[],test_rounds:[],markers:[],manual:[],claims:[],report_gaps:[],report_tests:[],decisions:[],
evidence:[],checks:[]};function mergeRecords({records}){const[first=EMPTY_RECORD,...rest]=records.map(({record,storedAt})=>({
...record,rounds:record.rounds.map(round=>({...round,reported_at:round.reported_at??storedAt}))}));return rest.reduce(merge,
first)}function previousRecord({pull,memory,history,bots}){const record=mergeRecords(memory);if(record.base_branch===pull.
baseBranch||keepsOwnChange(record,history))return record;const judged=record.rounds.map(({commit})=>commit);const lastOldReview=login=>bots.
find(bot=>sameLogin(bot.login,login))?.reviews.findLast(({commit=""})=>judged.some(each=>each.startsWith(commit)))?.at;return{
...record,full_run_on:record.full_run_on&&BEFORE_BASE_CHANGE,rounds:record.rounds.map(round=>round.commit===pull.head?{...round,
merge_base:pull.mergeBase}:round),sources:record.sources.map(source=>({...withoutBaseline(source),reviewed:void 0,void_until:lastOldReview(
source.name)??source.void_until})),findings:record.findings.map(finding=>({...finding,judged_on:BEFORE_BASE_CHANGE}))}}function keepsOwnChange({
rounds},history){const last=rounds.at(-1);if(!last||last.merge_base===history.mergeBase)return last!==void 0;if(history.
objects.mergeBase(last.commit,history.mergeBase)===last.merge_base)return true;const own=history.ownChangeBeside(last.commit,
last.merge_base);return!isUnknown(own)&&own.differences().length===0}function withUnpublished(memory,{head,findings,evidence}){
const latest=memory.records.at(-1);if(latest?.record.head!==head)return memory;return{...memory,records:[...memory.records,
{...latest,record:{...latest.record,findings,evidence}}]}}function withLateProofs(stored,late){const known=new Set(stored.
findings.filter(({proofs})=>proofs).map(({id})=>id));const proven=late.findings.filter(({id,outcome,proofs})=>proofs&&holdsMerge(
outcome)&&!known.has(id));if(proven.length===0)return void 0;const newSources=late.sources.filter(({name})=>proven.some(
({source})=>source===name)).map(({name,origin,kind})=>({name,origin,kind,state:"missing",reviews:0}));return{...stored,sources:unite(
[...newSources,...stored.sources],({name})=>name),findings:unite([...stored.findings,...proven],({id})=>id),test_rounds:[
...new Set([...late.test_rounds,...stored.test_rounds])]}}var BEFORE_BASE_CHANGE="another base";var withoutBaseline=source=>({
...source,baseline:void 0,earlier_baseline:void 0,reviewed:source.reviewed?.map(review=>({...review,dropped:true}))});function merge(a,b){
const isLate=a.head!==b.head&&a.rounds.length>b.rounds.length;const[older,newer]=isLate?[b,a]:[a,b];const sameHead=older.
head===newer.head;const isGraver=sameHead&&statusRank(older.verdict.status)<statusRank(newer.verdict.status);const both=key=>[
...older[key],...newer[key]];return{...newer,verdict:isGraver?older.verdict:newer.verdict,full_run_on:older.full_run_on===
newer.head?newer.head:newer.full_run_on??older.full_run_on,failed_on:newer.failed_on??(newer.full_run_on===older.failed_on?
void 0:older.failed_on),lost_on:newer.lost_on??older.lost_on,shown:[...new Set([...older.shown??[],...newer.shown??[]])],
has_shed:newer.has_shed??older.has_shed,shed_until:newer.shed_until??older.shed_until,rounds:mergeRounds(older.rounds,newer.
rounds),sources:unite(both("sources"),({name})=>name,({baseline,state})=>weight(baseline===newer.head,state!=="running")),
findings:unite(both("findings"),({id})=>id,finding=>gravity(finding,newer.head)),test_rounds:older.test_rounds.length>newer.
test_rounds.length?older.test_rounds:newer.test_rounds,markers:unite(both("markers"),({id})=>id),manual:unite(both("manu\
al"),({id})=>id,test=>Number(test.asked_on!==void 0)),claims:unite(both("claims"),({node})=>node.id,claim=>weight(claim.
voted_on===newer.head,claim.disputed_on!==void 0)),report_gaps:unite(both("report_gaps"),reportGapKey),report_tests:unite(
both("report_tests"),({report})=>report),decisions:unite(both("decisions"),decisionKey),evidence:unite(sameHead?both("ev\
idence"):newer.evidence,({offered})=>evidenceKey(offered),({result})=>weight(result.state==="reproduced",isRed(result),result.
state==="not_reproduced",result.state!=="not_run")),checks:unite(both("checks"),({commit,name})=>`${commit} ${name}`,({status})=>Number(
status==="fail"))}}function unite(values,keyOf,weigh=()=>0){return[...groupBy(values,keyOf).values()].map(twins=>twins.reduce(
(best,value)=>weigh(value)>=weigh(best)?value:best))}var weight=(...traits)=>traits.reduce((sum,trait)=>sum*2+Number(trait),
0);function gravity({judged_on,outcome,proofs,answer,gap},head){const isAnswered=answer!==void 0&&answer.answer!=="could\
_not_run";return weight(judged_on===head,outcome==="blocking",proofs!==void 0,isAnswered,holdsMerge(outcome),answer!==void 0,
gap)}var mergeRounds=(older,newer)=>newer.map((round,place)=>older[place]?.commit===round.commit?{...round,reported_at:older[place].
reported_at}:round);var MOST_LEVELS_GUESSED=12;var NO_PATHS=[];var EMPTY={files:new Map,folders:new Map};var join=(folder,name)=>folder===""?
name:`${folder}/${name}`;function split(path){const slash=path.lastIndexOf("/");return slash>0?[path.slice(0,slash),path.
slice(slash+1)]:["",path]}var Tree=class{commit;source;#listings=new Map;#paths=new Map;constructor(commit,source){this.
commit=commit;this.source=source}get(path){const[folder,name]=split(path);return this.#open(folder).files.get(name)}has(path){
return this.get(path)!==void 0}isFolder(path){return this.#idOf(path)!==void 0}paths(folder){const known=this.#paths.get(
folder);const top=known?void 0:this.#idOf(folder);if(top===void 0)return known??NO_PATHS;const paths=[];const open=[[folder,
top]];for(const[path,id]of open){const listing=this.source.listing(id);if(!listing){this.source.want(top,"whole");return NO_PATHS}
for(const name of listing.files.keys())paths.push(join(path,name));for(const[name,inner]of listing.folders)open.push([join(
path,name),inner])}this.#paths.set(folder,paths.sort());return paths}#idOf(folder){if(folder==="")return this.commit;const[
parent,name]=split(folder);return this.#open(parent).folders.get(name)}#open(folder){const known=this.#listings.get(folder);
if(known)return known;const names=folder===""?[]:folder.split("/");let id=this.commit;for(let depth=0;id!==void 0;depth++){
const listing=this.source.listing(id);const name=names[depth];if(!listing){const next=names.slice(depth,depth+MOST_LEVELS_GUESSED);
const guesses=next.map((_,level)=>names.slice(0,depth+level+1).join("/"));this.source.want(id,"named",guesses.map(path=>({
commit:this.commit,path})));break}if(name===void 0){this.#listings.set(folder,listing);return listing}id=listing.folders.
get(name)}return EMPTY}};function listingsOf(top,rows){const empty=()=>({files:new Map,folders:new Map});const folders=[
{path:"",id:top},...rows.filter(isFolderRow)].map(({path,id})=>({path,id,listing:empty()}));const byPath=new Map(folders.
map(({path,listing})=>[path,listing]));for(const row of rows){const[folder,name]=split(row.path);if(isFolderRow(row))byPath.
get(folder)?.folders.set(name,row.id);else byPath.get(folder)?.files.set(name,entryOf(row.id,row.mode,row.size))}return new Map(
folders.map(({id,listing})=>[id,listing]))}var listingOf=rows=>listingsOf("",rows).get("")??EMPTY;var isFolderRow=({mode})=>mode===
16384;function foldersAbove(paths){const folders=new Set([""]);for(const path of paths){for(let end=path.indexOf("/");end>
0;end=path.indexOf("/",end+1))folders.add(path.slice(0,end))}return[...folders]}var MODES=new Map([[33261,"executable"],
[40960,"symlink"],[57344,"submodule"]]);function entryOf(blob,gitMode,size=0){const mode=MODES.get(gitMode)??"file";return{
blob,mode,size:mode==="submodule"?0:size}}var distinctBlobs=files=>[...new Map(files.map(file=>[file.blob,file])).values()];
var isRegularFile=entry=>entry?.mode==="file"||entry?.mode==="executable";function difference(older,newer,within2){const named=new Set(
within2??[""]);const onTheWay=new Set(foldersAbove(named));const changes=[];function open({source},id){if(id===void 0)return EMPTY;
const listing=source.listing(id);if(!listing)source.want(id,within2?"named":"compared");return listing}function compare(folder,oldId,newId,isWithin){
if(oldId===newId||!(isWithin||onTheWay.has(folder)))return;const[then,now]=[open(older,oldId),open(newer,newId)];if(!then||
!now)return;for(const name of namesIn(then.files,now.files)){const[before,after]=[then.files.get(name),now.files.get(name)];
if(before?.blob===after?.blob&&before?.mode===after?.mode)continue;const path=join(folder,name);if(isWithin||named.has(path))
changes.push({path,before,after})}for(const name of namesIn(then.folders,now.folders)){const path=join(folder,name);compare(
path,then.folders.get(name),now.folders.get(name),isWithin||named.has(path))}}compare("",older.commit,newer.commit,named.
has(""));return changes.sort((a,b)=>a.path<b.path?-1:1)}var namesIn=(one,other)=>new Set([...one.keys(),...other.keys()]);var baseName=path=>path.slice(path.lastIndexOf("/")+1);var RUNNER_CHECKOUT=/^(?:(?:(?:[a-z]:)?\/(?:.*?\/)?(?:_?work|__w)|\/?[a-z]:\/a)\/([^/]+)\/\1|\/github\/workspace)\//i;
var OUTSIDE=/^(?:[a-z]:|\.\.)?\//i;var INSTALLED=/^\/(?:usr\/(?:local\/)?)?(?:s?bin|etc|include|lib(?:64)?|share)\/|\/(?:node_modules|(?:site|dist)-packages)\//;
function rootedPath(name){const path=name.replace(RUNNER_CHECKOUT,"");return OUTSIDE.test(path)?void 0:path}var PathResolver=class{#changed;#tree;#changedByName;#listing;constructor(changed,tree){
this.#changed=changed;this.#tree=tree}resolve(name){return this.#find(name)??{...unknown(`there is no file ${name}`),candidates:[]}}#find(name){
const exists=path2=>this.#changed.has(path2)||this.#tree.has(path2);const path=rootedPath(name);if(path!==void 0&&exists(
path))return path;if(path!==void 0&&path!==name)return suffixesOf(name).find(exists);const suffixes=path===void 0?suffixesOf(
name):[name];this.#changedByName??=groupBy(this.#changed,baseName);for(const suffix of suffixes){const found=this.#changed.
has(suffix)?suffix:endingIn(suffix,this.#changedByName);if(found??this.#tree.has(suffix))return found??suffix}const paths=this.#tree.
paths("");if(this.#listing?.paths!==paths)this.#listing={paths,byName:groupBy(paths,baseName)};const{byName}=this.#listing;
return suffixes.map(suffix=>endingIn(suffix,byName)).find(Boolean)}};function suffixesOf(name){const parts=name.split("/").
filter(Boolean).slice(-LIMITS.nesting);if(INSTALLED.test(name))return[parts.join("/")];return parts.map((_,start)=>parts.
slice(start).join("/"))}function endingIn(suffix,files){const candidates=files.get(baseName(suffix))?.filter(path=>path.
endsWith(`/${suffix}`))??[];return candidates.length>1?{...unknown(`several files are called ${suffix}`),candidates}:candidates[0]}import{createHash}from"node:crypto";var import_diff=__toESM(require_diff());var MOST_EDITS=2e3;var linesOf=text=>text.split(/\r?\n/);function changedLines(before,after){const parts=(0,import_diff.diffArrays)(
linesOf(before),linesOf(after),{maxEditLength:MOST_EDITS});if(!parts)return unknown(`more than ${MOST_EDITS} of its line\
s changed`);const hunks=[];let[from,to]=[1,1];let open;for(const{added:added2,removed,value}of parts){if(added2||removed){
const hunk=open?hunks.pop():void 0;open={from,to,removed:[],added:[],...hunk,[added2?"added":"removed"]:value};hunks.push(
open)}else open=void 0;if(!added2)from+=value.length;if(!removed)to+=value.length}const added=new Set(hunks.flatMap(hunk=>hunk.
added.map((_,offset)=>hunk.to+offset)));const gaps=hunks.filter(hunk=>hunk.added.length===0).map(hunk=>hunk.to);return{hunks,
added,touched:[...added,...gaps]}}function lineAfter(hunks,line){const hunk=hunks.findLast(({from:from2})=>from2<=line);
if(!hunk)return{line,isKept:true};const{from,to,removed,added}=hunk;const offset=line-from;return offset<removed.length?
{line:to+Math.min(offset,Math.max(added.length-1,0)),isKept:false}:{line:to+added.length+offset-removed.length,isKept:true}}var isSameFile=(a,b)=>a?.blob===b?.blob&&a?.mode===b?.mode;var OwnChanges=class{#then;#now;constructor(then,now){this.#then=
then;this.#now=now}differences(){if(this.#then.mergeBase===this.#now.mergeBase)return[...changesIn(this.#now,this.#then.
commit)];const[now,then]=[ownPaths(this.#now),ownPaths(this.#then)];const covered=new Set([...now,...now.map(path=>this.#pathThen(
path))]);return[...now,...then.filter(path=>!covered.has(path))].sort().flatMap(path=>this.differenceIn(path)??[])}differenceIn(path){
const pathThen=this.#pathThen(path);const[before,after]=[this.#then.tree.get(pathThen),this.#now.tree.get(path)];const[baseThen,
baseNow]=[this.#then.baseTree.get(pathThen),this.#now.baseTree.get(path)];const[wasOwn,isOwn]=[!isSameFile(baseThen,before),
!isSameFile(baseNow,after)];const isUntouched=isSameFile(before,after);const difference2={path,before,after};if(!wasOwn&&
!isOwn)return void 0;if(this.#then.mergeBase===this.#now.mergeBase)return isUntouched?void 0:difference2;if(!isOwn&&isUntouched)
return{...difference2,isAbsorbed:true};if(!wasOwn||!before!==!after)return difference2;if(!after)return void 0;const[then,
now]=[ownFile(this.#then,pathThen),ownFile(this.#now,path)];if(isSameFile(then.base,now.base))return isUntouched?void 0:
difference2;if(before?.mode!==after.mode&&then.base?.mode===now.base?.mode)return difference2;const edits=this.#edits(then,
now);if(isUnknown(edits))return{...difference2,doubt:edits};const[older,newer]=[edits.then.hunks,edits.now.hunks];if(areSameEdits(
older,newer))return void 0;if(!areAmong(newer,older))return difference2;const ofBase=this.#now.compare(then.base,now.base);
if(isUnknown(ofBase))return{...difference2,doubt:ofBase};return{...difference2,isAbsorbed:!areAmong(older,newer)&&areAmong(
older,[...newer,...ofBase.hunks])}}linesIn(path){const[then,now]=[ownFile(this.#then,this.#pathThen(path)),ownFile(this.#now,
path)];if(!then.file||!now.file)return unknown("it is new or gone");if(then.file.mode!==now.file.mode)return unknown("it\
s mode changed");const step=this.#now.compare(then.file,now.file);if(isUnknown(step))return step;if(isSameFile(then.base,
now.base))return step.touched;const edits=this.#edits(then,now);if(isUnknown(edits))return edits;const wereOwn=[...edits.
then.added].map(line=>lineAfter(step.hunks,line));const stillOwn=new Set(wereOwn.filter(({isKept})=>isKept).map(({line})=>line));
const newlyRemoved=surplus(edits.now.hunks,edits.then.hunks,"removed");const restored=surplus(edits.then.hunks,edits.now.
hunks,"removed");return[...[...edits.now.added].filter(line=>!stillOwn.has(line)),...wereOwn.filter(({isKept})=>!isKept).
map(({line})=>line),...edits.now.hunks.filter(({removed})=>removed.some(text=>newlyRemoved.has(text))).map(({to})=>to),...step.
hunks.flatMap(({to,added})=>added.flatMap((text,at)=>restored.has(text)?to+at:[]))]}#edits(then,now){const[older,newer]=[
this.#now.compare(then.base,then.file),this.#now.compare(now.base,now.file)];if(isUnknown(older))return older;return isUnknown(
newer)?newer:{then:older,now:newer}}#pathThen(path){const isNewOnBase=this.#now.baseTree.has(path)&&!this.#then.baseTree.
has(path);return isNewOnBase?this.#now.formerPath(path,this.#then.commit):path}};function changesIn(side,since){const changes=side.
changesWithModesSince(since);if(isUnknown(changes))throw new Error(`A view was made of a commit without a tree: ${changes.
unknown}.`);return changes}var ownPaths=side=>changesIn(side,side.mergeBase).map(({path})=>path);var ownFile=(side,path)=>({
base:side.baseTree.get(side.formerPath(path,side.mergeBase)),file:side.tree.get(path)});function surplus(ours,theirs,side){
const counted=hunks=>groupBy(hunks.flatMap(hunk=>hunk[side]),text=>text);const others=counted(theirs);return new Set([...counted(
ours)].filter(([text,{length}])=>length>(others.get(text)?.length??0)).map(([text])=>text))}var areAmong=(edits,others)=>surplus(
edits,others,"added").size+surplus(edits,others,"removed").size===0;function areSameEdits(a,b){const normal=hunks=>JSON.
stringify(["added","removed"].map(side=>{const lines=hunks.flatMap(hunk=>hunk[side]);return[lines.filter(line=>/[\p{L}\p{N}]/u.
test(line)),lines.sort()]}));return normal(a)===normal(b)}var MOST_PAIRS=1e4;var MOST_NAMESAKES=10;var nameOf=({path})=>baseName(path);function movedFiles(changes){const addedByBlob=groupBy(
changes.filter(({before})=>!before),({after})=>after?.blob??"");const moved=new Map;for(const change of changes.filter(({
after})=>!after)){const twins=addedByBlob.get(change.before?.blob??"")??[];const namesake=twins.findIndex(twin2=>nameOf(
twin2)===nameOf(change));const[twin]=twins.splice(Math.max(namesake,0),1);if(twin)moved.set(change.path,twin.path)}return moved}
var Renames=class{#objects;#moved;#removed;#added;constructor(changes,objects){const moved=[...movedFiles(changes)];this.#objects=
objects;this.#moved=new Map([...moved,...moved.map(([from,to])=>[to,from])]);this.#removed=changes.filter(({path,after})=>!after&&
!this.#moved.has(path));this.#added=changes.filter(({path,before})=>!before&&!this.#moved.has(path))}partnerOf(path){const removed=this.#removed.
find(change=>change.path===path);const file=removed??this.#added.find(change=>change.path===path);if(!file)return this.#moved.
get(path);const others=removed?this.#added:this.#removed;const candidates=this.#removed.length*this.#added.length>MOST_PAIRS?
others.filter(other=>nameOf(other)===nameOf(file)).slice(0,MOST_NAMESAKES):others;return candidates.map(other=>({other,likeness:this.#likeness(
file,other)})).filter(({likeness})=>likeness>=.5).sort((a,b)=>b.likeness-a.likeness)[0]?.other.path}#likeness(a,b){const[
ours,theirs]=[this.#linesIn(a.before??a.after),this.#linesIn(b.before??b.after)];return[...ours].filter(line=>theirs.has(
line)).length/Math.max(ours.size,theirs.size,1)}#linesIn(file){return this.#objects.memo(`line set ${file?.blob??""}`,()=>new Set(
linesOf(this.#objects.text(file)??"").filter(line=>line.trim())))}};var isPlanning=path=>/(?:^|\/)\.planning\//.test(path);var History=class _History{objects;commit;mergeBase;tree;baseTree;isDocs;#ends;#newest;constructor(objects,ends,newest){
this.objects=objects;this.commit=ends.head;this.mergeBase=ends.mergeBase;this.tree=required(objects.tree(this.commit));this.
baseTree=required(objects.tree(this.mergeBase));this.isDocs=newest?.isDocs??pathsMatching(ends.docs);this.#ends=ends;this.#newest=
newest??this}get files(){return required(this.changesSince(this.mergeBase))}inPullRequest(path){return this.#paths.has(path)}isCode(path){
return!isPlanning(path)&&!this.isDocs(path)}resolve(name){return this.#memo("resolver",()=>new PathResolver(this.#paths,
this.tree)).resolve(name)}mergeBaseOf(commit){const newest=this.#newest;if(commit===newest.commit)return newest.mergeBase;
return this.#ends.mergeBaseOf?.(commit)??this.objects.mergeBase(commit,newest.mergeBase)}asOf(head,mergeBase=this.mergeBaseOf(
head)){if(head===this.commit&&mergeBase===this.mergeBase)return this;const tree=this.objects.tree(head);if(isUnknown(tree))
return tree;if(isUnknown(mergeBase))return mergeBase;const baseTree=this.objects.tree(mergeBase);if(isUnknown(baseTree))
return baseTree;const ends={...this.#ends,head,mergeBase};return this.objects.memo(`view ${head} ${mergeBase}`,()=>new _History(
this.objects,ends,this.#newest))}changesSince(commit){return this.#memo(`changes ${commit}`,()=>{const changes=this.changesWithModesSince(
commit);return isUnknown(changes)?changes:changes.filter(({before,after})=>before?.blob!==after?.blob)})}changesWithModesSince(commit){
return this.#memo(`modes ${commit}`,()=>{const older=this.objects.tree(commit);return isUnknown(older)?older:difference(
older,this.tree)})}fileChangedSince(commit,path){const older=this.objects.tree(commit);return isUnknown(older)?older:older.
get(path)?.blob!==this.tree.get(path)?.blob}ownChangeBeside(commit,mergeBase){const then=this.asOf(commit,mergeBase);return isUnknown(
then)?then:new OwnChanges(then,this)}ownChangesSince(commit,mergeBase){return this.#memo(`own ${commit} ${mergeBase??""}`,
()=>{const own=this.ownChangeBeside(commit,mergeBase);return isUnknown(own)?own:own.differences().filter(({isAbsorbed})=>!isAbsorbed)})}currentPath(path,commit){
const older=this.tree.has(path)?void 0:this.objects.tree(commit);const isGone=older!==void 0&&!isUnknown(older)&&older.has(
path);return isGone?this.#partnerOf(path,commit):path}formerPath(path,commit){const older=this.objects.tree(commit);const isNew=!isUnknown(
older)&&!older.has(path)&&this.tree.has(path);return isNew?this.#partnerOf(path,commit):path}linesChangedSince(commit,path,oldPath=path){
const older=this.objects.tree(commit);if(isUnknown(older))return older;const[before,after]=[older.get(oldPath),this.tree.
get(path)];return before&&after?this.compare(before,after):unknown("it is new or gone")}compare(before,after){return this.
objects.memo(`lines ${before?.blob??""} ${after?.blob??""}`,()=>{const[then,now]=[before,after].map(file=>file?this.objects.
text(file):"");return then===void 0||now===void 0?unknown("it is binary or too large"):changedLines(then,now)})}contentDigest(){
return this.#memo("digest",()=>{const content=this.files.map(({path,after})=>[path,after?.blob]);return createHash("sha2\
56").update(JSON.stringify(content)).digest("hex").slice(0,10)})}get#paths(){return this.#memo("paths",()=>new Set(this.
files.map(({path})=>path)))}#partnerOf(path,commit){const then=this.asOf(commit,commit===this.mergeBase?commit:void 0);const isOwn=!isUnknown(
then)&&then.mergeBase!==this.mergeBase&&then.baseTree.has(path)===this.baseTree.has(path);const renames=this.#memo(`rena\
mes ${commit} ${String(isOwn)}`,()=>{const changes=isOwn?difference(then.tree,this.tree,[...then.#paths,...this.#paths]):
this.changesSince(commit);return new Renames(isUnknown(changes)?[]:changes,this.objects)});return renames.partnerOf(path)??
path}#memo(name,compute){return this.objects.memo(`${name} in ${this.commit} ${this.mergeBase}`,compute)}};function required(value){
if(isUnknown(value))throw new Error(`The pull request cannot be judged: ${value.unknown}.`);return value}var triedEvidenceSchema=object({offered:evidenceSchema,result:evidenceResultSchema});var checkAttemptSchema=object({name:string(),
run:string(),attempts:int().positive(),exit_code:int().nullable(),timed_out:boolean(),stdout:string(),output:string()});
var PROBES_VERSION=2;var probesSchema=object({version:literal([1,PROBES_VERSION]),commit:string(),evidence:array(triedEvidenceSchema),
checks:array(checkAttemptSchema)});var noProbes=commit=>({version:PROBES_VERSION,commit,evidence:[],checks:[]});import{brotliCompressSync,brotliDecompressSync,constants}from"node:zlib";var MOST_FILES_REMEMBERED=5;var CLOSES_ON={fileFinding:ownFileOrOtherCode,flaggedFile:ownFile2,provenFinding:anyCodeByAnyone,
reportGap:anyFileButTheReport,dispute:anyOwnChange,manualTest:anyOwnCode};function closingChange(kind,raised,history){const{
reported_on,merge_base}=raised;const change=CLOSES_ON[kind](raised,history);const hasSecond=isChange(change)&&merge_base!==
void 0&&merge_base!==history.mergeBaseOf(reported_on);return hasSecond?CLOSES_ON[kind]({...raised,merge_base:void 0},history):
change}var isChange=change=>change!==void 0&&!isUnknown(change);var versionOf=file=>file&&`${file.blob.slice(0,10)}${file.
mode.charAt(0)}`;var isVersion=(file,version)=>version===void 0?file===void 0:versionOf(file)?.startsWith(version)??false;
function ownFile2(raised,history){const{file,blob,reported_on,merge_base,renamed}=raised;if(file===void 0)return anyOwnChange(
raised,history);const isSame=isVersion(history.tree.get(file),blob);if(isSame&&!renamed)return void 0;const change=isSame?
{summary:`its file was renamed to ${file}`,files:[{path:file}]}:{summary:`its file ${file} changed`,files:[{path:file,blob}]};
if(!renamed&&baseLeftAlone(file,merge_base??history.mergeBaseOf(reported_on),history))return change;const own=history.ownChangeBeside(
reported_on,merge_base);if(isUnknown(own))return own;const ofFile=changeAmong([own.differenceIn(file)??[]].flat(),()=>true);
return isChange(ofFile)?change:ofFile}function baseLeftAlone(path,mergeBase,history){const base=isUnknown(mergeBase)?mergeBase:
history.objects.tree(mergeBase);if(isUnknown(base))return false;const onBase=base===history.baseTree?path:history.formerPath(
path,history.mergeBase);return isSameFile(base.get(onBase),history.baseTree.get(onBase))}function ownFileOrOtherCode(raised,history){
const own=ownFile2(raised,history);if(isChange(own))return own;const changes=history.ownChangesSince(raised.reported_on,
raised.merge_base);const other=changeAmong(changes,path=>!history.isDocs(path));return isChange(other)?{...other,summary:`${other.
summary}, though not its own file`}:own??other}function anyCodeByAnyone(raised,history){const own=ownFileOrOtherCode(raised,
history);if(isChange(own))return own;return changeAmong(history.changesWithModesSince(raised.reported_on),path=>!history.
isDocs(path))}function anyOwnChange({reported_on,merge_base},history){return changeAmong(history.ownChangesSince(reported_on,
merge_base),()=>true)}function anyOwnCode({reported_on},history){return changeAmong(history.ownChangesSince(reported_on),
path=>history.isCode(path))}function anyFileButTheReport({reported_on},history){const then=history.asOf(reported_on);if(isUnknown(
then))return then;const all=then.mergeBase===then.commit?difference(then.tree,history.tree):history.ownChangesSince(reported_on);
if(isUnknown(all))return all;const changes=all.filter(({path})=>!path.endsWith("VERIFICATION.md"));const blobs=side=>changes.
flatMap(change=>change[side]?.blob??[]).sort().join();const isMove=blobs("before")===blobs("after");return changeAmong(changes,
path=>!isMove||!isPlanning(path))}function changeAmong(changes,counts){if(isUnknown(changes))return changes;const counted=changes.
filter(({path,before,after,isAbsorbed})=>counts(path)&&!isAbsorbed&&!isSameFile(before,after));const certain=counted.filter(
({doubt})=>!doubt);const[first]=counted;if(certain.length===0)return first?.doubt&&unknown(`the base branch changed ${first.
path} too, and ${first.doubt.unknown}`);return{summary:`${listed(certain.map(({path})=>path))} changed`,files:certain.slice(
0,MOST_FILES_REMEMBERED).map(({path,before})=>({path,blob:versionOf(before)}))}}import{createHash as createHash2}from"node:crypto";var spanOf=({line,end_line})=>line===void 0?void 0:{first:line,last:Math.max(line,end_line??line)};function linesApart(a,b){
const[ours,theirs]=[spanOf(a),spanOf(b)];return ours&&theirs?Math.max(ours.first-theirs.last,theirs.first-ours.last,0):Infinity}
function overlapOf(a,b){const[ours,theirs]=[spanOf(a),spanOf(b)];if(!ours||!theirs||linesApart(a,b)>0)return void 0;return ours.
first>=theirs.first&&ours.last<=theirs.last?"whole":"part"}var NEIGHBOURS=3;var MOST_LINES_SOUGHT=100;var lengthOf=({first,
last})=>last-first+1;var rangeOf=(first,length)=>({first,last:first+length-1});var within=(text,{first,last},margin=0)=>text.
slice(Math.max(first-1-margin,0),last+margin);function followLines(span,path,commit,history,former){const oldPath=history.
formerPath(path,commit);const changes=history.linesChangedSince(commit,path,oldPath);if(isUnknown(changes))return changes;
const older=history.objects.tree(commit);if(isUnknown(older))return older;const[oldFile,newFile]=[older.get(oldPath),history.
tree.get(path)];const[oldText,newText]=[textOf(oldFile,history),textOf(newFile,history)];const lines=within(oldText,span);
if(lines.length===0)return{...span,before:digestsOfFile(oldFile),after:digestsOfFile(newFile)};const{hunks}=changes;const now=(former&&
putBack(former,span,hunks,newText))??rangeAfter(span,lines,hunks);return{...now,before:digestsOf(oldText,span),after:digestsOf(
newText,now)}}var textOf=(file,{objects})=>objects.memo(`split ${file?.blob??""}`,()=>linesOf(objects.text(file)??""));function putBack({
digest,length},span,hunks,text){if(length>MOST_LINES_SOUGHT)return void 0;return hunks.filter(({from,removed})=>from<=span.
last+1&&from+removed.length>=span.first).flatMap(({to,added})=>Array.from({length:added.length+length-1},(_,at)=>rangeOf(
to-length+1+at,length))).find(range=>range.first>0&&digestOf(within(text,range))===digest)}function rangeAfter(span,lines,hunks){
const[first,last]=[lineAfter(hunks,span.first),lineAfter(hunks,span.last)];const moved=first.isKept||last.isKept?void 0:
onlyCopyOf(lines,hunks);return moved??{first:first.line,last:Math.max(first.line,last.line)}}function onlyCopyOf(lines,hunks){
if(!lines.some(line=>/\w/.test(line)))return void 0;const[start,another]=hunks.flatMap(({to,added})=>added.flatMap((_,skip)=>lines.
every((line,at)=>added[skip+at]===line)?to+skip:[]));return start!==void 0&&another===void 0?rangeOf(start,lines.length):
void 0}var digestsOf=(text,span)=>({lines:digestOf(within(text,span)),around:digestOf(within(text,span,NEIGHBOURS))});function digestsOfFile(file){
const digest=file?.blob.slice(0,6)??"";return{lines:digest,around:digest}}var digestOf=lines=>createHash2("sha256").update(
lines.join("\n")).digest("base64url").slice(0,6);var NEAR_LINES=3;var MINOR={outcome:"info",rule:"minor",why:"The reviewer rated it below a blocker."};var FIRST_PASS={outcome:"\
blocking",rule:"first_pass",why:"It was found on this reviewer's first pass, where every blocker counts."};var blocking=(rule,why)=>({
outcome:"blocking",rule,why});function judgeBlocker(finding,source,view){const{baseline,reviews,earlierGaps,tried}=source;
if(baseline===void 0)return FIRST_PASS;const{budget}=view.config.regression;const isSpent=budget!==null&&reviews>=budget;
const path=finding.file===void 0?void 0:view.history.resolve(finding.file);const gap=earlierGaps.repeatedBy({title:finding.
title,file:isUnknown(path)?finding.file:path},isSpent);if(gap)return blocking("carried_forward",`It repeats an earlier g\
ap: "${clip(gap.title,120)}".`);const change=isUnknown(baseline)?baseline:isUnknown(path)?path:changeUnder(finding,path,
{...source,baseline},view);if(change!==void 0&&!isSpent){return isUnknown(change)?blocking("unknown_history",`It cannot \
be told whether the reviewer had seen this code: ${change.unknown}.`):blocking("regression",`${change} since this review\
er's last review.`)}const ruling=judgeByEvidence(tried);if(change===void 0||ruling.outcome!=="advisory")return ruling;const spent=`\
The reviewer has used its budget of ${reviews} reviews and gave no reproduced evidence`;const doubt=isUnknown(change)?change.
unknown:doubtAbout(finding,path,baseline,view);return doubt===void 0?{outcome:"advisory",rule:"over_budget",why:`${spent}\
.`}:{outcome:"human",rule:"over_budget",why:`${spent}, but ${doubt}, so a person decides.`}}function judgeByEvidence(tried){
const advice=lack=>({outcome:"advisory",rule:"no_evidence",why:`A new point about code that the reviewer had already see\
n, ${lack}.`});switch(tried?.result.state){case"reproduced":return tried.isOverBudget?{outcome:"human",rule:"over_budget",
why:"Its new test is red, but new tests have used their budget of rounds, so a person decides."}:blocking("evidence","Th\
e gate reproduced its evidence.");case"unconfirmed":return{outcome:"human",rule:"evidence_unconfirmed",why:"Its new test\
 is red, but no fix was seen to turn it green, so the test itself may be wrong."};case"not_run":return{outcome:"human",rule:"\
evidence_not_run",why:"It offers evidence that the gate was not able to try."};case"not_reproduced":return advice("and i\
ts evidence showed no fault");case"inconclusive":return advice("and its evidence was inconclusive");case void 0:return advice(
"with no evidence")}}function changeUnder(finding,path,{baseline,goesByContent,onAcceptedLines},{history,config}){if(path===
void 0){const changes=history.ownChangesSince(baseline);if(isUnknown(changes))return changes;return changes.length>0?"It\
 names no file, and the pull request changed":void 0}const file=goesByContent?anyChangeTo(path,baseline,history):ownChangeTo(
path,baseline,history);if(!file||isUnknown(file))return file;const span=spanOf(finding);if(!span||config.regression.scope===
"file")return`${path} changed`;const accepted=finding.critical?void 0:onAcceptedLines;if(accepted==="whole")return void 0;
const touched=file.lines();if(isUnknown(touched))return`${path} changed`;const margin=accepted?0:NEAR_LINES;const isNear=touched.
some(line=>line>=span.first-margin&&line<=span.last+margin);return isNear?`The code around line ${span.first} changed`:void 0}
function anyChangeTo(path,baseline,history){const changed=history.fileChangedSince(baseline,path);if(changed!==true)return changed||
void 0;return{lines(){const lines=history.linesChangedSince(baseline,path);return isUnknown(lines)?lines:lines.touched}}}
function ownChangeTo(path,baseline,history){return history.objects.memo(`regression ${baseline} ${history.commit} ${path}`,
()=>{const own=history.ownChangeBeside(baseline);if(isUnknown(own))return own;const difference2=own.differenceIn(path);if(difference2&&
!difference2.isAbsorbed)return{lines:()=>own.linesIn(path)};const isMixed=(difference2!==void 0||history.inPullRequest(path))&&
history.fileChangedSince(baseline,path)===true;return isMixed?{lines:()=>[]}:void 0})}function doubtAbout(finding,path,baseline,view){
if(finding.category==="security")return"it is about security";if(typeof path!=="string"||typeof baseline!=="string")return void 0;
return joinedAfter(baseline,path,view.history)?`${path} joined the pull request after ${shortSha(baseline)}`:void 0}function joinedAfter(baseline,path,history){
const then=history.asOf(baseline);return history.inPullRequest(path)&&(isUnknown(then)||!then.inPullRequest(path))}var isOpen=({outcome})=>holdsMerge(outcome);var isAdvice=({outcome,rule})=>outcome==="advisory"||rule==="earlier_advice";
var acceptanceReaches=({accepted_before},{at})=>accepted_before===void 0||Date.parse(at)>Date.parse(accepted_before);var acceptanceOf=(finding,{
decisions})=>decisions.concern(finding.id)?decisions.on(finding.id,"finding").releases.find(release=>acceptanceReaches(finding,
release)):void 0;function located(finding,history){const path=finding.file===void 0?void 0:history.resolve(finding.file);
return path===void 0||isUnknown(path)?finding:{...finding,file:path}}function ownFileChange(finding,history){const isPlaced=finding.
blob!==void 0||history.inPullRequest(finding.file??"");return closingChange("flaggedFile",isPlaced?finding:{...finding,file:void 0},
history)}function anchoredIn(history,file){const blob=file===void 0?void 0:versionOf(history.tree.get(file));return{reported_on:history.
commit,merge_base:history.mergeBase,blob,renamed:void 0,place:void 0}}function reported(finding,ruling,{source,prior,history,
ids}){const blocks=ruling.outcome==="blocking";return Object.assign({},finding,anchoredIn(history,finding.file),{id:prior?.
id??ids.next("finding",source,finding.file??"",titleKey(finding.title)),source,critical:finding.critical??(prior&&(isOpen(
prior)||finding.duplicate)?prior.critical:void 0),outcome:ruling.outcome,rule:ruling.rule,why:ruling.why,raised_on:prior?.
raised_on??(finding.severity==="blocker"?history.commit:void 0),judged_on:history.commit,gap:blocks||(prior?.gap??false),
opened_on:blocks&&!prior?.gap?history.commit:prior?.opened_on,held_in:holdsMerge(ruling.outcome)?alsoHeldIn(prior,history):
void 0,accepted_before:prior?.accepted_before,proofs:prior?.proofs,lost_test:prior?.lost_test,answer:prior?.answer})}function alsoHeldIn(finding,history){
const content=history.contentDigest();return[...(finding?.held_in??[]).filter(earlier=>earlier!==content),content]}var rulingOf=({
outcome,rule,why})=>({outcome,rule,why:why??"It was judged in an earlier run."});var REPORTED_AGAIN="It needed a person \
before, and the reviewer reports it again.";function rulingOnReturn(prior,finding,fresh,evidenceWasTried){const isBlocker=finding.
severity==="blocker";const isUnfixed=finding.duplicate===true&&prior.closed_by!==void 0&&!prior.proofs;if(prior.gap&&(isBlocker||
isOpen(prior)||isUnfixed)){if(fresh.rule==="first_pass")return FIRST_PASS;const why=isOpen(prior)?`It blocked before, an\
d the reviewer still reports it${isBlocker?"":", if as minor"}.`:"It blocked before, and the reviewer reports it again.";
return{outcome:"blocking",rule:"carried_forward",why}}const neededPerson=prior.outcome==="human"||prior.rule==="closed"&&
isBlocker;const waitedForEvidence=prior.proofs!==void 0||heldAs(prior)==="evidence_not_run";if(!neededPerson||holdsMerge(
fresh.outcome)||evidenceWasTried&&waitedForEvidence&&isBlocker)return fresh;return isOpen(prior)?rulingOf(prior):reopening(
prior,REPORTED_AGAIN)}function heldAs({rule,held_as,evidence}){if(rule!=="closed")return rule;return held_as??(evidence?
"evidence_not_run":"over_budget")}var reopening=(finding,why)=>finding.gap?{outcome:"blocking",rule:"carried_forward",why}:
{outcome:"human",rule:heldAs(finding),why};function closed(finding,why,change,history){if(finding.rule==="record_full")return{
...finding,outcome:"ok",why,gap:false};return{...finding,outcome:"ok",rule:"closed",why,judged_on:history.commit,closed_by:change?.
files,closed_on_lines:change&&finding.place?.was!==void 0?true:void 0,closed_nearby:change&&finding.place?.was_around!==
void 0?true:void 0,held_as:finding.outcome==="human"?finding.rule:finding.held_as,awaits:void 0}}var standingOffer=({gap,
proofs,evidence})=>gap||proofs?void 0:evidence;var unclosed=(finding,why)=>({...finding,...reopening(finding,why),closed_by:void 0,
closed_on_lines:void 0,closed_nearby:void 0,closer:void 0});function reopened(finding,why,history){return{...unclosed(finding,
why),...anchoredIn(history,finding.file),judged_on:history.commit,held_in:alsoHeldIn(finding,history),evidence:standingOffer(
finding)}}function reopenedIfReverted(finding,round){const files=finding.closed_by;const back=why=>({...reopened(finding,
why,round.history),came_back:true});if(files&&isUndone(finding,files,round))return back(`The change that closed it was r\
everted (${listed(files.map(({path})=>path))}).`);return(files||isOpen(finding))&&isInEarlierVersion(finding,round.history)?
back("The pull request has gone back to code on which it was reported."):finding}var isInEarlierVersion=({held_in=[],proofs},history)=>!proofs&&
held_in.slice(0,-1).includes(history.contentDigest());function isUndone({closed_on_lines,closed_nearby,place,reported_on:reportedOn,
merge_base},files,{history,previous}){const differing=files.filter(({path,blob})=>!isVersion(history.tree.get(path),blob));
if(differing.length===0)return true;if(closed_on_lines&&place?.was===void 0)return true;if(closed_nearby&&place?.was_around===
void 0)return true;const mayBeUndone=files.some(({path})=>history.fileChangedSince(previous.head,path)===true)&&(merge_base??
history.mergeBaseOf(reportedOn))!==history.mergeBase;const own=mayBeUndone?history.ownChangeBeside(reportedOn,merge_base):
void 0;return own!==void 0&&!isUnknown(own)&&differing.every(({path})=>!own.differenceIn(path))}function stillOpen(finding,obstacle,history){
if(finding.judged_on===history.commit||finding.rule==="record_full")return finding;const rule=finding.outcome==="blockin\
g"?"carried_forward":finding.rule;return{...finding,rule,why:`It is still open: ${obstacle}.`}}function openInDoubt(finding,doubt,history){
const obstacle=`it cannot be told whether the author has changed anything, since ${doubt.unknown}`;const open=stillOpen(
finding,obstacle,history);return{...open,...anchoredIn(history,finding.file),place:finding.place,judged_on:history.commit,
evidence:standingOffer(finding)}}var PROMISED_GAPS=500;function*abridgements(whole){const decided=new Set(whole.decisions.map(({id})=>id));let record=whole;
const only=isKept=>({...record,abridged:true,has_shed:true,shed_until:whole.rounds.at(-1)?.since,findings:record.findings.
filter(finding=>isKept(finding)||isOpen(finding)||decided.has(finding.id)||hasProof(finding))});yield record;yield record=
{...withDetail(record,300,decided),tested_files:void 0};yield record={...record,has_shed:true,shown:void 0};yield record=
withDetail(record,0,decided);yield record={...record,has_shed:true,markers:record.markers.filter(({id})=>decided.has(id))};
yield record=only(({outcome,gap})=>outcome!=="info"||gap);yield record={...only(({gap,answer})=>gap||answer!==void 0),claims:record.
claims.filter(claim=>claim.disputed_on!==void 0)};yield record=withTitles(record,120);yield record={...only(()=>false),evidence:[]};
record=yield*withFewerTests(record);const first=finding=>decided.has(finding.id)?0:finding.proofs?1:2;record={...record,
findings:record.findings.toSorted((a,b)=>first(a)-first(b))};const promised=PROMISED_GAPS+record.findings.filter(({id})=>decided.
has(id)).length;for(const kept of[promised*4,promised*2,promised]){if(kept<record.findings.length)yield overflowing(record,
kept)}for(const length of[60,30,12])yield overflowing(record=withTitles(record,length),promised);for(let kept=promised>>
1;kept>0;kept>>=1)yield overflowing(record,kept)}var hasProof=({proofs,lost_test})=>proofs!==void 0||lost_test===true;function*withFewerTests(whole){
const testsOf=({proofs=[],evidence,answer})=>[...proofs.map(proof=>proof.evidence),evidence,answer?.evidence].filter(isNewTest);
const sizeOf=finding=>JSON.stringify(testsOf(finding)).length;const largestFirst=whole.findings.filter(finding=>testsOf(
finding).length>0).sort((a,b)=>sizeOf(b)-sizeOf(a));const without=finding=>{const proofs=finding.proofs?.filter(({evidence})=>!isNewTest(
evidence));return{...finding,evidence:isNewTest(finding.evidence)?void 0:finding.evidence,answer:finding.answer?.evidence?
void 0:finding.answer,proofs:proofs?.length?proofs:void 0,lost_test:proofs?.length===finding.proofs?.length?finding.lost_test:
true}};let record=whole;for(let lost=1;record.findings.some(finding=>testsOf(finding).length>0);lost=Math.ceil(lost*1.2)){
const losers=new Set(largestFirst.slice(0,lost));yield record={...whole,findings:whole.findings.map(each=>losers.has(each)?
without(each):each)}}return record}function withDetail(record,length,decided){const cut=text=>text===void 0||length===0?
void 0:clip(text,length);const end=text=>length===0?void 0:text?.slice(-length);return{...record,findings:record.findings.
map(finding=>({...finding,reason:decided.has(finding.id)?finding.reason&&clip(finding.reason,300):cut(finding.reason),why:cut(
finding.why),answer:finding.answer&&{...finding.answer,reason:cut(finding.answer.reason)}})),evidence:record.evidence.map(
({offered,result})=>({offered,result:{...result,output:end(result.output)}})),checks:record.checks.map(check=>({...check,
output:end(check.output)})),claims:record.claims.map(claim=>({...claim,node:{...claim.node,findings:claim.node.findings.
map(vote=>({...vote,reason:cut(vote.reason)}))}}))}}function withTitles(record,length){const shorten=finding=>({...finding,
evidence:finding.gap||finding.proofs?void 0:finding.evidence,held_in:void 0,...finding.title.length>length&&{title:clip(
finding.title,length),words_digest:finding.words_digest??titleDigest(finding.title)}});const claims=record.claims.map(claim=>({
...claim,node:{...claim.node,claim:clip(claim.node.claim,length)}}));return{...record,claims,findings:record.findings.map(
shorten)}}function overflowing(record,kept){const lost=groupBy(record.findings.slice(kept),({source})=>source);const standIns=[
...lost].map(([source,findings])=>({id:itemId("record_full",source,record.head),source,title:`${count(findings.length,"m\
ore gap")} than the record can hold`,severity:"blocker",category:"other",outcome:"blocking",rule:"record_full",why:"This\
 stands for them until the code changes and their reviewer completes a review, which counts as a first pass.",judged_on:record.
head,reported_on:record.head,gap:true}));return{...record,sources:record.sources.map(source=>lost.has(source.name)?withoutBaseline(
source):source),findings:[...record.findings.slice(0,kept).filter(({rule,source})=>rule!=="record_full"||!lost.has(source)),
...standIns]}}var sourceMemorySchema=object({name:string(),origin:originSchema,kind:sourceKindSchema,state:_enum(["complete","running",
"failed","missing","unreadable"]),problem:string().optional(),baseline:string().optional(),earlier_baseline:string().optional(),
content:string().optional(),reviews:int(),unspent:literal(true).optional(),parts:array(string()).optional(),missing_parts:array(
string()).optional(),reviewed:array(object({commit:string(),merge_base:string().optional(),content:string().optional(),reviews:int(),
dropped:boolean().optional()})).optional(),void_until:string().optional()});var proofSchema=object({evidence:evidenceSchema,
red_on:array(string())});var placeSchema=object({on:string(),blob:string().optional(),was:string().optional(),length:int().
optional(),was_around:string().optional(),doubt:string().optional()});var findingMemorySchema=findingSchema.extend({id:string(),
source:string(),words_digest:string().optional(),keys:array(string()).optional(),outcome:outcomeSchema,rule:ruleSchema,why:string().
optional(),judged_on:string(),accepted_before:string().optional(),raised_on:string().optional(),reported_on:string(),merge_base:string().
optional(),blob:string().optional(),renamed:boolean().optional(),place:placeSchema.optional(),held_in:array(string()).optional(),
gap:boolean(),opened_on:string().optional(),repeats:array(string()).optional(),came_back:literal(true).optional(),awaits:_enum(
["review","thread"]).optional(),proofs:array(proofSchema).optional(),lost_test:literal(true).optional(),answer:object({answer:answerKindSchema,
reason:string().optional(),evidence:evidenceSchema.optional(),overruled:literal(true).optional()}).optional(),closed_by:array(
object({path:string(),blob:string().optional()})).optional(),closed_on_lines:literal(true).optional(),closed_nearby:literal(
true).optional(),closer:_enum(["proof","person","bot","thread"]).optional(),held_as:ruleSchema.optional()});var roundSchema=object({commit:string(),merge_base:string(),since:string(),reported_at:string().optional(),authors:array(
string()).optional(),blocking:int()});var markerMemorySchema=object({id:string(),title:string(),file:string(),line:int()});
var manualMemorySchema=manualTestSchema.extend({id:string(),source:string(),asked_on:string().optional()});var claimMemorySchema=object(
{node:nodeSchema,sources:array(string()),voted_on:string(),disputed_on:string().optional()});var recordSchema=object({version:literal(
2),head:string(),base_branch:string(),full_run_on:string().optional(),failed_on:string().optional(),verdict:object({status:statusSchema,
gate:string(),degraded:boolean()}),lost_on:string().optional(),abridged:boolean().optional(),shown:array(string()).optional(),
has_shed:literal(true).optional(),shed_until:string().optional(),inputs:object({preset:string().optional(),settings:string().
optional()}).optional(),rounds:array(roundSchema),sources:array(sourceMemorySchema),findings:array(findingMemorySchema),
test_rounds:array(string()),markers:array(markerMemorySchema),manual:array(manualMemorySchema),claims:array(claimMemorySchema),
report_gaps:array(reportGapSchema),report_tests:array(reportTestsSchema),tested_files:array(testedFileSchema).optional(),
decisions:array(decisionMemorySchema),evidence:array(triedEvidenceSchema),checks:array(checkResultSchema.extend({commit:string()}))});var ENVELOPE=/^<!-- convergence-gate record v(\d+) ([A-Za-z0-9+/=]*) -->$/;var MOST_DECODED_BYTES=256*1024*1024;var BEST_RATIO=100;
var version1Schema=recordSchema.omit({test_rounds:true}).extend({version:literal(1),sources:array(sourceMemorySchema.omit(
{origin:true})),findings:array(findingMemorySchema.extend({proof:evidenceSchema.optional()}))}).transform(record=>({...record,
version:2,test_rounds:[],...record.abridged&&{has_shed:true},sources:record.sources.map(source=>({...source,origin:isBot(
source.name)?"bot":"file"})),findings:record.findings.map(({proof,...finding})=>({...finding,...proof&&{proofs:[{evidence:proof,
red_on:[]}]},...finding.category==="security"&&{critical:true}}))}));function encodeRecord(record,maxBytes=Infinity){for(const candidate of abridgements(
record)){const json=JSON.stringify(candidate);if(json.length>maxBytes*BEST_RATIO)continue;const packed=brotliCompressSync(
json,{params:{[constants.BROTLI_PARAM_QUALITY]:6}});const text=`<!-- convergence-gate record v${record.version} ${packed.
toString("base64")} -->`;if(text.length<=maxBytes)return text}throw new Error(`The record does not fit in ${maxBytes} by\
tes even without its findings. Ask for fewer manual tests and claims, or split the pull request.`)}function decodeRecord(text){
const[,version,packed]=ENVELOPE.exec(text.trim())??[];if(packed===void 0)return unknown("it is not a record, or it was c\
ut short");if(version!=="1"&&version!=="2")return unknown(`it has version ${version??""}, which needs a newer release of\
 the gate`);try{const json=brotliDecompressSync(Buffer.from(packed,"base64"),{maxOutputLength:MOST_DECODED_BYTES});const stored=JSON.
parse(json.toString());const{data,error}=(version==="1"?version1Schema:recordSchema).safeParse(stored,{jitless:true});return data??
unknown(`it is damaged at ${error.issues[0]?.path.join(".")??"its top"}`)}catch(error){return unknown(`it is damaged (${messageOf(
error)})`)}}export{pLimit,Tree,listingsOf,listingOf,isFolderRow,foldersAbove,entryOf,distinctBlobs,isRegularFile,difference,tierSchema,
resultJson,holdsMerge,gravestFirst,verdictOf,pathsMatching,pathsNamed,fixedPart,globTest,LIMITS,formatBytes,baseName,rootedPath,
movedFiles,isPlanning,History,closingChange,isChange,versionOf,isVersion,spanOf,linesApart,overlapOf,lengthOf,followLines,
MINOR,FIRST_PASS,judgeBlocker,judgeByEvidence,isOpen,isAdvice,acceptanceReaches,acceptanceOf,located,ownFileChange,anchoredIn,
reported,rulingOf,REPORTED_AGAIN,rulingOnReturn,reopening,closed,unclosed,reopened,reopenedIfReverted,stillOpen,openInDoubt,
decisionKey,reportGapKey,EMPTY_RECORD,mergeRecords,previousRecord,withUnpublished,withLateProofs,PROBES_VERSION,probesSchema,
noProbes,encodeRecord,decodeRecord};
