import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{oldestFirst}from"./chunk-PHSVCCBZ.js";import{isBot,sameLogin}from"./chunk-LW72KVYF.js";var COMMAND=/^[^\S\r\n]*\/gate(?:[^\S\r\n]+|$)/im;var SCREENSHOT=/^<img\b[^>\r\n]*>/gm;var READ_OF_EACH_DECIDER=3e5;var READ_OF_ALL_OTHERS=5e4;
async function commandsIn(body){if(!COMMAND.test(body))return[];const{default:MarkdownIt}=await import("./markdown-it-B24AVNG7.js");
const lines=body.split(/\r\n?|\n/);const commands=[];const tokens=new MarkdownIt({html:true}).parse(body.replace(SCREENSHOT,
"image"),{});let quoteDepth=0;for(const{type,map,children}of tokens){if(type==="blockquote_open")quoteDepth++;if(type===
"blockquote_close")quoteDepth--;if(type!=="inline"||quoteDepth>0||!map)continue;const hidden=(children??[]).filter(child=>/^(?:code|html)_inline$/.
test(child.type)).map(({content})=>content).join("\0");for(const line of lines.slice(...map)){if(line.search(COMMAND)===
0&&!isWithin(hidden,line))commands.push(line.replace(COMMAND,"").trim())}}return commands}var holdsCommand=async body=>(await commandsIn(
body)).length>0;var isWithin=(hidden,line)=>hidden.includes(line.trim().replace(/(?:`|-->).*/,"").trim());function commandComments({
conversation,author}){const{comments,reviews,threads}=conversation;const placed=(list,place)=>list.filter(({body})=>COMMAND.
test(body)).map(comment=>({comment,place}));const inReviews=[...placed([...reviews,...threads.map(({opening})=>opening)],
{kind:"review"}),...threads.flatMap(({id,replies})=>placed(replies,{kind:"thread",id}))];return[...placed(comments,{kind:"\
comment"}),...inReviews.filter(({comment})=>!isBot(comment.author)||sameLogin(comment.author,author))].sort((a,b)=>oldestFirst(
a.comment.createdAt,b.comment.createdAt))}function whoWrote(verbs,comments){const command=new RegExp(String.raw`/gate\s+(?:${verbs.
join("|")})\b`,"i");return comments.flatMap(({comment})=>command.test(comment.body)?comment.author:[])}async function commandLines(comments,mayDecide){
const spent=new Map;const unread=new Set;const read=[];for(const{comment,place}of comments.toReversed()){const decider=mayDecide(
comment.author)?comment.author:void 0;const soFar=spent.get(decider)??0;spent.set(decider,soFar+comment.body.length);if(soFar<
(decider===void 0?READ_OF_ALL_OTHERS:READ_OF_EACH_DECIDER)){const texts=await commandsIn(comment.body);read.push(texts.map(
(text,position)=>({comment,position,place,...splitCommand(text)})))}else if(decider!==void 0)unread.add(decider)}return{
lines:read.reverse().flat(),unread:[...unread]}}function splitCommand(text){const[word=""]=text.split(/\s/,1);return{text,
verb:word.toLowerCase(),rest:text.slice(word.length).trim()}}export{commandsIn,holdsCommand,commandComments,whoWrote,commandLines};
