import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{pLimit}from"./chunk-P5357JOS.js";import{GitHubError,graphqlErrorSchema,isTrouble,queryError,rateLimitError,
requestError}from"./chunk-74UWGH4J.js";import{array,object,unknown}from"./chunk-4T2YSGHK.js";import{text}from"node:stream/consumers";import{setTimeout as sleep}from"node:timers/promises";var TIMING={pausesMs:[200,800,2e3,4e3],requestMs:2e4,budgetMs:4e4,lastRequestMs:4e3,postGapMs:1e3};var RetryBudget=class{timing;#lostMs=0;#lostUntil=0;#quietUntil=0;constructor(timing={}){
this.timing={...TIMING,...timing}}async attempt(send){while(performance.now()<this.#quietUntil)await sleep(this.#quietUntil-
performance.now());const{requestMs,budgetMs,lastRequestMs}=this.timing;const limit=Math.min(requestMs,Math.max(budgetMs-
this.#lostMs,lastRequestMs));const start=performance.now();try{return await send(AbortSignal.timeout(Math.ceil(limit)))}catch(error){
if(isTrouble(error,"transient","heavy"))this.#countLostTime(start,performance.now());throw error}}async pauseAfter(error,earlierFailures){
const pause=this.timing.pausesMs[earlierFailures];if(pause===void 0||!isTrouble(error,"transient","heavy","rate_limited"))
throw error;const now=performance.now();const{waitMs=0}=error.details;const until=now+Math.max(pause,waitMs);if(this.#lostMs+
Math.max(until-Math.max(now,this.#lostUntil),0)>this.timing.budgetMs)throw error;this.#countLostTime(now,until);this.#quietUntil=
Math.max(this.#quietUntil,now+waitMs);await sleep(until-now)}get isSpent(){return this.#lostMs>=this.timing.budgetMs}#countLostTime(from,until){
this.#lostMs+=Math.max(until-Math.max(from,this.#lostUntil),0);this.#lostUntil=Math.max(this.#lostUntil,until)}};var IN_FLIGHT=8;var KEPT_FOR_STATUS=3;var envelopeSchema=object({data:unknown().optional(),errors:array(graphqlErrorSchema).
nullish()});var Api=class _Api{timing;#client;#address;#retryBudget;#limit=pLimit(IN_FLIGHT);#isAbandoned=false;#allowance={
left:Infinity,until:0};#restInFlight=0;#date=Number.NaN;constructor(client,{owner,repo,timing},retryBudget=new RetryBudget(
timing)){this.#client=client;this.#address={owner,repo};this.#retryBudget=retryBudget;this.timing=retryBudget.timing}get now(){
return new Date(this.#date||Date.now()).toISOString()}abandon(){this.#isAbandoned=true;return new _Api(this.#client,this.#address,
this.#retryBudget)}async rest(route,parameters,schema,{landed,attempts,mayUseReserve}={}){const fullRoute=route.replace(
" "," /repos/{owner}/{repo}");const all={...this.#address,...parameters};for(let failures=0;;failures++){try{return await this.#attemptInTurn(
async signal=>{if(!mayUseReserve)this.#keepReserve(route);this.#restInFlight++;const sent=this.#send(route,fullRoute,all,
signal).finally(()=>this.#restInFlight--);const{body,headers}=await sent;this.#noteAllowance(headers);return validate(route,
schema,body)})}catch(error){if(failures+1===attempts)throw error;await this.#retryBudget.pauseAfter(error,failures)}const earlier=await landed?.();
if(earlier!==void 0)return earlier}}async query(query,variables,schema,{canShrink,tolerate,attempts}={}){const what=`the\
 ${query.replace(/^\s*(query|mutation) (\w+).*/s,"$2 $1")}`;const root=this.#client.request.endpoint.DEFAULTS.baseUrl.replace(
/\/api\/v3$/,"/api");const data={query,variables:{...this.#address,...variables}};for(let failures=0;;failures++){try{return await this.#attemptInTurn(
async signal=>{const{body,headers}=await this.#send(what,"POST /graphql",{baseUrl:root,data},signal);const envelope=validate(
what,envelopeSchema,body,UNCOMPILED);const error=envelope.errors?.find(each=>!tolerate?.(each));if(error)throw queryError(
what,error,headers);return validate(what,schema,envelope.data,UNCOMPILED)})}catch(error){if(failures+1===attempts)throw error;
const isTooHeavy=isTrouble(error,"heavy")&&!error.details.waitMs;if(canShrink&&isTooHeavy&&!this.#retryBudget.isSpent)throw new TooHeavy;
await this.#retryBudget.pauseAfter(error,failures)}}}#attemptInTurn(exchange){return this.#limit(()=>this.#retryBudget.attempt(
exchange))}#noteAllowance(headers){const left=Number(headers["x-ratelimit-remaining"]);const until=Number(headers["x-rat\
elimit-reset"])*1e3;if(left<this.#allowance.left||until>this.#allowance.until)this.#allowance={left,until}}#keepReserve(what){
const{left,until}=this.#allowance;const waitMs=until-Date.parse(this.now);if(waitMs>0&&left-this.#restInFlight<=KEPT_FOR_STATUS)
throw rateLimitError(what,waitMs)}async#send(what,route,parameters,signal){if(this.#isAbandoned)throw new GitHubError("r\
efused",`The run ended before ${what}.`);try{const request={signal,parseSuccessResponseBody:false};const{data,headers}=await this.#client.
request(route,{...parameters,request});this.#date=Date.parse(String(headers.date));return{body:isStream(data)?JSON.parse(
await text(data)):void 0,headers}}catch(error){throw requestError(what,error)}}};var TooHeavy=class extends Error{};var isStream=value=>typeof value===
"object"&&value!==null&&Symbol.asyncIterator in value;var UNCOMPILED={jitless:true};function validate(what,schema,body,how){
const{success,data,error}=schema.safeParse(body,how);if(success)return data;const place=error.issues[0]?.path.join(".")||
"its root";throw new GitHubError("transient",`GitHub's answer to ${what} is not as expected at ${place}.`)}export{Api,TooHeavy};
