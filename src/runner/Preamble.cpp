#include "runner/Preamble.h"
#include "runner/FitWatcher.h"
#include "runner/Frontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

namespace lifecycle {

using namespace clang;

namespace {

/// Records what the headers include. A tier of the project's headers does not
/// fit if one tests a macro of another that it does not include, since its
/// sources may include the two in either order.
class TierRecorder : public FitWatcher {
public:
  TierRecorder(const Preprocessor &Reader, const LibraryHints &Hints,
               Attempt &Try, Preamble &Tier)
      : FitWatcher(Reader, Hints, Try), Tier(Tier) {}

private:
  void FileChanged(SourceLocation Where, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID Previous) override {
    FitWatcher::FileChanged(Where, Reason, Kind, Previous);
    if (Reason == EnterFile && Out.Files->InProjectCode &&
        !Sources.isInMainFile(Where) && !pathAt(Where).empty())
      Tier.ProjectFiles.push_back(pathAt(Where));
  }

  void included(StringRef Path, SourceLocation From) override {
    FitWatcher::included(Path, From);
    Tier.Includes.try_emplace(Path);
    Tier.Includes[pathAt(From)].push_back(Path.str());
    if (From.isValid() && Sources.isWrittenInMainFile(From))
      Outermost = Path.str();
  }

  bool isIncludedBy(StringRef Header, StringRef Wanted,
                    llvm::StringSet<> &Seen) const {
    if (Header == Wanted || !Seen.insert(Header).second)
      return Header == Wanted;
    for (const Preamble *Level = &Tier; Level; Level = Level->Below.get())
      if (const auto Found = Level->Includes.find(Header);
          Found != Level->Includes.end())
        if (llvm::any_of(Found->second, [&](StringRef Next) {
              return isIncludedBy(Next, Wanted, Seen);
            }))
          return true;
    return false;
  }

  void tested(const Token &Name, const MacroDefinition &Macro) override {
    if (!Macro.getMacroInfo()) {
      TestedInVain.try_emplace(Name.getIdentifierInfo()->getName(), Outermost);
      return;
    }
    FitWatcher::tested(Name, Macro);
    const SourceLocation Definition = Macro.getMacroInfo()->getDefinitionLoc();
    llvm::StringSet<> Seen;
    if (const std::string Home = pathAt(Definition);
        !Home.empty() && !Sources.isInSystemHeader(Definition))
      Out.Misfit |= !isIncludedBy(Outermost, Home, Seen);
  }

  void changed(const Token &Name) override {
    FitWatcher::changed(Name);
    const StringRef Spelling = Name.getIdentifierInfo()->getName();
    if (const Preamble *Libraries = Tier.libraries();
        Libraries && Libraries->mentions(Spelling))
      Tier.Reconfiguring.insert(pathAt(Name.getLocation()));
    const auto Test = TestedInVain.find(Spelling);
    Out.Misfit |= Test != TestedInVain.end() && Test->second != Outermost;
  }

  Preamble &Tier;
  /// The header of the prefix that is being read.
  std::string Outermost;
  /// The first of those to test each macro while it was not defined.
  llvm::StringMap<std::string> TestedInVain;
};

class Precompile : public GeneratePCHAction {
public:
  Precompile(const LibraryHints &Hints, Attempt &Try, Preamble &Tier)
      : Hints(Hints), Try(Try), Tier(Tier) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    Try.prepare(Compiler);
    Compiler.getFrontendOpts().OutputFile = Tier.Path;
    Compiler.getLangOpts().PCHInstantiateTemplates = true;
    Compiler.getPreprocessorOpts().Includes.clear();
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    std::unique_ptr<ASTConsumer> Writer =
        GeneratePCHAction::CreateASTConsumer(Compiler, File);
    if (!Writer || Tier.Kind == Preamble::Libraries)
      return Writer;
    std::vector<std::unique_ptr<ASTConsumer>> Both;
    Both.push_back(std::move(Writer));
    Both.push_back(makeBodyFilter(Hints, Try.Extracted));
    return std::make_unique<MultiplexConsumer>(std::move(Both));
  }

  void ExecuteAction() override {
    Preprocessor &Reader = getCompilerInstance().getPreprocessor();
    Reader.addPPCallbacks(
        std::make_unique<TierRecorder>(Reader, Hints, Try, Tier));
    GeneratePCHAction::ExecuteAction();
    for (const auto &Identifier : Reader.getIdentifierTable())
      Tier.Identifiers.insert(Identifier.getKey());
    // No macro changes the meaning of another's parameter, such as TYPE or
    // NAME.
    for (const auto &Macro : Reader.macros(/*IncludeExternalMacros=*/false))
      if (const MacroInfo *Definition = Reader.getMacroInfo(Macro.first))
        for (const IdentifierInfo *Parameter : Definition->params())
          if (!Parameter->hadMacroDefinition() &&
              Parameter->getName().upper() == Parameter->getName())
            Tier.Identifiers.erase(Parameter->getName());
  }

  const LibraryHints &Hints;
  Attempt &Try;
  Preamble &Tier;
};

} // namespace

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

std::shared_ptr<Preamble> Preamble::build(StringRef Prefix, Content Kind,
                                          Job Work, const LibraryHints &Hints,
                                          const Workspace &Project,
                                          std::shared_ptr<Preamble> Below) {
  auto Made = std::make_shared<Preamble>();
  Made->Kind = Kind;
  Made->Below = std::move(Below);
  if (Prefix.empty() || !makeTemporary("cpp", Prefix, Made->SourcePath) ||
      !makeTemporary("pch", "", Made->Path))
    return nullptr;
  Work.File = Made->SourcePath;
  Attempt Try{Project, Made->Below.get()};
  const std::string Errors = runFrontend(
      Work, [&] { return std::make_unique<Precompile>(Hints, Try, *Made); },
      Try.Files);
  if (!Errors.empty() || Try.Misfit ||
      (Kind == Libraries && !Made->ProjectFiles.empty()))
    return nullptr;
  Made->Inputs = std::move(Try.Inputs);
  Made->Inputs.erase(absolutePath(Made->SourcePath));
  if (Kind == ProjectHeaders)
    Try.addLookUps(Work, Made->Inputs, Made->Absent);
  return Made;
}

Preamble::~Preamble() {
  llvm::sys::fs::remove(Path);
  llvm::sys::fs::remove(SourcePath);
}

} // namespace lifecycle
