#include "runner/project/Configuration.h"
#include "clang-tidy/GlobList.h"
#include "compat/Diagnostics.h"
#include "compat/TidyContext.h"
#include "driver/Checks.h"
#include "report/Baseline.h"
#include "support/Failure.h"
#include "support/Nearest.h"
#include "support/Paths.h"
#include "tidy/ConfigFile.h"
#include "tidy/Options.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace clang;
using namespace clang::tidy;

namespace lifecycle {

constexpr llvm::StringLiteral DefaultChecks = "lifecycle-*";

namespace {
struct StrictFileOptions : FileOptionsProvider {
  StrictFileOptions(const ClangTidyOptions &Defaults,
                    const ClangTidyOptions &Overrides, std::string &Problem)
      : FileOptionsProvider({}, Defaults, Overrides) {
    ConfigHandlers.front().second = [&Problem](llvm::MemoryBufferRef Text) {
      ClangTidyOptions Parsed;
      if (llvm::Error Invalid = parseConfigFile(Text).moveInto(Parsed))
        Problem = llvm::toString(std::move(Invalid));
      return Parsed;
    };
  }
};
} // namespace

/// The objects that clang-tidy filters a diagnostic with. They cache the files
/// that they have read.
struct Configuration::Filter {
  Filter(ClangTidyContext &Tidy, const Drafts &Unsaved)
      : Consumer(std::in_place, Tidy), Unsaved(Unsaved) {
    compat::setDiagnosticsEngine(Tidy, Reports.Engine);
  }

  /// Makes a new consumer, since each keeps its first file's header filters.
  void turnTo(StringRef Source, ClangTidyContext &Tidy) {
    Tidy.setCurrentFile(Source);
    Reports.Engine.setClient(&Consumer.emplace(Tidy),
                             /*ShouldOwnClient=*/false);
  }

  std::optional<ClangTidyDiagnosticConsumer> Consumer;
  compat::Diagnostics Reports{llvm::makeIntrusiveRefCnt<DiagnosticIDs>(),
                              *Consumer};
  FileManager Files{{}};
  SourceManager Sources{Reports.Engine, Files};
  const Drafts &Unsaved;
};

llvm::Expected<std::unique_ptr<Configuration>>
Configuration::load(StringRef Checks, StringRef File, const Drafts &Unsaved) {
  std::unique_ptr<Configuration> Made(new Configuration);
  ClangTidyOptions Defaults;
  Defaults.Checks = DefaultChecks.str();
  Defaults.HeaderFilterRegex = ".*";
  ClangTidyOptions Overrides;
  if (!Checks.empty())
    Overrides.Checks = Checks.str();

  std::unique_ptr<ClangTidyOptionsProvider> Provider;
  if (File.empty()) {
    Provider = std::make_unique<StrictFileOptions>(Defaults, Overrides,
                                                   Made->FirstProblem);
  } else {
    const auto Text = llvm::MemoryBuffer::getFile(File);
    if (!Text)
      return failure("cannot read " + File + ": " + Text.getError().message());
    llvm::Expected<ClangTidyOptions> Given = parseConfigFile(**Text);
    if (!Given)
      return Given.takeError();
    Provider = std::make_unique<ConfigOptionsProvider>(
        ClangTidyGlobalOptions(), Defaults, *Given, Overrides);
  }

  Made->Tidy = std::make_unique<ClangTidyContext>(std::move(Provider));
  Made->Diagnostics = std::make_unique<Filter>(*Made->Tidy, Unsaved);
  return Made;
}

Configuration::Configuration() = default;
Configuration::~Configuration() = default;

static bool enablesAnyCheck(StringRef Globs) {
  const GlobList Enabled(Globs);
  return llvm::any_of(allChecks(),
                      [&](const Check &C) { return Enabled.contains(C.Name); });
}

/// clang-tidy ignores a glob that matches nothing, so a typo in a name would
/// silently turn that check off.
static llvm::Error checkSpelling(StringRef Globs) {
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Globs, Words, ", \t\r\n");
  for (const StringRef Glob : Words) {
    if (Glob.front() == '-' || enablesAnyCheck(Glob))
      continue;
    NearestName Nearest;
    Nearest.consider(Glob, DefaultChecks);
    for (const Check &Known : allChecks())
      Nearest.consider(Glob, Known.Name);
    constexpr unsigned MostSlips = 2;
    if (Glob.split('-').first.edit_distance("lifecycle") <= MostSlips)
      return failure("invalid configuration: '" + Glob + "' matches no check" +
                     didYouMean(Nearest.best()));
  }
  return llvm::Error::success();
}

/// An invalid filter matches no header, and so would hide their findings.
static llvm::Error checkHeaderFilter(const std::string &Pattern) {
  if (std::string Problem;
      !Pattern.empty() && !llvm::Regex(Pattern).isValid(Problem))
    return failure("invalid configuration: HeaderFilterRegex '" + Pattern +
                   "' is no POSIX extended regular expression: " + Problem);
  return llvm::Error::success();
}

llvm::Expected<const Profile &> Configuration::profileFor(StringRef Source) {
  Profile &Found = Profiles[llvm::sys::path::parent_path(Source)];
  if (Found.Options)
    return Found;
  const ClangTidyOptions Given = Tidy->getOptionsForFile(Source);
  if (!FirstProblem.empty())
    return failure(std::exchange(FirstProblem, ""));
  for (const StringRef Name : Given.CheckOptions.keys())
    if (llvm::Error Problem = checkOptionName(Name))
      return Problem;
  if (llvm::Error Problem = checkSpelling(*Given.Checks))
    return Problem;
  if (llvm::Error Problem = checkHeaderFilter(*Given.HeaderFilterRegex))
    return Problem;

  OptionValues Values;
  std::vector<std::string> Key;
  Values.forEach([&](StringRef Name, std::string &Value) {
    if (const auto Set =
            Given.CheckOptions.find((OptionScope + "." + Name).str());
        Set != Given.CheckOptions.end())
      Value = Set->second.Value;
    Key.push_back(Value);
  });
  Key.push_back(findOptionBase(Source, "Catalogs", Values.Catalogs));
  if (!Values.Exclude.empty())
    Excluded[{findOptionBase(Source, "Exclude", Values.Exclude),
              Values.Exclude}] = findExclusions(Values, Source);
  if (!Values.Baseline.empty())
    Baselines.insert(findBaseline(Values, Source));
  std::unique_ptr<Settings> &Shared = Distinct[Key];
  if (!Shared)
    if (llvm::Error Problem = makeSettings(Values, Key.back()).moveInto(Shared))
      return Problem;

  Found.Options = Shared.get();
  Found.EnablesAnyCheck = enablesAnyCheck(*Given.Checks);
  Found.NamesAnyCheck = enablesAnyCheck(
      StringRef(*Given.Checks).substr(DefaultChecks.size() + 1));
  if (Given.ExtraArgsBefore)
    Found.FlagsBefore = *Given.ExtraArgsBefore;
  if (Given.ExtraArgs)
    Found.FlagsAfter = *Given.ExtraArgs;
  return Found;
}

llvm::Expected<std::vector<Identity>> Configuration::loadBaselines() const {
  std::vector<Identity> All;
  for (const std::string &Path : Baselines) {
    auto Entries = loadBaseline(Path);
    if (!Entries)
      return Entries.takeError();
    llvm::append_range(All, *Entries);
  }
  return All;
}

bool Configuration::excludes(StringRef File) const {
  return llvm::any_of(
      llvm::make_second_range(Excluded),
      [&](const Exclusions &Globs) { return Globs.contains(File); });
}

llvm::Expected<Configuration::Verdict>
Configuration::judge(const Finding &Found, StringRef Source) {
  Diagnostics->turnTo(Source, *Tidy);
  SourceManager &Sources = Diagnostics->Sources;
  Sources.clearIDTables();

  // clang-tidy treats a file as a header if it has an include location.
  const auto Open = [&](StringRef Path, SourceLocation From) {
    const auto File = Diagnostics->Files.getOptionalFileRef(Path);
    if (const auto Draft = Diagnostics->Unsaved.find(realPath(Path));
        File && Draft != Diagnostics->Unsaved.end() &&
        !Sources.isFileOverridden(*File))
      Sources.overrideFileContents(
          *File, llvm::MemoryBufferRef(Draft->second, File->getName()));
    return File ? Sources.createFileID(*File, From, SrcMgr::C_User) : FileID();
  };
  Sources.setMainFileID(Open(Source, {}));
  const SourceLocation Main =
      Sources.getLocForStartOfFile(Sources.getMainFileID());
  const auto Locate = [&](Location At) {
    const SourceLocation Start =
        At.File == Source ? Main
                          : Sources.getLocForStartOfFile(Open(At.File, Main));
    return Start.isValid() ? Start.getLocWithOffset(
                                 static_cast<SourceLocation::IntTy>(At.Offset))
                           : Start;
  };
  const unsigned SuppressedBefore = Tidy->getStats().ErrorsIgnoredNOLINT;
  Tidy->diag(Found.Check, Locate(Found.At), "finding");
  for (const Note &Next : Found.Notes)
    Tidy->diag(Found.Check, Locate(Next.At), "note", DiagnosticIDs::Note);

  Verdict Result = Tidy->getStats().ErrorsIgnoredNOLINT != SuppressedBefore
                       ? Suppressed
                       : Filtered;
  for (const ClangTidyError &Kept : Diagnostics->Consumer->take()) {
    if (Kept.DiagnosticName != Found.Check)
      return failure(Kept.Message.FilePath + ": " + Kept.Message.Message);
    Result = Kept.IsWarningAsError ? Error : Warning;
  }
  return Result;
}

} // namespace lifecycle
