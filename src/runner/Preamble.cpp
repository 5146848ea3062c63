#include "runner/Preamble.h"
#include "compat/Preprocessor.h"
#include "extract/Extract.h"
#include "runner/Frontend.h"
#include "runner/IncludeWatcher.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

using namespace clang;

namespace lifecycle {
namespace {

constexpr size_t MostScanned = 24;

/// Lists the library headers that a file asks for, without reading them.
class IncludeScan : public PreprocessorFrontendAction {
public:
  explicit IncludeScan(std::vector<std::string> &Headers) : Headers(Headers) {}

private:
  struct Listener : compat::IncludeCallbacks {
    explicit Listener(std::vector<std::string> &Headers) : Headers(Headers) {}
    void includeDirective(StringRef Name, bool Found) override {
      if (!Found && !llvm::is_contained(Headers, Name))
        Headers.push_back(Name.str());
    }
    std::vector<std::string> &Headers;
  };

  bool BeginInvocation(CompilerInstance &Compiler) override {
    HeaderSearchOptions &Search = Compiler.getHeaderSearchOpts();
    Search.UseStandardSystemIncludes = Search.UseStandardCXXIncludes =
        Search.UseBuiltinIncludes = false;
    std::erase_if(Search.UserEntries,
                  [](const HeaderSearchOptions::Entry &Directory) {
                    return (Directory.Group != frontend::Angled &&
                            Directory.Group != frontend::Quoted) ||
                           isInstalledHeader(Directory.Path + "/");
                  });
    return true;
  }

  void ExecuteAction() override {
    Preprocessor &Reader = getCompilerInstance().getPreprocessor();
    Reader.getDiagnostics().setSuppressAllDiagnostics(true);
    Reader.SetSuppressIncludeNotFoundError(true);
    Reader.SetMacroExpansionOnlyInDirectives();
    Reader.IgnorePragmas();
    Reader.addPPCallbacks(std::make_unique<Listener>(Headers));
    Reader.EnterMainSourceFile();
    for (Token Next{}; Reader.Lex(Next), Next.isNot(tok::eof);) {
    }
  }

  std::vector<std::string> &Headers;
};

class GraphRecorder : public IncludeWatcher {
public:
  GraphRecorder(const SourceManager &Sources, Preamble &Out,
                bool &HoldsProjectCode)
      : IncludeWatcher(Sources, Out.Inputs), Out(Out),
        HoldsProjectCode(HoldsProjectCode) {}

  void FileChanged(SourceLocation Where, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID Previous) override {
    IncludeWatcher::FileChanged(Where, Reason, Kind, Previous);
    if (Reason == EnterFile && !SrcMgr::isSystem(Kind) &&
        !Sources.isInMainFile(Where))
      HoldsProjectCode |=
          !pathAt(Where).empty() && !isInstalledHeader(pathAt(Where));
  }

private:
  void included(StringRef Path, SourceLocation From) override {
    Out.Includes.try_emplace(Path);
    Out.Includes[pathAt(From)].push_back(Path.str());
  }

  Preamble &Out;
  bool &HoldsProjectCode;
};

class Precompile : public GeneratePCHAction {
public:
  Precompile(Preamble &Out, bool &HoldsProjectCode)
      : Out(Out), HoldsProjectCode(HoldsProjectCode) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    Compiler.getFrontendOpts().OutputFile = Out.Path;
    Compiler.getLangOpts().PCHInstantiateTemplates = true;
    Compiler.getPreprocessorOpts().Includes.clear();
    return true;
  }

  void ExecuteAction() override {
    Preprocessor &Reader = getCompilerInstance().getPreprocessor();
    Reader.addPPCallbacks(std::make_unique<GraphRecorder>(
        Reader.getSourceManager(), Out, HoldsProjectCode));
    GeneratePCHAction::ExecuteAction();
    for (const auto &Identifier : Reader.getIdentifierTable())
      Out.Identifiers.insert(Identifier.getKey());
    // No macro changes the meaning of another's parameter, such as TYPE or
    // NAME.
    for (const auto &Macro : Reader.macros())
      if (const MacroInfo *Definition = Reader.getMacroInfo(Macro.first))
        for (const IdentifierInfo *Parameter : Definition->params())
          if (!Parameter->hadMacroDefinition() &&
              Parameter->getName().upper() == Parameter->getName())
            Out.Identifiers.erase(Parameter->getName());
  }

  Preamble &Out;
  bool &HoldsProjectCode;
};

} // namespace

/// A source that includes each library header which two of \p Jobs ask for.
static std::string sharedIncludes(llvm::ArrayRef<const Job *> Jobs) {
  llvm::MapVector<std::string, unsigned, llvm::StringMap<unsigned>> Users;
  const size_t Scanned = std::min(Jobs.size(), MostScanned);
  for (size_t I = 0; I < Scanned; ++I) {
    std::vector<std::string> Headers;
    runFrontend(*Jobs[I * Jobs.size() / Scanned],
                [&] { return std::make_unique<IncludeScan>(Headers); });
    for (const std::string &Header : Headers)
      ++Users[Header];
  }
  std::string Source;
  for (const auto &[Header, Count] : Users)
    if (Count > 1)
      Source += "#if __has_include(<" + Header + ">)\n#include <" + Header +
                ">\n#endif\n";
  return Source;
}

static bool makeTemporary(StringRef Suffix, StringRef Text, std::string &Path) {
  int Descriptor = -1;
  llvm::SmallString<128> Made;
  if (llvm::sys::fs::createTemporaryFile("lifecycle-tidy", Suffix, Descriptor,
                                         Made))
    return false;
  Path = std::string(Made);
  llvm::sys::RemoveFileOnSignal(Path);
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << Text;
  Out.close();
  const bool Written = !Out.has_error();
  Out.clear_error();
  return Written;
}

std::unique_ptr<Preamble> Preamble::build(llvm::ArrayRef<const Job *> Jobs) {
  const std::string Source = sharedIncludes(Jobs);
  auto Made = std::make_unique<Preamble>();
  if (Source.empty() || !makeTemporary("cpp", Source, Made->SourcePath) ||
      !makeTemporary("pch", "", Made->Path))
    return nullptr;
  Job Work = *Jobs.front();
  Work.File = Made->SourcePath;
  bool HoldsProjectCode = false;
  if (!runFrontend(Work,
                   [&] {
                     return std::make_unique<Precompile>(*Made,
                                                         HoldsProjectCode);
                   })
           .empty() ||
      HoldsProjectCode)
    return nullptr;
  Made->Inputs.erase(absolutePath(Made->SourcePath));
  return Made;
}

Preamble::~Preamble() {
  llvm::sys::fs::remove(Path);
  llvm::sys::fs::remove(SourcePath);
}

} // namespace lifecycle
