import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{ACCESS,EXIT,findCheckout,openClient,remoteUrls,replaceFile,repositoryAddress}from"./chunk-5ZA7AOT4.js";import{
INTERRUPTS}from"./chunk-S4NEKPN7.js";import{ancestorsOf,commitsAhead,onlyBoundary,portsFor,pushedAt,readTextsAt}from"./chunk-Y5JFXQLZ.js";
import{Fetcher,codeChangeSince,collectFacts,evaluate,hasReviewedOwnChange,loadConfig,localWorkspace}from"./chunk-4WXG2SLN.js";
import{require_picocolors,rulingLines,withOutcome}from"./chunk-6LFVNP3Z.js";import"./chunk-YEOBUFWN.js";import"./chunk-3ZZCHGZG.js";
import{DEFAULT_CONFIG_PATH,DEFAULT_GATE_NAME,sourceConfig}from"./chunk-4RONZH2Y.js";import{htmlText,logLine,markdownCodeBlock,
markdownText,plainText,safeUrl}from"./chunk-Y7U6RYYV.js";import"./chunk-AC4IDMBL.js";import{GHOST,PAGE_INFO,
askAbout,headFields,headSchema,idSchema,isDispensable,pageOf,runsOn,statusesOn,wholeList,withBotTexts}from"./chunk-4TUYNEJJ.js";
import"./chunk-YB3XS4OX.js";import{distinctBlobs}from"./chunk-653V62XW.js";import{LIMITS,anchorOf,assessmentOf,
lastSaidOn,raisedOn}from"./chunk-GFMGVI2J.js";import{ACTOR,REPOSITORY,inRepository,listOf,loginSchema,timeSchema}from"./chunk-ACZNXHFY.js";
import{botsToRead,readBots}from"./chunk-BRPV5AAI.js";import{TitleIndex,groupBy,isBy,shareMostWords,wordsOf}from"./chunk-44NAWFKA.js";
import"./chunk-X7SQWJAL.js";import{oldestFirst}from"./chunk-PHSVCCBZ.js";import{NO_CONVERSATION,isBot,isUnknown}from"./chunk-LW72KVYF.js";
import{Api}from"./chunk-POKW6VHK.js";import{pLimit}from"./chunk-P5357JOS.js";import{InputError,isTrouble,messageOf}from"./chunk-74UWGH4J.js";
import{clip,count,int,listed,object,shortSha,string}from"./chunk-4T2YSGHK.js";import{__toESM}from"./chunk-6QKUWARJ.js";import{once}from"node:events";import path from"node:path";var COMMITS_A_QUERY=10;var LIST=`query Merged($owner: String!, $repo: String!, $after: String) { ${REPOSITORY} {
  page: pullRequests(states: MERGED, first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
    ${PAGE_INFO} nodes { number mergedAt updatedAt }
  }
} }`;var listedSchema=object({number:int(),mergedAt:timeSchema,updatedAt:timeSchema});var listSchema=inRepository(object(
{page:pageOf(listedSchema)}));async function listMerged(api,most){const merges=new Map;for(let after=null;;){const{page}=await api.
query(LIST,{after},listSchema);for(const{number,mergedAt}of page.nodes)merges.set(number,mergedAt);const latest=[...merges].
sort(([,a],[,b])=>oldestFirst(b,a)).slice(0,most);const[lastWanted,lastRead]=[latest[most-1]?.[1],page.nodes.at(-1)?.updatedAt];
if(!page.pageInfo.hasNextPage||lastWanted&&lastRead&&oldestFirst(lastRead,lastWanted)<=0)return latest.map(([number])=>number);
after=page.pageInfo.endCursor}}var HEADING=`query Heading($owner: String!, $repo: String!, $number: Int!) {
  ${REPOSITORY} { pullRequest(number: $number) { title url mergedAt } }
}`;var pullSchema=object({title:string(),url:string(),mergedAt:timeSchema.nullable()});var headingSchema=inRepository(object(
{pullRequest:pullSchema}));async function readMerged(api,host,number){const{mergedAt,...heading}=(await api.query(HEADING,
{number},headingSchema)).pullRequest;if(mergedAt===null)throw new InputError("It has not been merged.");const pull=await host.
pullRequest();const[commits,versions]=await Promise.all([readCommits(api,host.latest()),readVersions(api,number,host.latest())]);
return{number,...heading,mergedAt,pull,commits,versions}}async function readCommits(api,{pull,commits,forcePushes}){const replaced=forcePushes.
flatMap(({before})=>before??[]);const known=[...commits,...await commitsAhead(api,pull.baseBranch,replaced)];const{reviews,
threads}=pull.conversation;const reviewed=[...reviews,...threads].flatMap(({commit})=>commit??[]);const ids=new Set([...known.
map(({oid})=>oid),...reviewed,pull.head]);const answers=await askAbout(api,[...ids],{name:"PastChecks",perQuery:COMMITS_A_QUERY,
field:id=>`object(oid: "${id}") { ... on Commit { ${headFields({})} } }`,answer:headSchema.nullable(),tolerate:isDispensable});
const heads=answers.flatMap(([,head])=>head??[]);const runs=await withBotTexts(api,(await Promise.all(heads.map(head=>runsOn(
api,head)))).flat());return heads.map(head=>{const[id,ancestors]=[head.oid,ancestorsOf(head.oid,known)];const line=known.
filter(({oid})=>ancestors.has(oid));const forcePush=forcePushes.find(({after})=>after===id);return{id,parents:known.find(
({oid})=>oid===id)?.parents??[],since:pushedAt(head,[],forcePush),mergeBase:id===pull.head?pull.mergeBase:onlyBoundary(line,
id),checkRuns:runs.filter(({commit})=>commit===id),statuses:statusesOn(head)}})}var EDITS=`fullDatabaseId userContentEdi\
ts(first: 100) { nodes { diff editedAt editor ${ACTOR} } }`;var OPENING_EDITS=`comments(first: 1) { nodes { ${EDITS} } }`;
var editSchema=object({diff:string().nullable(),editedAt:timeSchema,editor:loginSchema});var versionsSchema=listOf(editSchema).
transform(edits=>edits.toReversed().flatMap(({diff,editedAt:at,editor:by=GHOST},place)=>diff===null?[]:{body:diff,edit:place>
0?{by,at}:void 0}));var postSchema=object({fullDatabaseId:idSchema,userContentEdits:versionsSchema.nullable()});var threadSchema=object(
{comments:listOf(postSchema)}).transform(({comments})=>comments);async function readVersions(api,number,{pull}){const{comments,
reviews,threads}=pull.conversation;const read=async(posts,list)=>posts.some(({edit})=>edit)?wholeList(api,number,list):[];
const openings=threads.map(({opening})=>opening);const lists=await Promise.all([read(comments,{field:"comments",selection:EDITS,
node:postSchema}),read(reviews,{field:"reviews",selection:EDITS,node:postSchema}),read(openings,{field:"reviewThreads",selection:OPENING_EDITS,
node:threadSchema})]);return new Map(lists.flat(2).map(post=>[post.fullDatabaseId,post.userContentEdits??[]]))}var page_default=":root {\n  color-scheme: light dark;\n  --text: light-dark(#1f2328, #e6edf3);\n  --muted: light-dark(#596\
36e, #9ba5b0);\n  --page: light-dark(#fff, #0d1117);\n  --panel: light-dark(#f6f8fa, #161b22);\n  --line: light-dark(#d1d9e\
0, #30363d);\n  --link: light-dark(#0969da, #6cb6ff);\n}\n.passed {\n  --tone: light-dark(#116329, #56d364);\n}\n.gaps_found,\n\
.stale {\n  --tone: light-dark(#b3202c, #ff8b84);\n}\n.human_needed {\n  --tone: light-dark(#7d4e00, #e3b341);\n}\n.pending {\n\
  --tone: var(--muted);\n}\n\n* {\n  box-sizing: border-box;\n  margin: 0;\n}\nbody {\n  background: var(--page);\n  color: var(-\
-text);\n  font:\n    15px/1.5 system-ui,\n    sans-serif;\n  overflow-wrap: anywhere;\n}\nmain {\n  max-width: 62rem;\n  margin\
: auto;\n  padding: clamp(1rem, 4vw, 2.5rem);\n}\nh1 {\n  font-size: clamp(1.3rem, 4vw, 1.6rem);\n  line-height: 1.25;\n  lett\
er-spacing: -0.01em;\n}\nh2 {\n  font-size: 1.15rem;\n}\nh3 {\n  font-size: 1em;\n  font-weight: 500;\n}\nsection {\n  margin-top:\
 2rem;\n}\nsection > * + * {\n  margin-top: 0.5rem;\n}\nheader,\nsection > p,\nsmall,\nsummary,\ndt,\nth {\n  color: var(--muted);\n\
}\na {\n  color: var(--link);\n  text-decoration: none;\n}\na:hover {\n  text-decoration: underline;\n}\nul {\n  padding-left: 1.\
2rem;\n}\nul > li + li {\n  margin-top: 0.3rem;\n}\nsmall {\n  display: block;\n}\ncode,\npre {\n  font:\n    0.9em/1.5 ui-monospac\
e,\n    monospace;\n}\npre {\n  padding: 0.75rem 1rem;\n  border-radius: 8px;\n  background: var(--panel);\n  white-space: pre-\
wrap;\n}\ntable {\n  width: 100%;\n  max-width: 40rem;\n  border-collapse: collapse;\n  font-variant-numeric: tabular-nums;\n}\n\
th,\ntd {\n  padding: 0.4rem 0 0.4rem 0.75rem;\n  border-bottom: 1px solid var(--line);\n  text-align: right;\n}\nth {\n  font-\
size: 0.85em;\n  font-weight: 500;\n  vertical-align: bottom;\n  overflow-wrap: normal;\n}\n:is(th, td):first-child {\n  min-w\
idth: 9.5rem;\n  padding-left: 0;\n  text-align: left;\n}\n\n.summary {\n  display: grid;\n  grid-template-columns: repeat(auto\
-fit, minmax(min(20rem, 100%), 1fr));\n  gap: 0.75rem;\n  margin-top: 1.5rem;\n}\n.summary > div {\n  padding: 0.9rem 1.1rem;\
\n  border-radius: 8px;\n  background: var(--panel);\n}\n.summary b {\n  display: block;\n  font-size: 1.75rem;\n  font-weight:\
 600;\n  line-height: 1.3;\n}\n\n.round {\n  display: inline-grid;\n  place-items: center;\n  min-width: 2.1rem;\n  height: 1.6r\
em;\n  padding: 0 0.4rem;\n  border: 1px solid transparent;\n  border-radius: 0.8rem;\n  background: color-mix(in srgb, var(\
--tone) 15%, var(--page));\n  color: var(--tone);\n  font-size: 0.85rem;\n  font-style: normal;\n  font-weight: 600;\n  white\
-space: nowrap;\n}\n.round.unreviewed {\n  border: 1px dashed var(--tone, var(--muted));\n  background: none;\n}\n.legend {\n  \
display: flex;\n  flex-wrap: wrap;\n  gap: 0.3rem 1rem;\n  font-size: 0.85em;\n}\n.legend .round {\n  min-width: 1.6rem;\n  hei\
ght: 1.3rem;\n  vertical-align: middle;\n}\n\n.pulls {\n  border: 1px solid var(--line);\n  border-radius: 8px;\n}\narticle {\n  \
display: grid;\n  grid-template: auto 1fr / 1fr 1fr 13rem;\n  gap: 0 1rem;\n  padding: 0.7rem 1rem;\n  align-items: start;\n}\
\narticle + article {\n  border-top: 1px solid var(--line);\n}\narticle ol {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.4r\
em 0;\n  padding: 0;\n}\narticle ol li {\n  position: relative;\n  margin-right: 0.6rem;\n}\narticle ol li:not(:last-child)::af\
ter {\n  content: '';\n  position: absolute;\n  left: 100%;\n  width: 0.65rem;\n  margin-left: 1px;\n  border-top: 1px solid v\
ar(--line);\n}\narticle p {\n  grid-area: 1 / 3 / span 2;\n  color: var(--muted);\n  font-size: 0.85em;\n}\narticle p b {\n  col\
or: var(--tone);\n  font-weight: 600;\n  display: block;\n}\narticle p b::first-letter {\n  text-transform: uppercase;\n}\ndeta\
ils {\n  grid-column: 1 / 3;\n  font-size: 0.85em;\n}\ndetails ul {\n  margin-top: 0.4rem;\n  font-size: 0.9rem;\n}\nsummary {\n \
 width: fit-content;\n  cursor: pointer;\n}\n\n@media (width < 44rem) {\n  article {\n    display: flex;\n    flex-direction: c\
olumn;\n    gap: 0.4rem;\n  }\n}\n";var MOST_LISTED=20;var STATUS_WORDS={gaps_found:{mark:"\u2717",round:"open blockers",merge:"held by a blocker"},human_needed:{
mark:"?",round:"questions for a person",merge:"held for a person"},stale:{mark:"!",round:"stale report",merge:"held by a\
 stale report"},pending:{mark:"\u2026",round:"waiting for a review or job",merge:"still waiting"},passed:{mark:"\u2713",
round:"passed",merge:"passed"}};var ROUND="A round is a commit that a bot reviewed, or the one that was merged.";var LIMITS2=[
"With the gate in place, authors would have acted differently, so later rounds would not have happened as they did.","Gi\
tHub keeps no time for resolving a thread, so every resolution counts as made at the merge.","Changed code is not a conf\
irmed defect: the author may have changed it for another reason, or to quiet the bot.","No findings file was read, and n\
o command or prover was run. What a prover would have examined went to a person."];var sum=amounts=>amounts.reduce((total,amount)=>total+
amount,0);var points=lines=>lines.map(line=>({cells:[line]}));var reviewsOf=({rounds})=>rounds.filter(({reviewed})=>reviewed).
length;var markOf=({status,blocking,human})=>`${STATUS_WORDS[status].mark}${status==="passed"?"":blocking||human||""}`;var mergeWords=({
status,unreviewed})=>STATUS_WORDS[status].merge+(unreviewed?", unreviewed":"");function summarise({pulls}){const amountOf=test=>pulls.
filter(test).length;const passed=pulls.filter(pull=>pull.passed_in_round);const[needed,taken]=[sum(passed.map(pull=>pull.
passed_in_round??0)),sum(passed.map(reviewsOf))];const heldAgain=amountOf(({rounds,passed_in_round:first})=>first&&rounds.
slice(first).some(({status})=>status!=="passed"&&status!=="pending"));const held=amountOf(({status})=>status!=="passed");
const overBlocker=amountOf(({status})=>status==="gaps_found");const unreviewed=amountOf(pull=>pull.unreviewed);const asked=sum(
pulls.map(pull=>pull.asked));const advice=pulls.flatMap(({findings})=>findings).filter(({outcome})=>outcome==="advisory");
const cost=sum(pulls.map(pull=>pull.advice_later_changed));const group=(label,figure,...sentences)=>({label,figure,sentences:sentences.
filter(Boolean).join(" ")});return[group("Rounds needed to pass",passed.length>0?`${needed} of ${taken}`:"None passed",`\
Of ${count(amountOf(reviewsOf),"pull request")} that bots reviewed, ${passed.length||"none"} reached a round that the ga\
te would have passed.`,taken>0&&`Those took ${count(taken,"round")} of review, and needed ${needed}.`,heldAgain>0&&`A la\
ter round would have held ${heldAgain} again.`),group("Merges held",`${held} of ${pulls.length}`,`The gate would have he\
ld ${held?`${count(held,"merge")}, ${overBlocker||"none"} over an open blocker`:"no merge"}.`,unreviewed>0&&`${count(unreviewed,
"pull request")} merged with changes that no bot had reviewed.`),group("Questions",`${asked}`,`The gate would have put ${asked?
count(asked,"question"):"no question"} to a person.`),group("Possible cost",count(cost,"finding"),`Of the findings that \
bots graded as blockers, the gate would have let ${advice.length||"none"} pass as advice.`,advice.length>0&&`Authors lat\
er changed the code at ${cost||"none"} of those.`,cost>0&&"Each may be a real defect that could have merged.")]}function whyEmpty({
repository,pulls,skipped,stopped}){if(pulls.some(pull=>reviewsOf(pull)+pull.findings.length>0))return void 0;if(pulls.length>
0)return`There is nothing to replay: no bot that the gate reads reviewed the ${count(pulls.length,"pull request")} read \
from ${repository} before the merge.`;return skipped.length>0||stopped?`No pull request of ${repository} could be replay\
ed.`:`There is nothing to replay: ${repository} has no merged pull requests.`}function replayParts(replay){const{repository,
configuration,pulls,reviewers,skipped,stopped}=replay;const recurring=replay.recurring.slice(0,MOST_LISTED);const rulings=recurring.
flatMap(({ruling})=>ruling??[]);const costly=pulls.flatMap(({number,url,findings})=>findings.filter(({outcome,changed})=>outcome===
"advisory"&&changed).map(({title,thread_url=url})=>({cells:[`#${number} ${title}`],url:thread_url})));const remedy=`To g\
o on, run it again with --pr ${stopped?.remaining.join(",")??""} in place of any --last or --pr.`;const omissions={stopped:{
heading:"Stopped early",rows:points(stopped?[stopped.why,remedy]:[])},skipped:{heading:"Skipped",rows:points(skipped.map(
({number,why})=>`#${number}: ${why}`))}};if(whyEmpty(replay))return omissions;return{summary:{heading:`What the gate wou\
ld have done on ${count(pulls.length,"merged pull request")} of ${repository}`,rows:points(summarise(replay).map(({sentences})=>sentences))},
...omissions,pulls:{heading:"Pull requests",lead:`${ROUND} \u2717 open blockers, ? questions, \u2026 waiting, \u2713 passed, ( ) not re\
viewed`,columns:["Pull request","Rounds","At the merge"],rows:pulls.map(pull=>{const marks=pull.rounds.map(round=>round.
reviewed?markOf(round):`(${markOf(round)})`);const title=clip(`#${pull.number} ${pull.title}`,40);return{cells:[title,marks.
join(" "),mergeWords(pull)],url:pull.url}})},cost:{heading:"Advice whose code was changed later",lead:`Read these to jud\
ge the cost.${costly.length>MOST_LISTED?` They are ${MOST_LISTED} of ${costly.length}.`:""}`,rows:costly.slice(0,MOST_LISTED)},
reviewers:{heading:"Reviewers",columns:["Bot","Graded as blockers","After its first review","Code changed later"],rows:reviewers.
map(bot=>({cells:[bot.name,bot.blockers,bot.late,bot.changed].map(String)}))},recurring:{heading:"Raised in several pull\
 requests",rows:points(recurring.map(each2=>`${each2.title} (${listed(each2.pulls.map(pull=>`#${pull}`))})`)),...rulings.
length>0&&{lead:"To overrule one for good, give its entry a reason and add it to the configuration.",yaml:["rulings:",...rulings].
join("\n")}},limits:{heading:"What a replay cannot know",rows:points([...LIMITS2,`Every round was judged by ${configuration}\
.`])}}}var each=(values,render)=>values.map(render).join("\n");function link(text,url){const words=htmlText(text).replace(/`([^`]+)`/g,
"<code>$1</code>");return url&&safeUrl(url)?`<a href="${url}">${words}</a>`:words}function renderReplayPage(replay){const figures=each(
summarise(replay),({label,figure,sentences})=>`<div><dt>${label}</dt><dd><b>${figure}</b>${sentences}</dd></div>`);const legend=Object.
entries(STATUS_WORDS).filter(([shown])=>replay.pulls.some(({rounds})=>rounds.some(({status})=>status===shown))).map(([status,
{mark,round}])=>`<span><i class="round ${status}">${mark}</i> ${round}</span>`);const parts=each(Object.entries(replayParts(
replay)),([name,part])=>{if(name==="summary")return`<h1>${htmlText(part.heading)}</h1><dl class="summary">${figures}</dl\
>`;if(name!=="pulls")return part.rows.length>0?section(part):"";return`<section><h2>${part.heading}</h2><p>${ROUND}</p>
<p class="legend">${legend.join("")}<span><i class="round unreviewed"></i> not reviewed</span></p>
<div class="pulls">${each(replay.pulls,timeline)}</div></section>`});return`<!doctype html><html lang="en"><meta charset\
="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Convergence Gate: a replay of ${htmlText(replay.repository)}</title><style>${page_default}</style>
<main><header>Convergence Gate replay</header>${htmlText(whyEmpty(replay)??"")}${parts}</main></html>
`}function timeline(pull){const{number,title,url,status,rounds,findings,passed_in_round:first}=pull;const step=(round,place)=>`\
<li class="round ${round.status}${round.reviewed?"":" unreviewed"}"
title="Round ${place+1}, ${shortSha(round.commit)}: ${STATUS_WORDS[round.status].round}">${markOf(round)}</li>`;const blockers=`\
<details><summary>${count(findings.length,"finding")} graded as blocking</summary>
<ul>${each(findings,finding=>blocker(finding,rounds))}</ul></details>`;return`<article><h3>${link(`#${number} ${title}`,
url)}</h3><ol>${each(rounds,step)}</ol>
<p><b class="${status}">${mergeWords(pull)}</b>${first?`First passed in round ${first}`:"No reviewed round passed"}</p>
${findings.length>0?blockers:""}</article>`}var FATES={human:"for a person to decide",advisory:"advice"};function blocker(finding,rounds){
const{title,file,thread_url,source,commit,outcome,changed}=finding;const round=rounds.findIndex(other=>other.commit===commit)+
1;const fate=`${round?`Round ${round}`:shortSha(commit)}: ${FATES[outcome]??outcome}`;const facts=[fate,changed&&"code c\
hanged later",file,source].filter(Boolean);return`<li>${link(title,thread_url)}<small>${htmlText(facts.join(" \xB7 "))}<\
/small></li>`}function section({heading,lead,columns,rows,yaml}){const cellsOf=({cells,url},tag)=>each(cells,(cell,column)=>`\
<${tag}>${link(cell,column===0?url:void 0)}</${tag}>`);const body=columns?`<table><tr>${cellsOf({cells:columns},"th")}</\
tr>${each(rows,row=>`<tr>${cellsOf(row,"td")}</tr>`)}</table>`:`<ul>${each(rows,row=>cellsOf(row,"li"))}</ul>`;const code=yaml?
`<pre>${htmlText(yaml)}</pre>`:"";return`<section><h2>${heading}</h2>${lead?`<p>${lead}</p>`:""}${body}${code}</section>`}var import_picocolors=__toESM(require_picocolors(),1);var joined=(blocks,gap)=>blocks.filter(Boolean).join(gap);function renderParts(replay,render){const parts=Object.values(
replayParts(replay)).filter(({rows})=>rows.length>0);return joined([whyEmpty(replay),...parts.map(render)],"\n\n")}function renderReplayText(replay,colour){
const{bold,dim}=import_picocolors.default.createColors(colour);return renderParts(replay,({heading,lead,columns,rows,yaml})=>{
const all=columns?[{cells:columns},...rows]:rows;const widths=columns?.map((_,at)=>Math.max(...all.map(({cells})=>cells[at]?.
length??0)));const lines=all.map(({cells,url})=>{const padded=cells.map((cell,at)=>logLine(cell).padEnd(widths?.[at]??0));
return`${columns?"  ":"  - "}${joined([...padded,safeUrl(url)&&dim(url)],"  ")}`.trimEnd()});return joined([bold(heading),
lead,...lines,yaml&&`
${plainText(yaml)}`],"\n")})}var renderReplayMarkdown=replay=>renderParts(replay,({heading,lead,columns,rows,yaml})=>{const linked=rows.
map(({cells:[first="",...others],url})=>[markdownText(first)+(url&&safeUrl(url)?` ([open](${url}))`:""),...others.map(markdownText)]);
const lines=columns?[columns,columns.map(()=>"---"),...linked].map(cells=>`| ${cells.join(" | ")} |`):linked.map(cells=>`\
- ${cells.join(" ")}`);const code=yaml&&markdownCodeBlock(yaml,"yaml");return joined([`## ${markdownText(heading)}`,lead,
lines.join("\n"),code],"\n\n")});function findRounds(merged,config){const mergedAt=Date.parse(merged.mergedAt);const reviews=findReviews(merged,config).filter(
({at})=>at<=mergedAt);const pushes=orderPushes(merged,reviews);const heads=pushes.map(({commit,at:since},place)=>{const until=pushes[place+
1]?.at??Infinity;const own=reviews.filter(review=>review.commit?commit.id.startsWith(review.commit):since<=review.at&&review.
at<until);const results=own.filter(({at,hasResult})=>hasResult&&at>=since);const reviewedAt=[...new Map(results.map(({login,
at})=>[login,at])).values()];return{commit,since,until,own,reviewedAt:reviewedAt.sort((a,b)=>a-b)}});const rounds=heads.
filter(head=>head.own.length>0||head===heads.at(-1));let lastEnd=-Infinity;return rounds.map(({commit,since,until,reviewedAt},place)=>{
const later=rounds.slice(place+1).flatMap(round=>[...round.reviewedAt,mergedAt]);const end=Math.min(Math.max(until-1,...reviewedAt),
...later.map(at=>at-1),mergedAt);const start=Math.min(Math.max(since,lastEnd+1),end);lastEnd=end;return{commit,start,reviewedAt:reviewedAt.
filter(at=>at<end),end}})}function findReviews({pull,commits,versions},config){const named=Object.keys(config.sources);const isHeeded=({
login})=>!sourceConfig(config,login).ignore;const bots=botsToRead(named).filter(isHeeded);const{comments,reviews,threads,
reactions}=pull.conversation;if(reviews.some(({commit,author})=>!commit&&bots.some(bot=>isBy(bot,author))))throw new InputError(
"A commit that a bot reviewed is no longer on GitHub.");const read=(part,head="")=>readBots({...NO_CONVERSATION,...part},
head,named);const texts=comments.flatMap(post=>(versions.get(post.id)??[]).map(text=>({...post,...text})));return[...read(
{comments,reviews,threads,reactions}),...texts.flatMap(post=>read({comments:[post]})),...commits.flatMap(({id,checkRuns,
statuses})=>read({checkRuns,statuses},id))].filter(isHeeded).flatMap(({login,reviews:said})=>said.flatMap(({state,findings,
commit,at})=>{const hasResult=state==="complete"||findings.length>0;return hasResult||state==="failed"?{login,commit,at:Date.
parse(at),hasResult}:[]})).sort((a,b)=>b.at-a.at)}function orderPushes({pull,commits},reviews){const times=new Map;const pushes=commits.
map(commit=>{const earliest=Math.max(Date.parse(commit.since),...commit.parents.map(id=>times.get(id)??0));const firstReview=reviews.
findLast(review=>review.commit&&commit.id.startsWith(review.commit));const at=Math.min(earliest,firstReview?.at??Infinity);
times.set(commit.id,at);return{commit,at}});pushes.sort((a,b)=>a.at-b.at);const[head,last]=[commits.find(({id})=>id===pull.
head),pushes.at(-1)];if(head&&last&&last.commit!==head)pushes.push({commit:head,at:Math.max(Date.parse(pull.headSince),last.
at+1)});return pushes}function pullRequestAt({pull,versions,mergedAt},{commit,start},moment){const hasHappened=({at})=>Date.
parse(at)<=moment;const asWritten=post=>{if(!post.edit||hasHappened(post.edit))return post;const all=versions.get(post.id)??
[];return{...post,edit:void 0,...all.findLast(({edit})=>!edit||hasHappened(edit))??all[0]}};const posted=posts=>posts.filter(
({createdAt})=>hasHappened({at:createdAt})).map(asWritten);const{comments,reviews,threads,reactions}=pull.conversation;const submittedAt=new Map(
reviews.map(each2=>[each2.id,each2.createdAt]));const[headSince,now]=[new Date(start).toISOString(),new Date(moment).toISOString()];
const{readySince=headSince,requests=[]}=pull.prospects??{};return{...pull,head:commit.id,headSince,shownAt:void 0,now,prospects:{
readySince:hasHappened({at:readySince})?readySince:headSince,isDraft:false,requests:requests.filter(hasHappened),recentReviewers:[]},
conversation:{comments:posted(comments),reviews:posted(reviews),threads:threads.filter(({reviewId,opening})=>hasHappened(
{at:submittedAt.get(reviewId)??opening.createdAt})).map(thread=>({...thread,opening:asWritten(thread.opening),replies:posted(
thread.replies),...!hasHappened({at:mergedAt})&&{resolved:false,resolvedBy:void 0}})),reactions:reactions.filter(hasHappened),
checkRuns:commit.checkRuns.filter(hasHappened),statuses:commit.statuses.filter(hasHappened)}}}var READ_AHEAD={files:250,bytesEach:5e4};var withoutWorkflow=config=>({...config,checks:config.checks.filter(({job})=>job!==
void 0),sources:Object.fromEntries(Object.entries(config.sources).filter(([name,{required}])=>isBot(name)||!required)),evidence:{
...config.evidence,prover:false}});async function replayPull(merged,{host,repository},{config,configPath}){const earlierRounds=findRounds(
merged,config);const mergedRound=earlierRounds.pop();if(mergedRound?.commit.id!==merged.pull.head)throw new InputError("\
The commit that was merged is no longer on GitHub.");const fetcher=new Fetcher(rememberingFiles(repository));await readAhead(
fetcher,merged.pull,[...earlierRounds,mergedRound]);const runs=[];let memory={records:[]};const pastHost={...host,memory:()=>Promise.
resolve(memory)};async function runAt(moment,round,mergeBase){const pull={...pullRequestAt(merged,round,moment),mergeBase};
const request={mode:"full",pull,reviews:[],answers:[],config,configPath};const{facts}=await collectFacts(pastHost,fetcher,
request);const run=await fetcher.settle(()=>evaluate(facts,config));memory={records:[{record:run.record,storedAt:new Date(
moment).toISOString()}]};runs.push(run);return{...run,history:facts.history}}const rounds=[];async function play(round){
const{id,mergeBase=await repository.mergeBase(id,merged.pull.mergeBase)}=round.commit;if(isUnknown(mergeBase))throw new InputError(
`A round cannot be judged: ${mergeBase.unknown}.`);fetcher.objects.forgetMemos();for(const moment of[round.start,...round.
reviewedAt])await runAt(moment,round,mergeBase);const run=await runAt(round.end,round,mergeBase);if(round===mergedRound||
hasReview(run))rounds.push(await fetcher.settle(()=>describeRound(run)));return run}for(const round of earlierRounds)await play(
round);const{result,history}=await play(mergedRound);const items=runs.flatMap(run=>run.result.items);const findings=await fetcher.
settle(()=>describeFindings(runs,items,history));return structuredClone({number:merged.number,title:merged.title,url:merged.
url,status:result.status,rounds,passed_in_round:rounds.findIndex(({status,reviewed})=>reviewed&&status==="passed")+1||null,
unreviewed:!rounds.at(-1)?.reviewed,asked:new Set(items.filter(({outcome})=>outcome==="human").map(({id})=>id)).size,advice_later_changed:findings.
filter(({outcome,changed})=>outcome==="advisory"&&changed).length,findings})}var hasReview=({record:{head,sources,findings}})=>sources.
some(({reviewed})=>reviewed?.some(({commit})=>commit===head))||findings.some(finding=>isBot(finding.source)&&lastSaidOn(
finding)===head);function describeRound({result,record,history}){return{commit:result.head,status:result.status,reviewed:record.
sources.some(source=>isBot(source.name)&&hasReviewedOwnChange(source,history)),blocking:withOutcome(result,"blocking").length,
human:withOutcome(result,"human").length,advisory:withOutcome(result,"advisory").length}}function describeFindings(runs,items,merged){
const blockers=runs.flatMap(({record})=>record.findings).filter(raisedOn);const itemsOf=groupBy(items,({id})=>id);return[
...groupBy(blockers,({id})=>id).values()].flatMap(([first])=>{if(!first||!isBot(first.source))return[];const{id,source,title,
file,critical}=first;const[shown=[],{outcome,rule}]=[itemsOf.get(id),assessmentOf(first)];const change=codeChangeSince(anchorOf(
first),merged);return{...{source,title,file,critical,thread_url:shown.at(-1)?.thread_url},commit:anchorOf(first).commit,
outcome:shown.findLast(item=>item.outcome!=="ok"&&item.outcome!=="info")?.outcome??outcome,late:rule!=="first_pass",changed:change!==
void 0&&!isUnknown(change)}})}async function readAhead(fetcher,pull,rounds){await fetcher.readChange(pull);await fetcher.
settle(()=>{const trees=rounds.map(({commit})=>fetcher.objects.tree(commit.id));const files=trees.flatMap(tree=>isUnknown(
tree)?[]:(pull.someChangedPaths??[]).flatMap(path2=>tree.get(path2)??[]));const small=distinctBlobs(files).filter(({size})=>size<=
READ_AHEAD.bytesEach);for(const file of small.slice(0,READ_AHEAD.files))fetcher.objects.text(file)})}function rememberingFiles(repository){
const answers=new Map;return{...repository,textsAt(...question){const answer=answers.get(String(question))??repository.textsAt(
...question);answers.set(String(question),answer);return answer}}}var REASON="Say why this does not apply here";function totalsOf(pulls){const findings=pulls.flatMap(({number,findings:findings2})=>findings2.
map(each2=>({...each2,number})));const reviewers=[...groupBy(findings,({source})=>source)].map(([name,own])=>({name,blockers:own.
length,late:own.filter(({late})=>late).length,changed:own.filter(({changed})=>changed).length}));return{reviewers,recurring:findRecurring(
new Set(findings))}}function findRecurring(ungrouped){const index=new TitleIndex(ungrouped,({title})=>title);const recurring=[];
for(const{title}of ungrouped){const words=wordsOf(title);const group=index.matching(words).map(({value})=>value).filter(
other=>ungrouped.has(other)&&shareMostWords(words,wordsOf(other.title)));for(const finding of group)ungrouped.delete(finding);
const numbers=[...new Set(group.map(({number})=>number))];if(numbers.length<2)continue;const rulable=group.filter(({critical,
outcome})=>!critical&&outcome!=="accepted");const files=[...new Set(rulable.flatMap(({file})=>file??[]))];const ruling=files.
length>0?rulingLines({finding:title,files,reason:REASON}):void 0;recurring.push({title,pulls:numbers,ruling})}return recurring.
sort((a,b)=>b.pulls.length-a.pulls.length)}var PULLS_AT_ONCE=4;async function readConfig(api,{configFile,config:inRepository2,preset},{cwd}){const workspace=localWorkspace(
cwd,{followLinksOut:true});const[file]=await workspace.read(configFile===void 0?[]:[configFile],LIMITS.configBytes);if(file&&
"problem"in file)throw new InputError(file.problem);const text=file?.text??(await readTextsAt(api,"HEAD",[inRepository2],
LIMITS.configBytes)).get(inRepository2);if(text===void 0&&inRepository2!==DEFAULT_CONFIG_PATH)throw new InputError(`The \
default branch has no ${inRepository2}. For a file on this disk, use --config-file.`);const config=withoutWorkflow(loadConfig(
text,configFile??inRepository2,{presetFlag:preset}));const configuration=configFile??`today's ${inRepository2} on the de\
fault branch`;return{config,configuration:text===void 0?`the preset "${config.preset}"`:configuration}}async function replayEach(numbers,openApi,settings,context){
const ended=new Map;const[stop,underWay]=[new AbortController,new Set];async function replayOne(number){if(stop.signal.aborted)
return;context.showProgress(`Replayed ${ended.size} of ${numbers.length} pull requests`);const api=openApi();const ports=portsFor(
api,{number,name:DEFAULT_GATE_NAME});underWay.add(api);try{ended.set(number,await replayPull(await readMerged(api,ports.
host,number),ports,settings))}catch(error){if(isTrouble(error,"forbidden"))stop.abort(`GitHub refused to show #${number}\
. ${ACCESS}`);else if(!isTrouble(error,"rate_limited"))ended.set(number,{number,why:messageOf(error)});else stop.abort(`\
GitHub's rate limit lifts in ${Math.ceil((error.details.waitMs??0)/6e4)} min.`)}underWay.delete(api)}const interrupt=stop.
abort.bind(stop,"The replay was interrupted.");for(const signal of INTERRUPTS)process.once(signal,interrupt);const limit=pLimit(
PULLS_AT_ONCE);await Promise.race([once(stop.signal,"abort"),Promise.all(numbers.map(each2=>limit(replayOne,each2)))]);for(const signal of INTERRUPTS)
process.off(signal,interrupt);for(const api of underWay)api.abandon();context.showProgress("");const results=numbers.flatMap(
number=>ended.get(number)??[]);const remaining=numbers.filter(number=>!ended.has(number));return{pulls:results.filter(result=>"\
rounds"in result),skipped:results.filter(result=>"why"in result),stopped:remaining.length>0?{why:String(stop.signal.reason),
remaining}:void 0}}async function runReplay(options,context,typed){const{cwd,env}=context;const checkout=typed===void 0?
await findCheckout(cwd,env):void 0;const address=repositoryAddress(env,checkout?await remoteUrls(checkout):[],typed);const client=await openClient(
address,env);const openApi=()=>new Api(client,address);const{config,configuration}=await readConfig(openApi(),options,context);
const numbers=[...new Set(options.pr??await listMerged(openApi(),options.last))];const replayed=await replayEach(numbers,
openApi,{config,configPath:options.config},context);const{pulls,skipped,stopped}=replayed;const repository=`${address.owner}\
/${address.repo}`;const replay={version:1,repository,configuration,...replayed,...totalsOf(pulls)};context.print({json:replay,
text:()=>renderReplayText(replay,context.colour),markdown:()=>renderReplayMarkdown(replay)});if(stopped||pulls.length===
0&&skipped.length>0)context.exitCode=EXIT.internalError;if(options.html===void 0)return;await replaceFile(path.resolve(cwd,
options.html),renderReplayPage(replay));context.tell(`Wrote ${options.html}`)}export{runReplay};
