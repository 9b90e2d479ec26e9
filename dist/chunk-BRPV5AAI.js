import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{HOSTED_BOTS,badged,badgesIn,digestOf,findingOf,firstLine,gradeLabel,groupBy,hasOwnTitle,isAltered,isBy,isOwnWord,
itemId,labelled,lastWrittenAt,mostOf,normalized,numberIn,postedFinding,sharedWords,titleKey,unquoted,visible,withoutCode,
withoutEntities,withoutQuotations,wordsOf}from"./chunk-44NAWFKA.js";import{latestOf,oldestFirst}from"./chunk-PHSVCCBZ.js";
import{NO_CONVERSATION,isBot,sameLogin}from"./chunk-LW72KVYF.js";import{clip,count}from"./chunk-4T2YSGHK.js";var RESOLVING=/\b(?:resolv|approv|clos(?:e|ing)\b|dismiss)/i;var UNADDRESSED_COMMAND=/\b(?:resolve|approve)\b|\b(?:mark|as)\b.{0,40}\b(?:resolved|approved)\b/i;
var ownProse=body=>withoutQuotations(withoutCode(normalized(body)));function mentions({login,nickname},body){const[name]=login.
split(/\W/);return new RegExp(`(?<!\\w)[@/]${name}`,"i").test(body)||nickname?.test(body)===true}var showsCommand=(bot,post)=>isOwnWord(
bot,post)?bot.closing?.acknowledged.test(ownProse(post.body))===true:RESOLVING.test(post.body)&&mentions(bot,post.body);
function lastToldToResolve(bot,{comments,reviews,threads,statuses}){const posts=[...comments,...reviews,...threads.flatMap(
({opening,replies})=>[opening,...replies])];const acknowledgements=statuses.filter(({creator,description=""})=>sameLogin(
creator,bot.login)&&bot.closing?.acknowledged.test(description));return latestOf([...posts.filter(post=>showsCommand(bot,
post)).map(lastWrittenAt),...acknowledgements.map(({at})=>at)])}function closingWordsIn(bot,{opening,replies}){const said=post=>isOwnWord(
bot,post)?ownProse(post.body):"";const addressed=bot.closing?[...said(opening).matchAll(bot.closing.addressed)]:[];const withdrawals=replies.
filter(reply=>bot.closing?.withdrawn.test(said(reply)));const commands=replies.filter(reply=>showsCommand(bot,reply)||!isOwnWord(
bot,reply)&&UNADDRESSED_COMMAND.test(reply.body));return{addressedIn:addressed.at(-1)?.[1],withdrawnAt:latestOf(withdrawals.
map(lastWrittenAt)),toldToResolveAt:latestOf(commands.map(lastWrittenAt))}}var OPENING_LENGTH=400;var alteredBy=post=>`its words were edited by ${post.edit?.by??"someone else"}`;function openingLine(text,pattern){
const opening=withoutCode(visible(unquoted(text))).slice(0,OPENING_LENGTH);const lines=opening.split("\n").map(line=>line.
replace(/^[^\p{L}\p{N}]+|\*\*/gu,"").trim());return lines.find(line=>pattern?.test(line))}function outageIn(bot,text){const cause=openingLine(
text,bot.outage);return cause===void 0?void 0:{state:"failed",cause:clip(cause,160)}}function statementsIn(bot,post){const body=normalized(
post.body);if(body.trim()==="")return[];const statements=bot.read(body);if(statements)return statements;if(openingLine(body,
bot.notice)!==void 0)return[];const outage=outageIn(bot,body);return outage&&[outage]}function contentsOf(statements,{bot,
post,threads,commit=""}){const listed=statements.flatMap(says=>says.listed??[]);const recap=statements.flatMap(says=>says.
recap??[]);const remarks=[...statements.flatMap(says=>says.findings??[]),...listed.filter(({commentId})=>!threads.openedBy(
commentId)),...recap.filter(remark=>threads.titledAs(remark).length===0)];const namesakes=new Map;const findings=remarks.
map(remark=>{const digest=digestOf(remark,commit);const position=namesakes.get(digest)??0;namesakes.set(digest,position+
1);return{...postedFinding(remark,bot,post),key:`${post.id}:${digest}:${position}`}});const open=[...listed.flatMap(({commentId})=>threads.
openedBy(commentId)??[]),...recap.flatMap(remark=>threads.titledAs(remark))];return{findings,stillOpen:open.map(({key})=>key)}}
function commitReviewed(review,own,named=""){return own[0]?.commit??(review.commit?.startsWith(named)?review.commit:named||
void 0)}function threadFinding(bot,thread,listing){const{id,path,startLine,line,opening,resolved,resolvedBy}=thread;const own=bot.
remark(normalized(opening.body));const remark=listing?{...own,title:listing.title,labels:[...own.labels,...listing.labels]}:
own;const isRange=startLine!==void 0&&line!==void 0&&startLine<line;const place=isRange?{file:path,line:startLine,end_line:line}:
{file:path,line};return{...postedFinding({...remark,...place},bot,opening),key:id,thread:{id,url:opening.url,resolved,resolvedBy,
...closingWordsIn(bot,thread)}}}var Threads=class{#byComment;#byTitle;constructor(bot,threads,overviews){const listings=new Map(
overviews.flatMap(({listed=[]})=>listed.map(each=>[each.commentId,each])).reverse());this.#byComment=new Map(threads.map(
each=>[each.opening.id,threadFinding(bot,each,listings.get(each.opening.id))]));this.#byTitle=groupBy([...this.#byComment.
values()],({title})=>titleKey(title))}openedBy(commentId){return this.#byComment.get(commentId)}titledAs(remark){return this.#byTitle.
get(titleKey(findingOf(remark).title))??[]}};function postMessages(bot,conversation){const opened=conversation.threads.filter(
({opening})=>isBy(bot,opening.author));const reviews=conversation.reviews.filter(({author})=>isBy(bot,author)).map(review=>({
review,statements:statementsIn(bot,review)}));const overviews=reviews.flatMap(({review,statements=[]})=>isAltered(bot,review)?
[]:statements);const threads=new Threads(bot,opened,overviews);const findingsIn2=some=>some.flatMap(({opening})=>threads.
openedBy(opening.id)??[]);const byReview=groupBy(opened,({reviewId})=>reviewId);const submitted=reviews.flatMap(({review,
statements})=>{const own=byReview.get(review.id)??[];const statement=statements?.at(-1);const altered=isAltered(bot,review);
if(statements?.length===0&&own.length===0&&!altered)return[];const{findings,stillOpen}=contentsOf(statements??[],{bot,post:review,
threads});const isShort=statement?.listed?.some(({commentId})=>!threads.openedBy(commentId));const unread=altered&&alteredBy(
review)||isShort&&"it lists a thread that is not there"||!statement&&own.length===0&&"its format is not one that the gat\
e knows";return[{from:statement||unread?"review":"threads",says:altered||!statement?{state:"complete"}:statement,commit:commitReviewed(
review,own,altered?void 0:statement?.commit),at:review.createdAt,findings:[...findingsIn2(own),...findings],stillOpen,...unread&&
{unread}}]});const reviewIds=new Set(reviews.map(({review})=>review.id));const strays=opened.filter(({reviewId})=>!reviewIds.
has(reviewId)).map(thread=>({from:"threads",says:{state:"complete"},commit:thread.commit,at:thread.opening.createdAt,findings:findingsIn2(
[thread])}));const comments=conversation.comments.filter(({author})=>sameLogin(author,bot.login));return[...submitted,...strays,
...comments.flatMap(comment=>commentMessages(bot,comment,threads))]}function commentMessages(bot,post,threads){const at=lastWrittenAt(
post);const messages=(statementsIn(bot,post)??[]).map(says=>{const{commit}=says;return{from:"comment",says,commit,at,...contentsOf(
[says],{bot,post,threads,commit})}});if(!isAltered(bot,post))return messages;const findings=messages.flatMap(message=>message.
findings);return[{from:"altered comment",says:{state:"failed"},at,findings,unread:alteredBy(post)}]}var FAILURES=["failure","error","cancelled","timed_out","skipped"];function statementOfCheck(bot,check){if(check.outcome===
"pending")return{state:"running"};const[title]=firstLine(check.text);if(openingLine(title,bot.notice)!==void 0)return void 0;
const said=outageIn(bot,title)??bot.check?.read(check)??outageIn(bot,check.text);if(said||!FAILURES.includes(check.outcome))
return said;return{state:"failed",cause:`its check ended as ${check.outcome}`}}function lastCheck(bot,{checkRuns,statuses}){
const runs=checkRuns.filter(({name,app})=>name===bot.check?.name&&sameLogin(`${app}[bot]`,bot.login)).map(({conclusion:outcome="\
pending",title,text,url="",at})=>{const body=normalized([title,text].filter(Boolean).join("\n"));return{outcome,body,url,
createdAt:at}});const posted=statuses.filter(({context,creator})=>context===bot.check?.name&&sameLogin(creator,bot.login)).
map(({state,description="",at})=>({outcome:state,body:description,url:"",createdAt:at}));const last=[...runs,...posted].
sort((a,b)=>oldestFirst(a.createdAt,b.createdAt)).at(-1);return last&&{...last,id:"check",author:bot.login}}function checkMessages(bot,conversation,commit){
const post=lastCheck(bot,conversation);const says=post&&statementOfCheck(bot,{outcome:post.outcome,text:post.body});if(!says)
return[];const{findings}=contentsOf([says],{bot,post,threads:new Threads(bot,[],[]),commit});return[{from:"signal",says,
commit,at:post.createdAt,findings}]}function reactionMessages(bot,{reactions,comments}){const meanings=bot.reactions;if(!meanings)
return[];if(comments.some(({author,body})=>sameLogin(author,bot.login)&&body.includes(meanings.unless)))return[];return reactions.
flatMap(({by,content,at})=>{const state=["running","complete"].find(each=>meanings[each]===content);return state&&sameLogin(
by,bot.login)?[{from:"signal",says:{state},at,findings:[]}]:[]})}var signalMessages=(bot,conversation,head)=>[...checkMessages(
bot,conversation,head),...reactionMessages(bot,conversation)];var QUOTATION=/(?:^ {0,3}>.*\n?)+/gm;var OWN_BLOCK=/\[![A-Z]+\]|<(?:details|summary|sub)>/;var INLINE_CODE=/`[^`]+`|<(code|pre)>.{0,500}?<\/\1>/g;
var TAG=/<\/?[a-z][^<>]{0,900}>|!\[[^[\]]{0,60}\]\([^()\s]{0,900}\)/g;var OTHER_SCALE=/(?:risk|confidence|impact|effort)\W{1,12}$|\d \($/i;
var COUNT_BEFORE=/(?<![\w:.-])(\d{1,4}) [*_[ ]*$/;var COUNT_AFTER=/^(?:[\s*_\]|:(]{0,9}(?:critical|important|issues?|findings?|comments)\b){0,2}[\s*_\]|:(-]{0,9}(\d{1,4}(?!\.)|none)(?: (?:issues?|findings?|found|important)\b| ?[*_|),·.}\n]| ?$)/i;
var SETTLED=/<s>|~~|[✅✓]\W{0,4}(?:fixed|addressed|resolved)/i;var SENTENCE=new RegExp("\\p{L} \\p{Ll}+ \\p{Ll}","u");
var withoutTags=line=>withoutEntities(line.replace(TAG,tag=>badgesIn(tag).map(text=>`[${text}]`)[0]??"*"));function passagesIn({
blockingMark,retold},body){const own=normalized(body).replace(QUOTATION,block=>OWN_BLOCK.test(block)?unquoted(block):"");
const lines=withoutCode(own).replace(retold??/^/,"").split("\n");const prose=lines.map(line=>withoutTags(line.replace(INLINE_CODE,
"``")));const marks=prose.flatMap((line,at)=>{const mark=blockingMark.exec(line);if(!mark)return[];const before=line.slice(
Math.max(0,mark.index-40),mark.index);const after=[line.slice(mark.index+mark[0].length),...prose.slice(at+1,at+3)].join(
"\n");const count2=(COUNT_BEFORE.exec(before)??COUNT_AFTER.exec(after))?.[1];return OTHER_SCALE.test(before)?[]:{at,count:count2===
void 0?count2:Number(count2)||0}});return marks.map(({at,count:count2},place)=>({lines:lines.slice(at,marks[place+1]?.at),
count:count2}))}function marksIn(bot,post,blockers){const passages=passagesIn(bot,post.body);const titles=passages.length>
0?blockers.map(({title})=>wordsOf(title)):[];const namesBlocker=line=>{const words=wordsOf(withoutTags(line));const link=/#discussion_r\d+/.
exec(line)?.[0];if(link&&blockers.some(({thread})=>thread?.url.endsWith(link)))return true;return titles.some(title=>sharedWords(
title,words)>=mostOf(title.size))};let untitled=blockers.filter(each=>each.key.startsWith(`${post.id}:`)&&!hasOwnTitle(each)).
length;return passages.map(({lines,count:count2})=>{const firstSentence=lines.findIndex(line=>SENTENCE.test(withoutTags(
line)));const opening=firstSentence<0?lines:lines.slice(0,firstSentence+1);const words=withoutTags(opening.join(" ")).replace(
/[\s*_|#]+/g," ").trim();const isRead=count2===void 0?SETTLED.test(opening.join(" "))||lines.some(namesBlocker)||untitled-- >
0:count2<=blockers.length;return{key:itemId(post.id,words),url:post.url,words:clip(words,160),isRead}})}function blockingMarks(bot,conversation,findings){
const blockers=findings.filter(({severity})=>severity==="blocker");const blockingThreads=new Set(blockers.map(({thread})=>thread?.
id));const inThreads=conversation.threads.filter(({id})=>!blockingThreads.has(id)).flatMap(({opening,replies})=>[opening,
...replies]);return[...[...conversation.reviews,...inThreads].filter(({author})=>isBy(bot,author)),...conversation.comments.
filter(({author})=>sameLogin(author,bot.login)),lastCheck(bot,conversation)??[]].flat().flatMap(post=>marksIn(bot,post,blockers))}var CLEAN=/^\W{0,6}(?:LGTM|Looks good(?: to me)?|No (?:new )?(?:issues|findings|problems)(?: found)?)\W{0,6}$/i;var otherBot=login=>({
login,blockingMark:gradeLabel("Critical|Blocker|Major|High|P[01]"),remark:text=>labelled(text)??badged(text),read(body){
const newCount=numberIn(body,/\bfound (\d+) (?:\w{1,20} )?(?:issue|finding|problem)/i);if(newCount)return[{state:"comple\
te",newCount}];return CLEAN.test(visible(body))?[{state:"complete"}]:void 0},outage:/rate.limit(?:ed| exceeded| reached)|(?:usage|review) limits? (?:exceeded|reached)|quota (?:exceeded|reached)|review (?:failed|skipped)|unable to review|encountered an error/i});var timeOf=({at})=>Date.parse(at);var findingsIn=messages=>messages.reduce((sum,{findings})=>sum+findings.length,0);var isComplete=({
says})=>says.state==="complete";var isEnd=({from,says})=>says.state!=="running"&&from!=="altered comment";var isVerdict=message=>isComplete(
message)&&(message.from==="review"||message.from==="comment")&&!message.says.summary;var isNotice=({says})=>says.state===
"failed"&&says.standing===true;var outranksNotice=(result,{says})=>says.lingers===true&&result.commit!==void 0?isVerdict(
result)||result.from==="threads":isVerdict(result)&&result.from==="review";var isTentative=message=>isComplete(message)&&
(message.says.partial===true||message.from==="comment"&&!message.commit);var isRunningCheck=({from,says,commit})=>from===
"signal"&&says.state==="running"&&commit!==void 0;var isRunningPart=({says})=>says.state==="running"&&says.partial===true;
function yieldsTo(message,other){if(isRunningPart(other))return isComplete(message)&&!message.says.partial;return isTentative(
message)&&(message.says.partial?!isComplete(other):isRunningCheck(other))}function settle(login,unordered,head){const messages=unordered.
toSorted((a,b)=>timeOf(a)-timeOf(b));const byCommit=groupBy(messages,message=>commitOf(message,head)?.slice(0,7)??message);
const raised=findingsIn(messages);const lastEnded=messages.findLast(message=>isEnd(message)&&!message.says.partial);const settled=new Map;
for(const[key,group]of byCommit){const unread=unreadPartOf(group,typeof key==="string"?findingsIn(group):raised,raised);
const checked=group.find(message=>message.from==="signal"&&isComplete(message))?.commit;const kept=withoutRedundant(group);
const last=kept.find(isRunningPart)??kept.findLast(message=>!isTentative(message));for(const message of kept){const hasEnded=lastEnded!==
void 0&&timeOf(lastEnded)>timeOf(message);if(message.says.state==="running"&&!message.commit&&hasEnded)continue;const commit=message.
commit??(isNotice(message)?checked:void 0);const says=last&&yieldsTo(message,last)?last.says:message.says;const cause=says.
state==="complete"?unread:message.unread;settled.set(message,reviewOf(login,{...message,says,commit},cause))}}return messages.
flatMap(message=>settled.get(message)??[])}function commitOf(message,head){const precedesHead=timeOf(message)<Date.parse(
head.since)&&!message.says.standing;return message.commit??(precedesHead?void 0:head.commit)}function withoutRedundant(group){
const hasWords=group.some(({from,says})=>from!=="signal"&&says.state!=="running"&&!says.partial);return group.filter((message,place)=>{
if(message.findings.length>0)return true;if(message.from==="altered comment")return false;if(message.says.state==="runni\
ng")return!group.slice(place+1).some(later=>isEnd(later)&&!yieldsTo(later,message));if(isNotice(message))return!group.slice(
0,place).some(earlier=>outranksNotice(earlier,message));return!(message.from==="signal"&&isComplete(message)&&hasWords)})}
function unreadPartOf(group,onCommit,onPullRequest){const verdict=group.findLast(isVerdict);const hasThreads=group.some(
({findings})=>findings.some(({thread})=>thread));for(const message of group.filter(each=>each===verdict||isComplete(each)&&
!isVerdict(each))){const{findings:inBody=[],bodyCount=0,newCount=0,openCount=0}=message.says;const missing=Math.max(bodyCount-
inBody.length,newCount-onCommit,openCount-onPullRequest);if(message.unread)return message.unread;if(missing>0)return`it \
counts ${count(missing,"finding")} more than the gate could find`;if(message.says.concern!==void 0&&!hasThreads)return message.
says.concern}return void 0}function reviewOf(login,{says,commit,at,findings,stillOpen},unread){const review={commit,at,findings,
stillOpen,skipped:says.skipped};if(unread===void 0&&says.state!=="failed")return{state:says.state,...review};const problem=unread?
`The review by ${login} could not be read whole: ${unread}. Read it yourself, or ask for another.`:`${login} did not rev\
iew (${says.cause??"it failed"}). Ask it to review again.`;return{state:"failed",problem,...review}}var NEARBY_LINES=3;function distance(a,b){
if(a.file!==b.file||a.severity!==b.severity)return Infinity;if(titleKey(a.title)===titleKey(b.title))return-1;const[from,
to]=[a.line??0,b.line??0];return Math.max(from-(b.end_line??to),to-(a.end_line??from),0)}var withoutRewordings=messages=>messages.
map(message=>{if(!message.says.mayReword)return message;const originals=messages.flatMap(other=>other.findings.filter(({
thread})=>thread?!thread.resolved||other.commit===message.commit:!other.says.mayReword&&other.commit===message.commit));
const pairs=message.findings.flatMap(copy=>copy.thread?[]:originals.map(original=>({copy,original,apart:distance(copy,original)}))).
filter(({apart})=>apart<=NEARBY_LINES).sort((a,b)=>a.apart-b.apart);const paired=new Set;for(const{copy,original}of pairs)
if(!paired.has(copy)&&!paired.has(original))paired.add(copy).add(original);const findings=message.findings.filter(finding=>finding.
thread??!paired.has(finding));return{...message,findings}});var isHostedBot=login=>HOSTED_BOTS.some(bot=>!bot.onlyWhenNamed&&isBy(bot,login));var isNamed=(bot,named)=>named.some(login=>isBy(
bot,login));function botsToRead(named){const bots=HOSTED_BOTS.filter(bot=>!bot.onlyWhenNamed||isNamed(bot,named));for(const login of named.
filter(isBot))if(!bots.some(bot=>isBy(bot,login)))bots.push(otherBot(login));return bots}function readBots(conversation,head,named,headSince=""){
return botsToRead(named).flatMap(bot=>{const messages=[...postMessages(bot,conversation),...signalMessages(bot,conversation,
head)];const findings=messages.flatMap(message=>message.findings);const marks=blockingMarks(bot,conversation,findings);const isPresent=messages.
length>0||marks.some(({isRead})=>!isRead)||conversation.comments.some(({author})=>sameLogin(author,bot.login));if(!isPresent)
return[];return{login:bot.login,reviews:settle(bot.login,withoutRewordings(messages),{commit:head,since:headSince}),toldToResolveAt:lastToldToResolve(
bot,conversation),marks}})}function speaksOfReview(login,body){const comments=[{id:"",url:"",author:login,body,createdAt:""}];
return readBots({...NO_CONVERSATION,comments},"",[login]).some(({reviews,marks,toldToResolveAt})=>reviews.length+marks.length>
0||toldToResolveAt!==void 0)}function notesOnUnnamedBots({threads},named){const bots=botsToRead(named);const unread=threads.
map(({opening})=>opening.author).filter(login=>isBot(login)&&!bots.some(bot=>isBy(bot,login)));return Array.from(groupBy(
unread,login=>login),([login,{length}])=>`${login} opened ${count(length,"review thread")} that the gate does not count.\
 To count its findings, add this line under "sources" in the configuration: '${login}': {}`)}export{isHostedBot,botsToRead,readBots,speaksOfReview,notesOnUnnamedBots};
