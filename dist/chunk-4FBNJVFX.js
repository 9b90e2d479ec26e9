import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{ZodBigInt,ZodBoolean,ZodDate,ZodISODate,ZodISODateTime,ZodISODuration,ZodISOTime,ZodNumber,ZodString,_coercedBigint,
_coercedBoolean,_coercedDate,_coercedNumber,_coercedString,_enum,_isoDate,_isoDateTime,_isoDuration,_isoTime,array,boolean,
clip,int,literal,number,object,record,string,union}from"./chunk-DGBBFZFQ.js";import{__commonJS,__export,__require,
__toESM}from"./chunk-6QKUWARJ.js";var require_re2js=__commonJS({"getters:re2js"(exports,module){var loaded;var load=()=>loaded??=__require("./packages/re2js.cjs");
module.exports={__esModule:true,get Matcher(){return load().Matcher},get MatcherInput(){return load().MatcherInput},get MatcherInputBase(){
return load().MatcherInputBase},get RE2JS(){return load().RE2JS},get RE2JSCompileException(){return load().RE2JSCompileException},
get RE2JSException(){return load().RE2JSException},get RE2JSFlagsException(){return load().RE2JSFlagsException},get RE2JSGroupException(){
return load().RE2JSGroupException},get RE2JSInternalException(){return load().RE2JSInternalException},get RE2JSSyntaxException(){
return load().RE2JSSyntaxException},get RE2Set(){return load().RE2Set},get re(){return load().re}}}});var InputError=class extends Error{name="InputError"};function messageOf(error){return typeof error==="object"&&error!==
null&&"message"in error?String(error.message):String(error)}var iso_exports={};__export(iso_exports,{ZodISODate:()=>ZodISODate,ZodISODateTime:()=>ZodISODateTime,ZodISODuration:()=>ZodISODuration,
ZodISOTime:()=>ZodISOTime,date:()=>date,datetime:()=>datetime,duration:()=>duration,time:()=>time});function datetime(params){return _isoDateTime(ZodISODateTime,params)}function date(params){return _isoDate(ZodISODate,params)}
function time(params){return _isoTime(ZodISOTime,params)}function duration(params){return _isoDuration(ZodISODuration,params)}var coerce_exports={};__export(coerce_exports,{bigint:()=>bigint,boolean:()=>boolean2,date:()=>date2,number:()=>number2,
string:()=>string2});function string2(params){return _coercedString(ZodString,params)}function number2(params){return _coercedNumber(ZodNumber,
params)}function boolean2(params){return _coercedBoolean(ZodBoolean,params)}function bigint(params){return _coercedBigint(
ZodBigInt,params)}function date2(params){return _coercedDate(ZodDate,params)}var GitHubError=class extends Error{constructor(trouble,message,details={}){super(message);this.trouble=trouble;this.details=
details}trouble;details;name="GitHubError"};var isTrouble=(error,...kinds)=>error instanceof GitHubError&&kinds.includes(
error.trouble);function unlessNotFound(error){if(!isTrouble(error,"not_found"))throw error}var graphqlErrorSchema=object(
{type:string().optional(),message:string(),path:array(union([string(),number()])).nullish()});var refusalSchema=object({
response:object({status:number(),headers:record(string(),union([string(),number()]).optional())})});var PERMISSIONS=[[/resolveReviewThread/,
"contents: write"],[/pullRequest\.reactions/,"issues: read"],[/ \/issues(\/\d+)?$/,"issues: write"],[/check-runs|checkSuites|checkRuns|^nodes\b/,
"checks: write"],[/\bstatus(es)?\b/,"statuses: write"],[/\/git\/|compare|commit|baseRef|\.(object|item\d+|tip|latest|file)\b/i,
"contents: read"],[/\/issues\/|\/pulls|pullRequest|^node/,"pull-requests: write"]];var DEFAULT_WAIT_MS=6e4;var MOST_QUOTED=300;
function requestedWait(headers){const now=Date.parse(String(headers.date))||Date.now();const after=headers["retry-after"];
const reset=String(headers["x-ratelimit-remaining"])==="0"?headers["x-ratelimit-reset"]:void 0;const wait=after===void 0?
Number(reset)*1e3-now:Number(after)*1e3;return Number.isNaN(wait)?void 0:Math.max(wait,0)}function rateLimited(what,waitMs=DEFAULT_WAIT_MS){
const remedy=`Run the job again in ${Math.ceil(waitMs/6e4)} min.`;return new GitHubError("rate_limited",`GitHub's rate l\
imit stopped ${what}. ${remedy}`,{waitMs})}function forbidden(answer,place){const permission=/not accessible by/i.test(answer)?
PERMISSIONS.find(([pattern])=>pattern.test(place))?.[1]:void 0;const remedy=permission?` Add "${permission}" under "perm\
issions:" in the workflow.`:"";return new GitHubError("forbidden",`${answer}${remedy}`,{permission})}var passing=answer=>`${answer}\
 Run the job again.`;function requestError(what,error){const said=clip(messageOf(error).replace(/ - https:\S+$/,""),MOST_QUOTED);
const response=refusalSchema.safeParse(error).data?.response;if(!response)return new GitHubError("heavy",passing(`GitHub\
 gave no usable answer to ${what} (${said}).`));const{status,headers}=response;const answer=`GitHub answered ${status} t\
o ${what} (${said}).`;const isLimit=/rate limit|abuse/i.test(said)||headers["retry-after"]!==void 0;if(status===429||status===
403&&isLimit)return rateLimited(what,requestedWait(headers));if(status===403)return forbidden(answer,what);if(status===401)
return new GitHubError("refused",`${answer} Check that the token is valid.`);if(status===404||status===410)return new GitHubError(
"not_found",answer);if(status<500&&status!==408)return new GitHubError("refused",answer,{status});const trouble=status===
502||status===504?"heavy":"passing";return new GitHubError(trouble,passing(answer),{waitMs:requestedWait(headers)})}function queryError(what,error,headers){
const{type="",message,path}=error;const answer=`GitHub refused ${what} (${clip(message,MOST_QUOTED)}).`;if(type.startsWith(
"RATE_LIMIT")||/rate limit/i.test(message))return rateLimited(what,requestedWait(headers));if(type==="FORBIDDEN"||type===
"INSUFFICIENT_SCOPES")return forbidden(answer,path?.join(".")??"");if(type==="NOT_FOUND")return new GitHubError("not_fou\
nd",answer);const isHeavy=type.endsWith("_EXCEEDED")||/time(d )?out/i.test(message);return new GitHubError(isHeavy?"heav\
y":"passing",passing(answer),{waitMs:requestedWait(headers)})}import{createHash}from"node:crypto";var editSchema=object({file:string(),find:string(),replace:string()});var keptSchema=object({state:_enum(["reproduced","\
unconfirmed"]),fault:string().optional()});var evidenceSchema=union([object({command:string(),expect:string()}),object({
test:string(),runner:string().optional(),file:string().optional(),source:string().optional(),fix:array(editSchema).optional(),
kept:keptSchema.optional()})]);var evidenceResultSchema=object({state:_enum(["reproduced","not_reproduced","unconfirmed",
"inconclusive","not_run"]),detail:string().optional().describe("What was tried and what came of it, or why it could not \
be tried."),command:string().optional(),exit_code:int().optional(),output:string().optional().describe("The end of the o\
utput."),fault:string().optional().describe("What stopped a new test that crashed, hung or did not load."),no_longer_fits:literal(
true).optional().describe("A kept test failed in another way than when it reproduced. Its state is inconclusive."),file:string().
optional().describe("The path of a new test."),source:string().optional().describe("The whole text of a new test."),fix:array(
editSchema).optional().describe("The throw-away edits that turned a new test green.")});var isNewTest=evidence=>evidence!==
void 0&&"test"in evidence&&evidence.source!==void 0;function evidenceKey(evidence){if("command"in evidence)return JSON.stringify(
[evidence.command,evidence.expect]);const{runner,file,test,source,fix=[],kept}=evidence;if(source===void 0)return JSON.stringify(
[runner,file,test]);const trial=kept?{fault:kept.fault}:fix.map(({file:file2,find,replace})=>[file2,find,replace]);const digest=createHash(
"sha256").update(JSON.stringify([source,trial])).digest("base64url");return JSON.stringify([runner,file,test,digest])}function keptCopy(offered,{
state,fault}){if(!isNewTest(offered)||offered.kept)return offered;const{fix,...test}=offered;return state==="reproduced"?
{...test,fix,kept:{state,...fault!==void 0&&{fault}}}:{...test,kept:{state:"unconfirmed"}}}function withNewTest(result,evidence){
if(!isNewTest(evidence))return result;const{file,source,fix,kept}=evidence;return{...result,file,source,...(kept??result).
state==="reproduced"&&{fix}}}var isRed=result=>result?.state==="reproduced"||result?.state==="unconfirmed";var import_re2js=__toESM(require_re2js());function userPattern(source){const pattern=import_re2js.RE2JS.compile(source,import_re2js.RE2JS.MULTILINE);return text=>pattern.
matcher(text).find()}var severitySchema=_enum(["blocker","warning","info"]);var categorySchema=_enum(["other","architectural","security"]);var findingSchema=object(
{title:string(),file:string().optional(),line:number().optional(),end_line:number().optional(),severity:severitySchema,category:categorySchema,
reason:string().optional(),evidence:evidenceSchema.optional(),given_id:string().optional(),critical:literal(true).optional(),
sole_grade:literal(true).optional(),rule_id:string().optional(),duplicate:literal(true).optional(),praise:literal(true).
optional()});var manualTestSchema=object({test:string(),expected:string().optional(),covers:array(string()).optional(),why_human:string().
optional()});var nodeSchema=object({id:string(),claim:string(),file:string().optional(),provenance:_enum(["extracted","a\
uthored"]),findings:array(object({lens:string(),verdict:_enum(["refuted","survived","not_applicable"]),structural:boolean(),
reason:string().optional()})),errored_lenses:array(string())});var sourceKindSchema=_enum(["opinion","tool"]);var answerKindSchema=_enum(
["proven","refuted","no_harm","could_not_run"]);export{iso_exports,coerce_exports,InputError,messageOf,GitHubError,isTrouble,unlessNotFound,graphqlErrorSchema,rateLimited,
requestError,queryError,userPattern,evidenceSchema,evidenceResultSchema,isNewTest,evidenceKey,keptCopy,withNewTest,isRed,
severitySchema,categorySchema,findingSchema,manualTestSchema,nodeSchema,sourceKindSchema,answerKindSchema};
