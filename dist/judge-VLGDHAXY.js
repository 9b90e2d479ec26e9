import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{logAnnotations,showResult}from"./chunk-KZLUZYNK.js";import{CLOSED,skip}from"./chunk-CXGGW7NC.js";import{
info,warn}from"./chunk-FBKIIH2G.js";import"./chunk-KFUL5COB.js";import{hasTestToMerge,leftoversOf,readsFiles,
renderFollowUp,runAndWait}from"./chunk-3HPVVYN3.js";import{renderQueued}from"./chunk-MS3JCQZ7.js";import{localWorkspace}from"./chunk-4WXG2SLN.js";
import"./chunk-6LFVNP3Z.js";import"./chunk-YEOBUFWN.js";import"./chunk-3ZZCHGZG.js";import"./chunk-4RONZH2Y.js";
import{logLine}from"./chunk-Y7U6RYYV.js";import"./chunk-AC4IDMBL.js";import{FULL_PAGE,announce}from"./chunk-4TUYNEJJ.js";
import{markerOf,withMarker}from"./chunk-YB3XS4OX.js";import"./chunk-653V62XW.js";import{LIMITS}from"./chunk-GFMGVI2J.js";
import"./chunk-ACZNXHFY.js";import"./chunk-BRPV5AAI.js";import{HOSTED_BOTS}from"./chunk-44NAWFKA.js";import"./chunk-X7SQWJAL.js";
import"./chunk-PHSVCCBZ.js";import{sameLogin}from"./chunk-LW72KVYF.js";import"./chunk-POKW6VHK.js";import"./chunk-P5357JOS.js";
import{isTrouble}from"./chunk-74UWGH4J.js";import{array,int,listed,object,shortSha,string}from"./chunk-4T2YSGHK.js";
import"./chunk-6QKUWARJ.js";var issueSchema=object({number:int(),html_url:string(),state:string(),body:string().nullish()});async function writeFollowUp(api,gate,{
title,body},{viewer,mergedAt}){const marker=markerOf(gate,"merged",String(gate.number));async function find(){const filter={
state:"all",creator:viewer,since:mergedAt,direction:"asc",per_page:FULL_PAGE};const issues=[];for(let page=1;issues.length===
(page-1)*FULL_PAGE;page++)issues.push(...await api.rest("GET /issues",{...filter,page},array(issueSchema)));return issues.
filter(issue=>issue.body?.match(/<!-- convergence-gate:.*? -->/g)?.at(-1)===marker)}async function create(){const data2={
title,body:withMarker(body,marker)};const landed=async()=>(await find())[0];const created=await api.rest("POST /issues",
{data:data2},issueSchema,{landed});const others=(await find()).filter(({number})=>number!==created.number);return[...others,
created].sort((a,b)=>a.number-b.number)}const found=await find();const[oldest,...duplicates]=found.length>0?found:await create();
const data={state:"closed",state_reason:"not_planned",body:`Duplicate of #${oldest?.number??""}`};for(const{number}of duplicates.
filter(({state})=>state==="open"))await api.rest(`PATCH /issues/${number}`,{data},issueSchema);return oldest?.html_url??
""}async function judgeTask(job,connection,task,inputs){const{host,repository}=connection;const hasProofs=inputs.proofs.length>
0;const publisher=task.kind==="judge"&&job.publish?connection.publisher:void 0;const workspace=localWorkspace(job.workspace);
const ports={host,repository,workspace,runner:job.runner(hasProofs),publisher};const onWait=sources=>{info(`Waiting for ${logLine(
listed(sources))}.`)};const staysByDefault=publisher!==void 0&&!hasProofs;const seconds=task.kind==="merged"?0:inputs.wait??
(staysByDefault?void 0:0);const options={...inputs,...scopeOf(task,inputs),venue:job.venue};const run=await runAndWait(ports,
options,{watch:host,seconds,onWait});if("overtakenBy"in run)return task.kind==="merged"?CLOSED:skipOvertaken(run);if(!host.
readsReactions)warnOfUnreadReactions(run.result);if(task.kind==="merged")return followUp(job,connection,task,run);await showResult(
job,run);if(run.published?.annotationsRefused)logAnnotations(run.publication.annotations);if(task.kind==="judge"||!job.publish)
return{verdict:run.result,published:run.published};const publication=renderQueued(task.commit,run.result,job.venue);return{
verdict:run.result,published:await announce(job.api,job.venue,publication)}}function scopeOf(task,{proofs}){if(task.kind!==
"judge")return{mode:"recheck"};const{mode,head,base}=task;return readsFiles({mode,proofs})?{mode,expectedHead:head,expectedBase:base}:
{mode}}function warnOfUnreadReactions({sources}){for(const{login}of HOSTED_BOTS.filter(({reactions})=>reactions)){if(sources.
some(({name,state})=>sameLogin(name,login)&&state!=="complete"))warn(`${login} can end a review with a reaction, which t\
his token may not read. Add "issues: read" under "permissions:" in the workflow.`)}}function skipOvertaken({overtakenBy,
retargetedTo}){return retargetedTo===void 0?skip(`the head has moved on to ${shortSha(overtakenBy)}, which gets a run of\
 its own`):skip(`the base branch is now ${retargetedTo}, which needs a run of its own`)}async function followUp(job,connection,{
pull,at},run){if(run.config.follow_up==="none")return CLOSED;const tests=run.result.items.filter(hasTestToMerge).flatMap(
({evidence})=>evidence?.file??[]);const mergedTests=await connection.repository.textsAt(run.result.head,tests,LIMITS.configBytes);
const leftovers=leftoversOf(run.result,[...mergedTests.keys()]);if(!leftovers)return skip("the pull request is merged, a\
nd left nothing to follow up");const issue=renderFollowUp(leftovers,run.result,pull,job.venue);const{viewer}=connection.
host.latest();const gate={name:job.venue.name,number:pull};try{const url=await writeFollowUp(job.api,gate,issue,{viewer,
mergedAt:at});return skip(`the pull request is merged, and what it left open is in ${url}`)}catch(error){if(!isTrouble(error,
"forbidden","not_found"))throw error;const hint=error.trouble==="forbidden"?"After a merge from a fork, only pull_reques\
t_target has a token that can write.":'Switch issues on in the repository, or set "follow_up: none".';warn(`The follow-u\
p issue could not be written. ${error.message} ${hint}`);return CLOSED}}export{judgeTask};
