import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{error,info,notice,setOutput,summary,warn,warning}from"./chunk-FBKIIH2G.js";import{OUTPUT_SCHEMAS,lazily,renderBriefs,
renderReport,takeLines}from"./chunk-MS3JCQZ7.js";import{account,checkOf,evidenceStatus,exhibitsOf,place,renderTerminal,
withOutcome}from"./chunk-6LFVNP3Z.js";import{markdownCode,markdownCodeBlock,markdownText,plainText,safeUrl,yamlString}from"./chunk-Y7U6RYYV.js";
import{resultJson}from"./chunk-GFMGVI2J.js";import{messageOf}from"./chunk-74UWGH4J.js";import{clip,count}from"./chunk-4T2YSGHK.js";import{mkdir,mkdtemp,writeFile}from"node:fs/promises";import path from"node:path";var MOST_BYTES=12e4;var LENGTHS=[4e4,1e4,1e3,200];var NAME_LENGTH=1e3;function renderRemediation(result){const blocking=withOutcome(
result,"blocking");let tasks=[];for(const most of LENGTHS){const lines=lazily(blocking,item=>task(item,checkOf(item,result),
most));tasks=takeLines(lines,MOST_BYTES).taken;if(tasks.length===blocking.length)return tasks.join("\n")}const rest=count(
blocking.length-tasks.length,"more blocking item");return`${tasks.join("\n")}

${rest} left out. The \`result-file\` output has them all.`}function task(item,check,most){const where=place(item);const thread=safeUrl(
item.thread_url);const details=[...[...account(item,check),item.next??""].map(fact=>markdownText(clip(fact,most))),`Id: ${markdownCode(
clip(item.id,NAME_LENGTH))}`,thread&&`Thread: ${thread}`];const exhibits=exhibitsOf(item,check,{output:most,code:most}).
flatMap(({caption,text,language})=>[caption&&`  - ${markdownText(caption)}`,text&&markdownCodeBlock(text,language).replace(
/^/gm,"  ")]);return[`- [ ] ${markdownText(clip(item.title,most))}${where?` at ${markdownCode(clip(where,NAME_LENGTH))}`:
""}`,...details.map(detail=>detail&&`  - ${detail}`),...exhibits].filter(Boolean).join("\n")}function renderReportFile(result,venue){const frontMatter={degraded:result.degraded,head:result.head,round:result.round,
gaps:withOutcome(result,"blocking").map(gap),advisory:withOutcome(result,"advisory").map(advice),human_verification:withOutcome(
result,"human").map(humanTest),human_verified:withOutcome(result,"ok").filter(({rule})=>rule==="human_verified").map(verifiedTest)};
const lines=["---",`status: ${result.status}`,...yamlLines(frontMatter),"---"];return`${lines.join("\n")}

${renderReport(result,venue)}`}var gap=item=>({truth:item.title,id:item.id,status:"failed",rule:item.rule,reason:item.reason??
item.why,artifacts:item.file===void 0?[]:[{path:item.file,line:item.line,issue:item.why}]});var advice=item=>({finding:item.
title,id:item.id,category:item.category??"other",reason:item.reason??item.why,evidence_status:evidenceStatus(item)});var humanTest=item=>({
test:item.title,id:item.id,expected:item.expected,why_human:item.why_human??item.why,retest_reason:item.retest_reason});
var verifiedTest=item=>({test:item.title,id:item.id,uat_row:item.uat_row,recorded_at:item.recorded_at,by:item.decided_by});
function yamlLines(entry){return Object.entries(entry).flatMap(([key,value])=>{if(value===void 0)return[];if(typeof value===
"string")return[`${key}: ${yamlString(value)}`];if(typeof value!=="object")return[`${key}: ${String(value)}`];const children=value.
flatMap(child=>yamlLines(child).map((line,place2)=>`${place2===0?"  - ":"    "}${line}`));return children.length>0?[`${key}\
:`,...children]:[`${key}: []`]})}var SUMMARY_BYTES=1e6;var LOG_ANNOTATIONS=9;var isUntried=({evidence,step})=>evidence?.state==="not_run"||step?.action===
"run_proof"||step?.action==="run_check";async function showResult({tempFolder,venue},judged){const{result,probes}=judged;
const folder=await mkdtemp(path.join(tempFolder,"convergence-gate-"));const save=async(name,text)=>{await writeFile(path.
join(folder,name),text);return path.join(folder,name)};const json=value=>`${JSON.stringify(value,null,2)}
`;const briefs=path.join(folder,"briefs");await mkdir(briefs);for(const[name,brief]of Object.entries(renderBriefs(judged,
venue)))await save(`briefs/${name}`,brief);for(const[name,schema]of Object.entries(OUTPUT_SCHEMAS))await save(`briefs/${name}\
.schema.json`,json(schema));const outputs={"result-file":await save("result.json",json(resultJson(result))),"probes-file":await save(
"probes.json",json(probes)),"report-file":await save("report.md",renderReportFile(result,venue)),"brief-dir":briefs,blocking:withOutcome(
result,"blocking").length,advisory:withOutcome(result,"advisory").length,unproven:result.items.filter(({unproven})=>unproven).
length,untried:result.items.filter(isUntried).length,remediation:renderRemediation(result)};for(const[name,value]of Object.
entries(outputs))setOutput(name,value);info(plainText(renderTerminal(result,{colour:false,venue})));await writeJobSummary(
renderReport(result,venue,SUMMARY_BYTES))}async function writeJobSummary(report){await summary.addRaw(report,true).write().
catch(error2=>{warn(`The job summary could not be written: ${messageOf(error2)}`)})}function logAnnotations(annotations){
const commands={failure:error,warning,notice};const shown={failure:0,warning:0,notice:0};for(const{level,message,title,path:file,
startLine,endLine}of annotations){if(shown[level]++<LOG_ANNOTATIONS)commands[level](message,{title,file,startLine,endLine})}}export{showResult,writeJobSummary,logAnnotations};
