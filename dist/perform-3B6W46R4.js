import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{Octokit,paginateRest,require_lib,restEndpointMethods}from"./chunk-7JH3WJLP.js";import{processRunner}from"./chunk-S4NEKPN7.js";
import{ClosedPullRequest,portsFor}from"./chunk-Y5JFXQLZ.js";import{CLOSED,readAccess,readInputs,skip}from"./chunk-CXGGW7NC.js";
import{info,warn}from"./chunk-FBKIIH2G.js";import{import_undici}from"./chunk-KFUL5COB.js";import"./chunk-YEOBUFWN.js";
import"./chunk-3ZZCHGZG.js";import"./chunk-4RONZH2Y.js";import{logLine}from"./chunk-Y7U6RYYV.js";import{
STATUSES,isDispensable,statusesOn,withStatusesSchema}from"./chunk-4TUYNEJJ.js";import{isOwnStatus,isRunError}from"./chunk-YB3XS4OX.js";
import"./chunk-653V62XW.js";import{findPullByHead}from"./chunk-GFMGVI2J.js";import{REPOSITORY,listOf,optionalTextSchema,
withViewer}from"./chunk-ACZNXHFY.js";import"./chunk-BRPV5AAI.js";import"./chunk-44NAWFKA.js";import"./chunk-X7SQWJAL.js";
import"./chunk-PHSVCCBZ.js";import{sameLogin,unknown}from"./chunk-LW72KVYF.js";import{Api}from"./chunk-POKW6VHK.js";
import"./chunk-P5357JOS.js";import{GitHubError}from"./chunk-74UWGH4J.js";import{object}from"./chunk-4T2YSGHK.js";
import{__toESM}from"./chunk-6QKUWARJ.js";import{existsSync as existsSync2}from"node:fs";import{tmpdir}from"node:os";import path from"node:path";import{readFileSync,existsSync}from"fs";import{EOL}from"os";var Context=class{constructor(){var _a,_b,_c;this.payload={};
if(process.env.GITHUB_EVENT_PATH){if(existsSync(process.env.GITHUB_EVENT_PATH)){this.payload=JSON.parse(readFileSync(process.
env.GITHUB_EVENT_PATH,{encoding:"utf8"}))}else{const path2=process.env.GITHUB_EVENT_PATH;process.stdout.write(`GITHUB_EV\
ENT_PATH ${path2} does not exist${EOL}`)}}this.eventName=process.env.GITHUB_EVENT_NAME;this.sha=process.env.GITHUB_SHA;this.
ref=process.env.GITHUB_REF;this.workflow=process.env.GITHUB_WORKFLOW;this.action=process.env.GITHUB_ACTION;this.actor=process.
env.GITHUB_ACTOR;this.job=process.env.GITHUB_JOB;this.runAttempt=parseInt(process.env.GITHUB_RUN_ATTEMPT,10);this.runNumber=
parseInt(process.env.GITHUB_RUN_NUMBER,10);this.runId=parseInt(process.env.GITHUB_RUN_ID,10);this.apiUrl=(_a=process.env.
GITHUB_API_URL)!==null&&_a!==void 0?_a:`https://api.github.com`;this.serverUrl=(_b=process.env.GITHUB_SERVER_URL)!==null&&
_b!==void 0?_b:`https://github.com`;this.graphqlUrl=(_c=process.env.GITHUB_GRAPHQL_URL)!==null&&_c!==void 0?_c:`https://\
api.github.com/graphql`}get issue(){const payload=this.payload;return Object.assign(Object.assign({},this.repo),{number:(payload.
issue||payload.pull_request||payload).number})}get repo(){if(process.env.GITHUB_REPOSITORY){const[owner,repo]=process.env.
GITHUB_REPOSITORY.split("/");return{owner,repo}}if(this.payload.repository){return{owner:this.payload.repository.owner.login,
repo:this.payload.repository.name}}throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like \
'owner/repo'")}};var httpClient=__toESM(require_lib(),1);var __awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){
resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){
reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.
done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||
[])).next())})};function getAuthString(token,options){if(!token&&!options.auth){throw new Error("Parameter token or opts\
.auth is required")}else if(token&&options.auth){throw new Error("Parameters token and opts.auth may not both be specifi\
ed")}return typeof options.auth==="string"?options.auth:`token ${token}`}function getProxyAgent(destinationUrl){const hc=new httpClient.HttpClient;
return hc.getAgent(destinationUrl)}function getProxyAgentDispatcher(destinationUrl){const hc=new httpClient.HttpClient;return hc.
getAgentDispatcher(destinationUrl)}function getProxyFetch(destinationUrl){const httpDispatcher=getProxyAgentDispatcher(destinationUrl);
const proxyFetch=(url,opts)=>__awaiter(this,void 0,void 0,function*(){return(0,import_undici.fetch)(url,Object.assign(Object.
assign({},opts),{dispatcher:httpDispatcher}))});return proxyFetch}function getApiBaseUrl(){return process.env["GITHUB_AP\
I_URL"]||"https://api.github.com"}function getUserAgentWithOrchestrationId(baseUserAgent){var _a;const orchId=(_a=process.
env["ACTIONS_ORCHESTRATION_ID"])===null||_a===void 0?void 0:_a.trim();if(orchId){const sanitizedId=orchId.replace(/[^a-z0-9_.-]/gi,
"_");const tag=`actions_orchestration_id/${sanitizedId}`;if(baseUserAgent===null||baseUserAgent===void 0?void 0:baseUserAgent.
includes(tag))return baseUserAgent;const ua=baseUserAgent?`${baseUserAgent} `:"";return`${ua}${tag}`}return baseUserAgent}var context=new Context;var baseUrl=getApiBaseUrl();var defaults={baseUrl,request:{agent:getProxyAgent(baseUrl),fetch:getProxyFetch(
baseUrl)}};var GitHub=Octokit.plugin(restEndpointMethods,paginateRest).defaults(defaults);function getOctokitOptions(token,options){
const opts=Object.assign({},options||{});const auth=getAuthString(token,opts);if(auth){opts.auth=auth}const userAgent=getUserAgentWithOrchestrationId(
opts.userAgent);if(userAgent){opts.userAgent=userAgent}return opts}var context2=new Context;function getOctokit(token,options,...additionalPlugins){const GitHubWithPlugins=GitHub.plugin(...additionalPlugins);
return new GitHubWithPlugins(getOctokitOptions(token,options))}function openJob(env,{token,name,publish},enforce){const{owner,repo}=context2.repo;const workspace=env.GITHUB_WORKSPACE??
process.cwd();const baseUrl2=context2.apiUrl.replace(/\/$/,"");function runner(hasProofs){const{eventName}=context2;if(eventName!==
"pull_request"&&!(eventName.startsWith("pull_request_review")&&hasProofs)){return unknown(`commands run only on the pull\
_request event${hasProofs?" or a review":""}, and this is ${eventName}`)}if(!existsSync2(path.join(workspace,".git")))return unknown(
"the job has no checkout; add actions/checkout before the gate");const onStart=command=>{info(`Running ${logLine(command)}`)};
return processRunner({cwd:workspace,env,secrets:[token],onStart})}return{api:new Api(getOctokit(token,{baseUrl:baseUrl2}),
{owner,repo}),venue:{name,repositoryUrl:`${context2.serverUrl}/${owner}/${repo}`,trial:!enforce},publish,workspace,tempFolder:env.
RUNNER_TEMP??tmpdir(),runner}}var PRECHECK=`query Precheck($owner: String!, $repo: String!, $number: Int!, $path: String!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    baseRef { target { ... on Commit { file(path: $path) { object { ... on Blob { text } } } } } }
    commits(last: 1) { nodes { commit { ${STATUSES} } } }
  } }
}`;var fileSchema=object({object:object({text:optionalTextSchema.optional()}).nullable()});var precheckSchema=object({baseRef:object(
{target:object({file:fileSchema.nullable()})}).nullable(),commits:listOf(object({commit:withStatusesSchema.pick({status:true})}))});
var replySchema=withViewer(precheckSchema);async function readPrecheck(api,gate,path2){const{viewer,pull}=await api.query(
PRECHECK,{number:gate.number,path:path2},replySchema,{attempts:2,tolerate:error=>isDispensable(error)||error.type==="NOT\
_FOUND"&&error.path?.at(-1)==="file"});const file=pull.baseRef?.target.file;const status=pull.commits.flatMap(({commit})=>statusesOn(
commit)).find(each=>isOwnStatus(each,gate));return{viewer,configText:file===null?"":file?.object?.text,isJudged:status!==
void 0&&!isRunError(status)}}async function skipUnless(condition,job,number,inputs){const{findings,testReports,proofs,probesFile,failJob}=inputs;const hasFiles=[
...findings,...testReports].length>0||probesFile!==void 0;const mustJudge=condition.that==="is_unjudged"&&(hasFiles||failJob||
!job.publish);if(condition.that!=="wants_follow_up"&&(mustJudge||proofs.length>0))return void 0;try{const precheck=await readPrecheck(
job.api,{name:job.venue.name,number},inputs.configPath);return reasonToSkip(condition,precheck,inputs)}catch(error){if(!(error instanceof
GitHubError))throw error;if(condition.that==="is_not_the_gate"||condition.that==="wants_follow_up")return void 0;warn(error.
message);return skip("the event is unlikely to change the verdict, and GitHub could not be asked")}}function reasonToSkip(condition,{
viewer,configText,isJudged},{inputs}){const mentions=word=>configText===void 0||`${configText}
${inputs?.settings??""}`.toLowerCase().includes(word.toLowerCase());switch(condition.that){case"is_named":return mentions(
condition.login)?void 0:skip(`the configuration does not name ${condition.login}`);case"is_not_the_gate":return mentions(
condition.login)||!sameLogin(condition.login,viewer)?void 0:skip("the review only wraps the gate's own reply");case"is_u\
njudged":return isJudged?skip("only the title or the description changed"):void 0;case"wants_follow_up":return mentions(
"follow_up")?void 0:CLOSED}}async function perform(env,task,enforce){const job=openJob(env,readAccess(),enforce);const progress={};try{const number=progress.
number=await findPullNumber(job,task);if(number===void 0)return skip("no open pull request has the other workflow's bran\
ch as its head");if(task.kind==="merged"&&!job.publish)return CLOSED;const inputs=readInputs();const skipped=task.kind!==
"queue"&&task.onlyIf&&await skipUnless(task.onlyIf,job,number,inputs);if(skipped)return skipped;const onHead=task.kind===
"judge"&&{openOnly:true,startedBy:task.comment};const target={number,name:job.venue.name,comment:inputs.comment,...onHead};
const connection=progress.connection=portsFor(job.api,target);return await(await import("./judge-VLGDHAXY.js")).judgeTask(
job,connection,task,inputs)}catch(error){if(error instanceof ClosedPullRequest)return CLOSED;const stopped={...job,api:job.
api.abandon()};await(await import("./failure-ARP4QZ3A.js")).reportFailure(stopped,task,progress,error);throw error}}
async function findPullNumber({api},task){if(task.kind!=="judge")return task.pull;if(typeof task.pull==="number")return task.
pull;return(await findPullByHead(api,task.pull,{anyBranch:task.mode==="recheck"}))?.number}export{perform};
