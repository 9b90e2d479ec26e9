import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{CLOSED,skip}from"./chunk-H6AL3BDD.js";import{leftoversOf,localWorkspace,readsFiles,renderFollowUp,runAndWait}from"./chunk-ASF62MLW.js";
import"./chunk-BHNCCLBD.js";import"./chunk-LRZZGG7Z.js";import"./chunk-PIL74UEC.js";import"./chunk-HKDNXL22.js";
import"./chunk-LPPKF4CP.js";import{logAnnotations,prepareResult,showResult}from"./chunk-RAGWIVBF.js";import{
info,warn}from"./chunk-XFQWGA7B.js";import"./chunk-KFUL5COB.js";import{renderQueued}from"./chunk-Y3X6DJ4R.js";
import"./chunk-YU52D2QI.js";import{logLine}from"./chunk-DRI3JBUD.js";import{FULL_PAGE,announce}from"./chunk-T5AW5HDP.js";
import{markerOf,withMarker}from"./chunk-4APDZ53O.js";import"./chunk-HRJCWKVN.js";import{isTrouble}from"./chunk-4FBNJVFX.js";
import{HOSTED_BOTS}from"./chunk-32VAM4Q4.js";import{array,int,listed,object,shortSha,string}from"./chunk-DGBBFZFQ.js";
import{sameLogin}from"./chunk-VFTGJFB7.js";import"./chunk-6QKUWARJ.js";var issueSchema=object({number:int(),html_url:string(),state:string(),body:string().nullish()});async function writeFollowUp(api,gate,{
title,body},{viewer,mergedAt}){const marker=markerOf(gate,"merged",String(gate.number));async function find(){const filter={
state:"all",creator:viewer,since:mergedAt,direction:"asc",per_page:FULL_PAGE};const issues=[];for(let page=1;issues.length===
(page-1)*FULL_PAGE;page++)issues.push(...await api.rest("GET /issues",{...filter,page},array(issueSchema)));return issues.
filter(issue=>issue.body?.includes(marker))}let found=await find();if(found.length===0){const data={title,body:withMarker(
body,marker)};const created=await api.rest("POST /issues",{data},issueSchema,{landed:async()=>(await find())[0]});const others=(await find()).
filter(({number})=>number!==created.number);found=[...others,created].sort((a,b)=>a.number-b.number)}for(const{number}of found.
slice(1).filter(({state})=>state==="open")){const data={state:"closed",state_reason:"not_planned",body:`Duplicate of #${found[0]?.
number??""}`};await api.rest(`PATCH /issues/${number}`,{data},issueSchema)}return found[0]?.html_url??""}async function pass(job,{host,repository},inputs,options,publisher){const workspace=localWorkspace(job.workspace);const ports={
host,repository,workspace,runner:job.runner(inputs.proofs.length>0),publisher};const onWait=sources=>{info(`Waiting for ${logLine(
listed(sources))}.`)};const run=await runAndWait(ports,{...inputs,...options,venue:job.venue},{watch:host,seconds:inputs.
wait,onWait});if("result"in run&&!host.readsReactions)warnOfUnreadReactions(run.result);return run}function warnOfUnreadReactions({
sources}){for(const{login}of HOSTED_BOTS.filter(({reactions})=>reactions)){if(sources.some(({name,state})=>sameLogin(name,
login)&&state!=="complete"))warn(`${login} can end a review with a reaction, which this token may not read. Add "issues:\
 read" under "permissions:" in the workflow.`)}}function overtaken({overtakenBy,retargetedTo}){return retargetedTo===void 0?
skip(`the head has moved on to ${shortSha(overtakenBy)}, which gets a run of its own`):skip(`the base branch is now ${retargetedTo}\
, which needs a run of its own`)}async function judge(job,connection,{mode,head,base},inputs){const expected=readsFiles(
{mode,proofs:inputs.proofs})&&{expectedHead:head,expectedBase:base};let preparing;const onPublish=judged=>{preparing=prepareResult(
job,judged);preparing.catch(()=>void 0)};const run=await pass(job,connection,inputs,{mode,...expected,onPublish},job.publish?
connection.publisher:void 0);if("overtakenBy"in run)return overtaken(run);await showResult(await(preparing??prepareResult(
job,run)));if(run.published?.annotationsRefused)logAnnotations(run.publication.annotations);return{verdict:run.result,published:run.
published}}async function judgeInQueue(job,connection,{commit},inputs){const run=await pass(job,connection,inputs,{mode:"\
recheck"});if("overtakenBy"in run)return overtaken(run);await showResult(await prepareResult(job,run));const publication=renderQueued(
commit,run.result,job.venue);return{verdict:run.result,published:job.publish?await announce(job.api,job.venue,publication):
void 0}}async function followUp(job,connection,{pull,at},inputs){const run=await pass(job,connection,{...inputs,wait:0},
{mode:"recheck"});if("overtakenBy"in run||run.config.follow_up==="none")return CLOSED;const leftovers=leftoversOf(run.result);
if(!leftovers)return skip("the pull request is merged, and left nothing to follow up");const issue=renderFollowUp(leftovers,
run.result,pull,job.venue);const{viewer}=(await connection.host.past()).overview;try{const url=await writeFollowUp(job.api,
{name:job.venue.name,number:pull},issue,{viewer,mergedAt:at});return skip(`the pull request is merged, and what it left \
open is in ${url}`)}catch(error){if(!isTrouble(error,"forbidden","not_found"))throw error;const hint=error.trouble==="fo\
rbidden"?"After a merge from a fork, only pull_request_target has a token that can write.":'Switch issues on in the repo\
sitory, or set "follow_up: none".';warn(`The follow-up issue could not be written. ${error.message} ${hint}`);return CLOSED}}export{followUp,judge,judgeInQueue};
