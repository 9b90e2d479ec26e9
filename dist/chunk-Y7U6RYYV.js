import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_re2js=__commonJS({"getters:re2js"(exports,module){var loaded;var load=()=>loaded??=__require("./packages/re2js.cjs");
module.exports={__esModule:true,get Matcher(){return load().Matcher},get MatcherInput(){return load().MatcherInput},get MatcherInputBase(){
return load().MatcherInputBase},get RE2JS(){return load().RE2JS},get RE2JSCompileException(){return load().RE2JSCompileException},
get RE2JSException(){return load().RE2JSException},get RE2JSFlagsException(){return load().RE2JSFlagsException},get RE2JSGroupException(){
return load().RE2JSGroupException},get RE2JSInternalException(){return load().RE2JSInternalException},get RE2JSSyntaxException(){
return load().RE2JSSyntaxException},get RE2Set(){return load().RE2Set},get re(){return load().re}}}});var TERMINAL_SEQUENCE=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;var LINE_BREAK=/\r\n?|[\v\f\x85\u2028\u2029]/g;
var UNPRINTABLE=/[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff\p{Bidi_Control}]/gu;var MACHINE_SYNTAX=/^[\t\p{Zs}\p{Cf}]*:(?=:)|##(?=\[)|<!(?=--)/gmu;
var GATE_SLASH=/\/(?:(?=gate\b)(?<![\w.]\/)|(?=gate\s+(?:accept|block|pass|fail|recheck)))/gi;var anyOf=(flags,patterns)=>new RegExp(
patterns.map(({source})=>source).join("|"),flags);var LIVE_TEXT=anyOf("gi",[/@(?=[^\s@])/,/#(?=\d)|\bgh-(?=\d)/,/:\/(?=\/)|\/(?=\/[^\s/]*\.)|www(?=\.)/,
/:(?<!\w::?)(?=[\w+-]+:)/]);var ZERO_WIDTH_SPACE="\u200B";var MARKDOWN_SYNTAX=anyOf("gu",[/[`|]|\\(?![\p{L}\p{N}])/u,/[*~](?:(?<! .)|(?! ))/u,
/_(?:(?<![\p{L}\p{N}]_)|(?![\p{L}\p{N}]))/u,/\((?<=\]\()|\[(?=\^)/u,/&(?=#?\w+;)/u]);var BLOCK_START=/^(?:(?=[#>+=[-])|\d{1,9}(?=[.)](?: |$)))/;
var CODE_SPAN=/(?<!`)`([^`]+)`(?!`)/;function printable(text){if(!/[^ -~]/.test(text))return text;return text.replace(TERMINAL_SEQUENCE,
"").replace(LINE_BREAK,"\n").replace(UNPRINTABLE,"").replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}var oneLine=text=>printable(
text).replace(/[\n\t]\s*/g," ").trim();var defuse=text=>text.replace(MACHINE_SYNTAX,"$& ").replace(GATE_SLASH,"/ ");var plainText=text=>defuse(
printable(text));var logLine=text=>defuse(oneLine(text));function markdownText(text){const line=logLine(text).replace(LIVE_TEXT,
`$&${ZERO_WIDTH_SPACE}`);const mayHoldMath=/\$(?!\w)/.test(line);return line.split(CODE_SPAN).map((part,place)=>place%2===
1?codeSpans(part):escapeSyntax(part,mayHoldMath)).join("").replace(BLOCK_START,"$&\\")}function escapeSyntax(text,mayHoldMath){
const escaped=text.replace(MARKDOWN_SYNTAX,"\\$&").replace(/<(?!=? )/g,"&lt;");return mayHoldMath?escaped.replaceAll("$",
`${ZERO_WIDTH_SPACE}\\$`):escaped}function markdownLines(text){return printable(text).split("\n").map(markdownText).filter(
Boolean).join("<br>")}function codeSpans(line){return line.replace(/[^`|]+|./g,part=>{if(part==="|")return"\\|";return part===
"`"?"&#96;":`\`${part}\``})}var markdownCode=text=>codeSpans(logLine(text));var commandText=command=>oneLine(command).replace(
MACHINE_SYNTAX,"$& ");var markdownCommand=command=>codeSpans(commandText(command));function markdownCodeBlock(text,language="\
text"){const body=plainText(text).replace(/`{50}(?=`)/g,"$& ");const longest=(body.match(/`+/g)??[]).reduce((most,run)=>Math.
max(most,run.length),2);const fence="`".repeat(longest+1);return`${fence}${language}
${body.trimEnd()}
${fence}`}var htmlText=text=>printable(text).replace(/[&<>"']/g,character=>`&#${character.charCodeAt(0)};`);var quotedLine=text=>JSON.
stringify(logLine(text));var safeUrl=url=>url!==void 0&&/^https?:\/\/[\w.:/#-]{1,1000}$/.test(url)?url:void 0;function urlPart(text){
return encodeURIComponent(text.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")).replace(/[()]/g,bracket=>`%${bracket.
charCodeAt(0).toString(16)}`)}var asEscape=character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`;var yamlString=text=>JSON.
stringify(plainText(text)).replace(/[<@]|(?<=\])\(|#(?=\d)|(?<=:)\/(?=\/)|(?<=www)\./gi,asEscape);var jsonText=value=>JSON.
stringify(value,void 0,2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,asEscape);var Shlexer=class{constructor(string){this.i=0;this.string=string;this.whitespace=" 	\r\n";this.quotes=`'"`;this.escapes=
"\\";this.escapedQuotes='"';this.ansiCQuotes=true;this.localeQuotes=true;this.debug=false}readChar(){return this.string.
charAt(this.i++)}processEscapes(string,quote2,isAnsiCQuote){if(!isAnsiCQuote&&!this.escapedQuotes.includes(quote2)){return string}
const anyEscape="["+this.escapes.replace(/(.)/g,"\\$1")+"]";if(!isAnsiCQuote&&this.escapedQuotes.includes(quote2)){const re2=new RegExp(
anyEscape+"("+anyEscape+"|\\"+quote2+")","g");return string.replace(re2,"$1")}if(isAnsiCQuote){const patterns={"([\\\\'\"?]\
)":x=>x,"a":()=>"\x07","b":()=>"\b","e|E":()=>"\x1B","f":()=>"\f","n":()=>"\n","r":()=>"\r","t":()=>"	","v":()=>"\v","([\
0-7]{1,3})":x=>String.fromCharCode(parseInt(x,8)),"x([0-9a-fA-F]{1,2})":x=>String.fromCharCode(parseInt(x,16)),"u([0-9a-\
fA-F]{1,4})":x=>String.fromCharCode(parseInt(x,16)),"U([0-9a-fA-F]{1,8})":x=>String.fromCharCode(parseInt(x,16)),"c(.)":x=>{
if(x==="?"){return"\x7F"}else if(x==="@"){return"\0"}else{return String.fromCharCode(x.charCodeAt(0)&31)}}};const re2=new RegExp(
anyEscape+"("+Object.keys(patterns).join("|")+")","g");return string.replace(re2,function(m,p1){for(const matched in patterns){
const mm=new RegExp("^"+matched+"$").exec(p1);if(mm===null){continue}return patterns[matched].apply(null,mm.slice(1))}})}
return void 0}*[Symbol.iterator](){let inQuote=false;let inDollarQuote=false;let escaped=false;let lastDollar=-2;let token;
if(this.debug){console.log("full input:",">"+this.string+"<")}while(true){const pos=this.i;const char=this.readChar();if(this.
debug){console.log("position:",pos,"input:",">"+char+"<","accumulated:",token,"inQuote:",inQuote,"inDollarQuote:",inDollarQuote,
"lastDollar:",lastDollar,"escaped:",escaped)}if(char===""){if(inQuote){throw new Error("Got EOF while in a quoted string")}
if(escaped){throw new Error("Got EOF while in an escape sequence")}if(token!==void 0){yield token}return}if(escaped){if(char===
"\n"){}else if(inQuote){token=(token||"")+escaped+char}else{token=(token||"")+char}escaped=false;continue}if(this.escapes.
includes(char)){if(!inQuote||inDollarQuote!==false||this.escapedQuotes.includes(inQuote)){escaped=char;continue}else{}}if(inQuote!==
false){if(char===inQuote){token=this.processEscapes(token,inQuote,inDollarQuote==="'");inQuote=false;inDollarQuote=false;
continue}token=(token||"")+char;continue}if(this.quotes.includes(char)){inQuote=char;if(lastDollar===pos-1){if(char==="'"&&
!this.ansiCQuotes){}else if(char==='"'&&!this.localeQuotes){}else{inDollarQuote=char}}token=token||"";if(inDollarQuote!==
false){token=token.slice(0,-1)}continue}if(inQuote===false&&char==="$"){lastDollar=pos}if(this.whitespace.includes(char)){
if(token!==void 0){yield token}token=void 0;continue}token=(token||"")+char}}};function split(s){return Array.from(new Shlexer(
s))}function quote(s){if(s===""){return"''"}const unsafeRe=/[^\w@%\-+=:,./]/;if(!unsafeRe.test(s)){return s}return("'"+s.
replace(/('+)/g,`'"$1"'`)+"'").replace(/^''|''$/g,"")}function join(args){if(!Array.isArray(args)){throw new TypeError("\
args should be an array")}return args.map(quote).join(" ")}var import_re2js=__toESM(require_re2js());function userPattern(source){const pattern=import_re2js.RE2JS.compile(source,import_re2js.RE2JS.MULTILINE);return text=>pattern.
matcher(text).find()}export{plainText,logLine,markdownText,markdownLines,markdownCode,commandText,markdownCommand,markdownCodeBlock,htmlText,
quotedLine,safeUrl,urlPart,yamlString,jsonText,split,quote,join,userPattern};
