import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{COMMENTS,GHOST,PAGE_INFO,REACTIONS,REVIEWS,STATUSES,THREADS,askAbout,askAboutNodes,checkedCommitFields,checkedCommitSchema,
commentSchema,findRuns,findSummaries,githubPublisher,headFields,headSchema,isDispensable,pageField,pageOf,readHead,readLists,
readThreads,runsOn,shrinking,statusesOn,wholeList,withBotTexts,withStatusesSchema}from"./chunk-4TUYNEJJ.js";import{
appOf,checkNameOf,hasAnyMarker,isFullRunError,isOwnRun,isOwnStatus,isRunError,marksFailure,pullNumberIn,watermarkIn}from"./chunk-YB3XS4OX.js";
import{blobText,distinctBlobs,entryOf,isFolderRow,listingOf,listingsOf}from"./chunk-653V62XW.js";import{decodeRecord,
formatBytes}from"./chunk-GFMGVI2J.js";import{ACTOR,PARENTS,REPOSITORY,commitIdSchema,inRepository,isOid,listOf,loginSchema,
nodesOf,oidSchema,parentsSchema,timeSchema,withViewer}from"./chunk-ACZNXHFY.js";import{readBots}from"./chunk-BRPV5AAI.js";
import{HOSTED_BOTS}from"./chunk-44NAWFKA.js";import{isBefore,oldestFirst}from"./chunk-PHSVCCBZ.js";import{NO_CONVERSATION,
isBot,isUnknown,sameLogin,unknown as unknown2}from"./chunk-LW72KVYF.js";import{Api}from"./chunk-POKW6VHK.js";
import{GitHubError,InputError,isTrouble,unlessNotFound}from"./chunk-74UWGH4J.js";import{_enum,array,boolean,discriminatedUnion,
int,literal,object,shortSha,string,union,unknown}from"./chunk-4T2YSGHK.js";import{createHash}from"node:crypto";var LONG_LISTING=1e3;var goneCommit=commit=>unknown2(`commit ${shortSha(commit)} is no longer available`);var FOLDER="fr\
agment Folder on Tree { oid entries { path: name mode id: oid size } }";var folderSchema=object({oid:oidSchema,entries:array(
object({path:string(),mode:int(),id:oidSchema,size:int()}))});var objectSchema=discriminatedUnion("__typename",[folderSchema.
extend({__typename:literal("Tree")}),object({__typename:literal("Commit"),tree:folderSchema}),object({__typename:_enum([
"Blob","Tag"])})]).nullable().transform(object2=>{if(object2?.__typename==="Commit")return object2.tree;return object2?.
__typename==="Tree"?object2:null});var restSchema=object({truncated:boolean(),tree:array(object({path:string(),mode:string(),
sha:oidSchema,size:int().optional()}))});async function listByRest(api,id,parameters){const{truncated,tree}=await api.rest(
`GET /git/trees/${id}`,parameters,restSchema);return truncated?void 0:tree.map(({path,mode,sha,size})=>({path,mode:parseInt(
mode,8),id:sha,size}))}var objectId=(kind,content)=>createHash("sha1").update(`${kind} ${content.length}\0`).update(content).
digest("hex");function folderId(entries){const content=Buffer.concat(entries.map(row=>({row,key:Buffer.from(isFolderRow(
row)?`${row.path}/`:row.path)})).sort((a,b)=>Buffer.compare(a.key,b.key)).flatMap(({row})=>[Buffer.from(`${row.mode.toString(
8)} ${row.path}\0`),Buffer.from(row.id,"hex")]));return objectId("tree",content)}async function completeListing(api,{oid,
entries}){const isWhole=entries.length<LONG_LISTING||folderId(entries)===oid;const rows=isWhole?entries:await listByRest(
api,oid,{});if(!rows)throw new Error(`Folder ${shortSha(oid)} has more entries than GitHub will list.`);return listingOf(
rows)}async function readFolders(api,ids,guesses){const asked=[...ids.filter(isOid),...guesses.filter(({commit})=>isOid(
commit))];const answers=await askAbout(api,asked,{name:"Folders",perQuery:250,field(folder,variable){const which=typeof folder===
"string"?`oid: "${folder}"`:`expression: ${variable(`${folder.commit}:${folder.path}`)}`;return`object(${which}) { __typ\
ename ...Folder ... on Commit { tree { ...Folder } } }`},fragments:FOLDER,answer:objectSchema});const listings=new Map(ids.
map(id=>[id,goneCommit(id)]));for(const[folder,found]of answers){if(found)listings.set(typeof folder==="string"?folder:found.
oid,await completeListing(api,found))}return listings}async function readFoldersBelow(api,top){const rows=await listByRest(
api,top,{recursive:1});if(rows)return listingsOf(top,rows);const listings=new Map;for(let level=[top];level.length>0;){const read=await readFolders(
api,level,[]);for(const[id,listing]of read)listings.set(id,listing);const inner=[...read.values()].flatMap(listing=>isUnknown(
listing)?[]:[...listing.folders.values()]);level=[...new Set(inner)].filter(id=>!listings.has(id))}return listings}var BLOBS_A_QUERY=250;var LONGEST_TEXT=512e3;var MOST_BINARIES_OPENED=20;var blobSchema=object({isBinary:boolean().nullable(),
isTruncated:boolean(),text:string().nullish()});var wholeText=({text,isTruncated})=>isTruncated?void 0:text??void 0;function queryBlobs(api,files){
const fits=({size})=>size<=LONGEST_TEXT;const blobs=distinctBlobs(files.filter(({mode})=>mode!=="submodule"));return askAbout(
api,blobs,{name:"Blobs",perQuery:BLOBS_A_QUERY,bytesOf:file=>fits(file)?file.size:0,field:file=>`object(oid: "${file.blob}\
") { ... on Blob { isBinary isTruncated ${fits(file)?"text":""} } }`,answer:blobSchema})}function download(api,blob){const contentSchema=object(
{encoding:literal("base64"),content:string()}).transform(({content})=>Buffer.from(content,"base64")).refine(bytes=>objectId(
"blob",bytes)===blob,{path:["content"]});return api.rest(`GET /git/blobs/${blob}`,{},contentSchema)}async function textOf(api,id,blob,mayBeUtf16){
if(blob.isBinary&&!mayBeUtf16)return null;return wholeText(blob)?.replace(/^\uFEFF/,"")??blobText(await download(api,id))}
async function readTexts(api,files){const blobs=await queryBlobs(api,files);const doubtful=blobs.filter(([{size},{isBinary}])=>isBinary&&
size%2===0&&size<=LONGEST_TEXT).slice(0,MOST_BINARIES_OPENED).map(([,blob])=>blob);const texts=blobs.map(async([{blob:id},
blob])=>[id,await textOf(api,id,blob,doubtful.includes(blob))]);return new Map(await Promise.all(texts))}async function readBytes(api,files){
const blobs=await queryBlobs(api,files);const contents=blobs.map(async([{blob:id},blob])=>{const bytes=Buffer.from(wholeText(
blob)??"");return[id,objectId("blob",bytes)===id?bytes:await download(api,id)]});return new Map(await Promise.all(contents))}
var objectSchema2=union([blobSchema.extend({__typename:literal("Blob"),oid:oidSchema,byteSize:int()}),object({__typename:_enum(
["Tree","Commit","Tag"])})]).nullable();async function readTextsAt(api,commit,paths,maxBytes){if(paths.length===0)return new Map;
const[root,...objects]=await askAbout(api,["",...paths],{name:"Files",perQuery:BLOBS_A_QUERY,field:(path,variable)=>`obj\
ect(expression: ${variable(`${commit}:${path}`)}) {
        __typename ... on Blob { oid byteSize isBinary isTruncated text }
      }`,answer:objectSchema2});if(!root?.[1])return new Map(paths.map(path=>[path,goneCommit(commit)]));async function read(object2){
if(object2.__typename!=="Blob")return unknown2("it is not a file");if(object2.byteSize>maxBytes)return unknown2(`it is l\
arger than ${formatBytes(maxBytes)}`);return await textOf(api,object2.oid,object2,true)??unknown2("it is binary")}const texts=objects.
flatMap(([path,object2])=>object2?[read(object2).then(text=>[path,text])]:[]);return new Map(await Promise.all(texts))}var versionSchema=object({oid:oidSchema,authoredDate:timeSchema,parents:parentsSchema,file:object({oid:oidSchema,type:string(),
mode:int(),size:int()}).nullish()}).transform(({oid,authoredDate,parents,file})=>({commit:{sha:oid,parents,authoredAt:authoredDate},
entry:file&&file.type!=="tree"?entryOf(file.oid,file.mode,file.size):void 0}));var HISTORIES={name:"Histories",perQuery:20,
answer:object({history:pageOf(versionSchema).optional()}).nullable().transform(commit=>commit?.history??null),tolerate:({
type,path})=>type==="NOT_FOUND"&&path?.at(-1)==="file"};var historyField=(commit,page,path="")=>`object(oid: "${commit}"\
) { ... on Commit { history(${page} ${path}) {
    ${PAGE_INFO} nodes { oid authoredDate ${PARENTS} ${path&&`file(${path}) { oid type mode size }`} }
  } } }`;async function readFileHistories(api,commit,paths,most){const histories=await readLists(api,isOid(commit)?paths:
[],most,{...HISTORIES,field:(path,variable,page)=>historyField(commit,page,`path: ${variable(path)}`)});return new Map(paths.
map(path=>[path,histories.get(path)??goneCommit(commit)]))}async function readAncestries(api,commits,most){const histories=await readLists(
api,commits.filter(isOid),most,{...HISTORIES,field:(commit,_variable,page)=>historyField(commit,page)});return new Map(commits.
map(id=>[id,histories.get(id)?.map(({commit})=>commit)??goneCommit(id)]))}async function findMergeBase(api,commit,other){
const lost=[commit,other].find(id=>!isOid(id));if(lost!==void 0)return goneCommit(lost);const schema=object({merge_base_commit:object(
{sha:oidSchema})});const comparison=await api.rest(`GET /compare/${commit}...${other}`,{per_page:1,page:2},schema).catch(
unlessNotFound);return comparison?.merge_base_commit.sha??unknown2(`${shortSha(commit)} and ${shortSha(other)} share no \
history that is still available`)}import{setTimeout as sleep}from"node:timers/promises";var LAST_POSTS=100;var LAST_REACTIONS=20;var POSTS=`(last: ${LAST_POSTS}) { nodes { fullDatabaseId lastEditedAt author ${ACTOR}\
 } }`;var PULSE=`query Pulse($owner: String!, $repo: String!, $number: Int!, $reactions: Boolean!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    state headRefOid baseRefName comments${POSTS} reviews${POSTS}
    reactions(last: ${LAST_REACTIONS}) @include(if: $reactions) { nodes { ${REACTIONS.selection} } }
    commits(last: 1) { nodes { commit { ${headFields({})} } } }
  } }
}`;var postsSchema=listOf(commentSchema.pick({fullDatabaseId:true,lastEditedAt:true,author:true}).transform(({fullDatabaseId:id,
lastEditedAt:at,author=GHOST})=>({id,author,...at&&{edit:{at}}})));var pulseSchema=object({state:string(),headRefOid:oidSchema,
baseRefName:string(),comments:postsSchema,reviews:postsSchema,reactions:listOf(REACTIONS.node).default([]),commits:listOf(
object({commit:headSchema}))});async function readPulse(api,gate,reactions){const variables={number:gate.number,reactions};
const{viewer,pull}=await api.query(PULSE,variables,withViewer(pulseSchema),{attempts:1,tolerate:isDispensable});return pulseOf(
{...pull,head:pull.commits[0]?.commit},gate,viewer)}function pulseOf({comments,reviews,reactions,head,...pull},gate,viewer){
const isByGate=({author})=>[`${appOf(viewer)}[bot]`,"github-actions[bot]"].includes(author);const isReviewer=login=>HOSTED_BOTS.
some(bot=>bot.login===login);const posts=[...comments.slice(-LAST_POSTS),...reviews.slice(-LAST_POSTS)];const versionOf=({
id,edit})=>[id,edit?.at];const suites=head?.checkSuites.nodes??[];const others=[pull.baseRefName,reactions.slice(-LAST_REACTIONS),
posts.filter(post=>!isByGate(post)).map(versionOf),suites.flatMap(({app,checkRuns})=>isReviewer(`${app?.slug??""}[bot]`)?
checkRuns.nodes:[]),head&&statusesOn(head).filter(({creator})=>isReviewer(creator))];const own=[posts.filter(isByGate).map(
versionOf),suites.flatMap(({checkRuns})=>checkRuns.nodes).filter(({name})=>name===checkNameOf(gate))];return{head:pull.headRefOid,
isOpen:pull.state==="OPEN",others:JSON.stringify(others),gate:JSON.stringify(own)}}var COMMIT=`oid ${PARENTS} authors(first: 1) { nodes { user { login } } }`;var commitSchema=object({oid:oidSchema,parents:parentsSchema,
authors:listOf(object({user:loginSchema})).transform(nodes=>nodes.flatMap(({user})=>user??[]))});var COMMITS={field:"com\
mits",selection:`commit { ${COMMIT} }`,node:object({commit:commitSchema}).transform(({commit})=>commit)};var forcePushSchema=object(
{createdAt:timeSchema,beforeCommit:commitIdSchema,afterCommit:commitIdSchema}).transform(push=>({at:push.createdAt,before:push.
beforeCommit,after:push.afterCommit}));var FORCE_PUSH_FILTER="itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]";var FORCE_PUSHES={
field:"timelineItems",filter:FORCE_PUSH_FILTER,selection:"... on HeadRefForcePushedEvent { createdAt beforeCommit { oid \
} afterCommit { oid } }",node:forcePushSchema};var comparisonSchema=object({compare:object({commits:pageOf(commitSchema)}).
nullable()}).nullable();async function commitsAhead(api,baseBranch,tips){const lists=await readLists(api,tips,Infinity,{
name:"CommitsAhead",perQuery:10,field:(tip,variable,page)=>`ref(qualifiedName: ${variable(`refs/heads/${baseBranch}`)}) \
{ compare(headRef: "${tip}") {
        commits(${page}) { ${PAGE_INFO} nodes { ${COMMIT} } }
      } }`,answer:comparisonSchema.transform(ref=>ref?.compare?.commits??null),tolerate:({type,path})=>type==="NOT_FOUND"&&
path?.at(-1)==="compare"});return[...new Map([...lists.values()].flat().map(commit=>[commit.oid,commit])).values()]}function onlyBoundary(commits,head){
const own=new Set(commits.map(({oid})=>oid));const outside=new Set(commits.flatMap(({parents})=>parents).filter(parent=>!own.
has(parent)));return own.has(head)&&outside.size===1?[...outside][0]:void 0}function ancestorsOf(start,commits){const parentsOf=new Map(
commits.map(({oid,parents})=>[oid,parents]));const ancestors=new Set([start]);for(const commit of ancestors)for(const parent of parentsOf.
get(commit)??[])ancestors.add(parent);return ancestors}var REVIEW_TRIGGERS=`createdAt isDraft triggers: timelineItems(
  last: 50, itemTypes: [REVIEW_REQUESTED_EVENT, READY_FOR_REVIEW_EVENT, REOPENED_EVENT, BASE_REF_CHANGED_EVENT]
) { nodes {
  __typename ... on ReviewRequestedEvent { createdAt requestedReviewer { __typename ... on Bot { login } } }
  ... on ReadyForReviewEvent { createdAt } ... on ReopenedEvent { createdAt } ... on BaseRefChangedEvent { createdAt }
} }`;var triggersSchema=object({createdAt:timeSchema,isDraft:boolean(),triggers:listOf(object({createdAt:timeSchema,requestedReviewer:loginSchema.
catch(void 0),__typename:string()}))});var RECENT_MERGES=`recent: ${REPOSITORY} {
  pullRequests(states: MERGED, first: 5, orderBy: { field: UPDATED_AT, direction: DESC }) { nodes {
    reviews(first: 50) { nodes { author ${ACTOR} } }
    comments(first: 10) { nodes { ${COMMENTS.selection} } }
    reactions(first: 10) @include(if: $reactions) { nodes { ${REACTIONS.selection} } }
  } }
}`;var mergedSchema=object({reviews:listOf(object({author:loginSchema})),comments:listOf(COMMENTS.node),reactions:listOf(
REACTIONS.node).default([])});var recentSchema=object({pullRequests:object({nodes:array(mergedSchema)})});var concernsProspects=({
path})=>path?.[0]==="recent"||path?.at(-1)==="requestedReviewer";function prospectsOf({createdAt,isDraft,triggers},recent){
const merged=recentSchema.safeParse(recent).data?.pullRequests.nodes;return{isDraft,readySince:triggers.findLast(({__typename})=>__typename!==
"ReviewRequestedEvent")?.createdAt??createdAt,requests:triggers.flatMap(({requestedReviewer:reviewer,createdAt:at})=>reviewer?
{reviewer,at}:[]),recentReviewers:merged?.map(botsThatReviewed)??unknown2("GitHub did not list the last merged pull requ\
ests")}}function botsThatReviewed({reviews,comments,reactions}){const posts=comments.filter(({author,body})=>isBot(author)&&
!hasAnyMarker(body));const authors=posts.map(({author})=>author);const announced=readBots({...NO_CONVERSATION,comments:posts,
reactions},"",authors).filter(bot=>bot.reviews.some(({state})=>state==="complete")).map(({login})=>login);return[...new Set(
[...reviews.flatMap(({author})=>author??[]).filter(isBot),...announced])]}var MOST_LISTED_COMMITS=250;var overviewQuery=recentMerges=>`query Overview($owner: String!, $repo: String!, $number: In\
t!, $name: String!, $size: Int!, $half: Int!, $reactions: Boolean!) {
  viewer { login }
  ${recentMerges}
  ${REPOSITORY} { pullRequest(number: $number) {
    state headRefOid baseRefName baseRefOid baseRef { target { oid } } author ${ACTOR}
    ${[COMMENTS,REVIEWS,THREADS,FORCE_PUSHES].map(list=>pageField(list,"first: $size")).join("\n")}
    ${pageField(REACTIONS,"first: $size","@include(if: $reactions)")}
    ${pageField(COMMITS,"first: $half")}
    files(first: $size) { nodes { path } }
    ${REVIEW_TRIGGERS}
    tip: commits(last: 1) { totalCount nodes { commit {
      ${headFields({suites:"first: $half",runs:"first: $size"})}
      associatedPullRequests(last: 10) { nodes { number state headRefOid } }
    } } }
    latest: commits(last: 10) { nodes { commit { ...GateRuns } } }
    replaced: timelineItems(last: 5, ${FORCE_PUSH_FILTER}) {
      nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...GateRuns } } }
    }
  } }
}
fragment GateRuns on Commit { ${checkedCommitFields({name:"$name",runs:"first: $size"})} ${STATUSES} }`;var likelySchema=listOf(
object({commit:withStatusesSchema.nullable()})).transform(nodes=>nodes.flatMap(({commit})=>commit??[]));var tipSchema=headSchema.
extend({associatedPullRequests:listOf(object({number:int(),state:string(),headRefOid:oidSchema})).nullable()});var pullSchema=triggersSchema.
extend({state:string(),headRefOid:oidSchema,baseRefName:string(),baseRefOid:oidSchema,baseRef:object({target:commitIdSchema}).
nullable(),author:loginSchema,comments:pageOf(COMMENTS.node),reviews:pageOf(REVIEWS.node),reviewThreads:pageOf(THREADS.node),
reactions:pageOf(REACTIONS.node).optional(),timelineItems:pageOf(FORCE_PUSHES.node),commits:pageOf(COMMITS.node),files:object(
{nodes:nodesOf(object({path:string()})).nullable()}).nullable(),tip:object({totalCount:int(),nodes:nodesOf(object({commit:tipSchema}))}),
latest:likelySchema,replaced:likelySchema});var replySchema=object({viewer:object({login:string()}),repository:object({pullRequest:pullSchema}),
recent:unknown().optional()});function askForOverview(api,gate,reactions){const{number}=gate;const tolerate=error=>isDispensable(
error)||concernsProspects(error)||(error.path??[]).some(field=>field==="files"||field==="associatedPullRequests");const ask=(query,attempts)=>shrinking(
(size,options)=>{const variables={number,name:checkNameOf(gate),size,half:Math.ceil(size/2),reactions};return api.query(
query,variables,replySchema,{...options,tolerate,attempts})});return ask(overviewQuery(RECENT_MERGES)).catch(error=>{if(!isTrouble(
error,"transient","heavy","forbidden"))throw error;if(error.details.waitMs||error.details.permission)throw error;return ask(
overviewQuery(""),1)})}async function readOverview(api,gate,withReactions){const{number}=gate;const name=checkNameOf(gate);
const reply=await askForOverview(api,gate,withReactions);const prospects=prospectsOf(reply.repository.pullRequest,reply.
recent);const[viewer,node]=[reply.viewer.login,reply.repository.pullRequest];const likely=[...node.latest,...node.replaced].
filter(({oid})=>oid!==node.headRefOid);const[comments,reviews,threads,reactions,forcePushes,{commits,...line},{head,runs},
searched]=await Promise.all([wholeList(api,number,COMMENTS,node.comments),wholeList(api,number,REVIEWS,node.reviews),readThreads(
api,number,node.reviewThreads),node.reactions?wholeList(api,number,REACTIONS,node.reactions):[],wholeList(api,number,FORCE_PUSHES,
node.timelineItems),readCommitsAndBase(api,number,node),readHeadChecks(api,node),Promise.all(likely.map(async commit=>[commit.
oid,await runsOn(api,commit,name)]))]);const isSummary=({author,body})=>(isBot(author)||sameLogin(author,viewer))&&hasAnyMarker(
body);const submitted=reviews.filter(review=>review!==void 0);const isOwn=run=>isOwnRun(run,gate,viewer);const statuses=statusesOn(
head).sort((a,b)=>oldestFirst(a.at,b.at));const ownStatusOn=commit=>statusesOn(commit).find(each=>isOwnStatus(each,gate));
const status=ownStatusOn(head);const reviewsOfGateReplies=new Set(threads.flatMap(({gateReplies})=>gateReplies.map(({reviewId})=>reviewId)));
const pull={...line,head:head.oid,headSince:pushedAt(head,runs.filter(isOwn),forcePushes.at(-1)),baseBranch:node.baseRefName,
author:node.author,shownAt:[...runs.filter(isOwn),...status?[status]:[]].map(({at})=>at),someChangedPaths:node.files?.nodes?.
map(({path})=>path),now:api.now,prospects,conversation:{comments:comments.filter(comment=>!isSummary(comment)).map(({nodeId,
...comment})=>comment),reviews:submitted.filter(({id})=>!reviewsOfGateReplies.has(id)).sort((a,b)=>oldestFirst(a.createdAt,
b.createdAt)),threads:threads.map(({thread})=>thread),reactions:reactions.sort((a,b)=>oldestFirst(a.at,b.at)),checkRuns:runs.
filter(run=>!isOwn(run)).map(({commit,id,nodeId,externalId,...run})=>run),statuses}};const associated=node.tip.nodes[0]?.
commit.associatedPullRequests??[];return{pull,isOpen:node.state==="OPEN",sharesHead:associated.some(other=>other.number!==
number&&other.state==="OPEN"&&other.headRefOid===head.oid)||runs.some(run=>isOwn(run)&&(pullNumberIn(run.externalId)??number)!==
number),pulse:pulseOf({...node,comments,reviews:submitted,reactions,head},gate,viewer),viewer,comments,threads,status,commits,
forcePushes,searched:new Map([...searched,[head.oid,runs]]),statuses:new Map([...likely,head].map(commit=>[commit.oid,ownStatusOn(
commit)]))}}async function readCommitsAndBase(api,number,node){const baseTip=node.baseRef?.target??node.baseRefOid;const{
totalCount}=node.tip;const listed=totalCount<MOST_LISTED_COMMITS?await wholeList(api,number,COMMITS,node.commits):[];const commits=listed.
length<totalCount?await commitsAhead(api,node.baseRefName,[node.headRefOid]):listed;const isWhole=commits.length>=totalCount;
const authors=commits.flatMap(({parents,authors:logins})=>parents.length>1?[]:logins);const mergeBase=(isWhole?onlyBoundary(
commits,node.headRefOid):void 0)??await findMergeBase(api,node.state==="MERGED"?node.baseRefOid:baseTip,node.headRefOid);
if(isUnknown(mergeBase))throw new InputError("The pull request shares no history with its base branch. Rebase it onto th\
at branch.");const commitAuthors=isWhole?[...new Set(authors)]:unknown2("GitHub does not list all of its commits");return{
commits,baseTip,mergeBase,commitAuthors}}async function readHeadChecks(api,node){const last=node.tip.nodes[0]?.commit;const head=last?.
oid===node.headRefOid?last:await readHead(api,node.headRefOid);return{head,runs:await withBotTexts(api,await runsOn(api,
head))}}function pushedAt(head,ownRuns,lastForcePush){if(lastForcePush?.after===head.oid)return lastForcePush.at;const own=new Set(
ownRuns.map(({nodeId})=>nodeId));const signs=head.checkSuites.nodes.filter(({checkRuns})=>!own.has(checkRuns.nodes[0]?.id??
""));const first=signs.map(({createdAt})=>createdAt).sort(oldestFirst)[0]??head.committedDate;return lastForcePush&&isBefore(
first,lastForcePush.at)?lastForcePush.at:first}function recordRuns(runs,gate,viewer){return runs.flatMap(run=>{const watermark=isOwnRun(run,gate,viewer)?watermarkIn(run.
externalId,gate):void 0;return watermark!==void 0&&watermark<run.id?[{...run,watermark}]:[]}).sort((a,b)=>a.id-b.id)}var failedRuns=(runs,gate,viewer)=>runs.
filter(run=>isOwnRun(run,gate,viewer)&&marksFailure(run.externalId,gate));var pushesSince=(record,{forcePushes})=>forcePushes.
filter(({at})=>!record||Date.parse(at)>=Date.parse(record.at));async function commitsLeftToSearch(api,overview,newest){const{
commits,pull}=overview;const pushes=pushesSince(newest,overview);const passed=newest&&pushes.length===0?ancestorsOf(newest.
commit,commits):new Set;const oldTips=pushes.filter(({before},index)=>index>0||before!==newest?.commit).flatMap(({before})=>before??
[]);const replaced=await commitsAhead(api,pull.baseBranch,oldTips);const candidates=new Set([...oldTips,...[...commits,...replaced].
map(({oid})=>oid)]);return[...candidates].filter(commit=>!passed.has(commit)&&!overview.searched.has(commit))}async function findCurrentRuns(api,gate,overview){
const likely=[...overview.searched.values()].flat();const commits=await commitsLeftToSearch(api,overview,recordRuns(likely,
gate,overview.viewer).at(-1));const others=await findRuns(api,commits,checkNameOf(gate));const runs=recordRuns([...likely,
...others],gate,overview.viewer);const watermark=runs.reduce((highest,run)=>Math.max(highest,run.watermark),0);return runs.
filter(({id})=>id>watermark)}function commitWithoutItsRecord({statuses,searched},gate,newest){const isOrphan=([commit,status])=>status!==
void 0&&!isRunError(status)&&isBefore(newest.at,status.at)&&!searched.get(commit)?.some(({name})=>name===checkNameOf(gate));
return[...statuses].find(isOrphan)?.[0]}async function loadRecords(api,gate,overview,hasCommented){const runs=await findCurrentRuns(
api,gate,overview);const texts=await askAboutNodes(api,runs,{name:"Records",perQuery:20,selection:"... on CheckRun { tex\
t }",answer:object({text:string().nullable()})});const records=[];let lost;for(const[index,{at,commit}]of runs.entries()){
const text=texts[index]?.text;const record=text?decodeRecord(text):unknown2("it is empty");if(isUnknown(record))lost=`th\
e record on commit ${shortSha(commit)} cannot be read: ${record.unknown}`;else records.push({record,storedAt:at})}const newest=runs.
at(-1);if((newest||hasCommented)&&pushesSince(newest,overview).some(({before})=>before===void 0)){lost??="a force-push r\
eplaced a commit that GitHub no longer has, and any record on it went with it"}const orphan=newest&&commitWithoutItsRecord(
overview,gate,newest);if(orphan)lost??=`the check run that held the record of commit ${shortSha(orphan)} is gone`;if(!newest&&
hasCommented)lost??="the check run that held it is gone or was never written";const{searched,pull,viewer}=overview;const onHead=(searched.
get(pull.head)??[]).filter(run=>isOwnRun(run,gate,viewer));const lastFailure=failedRuns(onHead,gate,viewer).at(-1)?.id??
0;const isNoted=lastFailure===0||runs.some(({watermark})=>watermark>=lastFailure);const failedRun=!isNoted||isFullRunError(
overview.status);return{memory:{records,...lost!==void 0&&{lost},...failedRun&&{failedRun}},watermark:Math.max(newest?.id??
0,lastFailure),latest:runs.length===1&&lost===void 0&&newest?.id===onHead.at(-1)?.id?newest:void 0}}var ClosedPullRequest=class extends Error{};var LOOK_AGAIN=`query LookAgain($owner: String!, $repo: String!, $number: In\
t!, $head: GitObjectID!, $name: String!) {
  ${REPOSITORY} {
    pullRequest(number: $number) { head: headRefOid baseBranch: baseRefName }
    object(oid: $head) { ... on Commit { ${checkedCommitFields({name:"$name"})} } }
  }
}`;var lookSchema=inRepository(object({pullRequest:object({head:oidSchema,baseBranch:string()}),object:checkedCommitSchema.
nullable()}));var collaboratorSchema=object({permission:string(),role_name:string().optional()});function githubHost(api,gate,openOnly=false){
const roles=new Map;let past;async function read(ask){try{return await ask(api,gate,host.readsReactions)}catch(error){if(!isTrouble(
error,"forbidden")||error.details.permission!=="issues: read")throw error;host.readsReactions=false;return ask(api,gate,
false)}}async function readPast(overview){const authors=[overview.viewer,`${appOf(overview.viewer)}[bot]`];const summaries=await findSummaries(
api,gate,overview.comments,authors);const stored=await loadRecords(api,gate,overview,summaries.length>0);return{...stored,
overview,summaries}}function roleOf(username){const route="GET /collaborators/{username}/permission";const role=roles.get(
username)??api.rest(route,{username},collaboratorSchema).catch(unlessNotFound);roles.set(username,role);return role}async function withRole(logins,fits){
const people=[...new Set(logins.map(login=>login.toLowerCase()))].filter(login=>!isBot(login));const found=await Promise.
all(people.map(roleOf));return new Set(people.filter((_,index)=>found[index]&&fits(found[index])))}const host={readsReactions:true,
async pullRequest(){const overview=await read(readOverview);if(openOnly&&!overview.isOpen)throw new ClosedPullRequest;host.
overview=overview;past=void 0;return overview.pull},latest(){if(!host.overview)throw new Error("The pull request has not\
 been read yet.");return host.overview},past:()=>past??=readPast(host.latest()),memory:async()=>(await host.past()).memory,
writers:logins=>withRole(logins,({permission})=>["admin","write"].includes(permission)),maintainers:logins=>withRole(logins,
role=>role.permission==="admin"||role.role_name==="maintain"),lookAgain:()=>lookAgain(api,gate,host.latest()),pulse:()=>read(
readPulse).catch(error=>{if(!(error instanceof GitHubError))throw error;return unknown2(error.message)}),pulseAsRead:()=>host.
latest().pulse,now:()=>performance.now(),pause:sleep};return host}async function lookAgain(api,gate,{pull,viewer,searched}){
const name=checkNameOf(gate);const variables={number:gate.number,head:pull.head,name};const{pullRequest,object:object2}=await api.
query(LOOK_AGAIN,variables,lookSchema,{tolerate:isDispensable});const seen=new Set(searched.get(pull.head)?.map(({id})=>id));
const runs=object2?await runsOn(api,object2,name):[];const records=[...recordRuns(runs,gate,viewer),...failedRuns(runs,gate,
viewer)];return{...pullRequest,hasNewerRecord:records.some(({id})=>!seen.has(id))}}function portsFor(api,target){const host=githubHost(api,target,target.openOnly);const repository={folders:(ids,guesses)=>readFolders(
api,ids,guesses),foldersBelow:id=>readFoldersBelow(api,id),texts:files=>readTexts(api,files),bytes:files=>readBytes(api,
files),textsAt:(commit,paths,maxBytes)=>readTextsAt(api,commit,paths,maxBytes),fileHistories:(commit,paths,most)=>readFileHistories(
api,commit,paths,most),ancestries:(commits,most)=>readAncestries(api,commits,most),mergeBase:(commit,other)=>findMergeBase(
api,commit,other)};return{host,repository,publisher:githubPublisher(api,target,host)}}var connect=(client,target)=>portsFor(
new Api(client,target),target);export{readTextsAt,commitsAhead,onlyBoundary,ancestorsOf,pushedAt,ClosedPullRequest,portsFor,connect};
