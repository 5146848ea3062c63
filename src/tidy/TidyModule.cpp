// Registers the checks with clang-tidy, as one module of thin adapters.
#include "compat/TidyModule.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "compat/TidyContext.h"
#include "driver/Checks.h"
#include "extract/Extract.h"
#include "report/Baseline.h"
#include "support/Threads.h"
#include "tidy/ConfigFile.h"
#include "tidy/Deferral.h"
#include "tidy/HeaderNoLint.h"
#include "tidy/Options.h"
#include "tidy/PreambleErrors.h"
#include "llvm/Support/Path.h"
#include <optional>

using namespace clang;
using namespace clang::tidy;

namespace lifecycle {
namespace {

/// The analysis of one file, which all the enabled checks share.
struct FileAnalysis {
  bool Done = false;
  llvm::StringMap<uint32_t> FileStarts;
  std::optional<Program> Facts;
  RunResults Found;

  SourceLocation locate(Location At) const {
    return SourceLocation::getFromRawEncoding(FileStarts.lookup(At.File))
        .getLocWithOffset(static_cast<SourceLocation::IntTy>(At.Offset));
  }

  std::vector<FixItHint> hintsFor(const Fix &Edits) const {
    std::vector<FixItHint> Hints;
    for (const Edit &Next : Edits)
      Hints.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(
              locate(Next.At),
              locate({Next.At.File, Next.At.Offset + Next.Length})),
          Next.Text));
    return Hints;
  }
};

/// A file's checks are all created together, on the thread that parses it.
std::shared_ptr<FileAnalysis> currentAnalysis() {
  thread_local std::weak_ptr<FileAnalysis> Current;
  std::shared_ptr<FileAnalysis> Analysis = Current.lock();
  if (!Analysis || Analysis->Done)
    Current = Analysis = std::make_shared<FileAnalysis>();
  return Analysis;
}

/// Returns the base of a baseline's paths. Outside a repository, one file does
/// not reveal the project's root, so use the directory that sets the option.
std::string findRoot(const OptionValues &Values, StringRef Source) {
  const std::string File = absolutePath(Source);
  const StringRef Repository =
      repositoryAround(llvm::sys::path::parent_path(File));
  return !Repository.empty() ? Repository.str()
                             : absolutePath(findOptionBase(Source, "Baseline",
                                                           Values.Baseline));
}

class CheckAdapter : public ClangTidyCheck {
public:
  CheckAdapter(StringRef Name, ClangTidyContext *Context)
      : ClangTidyCheck(Name, Context), Name(Name),
        SelfContained(compat::areDiagsSelfContained(*Context)),
        SharedOptions(OptionScope, Context->getOptions().CheckOptions,
                      Context) {
    Values.forEach([&](StringRef Option, std::string &Value) {
      Value = std::string(SharedOptions.get(Option, StringRef(Value)));
    });
    for (const StringRef Key : Context->getOptions().CheckOptions.keys())
      if (llvm::Error Problem = checkOptionName(Key))
        Misspelt = llvm::toString(std::move(Problem));
  }

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return !Language.ObjC;
  }

  void storeOptions(ClangTidyOptions::OptionMap &Map) override {
    Values.forEach([&](StringRef Option, StringRef Value) {
      SharedOptions.store(Map, Option, Value);
    });
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *Main,
                           Preprocessor *) override {
    PP = Main;
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Analysis = currentAnalysis();
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    if (!std::exchange(Analysis->Done, true))
      analyse(*Match.Context);
    for (const Finding &Found : Analysis->Found.Findings) {
      if (Found.Check != Name ||
          isSuppressedInPreamble(*Match.SourceManager,
                                 Analysis->locate(Found.At), Name))
        continue;
      // Without a range of its own, clangd would underline what a fix removes.
      const SourceLocation At = Analysis->locate(Found.At);
      diag(At, "%0") << Found.Message << SourceRange(At)
                     << Analysis->hintsFor(Found.Edits);
      for (const Note &Next : Found.Notes)
        diag(Analysis->locate(Next.At), "%0", DiagnosticIDs::Note) << Next.Text;
    }
  }

private:
  void reportInvalid(StringRef Problem, SourceLocation FileStart) {
    // Only clangd sets SelfContained; it drops diagnostics without a location.
    if (SelfContained)
      diag(FileStart, "%0", DiagnosticIDs::Error) << Problem;
    else
      configurationDiag("%0", DiagnosticIDs::Error) << Problem;
  }

  void analyse(ASTContext &Context) {
    const SourceManager &Sources = Context.getSourceManager();
    const SourceLocation Start =
        Sources.getLocForStartOfFile(Sources.getMainFileID());
    llvm::SmallString<256> File(Sources.getFilename(Start));
    Sources.getFileManager().makeAbsolutePath(File);
    if (!Misspelt.empty())
      return reportInvalid(Misspelt, Start);
    auto Options = sharedSettings(
        Values, findOptionBase(File, "Catalogs", Values.Catalogs));
    if (!Options)
      return reportInvalid(llvm::toString(Options.takeError()), Start);
    auto Baseline = loadBaseline(findBaseline(Values, File));
    if (!Baseline)
      return reportInvalid(llvm::toString(Baseline.takeError()), Start);
    if (IsJudgedElsewhere && IsJudgedElsewhere(File))
      return;
    // The parser drops invalid code, so a stop call could seem to be missing.
    if (Context.getDiagnostics().hasUncompilableErrorOccurred() ||
        preambleHasErrors(*PP))
      return;
    Extraction Extracted;
    onLargeStack([&] {
      Extracted = extractFacts(Context, (*Options)->Libraries.hints());
    });
    Analysis->FileStarts = std::move(Extracted.FileStarts);
    std::vector<std::unique_ptr<Unit>> Units;
    Units.push_back(std::move(Extracted.Facts));
    Analysis->Found =
        runChecks(Analysis->Facts.emplace(std::move(Units)), **Options,
                  [&](StringRef Path) {
                    return Sources.getBufferData(
                        Sources.getFileID(Analysis->locate({Path})));
                  },
                  {.KeepStatuses = !Baseline->empty()});
    const Exclusions Excluded = findExclusions(Values, File);
    llvm::erase_if(Analysis->Found.Findings, [&](const Finding &Found) {
      return Excluded.contains(Found.At.File) ||
             (Found.isPedantic() && !(*Options)->Pedantic);
    });
    if (!Baseline->empty())
      subtractBaseline(*Baseline, Analysis->Found.Findings,
                       Analysis->Found.Statuses,
                       SourceTexts(findRoot(Values, File)));
    for (const Note &Warning : Analysis->Found.Warnings)
      diag(Analysis->locate(Warning.At), "%0") << Warning.Text;
  }

  std::string Name;
  bool SelfContained;
  OptionsView SharedOptions;
  OptionValues Values;
  /// The error message for a misspelt option name, if there is one.
  std::string Misspelt;
  const Preprocessor *PP = nullptr;
  std::shared_ptr<FileAnalysis> Analysis;
};

class LifecycleModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const Check &Next : allChecks())
      Factories.registerCheck<CheckAdapter>(Next.Name);
  }
};

const ClangTidyModuleRegistry::Add<LifecycleModule>
    Registration("lifecycle-module", "What the wiring opens, it closes.");

} // namespace
} // namespace lifecycle
