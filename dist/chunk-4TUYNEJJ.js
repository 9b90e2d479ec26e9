import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{announcementId,asRecheckError,checkNameOf,hasAnyMarker,hasMarker,isOwnRun,isOwnStatus,markerOf,pullNumberIn,recordId,
replyMarkIn,replyMarker,showsPublication,withMarker}from"./chunk-YB3XS4OX.js";import{decodeRecord,encodeRecord,mergeRecords,
readOutline}from"./chunk-GFMGVI2J.js";import{ACTOR,DESCRIPTION_LENGTH,REPOSITORY,commitIdSchema,inRepository,listOf,
loginSchema,nodesOf,oidSchema,optionalTextSchema,orUndefined,timeSchema}from"./chunk-ACZNXHFY.js";import{HOSTED_BOTS,
batchesOf}from"./chunk-44NAWFKA.js";import{isBot,resolverIs,sameLogin}from"./chunk-LW72KVYF.js";import{TooHeavy}from"./chunk-POKW6VHK.js";
import{GitHubError,isTrouble,unlessNotFound}from"./chunk-74UWGH4J.js";import{NEVER,array,boolean,clip,int,number,object,
record,string,union,unknown}from"./chunk-4T2YSGHK.js";import{isDeepStrictEqual}from"node:util";var FULL_PAGE=100;var PAGE_INFO="pageInfo { hasNextPage endCursor }";var pageInfoSchema=object({hasNextPage:boolean(),endCursor:string().
nullable()});var pageOf=node=>object({nodes:nodesOf(node),pageInfo:pageInfoSchema});async function allNodes(first,next){
const nodes=[...first.nodes];for(let page=first;page.pageInfo.hasNextPage;){page=await next(page.pageInfo.endCursor);nodes.
push(...page.nodes)}return nodes}async function shrinking(ask,size=FULL_PAGE){try{return await ask(size,{canShrink:size>
10})}catch(error){if(!(error instanceof TooHeavy))throw error;return shrinking(ask,Math.ceil(size/4))}}var pageField=({field,
filter="",selection},range,directive="")=>`${field}(${range} ${filter}) ${directive} { ${PAGE_INFO} nodes { ${selection}\
 } }`;async function wholeList(api,number2,list,first){const next=async after=>{const query=`query NextPage($owner: Stri\
ng!, $repo: String!, $number: Int!, $size: Int!, $after: String) {
      ${REPOSITORY} { pullRequest(number: $number) { page: ${pageField(list,"first: $size, after: $after")} } }
    }`;const schema=inRepository(object({pullRequest:object({page:pageOf(list.node)})}));const reply=await shrinking((size,how)=>api.
query(query,{number:number2,size,after},schema,how));return reply.pullRequest.page};return allNodes(first??await next(null),
next)}var BYTES_A_QUERY=4e6;function askAbout(api,items,{name,perQuery,bytesOf,field,fragments="",answer,tolerate}){const answersSchema=record(
string(),answer);function ask(batch,pageSize,size){const variables=new Map;const variable=text=>{const known=variables.get(
text)??`text${variables.size}`;variables.set(text,known);return`$${known}`};const fields=batch.map((item,index)=>`item${index}\
: ${field(item,variable,pageSize)}`).join("\n");const declared=[...variables.values()].map(known=>`, $${known}: String!`).
join("");const query=`query ${name}($owner: String!, $repo: String!${declared}) {
      ${REPOSITORY} { ${fields} }
    } ${fragments}`;const pairsSchema=answersSchema.transform((answers,context)=>batch.map((item,index)=>{const found=answers[`\
item${index}`];if(found!==void 0)return[item,found];context.addIssue({code:"custom",path:[`item${index}`]});return NEVER}));
const values=Object.fromEntries([...variables].map(([text,known])=>[known,text]));return api.query(query,values,inRepository(
pairsSchema),{...size,tolerate})}return askInBatches(batchesOf(items,perQuery,BYTES_A_QUERY,bytesOf),(batch,size)=>size.
canShrink?ask(batch,FULL_PAGE,size):shrinking((pageSize,smaller)=>ask(batch,pageSize,smaller)))}async function readLists(api,items,most,{
field,...question}){const lists=new Map(items.map(item=>[item,[]]));let open=[...lists].map(([item,found])=>({item,found,
after:""}));while(open.length>0&&most>0){const answers=await askAbout(api,open,{...question,field({item,found,after},variable,pageSize){
const first=`first: ${Math.min(most-found.length,pageSize)}`;return field(item,variable,after?`${first} after: ${variable(
after)}`:first)}});open=[];for(const[{item,found},page]of answers){if(page)found.push(...page.nodes);else lists.delete(item);
if(page?.pageInfo.hasNextPage&&found.length<most)open.push({item,found,after:page.pageInfo.endCursor??""})}}return lists}
function askAboutNodes(api,nodes,{name,perQuery,selection,answer}){const query=`query ${name}($ids: [ID!]!) { nodes(ids:\
 $ids) { ${selection} } }`;return askInBatches(batchesOf(nodes,perQuery),async(batch,size)=>{const schema=object({nodes:array(
answer).length(batch.length)});return(await api.query(query,{ids:batch.map(({nodeId})=>nodeId)},schema,size)).nodes})}async function askInBatches(batches,ask){
async function halving(batch){try{return await ask(batch,{canShrink:batch.length>1})}catch(error){if(!(error instanceof TooHeavy))
throw error;const middle=Math.ceil(batch.length/2);return[...await halving(batch.slice(0,middle)),...await halving(batch.
slice(middle))]}}return(await Promise.all(batches.map(halving))).flat()}var runSchema=object({id:string(),databaseId:number(),externalId:optionalTextSchema,name:string(),conclusion:optionalTextSchema,
title:optionalTextSchema,startedAt:timeSchema.nullable(),completedAt:timeSchema.nullable()});var suiteSchema=object({id:string(),
createdAt:timeSchema,app:object({slug:string()}).nullable(),checkRuns:pageOf(runSchema)});var statusSchema=object({context:string(),
state:string(),description:optionalTextSchema,createdAt:timeSchema,creator:loginSchema});var checkedCommitSchema=object(
{oid:oidSchema,checkSuites:pageOf(suiteSchema)});var withStatusesSchema=checkedCommitSchema.extend({status:object({contexts:array(
statusSchema)}).nullable()});var headSchema=withStatusesSchema.extend({committedDate:timeSchema});var runsField=({name,runs="\
first: 100"})=>`checkRuns(${runs}, filterBy: { checkType: ALL ${name?`checkName: ${name}`:""} }) {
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
toLowerCase(),at:createdAt}));var nextSuitesSchema=object({repository:object({object:checkedCommitSchema})});var nextRunsSchema=object(
{node:suiteSchema.pick({checkRuns:true})});async function runsOn(api,commit,name){const[declared,filter]=name===void 0?[
"",{}]:[", $name: String!",{name:"$name"}];const nextSuites=`query CheckSuites($owner: String!, $repo: String!, $commit:\
 GitObjectID!, $after: String${declared}) {
    ${REPOSITORY} { object(oid: $commit) { ... on Commit { ${checkedCommitFields({...filter,suites:"first: 25, after: $a\
fter"})} } } }
  }`;const nextRuns=`query CheckRuns($suite: ID!, $after: String${declared}) {
    node(id: $suite) { ... on CheckSuite { ${runsField({...filter,runs:"first: 100, after: $after"})} } }
  }`;const suites=await allNodes(commit.checkSuites,async after=>{const variables={commit:commit.oid,after,name};const reply=await api.
query(nextSuites,variables,nextSuitesSchema,{tolerate:isDispensable});return reply.repository.object.checkSuites});const runs=suites.
map(async suite=>{const nodes=await allNodes(suite.checkRuns,async after=>{const{node}=await api.query(nextRuns,{suite:suite.
id,after,name},nextRunsSchema);return node.checkRuns});return nodes.map(run=>({commit:commit.oid,id:run.databaseId,nodeId:run.
id,externalId:run.externalId,name:run.name,app:suite.app?.slug??"",conclusion:run.conclusion?.toLowerCase(),title:run.title,
at:run.completedAt??run.startedAt??suite.createdAt}))});return(await Promise.all(runs)).flat().sort((a,b)=>a.id-b.id)}async function findRuns(api,commits,name){
const answers=await askAbout(api,commits,{name:"NamedCheckRuns",perQuery:100,field:(commit,variable)=>`object(oid: "${commit}\
") { ... on Commit { ${checkedCommitFields({name:variable(name)})} } }`,answer:checkedCommitSchema.nullable(),tolerate:isDispensable});
const runs=answers.flatMap(([,commit])=>commit?[runsOn(api,commit,name)]:[]);return(await Promise.all(runs)).flat()}async function withBotTexts(api,runs){
const ofBots=runs.filter(({app,name})=>HOSTED_BOTS.some(({login,check})=>`${app}[bot]`===login&&name===check?.name));const last=new Map(
ofBots.map(run=>[`${run.commit} ${run.app}`,run]));const wanted=[...last.values()].filter(({conclusion})=>conclusion!==void 0);
const nodes=await askAboutNodes(api,wanted,{name:"BotChecks",perQuery:FULL_PAGE,selection:"... on CheckRun { summary tex\
t url }",answer:object({summary:optionalTextSchema,text:optionalTextSchema,url:string()}).nullable()});return runs.map(run=>{
const texts=nodes[wanted.indexOf(run)];return texts?{...run,url:texts.url,text:[texts.summary,texts.text].filter(Boolean).
join("\n")}:run})}var ANNOTATIONS_A_REQUEST=50;var TEXT_BYTES=65535;var checkRunSchema=object({id:number(),html_url:string().nullable(),output:object(
{annotations_count:int()})});var readRun=(api,id)=>api.rest(`GET /check-runs/${id}`,{},checkRunSchema);async function createCheckRun(api,gate,{
head,conclusion,title,report,annotations},externalId,record2){const name=checkNameOf(gate);const output={title,summary:report,
text:record2&&encodeRecord(record2,TEXT_BYTES)};const[first=[],...later]=batchesOf(annotations.map(annotationJson),ANNOTATIONS_A_REQUEST);
const data={name,head_sha:head,external_id:externalId,status:"completed",conclusion,output:{...output,annotations:first}};
const{id,html_url:url}=await api.rest("POST /check-runs",{data},checkRunSchema,{async landed(){const run=(await findRuns(
api,[head],name)).find(each=>each.externalId===externalId);return run&&readRun(api,run.id)}});async function annotate(){
for(const[index,batch]of later.entries()){const before=(index+1)*ANNOTATIONS_A_REQUEST;const update={output:{...output,annotations:batch}};
await api.rest(`PATCH /check-runs/${id}`,{data:update},checkRunSchema,{async landed(){const run=await readRun(api,id);return run.
output.annotations_count>before?run:void 0}})}}return{url:url??void 0,annotate}}async function isStored(api,{latest,memory},publication,record2){
if(!latest||!showsPublication(latest.externalId,publication))return false;const asRead=some=>{const decisions=some.decisions.
filter(({verb})=>verb!=="recheck");return decodeRecord(encodeRecord({...some,decisions},TEXT_BYTES))};if(!isDeepStrictEqual(
asRead(record2),asRead(mergeRecords(memory))))return false;const{length}=publication.annotations;return length<=ANNOTATIONS_A_REQUEST||
(await readRun(api,latest.id)).output.annotations_count>=length}function annotationJson({startLine,endLine,level,details,
...sameNames}){return{...sameNames,start_line:startLine,end_line:endLine,annotation_level:level,raw_details:details}}var GHOST="ghost";var COMMENT=`fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;var idSchema=union(
[string().regex(/^\d+$/),int()]).transform(String);var writtenSchema=object({id:idSchema}).transform(({id})=>id);var commentSchema=object(
{fullDatabaseId:idSchema,url:string(),body:string(),createdAt:timeSchema,lastEditedAt:timeSchema.nullable(),author:loginSchema,
editor:loginSchema});function toComment(node){const{fullDatabaseId:id,url,author=GHOST,body,createdAt,lastEditedAt,editor=GHOST}=node;
return{id,url,author,body,createdAt,...lastEditedAt&&{edit:{by:editor,at:lastEditedAt}}}}var COMMENTS={field:"comments",
selection:`id ${COMMENT}`,node:commentSchema.extend({id:string()}).transform(node=>({...toComment(node),nodeId:node.id}))};
var REVIEWS={field:"reviews",selection:`${COMMENT} state submittedAt commit { oid }`,node:commentSchema.extend({state:string().
toLowerCase(),submittedAt:timeSchema.nullable(),commit:commitIdSchema}).transform(({state,submittedAt,commit,...node})=>submittedAt===
null?void 0:{...toComment(node),createdAt:submittedAt,commit,state})};var THUMBS=new Map([["THUMBS_UP","+1"],["THUMBS_DO\
WN","-1"]]);var REACTIONS={field:"reactions",selection:"content createdAt user { login }",node:object({content:string(),
createdAt:timeSchema,user:loginSchema}).transform(({content,createdAt,user=GHOST})=>({by:user,content:THUMBS.get(content)??
content.toLowerCase(),at:createdAt}))};import{setTimeout as sleep}from"node:timers/promises";var postSchema=commentSchema.extend({state:string(),originalCommit:commitIdSchema,pullRequestReview:object({fullDatabaseId:idSchema}).
nullable()});var POSTS={field:"comments",selection:`${COMMENT} state originalCommit { oid } pullRequestReview { fullData\
baseId }`,node:postSchema};var threadSchema=object({id:string(),path:string(),originalLine:orUndefined(int()),originalStartLine:orUndefined(
int()),isResolved:boolean(),resolvedBy:loginSchema,comments:pageOf(postSchema)});var THREADS={field:"reviewThreads",selection:`\
id path originalLine originalStartLine isResolved resolvedBy { login }
    ${pageField(POSTS,"first: 20")}`,node:threadSchema};var NEXT_POSTS=`query Replies($id: ID!, $size: Int!, $after: Str\
ing) {
  node(id: $id) { ... on PullRequestReviewThread { ${pageField(POSTS,"first: $size, after: $after")} } }
}`;var nextPostsSchema=object({node:threadSchema.pick({comments:true})}).transform(({node})=>node.comments);var isByGate=({
author="",body})=>isBot(author)&&hasAnyMarker(body);async function readWholeThread(api,node){const posts=await allNodes(
node.comments,after=>shrinking((size,options)=>api.query(NEXT_POSTS,{id:node.id,size,after},nextPostsSchema,options)));const[
opening,...replies]=posts.filter(({state})=>state!=="PENDING");if(!opening)return[];const gateReplies=replies.filter(isByGate).
map(post=>({...toComment(post),reviewId:post.pullRequestReview?.fullDatabaseId}));const isResolver=({author})=>resolverIs(
node.resolvedBy??author,author);const resolvingGate=node.isResolved?gateReplies.find(isResolver)?.author:void 0;const thread={
id:node.id,path:node.path,startLine:node.originalStartLine,line:node.originalLine,commit:opening.originalCommit,reviewId:opening.
pullRequestReview?.fullDatabaseId,opening:toComment(opening),replies:replies.filter(post=>!isByGate(post)).map(toComment),
resolved:node.isResolved&&resolvingGate===void 0,resolvedBy:resolvingGate===void 0?node.resolvedBy:void 0};return[{thread,
gateReplies,resolvingGate}]}async function readThreads(api,number2,first){const nodes=await wholeList(api,number2,THREADS,
first);return(await Promise.all(nodes.map(node=>readWholeThread(api,node)))).flat()}var MOST_THREADS_A_RUN=40;function planUpdate(wanted,found,own,viewer){const[said]=own;const holds=wanted.stance==="hold\
s";const isOpen=!found.thread.resolved&&found.resolvingGate===void 0;const isOwnResolution=said!==void 0&&sameLogin(found.
resolvingGate,viewer);const wasResolved=!holds&&(isOwnResolution||said?.resolved===true);const reopen=holds&&isOwnResolution;
const resolve=wanted.resolve&&isOpen&&!wasResolved;const needsReply=said?said.stance!==wanted.stance||said.resolved!==wasResolved||
own.length>1:wanted.answer&&isOpen;const update={wanted,opening:found.thread.opening.id,own,wasResolved,needsReply,reopen,
resolve};return needsReply||reopen||resolve?[update]:[]}async function writeReplies(api,gate,viewer,replies,threads){let refusal;
let hasPosted=false;const ownRepliesIn=({gateReplies})=>gateReplies.flatMap(({id,author,body})=>{const mark=sameLogin(author,
viewer)?replyMarkIn(body,gate):void 0;return mark?[{...mark,id}]:[]});function planUpdates(current){const byId=new Map(current.
map(each=>[each.thread.id,each]));return replies.flatMap(wanted=>{const found=byId.get(wanted.thread);return found?planUpdate(
wanted,found,ownRepliesIn(found),viewer):[]})}async function apply({wanted,opening,own,wasResolved,reopen,resolve}){const{
thread,stance}=wanted;const bodyOf=resolved2=>withMarker(wanted.body,replyMarker(gate,{stance,resolved:resolved2}));const intended={
stance,resolved:resolve&&!refusal};const said=own[0]??{...intended,id:await post(thread,opening,bodyOf(intended.resolved))};
if(reopen)await mutate("unresolveReviewThread",thread);const resolved=resolve?await mutate("resolveReviewThread",thread):
wasResolved;const data={body:bodyOf(resolved)};if(said.stance!==stance||said.resolved!==resolved)await api.rest(`PATCH /\
pulls/comments/${said.id}`,{data},writtenSchema).catch(unlessNotFound);await removeDuplicates(api,own)}async function post(thread,opening,body){
if(hasPosted)await sleep(api.timing.postGapMs);hasPosted=true;const data={body};return api.rest(`POST /pulls/${gate.number}\
/comments/${opening}/replies`,{data},writtenSchema,{async landed(){const found=(await readThreads(api,gate.number)).find(
each=>each.thread.id===thread);return found&&ownRepliesIn(found)[0]?.id}})}async function mutate(field,id){if(refusal)return false;
const mutation=`mutation ${field}($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`;try{await api.query(
mutation,{id},object({[field]:object({})}));return true}catch(error){if(!(error instanceof GitHubError))throw error;refusal=
error;return false}}if(planUpdates(threads).length===0)return;const updates=planUpdates(await readThreads(api,gate.number)).
sort((a,b)=>Number(b.needsReply)-Number(a.needsReply)).slice(0,MOST_THREADS_A_RUN);let refusedReply;for(const update of updates){
await apply(update).catch(error=>{if(!isTrouble(error,"refused","not_found"))throw error;refusedReply=error})}if(updates.
some(({own})=>own.length===0))for(const thread of await readThreads(api,gate.number))await removeDuplicates(api,ownRepliesIn(
thread));const problem=refusal??refusedReply;if(problem)throw problem}async function removeDuplicates(api,[,...duplicates]){
for(const{id}of duplicates)await api.rest(`DELETE /pulls/comments/${id}`,{},unknown()).catch(unlessNotFound)}var MILDEST_FIRST=["success","pending","failure","error"];var STATES={failure:"failure",action_required:"pending"};async function withGravestStatus(api,gate,viewer,own){
const runs=(await findRuns(api,[own.head],checkNameOf(gate))).filter(run=>isOwnRun(run,gate,viewer));const lastOfEach=new Map(
runs.map(run=>[pullNumberIn(run.externalId)??gate.number,run]));let gravest=own;for(const[number2,{conclusion="",title=""}]of lastOfEach){
const state=STATES[conclusion]??"success";if(number2===gate.number||MILDEST_FIRST.indexOf(state)<=MILDEST_FIRST.indexOf(
gravest.state))continue;const{isOpen,head}=await readOutline(api,number2);const description=clip(`#${number2} has the sa\
me head commit: ${title}`,DESCRIPTION_LENGTH);if(isOpen&&head===own.head)gravest={...own,state,description}}return gravest}var revisionSchema=object({diff:string().nullable(),editor:loginSchema});async function findSummaries(api,gate,comments,authors){
const own=comments.filter(({author})=>authors.some(login=>sameLogin(login,author)));const marked=own.filter(({body})=>hasMarker(
body,gate));if(marked.length>0)return marked;const edited=own.filter(({author,edit})=>edit&&edit.by!==author);const revisions=await askAboutNodes(
api,edited,{name:"Revisions",perQuery:10,selection:`... on IssueComment { edits: userContentEdits(first: 20) { nodes { d\
iff editor ${ACTOR} } } }`,answer:object({edits:listOf(revisionSchema).nullable()})});return edited.filter(({author},index)=>revisions[index]?.
edits?.some(({diff,editor})=>editor===author&&hasMarker(diff??"",gate)))}async function writeSummary(api,gate,{overview:{
viewer},summaries},report,onlyNews){const known=summaries.filter(({author})=>sameLogin(author,viewer));const data={body:withMarker(
report,markerOf(gate))};const list=async()=>(await wholeList(api,gate.number,COMMENTS)).filter(({author,body})=>sameLogin(
author,viewer)&&hasMarker(body,gate)).map(({id})=>id);const update=id=>api.rest(`PATCH /issues/comments/${id}`,{data},writtenSchema).
catch(unlessNotFound);const remove=async ids=>{for(const id of ids)await api.rest(`DELETE /issues/comments/${id}`,{},unknown()).
catch(unlessNotFound)};for(const[index,{id,body}]of known.entries()){if(onlyNews&&body===data.body||await update(id))return remove(
known.slice(index+1).map(twin=>twin.id))}const landed=async()=>{const[id]=await list();return id&&update(id)};const created=await api.
rest(`POST /issues/${gate.number}/comments`,{data},writtenSchema,{landed});const[oldest=created,...others]=await list().
catch(()=>[]);if(oldest!==created)await update(oldest);await remove(others)}var READ_ONLY='The token cannot write, so the verdict is only in this job, and no record is kept for the next round. On \
a pull request from a fork, add the workflow_run companion ("convergence-gate init --forks"). Otherwise add "checks: wri\
te", "statuses: write" and "pull-requests: write" under "permissions:" in the workflow.';var WriteLog=class{#problems=[];#lacking=new Set;async attempt(what,work){
try{await work;return true}catch(error){if(!(error instanceof GitHubError))throw error;this.#lacking.add(error.details.permission);
this.#problems.push(`${what} could not be written. ${error.message}`);return false}}get problems(){const isReadOnly=this.#lacking.
has("checks: write")&&this.#lacking.has("statuses: write");return isReadOnly?[READ_ONLY]:this.#problems}};function githubPublisher(api,gate,host){
const publisher={hasStored:false,async publish(publication,record2,{show="all",replies=[],dismissals=[]}={}){const past=await host.
past();const{status,threads,viewer,sharesHead}=past.overview;const log=new WriteLog;const findGravest=async()=>sharesHead?
withGravestStatus(api,gate,viewer,publication):publication;const shown=await findGravest();const isShown=show==="news"&&
status?.state===shown.state&&status.description===shown.description&&await isStored(api,past,publication,record2);async function store(){
const id=recordId(gate,past.watermark,publication);const creation=createCheckRun(api,gate,publication,id,record2);await log.
attempt("The check run, which holds the record,",creation);return creation.catch(error=>{if(!isTrouble(error,"forbidden"))
throw error;return void 0})}const checkRun=isShown?void 0:await store();const isRecorded=isShown||checkRun!==void 0;publisher.
hasStored||=isRecorded;if(show==="nothing")return{statusWritten:false,problems:log.problems};async function showStatus(){
await writeStatus(api,gate,shown,checkRun?.url);const gravest=await findGravest();if(gravest.state!==shown.state)await writeStatus(
api,gate,gravest,checkRun?.url)}const[statusWritten]=await Promise.all([isShown||log.attempt("The commit status",showStatus()),
gate.comment!==false&&log.attempt("The comment",writeSummary(api,gate,past,publication.report,show==="news")),checkRun&&
log.attempt("Some annotations",checkRun.annotate()),log.attempt("A thumbs-up",acknowledge(api,past,record2,id=>!isShown||
id===gate.startedBy))]);if(isRecorded){for(const id of statusWritten?dismissals:[])await log.attempt("The dismissal of a\
 bot's request for changes",dismissReview(api,gate,id));await log.attempt("A review thread",writeReplies(api,gate,viewer,
replies,threads))}return{statusWritten,problems:log.problems,...!isRecorded&&{annotationsRefused:true}}}};return publisher}
async function acknowledge(api,{memory,overview},record2,isDue){const commentsIn=({decisions})=>decisions.map(({comment})=>comment);
const before=new Set(memory.records.flatMap(stored=>commentsIn(stored.record)));const applied=new Set(commentsIn(record2).
filter(id=>!before.has(id)&&isDue(id)));const inThreads=overview.threads.flatMap(({thread})=>[thread.opening,...thread.replies]);
const data={content:"+1"};for(const[kind,comments]of Object.entries({issues:overview.comments,pulls:inThreads})){for(const{
id}of comments.filter(comment=>applied.has(comment.id)))await api.rest(`POST /${kind}/comments/${id}/reactions`,{data},unknown()).
catch(unlessNotFound)}}async function dismissReview(api,{number:number2},id){const data={message:"None of the findings o\
f this reviewer holds the merge any more."};await api.rest(`PUT /pulls/${number2}/reviews/${id}/dismissals`,{data},unknown(),
{landed:async()=>(await wholeList(api,number2,REVIEWS)).find(review=>review?.id===id&&review.state==="dismissed")})}function announceFailure(api,gate,publication,{
needsFullRun,number:number2}){return needsFullRun?announce(api,gate,publication,announcementId(number2)):announce(api,gate,
{...publication,description:asRecheckError(publication.description)})}async function announce(api,gate,publication,id=announcementId()){
const log=new WriteLog;const[statusWritten]=await Promise.all([log.attempt("The commit status",writeStatus(api,gate,publication)),
log.attempt("The check run",createCheckRun(api,gate,publication,id))]);return{statusWritten,problems:log.problems}}var statusSchema2=object(
{context:string(),state:string(),description:string().nullable(),target_url:string().nullable()});async function writeStatus(api,gate,{
head,state,description},link){const data={context:gate.name,state,description,target_url:link??null};await api.rest(`POS\
T /statuses/${head}`,{data},statusSchema2,{mayUseReserve:true,async landed(){const newestFirst=await api.rest(`GET /comm\
its/${head}/statuses`,{per_page:100},array(statusSchema2),{attempts:1}).catch(()=>[]);const latest=newestFirst.find(status=>isOwnStatus(
status,gate));const isSame=latest?.state===state&&latest.description===description;return isSame&&latest.target_url===data.
target_url?latest:void 0}})}export{FULL_PAGE,PAGE_INFO,pageOf,shrinking,pageField,wholeList,askAbout,readLists,askAboutNodes,checkedCommitSchema,withStatusesSchema,
headSchema,checkedCommitFields,STATUSES,headFields,isDispensable,readHead,statusesOn,runsOn,findRuns,withBotTexts,GHOST,
idSchema,commentSchema,COMMENTS,REVIEWS,REACTIONS,THREADS,readThreads,findSummaries,githubPublisher,announceFailure,announce};
