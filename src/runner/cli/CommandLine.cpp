#include "runner/cli/CommandLine.h"
#include "runner/Version.h"
#include "support/Failure.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Threading.h"

namespace cl = llvm::cl;
using llvm::StringRef;

namespace lifecycle {

static cl::OptionCategory Ours("Options");

static cl::list<std::string>
    Files(cl::Positional, cl::desc("[PATH...] [-- FLAGS...]"), cl::cat(Ours));
static cl::opt<std::string> DatabasePath(
    "p", cl::value_desc("path"), cl::cat(Ours),
    cl::desc("The compile_commands.json, or its directory (default: search)"));
static cl::opt<bool>
    NoBuild("no-build", cl::cat(Ours),
            cl::desc("Lint a checkout with guessed flags, without a database"));
static cl::opt<unsigned>
    Threads("j", cl::Prefix, cl::value_desc("N"), cl::cat(Ours),
            cl::desc("Files to parse at once (default: one per core)"));
static cl::opt<std::string>
    Checks("checks", cl::value_desc("globs"), cl::cat(Ours),
           cl::desc("Added to the Checks of .clang-tidy"));
// findOptionBase looks this option up by its name, as it does clang-tidy's.
static cl::opt<std::string>
    ConfigFile("config-file", cl::value_desc("file"), cl::cat(Ours),
               cl::desc("Use this in place of the .clang-tidy files"));
static cl::opt<std::string> Explain(
    "explain", cl::value_desc("name"), cl::cat(Ours),
    cl::desc(
        "Print a check's page, or what was understood of a class or main"));
static cl::opt<bool> ListChecks("list-checks", cl::cat(Ours),
                                cl::desc("List the checks"));
static cl::opt<std::string> Since(
    "since", cl::value_desc("ref"), cl::cat(Ours),
    cl::desc(
        "Report only the findings that the merge base with this commit lacks"));
static cl::opt<bool> UnusedNoLint(
    "unused-nolint", cl::cat(Ours),
    cl::desc("Also report each NOLINT(lifecycle-...) that hides nothing"));
static cl::opt<Dump> Dumped(
    "dump", cl::cat(Ours), cl::desc("Print this in place of the report"),
    cl::init(Dump::Nothing),
    cl::values(clEnumValN(Dump::Facts, "facts", "What was read from the code"),
               clEnumValN(Dump::Ledger, "ledger",
                          "Each obligation, and its verdict"),
               clEnumValN(Dump::Tasks, "tasks",
                          "What each task runs, uses and waits on"),
               clEnumValN(Dump::Events, "events",
                          "All that the owner named by --explain does")));
static cl::opt<Format> ReportFormat(
    "format", cl::cat(Ours), cl::desc("The form of the report"),
    cl::init(Format::Text),
    cl::values(
        clEnumValN(Format::Text, "text", "As clang-tidy's (default)"),
        clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0"),
        clEnumValN(Format::GitLab, "gitlab", "GitLab Code Quality"),
        clEnumValN(Format::GitHub, "github", "Workflow annotations"),
        clEnumValN(Format::Html, "html", "A map of the shutdown, as one page"),
        clEnumValN(Format::Mermaid, "mermaid", "The owners and their order")));
static cl::list<std::string>
    Excluded("exclude", cl::value_desc("glob"), cl::cat(Ours),
             cl::desc("Report nothing in these files, but follow their code"));
static cl::list<std::string>
    FlagsAfter("extra-arg", cl::value_desc("flag"), cl::cat(Ours),
               cl::desc("Append this to each compile command"));
static cl::list<std::string>
    FlagsBefore("extra-arg-before", cl::value_desc("flag"), cl::cat(Ours),
                cl::desc("Prepend this to each compile command"));
static cl::list<std::string> TrustedDrivers(
    "query-driver", cl::CommaSeparated, cl::value_desc("globs"), cl::cat(Ours),
    cl::desc("Run these compilers, to ask for their targets and headers"));
static cl::opt<bool> Pedantic(
    "pedantic", cl::cat(Ours),
    cl::desc("Also report the faults that no user of the project can meet"));
static cl::opt<bool>
    ListUndecided("undecided", cl::cat(Ours),
                  cl::desc("List each doubt, and what would settle it"));
static cl::opt<std::string> LeastDecided(
    "min-decided", cl::value_desc("percent"), cl::cat(Ours),
    cl::desc("Fail if a smaller share of the resources is decided"));
static cl::opt<std::string>
    Output("output", cl::value_desc("file"), cl::cat(Ours),
           cl::desc("Write the report here, not to stdout"));
static cl::opt<std::string>
    Baseline("baseline", cl::value_desc("file"), cl::cat(Ours),
             cl::desc("Let the findings in this baseline pass"));
static cl::opt<std::string>
    NewBaseline("write-baseline", cl::value_desc("file"), cl::cat(Ours),
                cl::desc("Record the findings as a baseline, and pass"));
static cl::opt<bool>
    PrintPluginPath("plugin-path", cl::cat(Ours),
                    cl::desc("Print where the clang-tidy plugin is"));
static cl::opt<bool> VerifyConfig(
    "verify-config", cl::cat(Ours),
    cl::desc("Check the options and catalogs against the project"));
static cl::opt<bool> ApplyFixes("fix", cl::cat(Ours),
                                cl::desc("Apply the fixes that are certain"));
static cl::opt<std::string> CacheDirectory(
    "cache-dir", cl::value_desc("dir"), cl::cat(Ours),
    cl::desc("Where to keep facts (default: in the build directory)"));
static cl::opt<unsigned>
    CacheSize("cache-size", cl::value_desc("MiB"), cl::cat(Ours),
              cl::init(Request().CacheMebibytes),
              cl::desc("The most that the cache may hold (default: 1024)"));
static cl::opt<bool> NoCache("no-cache", cl::cat(Ours),
                             cl::desc("Neither read nor write the cache"));
static cl::opt<std::string>
    ShardText("shard", cl::value_desc("I/N"), cl::cat(Ours),
              cl::desc("Only fill the cache, for share I of N (from 1)"));
static cl::opt<bool>
    AllowParseErrors("allow-parse-errors", cl::cat(Ours),
                     cl::desc("Do not fail because some files do not parse"));
static cl::opt<bool> AllowUnlisted(
    "allow-unlisted", cl::cat(Ours),
    cl::desc("Do not fail because of named files outside the database"));
// LLVM's own -h exits at once with success, and --header-filter would be parsed
// as a group of short options that begins with it.
static cl::opt<bool> ShortHelp("h", cl::ReallyHidden);

constexpr llvm::StringLiteral Overview =
    "Finds services that do not shut down cleanly.\n\n"
    "It judges the whole program in the compilation database; PATH... narrows "
    "what is reported.\n"
    "Exit status: 0 clean, 1 findings, 2 could not analyse.\n";

static llvm::Expected<Shard> parseShard(StringRef Text) {
  Shard Parsed;
  const auto [Index, Count] = Text.split('/');
  if (Index.getAsInteger(10, Parsed.Index) ||
      Count.getAsInteger(10, Parsed.Count) || Parsed.Index == 0 ||
      Parsed.Index > Parsed.Count)
    return failure("--shard takes I/N with I from 1 to N, not '" + Text + "'");
  return Parsed;
}

static llvm::Expected<double> parsePercent(StringRef Text) {
  double Percent = 0;
  if (Text.rtrim('%').getAsDouble(Percent) || !(Percent >= 0 && Percent <= 100))
    return failure("--min-decided takes a number from 0 to 100, not '" + Text +
                   "'");
  return Percent;
}

static llvm::Error checkCombination(const Request &Asked) {
  if (Asked.Flags && Asked.Files.empty())
    return failure("name the files that the flags after '--' are for");
  if (Asked.Flags && !Asked.DatabasePath.empty())
    return failure("give either -p or flags after '--', not both");
  if (Asked.NoBuild && (Asked.Flags || !Asked.DatabasePath.empty()))
    return failure("--no-build guesses the flags, so it goes with neither -p "
                   "nor '--'; add flags with --extra-arg");
  if (Asked.NoCache && (Asked.OnlyShard || !Asked.CacheDirectory.empty()))
    return failure("--no-cache goes with neither --shard nor --cache-dir");
  if (Asked.OnlyShard && (!Asked.Files.empty() || !Asked.Explain.empty()))
    return failure("--shard only fills the cache; name files, or explain a "
                   "class, in the run that follows");
  if (Asked.Dumped == Dump::Events && Asked.Explain.empty())
    return failure("--dump=events shows one owner; name it with --explain");
  const bool Reports =
      Asked.ReportFormat != Format::Text || !Asked.Output.empty() ||
      !Asked.Baseline.empty() || Asked.ApplyFixes ||
      (Asked.Dumped != Dump::Nothing && Asked.Dumped != Dump::Events) ||
      Asked.ListUndecided || Asked.LeastDecided != 0 || !Asked.Since.empty() ||
      Asked.UnusedNoLint;
  if (Asked.Dumped != Dump::Nothing && Asked.ReportFormat != Format::Text)
    return failure(
        "--dump takes the place of the report, so it has no --format");
  if (Reports + !Asked.NewBaseline.empty() + !Asked.Explain.empty() +
          static_cast<bool>(Asked.OnlyShard) + Asked.VerifyConfig >
      1)
    return failure(
        "--verify-config, --write-baseline, --explain and --shard report no "
        "findings, so each goes with neither the others nor "
        "--format, --dump, --output, --baseline, --since, --unused-nolint, "
        "--undecided, --min-decided or "
        "--fix");
  if (!Asked.NewBaseline.empty() && !Asked.Files.empty() && !Asked.Flags)
    return failure("a baseline holds the whole project's findings; name no "
                   "files with --write-baseline");
  return llvm::Error::success();
}

llvm::Expected<Request>
parseCommandLine(llvm::ArrayRef<const char *> Arguments) {
  Request Asked;
  const auto *Dashes = llvm::find(Arguments, StringRef("--"));
  if (Dashes != Arguments.end())
    Asked.Flags.emplace(Dashes + 1, Arguments.end());

  cl::HideUnrelatedOptions(Ours);
  cl::SetVersionPrinter([](llvm::raw_ostream &Out) {
    Out << "lifecycle-tidy " << toolVersion() << " (LLVM " << llvmVersion()
        << ")\n";
  });
  if (!cl::ParseCommandLineOptions(static_cast<int>(Dashes - Arguments.begin()),
                                   Arguments.data(), Overview, &llvm::errs()))
    return failure("invalid command line");
  if (ShortHelp) {
    cl::PrintHelpMessage();
    std::exit(0);
  }

  Asked.Files.assign(Files.begin(), Files.end());
  Asked.DatabasePath = DatabasePath;
  Asked.NoBuild = NoBuild;
  Asked.FlagsBefore = FlagsBefore;
  Asked.FlagsAfter = FlagsAfter;
  Asked.TrustedDrivers = TrustedDrivers;
  Asked.Excluded = Excluded;
  Asked.Since = Since;
  Asked.ListChecks = ListChecks;
  Asked.UnusedNoLint = UnusedNoLint;
  Asked.Pedantic = Pedantic;
  Asked.ListUndecided = ListUndecided;
  Asked.Checks = Checks;
  Asked.ConfigFile = ConfigFile;
  Asked.Explain = Explain;
  Asked.Dumped = Dumped;
  Asked.CacheDirectory = CacheDirectory;
  Asked.CacheMebibytes = CacheSize;
  Asked.ReportFormat = ReportFormat;
  Asked.Output =
      Output == "-" || Output == "/dev/stdout" ? "" : Output.getValue();
  Asked.Baseline = Baseline;
  Asked.NewBaseline = NewBaseline;
  Asked.PrintPluginPath = PrintPluginPath;
  Asked.VerifyConfig = VerifyConfig;
  Asked.ApplyFixes = ApplyFixes;
  Asked.NoCache = NoCache;
  Asked.AllowParseErrors = AllowParseErrors;
  Asked.AllowUnlisted = AllowUnlisted;
  Asked.Threads = Threads != 0
                      ? Threads
                      : llvm::hardware_concurrency().compute_thread_count();
  if (Since.getNumOccurrences() != 0 && Since.empty())
    return failure(
        "--since takes a commit, such as origin/main, and was given none");
  if (LeastDecided.getNumOccurrences() != 0)
    if (llvm::Error Problem =
            parsePercent(LeastDecided).moveInto(Asked.LeastDecided))
      return Problem;
  if (ShardText.getNumOccurrences() != 0)
    if (llvm::Error Problem = parseShard(ShardText).moveInto(Asked.OnlyShard))
      return Problem;
  if (llvm::Error Problem = checkCombination(Asked))
    return Problem;
  return Asked;
}

} // namespace lifecycle
