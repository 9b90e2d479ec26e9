import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{ZodBigInt,ZodBoolean,ZodDate,ZodISODate,ZodISODateTime,ZodISODuration,ZodISOTime,ZodNumber,ZodString,_coercedBigint,
_coercedBoolean,_coercedDate,_coercedNumber,_coercedString,_enum,_isoDate,_isoDateTime,_isoDuration,_isoTime,array,boolean,
int,literal,number,object,string,union}from"./chunk-4T2YSGHK.js";import{__export}from"./chunk-6QKUWARJ.js";var iso_exports={};__export(iso_exports,{ZodISODate:()=>ZodISODate,ZodISODateTime:()=>ZodISODateTime,ZodISODuration:()=>ZodISODuration,
ZodISOTime:()=>ZodISOTime,date:()=>date,datetime:()=>datetime,duration:()=>duration,time:()=>time});function datetime(params){return _isoDateTime(ZodISODateTime,params)}function date(params){return _isoDate(ZodISODate,params)}
function time(params){return _isoTime(ZodISOTime,params)}function duration(params){return _isoDuration(ZodISODuration,params)}var coerce_exports={};__export(coerce_exports,{bigint:()=>bigint,boolean:()=>boolean2,date:()=>date2,number:()=>number2,
string:()=>string2});function string2(params){return _coercedString(ZodString,params)}function number2(params){return _coercedNumber(ZodNumber,
params)}function boolean2(params){return _coercedBoolean(ZodBoolean,params)}function bigint(params){return _coercedBigint(
ZodBigInt,params)}function date2(params){return _coercedDate(ZodDate,params)}var DESCRIPTION_LENGTH=140;var OID=/^[0-9a-f]{40}$/;var isOid=text=>OID.test(text);var oidSchema=string().regex(OID);var timeSchema=string().refine(
text=>!Number.isNaN(Date.parse(text)));var nodesOf=node=>array(node.nullable()).transform(nodes=>nodes.filter(each=>each!==
null));var listOf=node=>object({nodes:nodesOf(node)}).transform(({nodes})=>nodes);var orUndefined=value=>value.nullable().
transform(each=>each??void 0);var optionalTextSchema=orUndefined(string());var objectIdSchema=object({oid:oidSchema}).transform(
({oid})=>oid);var commitIdSchema=orUndefined(objectIdSchema);var PARENTS="parents(first: 100) { nodes { oid } }";var parentsSchema=listOf(
objectIdSchema);var ACTOR="{ __typename login }";var loginSchema=object({__typename:string().optional(),login:string()}).
nullable().transform(actor=>actor?.__typename==="Bot"&&!actor.login.endsWith("[bot]")?`${actor.login}[bot]`:actor?.login);
var inRepository=fields=>object({repository:fields}).transform(({repository})=>repository);var withViewer=pull=>object({
viewer:object({login:string()}),repository:object({pullRequest:pull})}).transform(({viewer,repository})=>({viewer:viewer.
login,pull:repository.pullRequest}));var REPOSITORY="repository(owner: $owner, name: $repo)";import{createHash}from"node:crypto";var editSchema=object({file:string(),find:string(),replace:string()});var keptSchema=object({state:_enum(["reproduced","\
unconfirmed"]),fault:string().optional()});var evidenceSchema=union([object({command:string(),expect:string()}),object({
test:string(),runner:string().optional(),file:string().optional(),source:string().optional(),fix:array(editSchema).optional(),
kept:keptSchema.optional()})]);var evidenceResultSchema=object({state:_enum(["reproduced","not_reproduced","unconfirmed",
"inconclusive","not_run"]),detail:string().optional().describe("What was tried and what came of it, or why it could not \
be tried."),command:string().optional(),exit_code:int().optional(),output:string().optional().describe("The end of the o\
utput."),fault:string().optional().describe("How a new test failed: the error or kind of assertion, and where in the tes\
t."),no_longer_fits:literal(true).optional().describe("A kept test failed in another way than when it reproduced. Its st\
ate is inconclusive."),file:string().optional().describe("The path of a new test."),source:string().optional().describe(
"The whole text of a new test."),kept:keptSchema.shape.state.optional().describe("The gate keeps this test. The value is\
 how it first came out."),fix:array(editSchema).optional().describe("The throw-away edits that turned a new test green.")});
var isNewTest=evidence=>evidence!==void 0&&"test"in evidence&&evidence.source!==void 0;function evidenceKey(evidence){if("\
command"in evidence)return JSON.stringify([evidence.command,evidence.expect]);const{runner,file,test,source,fix=[],kept}=evidence;
if(source===void 0)return JSON.stringify([runner,file,test]);const trial=kept?{fault:kept.fault}:fix.map(({file:file2,find,
replace})=>[file2,find,replace]);const digest=createHash("sha256").update(JSON.stringify([source,trial])).digest("base64\
url");return JSON.stringify([runner,file,test,digest])}function keptCopy(offered,{state,fault}){if(!isNewTest(offered)||
offered.kept?.fault!==void 0)return offered;const{fix,kept,...test}=offered;const note=fault===void 0?{}:{fault};if(kept)
return{...offered,kept:{...kept,...note}};return state==="reproduced"?{...test,fix,kept:{state,...note}}:{...test,kept:{
state:"unconfirmed",...note}}}function withNewTest(result,evidence){if(!isNewTest(evidence))return result;const{file,source,
fix,kept}=evidence;const first=keptSchema.shape.state.safeParse((kept??result).state).data;return{...result,file,source,
...first&&{kept:first},...first==="reproduced"&&{fix}}}var isRed=result=>result?.state==="reproduced"||result?.state==="\
unconfirmed";var severitySchema=_enum(["blocker","warning","info"]);var categorySchema=_enum(["other","architectural","security"]);var findingSchema=object(
{title:string(),file:string().optional(),line:number().optional(),end_line:number().optional(),severity:severitySchema,category:categorySchema,
reason:string().optional(),evidence:evidenceSchema.optional(),given_id:string().optional(),critical:literal(true).optional(),
sole_grade:literal(true).optional(),rule_id:string().optional(),duplicate:literal(true).optional(),praise:literal(true).
optional()});var manualTestSchema=object({test:string(),expected:string().optional(),covers:array(string()).optional(),why_human:string().
optional()});var nodeSchema=object({id:string(),claim:string(),file:string().optional(),provenance:_enum(["extracted","a\
uthored"]),findings:array(object({lens:string(),verdict:_enum(["refuted","survived","not_applicable"]),structural:boolean(),
reason:string().optional()})),errored_lenses:array(string())});var sourceKindSchema=_enum(["opinion","tool"]);var answerKindSchema=_enum(
["proven","refuted","no_harm","could_not_run"]);export{iso_exports,coerce_exports,DESCRIPTION_LENGTH,isOid,oidSchema,timeSchema,nodesOf,listOf,orUndefined,optionalTextSchema,
commitIdSchema,PARENTS,parentsSchema,ACTOR,loginSchema,inRepository,withViewer,REPOSITORY,evidenceSchema,evidenceResultSchema,
isNewTest,evidenceKey,keptCopy,withNewTest,isRed,severitySchema,categorySchema,findingSchema,manualTestSchema,nodeSchema,
sourceKindSchema,answerKindSchema};
