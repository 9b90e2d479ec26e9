import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{answerKindSchema,categorySchema,evidenceKey,evidenceResultSchema,evidenceSchema,findingSchema,isNewTest,isRed,manualTestSchema,
nodeSchema,oidSchema,sourceKindSchema}from"./chunk-ACZNXHFY.js";import{IdPool,groupBy,itemId,titleDigest,titleKey}from"./chunk-44NAWFKA.js";
import{isBot,isUnknown,sameLogin,unknown}from"./chunk-LW72KVYF.js";import{messageOf}from"./chunk-74UWGH4J.js";
import{_enum,array,boolean,clip,count,discriminatedUnion,int,literal,number,object,string,union}from"./chunk-4T2YSGHK.js";var KB=1024;var MB=1024*KB;var LIMITS={resultsBytes:50*MB,resultsEntries:5e4,inputCharacters:25e6,inputEntries:6e4,documentBytes:2*
MB,configBytes:256*KB,nesting:100,scannedBytes:10*MB};var formatBytes=bytes=>bytes>=MB?`${Math.round(bytes/MB)} MB`:`${Math.
round(bytes/KB)} KB`;var pullSchema=object({number:int(),state:string(),head:object({sha:oidSchema}),base:object({ref:string(),repo:object({default_branch:string()})})}).
transform(({number:number2,state,head,base})=>({number:number2,isOpen:state==="open",head:head.sha,base:base.ref,isForDefaultBranch:base.
ref===base.repo.default_branch}));var readOutline=(api,number2,attempts)=>api.rest(`GET /pulls/${number2}`,{},pullSchema,
{attempts});async function findPullByHead(api,{commit,owner,branch},{anyBranch}){const list=filter=>api.rest("GET /pulls",
{state:"open",per_page:100,...filter},array(pullSchema));const isAtCommit=({head})=>head===commit;const pulls=owner&&branch?
await list({head:`${owner}:${branch}`}):[];if(anyBranch&&!pulls.some(isAtCommit)){pulls.push(...(await list({sort:"updat\
ed",direction:"desc"})).filter(isAtCommit))}const rank=pull=>(isAtCommit(pull)?0:2)+(pull.isForDefaultBranch?0:1);return pulls.
sort((a,b)=>rank(a)-rank(b)||a.number-b.number)[0]}var reportCauseSchema=_enum(["raised","reported_again","repeated","listed_as_open","fix_taken_back","thread_opened_again",
"proof_red","reassessed"]);var rowNameSchema=_enum(["never_held","released","proof_passes","proof_holds","reviewer_let_g\
o","set_aside","no_change","reviewed_without","resolved_after_change","awaits_reviewer"]);var traceEventSchema=_enum([...reportCauseSchema.
options,"code_changed","left_out","thread_resolved","addressed","withdrawn","proof_green","test_edited","disputed","answ\
ered","commit_gone","acceptance_lapsed",...rowNameSchema.options,"standing_ruling","blocked"]);var statusSchema=_enum(["passed","gaps_found","stale","human_needed","pending"]);var outcomeSchema=_enum(["blocking","st\
ale","human","pending","advisory","info","accepted","ok"]);var ruleSchema=_enum(["human_accept","human_block","standing_\
ruling","minor","first_pass","carried_forward","regression","unknown_history","evidence","evidence_not_run","evidence_un\
confirmed","needs_proof","no_evidence","earlier_advice","set_aside","over_budget","outside_change","closed","debt_marker",
"human_verified","retest","untested","contract","stale_report","deferred","override","reverify","verified","panel","chec\
k","awaiting_review","missing_part","unread_finding","awaiting_run","invalid_config","record_lost","record_full"]);var tierSchema=_enum(
["disputed","contested","degraded","corroborated","none"]);var itemSchema=object({id:string(),kind:_enum(["finding","deb\
t","contract","manual","report","claim","check","source","config","record"]),source:string(),title:string().describe("Th\
e source's own words."),file:string().optional(),line:int().optional(),end_line:int().optional(),category:categorySchema.
optional(),critical:literal(true).optional().describe("Its reviewer gave it the top grade, or it is about security."),rule_id:string().
optional().describe("The tool's rule that reported it."),thread_url:string().optional().describe("The review thread, or \
the other post of a bot, that raised it."),outcome:outcomeSchema,rule:ruleSchema,why:string().describe("Why the item has\
 this outcome, in one plain sentence."),next:string().optional().describe("What clears the item, where its rule does not\
 make that plain."),reason:string().optional().describe("The reviewer's argument."),evidence:evidenceResultSchema.optional(),
disputed:object({by:string(),reason:string()}).optional().describe("The `/gate dispute` that was given since its flagged\
 code last changed."),unproven:literal(true).optional().describe("A prover could answer it now."),answer:object({answer:answerKindSchema,
reason:string().optional()}).optional().describe("What a prover said of it."),trace:array(object({commit:string(),event:traceEventSchema,
rule:ruleSchema.optional().describe("For a report or an answer: the rule that the finding got then."),by:string().optional()})).
optional().describe("A finding's life, oldest first. The last event is the row that decided."),decided_by:string().optional(),
self_attested:boolean().optional(),tier:tierSchema.optional(),expected:string().optional(),why_human:string().optional(),
uat_row:union([int(),string()]).optional(),recorded_at:string().optional(),retest_reason:string().optional(),stale_reason:_enum(
["missing","covered_changed","malformed_fingerprint","uncovered_artifact","unknown_status","unreadable"]).optional(),changed_files:array(
string()).optional()});var checkResultSchema=object({name:string(),status:_enum(["pass","fail","pending","skipped"]),expected:string().
optional(),actual:string().optional(),attempts:int(),output:string().optional().describe("The end of a failed command's \
output.")});var sourceResultSchema=object({name:string(),state:_enum(["complete","pending","degraded"]),baseline:string().
nullable().describe("The commit that this review was compared with; null on a first pass."),problem:string().optional()});
var refusalSchema=object({by:string(),command:string(),why:string(),instead:string().optional().describe("The command to\
 type."),url:string()});var resultSchema=object({version:literal(1),status:statusSchema,gate:string().describe('"pass", \
or "fail: " and the first item that holds the merge.'),degraded:boolean(),head:string(),round:int().describe("How many c\
ommits of this pull request the gate has judged."),trend:array(int()).describe("The number of blocking items in each rou\
nd, oldest first."),items:array(itemSchema).describe("Sorted by outcome, the gravest first."),sources:array(sourceResultSchema),
checks:array(checkResultSchema),unchecked:array(string()).describe("What should have been looked at and was not. Any ent\
ry sets `degraded`."),refusals:array(refusalSchema).describe("Commands that were not applied."),changes_requested:array(
object({by:string(),url:string()})).optional().describe("Reviews that request changes. They are no items, but GitHub can\
 hold the merge for them."),override:object({by:string(),reason:string(),url:string(),self_attested:boolean().optional()}).
optional().describe("The `/gate override` that passes this commit, whatever the outcomes of its items."),help:array(object(
{command:string(),effect:string()})).optional().describe("The commands, when someone has asked with `/gate help`."),notes:array(
string())});var originSchema=_enum(["file","bot","report"]);var resultJson=result=>({...result,items:result.items.map(({
step,origin,thread,isDisputable,suggestedRuling,...item})=>item)});var STATUS_OF={blocking:"gaps_found",stale:"stale",human:"human_needed",pending:"pending"};var holdsMerge=outcome=>outcome in
STATUS_OF;var statusRank=status=>[...Object.values(STATUS_OF),"passed"].indexOf(status);function gravestFirst(items){return outcomeSchema.
options.flatMap(outcome=>items.filter(item=>item.outcome===outcome))}function verdictOf(items){const[first]=gravestFirst(
items);const status=first&&STATUS_OF[first.outcome];if(!status)return{status:"passed",gate:"pass"};const title=clip(first.
title.replace(/\s+/g," ").trim(),200);const place=first.file===void 0?"":` (${first.file}${first.line===void 0?"":`:${first.
line}`})`;return{status,gate:`fail: ${title}${clip(place.replace(/\s+/g," "),200)}`}}function withNote(finding,note2){return{...finding,notes:appended(finding.notes,note2)}}function appended(notes,note2){const last=notes.
at(-1);return last?compacted([...notes,{seq:last.seq+1,...note2}]):[{seq:0,...note2}]}var lastNote=({notes},kind)=>notes.
findLast(note2=>note2.saw===kind);function lastReport(finding){const report=lastNote(finding,"report");if(!report)throw new Error(
"A finding was remembered without a report.");return report}function sinceReport(finding,kind){const note2=lastNote(finding,
kind);return note2&&note2.seq>lastReport(finding).seq?note2:void 0}function anchorOf(finding){const{anchor,commit}=sinceReport(
finding,"doubt")??lastReport(finding);return anchor??{commit}}var assessmentIn=note2=>"assessed"in note2?note2.assessed:
void 0;function assessmentOf(finding){const note2=finding.notes.findLast(assessmentIn);return(note2&&assessmentIn(note2))??
lastReport(finding).assessed}var BY_REVIEWER=["raised","reported_again"];var isByReviewer=note2=>note2.saw==="report"&&BY_REVIEWER.
includes(note2.cause);var lastSaidOn=({notes})=>notes.findLast(isByReviewer)?.commit;var raisedOn=({notes})=>notes.find(
note2=>note2.saw==="report"&&note2.assessed.rule!=="minor")?.commit;var isSettingAside=note2=>note2.saw==="answer"&&note2.
assessed?.rule==="set_aside";var sinceSetAside=notes=>notes.slice(notes.findLastIndex(isSettingAside)+1);var firstBlocking=({
notes})=>sinceSetAside(notes).find(note2=>assessmentIn(note2)?.outcome==="blocking");var isGap=finding=>firstBlocking(finding)!==
void 0;function openedOn(finding){const note2=firstBlocking(finding);return note2&&isByReviewer(note2)?note2.commit:void 0}
function keyOf(note2){if(note2.saw==="report")return`report ${note2.cause}`;if(isSettingAside(note2))return"set aside";if(note2.
saw==="answer")return`answer ${String(note2.assessed!==void 0)}`;return"thread"in note2?`${note2.saw} ${note2.thread}`:note2.
saw}function compacted(notes){const last=new Map(notes.map(note2=>[keyOf(note2),note2]));const reports=notes.filter(note2=>note2.
saw==="report");const first=new Map(reports.toReversed().map(note2=>[note2.assessed.outcome,note2]));const opening=firstBlocking(
{notes:[...notes]});return notes.filter(note2=>note2===opening||last.get(keyOf(note2))===note2||note2.saw==="report"&&first.
get(note2.assessed.outcome)===note2).map(note2=>note2.saw==="report"&&note2!==reports.at(-1)?withoutDetail(note2):note2)}
function withoutDetail({seq,commit,saw,cause,assessed:{outcome,rule}}){return{seq,commit,saw,cause,assessed:{outcome,rule}}}
function unitedNotes(ours,theirs){const identity=note2=>`${note2.seq} ${note2.commit} ${keyOf(note2)} ${assessmentIn(note2)?.
outcome??""}`;const news=(some,others)=>some.filter(note2=>!others.some(other=>identity(other)===identity(note2)||keyOf(
other)===keyOf(note2)&&other.seq>note2.seq));const[ourNews,theirNews]=[news(ours,theirs),news(theirs,ours)];if(ourNews.length===
0)return[...theirs];if(theirNews.length===0)return[...ours];const gravity=note2=>["answer","report","blocking"].indexOf(
assessmentIn(note2)?.outcome==="blocking"?"blocking":note2.saw);const weight2=some=>Math.max(...some.map(gravity));const[
base,later]=weight2(ourNews)>weight2(theirNews)?[theirs,ourNews]:[ours,theirNews];return later.reduce((notes,{seq,...note2})=>appended(
notes,note2),[...base])}var decisionMemorySchema=object({id:string().optional(),verb:_enum(["accept","block","dispute","pass","fail","override",
"recheck","help"]),comment:string(),position:int(),by:string(),at:string(),reason:string(),independent:literal(true).optional(),
commit:string().optional(),item:itemSchema.pick({kind:true,source:true,title:true,file:true,line:true}).optional()});var decisionKey=({
comment,position,verb,id})=>[comment,position,verb,id].join();var sourceMemorySchema=object({name:string(),origin:originSchema,kind:sourceKindSchema,state:_enum(["complete","running",
"failed","missing","unreadable"]),problem:string().optional(),baseline:string().optional(),earlier_baseline:string().optional(),
content:string().optional(),reviews:int(),unspent:literal(true).optional(),parts:array(string()).optional(),missing_parts:array(
string()).optional(),reviewed:array(object({commit:string(),merge_base:string().optional(),content:string().optional(),reviews:int(),
dropped:boolean().optional(),skipped:array(string()).optional()})).optional(),void_until:string().optional(),told_at:string().
optional(),verifications:array(string()).optional()});var proofSchema=object({evidence:evidenceSchema,red_on:array(string())});
var anchorSchema=object({commit:string(),merge_base:string().optional(),file:string().optional(),line:number().optional(),
end_line:number().optional(),blob:string().optional(),digests:object({lines:string(),around:string()}).optional()});var codeChangeSchema=_enum(
["lines","nearby"]);var assessmentSchema=object({outcome:outcomeSchema,rule:ruleSchema,why:string().optional(),asked:literal(
true).optional()});var note=object({seq:int(),commit:string()});var reportNoteSchema=note.extend({saw:literal("report"),
cause:reportCauseSchema,assessed:assessmentSchema,anchor:anchorSchema.optional(),content:string().optional(),earlier_contents:array(
string()).optional(),earlier_code:array(string()).optional()});var changeNoteSchema=note.extend({saw:literal("change"),flagged:codeChangeSchema.
optional(),files:array(object({path:string(),blob:string().optional()})),since:anchorSchema.pick({commit:true,merge_base:true})});
var threadNoteSchema=note.extend({saw:literal("thread"),thread:string(),resolver:_enum(["person","reviewer","anyone"]).optional(),
by:string().optional()});var answerNoteSchema=note.extend({saw:literal("answer"),answer:answerKindSchema,reason:string().
optional(),evidence:evidenceSchema.optional(),overruled:literal(true).optional(),anchor:anchorSchema,assessed:assessmentSchema.
optional()});var disputeNoteSchema=note.extend({saw:literal("dispute"),command:string(),by:string(),reason:string(),anchor:anchorSchema});
var noteSchema=discriminatedUnion("saw",[reportNoteSchema,changeNoteSchema,threadNoteSchema,disputeNoteSchema,answerNoteSchema,
note.extend({saw:literal("silence"),why:string().optional()}),note.extend({saw:_enum(["addressed","withdrawn"]),thread:string()}),
note.extend({saw:literal("green"),edited:literal(true).optional()}),note.extend({saw:literal("doubt"),why:string(),anchor:anchorSchema}),
note.extend({saw:literal("lapse"),at:string().optional()})]);var findingMemorySchema=findingSchema.extend({id:string(),source:string(),
words_digest:string().optional(),keys:array(string()).optional(),repeats:array(string()).optional(),followed:object({blob:string().
optional(),change:codeChangeSchema.optional(),removed:literal(true).optional(),doubt:string().optional()}).optional(),proofs:array(
proofSchema).optional(),lost_test:literal(true).optional(),notes:array(noteSchema).refine(notes=>notes.some(each=>each.saw===
"report"&&each.anchor))});var newSource=(name,origin)=>({name,origin,kind:"opinion",state:"missing",reviews:0});var ROWS=[{name:"never_held",when:finding=>!holdsMerge(assessmentOf(finding).outcome)&&!isSetAside(finding),state:"free"},
{name:"released",when:resolutionByPerson,state:"closed"},{name:"proof_passes",when:finding=>goesByProof(finding)&&sinceReport(
finding,"green"),state:"closed"},{name:"proof_holds",when:goesByProof,state:"open"},{name:"reviewer_let_go",when:finding=>(!finding.
critical||hasChanged(finding))&&wordOfReviewer(finding),state:"closed"},{name:"set_aside",when:isSetAside,state:"free"},
{name:"no_change",when:finding=>!hasChanged(finding),state:"open"},{name:"reviewed_without",when:finding=>sinceReport(finding,
"silence"),state:"closed"},{name:"resolved_after_change",when:finding=>!needsReviewer(finding)&&resolution(finding),state:"\
closed"}];function decideFinding(finding){for(const{name,when,state}of ROWS){const cause=when(finding);if(cause)return cause===
true?{row:name,state}:{row:name,state,note:cause}}return{row:"awaits_reviewer",state:"open"}}var isOpen=finding=>decideFinding(
finding).state==="open";var isClosed=finding=>decideFinding(finding).state==="closed";function closedOn(finding){const{notes}=finding;
const reported=notes.indexOf(lastReport(finding));return notes.find((_,place)=>place>=reported&&isClosed({...finding,notes:notes.
slice(0,place+1)}))?.commit}function isSetAside(finding){return assessmentOf(finding).rule==="set_aside"}var hasChanged=finding=>sinceReport(
finding,"change")!==void 0;function resolutionByPerson(finding){if(!lastNote(finding,"thread"))return void 0;const lapsedAt=lastNote(
finding,"lapse")?.seq??-1;const threads=new Map(finding.notes.flatMap(note2=>note2.saw==="thread"?[[note2.thread,note2]]:
[]));return[...threads.values()].find(({resolver,seq})=>resolver==="person"&&seq>lapsedAt)}function resolution(finding){
const note2=sinceReport(finding,"thread");return note2?.resolver?note2:void 0}function wordOfReviewer(finding){const[addressed,
withdrawn]=[sinceReport(finding,"addressed"),sinceReport(finding,"withdrawn")];if(addressed||withdrawn)return finding.critical?
addressed:withdrawn??addressed;const resolved=resolution(finding);return resolved?.resolver==="reviewer"?resolved:void 0}
var waitsForProof=({outcome,rule,asked})=>outcome==="human"&&(rule==="needs_proof"||asked===true);var needsReviewer=finding=>finding.
critical===true||waitsForProof(assessmentOf(finding));var isConfirmed=({evidence})=>!isNewTest(evidence)||evidence.kept?.
state!=="unconfirmed";function decidingProofs(finding){const{proofs=[]}=finding;return assessmentOf(finding).outcome==="\
blocking"?proofs.filter(isConfirmed):proofs}function goesByProof(finding){if(finding.lost_test)return true;const answer=sinceReport(
finding,"answer");if(!finding.proofs)return answer?.answer==="proven"&&answer.evidence!==void 0&&!hasChanged(finding);return decidingProofs(
finding).length>0&&!sinceReport(finding,"green")?.edited}var isSameTest=(a,b)=>isNewTest(a)&&isNewTest(b)?a.file===b.file&&a.source===b.source:evidenceKey(a)===evidenceKey(b);function offerBeside(offered,proofs=[]){
if(!isNewTest(offered))return offered;const kept=proofs.find(({evidence})=>isSameTest(evidence,offered));return kept&&(isConfirmed(
kept)||!offered.fix?.length)?kept.evidence:offered}function unitedProofs(ours=[],theirs=[]){const proofs=theirs.reduce((known,proof)=>withProof(
known,proof),[...ours]);return proofs.length>0?proofs:void 0}function withProof(proofs,proof){const known=proofs.find(({
evidence:evidence2})=>isSameTest(evidence2,proof.evidence));if(!known)return[...proofs,proof];const{evidence}=isConfirmed(
known)||!isConfirmed(proof)?known:proof;const red_on=[...known.red_on.filter(commit=>!proof.red_on.includes(commit)),...proof.
red_on];return proofs.map(each=>each===known?{evidence,red_on}:each)}var EMPTY_RECORD={version:3,head:"",base_branch:"",verdict:{status:"pending",gate:"fail: the gate has not run",degraded:false},
rounds:[],sources:[],findings:[],test_rounds:[],markers:[],manual:[],claims:[],report_tests:[],decisions:[],evidence:[],
checks:[]};function mergeRecords({records}){const[first=EMPTY_RECORD,...rest]=records.map(({record,storedAt})=>({...record,
rounds:record.rounds.map(round=>({...round,reported_at:round.reported_at??storedAt}))}));return rest.reduce(merge,first)}
function previousRecord({pull,memory,history,bots}){const record=mergeRecords(memory);if(record.base_branch===pull.baseBranch||
keepsOwnChange(record,history))return record;const judged=record.rounds.map(({commit})=>commit);const lastOldReview=login=>bots.
find(bot=>sameLogin(bot.login,login))?.reviews.findLast(({commit=""})=>judged.some(each=>each.startsWith(commit)))?.at;return{
...record,full_run_on:record.full_run_on&&BEFORE_BASE_CHANGE,rounds:record.rounds.map(round=>round.commit===pull.head?{...round,
merge_base:pull.mergeBase}:round),sources:record.sources.map(source=>({...withoutBaseline(source),reviewed:void 0,void_until:lastOldReview(
source.name)??source.void_until}))}}function keepsOwnChange({rounds},history){const last=rounds.at(-1);if(!last||last.merge_base===
history.mergeBase)return last!==void 0;if(history.objects.mergeBase(last.commit,history.mergeBase)===last.merge_base)return true;
const own=history.ownChangeBeside(last.commit,last.merge_base);return!isUnknown(own)&&own.differences().length===0}function withUnpublished(memory,{
head,findings,evidence}){const latest=memory.records.at(-1);if(latest?.record.head!==head)return memory;return{...memory,
records:[...memory.records,{...latest,record:{...latest.record,findings,evidence}}]}}function withLateProofs(stored,late){
const known=new Set(stored.findings.filter(({proofs})=>proofs).map(({id})=>id));const proven=late.findings.filter(finding=>finding.
proofs&&isOpen(finding)&&!known.has(finding.id));if(proven.length===0)return void 0;const newSources=late.sources.filter(
({name})=>proven.some(({source})=>source===name)).map(({name,origin,kind})=>({...newSource(name,origin),kind}));return{...stored,
sources:unite([...newSources,...stored.sources],({name})=>name),findings:unitedFindings([...stored.findings,...proven]),
test_rounds:[...new Set([...late.test_rounds,...stored.test_rounds])]}}var BEFORE_BASE_CHANGE="another base";var withoutBaseline=source=>({
...source,baseline:void 0,earlier_baseline:void 0,reviewed:source.reviewed?.map(review=>({...review,dropped:true}))});function merge(a,b){
const isLate=a.head!==b.head&&a.rounds.length>b.rounds.length;const[older,newer]=isLate?[b,a]:[a,b];const sameHead=older.
head===newer.head;const isGraver=sameHead&&statusRank(older.verdict.status)<statusRank(newer.verdict.status);const both=key=>[
...older[key],...newer[key]];return{...newer,verdict:isGraver?older.verdict:newer.verdict,full_run_on:older.full_run_on===
newer.head?newer.head:newer.full_run_on??older.full_run_on,failed_on:newer.failed_on??(newer.full_run_on===older.failed_on?
void 0:older.failed_on),lost_on:newer.lost_on??older.lost_on,shown:[...new Set([...older.shown??[],...newer.shown??[]])],
has_shed:newer.has_shed??older.has_shed,shed_until:newer.shed_until??older.shed_until,rounds:mergeRounds(older.rounds,newer.
rounds),sources:unite(both("sources"),({name})=>name,({baseline,state})=>weight(baseline===newer.head,state!=="running")),
findings:unitedFindings(both("findings")),test_rounds:older.test_rounds.length>newer.test_rounds.length?older.test_rounds:
newer.test_rounds,markers:unite(both("markers"),({id})=>id),manual:unite(both("manual"),({id})=>id,test=>Number(test.asked_on!==
void 0)),claims:unite(both("claims"),({node})=>node.id,claim=>weight(claim.voted_on===newer.head,claim.disputed_on!==void 0)),
unread:unite([...older.unread??[],...newer.unread??[]],({keys})=>keys.join()),report_tests:unite(both("report_tests"),({
report})=>report),decisions:unite(both("decisions"),decisionKey),refused:[...new Set([...older.refused??[],...newer.refused??
[]])],evidence:unite(sameHead?both("evidence"):newer.evidence,({offered})=>evidenceKey(offered),({result})=>weight(result.
state==="reproduced",isRed(result),result.state==="not_reproduced",result.state!=="not_run")),checks:unite(both("checks"),
({commit,name})=>`${commit} ${name}`,({status})=>Number(status==="fail"))}}function unite(values,keyOf2,weigh=()=>0){return[
...groupBy(values,keyOf2).values()].map(twins=>twins.reduce((best,value)=>weigh(value)>=weigh(best)?value:best))}var weight=(...traits)=>traits.
reduce((sum,trait)=>sum*2+Number(trait),0);var unitedFindings=findings=>[...groupBy(findings,({id})=>id).values()].map(twins=>twins.
reduce(unitedFinding));function unitedFinding(older,newer){const notes=unitedNotes(older.notes,newer.notes);const hasLastReport=finding=>anchorOf(
finding)===anchorOf({notes});const last=hasLastReport(older)&&!hasLastReport(newer)?older:newer;const keys=[older,newer].
flatMap(finding=>finding.keys??[]).filter(key=>!last.keys?.includes(key));return{...last,critical:older.critical&&isOpen(
older)?true:last.critical,keys:keys.length>0?[...new Set(keys),...last.keys??[]]:last.keys,proofs:unitedProofs(older.proofs,
newer.proofs),notes}}var mergeRounds=(older,newer)=>newer.map((round,place)=>older[place]?.commit===round.commit?{...round,
reported_at:older[place].reported_at}:round);var triedEvidenceSchema=object({offered:evidenceSchema,result:evidenceResultSchema});var checkAttemptSchema=object({name:string(),
run:string(),attempts:int().positive(),exit_code:int().nullable(),timed_out:boolean(),stdout:string(),output:string()});
var PROBES_VERSION=2;var probesSchema=object({version:literal([1,PROBES_VERSION]),commit:string(),evidence:array(triedEvidenceSchema),
checks:array(checkAttemptSchema)});var noProbes=commit=>({version:PROBES_VERSION,commit,evidence:[],checks:[]});import{brotliCompressSync,brotliDecompressSync,constants}from"node:zlib";var PROMISED_GAPS=500;var STANDS_IN="This stands for them until the code changes and their reviewer completes a review, \
which counts as a first pass.";function*abridgements(whole){const decided=new Set(whole.decisions.map(({id})=>id));let record=whole;
const only=isKept=>({...record,abridged:true,has_shed:true,shed_until:whole.rounds.at(-1)?.since,findings:record.findings.
filter(finding=>isKept(finding)||isOpen(finding)||decided.has(finding.id)||hasProof(finding))});yield record;yield record=
withDetail(record,300,decided);yield record={...record,has_shed:true,shown:void 0};yield record=withDetail(record,0,decided);
yield record={...record,has_shed:true,markers:record.markers.filter(({id})=>decided.has(id))};yield record=only(finding=>assessmentOf(
finding).outcome!=="info"||isGap(finding));yield record={...only(finding=>isGap(finding)||lastNote(finding,"answer")!==void 0),
claims:record.claims.filter(claim=>claim.disputed_on!==void 0)};yield record=withTitles(record,120);yield record={...only(
()=>false),evidence:[]};record=yield*withFewerTests(record);const first=finding=>decided.has(finding.id)?0:finding.proofs?
1:2;record={...record,findings:record.findings.toSorted((a,b)=>first(a)-first(b))};const promised=PROMISED_GAPS+record.findings.
filter(({id})=>decided.has(id)).length;for(const kept of[promised*4,promised*2,promised]){if(kept<record.findings.length)
yield overflowing(record,kept)}for(const length of[60,30,12])yield overflowing(record=withTitles(record,length),promised);
for(let kept=promised>>1;kept>0;kept>>=1)yield overflowing(record,kept)}var hasProof=({proofs,lost_test})=>proofs!==void 0||
lost_test===true;var evidenceIn=note2=>note2.saw==="answer"?note2.evidence:void 0;function*withFewerTests(whole){const testsOf=({
proofs=[],evidence,notes})=>[...proofs.map(proof=>proof.evidence),evidence,...notes.map(evidenceIn)].filter(isNewTest);const sizeOf=finding=>JSON.
stringify(testsOf(finding)).length;const largestFirst=whole.findings.filter(finding=>testsOf(finding).length>0).sort((a,b)=>sizeOf(
b)-sizeOf(a));const without=finding=>{const proofs=finding.proofs?.filter(({evidence})=>!isNewTest(evidence));return{...finding,
evidence:isNewTest(finding.evidence)?void 0:finding.evidence,notes:finding.notes.filter(note2=>!isNewTest(evidenceIn(note2))),
proofs:proofs?.length?proofs:void 0,lost_test:proofs?.length===finding.proofs?.length?finding.lost_test:true}};let record=whole;
for(let lost=1;record.findings.some(finding=>testsOf(finding).length>0);lost=Math.ceil(lost*1.2)){const losers=new Set(largestFirst.
slice(0,lost));yield record={...whole,findings:whole.findings.map(each=>losers.has(each)?without(each):each)}}return record}
function withDetail(record,length,decided){const cut=text2=>text2===void 0||length===0?void 0:clip(text2,length);const end=text2=>length===
0?void 0:text2?.slice(-length);return{...record,findings:record.findings.map(finding=>({...finding,reason:decided.has(finding.
id)?finding.reason&&clip(finding.reason,300):cut(finding.reason),notes:finding.notes.map(note2=>note2.saw==="report"?{...note2,
assessed:{...note2.assessed,why:cut(note2.assessed.why)}}:note2.saw==="answer"?{...note2,reason:cut(note2.reason)}:note2.
saw==="dispute"?{...note2,reason:clip(note2.reason,300)}:note2)})),evidence:record.evidence.map(({offered,result})=>({offered,
result:{...result,output:end(result.output)}})),checks:record.checks.map(check=>({...check,output:end(check.output)})),claims:record.
claims.map(claim=>({...claim,node:{...claim.node,findings:claim.node.findings.map(vote=>({...vote,reason:cut(vote.reason)}))}}))}}
function withTitles(record,length){const shorten=finding=>({...finding,evidence:isGap(finding)||finding.proofs?void 0:finding.
evidence,notes:finding.notes.map(note2=>note2.saw==="report"?{...note2,earlier_contents:void 0,earlier_code:void 0}:note2),
...finding.title.length>length&&{title:clip(finding.title,length),words_digest:finding.words_digest??titleDigest(finding.
title)}});const claims=record.claims.map(claim=>({...claim,node:{...claim.node,claim:clip(claim.node.claim,length)}}));return{
...record,claims,findings:record.findings.map(shorten)}}function overflowing(record,kept){const lost=groupBy(record.findings.
slice(kept),({source})=>source);const standIns=[...lost].map(([source,findings])=>({id:itemId("record_full",source,record.
head),source,title:`${count(findings.length,"more gap")} than the record can hold`,severity:"blocker",category:"other",notes:[
{seq:0,commit:record.head,saw:"report",cause:"raised",assessed:{outcome:"blocking",rule:"record_full",why:STANDS_IN},anchor:{
commit:record.head}}]}));return{...record,sources:record.sources.map(source=>lost.has(source.name)?withoutBaseline(source):
source),findings:[...record.findings.slice(0,kept).filter(finding=>assessmentOf(finding).rule!=="record_full"||!lost.has(
finding.source)),...standIns]}}var roundSchema=object({commit:string(),merge_base:string(),since:string(),reported_at:string().optional(),authors:array(
string()).optional(),blocking:int()});var markerMemorySchema=object({id:string(),title:string(),file:string(),line:int()});
var manualMemorySchema=manualTestSchema.extend({id:string(),source:string(),asked_on:string().optional()});var claimMemorySchema=object(
{node:nodeSchema,sources:array(string()),voted_on:string(),disputed_on:string().optional()});var reportTestsSchema=object(
{report:string(),verification:string(),tests:array(object({name:string(),covers:array(string()).readonly()}))});var unreadSchema=object(
{source:string(),url:string(),words:string(),keys:array(string())});var recordSchema=object({version:literal(3),head:string(),
base_branch:string(),full_run_on:string().optional(),failed_on:string().optional(),verdict:object({status:statusSchema,gate:string(),
degraded:boolean()}),lost_on:string().optional(),abridged:boolean().optional(),shown:array(string()).optional(),has_shed:literal(
true).optional(),shed_until:string().optional(),inputs:object({preset:string().optional(),settings:string().optional()}).
optional(),rounds:array(roundSchema),sources:array(sourceMemorySchema),findings:array(findingMemorySchema),test_rounds:array(
string()),markers:array(markerMemorySchema),manual:array(manualMemorySchema),claims:array(claimMemorySchema),report_tests:array(
reportTestsSchema),unread:array(unreadSchema).optional(),silent_bots:array(object({name:string(),since:string()})).optional(),
unanswered:object({commit:string(),ids:array(string()),has_failed:boolean()}).optional(),decisions:array(decisionMemorySchema),
refused:array(string()).optional(),evidence:array(triedEvidenceSchema),checks:array(checkResultSchema.extend({commit:string()}))});var text=string().optional();var texts=array(string()).optional();var flag=literal(true).optional();var oldFindingSchema=findingSchema.
extend({id:string(),source:string(),words_digest:text,keys:texts,repeats:texts,proofs:array(proofSchema).optional(),lost_test:flag,
outcome:outcomeSchema,rule:ruleSchema,why:text,judged_on:string(),accepted_before:text,raised_on:text,reported_on:string(),
merge_base:text,blob:text,place:object({on:string(),blob:text,was:text,was_around:text}).optional(),held_in:texts,gap:boolean(),
opened_on:text,came_back:flag,answer:object({answer:answerKindSchema,reason:text,evidence:evidenceSchema.optional(),overruled:flag}).
optional(),closed_by:array(object({path:string(),blob:text})).optional(),closer:_enum(["proof","person","bot","thread"]).
optional(),held_as:ruleSchema.optional()});var oldRecordSchema=recordSchema.extend({version:literal(2),findings:array(oldFindingSchema),
report_gaps:array(object({title:string(),file:text,verification:string()}))});var version2Schema=oldRecordSchema.transform(
migrateRecord);var version1Schema=oldRecordSchema.omit({test_rounds:true}).extend({version:literal(1),sources:array(sourceMemorySchema.
omit({origin:true})),findings:array(oldFindingSchema.extend({proof:evidenceSchema.optional()}))}).transform(record=>migrateRecord(
{...record,version:2,test_rounds:[],...record.abridged&&{has_shed:true},sources:record.sources.map(source=>({...source,origin:isBot(
source.name)?"bot":"file"})),findings:record.findings.map(({proof,...finding})=>({...finding,...proof&&{proofs:[{evidence:proof,
red_on:[]}]},...finding.category==="security"&&{critical:true}}))}));function migrateRecord({report_gaps,...record}){const findings=record.
findings.map(finding=>migrateFinding(finding,record));const gaps=migrateReportGaps(report_gaps,record.rounds[0]?.commit??
record.head).filter(({id})=>!findings.some(finding=>finding.id===id));const reports=new Set(gaps.map(({source})=>source).
filter(name=>!record.sources.some(each=>each.name===name)));return{...record,version:3,sources:[...record.sources,...Array.
from(reports,name=>newSource(name,"report"))],findings:[...findings,...gaps]}}var withMode=blob=>blob?.length===10?`${blob}\
f`:blob;function migrateFinding(old,record){const{id,source,words_digest,keys,repeats,proofs,lost_test}=old;const isUngraded=old.
severity==="blocker"&&old.raised_on===void 0&&old.outcome!=="advisory"&&old.rule!=="earlier_advice";return{...findingSchema.
parse(old),...isUngraded&&{sole_grade:true},...{id,source,words_digest,keys,repeats,proofs,lost_test},notes:notesOf(old,
record).reduce(appended,[])}}function notesOf(old,{rounds,sources}){const{file,line,end_line,place,reported_on,merge_base,
held_in=[],answer,gap}=old;const blob=withMode(old.blob);const reported={commit:reported_on,merge_base};const hasMoved=place!==
void 0&&withMode(place.blob)!==blob;const anchor={...hasMoved?{commit:place.on,blob:withMode(place.blob)}:{...reported,blob},
file,line,end_line};const assessed=assessmentIn2(old);const firstOn=(gap?old.opened_on:void 0)??old.raised_on??reported_on;
const first=gap&&assessed.outcome!=="blocking"?{outcome:"blocking",rule:"carried_forward"}:void 0;const cause=old.came_back?
"repeated":firstOn===reported_on&&!first?"raised":"reported_again";const placeOfRound=commit=>rounds.findLastIndex(round=>round.
commit===commit);const redOn=old.proofs?.flatMap(({red_on})=>red_on.slice(-1)).find(commit=>placeOfRound(commit)>placeOfRound(
reported_on));const thread=old.keys?.at(-1);const resolved=(resolver,by)=>thread===void 0?[]:[{commit:old.judged_on,saw:"\
thread",thread,resolver,by}];const isClosed2=old.outcome==="ok";const isOfFile=sources.some(({name,origin})=>name===old.
source&&origin!=="bot");const isInReach=place?.was??place?.was_around??(line===void 0||isOfFile&&!old.critical&&old.rule!==
"needs_proof");const hasChanged2=isClosed2?old.closer!=="person":hasMoved&&Boolean(isInReach)&&!old.proofs&&assessed.outcome!==
"advisory"&&assessed.outcome!=="info";const files=(old.closed_by??(isClosed2||file===void 0?[]:[{path:file,blob}])).map(
each=>({...each,blob:withMode(each.blob)}));const closing={commit:old.judged_on};const notes=[cause!=="raised"&&{commit:firstOn,
saw:"report",cause:"raised",assessed:first??assessed},old.accepted_before!==void 0&&{commit:reported_on,saw:"lapse",at:old.
accepted_before},old.came_back&&!isClosed2&&resolved("anyone"),{commit:reported_on,saw:"report",cause,assessed,anchor:redOn!==
void 0&&!isClosed2&&!hasMoved?{...anchor,commit:redOn,merge_base:void 0}:anchor,content:held_in.at(-1),earlier_contents:held_in.
length>1?held_in.slice(0,-1):void 0},answer&&{...closing,saw:"answer",...answer,anchor:file===void 0?closing:anchor},old.
rule==="earlier_advice"&&{...closing,saw:"silence"},hasChanged2&&{commit:isClosed2?old.judged_on:anchor.commit,saw:"chan\
ge",files,since:reported},old.closer==="person"&&resolved("person",/^(\S+) resolved its thread/.exec(old.why??"")?.[1]),
(old.closer==="bot"||old.closer==="thread")&&resolved("anyone"),isClosed2&&old.closer!=="person"&&(old.closer==="proof"?
{...closing,saw:"green"}:{...closing,saw:"silence",why:old.why})];return notes.flatMap(note2=>note2||[])}function assessmentIn2({
outcome,rule,why,gap,held_as,evidence}){if(rule==="earlier_advice")return{outcome:"advisory",rule:"no_evidence",why};if(outcome!==
"ok")return{outcome,rule,why};if(gap||rule==="record_full")return{outcome:"blocking",rule:gap?"carried_forward":rule};return{
outcome:"human",rule:held_as??(evidence?"evidence_not_run":"over_budget")}}function migrateReportGaps(gaps,commit){const named=gaps.
flatMap(({verification,...gap})=>{const[,folder,report,stamp]=/^(.*)\/([^/]*)@(\w+)$/.exec(verification)??[];if(folder===
void 0||stamp===void 0)return[];const id=new IdPool([]).next("report gap",folder,gap.file??"",titleKey(gap.title));return{
...gap,id,source:`${folder}/${report??""}`,stamp}});return[...groupBy(named,({id})=>id).values()].flatMap(twins=>twins.slice(
-1).map(({stamp,...gap})=>({...gap,severity:"blocker",category:"other",keys:twins.map(twin=>twin.stamp),notes:appended([],
{commit,saw:"report",cause:"raised",assessed:{outcome:"info",rule:"minor"},anchor:{commit}})})))}var ENVELOPE=/^<!-- convergence-gate record v(\d+) ([A-Za-z0-9+/=]*) -->$/;var MOST_DECODED_BYTES=256*1024*1024;var BEST_RATIO=100;
var SCHEMAS=new Map([["1",version1Schema],["2",version2Schema],["3",recordSchema]]);function encodeRecord(record,maxBytes=Infinity){
for(const candidate of abridgements(record)){const json=JSON.stringify(candidate);if(json.length>maxBytes*BEST_RATIO)continue;
const packed=brotliCompressSync(json,{params:{[constants.BROTLI_PARAM_QUALITY]:6}});const text2=`<!-- convergence-gate r\
ecord v${record.version} ${packed.toString("base64")} -->`;if(text2.length<=maxBytes)return text2}throw new Error(`The r\
ecord does not fit in ${maxBytes} bytes even without its findings. Ask for fewer manual tests and claims, or split the p\
ull request.`)}function decodeRecord(text2){const[,version,packed]=ENVELOPE.exec(text2.trim())??[];if(packed===void 0)return unknown(
"it is not a record, or it was cut short");const schema=SCHEMAS.get(version);if(!schema)return unknown(`it has version ${version??
""}, which needs a newer release of the gate`);try{const json=brotliDecompressSync(Buffer.from(packed,"base64"),{maxOutputLength:MOST_DECODED_BYTES});
const stored=JSON.parse(json.toString());const{data,error}=schema.safeParse(stored,{jitless:true});return data??unknown(
`it is damaged at ${error.issues[0]?.path.join(".")??"its top"}`)}catch(error){return unknown(`it is damaged (${messageOf(
error)})`)}}export{LIMITS,formatBytes,tierSchema,resultJson,holdsMerge,gravestFirst,verdictOf,withNote,appended,lastNote,lastReport,
sinceReport,anchorOf,assessmentOf,lastSaidOn,raisedOn,isGap,openedOn,decideFinding,isOpen,isClosed,closedOn,isSetAside,resolutionByPerson,
wordOfReviewer,waitsForProof,needsReviewer,isConfirmed,decidingProofs,decisionKey,newSource,offerBeside,unitedProofs,EMPTY_RECORD,
mergeRecords,previousRecord,withUnpublished,withLateProofs,PROBES_VERSION,probesSchema,noProbes,encodeRecord,decodeRecord,
readOutline,findPullByHead};
