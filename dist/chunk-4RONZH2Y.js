import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{split,userPattern}from"./chunk-Y7U6RYYV.js";import{iso_exports,sourceKindSchema}from"./chunk-ACZNXHFY.js";
import{messageOf}from"./chunk-74UWGH4J.js";import{_enum,array,boolean,int,number,preprocess,record,strictObject,string,
union}from"./chunk-4T2YSGHK.js";var MOST_GLOB_LENGTH=1e3;var asNumber=value=>typeof value==="string"&&/^[+-]?\d+(?:\.\d+)?$/.test(value)?Number(value):value;
var asBoolean=value=>typeof value==="string"&&/^(?:true|false)$/i.test(value)?value.toLowerCase()==="true":value;var withDefault=(schema,value)=>preprocess(
given=>given??structuredClone(value),schema).meta({default:value});var textWithout=faultOf=>string().superRefine((given,context)=>{
const message=given.trim()===""?"must not be blank":faultOf(given);if(message!==void 0)context.addIssue({code:"custom",message})});
var text=textWithout(()=>void 0);var login=textWithout(name=>/[\s,/]/.test(name)?"must be one GitHub login; teams are no\
t looked up":void 0).overwrite(name=>name.replace(/^@/,""));var flag=preprocess(asBoolean,boolean());var seconds=preprocess(
asNumber,number("must be a number of seconds, above 0 and at most 86400").positive().max(86400));var wholeNumber=least=>preprocess(
asNumber,int(`must be a whole number, ${least} or more`).min(least));var pattern=textWithout(source=>{try{userPattern(source);
return void 0}catch(error){const cause=messageOf(error).replace("error parsing regexp: ","");return`must be a regular ex\
pression in RE2 syntax, which has no lookaround or backreferences (${cause})`}});function globFault(written){const glob2=written.
replace(/^!/,"");if(glob2.length>MOST_GLOB_LENGTH)return`must be at most ${MOST_GLOB_LENGTH} characters long`;if(/^\.?\/?$/.
test(glob2))return'must name files, as "src/**" or "**" does';if(/\\[\w*.]/.test(glob2))return"must have forward slashes\
 between its folders";if(glob2.split("/").includes(".."))return"must stay inside the repository";if(/[!@+*?]\([^/]*\)|\[\[:|\{\w+\.\.\w+\}/.
test(glob2))return"must keep to *, **, ?, [a-z] and {a,b}";const amountOf=sign=>glob2.split(sign).length;const pairsUp=amountOf(
"[")===amountOf("]")&&amountOf("{")===amountOf("}");return pairsUp?void 0:"must be a glob whose brackets pair up"}var glob=textWithout(
globFault);var commandWithout=faultOf=>textWithout(line=>{let args;try{args=split(line)}catch{return"must close its quot\
es"}if(!args[0]?.trim())return"must start with a program";if(/^\w+=/.test(args[0]))return`gets no shell, so "${args[0]}"\
 cannot work: put env in front of it`;const operator=args.find(arg=>/^(?:&&|\|\|?|;|\d?>>?|2>&1|<)$/.test(arg));return operator?
`gets no shell, so "${operator}" cannot work: move it into a script`:faultOf(args)});var commandPrefix=commandWithout(()=>void 0);
var PLACEHOLDER=/\{(?:test|file)\}/;var runnerCommand=commandWithout(([program="",...args])=>{if(PLACEHOLDER.test(program))
return"must name its own program: a finding may not choose it";const isShell=/(?:^|\/)(?:ba|da|k|z)?sh$/.test(program);const script=args.
find((_,place)=>/^-[a-z]*c$/.test(args[place-1]??""));if(isShell&&PLACEHOLDER.test(script??""))return`must not let a fin\
ding write the shell's script: use sh -c '\u2026 "$1"' sh {test}`;return args.some(arg=>arg.includes("{test}"))?void 0:"\
must hold {test}, where the test's name goes"});var DEFAULT_GATE_NAME="Convergence Gate";var DEFAULT_CONFIG_PATH=".github/convergence-gate.yml";var listOf=(entry,initial=[])=>withDefault(
array(entry),initial);var section=schema=>withDefault(schema,{});var globs=array(glob).min(1,"must list at least one pat\
h or glob, or be left out");function refuseRepeats(names,context){const seen=new Set;for(const[name,path]of names){if(seen.
has(name.toLowerCase()))context.addIssue({code:"custom",path,message:"must have a name that no earlier entry has"});seen.
add(name.toLowerCase())}}var regressionSchema=strictObject({scope:withDefault(_enum(["file","lines"]),"file").describe("\
A new finding is a regression if its file changed since the last review, or only if lines near it did."),budget:withDefault(
wholeNumber(1).nullable(),null).describe("After this many completed reviews, a source opens no new gap without evidence.\
 null is no limit."),counts:withDefault(_enum(["reviews","blocking_reviews"]),"reviews").describe("Which reviews of new \
work spend the budget: all of them, or only those that opened a gap.")});var sourceSchema=strictObject({kind:sourceKindSchema.
optional().describe("A tool's errors are their own evidence. SARIF and rdjson are tools unless this says otherwise."),blocks_from:withDefault(
_enum(["blocker","warning"]),"blocker").describe("The mildest grade that counts as a blocker. With warning, such finding\
s as Codex's P2 can block."),ignore:withDefault(flag,false).describe("Leave this source out altogether."),required:withDefault(
flag,false).describe("Hold the merge until it has reviewed the commit."),on_outage:withDefault(_enum(["wait","degrade"]),
"wait").describe("When a required source says that it failed: keep waiting, or go on and mark the result degraded."),skip_authors:listOf(
login).describe("It is neither required nor awaited on pull requests by these logins.")}).refine(({ignore,required})=>!(ignore&&
required),"cannot be both ignored and required");var sourcesSchema=record(string(),section(sourceSchema)).superRefine((sources,context)=>{
refuseRepeats(Object.keys(sources).map(name=>[name,[name]]),context)});var runnerSchema=_enum(["jest","vitest","mocha","\
node","bun","pytest","go","cargo"]);var customRunnerSchema=strictObject({run:runnerCommand.describe("Runs one test, with\
 no shell. {test} and {file} come from the finding."),failed:pattern.describe("An RE2 pattern in the output which shows \
that a test ran and failed."),passed:pattern.describe("An RE2 pattern in the output which shows that a test ran and pass\
ed.")});var evidenceSchema=strictObject({runners:listOf(runnerSchema).describe("The built-in test runners that findings \
may name."),custom_runners:section(record(string(),customRunnerSchema)).describe("Further runners, by the name that find\
ings use. Defining one allows it."),commands:listOf(commandPrefix).describe("The leading arguments that a finding's comm\
and may have."),timeout:withDefault(seconds,60).describe("Seconds for each command."),max:withDefault(wholeNumber(0),25).
describe("Commands in one run. Those that decide an outcome go first."),new_tests:withDefault(flag,false).describe("Whet\
her evidence may bring its own test, which is foreign code."),env:listOf(string().regex(/^[A-Za-z_]\w*$/,"must be a vari\
able's name, with no value")).describe("The variables that a new test gets besides its toolchain's. Their values are mas\
ked in the output."),budget:withDefault(wholeNumber(0),3).describe("After this many rounds in which new tests opened gap\
s, a person decides on further ones."),ask:withDefault(_enum(["none","critical","all"]),"none").describe("Which blockers\
 wait for a prover or a person, where they would have become advice."),prover:withDefault(flag,false).describe("Whether \
a prover answers in the workflow, so that it is awaited and not a person.")});var debtSchema=strictObject({scope:withDefault(
_enum(["files","added_lines","none"]),"files").describe("Scan the whole of each changed file, only the added lines, or n\
othing."),ignore:listOf(glob).describe("Paths or globs that are not scanned."),references:listOf(pattern).describe("Furt\
her RE2 patterns that count as a reference to follow-up work.")});var manualTestSchema=strictObject({test:text.describe(
"What a person should try."),expected:text.optional().describe("What they should see."),covers:globs.optional().describe(
"It is asked when one of these changes. By default, any code.")});var manualSchema=listOf(manualTestSchema).superRefine(
(tests,context)=>{refuseRepeats(tests.map(({test},place)=>[test,[place,"test"]]),context)});var checkSchema=strictObject(
{name:text.refine(name=>name!=="expected_files","must be another name: the gate has a check of that name").describe("Uni\
que among the checks."),run:text.optional().describe("A shell command, which passes on exit 0."),job:text.optional().describe(
"The name of another job's check run on the same commit."),expect:string().trim().optional().meta({description:"What `ru\
n` must print, as it is written here.",type:["string","number","boolean"]}),expect_from_plan:text.optional().describe("T\
he key in the plans whose value `run` must print."),when:globs.optional().describe("It applies when one of these changes\
. By default, unless only docs do."),flaky:withDefault(flag,false).describe("Allow one more attempt."),timeout:withDefault(
seconds,600).describe("Seconds for each attempt at `run`.")}).superRefine((check,context)=>{const refuse=message=>{context.
addIssue({code:"custom",message})};const expectations=[check.expect,check.expect_from_plan].filter(value=>value!==void 0);
if(check.run===void 0===(check.job===void 0))refuse("must have exactly one of run and job");else if(expectations.length>
1)refuse("may have expect or expect_from_plan, not both");else if(expectations.length>0&&check.job!==void 0)refuse("may \
have expect or expect_from_plan only with run: a job prints nothing to compare")});var checksSchema=listOf(checkSchema).
superRefine((checks,context)=>{refuseRepeats(checks.map(({name},place)=>[name,[place,"name"]]),context)});var reportsSchema=strictObject(
{stale:withDefault(_enum(["block","advise"]),"block").describe("What follows when files that a report covers have change\
d since it was written.")});var panelSchema=strictObject({lenses:listOf(text).describe("A lens named here that is silent\
 on a claim has errored on it."),quorum:withDefault(wholeNumber(1),2).describe("How many lenses must refute a claim to d\
ispute it.")});var humansSchema=strictObject({allow:listOf(login).describe("Logins that may decide, besides those with w\
rite permission."),allow_author:withDefault(preprocess(asBoolean,union([boolean(),array(login)],"must be true, false or \
a list of logins")),false).describe("Whether authors may accept, pass and override on their own pull request: all, none,\
 or these logins."),trust_uat_files:withDefault(flag,true).describe("Whether a passing row in a UAT file counts as a pas\
s.")});var rulingSchema=strictObject({finding:text.describe("The finding's title, or a tool's rule id."),files:array(glob).
min(1,"must list at least one path or glob").describe("Where the ruling applies."),reason:text.describe("Why the point d\
oes not hold here. The report and the briefs show it."),until:iso_exports.date("must be a date, such as 2027-06-01").meta(
{format:void 0}).optional().describe("Its last day, in UTC.")});var PRESETS={none:{},recommended:{regression:{scope:"fil\
e",budget:4,counts:"blocking_reviews"},debt:{scope:"added_lines"},evidence:{ask:"critical"}}};var presetSchema=_enum(["n\
one","recommended"]);var DEFAULT_PRESET="recommended";var configSchema=strictObject({preset:withDefault(presetSchema,DEFAULT_PRESET).
describe("Settings to start from. Each key that is given lies over them. none is GSD's evidence gate to the letter."),regression:section(
regressionSchema).describe("When a change lets a new finding block without evidence."),sources:section(sourcesSchema).describe(
"Settings for each reviewer, by a bot's login or a findings file's name without folder and extension."),review_timeout:withDefault(
wholeNumber(0),600).describe("Seconds from a push for which an expected review bot is awaited. With 0, no silent bot is."),
rulings:listOf(rulingSchema).describe("Points that maintainers have overruled for every pull request."),evidence:section(
evidenceSchema).describe("What the gate may run to reproduce a finding."),debt:section(debtSchema).describe("Debt marker\
s that refer to no follow-up work."),manual:manualSchema.describe("Tests that only a person can do."),checks:checksSchema.
describe("State that the gate checks for itself."),plans:listOf(glob,[".planning/**/*PLAN.md"]).describe("Where plans ar\
e, for the values that checks expect."),docs_only:listOf(glob,["**/*.md","docs/**"]).describe("Files that are documentat\
ion and not code."),reports:section(reportsSchema).describe("GSD verification reports."),panel:section(panelSchema).describe(
"Reviewers that vote on claims."),humans:section(humansSchema).describe("Who may decide."),threads:withDefault(_enum(["l\
eave","reply","resolve"]),"leave").describe("What the gate does in a bot's thread whose finding it has made advice or cl\
osed."),follow_up:withDefault(_enum(["none","issue"]),"none").describe("Whether blockers that merge as advice, or under \
an override, go into an issue.")});var defaultSource;function sourceConfig(config,name){const named=Object.entries(config.
sources).find(([key])=>key.toLowerCase()===name.toLowerCase());return named?.[1]??(defaultSource??=sourceSchema.parse({}))}
var countsAsBlocker=({severity},source,config)=>severity==="blocker"||severity==="warning"&&sourceConfig(config,source).
blocks_from==="warning";export{asBoolean,glob,DEFAULT_GATE_NAME,DEFAULT_CONFIG_PATH,PRESETS,presetSchema,DEFAULT_PRESET,configSchema,sourceConfig,
countsAsBlocker};
