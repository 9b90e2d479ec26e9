import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{percentDecoded,placeOf}from"./chunk-X7SQWJAL.js";import{sameLogin}from"./chunk-LW72KVYF.js";import{boolean,
clip,object,string}from"./chunk-4T2YSGHK.js";function groupBy(values,keyOf){const groups=new Map;for(const value of values){const key=keyOf(value);const group=groups.
get(key);if(group)group.push(value);else groups.set(key,[value])}return groups}var firstOfEachId=values=>[...groupBy(values,
({id})=>id).values()].flatMap(namesakes=>namesakes.slice(0,1));function batchesOf(items,most,heaviest=Infinity,weigh=()=>0){
const batches=[];let weight=0;for(const item of items){const last=batches.at(-1);weight+=weigh(item);if(last&&last.length<
most&&weight<=heaviest){last.push(item)}else{batches.push([item]);weight=weigh(item)}}return batches}var isBy=(bot,login)=>[bot.login,...bot.aliases??[]].some(name=>sameLogin(name,login));var isAltered=(bot,{edit})=>edit!==
void 0&&!isBy(bot,edit.by);var isOwnWord=(bot,post)=>isBy(bot,post.author)&&!isAltered(bot,post);var lastWrittenAt=({edit,
createdAt})=>edit?.at??createdAt;import{createHash}from"node:crypto";var LETTERS="abcdefghijkmnpqrstuvwxyz";var DIGITS="0123456789";var PLACES=[LETTERS,DIGITS,
LETTERS,DIGITS,LETTERS,DIGITS];var looksLikeId=word=>/^(?:[a-z]\d){3}$/i.test(word);function itemId(...parts){const hash=createHash(
"sha256").update(JSON.stringify(parts)).digest();return PLACES.map((alphabet,place)=>alphabet.charAt(hash.readUInt16BE(place*
2)%alphabet.length)).join("")}var IdPool=class{#taken;#namesakes=new Map;constructor(taken){this.#taken=new Set(taken)}next(...parts){
const name=parts.join("\0");for(let attempt=this.#namesakes.get(name)??0;;attempt++){const id=itemId(...parts,attempt);if(this.#taken.
has(id))continue;this.#taken.add(id);this.#namesakes.set(name,attempt+1);return id}}};var TOP_GRADES=["critical","p0"];var GRADES={blocker:[...TOP_GRADES,"blocker","blocking","major","high","important","err\
or","fatal","p1"],warning:["warning","warn","medium","moderate","minor","p2"],info:["info","information","informational",
"low","trivial","nit","nitpick","nonblocking","nonblocker","note","notice","optional","praise","preexisting","suggestion",
"p3","p4","p5"]};var SEVERITIES=["blocker","warning","info"];var LONGEST_LABEL=100;var EMOJI=new RegExp("\\p{Extended_Pic\
tographic}|(?<!\\w):\\w+:(?!\\w)","gu");var TWO_PART_GRADE=/\b(?:no[nt][\s\p{P}]?(block(?:ing|er))|pre[\s\p{P}]?existing)/gu;
var FILLERS=["severity","priority","risk","issue"];function gradesIn(label){if(label.length>LONGEST_LABEL)return[label];
const plain=label.toLowerCase().replace(EMOJI," ").replace(TWO_PART_GRADE,(_,blocking)=>blocking?`non${blocking}`:"preex\
isting");return(plain.match(/[\p{L}\p{N}]+/gu)??[]).filter(word=>!FILLERS.includes(word))}function severityOf(label){const severities=gradesIn(
label).map(word=>SEVERITIES.find(each=>GRADES[each].includes(word)));return severities.includes(void 0)?void 0:gravestOf(
severities)}var gravestOf=severities=>SEVERITIES.find(each=>severities.includes(each));var isTopGrade=label=>!/\bno[nt][\s\p{P}]?critical/iu.
test(label)&&gradesIn(label).some(word=>TOP_GRADES.includes(word));var FENCE=/^([ \t]*)(`{3,}|~{3,})([^`]*)$/;var BLOCK_END=/^\n*<\/(?:details|blockquote|dd)>|^\n+---(?:\n|$)/;var BLOCK_TAG=/<!--|<(\/?)details\b/g;
var DECORATION=/<\/?(?:a|b|blockquote|br|code|dd|dl|em|h[1-6]|img|p|picture|source|strong|sub|summary|sup)(?:[\s/][^<>]*)?>|!\[[^[\]\n]*\]\([^()\s]*\)/g;
var IMAGE_TEXT=/\balt="([^"\n]{1,60})"|!\[([^[\]\n]{1,60})\]/g;var ENTITIES={lt:"<",gt:">",quot:'"',apos:"'",amp:"&"};var normalized=body=>body.
replace(/\r\n?|[\u2028\u2029]/g,"\n").replace(/[\u200B\uFEFF]/g,"");var unquoted=text=>text.replace(/^(?:> ?){1,8}/gm,"");
var withoutQuotations=text=>text.replace(/^ {0,3}>.*/gm,"");var withoutMarkers=text=>text.replace(/^(?:\s*<!--[^<>]*>){1,8}/,
"");function withoutCode(text){const lines=/```|~~~/.test(text)?text.split("\n"):[text];let open;for(const[at,line]of lines.
entries()){if(open&&line.includes("<details"))open.quotesFolds=true;if(line==="</blockquote></details>"&&!open?.quotesFolds)
open=void 0;const[,indent="",fence,info=""]=FENCE.exec(line)??[];if(fence===void 0)continue;const language=info.trim();const isLast=language===
""&&BLOCK_END.test(lines.slice(at+1,at+5).join("\n"));if(!open){if(!isLast)open={fence,at,mostIndent:language==="diff"?indent.
length:Infinity}}else if(fence.startsWith(open.fence)&&language===""&&(isLast||indent.length<=open.mostIndent)){for(let inside=open.
at;inside<=at;inside++)lines[inside]=" ".repeat(lines[inside]?.length??0);open=void 0}}return lines.join("\n").replace(/`[^`\n]+`/g,
span=>span.replace(/[<[]/g," "))}function partsOf(text,opening){const matches=[...withoutCode(text).matchAll(new RegExp(
opening,`${opening.flags}dgm`))];return matches.map((match,place)=>{const spans=Object.entries(match.indices?.groups??{});
return{groups:Object.fromEntries(spans.map(([name,span])=>[name,span&&text.slice(...span)])),text:text.slice(match.index+
match[0].length,matches[place+1]?.index)}})}function visible(text){const markup=withoutCode(text);const tags=new RegExp(
BLOCK_TAG);let[shown,from,depth]=["",0,0];for(let tag=tags.exec(markup);tag&&depth>=0;tag=tags.exec(markup)){if(depth===
0)shown+=text.slice(from,tag.index);const closer=tag[0]==="<!--"?"-->":">";const end=markup.indexOf(closer,tags.lastIndex);
from=tags.lastIndex=end<0?text.length:end+closer.length;if(tag[0]!=="<!--")depth+=tag[1]?-1:1}return withoutDecoration(depth===
0?shown+text.slice(from):shown).trim()}function withoutDecoration(text){let[plain,from]=["",0];for(const tag of withoutCode(
text).matchAll(DECORATION)){plain+=text.slice(from,tag.index);from=tag.index+tag[0].length}return(plain+text.slice(from)).
replaceAll("&nbsp;"," ")}var withoutEntities=html=>html.replace(/&(?:#(\d{1,5}|x[\da-f]{1,4})|(\w{2,4}));/gi,(entity,number,name)=>number?
String.fromCodePoint(Number(`0${number}`)):ENTITIES[name??""]??entity);function firstLine(text){const trimmed=text.trimStart();
const end=trimmed.indexOf("\n");return end<0?[trimmed,""]:[trimmed.slice(0,end),trimmed.slice(end+1)]}var badgesIn=line=>Array.
from(withoutCode(line).matchAll(IMAGE_TEXT),([,html,markdown2])=>html??markdown2??"");var listsUnder=(text,heading)=>partsOf(
text,heading).flatMap(part=>{const[list=""]=withoutDecoration(part.text).trimStart().split(/^(?![-*] | {2}|$)/m);return list.
match(/(?<=^[-*] ).+/gm)??[]});function numberIn(text,pattern){const digits=pattern.exec(withoutCode(text))?.[1];return digits===
void 0?void 0:Number(digits)}var sumIn=(text,pattern)=>Array.from(withoutCode(text).matchAll(pattern)).reduce((sum,[,digits])=>sum+
Number(digits),0);var gradeLabel=grades=>new RegExp(`[\u{1F534}\u{1F7E0}] ?[*_ ]{0,4}(?:${grades})(?!\\p{L})|(?<![\\p{L}"\u201C\
]-?|\\p{L} [*_]{0,2})(?:${grades})(?: (?:[Ss]everity|[Pp]riority|RISK|Badge))?(?= ?(?:[_*\\]|\xB7:)\u2014\u2013]|$))`,"u");
var says=(text,pattern)=>pattern.test(withoutCode(text));var HEADING=/^#{1,6} (.+)$/;var BOLD_LEAD=/^\*\*(.{0,400}?[^:])\*\*(?![:*])(?=\s*$|\s+[^\sa-z])/;var SENTENCE_END=/(?<!\be\.g|\bi\.e|\bvs)[.!?](?=\s)|[。！？]/;
var MOST_SKIPPED=5;var GREETING=/^\W{0,4}(?:hi|hello|hey|dear|greetings|good (?:morning|afternoon|day)|hola|hallo|olá|bonjour|你好|こんにちは)(?: there)?,?(?: \S{1,40}?)??(?:\s?[,.!！。，]| [—–-]|$)\s*/i;
var COMPLIMENT=/^\W{0,4}(?:thanks|thank you|well done|(?:(?:this|that|it)(?: is|.s)(?: an?)? )?(?:really |very )?(?:good|great|nice|excellent) (?:catch|job|work|start|idea|effort|use|addition|improvement|change|refactor|to see))\b/i;
var OBJECTION=/\b(?:but|however|though|although|except)\b|[;:]\s\S/i;var BACK_REFERENCE=/\b(?:same|similar(?:ly)?|ditto|likewise)\b/i;
var EMPTY_WORDS=new Set(`a above again also an and another applies apply as at before below bug but case comment comment\
s concern critical
  description ditto earlier elsewhere exists file finding for function good great has have here i important in is issue
  issues it like likewise line lines mentioned method minor my nice nit note noted noticed occurs of on other pattern
  please point potential present previous previously problem question quick remark s same see similar similarly small
  something suggestion that the there these thing this to too well with changes couple few found looks overall pr some
  spotted things`.split(/\s+/));var plainTitle=title=>title.replace(/(`[^`]*`)|\*\*/g,"$1").replace(/\s+/g," ").trim();function firstPhrase(prose){
const[line,below]=firstLine(prose);const marked=HEADING.exec(line)??BOLD_LEAD.exec(line);if(marked)return{phrase:marked[1]??
"",rest:`${line.slice(marked[0].length)}
${below}`,isMarked:true};if(/^(?:```|~~~)/.test(line))return{phrase:"",rest:"",isMarked:false};const end=line.search(SENTENCE_END)+
1||line.length;return{phrase:line.slice(0,end),rest:`${line.slice(end)}
${below}`,isMarked:false}}function saysNothing(phrase){const text=plainTitle(phrase).replace(GREETING,"");if(COMPLIMENT.
test(text))return!OBJECTION.test(text);const own=BACK_REFERENCE.test(text)?text.replace(/`[^`]*`|\d+|\bthis one\b/gi,""):
text;return(own.toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]).every(word=>EMPTY_WORDS.has(word))}function titleAndReason(prose){
let unread=prose;for(let skipped=0;skipped<=MOST_SKIPPED;skipped++){const{phrase,rest,isMarked}=firstPhrase(unread);if(!saysNothing(
phrase))return isMarked?[phrase,rest]:[phrase.replace(GREETING,""),prose];unread=rest.replace(new RegExp("^ *\\p{Extended\
_Pictographic}\\uFE0F?","u"),"")}return["",prose]}var TITLE_LENGTH=200;var FOOTER=/^(?:Useful\? React with|\*Was this helpful\? React|✅ Addressed in |Reviewed by \[?Cursor|\[Open the source location\]|-{3,}$)/;
var PERMALINK=/https?:\/\/\S{1,300}?\/blob\/[^/\s]{1,64}\/(?<file>[^#?\s]{1,900})(?:\?plain=1)?#L(?<line>\d{1,9})(?:-L(?<end>\d{1,9}))?/g;
var LABEL=/^[^\w`]{0,8}(?:severity[*: ]{1,6}(\w{1,9})\**|([\w-]{1,12})(?: severity| issue)?(?: \(([^()\n]{1,40})\))?(?:\*\*:?|\]\**:?|:\**|(?=\n| [—–-] )))(?: [—–-](?= ))?/i;
function labelled(text){const prose=visible(text);const[label="",named,bare,aside=""]=LABEL.exec(prose)??[];const word=named??
bare??"";const isGraded=severityOf(word)!==void 0&&!/^not/i.test(word);return isGraded?{labels:[word,aside],text:prose.slice(
label.length)}:void 0}function badged(text){const[line]=firstLine(withoutMarkers(text));return{labels:badgesIn(line).flatMap(
badge=>badge.split(/[ -]/)),text}}var matchedPlace=({file,line,end})=>placeOf(file,Number(line),Number(end));function linkedPlace(text){
const{file,line,end}=[...text.matchAll(PERMALINK)].at(-1)?.groups??{};return matchedPlace({file:file&&percentDecoded(file),
line,end})}var worstOf=labels=>gravestOf(labels.map(severityOf));var proseOf=text=>visible(text).split("\n").filter(line=>!FOOTER.
test(line)).join("\n");var shortTitle=title=>clip(plainTitle(title),TITLE_LENGTH);var commentOn=(file="the pull request")=>`\
Comment on ${file}`;var hasOwnTitle=({title})=>!title.startsWith(commentOn(""));function findingOf(remark11){const{labels,
title,ungraded="blocker",duplicate,praise,file,line,end_line}=remark11;const prose=proseOf(remark11.text);const[ownTitle,
rest]=title===void 0||saysNothing(title)?titleAndReason(prose):[title,prose];const reason=rest.replace(/\n{3,}/g,"\n\n").
trim();const isSecurity=labels.some(label=>/^security\b/i.test(label));const isCritical=isSecurity||labels.some(isTopGrade);
return{title:shortTitle(ownTitle)||commentOn(line===void 0?file:`line ${line}`),...file!==void 0&&{file},...line!==void 0&&
{line},...end_line!==void 0&&{end_line},severity:praise?"info":worstOf(labels)??ungraded,category:isSecurity?"security":
"other",...reason!==""&&{reason},...isCritical&&!praise&&{critical:true},...duplicate&&{duplicate},...praise&&{praise}}}
function postedFinding(remark11,bot,post){const finding=findingOf(remark11);if(isAltered(bot,post))return{...finding,severity:"\
blocker",critical:true,praise:void 0};const isSoleGrade=bot.hasOneBlockingGrade&&worstOf(remark11.labels)==="blocker"&&!finding.
critical;return isSoleGrade?{...finding,sole_grade:true}:finding}function digestOf(remark11,commit){const{labels,file,title,
text}={...remark11,...remark11.keyedAs};const phrase=shortTitle(title??firstPhrase(proseOf(text)).phrase)||commentOn(file);
return itemId(commit.slice(0,7),worstOf(labels)??"blocker",file??"",phrase)}var MARKS=new Map([["\u{1F534}","important"],["\u{1F7E1}","nit"],["\u{1F7E3}","pre-existing"]]);var LEAD=/^\s*(🔴|🟡|🟣) {0,4}(?:\**(?:important|nit|pre-existing)(?: \(optional\))?(?:\*\*(?::| [—–-])?|:\**| [—–-]|(?=\n))|\(optional\))?/iu;
var AT_PATH=/^(?:[-*] )?(?<mark>🔴|🟡|🟣) `(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?`(?::| [—–-])?/u;
var TABLE_ROW=/^\|[ *]{0,9}(?<mark>🔴|🟡|🟣)[^|\n]{0,40}\| {0,9}`?(?<file>[^`|\n]{1,500}?)(?::(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?)?`? {0,99}\|(?<cell>.{1,4000})\| *$/u;
var TALLY=/^<!-- bughunter-severity: \{([^{}]{0,200}\d[^{}\d]{0,9})\}/gm;var OPEN_ITEM=/^r(?<id>\d+) (?:normal|nit|pre_existing) /;
var HOSTED_REVIEW=/<!-- (?:bhrv:|bughunter)|<summary>Extended reasoning/;var CLEAN=/^\W{0,6}(?:(?:Verdict|Review)\W{1,8})?(?:No (?:new )?(?:blocking |significant )?(?:issues|bugs|findings)(?: (?:were )?found|(?=[.!*]|$))|(?:Code review|I reviewed this PR and|I) found no (?:issues|bugs)|Nothing blocking|No new blocking issues|LGTM|Looks good(?: to me)?(?=[.!*]|$))(?!.*\b(?:but|however|except)\b)(?! in (?!(?:this|these|the) (?:PR|pull request|change|diff|commit|review|code)))/i;
var GOES_ON=/^#{1,6} |^[^\w\n]{0,8}(?:but\b|however\b|(?:critical|major|important|blocker|bug)\**:(?![*_ ]*(?:none|0[*_. ]*$)))/im;
var WORKING=/^\W{0,4}(?:Claude (?:Code is )?working|Review in progress)|<img src="[^"\s]{0,80}5ac382c7-e004-429b-8e35-7feb3e8f9c6f/;
var CHECKLIST=/^\s*(?:[^\n]{1,200}\n+){0,3}[-*] \[[ x]\] /;var CLOSING_LINE=/^\s*\*\*Claude (finished|encountered an error).*/;
var FRAME=/^(?:-{3,}|[-*] \[[ xX]\] .*|(?:#{1,4} |\*\*)\W{0,4}(?:(?:Claude |Code |PR )*Review(?:ing)?(?: (?:complete|of|for|PR)\b.{0,80})?|To-?do(?: list)?|Tasks|Progress|Checklist|Summary|Verdict)\W{0,6})$/gim;
function remark(text){const[lead,mark=""]=LEAD.exec(text)??[];if(lead===void 0)return labelled(text)??{labels:[],text};return{
labels:[MARKS.get(mark)??""],text:text.slice(lead.length)}}var markedFindings=(text,opening)=>partsOf(text,opening).map(
({groups,text:below})=>({...remark(`${groups.mark??""} ${groups.cell?.trim().replaceAll("\\|","|")??below}`),...matchedPlace(
groups)}));var numberedFindings=body=>partsOf(body,/^(?:#{2,4} |(?<bold>\*\*))?\d{1,3}\. /).map(({groups:{bold=""},text})=>({
...remark(bold+text),...linkedPlace(text)})).filter(({file})=>file!==void 0);function verdictIn(body){const[verdict,rest]=firstLine(
visible(body).replace(CLOSING_LINE,"").replace(FRAME,""));if(!CLEAN.test(verdict))return void 0;return says(rest,GOES_ON)?
"goes on":"clean"}var FREE_PROSE={state:"complete",summary:true,concern:"it is free prose, with no verdict that the gate\
 knows"};function progress(body){if(!CLOSING_LINE.test(body))return CHECKLIST.test(body)&&says(body,/^[-*] \[ \] |\[View job/m)?
[{state:"running"}]:void 0;return says(body,/^(?:#{1,4} |\*\*).{0,80}\breview|^review:/im)?[FREE_PROSE]:[]}var claude={login:"\
claude[bot]",howToAsk:'mention claude in a comment, followed by the word "review"',hasOneBlockingGrade:true,blockingMark:/(?:(?<![\p{L}"“] ?)🔴|🔴(?= Important))(?!.{0,80}🟡.{0,80}🟣)|(?<=bughunter-severity: .{0,60})"normal"/u,
retold:/\*\*Still open from earlier reviews\*\*.*(?:\n+[-*] .*)*/,remark,read(body){const ending=CLOSING_LINE.exec(body)?.[1];
if(ending==="encountered an error")return void 0;if(!ending&&says(body,WORKING))return[{state:"running"}];const[fresh=""]=body.
split("**Still open from earlier reviews**");const findings=markedFindings(fresh,AT_PATH);const newCount=numberIn(body,/^\**Found (\d+) issues?\b/m);
if(newCount&&findings.length===0&&!says(body,HOSTED_REVIEW))return[{state:"complete",findings:numberedFindings(fresh),mayReword:true,
newCount}];const verdict=verdictIn(body);if(verdict!=="clean"&&!newCount&&findings.length===0&&!says(body,HOSTED_REVIEW))
return progress(body)??(verdict==="goes on"?[FREE_PROSE]:void 0);const openCount=visible(fresh).match(/^(?:[-*] )?🔴/gmu)?.
length;const listed=partsOf(body,OPEN_ITEM).map(({groups:{id=""}})=>({commentId:id,labels:[],text:""}));return[{state:"c\
omplete",findings,listed,newCount,openCount}]},outage:/Claude encountered an error|Code review (?:encountered an error|timed out|skipped|incomplete|failed|declined|not run)|spend(?:ing)? (?:cap|limit)|automated review is disabled/i,
notice:/^Code review (?:not repeated|skipped\W{1,5}no new changes)|is configured for manual code reviews|^No review was started/i,
check:{name:"Claude Code Review",read({text}){const findings=markedFindings(text,TABLE_ROW);const tally=[...text.matchAll(
TALLY)].at(-1)?.[1];const found=/^Code review found (no|\d+) issue/.exec(text)?.[1];if(tally===void 0&&found===void 0&&findings.
length===0)return void 0;const openCount=sumIn(tally??"",/(\d+)/g);return{state:"complete",findings,mayReword:true,newCount:Number(
found)||0,openCount}}}};var RISK=/^(?::\w{1,20}:|\W{1,4})? ?([A-Z]{3,8}) RISK *\n/;var FILE=/<summary><code>(?<file>[^<\n]{1,500})<\/code><\/summary>/;
var AT_LINE=/^<sub>(?:`lines? (?<line>\d{1,9})(?:-(?<end>\d{1,9}))?` )?(?=[^\n]{1,40} RISK)/;function remark2(body){const text=visible(
body);const[lead="",risk=""]=RISK.exec(text)??[];const[prose=""]=text.slice(lead.length).split(/^##$|^\[See \w+ in Codacy\]/m);
return{labels:[risk],text:prose}}var codacy={login:"codacy-production[bot]",onlyWhenNamed:true,hasOneBlockingGrade:true,
blockingMark:gradeLabel("HIGH|CRITICAL"),remark:remark2,read(quoted){const body=unquoted(quoted);if(!says(body,/^#{2,4} Pull Request Overview/m))
return void 0;const findings=partsOf(body,FILE).flatMap(file=>partsOf(file.text,AT_LINE).map(({groups,text})=>({...remark2(
text),...matchedPlace({...groups,...file.groups})})));const bodyCount=numberIn(body,/(\d{1,9})(?:<\/code>)? comments? outside of the diff/);
return[{state:"complete",findings,bodyCount}]},outage:/review (?:failed|skipped|limit)|unable to (?:review|generate)/i};var SECTION=/^ {0,4}(?:<details>)?(?:<summary>|\*\*|#{2,4} )(?:[^\n]{0,600}?\b(?<name>[\w ]{1,30} comments|Comments failed to post)(?: \(|: )(?<count>\d+)\)?(?=<\/|\*\*|$)|\W{0,4}Follow-up [Cc]omments\W{0,20}$)/;
var FILE2=/(?:<summary>|· <code>)(?<file>[^<\n]{1,500}?)(?:(?:-\d+-\d+)?(?: \(\d+\)|: \d+)|:\d+(?:-\d+)?<\/code>)<\/summary>/;
var FOLLOW_UP=/<summary>[^\n]{0,900}?\balt="(?<kind>[^"\n]{1,40})"[^\n]{0,900}?<\/summary>/;var AT_LINES=/^`?(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?(?:`:|:(?= [_*]))/;
var AT_PATH2=/^`(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?` *$(?=\s{1,9}[_*<])/;var PREAMBLE=/^(?:\*\*Unverified finding\*\*\s+)?(?:(?:\*\*.{1,200}\n\s*)?(?:(?:\*\*(?:Reachability|Exploitability|CWE):|\[View ).*\n\s*){1,6})?(?=\*\*(?![^\n*]{1,40}:\*\*))/;
var CONCERN=/^\*\*([^*\n]{1,80}?):?\*\*:? */;var PRAISE=[/^\W{0,4}(?:good|great|nice(?:ly)?|excellent|thanks)\b|\bLGTM\b|\blooks? (?:good|great|correct|fine|solid)\b/i,
/\bwell[- ](?:done|structured|designed|implemented|written|tested)\b/i,/\b(?:is|are) (?:now )?correct\b|\b(?:correctly|properly) \w+(?:(?<!e|emb)ed|(?<![su])s)\b/i,
/\b(?:previous|past|earlier|concerns?|issues?|comments?|feedback|now)\b.{0,80}\b(?:addressed|resolved|fixed)\b/i];var REQUEST=/\b(?:not|never|no longer|partial(?:ly)?|partly|in(?:correct|complete)ly|only|should|must|needs?|be|ensure|verify|confirm|check (?:that|if|whether)|make sure|consider|missing|if|when)\b|n.t\b/i;
var RESERVATION=/\b(?:but|however|still|yet|except|then|remains?|unresolved|unaddressed)\b/i;function partedAtBoldLine(text){
const bold=/^\*\*(.+)\*\* *$/m.exec(withoutCode(text));if(!bold)return{title:void 0,text};const end=bold.index+bold[0].length;
return{title:text.slice(bold.index,end),text:text.slice(0,bold.index)+text.slice(end)}}function remark3(body){const[line,
rest]=firstLine(withoutMarkers(body));const parts=visible(line).split(/[|·]/);const labels=[...parts,...badgesIn(line)].
map(part=>part.replace(/\([a-z]*\)|[^a-z &-]/gi,"").trim());const isEmphasised=parts.every(part=>/^[_*]/.test(part.trim()));
const isHeader=labels.some(severityOf)||isEmphasised&&/^_|[|·]/.test(line);const text=visible(isHeader?rest:body);const[
preamble=""]=PREAMBLE.exec(text)??[];return{labels:isHeader?labels:[],...partedAtBoldLine(preamble?`${text.slice(preamble.
length)}

${preamble.replace(/\*\*/g,"")}`:text),keyedAs:partedAtBoldLine(text)}}function isPraise({labels,title,text},isDuplicate){
const lead=plainTitle(title??firstPhrase(text).phrase).replace(/`[^`]*`/g,"");return labels.length===0&&PRAISE.some(words=>words.
test(lead))&&!REQUEST.test(isDuplicate?lead:`${lead}
${text}`)&&!says(`${lead}
${text}`,RESERVATION)}function findingIn(section,text,place){const own={...remark3(text),...place};const labels=own.labels.
some(severityOf)?own.labels:[...own.labels,...section.split(" ")];const isDuplicate=section.includes("Duplicate");if(!text.
includes("```diff")&&isPraise(own,isDuplicate))return{...own,labels,praise:true};return isDuplicate?{...own,labels,duplicate:true,
ungraded:"warning"}:{...own,labels}}function findingsIn(section,name){const byFile=partsOf(section,FILE2).flatMap(file=>partsOf(
file.text,AT_LINES).map(({groups,text})=>({groups:{...groups,...file.groups},text})));return[...byFile,...partsOf(section,
AT_PATH2)].map(({groups,text})=>findingIn(name,text,matchedPlace(groups)))}var followUpsIn=section=>partsOf(section,FOLLOW_UP).
map(({groups:{kind=""},text})=>{const opened=text.replace(/^(?:\s*<(?:blockquote|dl|dd|br)>)*\s*/,"").replace(AT_LINES,"");
return findingIn(kind,opened,linkedPlace(visible(opened)))});function review(body){const posted=numberIn(body,/^\**Actionable comments posted: ?\**(\d+)/m);
const sections=partsOf(body,SECTION).map(({groups:{name,count=0},text})=>{const findings=name===void 0?followUpsIn(text):
findingsIn(text,name);if(name===void 0)return{name:"Follow-up",findings,count:findings.length||1};return{name,findings,count:Number(
count)}});if(posted===void 0&&sections.length===0)return void 0;const total=some=>some.reduce((sum,{count})=>sum+count,0);
const withFindings=sections.filter(({name})=>!name.includes("Additional"));const maybePosted=sections.filter(({name})=>/failed to post|Critical|Major|Minor|Follow-up/.
test(name));const hasUnknownLayout=sections.length===0&&says(body,/outside (?:the )?diff/i);return{state:"complete",findings:withFindings.
flatMap(({findings})=>findings),bodyCount:hasUnknownLayout?1:total(withFindings),newCount:(posted??0)-total(maybePosted)+
total(withFindings)}}var retainedConcerns=body=>listsUnder(body,/^(?:\*\*|#{2,4} )Retained concerns\b.*/).flatMap(item=>{
const[lead,labels=""]=CONCERN.exec(item)??[];return lead?{labels:labels.split(/ *· */),text:item.slice(lead.length)}:[]});var REPLY=/<!-- This is an auto-generated reply by CodeRabbit/;var NOTICE=/<!-- This is an auto-generated comment: (?<notice>rate limited|failure|skip review|review paused|review in progress) by coderabbit\.ai -->/;
var NOTICE_END="<!-- end of auto-generated comment";var FREE_PLAN=/(?:<summary>|^#{1,4} |^\*\*)[^\n]{0,40}Summarized by CodeRabbit Free|^Your organization is on the Free plan/m;
var CLEAN2=/^[*_ ]{0,4}No actionable comments were generated/m;var RESULT_START=/recent_review_start|actionable comments/i;
var COMMIT=/(?:between [0-9a-f]{7,40} and |change_assessment_commit:"|not reviewed: )([0-9a-f]{7,40})\b/;var SKIPPED=/<summary>[^\n]{0,600}?\bFiles (?:ignored|skipped|not|with no|selected but)\b(?![^\n]{0,40}similar to previous).*/;
function resultAndNotices(body){const notices=partsOf(body,NOTICE).map(({groups:{notice=""},text})=>{const commit2=COMMIT.
exec(text.split(NOTICE_END)[0]??"")?.[1];const state=notice==="review in progress"?"running":"failed";return{state,cause:notice,
commit:commit2,standing:true,lingers:/paused|skip/.test(notice)}});if(says(body,FREE_PLAN))return[{state:"failed",cause:"\
its Free plan only summarises",standing:true},...notices];const result=review(body)??(says(body,CLEAN2)?{state:"complete"}:
void 0);if(!result)return notices;const belowNotices=body.slice(Math.max(0,body.search(RESULT_START)));const commit=COMMIT.
exec(belowNotices)?.[1];const skipped=listsUnder(belowNotices,SKIPPED).map(item=>/^`(.+?)`/.exec(item)?.[1]??item.trim());
const refutation=notices.find(notice=>commit===void 0||notice.commit===commit&&!notice.lingers);return refutation?[{...result,
...refutation}]:[{...result,commit,skipped},...notices]}function concerns(body){const findings=retainedConcerns(body);const commit=(/change_assessment_commit:"([0-9a-f]{7,40})/.
exec(body)??COMMIT.exec(body))?.[1];return findings.length>0?[{state:"complete",commit,findings,summary:true,partial:true}]:
[]}var coderabbit={login:"coderabbitai[bot]",howToAsk:'mention coderabbitai in a comment, followed by the word "review"',
nickname:/@coderabbit/i,closing:{addressed:/^✅ Addressed in commits? (?:[0-9a-f]{7,40} to )?([0-9a-f]{7,40})\b/gm,withdrawn:/<!-- <review_comment_withdrawn> -->/,
acknowledged:/^(?:(?:Approve|Resolve) command performed|Comments resolved)\b/m},blockingMark:gradeLabel("Critical|Major|\
High(?= \xB7)"),remark:remark3,read(quoted){const body=unquoted(quoted);if(says(body,REPLY))return[];const statements=[...concerns(
body),...resultAndNotices(body)];if(statements.length>0)return statements;return says(body,/^Inline review comments failed to post/m)?
[]:void 0},outage:/^(?:rate limit exceeded|reviews? (?:limit reached|rate limited|failed|skipped|paused))/im,check:{name:"\
CodeRabbit",read:({outcome,text})=>outcome==="success"&&/^Review (?:completed|approved)/.test(text)?{state:"complete"}:void 0}};function jsonAs(schema,text){try{return schema.parse(JSON.parse(text))}catch{return void 0}}var SUMMARY="<!-- codex-pull-request-review-summary -->";var HEADING2=/^#{1,4} \W{0,4}Codex Review *$/m;var SECURITY_HEADING=/^#{1,4} \W{0,6}Codex Security Review\b.*/m;
var SECURITY_MARKER=/<!-- ?codex-security-review-finding/;var SECURITY_NOTICE=/No security issues were found|usage limits (?:have been reached )?for security review|^\W{0,4}Codex Security Review\W{1,5}Something went wrong/im;
var CLEAN3=/^\W{0,9}(?:Codex Review\W{1,5})?Didn.?t find any major issues/;var COMMIT2=/Reviewed commit:\**[ `]{1,3}([0-9a-f]{7,40})\b/;
var PERMALINK2=/^(?<link>https?:\/\/\S{1,1300}#L\d{1,9}(?:-L\d{1,9})?) *$(?=\s{1,9}(?:\*\*|<!--|#))/;var BADGE=/!\[P\d Badge\]/g;
var STATES=[[/running|queued|in.progress|pending/i,"running"],[/failed|error|cancel|skipped/i,"failed"],[/\bcompleted/i,
"complete"]];var partSchema=object({commit_sha:string().regex(/^[0-9a-f]{7,40}$/),status:string(),has_unresolved_findings:boolean().
nullish()}).optional().catch(void 0);var stateSchema=object({code_review:partSchema,security_review:partSchema});function summaryOfPart(embedded,rows){
const reported=embedded?[{status:embedded.status,commit:embedded.commit_sha}]:rows.map(row=>({status:row,commit:/[`| ]([0-9a-f]{7,40})[`| ]/.
exec(row)?.[1]}));return reported.flatMap(({status,commit})=>{const state=STATES.find(([words])=>words.test(status))?.[1];
const openCount=Number(embedded?.has_unresolved_findings??false);return state?{state,commit,openCount,cause:"review fail\
ed",summary:true}:[]})}function summary(body){const json=/^<!-- codex-review-state:v1 (.*)-->/m.exec(body)?.[1]??"{}";const{
code_review,security_review}=jsonAs(stateSchema,json)??{};const rows=groupBy(body.match(/^\|.*/gm)??[],row=>/security/i.
test(row));const running=summaryOfPart(security_review,rows.get(true)??[]).filter(({state})=>state==="running").map(statement=>({
...statement,partial:true}));return[...summaryOfPart(code_review,rows.get(false)??[]),...running]}function remark4(body,isSecurity=says(
body,SECURITY_MARKER)||says(body,SECURITY_HEADING)){if(!isSecurity)return badged(body);const{labels,text}=badged(withoutMarkers(
body).replace(SECURITY_HEADING,""));return{labels:[...labels,"security"],text:visible(text).replace(/^(\*\*)? *Security: /,
"$1")}}function review2(body){const commit=(COMMIT2.exec(body)??/\/blob\/([0-9a-f]{40})\//.exec(body))?.[1];const isSecurity=says(
body,SECURITY_HEADING)&&!says(body,HEADING2);const findings=partsOf(body,PERMALINK2).map(({groups,text})=>({...remark4(text,
isSecurity||void 0),...linkedPlace(groups.link??"")}));const bodyCount=withoutCode(body).match(BADGE)?.length??0;const prose=visible(
body).replace(HEADING2,"").replace(/^\**Reviewed commit:.*/m,"").trim();const isOutage=bodyCount===0&&says(body,codex.outage);
if(bodyCount===0&&(says(prose,SECURITY_NOTICE)||isSecurity&&isOutage))return[];const isClean=CLEAN3.test(prose);if(!isSecurity&&
!says(body,HEADING2))return isClean?[{state:"complete",commit}]:void 0;if(isOutage)return void 0;const newCount=Number(prose!==
""&&!isClean);return[{state:"complete",commit,findings,bodyCount,newCount,summary:isSecurity,partial:isSecurity}]}var codex={
login:"chatgpt-codex-connector[bot]",howToAsk:'mention codex in a comment, followed by the word "review"',nickname:/@codex/i,
blockingMark:gradeLabel("P[01]"),remark:remark4,read:body=>says(body,new RegExp(SUMMARY))?summary(body):review2(body),outage:/reached your Codex usage limits|Codex usage limits have been reached|^\W{0,9}(?:Codex [\w ]{0,9}Review\W{1,5})?Something went wrong|To use Codex here/m,
reactions:{running:"eyes",complete:"+1",unless:SUMMARY}};var SECTION2=/(?:(?<fold><summary>)(?:<strong>|<b>)?|^#{2,4} |^\*\*)(?<name>(?:\d+ )?(?:Open|Resolved|Previously missed|Suppressed comments|Comments suppressed|What changed)\b[^<*\n]{0,60})(?=<\/|\*\*|$)/i;
var THREADLESS=/missed|suppressed/i;var LISTED=/^ {0,4}(?:[-*]|\d{1,4}\.) (?<badge>[^[\n]{0,900})\[(?<title>[^\n]{1,400}?)\]\([^()\s]{0,300}#discussion_r(?<id>\d+)\)/;
var AT_PATH3=/(?:<summary>(?<lead>[^\n]{1,1500}?)<\/summary>\s{1,9})?^(?:\*\*|`)(?<file>[^*`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?(?:\*\*|`) *$(?:\n[*-] )?/;
var VERDICT=/^#{2,4} \W{0,4}(?:Approv|Changes recommended|Needs a closer look|(?:Not r|R)eady to approve)/m;var OBJECTION2=/^(?:#{2,4} (?:🟡|🔵|🟠|🔴|🟣|⚪|❌|⚠\uFE0F?) ?|(?:#{2,4} |\*\*)\W{0,4}(?=Changes recommended|Needs a closer|Not ready))(?<verdict>.{1,80}?)\**$/u;
var CLEAN4=/generated no (?:new )?comments|^\*\*Findings:\*\* None|^\**(?:No|0) open (?:issues|findings)/m;var NOT_REVIEWED=/(?:<summary>|^#{2,4} |^\*\*)(?:<\w+>)?Files not reviewed\b.*/;
var remark5=text=>text.startsWith("[nitpick]")?{labels:["nitpick"],text:text.slice("[nitpick]".length)}:badged(text);var titled=(badge,title,text)=>({
...badged(badge),title:withoutEntities(title),text,keyedAs:{title,text}});function threadless(section){return partsOf(section.
text,AT_PATH3).map(({groups,text})=>{const[prose=""]=text.split(/^- \*\*Files reviewed/m);const own=groups.lead?titled(groups.
lead,visible(groups.lead),prose):remark5(prose);return{...own,...matchedPlace(groups)}})}function findingsLine(body){const line=/^\*\*Findings:\*\*(.*)/m.
exec(withoutCode(body))?.[1]??"";return sumIn(visible(line),/(\d+)/g)}function concernOf({groups:{verdict=""},text}){const[
sentence]=firstLine(visible(text));const words=/^(?:\*\*|$)/.test(sentence)?verdict:`${verdict}: ${clip(sentence,300)}`;
return`it lists no finding, yet says "${words}"`}var sectionsOf=body=>partsOf(body,SECTION2).map(({groups:{name="",fold},
text})=>({name,isFold:fold!==void 0,count:Number(/\d+/.exec(name)?.[0]??0),text}));var isSuppressed=({name})=>/suppressed/i.
test(name);function withSuppressedAsInfo(sections){const first=sections.findIndex(isSuppressed);return sections.flatMap(
(section,at)=>{const isInfo=isSuppressed(section)||first>=0&&at>first&&!section.isFold;return threadless(section).map(each=>isInfo?
{...each,ungraded:"info"}:each)})}var countIn=sections=>sections.reduce((sum,{count,text},at)=>{const held=visible(text).
length<5?sections[at+1]?.count??0:0;return sum+Math.max(0,count-held)},0);function openThreads(body,sections){const resolved=sections.
flatMap(({name,text})=>/resolved/i.test(name)?listedIn(text):[]);const ids=new Set(resolved.map(({commentId})=>commentId));
return listedIn(body).filter(({commentId})=>!ids.has(commentId))}var fileIn=item=>(item.split(": ")[0]??"").replace(/^[*`]+|[*`]{1,3}$/g,
"");function read(body){const sections=sectionsOf(body);const generated=numberIn(body,/(?:\bgenerated|Comments generated:\*\*) (\d+) (?:new|comment)/);
const open=Math.max(findingsLine(body),sections.find(({name})=>/open/i.test(name))?.count??0);const unthreaded=sections.
filter(({name})=>THREADLESS.test(name));const listed=openThreads(body,sections);const isReview=generated!==void 0||open>
0||says(body,CLEAN4)||says(body,VERDICT);if(!isReview&&unthreaded.length+listed.length===0)return void 0;const[objection]=partsOf(
body,OBJECTION2);const[first]=unthreaded;const showsFindings=open+listed.length+(generated??0)>0||first!==void 0&&!isSuppressed(
first);const areGrounds=!showsFindings&&first!==void 0&&objection?.groups.verdict?.startsWith("Changes")===true;const findings=areGrounds?
unthreaded.flatMap(threadless):withSuppressedAsInfo(unthreaded);const isExplained=showsFindings||areGrounds||findings.some(
({labels})=>labels.length>0);return[{state:"complete",findings,bodyCount:countIn(unthreaded),newCount:Math.max((generated??
0)+findings.length,open-listed.length),listed,openCount:open,skipped:listsUnder(body,NOT_REVIEWED).map(fileIn),concern:objection&&
!isExplained?concernOf(objection):void 0}]}var listedIn=text=>partsOf(text,LISTED).map(({groups:{badge="",title="",id=""}})=>({
...titled(badge,title,badge),commentId:id}));var copilot={login:"copilot-pull-request-reviewer[bot]",howToAsk:"request i\
ts review under Reviewers",aliases:["Copilot","Copilot[bot]"],hasOneBlockingGrade:true,blockingMark:gradeLabel("High|Cri\
tical severity"),retold:/resolved since last review[^]*?(?:<\/details>|\n#|$)/i,remark:remark5,read,outage:/unable to review|wasn.?t able to review|was not able to review|encountered an error/i};var PRIORITY=/^\**(P\d)\**:\** */;var FOUND=/^\W{0,2}(?:\d+ existing issues? remains? and )?(\d+) (?:new )?issues? found\b/m;
var CLEAN5=/^\W{0,2}(?:(?:\d+ existing issues? remains? and )?No (?:new )?issues found|All reported issues were addressed)/im;
var VIOLATION=/^<violation [^<>\n]{0,40}location="(?<file>[^"\n]{1,500}):(?<line>\d{1,9})">\n(?<text>[^]{1,4000}?)<\/violation>/gm;
function remark6(body){const text=visible(body);const[lead="",priority=""]=PRIORITY.exec(text)??[];return{labels:[priority],
text:text.slice(lead.length)}}function verdictIn2(text){const newCount=numberIn(text,FOUND);return newCount!==void 0||says(
text,CLEAN5)?{state:"complete",newCount}:void 0}var cubic={login:"cubic-dev-ai[bot]",onlyWhenNamed:true,blockingMark:gradeLabel(
"P[01]"),remark:remark6,read(marked){const body=withoutMarkers(marked);const verdict=verdictIn2(body);const openCount=numberIn(
body,/^\W{0,2}(\d+) existing issues? remain/m);if(!openCount)return verdict&&[verdict];const recap=Array.from(body.matchAll(
VIOLATION),({groups={}})=>({...remark6(groups.text??""),...matchedPlace(groups)}));return[{state:"complete",...verdict,openCount,
recap}]},outage:/allowed lines of code|review limit|review (?:was )?(?:failed|skipped|cancell?ed|not started)|(?:could(?:n.t| not)|unable to) (?:complete|review)/i,
check:{name:"cubic \xB7 AI code reviewer",read:({outcome,text})=>outcome==="success"?verdictIn2(text.replaceAll(". ","\n")):
void 0}};var SEVERITY=/^(?:<!-- )?\*\*(\w+) Severity\*\*.*$/m;var FOUND2=/\bfound (\d+) (?:new )?potential issue/;var COMMIT3=/\bfor commit ([0-9a-f]{7,40})\b/;
var cursor={login:"cursor[bot]",howToAsk:'comment with its name, Bugbot, followed by the word "run"',nickname:/\bbugbot\b/i,
blockingMark:gradeLabel("Critical|High"),remark(text){const[described=""]=text.split(/<!-- DESCRIPTION END|^<div>\s?<a /m);
const[heading=""]=described.split("<!-- DESCRIPTION START");const[line="",severity]=SEVERITY.exec(heading)??[];return{labels:severity?
[severity]:[],text:described.replace(line,"")}},read(body){if(says(body,/<!-- BUGBOT_REVIEW_STALE -->/))return[{state:"c\
omplete",summary:true}];const found=numberIn(body,FOUND2);const isClean=says(body,/\bfound no (?:new )?(?:issues|bugs)/);
if(!/bugbot/i.test(body)||found===void 0&&!isClean)return void 0;return[{state:"complete",commit:COMMIT3.exec(body)?.[1],
newCount:found}]},outage:/Bugbot could(?:n.?t| not) run|too large for Bugbot to review|Skipping Bugbot|run out of free Bugbot/i,
check:{name:"Cursor Bugbot",read({outcome,text}){const newCount=numberIn(text,FOUND2);const hasResult=newCount!==void 0||
/\bcompleted review\b.{0,9}no (?:new )?issues/.test(text);const isComplete=outcome==="success"||outcome==="neutral"&&hasResult;
return isComplete?{state:"complete",newCount}:void 0}}};var MARKS2=new Map([["\u{1F534}","high"],["\u{1F7E1}","medium"],["\u{1F7E8}","medium"],["\u26A0","medium"],["\u{1F6A9}",
"low"],["\u{1F50D}","low"],["\u{1F4DD}","low"]]);var LEAD2=new RegExp("^(\\p{Extended_Pictographic})\\uFE0F? *","u");var SECURITY=/<!-- devin-review-comment [^>]{0,900}?(?:"SEC_|"kind": ?"security")/;
var OUTSIDE_DIFF=/\b(\d{1,9}) issues? in files not directly in the diff/;var AT_PATH4=/^### (?<lead>.{1,400}) \(`(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?`\) *$/;
var NO_BUGS=/^\W{0,8}Devin Review\W{1,5}(?:No Issues Found|\d+ flags?\b)/im;function remark7(body){const text=visible(body);
const[lead="",mark=""]=LEAD2.exec(text)??[];const labels=[MARKS2.get(mark)??"",SECURITY.test(body)?"security":""];return{
labels,text:text.slice(lead.length)}}var devin={login:"devin-ai-integration[bot]",onlyWhenNamed:true,hasOneBlockingGrade:true,
blockingMark:/(?<![\p{L}"“] ?)🔴/u,remark:remark7,read(body){const newCount=numberIn(body,/^\W{0,8}Devin Review\W{1,5}found (\d+) (?:new )?potential issue/m);
if(newCount===void 0&&!says(body,NO_BUGS))return void 0;const findings=partsOf(body,AT_PATH4).map(({groups,text})=>{const{
labels,text:title}=remark7(groups.lead??"");return{labels,title,text,...matchedPlace(groups)}});return[{state:"complete",
findings,bodyCount:numberIn(body,OUTSIDE_DIFF),newCount}]},outage:/^Devin Review\b.{0,80}(?:failed|skipped|error|limit|unable|could not)|^Full review skipped/i,
check:{name:"Devin Review",read:({outcome,text})=>outcome==="success"&&text.startsWith("Completed analysis")?{state:"com\
plete"}:void 0}};var AT_PATH5=/^### `?(?<file>[^`\n]{1,500})`? \((?<line>\d{1,9})(?:-(?<end>\d{1,9}))?\) *$/;var BADGE_LINE=/^!\[[\w-]{1,30}\]\([^()\s]{0,80}\/codereviewagent\//gm;
var gemini={login:"gemini-code-assist[bot]",blockingMark:/\[(?:security-)?(?:critical|high)(?: \w+)?\]/i,howToAsk:'comme\
nt with a slash and "gemini", followed by the word "review"',remark:badged,read(body){if(says(body,/^## Summary of Changes/m))
return[];const findings=partsOf(body,AT_PATH5).map(({groups,text})=>({...badged(text),...matchedPlace(groups)}));const isReview=says(
body,/^## Code Review *$/m)&&!says(body,/unable to generate a review|reached your daily quota/);if(findings.length===0&&
!isReview)return void 0;return[{state:"complete",findings,bodyCount:withoutCode(body).match(BADGE_LINE)?.length}]},outage:/daily quota limit|unable to (?:generate|create) (?:a|the) review|has been sunset/i};var OUTSIDE_DIFF2=/<!-- greptile_(?:failed_comments|outside_diff) -->|Comments Outside Diff|Additional [Cc]omments(?= \(\d)/;
var COUNT=/(?:Comments Outside Diff|Additional [Cc]omments) \((\d+)\)/g;var NUMBERED=/^\d{1,4}\. `(?<file>[^`\n]{1,500})`(?:, lines? (?<line>\d{1,9})(?:-(?<end>\d{1,9}))?)?(?: \(\[link\].*)?/;
var BULLET=/^- (?<lead>[^\n]{1,1500}?) `(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?`(?= <a| *$).*/;var BOLD_PATH=/^(?<!`\*\* {0,2}\n)\*\*(?=`|[^\s*]{1,500}\.\w)`?(?<file>(?<=`)[^`\n]{1,500}?|[^\s*`]{1,500}?)(?:(?::|`?, lines? )(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?)?`?\*\* *$/;
var PROMPT_LINES=/^Line: (?<line>\d{1,9})(?::(?<end>\d{1,9}))?$/m;var LAST_REVIEWED=/Last reviewed commit:(?:[^]{0,400}?\/commit\/|[ `[*]{1,4})([0-9a-f]{7,40})(?![\w ]{2})/;
var COMMENTS=/\b\d{1,9} files? reviewed, (\d+|no) comments?/;var OLD_PREFIX=/^\s*\**(logic|syntax|style):\**/;function remark8(text){
const[prefix,kind]=OLD_PREFIX.exec(text)??[];return prefix?{labels:kind==="style"?["nit"]:[],text:text.slice(prefix.length)}:
badged(text)}function outsideDiff(section){const listed=[...partsOf(section,NUMBERED),...partsOf(section,BULLET)];return(listed.
length>0?listed:partsOf(section,BOLD_PATH)).map(({groups,text})=>({...remark8((groups.lead??"")+text.replace(/^ {2,3}/gm,
"")),...matchedPlace(groups.line?groups:{...groups,...PROMPT_LINES.exec(text)?.groups})}))}var commentCount=text=>says(text,
COMMENTS)?numberIn(text,COMMENTS)||0:void 0;var greptile={login:"greptile-apps[bot]",blockingMark:/\[P[01](?: \w+)?\]/,howToAsk:"\
mention greptileai in a comment",remark:remark8,read(body){const sections=partsOf(body,OUTSIDE_DIFF2).map(({text})=>text);
const section=sections.join("");const findings=sections.flatMap(outsideDiff);const bodyCount=says(body,new RegExp(COUNT,
""))?sumIn(body,COUNT):section.match(/^- /gm)?.length??0;const newCount=commentCount(body);const isReview=newCount!==void 0||
says(body,/Confidence Score:\W{0,4}\d/i);if(!isReview&&findings.length+bodyCount===0)return void 0;const commit=(LAST_REVIEWED.
exec(body)??/\/blob\/([0-9a-f]{40})\//.exec(section))?.[1];return[{state:"complete",commit,findings,bodyCount,newCount,summary:newCount===
void 0}]},outage:/Too many files changed|No reviewable files|Greptile encountered an error|trial has ended|has paused reviews|used all \d+ credits|reached the \d+-(?:credit|review) limit/i,
check:{name:"Greptile Review",read({outcome,text}){const newCount=commentCount(text);if(text.includes("confidence thresh\
old")&&outcome==="failure"&&!newCount)return{state:"complete",concern:"its score is too low, and it lists no finding"};return newCount===
void 0?void 0:{state:"complete",newCount}}}};var GRADES2=new Map([["action required","high"],["remediation recommended","medium"],["review recommended","medium"],["i\
nformational","low"],["advisory comments","low"],["optional","low"]]);var HEADING3=/^(?:<h\d>|#{1,4} )Code Review by Qodo/m;
var BUSY=/^(?:<h\d>|#{1,4} )(?:Qodo is busy working|Looking for bugs\?)/m;var BADGE2=/(?<badge><img [^<>\n]{0,300}alt="(?!Grey Divider|Qodo)[^"\n]{1,40}"[^<>\n]{0,300}>)/;
var ENTRY=/<summary> {0,4}(?<heading>\d{1,4}\. [^\n]{1,1500}?)<\/summary>/;var CODE_LINK=/<code>\[(?<file>[^\n]{1,500}?)\[[RL]?(?<line>\d{1,9})(?:-[RL]?(?<end>\d{1,9}))?\]\]\(/;
var TALLY2=/<code>[^<>\n]{1,40} \((\d+)\)<\/code>/g;var TAG=/<code>([^<>\w]{1,4} [^<>\n]{1,40})<\/code>/g;var COMMIT4=/(?:<!-- |until commit )https?:\/\/\S{1,300}?\/commit\/([0-9a-f]{40})/;
var markdown=html=>withoutEntities(html.replace(/<b><i>|<\/i><\/b>/g,"`"));function remarkOf(badge,heading,rest){const grade=GRADES2.
get(/alt="([^"]{1,40})"/.exec(badge)?.[1]?.toLowerCase()??"")??"";const tags=Array.from(heading.matchAll(TAG),([,tag=""])=>tag.
replace(/^\W+/,""));const[,reason=rest]=rest.split(/<\/?pre>/,2);const topGrade=badge.includes("/badge/Critical")?"criti\
cal":"";return{labels:[grade,topGrade,...tags.filter(tag=>tag.startsWith("Security"))],title:visible(markdown(heading.replace(
TAG,""))).replace(/^\d+\\?\. +/,""),text:markdown(reason)}}function remark9(body){const[badge,below]=firstLine(withoutMarkers(
body));return says(badge,BADGE2)?remarkOf(badge,...firstLine(below)):{labels:[],text:body}}function openEntries(summary2){
return partsOf(`<img alt="No grade">${summary2}`,BADGE2).flatMap(({groups:{badge=""},text:group})=>partsOf(group,ENTRY).
filter(({groups:{heading=""}})=>!/^\d+\. +(?:<s>|~~)/.test(heading)).map(({groups:{heading=""},text})=>({...remarkOf(badge,
heading,text),...matchedPlace(CODE_LINK.exec(text)?.groups??{})})))}var qodo={login:"qodo-code-review[bot]",onlyWhenNamed:true,
hasOneBlockingGrade:true,blockingMark:gradeLabel("Action required"),retold:/Previous review results[^]*/,remark:remark9,
read(body){if(says(body,BUSY))return[{state:"running"}];if(says(body,/^(?:<h\d>|#{1,4} )(?:PR|Review) Summary by Qodo/m))
return[];if(!says(body,HEADING3))return void 0;const[summary2=""]=unquoted(body).split(/^.{0,40}Previous review results/m);
const[header=""]=summary2.split("<details");const isKnown=[ENTRY,new RegExp(TALLY2,""),/no issues found|no open findings/i].
some(shape=>says(summary2,shape));if(!isKnown&&says(summary2,qodo.outage))return void 0;const concern=isKnown?void 0:"it\
s format is not one that the gate knows";const commit=COMMIT4.exec(body)?.[1];return[{state:"complete",commit,recap:openEntries(
summary2),openCount:sumIn(header,TALLY2),concern}]},outage:/reviews are paused|review limit|went wrong|not reviewed/i};var LABEL2=/^\*\*[^\w*]{0,4}([a-z]{1,12})(?: \(([^()\n]{1,200})\))?(?::\*\*|\*\*:) */i;var MILD=/^(?:suggestion|nitpick|question|thought|note|typo)$/i;
var GREETING2=/^(?:(?:Hey|Hi|Hello)\b.{0,60}?)?I.ve (?:reviewed|found|left)\b/;var FEEDBACK=/^\*\*(?:General|Overall) (?:comments|suggestions)\b.*/im;
var ASSESSMENT=/^\*\*Needs a human reviewer/m;function remark10(body){const text=visible(body);const[lead="",kind="",topic=""]=LABEL2.
exec(text)??[];return{labels:[kind==="issue"?"high":"",...[kind,topic].filter(label=>label==="security")],text:text.slice(
lead.length),...MILD.test(kind)&&{ungraded:"info"},...kind==="praise"&&{praise:true}}}var sourcery={login:"sourcery-ai[b\
ot]",howToAsk:'mention sourcery-ai in a comment, followed by the word "review"',onlyWhenNamed:true,hasOneBlockingGrade:true,
blockingMark:/\*\*[^\w*]{0,4}(?:issue|security)(?: \([^()]{1,200}\))?:\*\*/,remark:remark10,read(body){if(says(body,/start review_guide|^## Reviewer.s Guide/m))
return[];const[greeting,rest]=firstLine(visible(body));if(!GREETING2.test(greeting))return void 0;const newCount=sumIn(greeting,
/\b(\d+) (?:\w{1,12} )?issues?\b/g)||Number(greeting.includes("some issues"));const hasFeedback=greeting.includes("feedb\
ack");if(newCount===0&&!hasFeedback&&!greeting.includes("look great"))return void 0;const general=rest.split(FEEDBACK)[1]??
(hasFeedback&&/^\s*- /.test(rest)?rest:"");const[feedback=""]=general.split(/^(?:\*\*\*|#{2,4} )/m);const findings=partsOf(
feedback,/^- /).map(({text})=>({labels:[],text,ungraded:"info"}));const concern=says(rest,ASSESSMENT)?"it asks for a hum\
an reviewer":void 0;return[{state:"complete",findings,newCount:newCount+findings.length,concern}]},outage:/^Sorry\b|does not have access to Sourcery|rate limit|review (?:limit|budget)/i,
check:{name:"Sourcery review",read:({outcome})=>outcome==="failure"?{state:"complete",openCount:1}:void 0}};var HOSTED_BOTS=[claude,codacy,coderabbit,codex,copilot,cubic,cursor,devin,gemini,greptile,qodo,sourcery];import{createHash as createHash2}from"node:crypto";var WORD=/[\p{L}\p{N}\p{M}]+/gu;var UNSPACED_SCRIPT=/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
var segmenter;function segment(run){segmenter??=new Intl.Segmenter("en",{granularity:"word"});return Array.from(segmenter.
segment(run),part=>part.segment)}var hasWords=text=>/[\p{L}\p{N}]/u.test(text);function wordsOf(text){const runs=text.normalize(
"NFKC").toLowerCase().match(WORD)??[];return new Set(UNSPACED_SCRIPT.test(text)?runs.flatMap(run=>UNSPACED_SCRIPT.test(run)?
segment(run):run):runs)}var STOP_WORDS=new Set(`a about after all also an and any are as at be because been before being\
 both but by can could do does each for from
  has have here how if in instead into is it its may might more must no not of on only or other should since so some
  such than that the their them then there these they this those to use used using was we were what when where which
  while will with without would you your consider please`.split(/\s+/));function proseWords(text){const prose=text.replace(
/```[^]*?(?:```|$)|`[^`\n]*`/g," ");return new Set([...wordsOf(prose)].filter(word=>!STOP_WORDS.has(word)))}var wordsKey=words=>[
...words].sort().join(" ");function sharedWords(a,b){let shared=0;for(const word of a)if(b.has(word))shared++;return shared}
var mostOf=size=>Math.max(Math.ceil(size*4/5),1);var shareMostWords=(a,b)=>sharedWords(a,b)>=mostOf(Math.max(a.size,b.size));
var TitleIndex=class{#byWord=new Map;#lookUps=0;constructor(values,titleOf){for(const value of values){const words=wordsOf(
titleOf(value));const entry={value,size:words.size,most:mostOf(words.size),shared:0,lookUp:0};for(const word of words){const entries=this.#byWord.
get(word);if(entries)entries.push(entry);else this.#byWord.set(word,[entry])}}}matching(words){const lookUp=++this.#lookUps;
const most=mostOf(words.size);const found=[];for(const word of words){for(const entry of this.#byWord.get(word)??[]){entry.
shared=entry.lookUp===lookUp?entry.shared+1:1;entry.lookUp=lookUp;if(entry.shared===Math.min(most,entry.most))found.push(
entry)}}return found.map(({value,shared,size})=>({value,sameWords:shared===size&&shared===words.size}))}};var titleKey=title=>wordsKey(
wordsOf(title))||title;var titleDigest=title=>createHash2("sha256").update(titleKey(title)).digest("base64url").slice(0,
8);export{groupBy,firstOfEachId,batchesOf,isBy,isAltered,isOwnWord,lastWrittenAt,normalized,unquoted,withoutQuotations,withoutCode,
visible,withoutEntities,firstLine,badgesIn,numberIn,gradeLabel,looksLikeId,itemId,IdPool,severityOf,isTopGrade,labelled,
badged,hasOwnTitle,findingOf,postedFinding,digestOf,jsonAs,HOSTED_BOTS,hasWords,wordsOf,proseWords,wordsKey,sharedWords,
mostOf,shareMostWords,TitleIndex,titleKey,titleDigest};
