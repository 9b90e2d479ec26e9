import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{blobText}from"./chunk-HKDNXL22.js";import{isBefore,oldestFirst}from"./chunk-LPPKF4CP.js";import{Api,COMMENTS,
GitHubPublisher,PAGE_INFO,REACTIONS,REVIEWS,STATUSES,THREADS,askAbout,askInBatches,batchesOf,checkedCommitFields,checkedCommitSchema,
findRuns,findSummaries,headFields,headSchema,isDispensable,pageField,pageOf,readHead,readThreads,runsOn,shrinking,statusesOn,
wholeList,withBotTexts,withStatusesSchema}from"./chunk-T5AW5HDP.js";import{ACTOR,PARENTS,REPOSITORY,appOf,checkNameOf,
commitIdSchema,hasAnyMarker,inRepository,isFullRunError,isOid,isOwnRun,isOwnStatus,isRunError,loginSchema,marksFailure,nodesOf,
oidSchema,optionalTextSchema,parentsSchema,timeSchema,watermarkIn}from"./chunk-4APDZ53O.js";import{decodeRecord,distinctBlobs,
entryOf,formatBytes,isFolderRow,listingOf,listingsOf}from"./chunk-HRJCWKVN.js";import{GitHubError,InputError,isTrouble,
unlessNotFound}from"./chunk-4FBNJVFX.js";import{_enum,array,boolean,discriminatedUnion,int,literal,object,shortSha,
string,union}from"./chunk-DGBBFZFQ.js";import{isBot,isUnknown,sameLogin,unknown}from"./chunk-VFTGJFB7.js";import{setTimeout as sleep}from"node:timers/promises";var lastOf=node=>object({nodes:nodesOf(node)}).transform(({nodes})=>nodes);var viewed=pull=>object({viewer:object({login:string()}),
repository:object({pullRequest:pull})}).transform(({viewer,repository})=>({viewer:viewer.login,pull:repository.pullRequest}));
var SETTING=`query Setting($owner: String!, $repo: String!, $number: Int!, $path: String!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    baseRef { target { ... on Commit { file(path: $path) { object { ... on Blob { text } } } } } }
    commits(last: 1) { nodes { commit { status { contexts { context state description } } } } }
  } }
}`;var fileSchema=object({object:object({text:optionalTextSchema.optional()}).nullable()});var contextsSchema=object({contexts:array(
object({context:string(),state:string(),description:optionalTextSchema}))});var settingSchema=object({baseRef:object({target:object(
{file:fileSchema.nullable()})}).nullable(),commits:lastOf(object({commit:object({status:contextsSchema.nullable()})}))});
async function readSetting(api,gate,path){const{viewer,pull}=await api.query(SETTING,{number:gate.number,path},viewed(settingSchema),
{attempts:2,tolerate:error=>isDispensable(error)||error.type==="NOT_FOUND"&&error.path?.at(-1)==="file"});const file=pull.
baseRef?.target.file;const status=pull.commits[0]?.commit.status?.contexts.find(each=>isOwnStatus(each,gate));return{viewer,
configText:file===null?"":file?.object?.text,isJudged:status!==void 0&&!isRunError(status)}}var POSTS=`(last: 100) { nod\
es { id lastEditedAt author ${ACTOR} } }`;var PULSE=`query Pulse($owner: String!, $repo: String!, $number: Int!, $reacti\
ons: Boolean!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    state headRefOid baseRefName comments${POSTS} reviews${POSTS}
    reactions(last: 20) @include(if: $reactions) { nodes { ${REACTIONS.selection} } }
    commits(last: 1) { nodes { commit { ${headFields({})} } } }
  } }
}`;var postsSchema=lastOf(object({id:string(),lastEditedAt:string().nullable(),author:loginSchema}));var pulseSchema=object(
{state:string(),headRefOid:oidSchema,baseRefName:string(),comments:postsSchema,reviews:postsSchema,reactions:lastOf(REACTIONS.
node).optional(),commits:lastOf(object({commit:headSchema}))});async function readPulse(api,gate,reactions){const{viewer,
pull}=await api.query(PULSE,{number:gate.number,reactions},viewed(pulseSchema),{attempts:1,tolerate:isDispensable});const{
state,headRefOid:head,comments,commits,...rest}=pull;const isGates=(login="")=>[`${appOf(viewer)}[bot]`,"github-actions[\
bot]"].includes(login);const suites=commits.flatMap(({commit})=>commit.checkSuites.nodes);const statuses=commits.flatMap(
({commit})=>statusesOn(commit));const others=[rest,comments.filter(({author})=>!isGates(author)),suites.flatMap(({app,checkRuns})=>isGates(
`${app?.slug??""}[bot]`)?[]:checkRuns.nodes),statuses.filter(({creator=""})=>isBot(creator)&&!isGates(creator))];const own=[
comments.filter(({author})=>isGates(author)),suites.flatMap(({checkRuns})=>checkRuns.nodes).filter(({name})=>name===checkNameOf(
gate))];return{head,isOpen:state==="OPEN",others:JSON.stringify(others),gate:JSON.stringify(own)}}import{createHash}from"node:crypto";var FOLDERS_A_QUERY=250;var LONG_LISTING=1e3;var goneCommit=commit=>unknown(`commit ${shortSha(commit)} is no longer ava\
ilable`);var FOLDER="fragment Folder on Tree { oid entries { path: name mode id: oid size } }";var folderSchema=object({
oid:oidSchema,entries:array(object({path:string(),mode:int(),id:oidSchema,size:int()}))});var objectSchema=discriminatedUnion(
"__typename",[folderSchema.extend({__typename:literal("Tree")}),object({__typename:literal("Commit"),tree:folderSchema}),
object({__typename:_enum(["Blob","Tag"])})]).nullable().transform(object2=>{if(object2?.__typename==="Commit")return object2.
tree;return object2?.__typename==="Tree"?object2:null});var restSchema=object({truncated:boolean(),tree:array(object({path:string(),
mode:string(),sha:oidSchema,size:int().optional()}))});async function listByRest(api,id,parameters){const{truncated,tree}=await api.
rest(`GET /git/trees/${id}`,parameters,restSchema);return truncated?void 0:tree.map(({path,mode,sha,size})=>({path,mode:parseInt(
mode,8),id:sha,size}))}function folderId(entries){const content=Buffer.concat(entries.map(row=>({row,key:Buffer.from(isFolderRow(
row)?`${row.path}/`:row.path)})).sort((a,b)=>Buffer.compare(a.key,b.key)).flatMap(({row})=>[Buffer.from(`${row.mode.toString(
8)} ${row.path}\0`),Buffer.from(row.id,"hex")]));return createHash("sha1").update(`tree ${content.length}\0`).update(content).
digest("hex")}async function wholeListing(api,{oid,entries}){const isWhole=entries.length<LONG_LISTING||folderId(entries)===
oid;const rows=isWhole?entries:await listByRest(api,oid,{});if(!rows)throw new Error(`Folder ${shortSha(oid)} has more e\
ntries than GitHub will list.`);return listingOf(rows)}async function readFolders(api,ids,guesses){const asked=[...ids.filter(
isOid),...guesses.filter(({commit})=>isOid(commit))];const answers=await askAbout(api,batchesOf(asked,FOLDERS_A_QUERY),{
name:"Folders",field(folder,variable){const which=typeof folder==="string"?`oid: "${folder}"`:`expression: ${variable(`${folder.
commit}:${folder.path}`)}`;return`object(${which}) { __typename ...Folder ... on Commit { tree { ...Folder } } }`},fragments:FOLDER,
answer:objectSchema});const listings=new Map(ids.map(id=>[id,goneCommit(id)]));for(const[folder,found]of answers){if(found)
listings.set(typeof folder==="string"?folder:found.oid,await wholeListing(api,found))}return listings}async function readFoldersBelow(api,top){
const rows=await listByRest(api,top,{recursive:1});if(rows)return listingsOf(top,rows);const listings=new Map;for(let level=[
top];level.length>0;){const read=await readFolders(api,level,[]);for(const[id,listing]of read)listings.set(id,listing);const inner=[
...read.values()].flatMap(listing=>isUnknown(listing)?[]:[...listing.folders.values()]);level=[...new Set(inner)].filter(
id=>!listings.has(id))}return listings}var WALKS_A_QUERY=20;var versionSchema=object({oid:oidSchema,authoredDate:timeSchema,parents:parentsSchema,file:object({
oid:oidSchema,type:string(),mode:int(),size:int()}).nullish()}).transform(({oid,authoredDate,parents,file})=>({commit:{sha:oid,
parents,authoredAt:authoredDate},entry:file&&file.type!=="tree"?entryOf(file.oid,file.mode,file.size):void 0}));var historySchema=object(
{history:pageOf(versionSchema).optional()}).nullable();async function walkAll(api,walks,most){for(const walk of walks)walk.
gone=!isOid(walk.from);for(let open=walks.filter(({gone})=>!gone&&most>0);open.length>0;){const answers=await askAbout(api,
batchesOf(open,WALKS_A_QUERY),{name:"Histories",field:({from,path,found,after},variable,pageSize)=>{const only=path===void 0?
"":`path: ${variable(path)}`;return`object(oid: "${from}") { ... on Commit {
          history(first: ${Math.min(most-found.length,pageSize)} ${only} ${after?`after: ${variable(after)}`:""}) {
            ${PAGE_INFO}
            nodes { oid authoredDate ${PARENTS} ${only&&`file(${only}) { oid type mode size }`} }
          }
        } }`},answer:historySchema,tolerate:({type,path})=>type==="NOT_FOUND"&&path?.at(-1)==="file"});open=[];for(const[
walk,commit]of answers){const page=commit?.history;walk.gone=!page;walk.found.push(...page?.nodes??[]);walk.after=page?.
pageInfo.endCursor;if(page?.pageInfo.hasNextPage&&walk.found.length<most)open.push(walk)}}}var outcomeOf=({from,found,gone})=>gone?
goneCommit(from):found;async function readFileHistories(api,commit,paths,most){const walks=[...new Set(paths)].map(path=>({
from:commit,path,found:[]}));await walkAll(api,walks,most);return new Map(walks.map(walk=>[walk.path,outcomeOf(walk)]))}
async function readAncestries(api,commits,most){const walks=[...new Set(commits)].map(from=>({from,found:[]}));await walkAll(
api,walks,most);return new Map(walks.map(walk=>{const versions=outcomeOf(walk);return[walk.from,isUnknown(versions)?versions:
versions.map(({commit})=>commit)]}))}async function findMergeBase(api,commit,other){const lost=[commit,other].find(id=>!isOid(
id));if(lost!==void 0)return goneCommit(lost);const schema=object({merge_base_commit:object({sha:oidSchema})});const comparison=await api.
rest(`GET /compare/${commit}...${other}`,{per_page:1,page:2},schema).catch(unlessNotFound);return comparison?.merge_base_commit.
sha??unknown(`${shortSha(commit)} and ${shortSha(other)} share no history that is still available`)}var MOST_LISTED_COMMITS=250;var COMPARISONS_A_QUERY=10;var COMMIT=`oid ${PARENTS} authors(first: 100) { nodes { user { l\
ogin } } }`;var commitSchema=object({oid:oidSchema,parents:parentsSchema,authors:object({nodes:nodesOf(object({user:loginSchema}))}).
transform(({nodes})=>nodes.flatMap(({user})=>user??[]))});var COMMITS={field:"commits",selection:`commit { ${COMMIT} }`,
node:object({commit:commitSchema}).transform(({commit})=>commit)};var FORCE_PUSH_FILTER="itemTypes: [HEAD_REF_FORCE_PUSH\
ED_EVENT]";var FORCE_PUSHES={field:"timelineItems",filter:FORCE_PUSH_FILTER,selection:"... on HeadRefForcePushedEvent { \
createdAt beforeCommit { oid } afterCommit { oid } }",node:object({createdAt:timeSchema,beforeCommit:commitIdSchema,afterCommit:commitIdSchema}).
transform(push=>({at:push.createdAt,before:push.beforeCommit,after:push.afterCommit}))};var comparisonSchema=object({compare:object(
{commits:pageOf(commitSchema)}).nullable()}).nullable();async function commitsAhead(api,baseBranch,tips){const commits=new Map;
let open=[...new Set(tips)].map(tip=>({tip}));while(open.length>0){const answers=await askAbout(api,batchesOf(open,COMPARISONS_A_QUERY),
{name:"CommitsAhead",field:({tip,after},variable,pageSize)=>`ref(qualifiedName: ${variable(`refs/heads/${baseBranch}`)})\
 { compare(headRef: "${tip}") {
          commits(first: ${pageSize} ${after?`after: ${variable(after)}`:""}) { ${PAGE_INFO} nodes { ${COMMIT} } }
        } }`,answer:comparisonSchema,tolerate:({type,path})=>type==="NOT_FOUND"&&path?.at(-1)==="compare"});open=[];for(const[
{tip},ref]of answers){const page=ref?.compare?.commits;for(const commit of page?.nodes??[])commits.set(commit.oid,commit);
if(page?.pageInfo.hasNextPage)open.push({tip,after:page.pageInfo.endCursor})}}return[...commits.values()]}function onlyBoundary(commits,head){
const own=new Set(commits.map(({oid})=>oid));const outside=new Set(commits.flatMap(({parents})=>parents).filter(parent=>!own.
has(parent)));return own.has(head)&&outside.size===1?[...outside][0]:void 0}async function readMergeBase(api,baseTip,head){
const mergeBase=await findMergeBase(api,baseTip,head);if(isUnknown(mergeBase)){throw new InputError("The pull request sh\
ares no history with its base branch. Rebase it onto that branch.")}return mergeBase}function ancestorsOf(start,commits){
const parentsOf=new Map(commits.map(({oid,parents})=>[oid,parents]));const ancestors=new Set([start]);for(const commit of ancestors)
for(const parent of parentsOf.get(commit)??[])ancestors.add(parent);return ancestors}var QUERY=`query Overview($owner: String!, $repo: String!, $number: Int!, $name: String!, $size: Int!, $half: Int!, $rea\
ctions: Boolean!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    state headRefOid baseRefName baseRefOid baseRef { target { oid } } author ${ACTOR}
    ${[COMMENTS,REVIEWS,THREADS,FORCE_PUSHES].map(list=>pageField(list,"first: $size")).join("\n")}
    ${pageField(REACTIONS,"first: $size","@include(if: $reactions)")}
    ${pageField(COMMITS,"first: $half")}
    files(first: $size) { nodes { path } }
    tip: commits(last: 1) { totalCount nodes { commit { ${headFields({suites:"first: $half",runs:"first: $size"})} } } }\

    latest: commits(last: 10) { nodes { commit { ...GateRuns } } }
    replaced: timelineItems(last: 5, ${FORCE_PUSH_FILTER}) {
      nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...GateRuns } } }
    }
  } }
}
fragment GateRuns on Commit { ${checkedCommitFields({name:"$name",runs:"first: $size"})} ${STATUSES} }`;var likelySchema=object(
{nodes:nodesOf(object({commit:withStatusesSchema.nullable()}))}).transform(({nodes})=>nodes.flatMap(({commit})=>commit??
[]));var pullSchema=object({state:string(),headRefOid:oidSchema,baseRefName:string(),baseRefOid:oidSchema,baseRef:object(
{target:commitIdSchema}).nullable(),author:loginSchema,comments:pageOf(COMMENTS.node),reviews:pageOf(REVIEWS.node),reviewThreads:pageOf(
THREADS.node),reactions:pageOf(REACTIONS.node).optional(),timelineItems:pageOf(FORCE_PUSHES.node),commits:pageOf(COMMITS.
node),files:object({nodes:nodesOf(object({path:string()})).nullable()}).nullable(),tip:object({totalCount:int(),nodes:nodesOf(
object({commit:headSchema}))}),latest:likelySchema,replaced:likelySchema});var replySchema=object({viewer:object({login:string()}),
repository:object({pullRequest:pullSchema})});async function readOverview(api,gate,withReactions){const{number}=gate;const name=checkNameOf(
gate);const reply=await shrinking((size,options)=>api.query(QUERY,{number,name,size,half:Math.ceil(size/2),reactions:withReactions},
replySchema,{...options,tolerate:error=>isDispensable(error)||(error.path??[]).includes("files")}));const[viewer,node]=[
reply.viewer.login,reply.repository.pullRequest];const likely=[...node.latest,...node.replaced].filter(({oid})=>oid!==node.
headRefOid);const[comments,reviews,threads,reactions,forcePushes,{commits,...line},{head,runs},searched]=await Promise.all(
[wholeList(api,number,COMMENTS,node.comments),wholeList(api,number,REVIEWS,node.reviews),readThreads(api,number,node.reviewThreads),
node.reactions?wholeList(api,number,REACTIONS,node.reactions):[],wholeList(api,number,FORCE_PUSHES,node.timelineItems),lineOfCommits(
api,number,node),checkedHead(api,node),Promise.all(likely.map(async commit=>[commit.oid,await runsOn(api,commit,name)]))]);
const isSummary=({author,body})=>(isBot(author)||sameLogin(author,viewer))&&hasAnyMarker(body);const isOwn=run=>isOwnRun(
run,gate,viewer);const statuses=statusesOn(head).sort((a,b)=>oldestFirst(a.at,b.at));const ownStatusOn=commit=>statusesOn(
commit).find(each=>isOwnStatus(each,gate));const status=ownStatusOn(head);const ofGateReplies=new Set(threads.flatMap(({
gateReplies})=>gateReplies.map(({reviewId})=>reviewId)));const pull={...line,head:head.oid,headSince:pushedAt(head,runs.
filter(isOwn),forcePushes.at(-1)),baseBranch:node.baseRefName,author:node.author,shownAt:[...runs.filter(isOwn),...status?
[status]:[]].map(({at})=>at),someChangedPaths:node.files?.nodes?.map(({path})=>path),conversation:{comments:comments.filter(
comment=>!isSummary(comment)).map(({nodeId,...comment})=>comment),reviews:reviews.filter(review=>review!==void 0).filter(
({id})=>!ofGateReplies.has(id)).sort((a,b)=>oldestFirst(a.createdAt,b.createdAt)),threads:threads.map(({thread})=>thread),
reactions:reactions.sort((a,b)=>oldestFirst(a.at,b.at)),checkRuns:runs.filter(run=>!isOwn(run)).map(({commit,id,nodeId,externalId,
...run})=>run),statuses}};const isOpen=node.state==="OPEN";return{pull,isOpen,viewer,comments,threads,status,commits,forcePushes,
searched:new Map([...searched,[head.oid,runs]]),statuses:new Map([...likely,head].map(commit=>[commit.oid,ownStatusOn(commit)]))}}
async function lineOfCommits(api,number,node){const baseTip=node.baseRef?.target??node.baseRefOid;const{totalCount}=node.
tip;const listed=totalCount<MOST_LISTED_COMMITS?await wholeList(api,number,COMMITS,node.commits):[];const commits=listed.
length<totalCount?await commitsAhead(api,node.baseRefName,[node.headRefOid]):listed;const isWhole=commits.length>=totalCount;
const authors=commits.flatMap(({parents,authors:logins})=>parents.length>1?[]:logins);return{commits,baseTip,mergeBase:(isWhole?
onlyBoundary(commits,node.headRefOid):void 0)??await readMergeBase(api,node.state==="MERGED"?node.baseRefOid:baseTip,node.
headRefOid),commitAuthors:isWhole?[...new Set(authors)]:unknown("GitHub does not list all of its commits")}}async function checkedHead(api,node){
const last=node.tip.nodes[0]?.commit;const head=last?.oid===node.headRefOid?last:await readHead(api,node.headRefOid);return{
head,runs:await withBotTexts(api,await runsOn(api,head))}}function pushedAt(head,ownRuns,lastForcePush){if(lastForcePush?.
after===head.oid)return lastForcePush.at;const own=new Set(ownRuns.map(({nodeId})=>nodeId));const signs=head.checkSuites.
nodes.filter(({checkRuns})=>!own.has(checkRuns.nodes[0]?.id??""));const first=signs.map(({createdAt})=>createdAt).sort(oldestFirst)[0]??
head.committedDate;return lastForcePush&&isBefore(first,lastForcePush.at)?lastForcePush.at:first}var RECORDS_A_QUERY=20;function recordRuns(runs,gate,viewer){return runs.flatMap(run=>{const watermark=isOwnRun(run,gate,
viewer)?watermarkIn(run.externalId,gate):void 0;return watermark!==void 0&&watermark<run.id?[{...run,watermark}]:[]}).sort(
(a,b)=>a.id-b.id)}var failedRuns=(runs,gate,viewer)=>runs.filter(run=>isOwnRun(run,gate,viewer)&&marksFailure(run.externalId,
gate));var pushesSince=(record,{forcePushes})=>forcePushes.filter(({at})=>!record||Date.parse(at)>=Date.parse(record.at));
async function furtherCommits(api,overview,newest){const{commits,pull}=overview;const pushes=pushesSince(newest,overview);
const passed=newest&&pushes.length===0?ancestorsOf(newest.commit,commits):new Set;const oldTips=pushes.filter(({before},index)=>index>
0||before!==newest?.commit).flatMap(({before})=>before??[]);const replaced=await commitsAhead(api,pull.baseBranch,oldTips);
const candidates=new Set([...oldTips,...[...commits,...replaced].map(({oid})=>oid)]);return[...candidates].filter(commit=>!passed.
has(commit)&&!overview.searched.has(commit))}async function currentRuns(api,gate,overview){const likely=[...overview.searched.
values()].flat();const commits=await furtherCommits(api,overview,recordRuns(likely,gate,overview.viewer).at(-1));const runs=recordRuns(
[...likely,...await findRuns(api,commits,checkNameOf(gate))],gate,overview.viewer);const watermark=runs.reduce((highest,run)=>Math.
max(highest,run.watermark),0);return runs.filter(({id})=>id>watermark)}var TEXTS="query Records($ids: [ID!]!) { nodes(id\
s: $ids) { ... on CheckRun { text } } }";function download(api,runs){const textSchema=object({text:string().nullable()}).
transform(({text})=>text);return askInBatches(batchesOf(runs,RECORDS_A_QUERY),async(batch,size)=>{const schema=object({nodes:array(
textSchema).length(batch.length)});return(await api.query(TEXTS,{ids:batch.map(({nodeId})=>nodeId)},schema,size)).nodes})}
function commitWithoutItsRecord({statuses,searched},gate,newest){const isOrphan=([commit,status])=>status!==void 0&&!isRunError(
status)&&isBefore(newest.at,status.at)&&!searched.get(commit)?.some(({name})=>name===checkNameOf(gate));return[...statuses].
find(isOrphan)?.[0]}async function loadRecords(api,gate,overview,hasCommented){const runs=await currentRuns(api,gate,overview);
const texts=await download(api,runs);const records=[];let lost;for(const[index,{at,commit}]of runs.entries()){const text=texts[index];
const record=text?decodeRecord(text):unknown("it is empty");if(isUnknown(record))lost=`the record on commit ${shortSha(commit)}\
 cannot be read: ${record.unknown}`;else records.push({record,storedAt:at})}const newest=runs.at(-1);if((newest||hasCommented)&&
pushesSince(newest,overview).some(({before})=>before===void 0)){lost??="a force-push replaced a commit that GitHub no lo\
nger has, and any record on it went with it"}const orphan=newest&&commitWithoutItsRecord(overview,gate,newest);if(orphan)
lost??=`the check run that held the record of commit ${shortSha(orphan)} is gone`;if(!newest&&hasCommented)lost??="the c\
heck run that held it is gone or was never written";const onHead=(overview.searched.get(overview.pull.head)??[]).filter(
run=>isOwnRun(run,gate,overview.viewer));const lastFailure=failedRuns(onHead,gate,overview.viewer).at(-1)?.id??0;const isNoted=lastFailure===
0||runs.some(({watermark})=>watermark>=lastFailure);const failedRun=!isNoted||isFullRunError(overview.status);return{memory:{
records,...lost!==void 0&&{lost},...failedRun&&{failedRun}},watermark:Math.max(newest?.id??0,lastFailure),latest:runs.length===
1&&lost===void 0&&newest?.id===onHead.at(-1)?.id?newest:void 0}}var ClosedPullRequest=class extends Error{};var LOOK_AGAIN=`query LookAgain($owner: String!, $repo: String!, $number: In\
t!, $head: GitObjectID!, $name: String!) {
  ${REPOSITORY} {
    pullRequest(number: $number) { headRefOid baseRefName }
    object(oid: $head) { ... on Commit { ${checkedCommitFields({name:"$name"})} } }
  }
}`;var lookSchema=inRepository(object({pullRequest:object({headRefOid:oidSchema,baseRefName:string()}),object:checkedCommitSchema.
nullable()}));var collaboratorSchema=object({permission:string(),role_name:string().optional()});var GitHubHost=class{readsReactions=true;#api;#gate;#openOnly;#roles=new Map;#overview;#ahead;#past;constructor(api,gate,openOnly){
this.#api=api;this.#gate=gate;this.#openOnly=openOnly}get overview(){return this.#overview}async readAhead(){this.#ahead=
this.#read(readOverview);await Promise.allSettled([this.#ahead])}async pullRequest(){const reading=this.#ahead??this.#read(
readOverview);this.#ahead=void 0;const overview=await reading;if(this.#openOnly&&!overview.isOpen)throw new ClosedPullRequest;
this.#overview=overview;this.#past=void 0;return overview.pull}async memory(){return(await this.past()).memory}past(){this.#past??=
this.#readPast(this.#latest());return this.#past}writers(logins){return this.#thoseWith(logins,({permission})=>permission===
"admin"||permission==="write")}maintainers(logins){return this.#thoseWith(logins,({permission,role_name})=>permission===
"admin"||role_name==="maintain")}async lookAgain(){const{pull,viewer,searched}=this.#latest();const name=checkNameOf(this.#gate);
const variables={number:this.#gate.number,head:pull.head,name};const{pullRequest,object:object2}=await this.#api.query(LOOK_AGAIN,
variables,lookSchema,{tolerate:isDispensable});const seen=new Set(searched.get(pull.head)?.map(({id})=>id));const runs=object2?
await runsOn(this.#api,object2,name):[];const records=[...recordRuns(runs,this.#gate,viewer),...failedRuns(runs,this.#gate,
viewer)];return{head:pullRequest.headRefOid,baseBranch:pullRequest.baseRefName,hasNewerRecord:records.some(({id})=>!seen.
has(id))}}pulse(){return this.#read(readPulse).catch(error=>{if(!(error instanceof GitHubError))throw error;return unknown(
error.message)})}now(){return performance.now()}pause(milliseconds){return sleep(milliseconds)}async#read(read){try{return await read(
this.#api,this.#gate,this.readsReactions)}catch(error){if(!isTrouble(error,"forbidden")||error.details.permission!=="iss\
ues: read")throw error;this.readsReactions=false;return read(this.#api,this.#gate,false)}}#latest(){if(!this.#overview)throw new Error(
"The pull request has not been read yet.");return this.#overview}async#readPast(overview){const authors=[overview.viewer,
`${appOf(overview.viewer)}[bot]`];const summaries=await findSummaries(this.#api,this.#gate,overview.comments,authors);const stored=await loadRecords(
this.#api,this.#gate,overview,summaries.length>0);return{...stored,overview,summaries}}async#thoseWith(logins,fits){const people=[
...new Set(logins.map(login=>login.toLowerCase()))].filter(login=>!isBot(login));const roles=await Promise.all(people.map(
login=>this.#roleOf(login)));return new Set(people.filter((_,index)=>roles[index]&&fits(roles[index])))}#roleOf(username){
const answer=this.#roles.get(username)??this.#api.rest("GET /collaborators/{username}/permission",{username},collaboratorSchema).
catch(unlessNotFound);this.#roles.set(username,answer);return answer}};import{createHash as createHash2}from"node:crypto";var BLOBS_A_QUERY=250;var BYTES_A_QUERY=4e6;var LONGEST_TEXT=512e3;var MOST_BINARIES_OPENED=20;var blobSchema=object({isBinary:boolean().
nullable(),isTruncated:boolean(),text:string().nullish()});var wholeText=({text,isTruncated})=>isTruncated?void 0:text??
void 0;var blobId=bytes=>createHash2("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");function queryBlobs(api,files){
const fits=({size})=>size<=LONGEST_TEXT;const blobs=distinctBlobs(files.filter(({mode})=>mode!=="submodule"));const batches=batchesOf(
blobs,BLOBS_A_QUERY,BYTES_A_QUERY,file=>fits(file)?file.size:0);return askAbout(api,batches,{name:"Blobs",field:file=>`o\
bject(oid: "${file.blob}") { ... on Blob { isBinary isTruncated ${fits(file)?"text":""} } }`,answer:blobSchema})}function download2(api,blob){
const contentSchema=object({encoding:literal("base64"),content:string()}).transform(({content})=>Buffer.from(content,"ba\
se64")).refine(bytes=>blobId(bytes)===blob,{path:["content"]});return api.rest(`GET /git/blobs/${blob}`,{},contentSchema)}
async function textOf(api,id,blob,mayBeUtf16){if(blob.isBinary&&!mayBeUtf16)return null;return wholeText(blob)?.replace(
/^\uFEFF/,"")??blobText(await download2(api,id))}async function readTexts(api,files){const blobs=await queryBlobs(api,files);
const doubtful=blobs.filter(([{size},{isBinary}])=>isBinary&&size%2===0&&size<=LONGEST_TEXT).slice(0,MOST_BINARIES_OPENED).
map(([,blob])=>blob);const texts=blobs.map(async([{blob:id},blob])=>[id,await textOf(api,id,blob,doubtful.includes(blob))]);
return new Map(await Promise.all(texts))}async function readBytes(api,files){const blobs=await queryBlobs(api,files);const contents=blobs.
map(async([{blob:id},blob])=>{const bytes=Buffer.from(wholeText(blob)??"");return[id,blobId(bytes)===id?bytes:await download2(
api,id)]});return new Map(await Promise.all(contents))}var objectSchema2=union([blobSchema.extend({__typename:literal("B\
lob"),oid:oidSchema,byteSize:int()}),object({__typename:_enum(["Tree","Commit","Tag"])})]).nullable();async function readTextsAt(api,commit,paths,maxBytes){
if(paths.length===0)return new Map;const[root,...objects]=await askAbout(api,batchesOf(["",...paths],BLOBS_A_QUERY),{name:"\
Files",field:(path,variable)=>`object(expression: ${variable(`${commit}:${path}`)}) {
        __typename ... on Blob { oid byteSize isBinary isTruncated text }
      }`,answer:objectSchema2});if(!root?.[1])return new Map(paths.map(path=>[path,goneCommit(commit)]));async function read(object2){
if(object2.__typename!=="Blob")return unknown("it is not a file");if(object2.byteSize>maxBytes)return unknown(`it is lar\
ger than ${formatBytes(maxBytes)}`);return await textOf(api,object2.oid,object2,true)??unknown("it is binary")}const texts=objects.
flatMap(([path,object2])=>object2?[read(object2).then(text=>[path,text])]:[]);return new Map(await Promise.all(texts))}function githubRepository(api){return{folders:(ids,guesses)=>readFolders(api,ids,guesses),foldersBelow:id=>readFoldersBelow(
api,id),texts:files=>readTexts(api,files),bytes:files=>readBytes(api,files),textsAt:(commit,paths,maxBytes)=>readTextsAt(
api,commit,paths,maxBytes),fileHistories:(commit,paths,most)=>readFileHistories(api,commit,paths,most),ancestries:(commits,most)=>readAncestries(
api,commits,most),mergeBase:(commit,other)=>findMergeBase(api,commit,other)}}function portsFor(api,target){const host=new GitHubHost(api,target,target.openOnly??false);return{host,repository:githubRepository(
api),publisher:new GitHubPublisher(api,target,host,target)}}var connect=(client,target)=>portsFor(new Api(client,target),
target);export{readSetting,ClosedPullRequest,portsFor,connect};
