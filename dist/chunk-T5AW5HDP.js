import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{ACTOR,REPOSITORY,announcementId,asRecheckError,checkNameOf,commitIdSchema,hasAnyMarker,hasMarker,inPullRequest,inRepository,
isOwnStatus,loginSchema,markerOf,nodesOf,oidSchema,optionalTextSchema,recordId,replyMarkIn,replyMarker,showsPublication,
timeSchema,withMarker}from"./chunk-4APDZ53O.js";import{decodeRecord,encodeRecord,mergeRecords,pLimit}from"./chunk-HRJCWKVN.js";
import{GitHubError,graphqlErrorSchema,isTrouble,messageOf,queryError,rateLimited,requestError,unlessNotFound}from"./chunk-4FBNJVFX.js";
import{HOSTED_BOTS}from"./chunk-32VAM4Q4.js";import{NEVER,array,boolean,int,number,object,record,string,union,unknown}from"./chunk-DGBBFZFQ.js";
import{isBot,sameLogin}from"./chunk-VFTGJFB7.js";import{text}from"node:stream/consumers";import{setTimeout as sleep}from"node:timers/promises";var TIMING={pausesMs:[200,800,2e3,4e3],requestMs:2e4,budgetMs:4e4,lastRequestMs:4e3};var RetryBudget=class{#timing;#lostMs=0;#lostUntil=0;#quietUntil=0;constructor(timing={}){
this.#timing={...TIMING,...timing}}async attempt(send){while(performance.now()<this.#quietUntil)await sleep(this.#quietUntil-
performance.now());const{requestMs,budgetMs,lastRequestMs}=this.#timing;const limit=Math.min(requestMs,Math.max(budgetMs-
this.#lostMs,lastRequestMs));const start=performance.now();try{return await send(AbortSignal.timeout(Math.ceil(limit)))}catch(error){
if(isTrouble(error,"passing","heavy"))this.#lose(start,performance.now());throw error}}async pauseAfter(error,earlierFailures){
const pause=this.#timing.pausesMs[earlierFailures];if(pause===void 0||!isTrouble(error,"passing","heavy","rate_limited"))
throw error;const now=performance.now();const{waitMs=0}=error.details;const until=now+Math.max(pause,waitMs);if(this.#lostMs+
Math.max(until-Math.max(now,this.#lostUntil),0)>this.#timing.budgetMs)throw error;this.#lose(now,until);this.#quietUntil=
Math.max(this.#quietUntil,now+waitMs);await sleep(until-now)}get isSpent(){return this.#lostMs>=this.#timing.budgetMs}#lose(from,until){
this.#lostMs+=Math.max(until-Math.max(from,this.#lostUntil),0);this.#lostUntil=Math.max(this.#lostUntil,until)}};var IN_FLIGHT=8;var KEPT_FOR_STATUS=3;var envelopeSchema=object({data:unknown().optional(),errors:array(graphqlErrorSchema).
nullish()});var Api=class _Api{#client;#address;#retryBudget;#limit=pLimit(IN_FLIGHT);#isAbandoned=false;#allowance={left:Infinity,
until:0};#restInFlight=0;constructor(client,{owner,repo,timing},retryBudget=new RetryBudget(timing)){this.#client=client;
this.#address={owner,repo};this.#retryBudget=retryBudget}abandon(){this.#isAbandoned=true;return new _Api(this.#client,this.#address,
this.#retryBudget)}async rest(route,parameters,schema,{landed,attempts,isVital}={}){const fullRoute=route.replace(" "," \
/repos/{owner}/{repo}");const all={...this.#address,...parameters};for(let failures=0;;failures++){try{return await this.#inTurn(
async signal=>{if(!isVital)this.#keepReserve(route);this.#restInFlight++;const sent=this.#send(route,fullRoute,all,signal).
finally(()=>this.#restInFlight--);const{body,headers}=await sent;this.#noteAllowance(headers);return validated(route,schema,
body)})}catch(error){if(failures+1===attempts)throw error;await this.#retryBudget.pauseAfter(error,failures)}const earlier=await landed?.();
if(earlier!==void 0)return earlier}}async query(query,variables,schema,{canShrink,tolerate,attempts}={}){const what=`the\
 ${query.replace(/^\s*(query|mutation) (\w+).*/s,"$2 $1")}`;const root=this.#client.request.endpoint.DEFAULTS.baseUrl.replace(
/\/api\/v3$/,"/api");const data={query,variables:{...this.#address,...variables}};for(let failures=0;;failures++){try{return await this.#inTurn(
async signal=>{const{body,headers}=await this.#send(what,"POST /graphql",{baseUrl:root,data},signal);const envelope=validated(
what,envelopeSchema,body,UNCOMPILED);const error=envelope.errors?.find(each=>!tolerate?.(each));if(error)throw queryError(
what,error,headers);return validated(what,schema,envelope.data,UNCOMPILED)})}catch(error){if(failures+1===attempts)throw error;
const isTooHeavy=isTrouble(error,"heavy")&&!error.details.waitMs;if(canShrink&&isTooHeavy&&!this.#retryBudget.isSpent)throw new TooHeavy;
await this.#retryBudget.pauseAfter(error,failures)}}}#inTurn(exchange){return this.#limit(()=>this.#retryBudget.attempt(
exchange))}#noteAllowance(headers){const left=Number(headers["x-ratelimit-remaining"]);const until=Number(headers["x-rat\
elimit-reset"])*1e3;if(left<this.#allowance.left||until>this.#allowance.until)this.#allowance={left,until}}#keepReserve(what){
const{left,until}=this.#allowance;const waitMs=until-Date.now();if(waitMs>0&&left-this.#restInFlight<=KEPT_FOR_STATUS)throw rateLimited(
what,waitMs)}async#send(what,route,parameters,signal){if(this.#isAbandoned)throw new GitHubError("refused",`The run ende\
d before ${what}.`);try{const request={signal,parseSuccessResponseBody:false};const{data,headers}=await this.#client.request(
route,{...parameters,request});return{body:isStream(data)?JSON.parse(await text(data)):void 0,headers}}catch(error){throw requestError(
what,error)}}};var TooHeavy=class extends Error{};var isStream=value=>typeof value==="object"&&value!==null&&Symbol.asyncIterator in
value;var UNCOMPILED={jitless:true};function validated(what,schema,body,how){const{success,data,error}=schema.safeParse(
body,how);if(success)return data;const place=error.issues[0]?.path.join(".")||"its root";throw new GitHubError("passing",
`GitHub's answer to ${what} is not as expected at ${place}.`)}import{isDeepStrictEqual}from"node:util";var FULL_PAGE=100;var PAGE_INFO="pageInfo { hasNextPage endCursor }";var pageInfoSchema=object({hasNextPage:boolean(),endCursor:string().
nullable()});var pageOf=node=>object({nodes:nodesOf(node),pageInfo:pageInfoSchema});async function allNodes(first,next){
const nodes=[...first.nodes];for(let page=first;page.pageInfo.hasNextPage;){page=await next(page.pageInfo.endCursor);nodes.
push(...page.nodes)}return nodes}async function shrinking(ask,size=FULL_PAGE){try{return await ask(size,{canShrink:size>
10})}catch(error){if(!(error instanceof TooHeavy))throw error;return shrinking(ask,Math.ceil(size/4))}}function batchesOf(items,most,heaviest=Infinity,weigh=()=>0){
const batches=[];let weight=0;for(const item of items){const last=batches.at(-1);weight+=weigh(item);if(last&&last.length<
most&&weight<=heaviest){last.push(item)}else{batches.push([item]);weight=weigh(item)}}return batches}async function askInBatches(batches,ask){
async function halving(batch){try{return await ask(batch,{canShrink:batch.length>1})}catch(error){if(!(error instanceof TooHeavy))
throw error;const middle=Math.ceil(batch.length/2);return[...await halving(batch.slice(0,middle)),...await halving(batch.
slice(middle))]}}return(await Promise.all(batches.map(halving))).flat()}var pageField=({field,filter="",selection},range,directive="")=>`${field}\
(${range} ${filter}) ${directive} { ${PAGE_INFO} nodes { ${selection} } }`;async function wholeList(api,number2,list,first){
const next=after=>{const query=`query NextPage($owner: String!, $repo: String!, $number: Int!, $size: Int!, $after: Stri\
ng) {
      ${REPOSITORY} { pullRequest(number: $number) { page: ${pageField(list,"first: $size, after: $after")} } }
    }`;const schema=inPullRequest(object({page:pageOf(list.node)}).transform(({page})=>page));return shrinking((size,options)=>api.
query(query,{number:number2,size,after},schema,options))};return allNodes(first??await next(null),next)}function askAbout(api,batches,{name,field,fragments="",answer,tolerate}){const answersSchema=record(string(),answer);function ask(batch,pageSize,size){
const variables=new Map;const variable=text2=>{const known=variables.get(text2)??`text${variables.size}`;variables.set(text2,
known);return`$${known}`};const fields=batch.map((item,index)=>`item${index}: ${field(item,variable,pageSize)}`).join("\n");
const declared2=[...variables.values()].map(known=>`, $${known}: String!`).join("");const query=`query ${name}($owner: S\
tring!, $repo: String!${declared2}) {
      ${REPOSITORY} { ${fields} }
    } ${fragments}`;const pairsSchema=answersSchema.transform((answers,context)=>batch.map((item,index)=>{const found=answers[`\
item${index}`];if(found!==void 0)return[item,found];context.addIssue({code:"custom",path:[`item${index}`]});return NEVER}));
const values=Object.fromEntries([...variables].map(([text2,known])=>[known,text2]));return api.query(query,values,inRepository(
pairsSchema),{...size,tolerate})}return askInBatches(batches,(batch,size)=>size.canShrink?ask(batch,FULL_PAGE,size):shrinking(
(pageSize,smaller)=>ask(batch,pageSize,smaller)))}var COMMITS_A_QUERY=100;var runSchema=object({id:string(),databaseId:number(),externalId:optionalTextSchema,name:string(),
conclusion:optionalTextSchema,title:optionalTextSchema,startedAt:timeSchema.nullable(),completedAt:timeSchema.nullable()});
var suiteSchema=object({id:string(),createdAt:timeSchema,app:object({slug:string()}).nullable(),checkRuns:pageOf(runSchema)});
var statusSchema=object({context:string(),state:string(),description:optionalTextSchema,createdAt:timeSchema,creator:loginSchema});
var checkedCommitSchema=object({oid:oidSchema,checkSuites:pageOf(suiteSchema)});var withStatusesSchema=checkedCommitSchema.
extend({status:object({contexts:array(statusSchema)}).nullable()});var headSchema=withStatusesSchema.extend({committedDate:timeSchema});
var runsField=({name,runs="first: 100"})=>`checkRuns(${runs}, filterBy: { checkType: ALL ${name?`checkName: ${name}`:""}\
 }) {
    ${PAGE_INFO} nodes { id databaseId externalId name conclusion title startedAt completedAt }
  }`;function checkedCommitFields(scope){const{name,suites=name?"first: 3":"first: 50"}=scope;return`oid checkSuites(${suites}\
 ${name?`filterBy: { checkName: ${name} }`:""}) {
    ${PAGE_INFO} nodes { id createdAt app { slug } ${runsField(scope)} }
  }`}var STATUSES=`status { contexts { context state description createdAt creator ${ACTOR} } }`;var headFields=scope=>`${checkedCommitFields(
scope)} committedDate ${STATUSES}`;var isDispensable=({type,path})=>type==="FORBIDDEN"&&(path??[]).some(field=>field==="\
app"||field==="status");async function readHead(api,commit){const query=`query HeadChecks($owner: String!, $repo: String\
!, $commit: GitObjectID!) {
    ${REPOSITORY} { object(oid: $commit) { ... on Commit { ${headFields({})} } } }
  }`;const schema=object({repository:object({object:headSchema})});return(await api.query(query,{commit},schema,{tolerate:isDispensable})).
repository.object}var statusesOn=({status})=>(status?.contexts??[]).map(({createdAt,state,...rest})=>({...rest,state:state.
toLowerCase(),at:createdAt}));var declared=name=>name===void 0?"":", $name: String!";async function nextSuites(api,commit,after,name){
const fields=checkedCommitFields({name:name&&"$name",suites:"first: 25, after: $after"});const query=`query CheckSuites(\
$owner: String!, $repo: String!, $commit: GitObjectID!, $after: String${declared(name)}) {
    ${REPOSITORY} { object(oid: $commit) { ... on Commit { ${fields} } } }
  }`;const schema=object({repository:object({object:checkedCommitSchema})});const reply=await api.query(query,{commit,after,
name},schema,{tolerate:isDispensable});return reply.repository.object.checkSuites}async function nextRuns(api,suite,after,name){
const query=`query CheckRuns($suite: ID!, $after: String${declared(name)}) {
    node(id: $suite) { ... on CheckSuite { ${runsField({name:name&&"$name",runs:"first: 100, after: $after"})} } }
  }`;const schema=object({node:suiteSchema.pick({checkRuns:true})});return(await api.query(query,{suite,after,name},schema)).
node.checkRuns}async function runsOn(api,commit,name){const suites=await allNodes(commit.checkSuites,after=>nextSuites(api,
commit.oid,after,name));const runs=suites.map(async suite=>{const nodes=await allNodes(suite.checkRuns,after=>nextRuns(api,
suite.id,after,name));return nodes.map(run=>({commit:commit.oid,id:run.databaseId,nodeId:run.id,externalId:run.externalId,
name:run.name,app:suite.app?.slug??"",suite:suite.id,conclusion:run.conclusion?.toLowerCase(),title:run.title,at:run.completedAt??
run.startedAt??suite.createdAt}))});return(await Promise.all(runs)).flat().sort((a,b)=>a.id-b.id)}async function findRuns(api,commits,name){
const answers=await askAbout(api,batchesOf(commits,COMMITS_A_QUERY),{name:"NamedCheckRuns",field:(commit,variable)=>`obj\
ect(oid: "${commit}") { ... on Commit { ${checkedCommitFields({name:variable(name)})} } }`,answer:checkedCommitSchema.nullable(),
tolerate:isDispensable});const runs=answers.flatMap(([,commit])=>commit?[runsOn(api,commit,name)]:[]);return(await Promise.
all(runs)).flat()}var QUERY="query BotChecks($ids: [ID!]!) { nodes(ids: $ids) { ... on CheckRun { summary text } } }";var textsSchema=object(
{nodes:array(object({summary:optionalTextSchema,text:optionalTextSchema}).nullable())});async function withBotTexts(api,runs){
const wanted=HOSTED_BOTS.flatMap(({login,check})=>runs.findLast(({app,name})=>`${app}[bot]`===login&&name===check?.name)??
[]).filter(({conclusion})=>conclusion!==void 0);if(wanted.length===0)return runs;const{nodes}=await api.query(QUERY,{ids:wanted.
map(({nodeId})=>nodeId)},textsSchema);return runs.map(run=>{const texts=nodes[wanted.indexOf(run)];return texts?{...run,
text:[texts.summary,texts.text].filter(Boolean).join("\n")}:run})}var ANNOTATIONS_A_REQUEST=50;var TEXT_BYTES=65535;var checkRunSchema=object({id:number(),html_url:string().nullable(),output:object(
{annotations_count:int()})});async function createCheckRun(api,gate,{head,conclusion,title,report,annotations},externalId,record2){
const name=checkNameOf(gate);const output={title,summary:report,text:record2&&encodeRecord(record2,TEXT_BYTES)};const[first=[],
...later]=batchesOf(annotations.map(annotationJson),ANNOTATIONS_A_REQUEST);const read=id2=>api.rest(`GET /check-runs/${id2}`,
{},checkRunSchema);const data={name,head_sha:head,external_id:externalId,status:"completed",conclusion,output:{...output,
annotations:first}};const{id,html_url:url}=await api.rest("POST /check-runs",{data},checkRunSchema,{async landed(){const run=(await findRuns(
api,[head],name)).find(each=>each.externalId===externalId);return run&&read(run.id)}});async function annotate(){for(const[
index,batch]of later.entries()){const before=(index+1)*ANNOTATIONS_A_REQUEST;const update={output:{...output,annotations:batch}};
await api.rest(`PATCH /check-runs/${id}`,{data:update},checkRunSchema,{async landed(){const run=await read(id);return run.
output.annotations_count>before?run:void 0}})}}return{url:url??void 0,annotate}}async function isStored(api,{latest,memory},publication,record2){
if(!latest||!showsPublication(latest.externalId,publication))return false;const asRead=some=>{const decisions=some.decisions.
filter(({verb})=>verb!=="recheck");return decodeRecord(encodeRecord({...some,decisions},TEXT_BYTES))};if(!isDeepStrictEqual(
asRead(record2),asRead(mergeRecords(memory))))return false;const{length}=publication.annotations;if(length<=ANNOTATIONS_A_REQUEST)
return true;return(await api.rest(`GET /check-runs/${latest.id}`,{},checkRunSchema)).output.annotations_count>=length}function annotationJson(annotation){
const{path,startLine,endLine,level,title,message,details}=annotation;return{path,start_line:startLine,end_line:endLine,annotation_level:level,
title,message,raw_details:details}}var GHOST="ghost";var COMMENT=`fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;var idSchema=union(
[string().regex(/^\d+$/),int()]).transform(String);var writtenSchema=object({id:idSchema}).transform(({id})=>id);var commentSchema=object(
{fullDatabaseId:idSchema,url:string(),body:string(),createdAt:timeSchema,lastEditedAt:timeSchema.nullable(),author:loginSchema,
editor:loginSchema});function toComment(node){const{fullDatabaseId:id,url,author=GHOST,body,createdAt,lastEditedAt,editor=GHOST}=node;
return{id,url,author,body,createdAt,...lastEditedAt&&{edit:{by:editor,at:lastEditedAt}}}}var COMMENTS={field:"comments",
selection:`id ${COMMENT}`,node:commentSchema.extend({id:string()}).transform(node=>({...toComment(node),nodeId:node.id}))};
var REVIEWS={field:"reviews",selection:`${COMMENT} submittedAt commit { oid }`,node:commentSchema.extend({submittedAt:timeSchema.
nullable(),commit:commitIdSchema}).transform(({submittedAt,commit,...node})=>submittedAt===null?void 0:{...toComment(node),
createdAt:submittedAt,commit})};var THUMBS=new Map([["THUMBS_UP","+1"],["THUMBS_DOWN","-1"]]);var REACTIONS={field:"reac\
tions",selection:"content createdAt user { login }",node:object({content:string(),createdAt:timeSchema,user:loginSchema}).
transform(({content,createdAt,user=GHOST})=>({by:user,content:THUMBS.get(content)??content.toLowerCase(),at:createdAt}))};var postSchema=commentSchema.extend({state:string(),originalCommit:commitIdSchema,pullRequestReview:object({fullDatabaseId:idSchema}).
nullable()});var POSTS={field:"comments",selection:`${COMMENT} state originalCommit { oid } pullRequestReview { fullData\
baseId }`,node:postSchema};var lineSchema=int().nullable().transform(line=>line??void 0);var threadSchema=object({id:string(),
path:string(),originalLine:lineSchema,originalStartLine:lineSchema,isResolved:boolean(),isOutdated:boolean(),resolvedBy:loginSchema,
comments:pageOf(postSchema)});var THREADS={field:"reviewThreads",selection:`id path originalLine originalStartLine isRes\
olved isOutdated resolvedBy { login }
    ${pageField(POSTS,"first: 20")}`,node:threadSchema};var NEXT_POSTS=`query Replies($id: ID!, $size: Int!, $after: Str\
ing) {
  node(id: $id) { ... on PullRequestReviewThread { ${pageField(POSTS,"first: $size, after: $after")} } }
}`;var nextPostsSchema=object({node:threadSchema.pick({comments:true})}).transform(({node})=>node.comments);var isGates=({
author="",body})=>isBot(author)&&hasAnyMarker(body);async function wholeThread(api,node){const posts=await allNodes(node.
comments,after=>shrinking((size,options)=>api.query(NEXT_POSTS,{id:node.id,size,after},nextPostsSchema,options)));const[
opening,...replies]=posts.filter(({state})=>state!=="PENDING");if(!opening)return[];const gateReplies=replies.filter(isGates).
map(post=>({...toComment(post),reviewId:post.pullRequestReview?.fullDatabaseId}));const isResolver=({author})=>[node.resolvedBy??
author,`${node.resolvedBy??""}[bot]`].some(login=>sameLogin(login,author));const resolvingGate=node.isResolved?gateReplies.
find(isResolver)?.author:void 0;const thread={id:node.id,path:node.path,startLine:node.originalStartLine,line:node.originalLine,
commit:opening.originalCommit,reviewId:opening.pullRequestReview?.fullDatabaseId,opening:toComment(opening),replies:replies.
filter(post=>!isGates(post)).map(toComment),resolved:node.isResolved&&resolvingGate===void 0,resolvedBy:resolvingGate===
void 0?node.resolvedBy:void 0,outdated:node.isOutdated};return[{thread,gateReplies,resolvingGate}]}async function readThreads(api,number2,first){
const nodes=await wholeList(api,number2,THREADS,first);return(await Promise.all(nodes.map(node=>wholeThread(api,node)))).
flat()}var MOST_THREADS_A_RUN=40;var Replies=class{#api;#gate;#viewer;#refusal;constructor(api,gate,viewer){this.#api=api;this.#gate=
gate;this.#viewer=viewer}async write(wanted,threads){if(this.#chores(wanted,threads).length===0)return;const chores=this.#chores(
wanted,await this.#read()).sort((a,b)=>Number(b.needsWords)-Number(a.needsWords)).slice(0,MOST_THREADS_A_RUN);let refusedReply;
for(const chore of chores){await this.#perform(chore).catch(error=>{if(!isTrouble(error,"refused","not_found"))throw error;
refusedReply=error})}if(chores.some(({own})=>own.length===0))for(const thread of await this.#read())await this.#removeTwins(
this.#ownIn(thread));const problem=this.#refusal??refusedReply;if(problem)throw problem}#chores(replies,threads){const byId=new Map(
threads.map(each=>[each.thread.id,each]));return replies.flatMap(wanted=>{const found=byId.get(wanted.thread);if(!found)
return[];const own=this.#ownIn(found);const[said]=own;const holds=wanted.stance==="holds";const isOpen=!found.thread.resolved&&
found.resolvingGate===void 0;const isOwnResolution=said!==void 0&&sameLogin(found.resolvingGate,this.#viewer);const wasResolved=!holds&&
(isOwnResolution||said?.resolved===true);const reopen=holds&&isOwnResolution;const resolve=wanted.resolve&&isOpen&&!wasResolved;
const needsWords=said?said.stance!==wanted.stance||said.resolved!==wasResolved||own.length>1:wanted.answer&&isOpen;const chore={
wanted,opening:found.thread.opening.id,own,wasResolved,needsWords,reopen,resolve};return needsWords||reopen||resolve?[chore]:
[]})}async#perform({wanted,opening,own,wasResolved,reopen,resolve}){const{thread,stance}=wanted;const data=resolved2=>({
body:withMarker(wanted.body,replyMarker(this.#gate,{stance,resolved:resolved2}))});const hopes={stance,resolved:resolve&&
!this.#refusal};const said=own[0]??{...hopes,id:await this.#post(thread,opening,data(hopes.resolved))};if(reopen)await this.#mutate(
"unresolveReviewThread",thread);const resolved=resolve?await this.#mutate("resolveReviewThread",thread):wasResolved;if(said.
stance!==stance||said.resolved!==resolved){await this.#api.rest(`PATCH /pulls/comments/${said.id}`,{data:data(resolved)},
writtenSchema).catch(unlessNotFound)}await this.#removeTwins(own)}#post(thread,opening,data){return this.#api.rest(`POST\
 /pulls/${this.#gate.number}/comments/${opening}/replies`,{data},writtenSchema,{landed:async()=>{const found=(await this.#read()).
find(each=>each.thread.id===thread);return found&&this.#ownIn(found)[0]?.id}})}async#mutate(field,id){if(this.#refusal)return false;
const mutation=`mutation ${field}($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`;try{await this.#api.
query(mutation,{id},object({[field]:object({})}));return true}catch(error){if(!(error instanceof GitHubError))throw error;
this.#refusal=error;return false}}async#removeTwins([,...twins]){for(const{id}of twins)await this.#api.rest(`DELETE /pul\
ls/comments/${id}`,{},unknown()).catch(unlessNotFound)}#ownIn({gateReplies}){return gateReplies.flatMap(({id,author,body})=>{
const mark=sameLogin(author,this.#viewer)?replyMarkIn(body,this.#gate):void 0;return mark?[{...mark,id}]:[]})}#read(){return readThreads(
this.#api,this.#gate.number)}};var REVISIONS=`query Revisions($ids: [ID!]!) {
  nodes(ids: $ids) { ... on IssueComment { userContentEdits(first: 20) { nodes { diff editor ${ACTOR} } } } }
}`;var revisionSchema=object({diff:string().nullable(),editor:loginSchema});var revisionsSchema=object({nodes:array(object(
{userContentEdits:object({nodes:nodesOf(revisionSchema)}).nullable()}))});async function findSummaries(api,gate,comments,authors){
const own=comments.filter(({author})=>authors.some(login=>sameLogin(login,author)));const marked=own.filter(({body})=>hasMarker(
body,gate));if(marked.length>0)return marked;const edited=own.filter(({author,edit})=>edit&&edit.by!==author);return askInBatches(
batchesOf(edited,10),async(batch,size)=>{const{nodes}=await api.query(REVISIONS,{ids:batch.map(({nodeId})=>nodeId)},revisionsSchema,
size);return batch.filter(({author},index)=>nodes[index]?.userContentEdits?.nodes.some(({diff,editor})=>editor===author&&
hasMarker(diff??"",gate)))})}async function writeSummary(api,gate,{viewer,known,report,onlyNews}){const data={body:withMarker(
report,markerOf(gate))};const list=async()=>(await wholeList(api,gate.number,COMMENTS)).filter(({author,body})=>sameLogin(
author,viewer)&&hasMarker(body,gate)).map(({id})=>id);const update=id=>api.rest(`PATCH /issues/comments/${id}`,{data},writtenSchema).
catch(unlessNotFound);const remove=async ids=>{for(const id of ids)await api.rest(`DELETE /issues/comments/${id}`,{},unknown()).
catch(unlessNotFound)};for(const[index,{id,body}]of known.entries()){if(onlyNews&&body===data.body||await update(id))return remove(
known.slice(index+1).map(twin=>twin.id))}const landed=async()=>{const[id]=await list();return id&&update(id)};const created=await api.
rest(`POST /issues/${gate.number}/comments`,{data},writtenSchema,{landed});const[oldest=created,...others]=await list().
catch(()=>[]);if(oldest!==created)await update(oldest);await remove(others)}var READ_ONLY='The token cannot write, so the verdict is only in this job, and no record is kept for the next round. On \
a pull request from a fork, add the workflow_run companion ("convergence-gate init --forks"). Otherwise add "checks: wri\
te", "statuses: write" and "pull-requests: write" under "permissions:" in the workflow.';var Attempts=class{#problems=[];#lacking=new Set;async write(what,work){
try{await work;return true}catch(error){if(!(error instanceof GitHubError))throw error;this.#lacking.add(error.details.permission);
this.#problems.push(`${what} could not be written. ${messageOf(error)}`);return false}}get problems(){const isReadOnly=this.#lacking.
has("checks: write")&&this.#lacking.has("statuses: write");return isReadOnly?[READ_ONLY]:this.#problems}};var GitHubPublisher=class{hasStored=false;#api;#gate;#host;#options;constructor(api,gate,host,options){
this.#api=api;this.#gate=gate;this.#host=host;this.#options=options}async publish(publication,record2,{show="all",replies=[]}={}){
const past=await this.#host.past();const{status,threads,viewer}=past.overview;const attempts=new Attempts;const isShown=show===
"news"&&status?.state===publication.state&&status.description===publication.description&&await isStored(this.#api,past,publication,
record2);const checkRun=isShown?void 0:await this.#store(past,publication,record2,attempts);const isRecorded=isShown||checkRun!==
void 0;this.hasStored||=isRecorded;if(show==="nothing")return{statusWritten:false,problems:attempts.problems};const[statusWritten]=await Promise.
all([isShown||attempts.write("The commit status",writeStatus(this.#api,this.#gate,publication,checkRun?.url)),this.#options.
comment!==false&&attempts.write("The comment",this.#comment(past,publication,show==="news")),checkRun&&attempts.write("S\
ome annotations",checkRun.annotate()),attempts.write("A thumbs-up",this.#acknowledge(past,record2,isShown))]);if(isRecorded)
await attempts.write("A review thread",new Replies(this.#api,this.#gate,viewer).write(replies,threads));return{statusWritten,
problems:attempts.problems,...!isRecorded&&{annotationsRefused:true}}}async#store({watermark},publication,record2,attempts){
const id=recordId(this.#gate,watermark,publication);const creation=createCheckRun(this.#api,this.#gate,publication,id,record2);
await attempts.write("The check run, which holds the record,",creation);return creation.catch(error=>{if(!isTrouble(error,
"forbidden"))throw error;return void 0})}#comment({overview:{viewer},summaries},{report},onlyNews){const known=summaries.
filter(({author})=>sameLogin(author,viewer));return writeSummary(this.#api,this.#gate,{viewer,known,report,onlyNews})}async#acknowledge({
memory,overview},record2,storesNothing){const commentsIn=({decisions})=>decisions.map(({comment})=>comment);const before=new Set(
memory.records.flatMap(stored=>commentsIn(stored.record)));const applied=new Set(commentsIn(record2).filter(id=>!before.
has(id)&&(!storesNothing||id===this.#options.startedBy)));const inThreads=overview.threads.flatMap(({thread})=>[thread.opening,
...thread.replies]);for(const[kind,comments]of Object.entries({issues:overview.comments,pulls:inThreads})){for(const{id}of comments.
filter(comment=>applied.has(comment.id))){await this.#api.rest(`POST /${kind}/comments/${id}/reactions`,{data:{content:"\
+1"}},unknown()).catch(unlessNotFound)}}}};function announceFailure(api,gate,publication,{needsFullRun,number:number2}){
return needsFullRun?announce(api,gate,publication,announcementId(number2)):announce(api,gate,{...publication,description:asRecheckError(
publication.description)})}async function announce(api,gate,publication,id=announcementId()){const attempts=new Attempts;
const[statusWritten]=await Promise.all([attempts.write("The commit status",writeStatus(api,gate,publication,void 0)),attempts.
write("The check run",createCheckRun(api,gate,publication,id))]);return{statusWritten,problems:attempts.problems}}var statusSchema2=object(
{context:string(),state:string(),description:string().nullable(),target_url:string().nullable()});async function writeStatus(api,gate,{
head,state,description},link){const data={context:gate.name,state,description,target_url:link??null};await api.rest(`POS\
T /statuses/${head}`,{data},statusSchema2,{isVital:true,async landed(){const newestFirst=await api.rest(`GET /commits/${head}\
/statuses`,{per_page:100},array(statusSchema2),{attempts:1}).catch(()=>[]);const latest=newestFirst.find(status=>isOwnStatus(
status,gate));const isSame=latest?.state===state&&latest.description===description;return isSame&&latest.target_url===data.
target_url?latest:void 0}})}export{Api,FULL_PAGE,PAGE_INFO,pageOf,shrinking,batchesOf,askInBatches,pageField,wholeList,askAbout,checkedCommitSchema,
withStatusesSchema,headSchema,checkedCommitFields,STATUSES,headFields,isDispensable,readHead,statusesOn,runsOn,findRuns,
withBotTexts,COMMENTS,REVIEWS,REACTIONS,THREADS,readThreads,findSummaries,GitHubPublisher,announceFailure,announce};
