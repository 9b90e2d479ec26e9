import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{isUnknown}from"./chunk-LW72KVYF.js";var Timeline=class{rounds;#earlier;#current;constructor(remembered,pull){const last=remembered.at(-1);const isRepeat=last?.
commit===pull.head;this.#earlier=isRepeat?remembered.slice(0,-1):remembered;const since=later(pull.headSince,last?.reported_at);
this.#current={commit:pull.head,since,blocking:0,merge_base:pull.mergeBase,...isRepeat&&last,...!isUnknown(pull.commitAuthors)&&
{authors:[...pull.commitAuthors]}};this.rounds=[...this.#earlier,this.#current]}reportedBefore(time){return this.lastReportBefore(
time)?.commit}lastReportBefore(time){return this.rounds.findLast(({reported_at})=>reported_at!==void 0&&isBefore(reported_at,
time))}headAt(time){return this.rounds.findLast(({since})=>!isBefore(time,since))?.commit}cameAfter(commit,other){const place=wanted=>this.
rounds.findLastIndex(round=>round.commit===wanted);const isOrdered=place(other)>=0||other!==void 0&&commit===this.#current.
commit;return isOrdered&&place(commit)>place(other)}mergeBaseOf(commit){return this.rounds.findLast(round=>round.commit===
commit)?.merge_base}closedWith(blocking){return[...this.#earlier,{...this.#current,blocking}]}};var oldestFirst=(a,b)=>Date.
parse(a)-Date.parse(b);var isBefore=(a,b)=>oldestFirst(a,b)<0;var later=(a,b)=>b!==void 0&&isBefore(a,b)?b:a;var latestOf=times=>times.
reduce((last,time)=>time===void 0?last:later(time,last),void 0);export{Timeline,oldestFirst,isBefore,later,latestOf};
