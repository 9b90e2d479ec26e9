import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{array,clip,number,object,record,string,union}from"./chunk-4T2YSGHK.js";var InputError=class extends Error{name="InputError"};function messageOf(error){return typeof error==="object"&&error!==
null&&"message"in error?String(error.message):String(error)}function orError(kind,read){try{return read()}catch(error){if(error instanceof
kind)return error;throw error}}var GitHubError=class extends Error{constructor(trouble,message,details={}){super(message);this.trouble=trouble;this.details=
details}trouble;details;name="GitHubError"};var isTrouble=(error,...kinds)=>error instanceof GitHubError&&kinds.includes(
error.trouble);function unlessNotFound(error){if(!isTrouble(error,"not_found"))throw error}var graphqlErrorSchema=object(
{type:string().optional(),message:string(),path:array(union([string(),number()])).nullish()});var refusalSchema=object({
response:object({status:number(),headers:record(string(),union([string(),number()]).optional())})});var PERMISSIONS=[[/resolveReviewThread/,
"contents: write"],[/pullRequest\.reactions/,"issues: read"],[/ \/issues(\/\d+)?$/,"issues: write"],[/check-runs|checkSuites|checkRuns|^nodes\b/,
"checks: write"],[/\bstatus(es)?\b/,"statuses: write"],[/\/git\/|compare|commit|baseRef|\.(object|item\d+|tip|latest|file)\b/i,
"contents: read"],[/\/issues\/|\/pulls|pullRequest|^node/,"pull-requests: write"]];var DEFAULT_WAIT_MS=6e4;var MOST_QUOTED=300;
function requestedWait(headers){const now=Date.parse(String(headers.date))||Date.now();const after=headers["retry-after"];
const reset=String(headers["x-ratelimit-remaining"])==="0"?headers["x-ratelimit-reset"]:void 0;const wait=after===void 0?
Number(reset)*1e3-now:Number(after)*1e3;return Number.isNaN(wait)?void 0:Math.max(wait,0)}function rateLimitError(what,waitMs=DEFAULT_WAIT_MS){
const remedy=`Run the job again in ${Math.ceil(waitMs/6e4)} min.`;return new GitHubError("rate_limited",`GitHub's rate l\
imit stopped ${what}. ${remedy}`,{waitMs})}function permissionError(answer,place){const permission=/not accessible by/i.
test(answer)?PERMISSIONS.find(([pattern])=>pattern.test(place))?.[1]:void 0;const remedy=permission?` Add "${permission}\
" under "permissions:" in the workflow.`:"";return new GitHubError("forbidden",`${answer}${remedy}`,{permission})}var withRetryAdvice=answer=>`${answer}\
 Run the job again.`;function requestError(what,error){const said=clip(messageOf(error).replace(/ - https:\S+$/,""),MOST_QUOTED);
const response=refusalSchema.safeParse(error).data?.response;if(!response)return new GitHubError("heavy",withRetryAdvice(
`GitHub gave no usable answer to ${what} (${said}).`));const{status,headers}=response;const answer=`GitHub answered ${status}\
 to ${what} (${said}).`;const isLimit=/rate limit|abuse/i.test(said)||headers["retry-after"]!==void 0;const isTooFast=status===
422&&said.includes('"code":"abuse"');if(status===429||isTooFast||status===403&&isLimit)return rateLimitError(what,requestedWait(
headers));if(status===403)return permissionError(answer,what);if(status===401)return new GitHubError("refused",`${answer}\
 Check that the token is valid.`);if(status===404||status===410)return new GitHubError("not_found",answer);if(status<500&&
status!==408)return new GitHubError("refused",answer);const trouble=status===502||status===504?"heavy":"transient";return new GitHubError(
trouble,withRetryAdvice(answer),{waitMs:requestedWait(headers)})}function queryError(what,error,headers){const{type="",message,
path}=error;const answer=`GitHub refused ${what} (${clip(message,MOST_QUOTED)}).`;if(type.startsWith("RATE_LIMIT")||/rate limit/i.
test(message))return rateLimitError(what,requestedWait(headers));if(type==="FORBIDDEN"||type==="INSUFFICIENT_SCOPES")return permissionError(
answer,path?.join(".")??"");if(type==="NOT_FOUND")return new GitHubError("not_found",answer);const isHeavy=type.endsWith(
"_EXCEEDED")||/time(d )?out/i.test(message);return new GitHubError(isHeavy?"heavy":"transient",withRetryAdvice(answer),{
waitMs:requestedWait(headers)})}export{InputError,messageOf,orError,GitHubError,isTrouble,unlessNotFound,graphqlErrorSchema,rateLimitError,requestError,
queryError};
