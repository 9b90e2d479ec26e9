import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{commandText,logLine,markdownCode,markdownCodeBlock,markdownCommand,markdownLines,markdownText,plainText,safeUrl,urlPart}from"./chunk-Y7U6RYYV.js";
import{holdsMerge}from"./chunk-GFMGVI2J.js";import{clip,endOf,listed,shortSha,toTheMinute}from"./chunk-4T2YSGHK.js";
import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_diff=__commonJS({"getters:diff"(exports,module){var loaded;var load=()=>loaded??=__require("./packages/diff.cjs");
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
structuredPatch},get wordDiff(){return load().wordDiff},get wordsWithSpaceDiff(){return load().wordsWithSpaceDiff}}}});var require_picocolors=__commonJS({"node_modules/picocolors/picocolors.js"(exports,module){var p=process||{};var argv=p.
argv||[];var env=p.env||{};var isColorSupported=!(!!env.NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.
includes("--color")||p.platform==="win32"||(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI);var formatter=(open,close,replace=open)=>input=>{
let string=""+input,index=string.indexOf(close,open.length);return~index?open+replaceClose(string,close,replace,index)+close:
open+string+close};var replaceClose=(string,close,replace,index)=>{let result="",cursor=0;do{result+=string.substring(cursor,
index)+replace;cursor=index+close.length;index=string.indexOf(close,cursor)}while(~index);return result+string.substring(
cursor)};var createColors=(enabled=isColorSupported)=>{let f=enabled?formatter:()=>String;return{isColorSupported:enabled,
reset:f("\x1B[0m","\x1B[0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:f("\x1B[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),inverse:f("\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[2\
8m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),red:f("\x1B[31m","\x1B[39m"),green:f("\x1B[32m",
"\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m","\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m",
"\x1B[39m"),white:f("\x1B[37m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m",
"\x1B[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f("\x1B[43m","\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f(
"\x1B[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m","\x1B[49m"),blackBright:f("\x1B[90m","\x1B[39m"),
redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m","\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f(
"\x1B[94m","\x1B[39m"),magentaBright:f("\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m",
"\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),bgRedBright:f("\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B\
[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f("\x1B[105m","\x1B[\
49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f("\x1B[107m","\x1B[49m")}};module.exports=createColors();module.
exports.createColors=createColors}});var import_diff=__toESM(require_diff());var FILES_NAMED=10;var PATH_LENGTH=300;var MOST_CHANGED_LINES=100;var COMMAND_LENGTH=1e3;function place(item){const lines=linesOf(
item);if(item.file===void 0||!lines)return item.file;return`${item.file}:${lines.start}${lines.end>lines.start?`-${lines.
end}`:""}`}var isLine=line=>line!==void 0&&Number.isInteger(line)&&line>=1&&line<2**31;function linesOf({line,end_line}){
if(!isLine(line))return void 0;return{start:line,end:isLine(end_line)?Math.max(line,end_line):line}}function explanation(item){
const{answer,disputed}=item;return[item.why,...labelled("Asked again",item.rule==="retest"?void 0:item.retest_reason),...labelled(
"Expected",item.expected),...labelled("Why a person",item.why_human),...labelled("Changed",namesEveryFile(item)?void 0:listed(
item.changed_files??[],FILES_NAMED)),...disputed?labelled(`Disputed by ${disputed.by}`,disputed.reason):[],...answer?labelled(
`Prover (${answer.answer.replaceAll("_"," ")})`,answer.reason):[]]}var labelled=(label,fact)=>fact?[`${label}: ${fact}`]:
[];function namesEveryFile({rule,stale_reason,changed_files:files=[]}){const named=stale_reason==="uncovered_artifact"?1:
3;return(rule==="stale_report"||rule==="reverify")&&files.length<=named}function evidenceState({state,exit_code:code2}){
return`${state.replace("_"," ")}${code2===void 0?"":`, exit code ${code2}`}`}var evidenceStatus=({evidence})=>evidence?[
evidenceState(evidence),evidence.detail?.replace(/^Not run: /,"")].filter(Boolean).join(": "):"none provided";var checkState=({
status,attempts})=>attempts>1?`${status}, on attempt ${attempts} (retried as flaky)`:status;var checkOf=(item,{checks})=>item.
kind==="check"?checks.findLast(({name})=>name===item.title):void 0;function account(item,check){return[...explanation(item),
...labelled("Rule",item.rule_id),...item.critical?["Its reviewer rates it critical."]:[],...labelled("Expected",item.expected===
void 0?check?.expected:void 0),...check?.actual===void 0?[]:[`Actual: ${check.actual}`],...item.reason?[item.answer?`Rev\
iewer: ${item.reason}`:item.reason]:[],...item.evidence?[`Evidence: ${evidenceStatus(item)}`]:[]]}function exhibitsOf({evidence},check,most){
const{state,file,source,fix=[],command,output}=evidence??{};const whole=(name2,text,language)=>text.length<=most.code?{caption:`${name2}\
:`,text,language}:{caption:`${name2} is too long for here. The JSON result has it.`};const run=transcript(command,output??
check?.output,most.output);const name=`The new test${file?` ${JSON.stringify(clip(file,PATH_LENGTH))}`:""}`;const aside=source!==
void 0&&{caption:"Its output on this commit, without the fix:",isAside:true};const isFixOfUse=fix.length>0&&state!=="not\
_reproduced";return[source!==void 0&&whole(name,source),isFixOfUse&&whole("The throw-away fix that turned it green",fix.
flatMap(diffOf).join("\n"),"diff"),run!==""&&{text:run,...aside}].filter(exhibit=>exhibit!==false)}function diffOf({file,
find,replace}){const[before,after]=[linesIn(find),linesIn(replace)];const changes=(0,import_diff.diffArrays)(before,after,
{maxEditLength:MOST_CHANGED_LINES});const marked=(mark,lines2)=>lines2.map(line=>mark+line);const lines=changes?.flatMap(
({added,removed,value})=>marked(added?"+":removed?"-":" ",value));return[`@@ ${file} @@`,...lines??[...marked("-",before),
...marked("+",after)]]}var linesIn=text=>text===""?[]:text.replace(/\r?\n$/,"").split(/\r?\n/);function transcript(command,output,most){
const end=most>0&&endOf(output??"",most);return[command&&`$ ${clip(command,Math.max(most,COMMAND_LENGTH))}`,end].filter(
Boolean).join("\n")}var rulingLines=({finding,files,reason})=>Object.entries({finding,files,reason}).map(([key,value],at)=>`\
  ${at===0?"-":" "} ${key}: ${JSON.stringify(value)}`).join("\n");var PARTY_NAMES={author:"the author",reviewer:"a reviewer",prover:"a prover or a person",person:"a person",workflow:"the\
 workflow"};var ON_PULL_REQUEST="Only a pull request can settle this. Push the branch once nothing else holds it.";var STARTS_LATER="\
The dispute was not given in a review thread, so the prover starts with the next push or review.";var IF_REAL="If it is \
a real defect, fix its lines and have them reviewed again.";var decision=(says,locally=says)=>({by:({unproven})=>unproven?
"prover":"person",says,locally:`${locally} A maintainer can decide only on the pull request.`});var untilProven=proof=>proof?
` It stays open until ${proof==="test"?"its test passes":"its evidence shows no fault"}.`:"";var recordIn=({number,file})=>`\
record its result in row ${number} of ${file}`;var STEPS={mend_config:{by:"author",says:"Mend it: once merged, it would \
make the gate fail on every pull request."},approve_config:decision("Have a maintainer read the mended configuration and\
 accept this."),await_run:{by:"workflow",says:'Unless the workflow is still running, run it again or push a commit. A ru\
n from a fork cannot write, so a fork needs the workflows of "convergence-gate init --forks".'},accept_loss:{by:"person",
says:"Have a maintainer check that no earlier gap is open, and accept the loss.",locally:'Run "convergence-gate check --\
reset" to forget the rounds of this branch and start with a first pass.'},fix_listed_gaps:{by:"author",says:"Fix the gap\
s that are listed, and have the code reviewed again."},fix:{by:"author",says:({proof})=>`Fix it and push.${untilProven(proof)}`,
locally:({needsReview,proof})=>`Fix it${needsReview?", have it reviewed again, and run the gate with that review":" and \
run the gate again"}.${untilProven(proof)}`},fix_for_bot:{by:"author",says:({hasFile})=>`Fix it${hasFile?" at the flagge\
d lines":""} and push.`},meet_block:{by:"person",says:"Do what the block asks, then have a maintainer lift it."},look_at:decision(
"Have a maintainer look at it."),confirm_test:decision("If its test is right, make it pass and have the code reviewed ag\
ain. If not, have a maintainer accept it."),try_evidence:decision(`Let the gate try its evidence, or have a maintainer d\
ecide. ${IF_REAL}`),prove:decision(`Have a prover answer it, or have a maintainer decide. ${IF_REAL}`,`Have a prover ans\
wer "convergence-gate brief prover", or have a maintainer decide. ${IF_REAL}`),decide:decision(`Have a maintainer decide\
. ${IF_REAL}`),answer_dispute:decision(`It is disputed. Have a maintainer weigh both reasons and decide, or have a prove\
r answer it. ${IF_REAL}`),decide_dispute:decision(`The prover's answer does not release it, so have a maintainer decide.\
 ${IF_REAL}`),try_by_hand:{by:"person",says:"Have someone try it.",locally:ON_PULL_REQUEST},fix_and_retry:{by:"author",says:"\
Fix it, and have it tried again."},await_review:{by:"reviewer",says:({howToAsk,due,endsWhenDue})=>[due&&endsWhenDue?`Wai\
t for the review until ${toTheMinute(due)}. After that, the gate's next run goes on without it.`:"Wait for the review, w\
hich has no time limit.",`To ask for one, ${howToAsk??"use the bot's own command"}.`].join(" "),locally:ON_PULL_REQUEST},
mend_findings:{by:"workflow",says:"Have the file written whole, and run the gate again with it."},await_prover:{by:"prov\
er",says:({startsLater})=>`Wait for the prover's answer, which the workflow hands in. ${startsLater?STARTS_LATER:"No per\
son needs to act yet."}`,locally:`Have a prover answer "convergence-gate brief prover", or push and let the workflow's p\
rover answer.`},await_findings:{by:"reviewer",says:"Let the reviewer finish, and run the gate again with its findings fi\
le."},await_job:{by:"workflow",says:"Wait for it to finish.",locally:ON_PULL_REQUEST},restore_source:{by:"reviewer",says:({
awaitsFix,source})=>`${awaitsFix?"Fix it if you have not, then have":"Have"} "${source}" review it again: nothing else c\
loses it. If that reviewer is gone for good, a maintainer can set ignore: true for it under sources, on the base branch.`},
await_bot:{by:"reviewer",says:({source})=>`The flagged code has changed. Wait for ${source} to review that, or ask it to\
.`,locally:ON_PULL_REQUEST},read_post:decision("Have a maintainer read that post, see that any real defect in it is fixe\
d, and accept this."),restore_part:{by:"workflow",says:({path})=>`Hand in ${path} again. If it is gone for good, have a \
maintainer accept this, and run the workflow again.`,locally:({path})=>`Hand in ${path} again. If it is gone for good, "\
convergence-gate check --reset" starts afresh without it.`},confirm_fix:{by:"author",says:"Fix it if you have not, and h\
ave it reviewed again. If it is fixed already, a maintainer can check that and accept it."},run_proof:{by:"workflow",says:({
awaitsFix})=>`${awaitsFix?"Fix it if you have not, then let":"Let"} a full run of the workflow try its evidence, in a jo\
b with a checkout or with the test report.`,locally:"Let the gate try its evidence: allow it under evidence, on the base\
 branch, or give --test-reports."},restore_proof:{by:({outcome})=>outcome==="human"?"person":"author",says:"Make its tes\
t run again, so that it can pass. If it no longer fits the code, have a maintainer check the fix on the pull request."},
adapt_proof:decision("Read the output of its test. If the test is right, make it pass. If the code has outgrown it, have\
 a prover adapt the test, or a maintainer check the fix."),replace_proof:{by:"person",says:"The gate no longer has its t\
est, so once it is fixed, have a maintainer check that on the pull request."},settle_marker:{by:"author",says:"Do the wo\
rk, or name an issue on the same line."},settle_dispute:{by:"author",says:"Correct the code or the claim, and let the pa\
nel vote again."},commit_fix:{by:"author",says:"Fix it in a new commit: the result on this one is final."},run_check:{by:"\
workflow",says:"Run the gate on the pull_request event, in a job that has checked out the code.",locally:ON_PULL_REQUEST},
rerun_job:{by:"workflow",says:"Have the job run again, or push a commit.",locally:ON_PULL_REQUEST},align_plan:{by:"autho\
r",says:"Bring the change and the plan's expected_files into line."},list_expected_files:{by:"author",says:"Write expect\
ed_files as a list of paths."},name_job:{by:"workflow",says:({similar})=>`Wait for it, or give the job's whole name in t\
he configuration: there is ${listed(similar)}.`,locally:ON_PULL_REQUEST},state_in_plan:{by:"author",says:({key})=>`State\
 ${key} in the front matter of the plan for this change.`},verify:{by:"author",says:({phase})=>`Verify phase ${phase} an\
d commit its new report.`},verify_again:{by:"author",says:({phase})=>`Verify phase ${phase} again and commit its new rep\
ort.`},fix_and_verify:{by:"author",says:({phase})=>`Fix it, then verify phase ${phase} again and commit the new report.`},
reverify:{by:"author",says:({phase})=>`Verify phase ${phase} again.`},mend_file:{by:"author",says:({path})=>`Mend ${path}\
.`},uncover_file:{by:"author",says:({path})=>`Verify the phase again, without ${path} in covered_files.`},resolve_uat_gap:{
by:"author",says:({path})=>`Fix it, try it again, and set its status under "Gaps" in ${path} to resolved.`},settle_override:{
by:"person",says:"Have a maintainer accept it on the pull request, or meet the must-have and take the override out."},seed_uat:{
by:"person",says:({row,folder})=>row?`Run "convergence-gate uat seed ${folder}", try the test again, and ${recordIn(row)}\
, keeping the retest_reason.`:`Run "convergence-gate uat seed ${folder}", try the test, and record its result in the new\
 row.`},record_uat:{by:"person",says:({row,hasIssue})=>hasIssue?`Fix the issue, try the test again, and ${recordIn(row)}\
.`:`Try the test and ${recordIn(row)}.`}};function stepOf(item){const{step:step2,kind,outcome,rule,origin}=item;if(step2)
return step2;if(kind==="manual")return{action:outcome==="human"?"try_by_hand":"fix_and_retry"};if(outcome==="human")return usualDecision(
item);if(outcome!=="pending")return usualFix(item);if(rule!=="awaiting_review")return{action:"await_job"};return{action:origin===
"bot"?"await_review":"await_findings"}}function usualDecision({kind,rule,unproven}){if(rule==="invalid_config")return{action:"\
approve_config"};if(kind!=="finding")return{action:"look_at"};if(rule==="evidence_unconfirmed")return{action:"confirm_te\
st"};if(rule==="evidence_not_run")return{action:"try_evidence"};return{action:unproven?"prove":"decide"}}function usualFix({
rule,kind,origin,evidence,file}){if(rule==="human_block")return{action:"meet_block"};if(rule==="record_full")return{action:"\
fix_listed_gaps"};const needsReview=kind==="finding"&&origin==="file";if(evidence?.state==="reproduced")return{action:"f\
ix",needsReview,proof:evidence.source===void 0?"evidence":"test"};return origin==="bot"?{action:"fix_for_bot",hasFile:file!==
void 0}:{action:"fix",needsReview}}function whoClears(item){const{by}=STEPS[stepOf(item).action];return typeof by==="str\
ing"?by:by(item)}var awaitsProver=({step:step2})=>step2?.action==="await_prover";function authorCanFix(item){const awaitsFix=item.
step!==void 0&&"awaitsFix"in item.step&&item.step.awaitsFix===true;return holdsMerge(item.outcome)&&(whoClears(item)==="\
author"||awaitsFix&&item.outcome==="blocking")}function partiesClearing(items){const names=new Set(items.map(item=>awaitsProver(
item)?"the prover":PARTY_NAMES[whoClears(item)]));if(names.has(PARTY_NAMES.prover))names.delete(PARTY_NAMES.person);return listed(
[...names],names.size)}function stepText(step2,{isLocal=false}={}){const{says,locally=says}=STEPS[step2.action];const words=isLocal?
locally:says;return typeof words==="string"?words:words(step2)}function withNextSteps(result,{repositoryUrl}){const items=result.
items.map(item=>{const next=stepText(stepOf(item),{isLocal:repositoryUrl===void 0});return item.step||next===ON_PULL_REQUEST?
{...item,next}:item});return{...result,items}}var EVENTS={raised:"Its reviewer raised it",reported_again:"Its reviewer reported it again",repeated:"Its reviewer said \
it again in other words",listed_as_open:"Its reviewer listed it as still open",fix_taken_back:"The fix was taken back",thread_opened_again:"\
Its thread was opened again",proof_red:"Its proof was red",reassessed:"The configuration now asks for it to be examined",
code_changed:"Code changed where its fix may lie",left_out:"Its reviewer completed a review without it",thread_resolved:"\
Its thread was resolved",addressed:"Its bot marked it as addressed",withdrawn:"Its bot withdrew it",proof_green:"Its pro\
of passed",test_edited:"Its test passed, but the test's own file had changed",disputed:"It was disputed",answered:"A pro\
ver answered",commit_gone:"The commit of its last report was gone, so changes count from here",acceptance_lapsed:"It was\
 reported graver, or on other code, than a person had accepted",never_held:"So it does not hold the merge",released:"So \
it is released",proof_passes:"So it is closed: its proof passes",proof_holds:"So it is open until its proof passes",reviewer_let_go:"\
So it is closed, on its bot's own word",set_aside:"So it is advice: a prover set it aside",no_change:"So it is open: not\
hing has changed where its fix may lie",reviewed_without:"So it is closed: the changed code was reviewed without it",resolved_after_change:"\
So it is closed: its code changed and its thread is resolved",awaits_reviewer:"So it is open until its reviewer has look\
ed at the change",standing_ruling:"So it is accepted, under a standing ruling",blocked:"So it stays blocked"};var traceLines=({
trace=[]})=>trace.map(({commit,event,rule,by})=>`${shortSha(commit)}: ${EVENTS[event]}${by?` by ${by}`:""}${rule?` (rule\
 ${rule})`:""}.`);function wayOut(item,voice,most=Infinity){const{command}=voice;const commands=command?commandsFor(item).map(([label,text])=>`${label}\
: ${command(text)}`):[];return[step(item,voice,most),...commands]}function step(item,voice,most){if(item.next)return voice.
text(sentence(clip(item.next,most)));return stepText(stepOf(item),{isLocal:!voice.command})}var sentence=text=>/[.!?…]$/.
test(text.trim())?text:`${text.trim()}.`;var tryAgain=voice=>voice.command?"push":"run the gate again";var RECHECK="/gat\
e recheck";function commandsFor(item){if(item.rule==="awaiting_run")return[];const id=typed(item.id);if(item.kind==="man\
ual"){const pass=["If it works",`/gate pass ${id}`];return item.outcome==="blocking"?[pass]:[pass,["If not",`/gate fail ${id}\
 <what happened>`]]}const accept=`/gate accept ${id} <reason>`;if(item.rule==="human_block")return[["To lift it",accept]];
if(item.rule==="missing_part")return[["To retire it",accept]];if(item.outcome==="pending"){const skip=["To go on without\
 it",accept];if(item.kind==="check")return[["Then",RECHECK],skip];const isBots=item.kind==="source"&&item.origin==="bot";
return isBots?[["If the status stays pending",RECHECK],skip]:[skip]}if(item.outcome==="human")return[[item.kind==="findi\
ng"?"To let it merge":"To approve",accept]];const overrule=["To overrule, as a maintainer",accept];if(item.step?.action===
"await_bot"&&item.thread!==void 0&&!item.critical)return[["After resolving its thread",RECHECK],overrule];return item.isDisputable?
[["To dispute",`/gate dispute ${id} <reason>`],overrule]:[overrule]}function typed(id){if(!/[\s,]/.test(id))return id;return id.
includes('"')?`\`${id}\``:`"${id}"`}var markdownVoice=takesCommands=>({text:markdownText,...takesCommands&&{command:markdownCommand}});
var plainVoice=takesCommands=>({text:logLine,...takesCommands&&{command:command=>`"${commandText(command)}"`}});var OPEN_REASONING=200;var LONGEST_LINKED_PATH=1e3;var tableRow=cells=>`| ${cells.join(" | ")} |`;var tableHead=names=>`${tableRow(
names)}
${tableRow(names.map(()=>"---"))}`;var stacked=lines=>lines.filter(Boolean).join("<br>");var prose=(text,{detail})=>markdownText(
clip(text,detail.text));var code=(text,{detail})=>markdownCode(clip(text??"",detail.text));function holdingRow(item,view){
const way=wayOut(item,markdownVoice(view.repositoryUrl!==void 0),view.detail.text);const about=stacked([subject(item,view),
reasoning(item,view)]);return tableRow([code(item.id,view),about,why(item,view,stacked(way))])}function advisoryRow(item,view){
const way=item.next&&prose(sentence(item.next),view);const about=stacked([subject(item,view),markdownLines(clip(item.reason??
"",view.detail.advice))]);return tableRow([code(item.id,view),about,item.category??"other",why(item,view,way)])}function settledRow(item,view){
const way=item.outcome==="info"?prose(item.next??"",view):void 0;const about=stacked([subject(item,view),item.outcome===
"ok"?void 0:reasoning(item,view)]);return tableRow([code(item.id,view),about,why(item,view,way)])}function subject(item,view){
const source=item.source===item.file||item.kind==="source"?"":`from ${prose(item.source,view)}`;const origin=[link(item,
view),source].filter(Boolean).join(" ");const rule=item.rule_id&&code(item.rule_id,view);const marks=[origin,rule,item.critical&&
"**critical**",linked("thread",item.thread_url,view)];return stacked([`**${prose(item.title,view)||"Untitled"}**`,marks.
filter(Boolean).join(" \xB7 ")])}function linked(label,url,view){const address=safeUrl(url);return view.repositoryUrl===
void 0?void 0:address&&`[${label}](${address})`}var why=(item,view,way)=>stacked([...explanation(item).map(line=>prose(line,
view)),way&&`\u2192 ${way}`,history(item,view)]);function history(item,view){if(!item.trace||item.rule==="minor"||view.detail.
reasoning===0)return void 0;const lines=traceLines(item).map(line=>prose(line,view));return`<details><summary>Trace</sum\
mary>${stacked(lines)}</details>`}function reasoning({reason},{detail}){if(!reason||detail.reasoning===0)return void 0;const text=markdownLines(
clip(reason,detail.reasoning));return reason.length>OPEN_REASONING?`<details><summary>Reasoning</summary>${text}</detail\
s>`:text}function link(item,view){const label=code(place(item),view);const path=item.file??"";const parts=path.split("/");
const isInside=parts.every(part=>!["",".",".."].includes(part));if(view.repositoryUrl===void 0||!isInside||path.length>LONGEST_LINKED_PATH)
return label;return`[${label}](${view.repositoryUrl}/blob/${view.head}/${parts.map(urlPart).join("/")}${anchor(item)})`}
function anchor(item){const lines=linesOf(item);if(!lines)return"";const source=/\.(?:md|mdx|markdown|rst|adoc|csv|tsv)$/i.
test(item.file??"")?"?plain=1":"";return`${source}#L${lines.start}${lines.end>lines.start?`-L${lines.end}`:""}`}function evidenceBlock(item,view){
const{id,evidence}=item;if(!evidence)return"";const said=[`${code(id,view)}: ${evidenceState(evidence)}.`,prose(evidence.
detail??"",view)];const exhibits=exhibitsOf(item,void 0,view.detail).flatMap(exhibit=>exhibit.isAside?["<details><summar\
y>Output</summary>",markdownCodeBlock(exhibit.text??""),"</details>"]:exhibitBlocks(exhibit,markdownText));return`${[said.
join(" ").trim(),...exhibits].join("\n\n")}
`}function rulingBlock({id,suggestedRuling},view){if(!suggestedRuling||view.detail.code===0)return"";const lead=`To acce\
pt ${code(id,view)} on later pull requests too, add this to the configuration on the base branch:`;return`${lead}

${markdownCodeBlock(`rulings:
${rulingLines(suggestedRuling)}`,"yaml")}
`}var exhibitBlocks=({caption,text,language},asLine)=>[...caption===void 0?[]:[asLine(caption)],...text===void 0?[]:[markdownCodeBlock(
text,language)]];function checkRow(check,view){const value=text=>text===""?"nothing":code(text,view);return tableRow([prose(
check.name,view),checkState(check),value(check.expected),value(check.actual)])}function checkOutput({name,output},view){
const end=transcript(void 0,output,view.detail.output);return end&&`The end of the output of ${code(name,view)}:

${markdownCodeBlock(end)}
`}function sourceRow({name,state,baseline,problem},view){return tableRow([prose(name,view),stacked([state,problem&&prose(
problem,view)]),baseline===null?"nothing: first pass":markdownCode(shortSha(baseline))])}function refusalRow({by,command,
why:reason,instead,url},view){const quoted=text=>markdownCommand(clip(text,view.detail.text));const origin=[linked("comm\
ent",url,view),`by ${prose(by,view)}`].filter(Boolean).join(" ");return tableRow([stacked([quoted(command),origin]),stacked(
[prose(reason,view),instead&&`\u2192 In a new comment: ${quoted(instead)}`])])}var helpRow=({command,effect},view)=>tableRow(
[markdownCommand(command),prose(effect,view)]);var ROUNDS_IN_TREND=8;var TITLE_LENGTH=100;var STEP_LENGTH=400;var ON_TRIAL="This is a trial (enforce: false): the gate \
holds nothing, and reports what it would have done.";var withOutcome=(result,outcome)=>result.items.filter(item=>item.outcome===
outcome);var firstHolding=({items})=>items.find(({outcome})=>holdsMerge(outcome));function undecidedIn(result){const items=withOutcome(
result,"human");return{forPerson:items.filter(item=>!awaitsProver(item)),forProver:items.filter(awaitsProver)}}function verdictWords(result){
const{forPerson,forProver}=undecidedIn(result);const groups=[[withOutcome(result,"blocking"),"blocking"],[withOutcome(result,
"stale"),"to verify again"],[forPerson,"for a person"],[forProver,"for the prover"],[withOutcome(result,"pending"),"wait\
ing"],[withOutcome(result,"advisory"),"advisory"]];const counts=groups.flatMap(([{length},label])=>length>0?`${length} ${label}`:
[]);const words=result.override?"passed by override, but degraded":statusWords(result);return counts.length>0?`${words} \
(${counts.join(", ")})`:words}function statusWords(result){const{status,degraded,items}=result;const needsNobodyYet=status===
"human_needed"&&undecidedIn(result).forPerson.length===0;const words=[!needsNobodyYet&&status.replace("_"," "),items.some(
awaitsProver)&&"waiting for the prover",degraded&&(status==="passed"?"but degraded":"degraded")];return words.filter(Boolean).
join(", ")}function progress({round,trend,head}){if(round===0)return`No round yet \xB7 commit ${shortSha(head)}`;const steps=trend.
length>ROUNDS_IN_TREND?["\u2026",...trend.slice(-ROUNDS_IN_TREND)]:trend;const blockers=steps.length>1?[`blockers ${steps.
join(" \u2192 ")}`]:[];return[`Round ${round}`,...blockers,`commit ${shortSha(head)}`].join(" \xB7 ")}function overrideWords({
override,head},voice){if(!override)return void 0;const by=`${voice.text(clip(override.by,TITLE_LENGTH))}${override.self_attested?
" (self-attested)":""}`;return`Overridden by ${by}, for commit ${shortSha(head)} only: \u201C${voice.text(clip(override.
reason,STEP_LENGTH))}\u201D`}function nextStep(result,voice,isTrial=false){const gravest=firstHolding(result);if(!gravest)
return afterPass(result,voice);if(result.override)return"This commit can merge. The override settles nothing below, so a\
 further push is held again.";const alike=withOutcome(result,gravest.outcome);const named=({title})=>`\u201C${voice.text(
clip(title,TITLE_LENGTH))}\u201D`;if(alike.length===1)return`${named(gravest)} ${isTrial?"would hold":"holds"} the merge\
. ${step(gravest,voice,STEP_LENGTH)}`;switch(gravest.outcome){case"blocking":return forBlockers(alike,voice);case"stale":
return`Bring the ${alike.length} stale reports up to date.`;case"human":return`${alike.length} items wait for ${partiesClearing(
alike)}. ${EACH_SAYS}`;default:{if(!voice.command)return`${alike.length} items are waiting. ${EACH_SAYS}`;const others=alike.
length>2?[`${alike.length-2} more`]:[];return`Wait for ${listed([...alike.slice(0,2).map(named),...others])}.`}}}var EACH_SAYS="\
Each says what clears it.";function forBlockers(blockers,voice){const rest=blockers.filter(item=>whoClears(item)!=="auth\
or");const own=blockers.length-rest.length;if(rest.length===0)return`Fix the ${own} blocking items and ${tryAgain(voice)}\
.`;const parties=partiesClearing(rest);if(own===0)return`The ${rest.length} blocking items wait for ${parties}. ${EACH_SAYS}`;
return`Fix ${own} of the ${blockers.length} blocking items and ${tryAgain(voice)}. What is left waits for ${parties}.`}function changeRequestWords({
changes_requested=[]},voice){if(changes_requested.length===0)return void 0;const names=listed(changes_requested.map(({by})=>voice.
text(by)));return`GitHub can hold the merge for the changes requested by ${names}.`}function afterPass(result,voice){const changeRequest=changeRequestWords(
result,voice);if(changeRequest)return`The gate has passed. ${changeRequest}`;if(result.degraded)return"Nothing holds the\
 merge, but not everything was checked. Read what was missed before you merge.";if(result.sources.length===0)return"Noth\
ing holds the merge. The gate has seen no review of it.";const hasAdvice=result.items.some(({outcome})=>outcome==="advis\
ory");return`Nothing holds the merge.${hasAdvice?" The advice is yours to take or leave.":""}`}var import_picocolors=__toESM(require_picocolors(),1);var ADVISORY_HEADING="Advisory (New Scope, Unevidenced)";var ADVISORY_COLUMNS=["#","Finding","Category","Why Advisory"];
function section(heading,values,layout){const{columns,row,appendices=[],folded=false}=layout;let known;function*lines(shown,view){
if(shown===0)return;const first=values.slice(0,shown);if(columns)yield tableHead(columns);if(known?.detail!==view.detail)
known={detail:view.detail,rows:[]};for(const[place2,value]of first.entries())yield known.rows[place2]??=row(value,view);
yield"";for(const appendix of appendices){const blocks=first.map(value=>appendix.block(value,view)).filter(Boolean);if(blocks.
length>0)yield*fold(appendix.heading,blocks)}}return{heading,size:values.length,folded,lines}}function*fold(summary,lines){
yield`<details><summary>${summary}</summary>
`;yield*lines;yield"</details>\n"}var EVIDENCE={heading:"Evidence",block:evidenceBlock};var RULINGS={heading:"Say it onl\
y once",block:rulingBlock};var bullet=(text,view)=>`- ${prose(text,view)}`;var showsAdvisory=({sources,items})=>sources.
some(({baseline})=>baseline!==null)||items.some(({outcome})=>outcome==="advisory");function groupsOf(result){const{forPerson,
forProver}=undecidedIn(result);const[ok,info]=[withOutcome(result,"ok"),withOutcome(result,"info")];const missingParts=info.
filter(({rule})=>rule==="missing_part");const information=info.filter(({rule})=>rule!=="missing_part"&&rule!=="earlier_a\
dvice");return{open:[["Blocking",withOutcome(result,"blocking"),"red",["Finding","Why it blocks"]],["Stale",withOutcome(
result,"stale"),"red",["Report","Why it is stale"]],["Needs a person",forPerson,"yellow",["Item","Why a person"]],["Wait\
ing for the prover",forProver,"yellow",["Finding","Why"]],["Waiting",withOutcome(result,"pending"),"yellow",["For","Why"]],
["Missing parts",missingParts,"yellow",["Part","Why it matters"]]],settled:[["Earlier advice",info.filter(({rule})=>rule===
"earlier_advice"),"dim"],["Closed",ok.filter(({rule})=>rule==="closed"),"green"],["Accepted",withOutcome(result,"accepte\
d"),"green"],["Checked",ok.filter(({rule})=>rule!=="closed"&&rule!=="check"),"green"],["For information",information,"di\
m"]]}}var openSection=([heading,items,,columns=[]])=>section(heading,items,{columns:["#",...columns],row:holdingRow,appendices:[
EVIDENCE]});var settledSection=([heading,items])=>section(heading,items,{columns:["#","Item","Why"],row:settledRow,appendices:[
EVIDENCE,RULINGS],folded:true});function sectionsOf(result){const{open,settled}=groupsOf(result);return[section("Command\
s",result.help??[],{columns:["Command","Effect"],row:helpRow}),...open.map(openSection),section("Commands not applied",result.
refusals,{columns:["Command","Why"],row:refusalRow}),section("Not checked",result.unchecked,{row:bullet}),section(ADVISORY_HEADING,
withOutcome(result,"advisory"),{columns:ADVISORY_COLUMNS,row:advisoryRow,appendices:[EVIDENCE]}),section("Checks",result.
checks,{columns:["Check","Result","Expected","Actual"],row:checkRow,appendices:[{heading:"Output",block:checkOutput}],folded:result.
checks.every(({status})=>status!=="fail")}),section("Notes",result.notes,{row:bullet}),...settled.map(settledSection),section(
"Sources",result.sources,{columns:["Source","State","Compared with"],row:sourceRow,folded:true})].filter(({heading,size})=>size>
0||heading===ADVISORY_HEADING&&showsAdvisory(result))}var MOST={output:1e3,code:4e3};function renderTerminal(result,{colour,venue}){const voice=plainVoice(venue?.repositoryUrl!==
void 0);const colours=import_picocolors.default.createColors(colour);const{bold,dim,red,yellow,green,cyan}=colours;const full=item=>fullItem(
item,checkOf(item,result),voice,colours);const brief=item=>`${titleLine(item,colours)}
${dim(indented(explanation(item).join("\n")))}`;const bullets=texts=>texts.map(text=>`  - ${logLine(text)}`);const advice=withOutcome(
result,"advisory").map(full);const{open,settled}=groupsOf(result);const sections=[...open.map(([heading,items,tint])=>[heading,
colours[tint],items.map(full)]),["Commands not applied",yellow,bullets(result.refusals.map(({by,why:why2})=>`${by}: ${why2}`))],
["Not checked",yellow,bullets(result.unchecked)],[ADVISORY_HEADING,cyan,advice.length===0&&showsAdvisory(result)?["  Non\
e"]:advice],["Checks",cyan,bullets(result.checks.map(checkLine))],["Notes",cyan,bullets(result.notes)],...settled.map(([
heading,items,tint])=>[heading,colours[tint],items.map(brief)])];const paintVerdict={gaps_found:red,stale:red,human_needed:yellow,
pending:yellow,passed:green};const paint=result.status==="passed"&&result.degraded?yellow:paintVerdict[result.status];const notices=[
venue?.trial&&ON_TRIAL,overrideWords(result,voice)];const lead=[bold(paint(`Convergence Gate: ${verdictWords(result)}`)),
...notices.flatMap(notice=>notice?yellow(notice):[]),dim(progress(result)),`${bold("Next:")} ${nextStep(result,voice,venue?.
trial)}`];const body=sections.filter(([,,lines])=>lines.length>0).map(([heading,paintHeading,lines])=>`${bold(paintHeading(
heading))}
${lines.join("\n")}`);return`${[lead.join("\n"),...body].join("\n\n")}
`}var indented=(text,margin="    ")=>plainText(text).replace(/^/gm,margin);function titleLine(item,{bold,dim}){const origin=[
place(item),item.source].filter(Boolean).join(", ");return`  ${dim(logLine(`[${item.id}]`))} ${bold(logLine(item.title))}\
 ${dim(logLine(`(${origin})`))}`}function fullItem(item,check,voice,colours){const thread=safeUrl(item.thread_url);const exhibits=exhibitsOf(
item,check,MOST).flatMap(({caption,text})=>[...caption===void 0?[]:[indented(logLine(caption))],...text===void 0?[]:[colours.
dim(indented(text.trimEnd(),"    \u2502 "))]]);const hint=item.next?[step(item,voice,Infinity)]:[];const way=holdsMerge(
item.outcome)||item.rule==="missing_part"?wayOut(item,voice):hint;return[titleLine(item,colours),indented([...account(item,
check),...thread?[`Thread: ${thread}`]:[]].join("\n")),...exhibits,...way.map((line,at)=>`    ${at===0?"\u2192":" "} ${line}`)].
join("\n")}function checkLine(check){const values=[...check.expected===void 0?[]:[`expected: ${check.expected}`],...check.
actual===void 0?[]:[`actual: ${check.actual}`]];return`${check.name}: ${checkState(check)}${values.length>0?` (${values.
join("; ")})`:""}`}export{import_diff,place,linesOf,explanation,evidenceState,evidenceStatus,checkOf,account,exhibitsOf,transcript,rulingLines,
whoClears,awaitsProver,authorCanFix,partiesClearing,stepText,withNextSteps,wayOut,step,markdownVoice,plainVoice,tableRow,
tableHead,subject,reasoning,exhibitBlocks,ON_TRIAL,withOutcome,firstHolding,verdictWords,progress,overrideWords,nextStep,
changeRequestWords,ADVISORY_HEADING,ADVISORY_COLUMNS,fold,showsAdvisory,sectionsOf,require_picocolors,renderTerminal,indented,
checkLine};
