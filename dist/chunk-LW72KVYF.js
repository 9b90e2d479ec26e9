import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
var NO_CONVERSATION={comments:[],reviews:[],threads:[],reactions:[],checkRuns:[],statuses:[]};var isBot=login=>login.endsWith(
"[bot]");var sameLogin=(a,b)=>a!==void 0&&a.toLowerCase()===b?.toLowerCase();var resolverIs=(resolver,bot)=>resolver!==void 0&&
(sameLogin(resolver,bot)||sameLogin(`${resolver}[bot]`,bot));var unknown=reason=>({unknown:reason});function isUnknown(value){return typeof value==="object"&&value!==null&&"unknown"in
value}export{unknown,isUnknown,NO_CONVERSATION,isBot,sameLogin,resolverIs};
