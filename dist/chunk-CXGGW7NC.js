import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{getInput,getMultilineInput}from"./chunk-FBKIIH2G.js";import{DEFAULT_CONFIG_PATH,DEFAULT_GATE_NAME}from"./chunk-4RONZH2Y.js";
import{hasAnyMarker}from"./chunk-YB3XS4OX.js";import{coerce_exports,oidSchema,timeSchema}from"./chunk-ACZNXHFY.js";
import{treePath}from"./chunk-X7SQWJAL.js";import{InputError}from"./chunk-74UWGH4J.js";import{array,clip,int,
object,record,string,unknown}from"./chunk-4T2YSGHK.js";var LONGEST_NAME=100;var LONGEST_WAIT=6*60*60;var badInput=(input,value,allowed)=>new InputError(`The input "${input}" i\
s "${clip(value,200)}", but it must be ${allowed}.`);function readFlag(input,fallback){const value=getInput(input);if(!/^(true|false|)$/i.
test(value))throw badInput(input,value,"true or false");return value===""?fallback:value.toLowerCase()==="true"}var readLines=input=>getMultilineInput(
input).filter(Boolean);var readProofs=()=>readLines("proofs");var readStrictness=()=>({enforce:getInput("enforce").toLowerCase()!==
"false",failJob:getInput("fail-job").toLowerCase()==="true"});function readAccess(){const token=getInput("github-token");
if(!token)throw new InputError(`The input "github-token" is empty. Leave it out to use the workflow's token.`);const name=getInput(
"name")||DEFAULT_GATE_NAME;if(name.length>LONGEST_NAME||/[\p{Cc}\u{10000}-\u{10ffff}]/u.test(name)){throw badInput("name",
name,`one line of at most ${LONGEST_NAME} characters, without emoji`)}return{token,name,publish:readFlag("publish",true)}}
function readInputs(){const[probesFile,...more]=readLines("probes");if(more.length>0)throw badInput("probes",getInput("p\
robes"),"one file");return{findings:readLines("findings"),testReports:readLines("test-reports"),proofs:readProofs(),inputs:{
preset:getInput("preset")||void 0,settings:readSettings()},probesFile,configPath:readConfigPath(),comment:readFlag("comm\
ent",true),wait:readWait(),enforce:readFlag("enforce",true),failJob:readFlag("fail-job",false)}}function readWait(){const value=getInput(
"wait");if(!/^\d*$/.test(value)||Number(value)>LONGEST_WAIT)throw badInput("wait",value,`a whole number of seconds, at m\
ost ${LONGEST_WAIT}`);return value===""?void 0:Number(value)}function readSettings(){const text=getInput("settings",{trimWhitespace:false});
return text.trim()===""?void 0:text}function readConfigPath(){const value=getInput("config")||DEFAULT_CONFIG_PATH;const path=treePath(
value);if(path===void 0)throw badInput("config",value,"the path of a file from the repository's root");return path}function readPullNumber(fromEvent){
const value=getInput("pull-request")||(fromEvent??"").trim();const digits=/^#?([1-9]\d{0,8})$/.exec(value)?.[1];if(!digits)
throw badInput("pull-request",value,"the number of a pull request when a workflow is run by hand");return Number(digits)}var skip=why=>({kind:"skip",why});var CLOSED=skip("the pull request is closed");var userSchema=object({login:string(),type:string().
optional()}).nullish();var baseSchema=object({ref:string()});var pullSchema=object({number:int(),state:string().optional(),
merged_at:timeSchema.nullish(),head:object({sha:oidSchema}),base:baseSchema.optional()});var pullEventSchema=object({action:string().
optional(),pull_request:pullSchema,changes:record(string(),unknown()).nullish(),review:object({body:string().nullish(),user:userSchema}).
optional()});var commentEventSchema=object({action:string(),sender:userSchema,comment:object({id:coerce_exports.string().
optional(),body:string(),user:userSchema}),changes:object({body:object({from:string()}).optional()}).nullish()});var issueEventSchema=object(
{issue:object({number:int(),state:string().optional(),pull_request:object({}).nullish()})});var workflowRunEventSchema=object(
{action:string(),workflow_run:object({event:string(),head_sha:oidSchema,head_branch:string().nullish(),head_repository:object(
{owner:userSchema}).nullish(),pull_requests:array(object({base:baseSchema}).nullable()).nullish()})});var mergeGroupEventSchema=object(
{action:string(),merge_group:object({head_sha:oidSchema,head_ref:string()})});var dispatchEventSchema=object({inputs:object(
{"pull-request":coerce_exports.string().optional()}).nullish()});async function taskFor(event,payload,known={}){function read(schema){
const{success,data,error}=schema.safeParse(payload);if(success)return data;throw new InputError(`The payload of the ${event}\
 event has no usable "${error.issues[0]?.path.join(".")??""}".`)}switch(event){case"pull_request":case"pull_request_targ\
et":return onPullRequest(read(pullEventSchema));case"pull_request_review":return onReview(read(pullEventSchema),known);case"\
pull_request_review_comment":{const{pull_request:pull}=read(pullEventSchema);if(pull.state==="closed")return CLOSED;return onComment(
read(commentEventSchema),taskOn(pull,"recheck"),{...known,isInThread:true})}case"issue_comment":{const{issue}=read(issueEventSchema);
if(!issue.pull_request)return skip("the comment is on an issue, not on a pull request");if(issue.state==="closed")return CLOSED;
const recheck={kind:"judge",mode:"recheck",pull:issue.number};return onComment(read(commentEventSchema),recheck,{...known,
isInThread:false})}case"workflow_run":return onWorkflowRun(read(workflowRunEventSchema));case"merge_group":return onMergeGroup(
read(mergeGroupEventSchema));case"workflow_dispatch":return{kind:"judge",mode:"full",pull:readPullNumber(read(dispatchEventSchema).
inputs?.["pull-request"])};default:return skip(`the gate has nothing to do on the ${event} event`)}}var taskOn=({number,
head,base},mode)=>({kind:"judge",mode,pull:number,head:head.sha,base:base?.ref});function onPullRequest({action,pull_request:pull,
changes}){if(action==="closed"&&pull.merged_at)return{kind:"merged",pull:pull.number,at:pull.merged_at,onlyIf:{that:"wan\
ts_follow_up"}};if(action==="closed"||pull.state==="closed")return CLOSED;const isReworded=action==="edited"&&!changes?.
base&&Boolean(changes?.title??changes?.body);return{...taskOn(pull,"full"),...isReworded&&{onlyIf:{that:"is_unjudged"}}}}
function onReview({pull_request:pull,review},{mayHaveReplaced}){if(pull.state==="closed")return CLOSED;const login=review?.
user?.type==="Bot"&&!review.body&&!mayHaveReplaced?review.user.login:void 0;return{...taskOn(pull,"recheck"),...login&&{
onlyIf:{that:"is_not_the_gate",login}}}}async function onComment({action,sender,comment,changes},recheck,{hasProofs,mayHaveReplaced,
isInThread}){const{login="",type}=comment.user??{};const texts=[comment.body,...changes?.body?[changes.body.from]:[]];const isByAuthor=sender?.
login===login;const isOwnWriting=isByAuthor&&hasAnyMarker(comment.body);if(isOwnWriting&&type==="Bot")return OWN_WRITING;
const{holdsCommand}=await import("./commands-2DPL24YS.js");if((await Promise.all(texts.map(holdsCommand))).includes(true))
return{...recheck,comment:comment.id};if(isOwnWriting)return OWN_WRITING;const lacksOldText=action==="edited"&&texts.length===
1;if(hasProofs||lacksOldText||!isInThread&&texts.some(hasAnyMarker))return recheck;if(mayHaveReplaced&&(type==="Bot"||/\/gate/i.
test(texts.join())))return recheck;if(type!=="Bot")return skip("the comment is a person's, and holds no command");const{
isHostedBot,speaksOfReview}=await import("./read-EPUKE4QG.js");if(action==="edited"&&isByAuthor&&!isInThread&&!texts.
some(body=>speaksOfReview(login,body)))return skip(`${login} edited a comment that says nothing of a review`);return isHostedBot(
login)?recheck:{...recheck,onlyIf:{that:"is_named",login}}}var OWN_WRITING=skip("the comment is a gate's own summary or \
reply");var NOT_ON_A_HEAD=["issue_comment","merge_group","schedule","workflow_run"];function onWorkflowRun({action,workflow_run:run}){
if(action!=="completed")return skip("the other workflow has not completed");if(NOT_ON_A_HEAD.includes(run.event))return skip(
`the other workflow ran on the ${run.event} event`);const pull={commit:run.head_sha,owner:run.head_repository?.owner?.login,
branch:run.head_branch??void 0};const mode=run.event.startsWith("pull_request_review")?"recheck":"full";const base=run.pull_requests?.
length===1?run.pull_requests[0]?.base.ref:void 0;return{kind:"judge",mode,pull,head:run.head_sha,base}}function onMergeGroup({
action,merge_group:group}){if(action!=="checks_requested")return skip("the merge group asks for no checks");const number=/\/pr-(\d+)-[0-9a-f]+$/.
exec(group.head_ref)?.[1];if(!number)throw new InputError(`The merge group's branch, ${group.head_ref}, names no pull re\
quest.`);return{kind:"queue",pull:Number(number),commit:group.head_sha}}export{readProofs,readStrictness,readAccess,readInputs,skip,CLOSED,taskFor};
