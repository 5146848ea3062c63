#include "runner/Parser.h"
#include "extract/Extract.h"
#include "facts/Archive.h"
#include "runner/Frontend.h"
#include "runner/IncludeWatcher.h"
#include "runner/Preamble.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"
#include <set>

using namespace clang;

namespace lifecycle {
namespace {

/// A new file at a path where none was found can change what is included.
class MissRecorder : public llvm::vfs::ProxyFileSystem {
public:
  MissRecorder() : ProxyFileSystem(llvm::vfs::createPhysicalFileSystem()) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const Twine &Path) override {
    return note(Path, ProxyFileSystem::status(Path));
  }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto File = note(Path, ProxyFileSystem::openFileForRead(Path));
    if (File)
      Opened.push_back(Path.str());
    return File;
  }

  bool InProjectCode = false;
  std::vector<std::string> Missed;
  /// Not all are included: some are only asked for, or configure the driver.
  std::vector<std::string> Opened;

private:
  template <typename Result> Result note(const Twine &Path, Result Found) {
    if (!Found && InProjectCode)
      Missed.push_back(Path.str());
    return Found;
  }
};

struct Attempt {
  const Workspace &Project;
  const Preamble *Shared = nullptr;
  llvm::IntrusiveRefCntPtr<MissRecorder> Files = new MissRecorder;
  Extraction Extracted = {};
  FileHashes Inputs = {};
  /// The preamble may have changed what the file means.
  bool Misfit = false;
  /// The macros that were tested, and that only GCC is given.
  std::set<std::string> MissedMacros = {};
};

/// A preamble puts library headers first, and more of them than the file asks
/// for. Both can matter only by way of macros.
class UnitWatcher : public IncludeWatcher {
public:
  UnitWatcher(const Preprocessor &Reader, const LibraryHints &Hints,
              Attempt &Out)
      : IncludeWatcher(Reader.getSourceManager(), Out.Inputs), Reader(Reader),
        Hints(Hints), Out(Out) {}

  /// Whether only the preamble, and none of the file's own includes, declares
  /// it.
  bool isOnlyInPreamble(const Decl &D) const {
    return llvm::none_of(D.redecls(), [&](const Decl *Other) {
      const std::string Home = pathAt(Other->getLocation());
      return !Out.Shared->Inputs.contains(Home) || Reached.contains(Home);
    });
  }

private:
  void FileChanged(SourceLocation Where, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID Previous) override {
    IncludeWatcher::FileChanged(Where, Reason, Kind, Previous);
    Out.Files->InProjectCode =
        !SrcMgr::isSystem(Kind) && !isInstalledHeader(pathAt(Where));
  }

  void included(StringRef Path, SourceLocation) override {
    if (!Out.Shared)
      return;
    const auto Found = Out.Shared->Includes.find(Path);
    if (Found == Out.Shared->Includes.end() || !Reached.insert(Path).second)
      return;
    Out.Misfit |= Reconfigured;
    for (const std::string &Next : Found->second)
      included(Next, {});
  }

  void changed(const Token &Name) {
    Reconfigured |=
        Out.Shared && Out.Files->InProjectCode &&
        !pathAt(Name.getLocation()).empty() &&
        Out.Shared->Identifiers.contains(Name.getIdentifierInfo()->getName());
  }
  void MacroDefined(const Token &Name, const MacroDirective *) override {
    changed(Name);
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    changed(Name);
  }

  void tested(const MacroDefinition &Macro) {
    if (!Out.Shared || !Out.Files->InProjectCode || !Macro.getMacroInfo())
      return;
    const std::string Home = pathAt(Macro.getMacroInfo()->getDefinitionLoc());
    Out.Misfit |= Out.Shared->Inputs.contains(Home) && !Reached.contains(Home);
  }
  void Ifdef(SourceLocation, const Token &,
             const MacroDefinition &Macro) override {
    tested(Macro);
  }
  /// Whether the #ifndef of \p Name only gives it the value that it has.
  bool isIdleFallback(const Token &Name, const MacroInfo &Macro) const {
    static const llvm::Regex Fallback(
        "^([[:alnum:]_]+)[[:space:]]+# *define +([[:alnum:]_]+)[ "
        "\t]+([[:alnum:]_]+)[[:space:]]+# *endif");
    llvm::SmallVector<StringRef, 4> Parts;
    const auto [File, Offset] = Sources.getDecomposedLoc(Name.getLocation());
    return Macro.getNumTokens() == 1 &&
           Fallback.match(
               Sources.getBufferData(File).substr(Offset, LongestFallback),
               &Parts) &&
           Parts[1] == Parts[2] &&
           Parts[3] == Reader.getSpelling(Macro.getReplacementToken(0));
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &Macro) override {
    if (Out.Shared && Out.Files->InProjectCode && Macro.getMacroInfo() &&
        !isIdleFallback(Name, *Macro.getMacroInfo()))
      tested(Macro);
  }
  void Defined(const Token &Name, const MacroDefinition &Macro,
               SourceRange) override {
    const StringRef Spelling = Name.getIdentifierInfo()->getName();
    if (!Macro && llvm::is_contained(Hints.GccOnlyMacros, Spelling))
      Out.MissedMacros.insert(Spelling.str());
    tested(Macro);
  }
  using IncludeWatcher::Elifdef;
  void Elifdef(SourceLocation, const Token &,
               const MacroDefinition &Macro) override {
    tested(Macro);
  }
  using IncludeWatcher::Elifndef;
  void Elifndef(SourceLocation, const Token &,
                const MacroDefinition &Macro) override {
    tested(Macro);
  }
  void MacroExpands(const Token &, const MacroDefinition &Macro, SourceRange,
                    const MacroArgs *) override {
    if (Reader.isParsingIfOrElifDirective())
      tested(Macro);
  }

  static constexpr size_t LongestFallback = 256;
  const Preprocessor &Reader;
  const LibraryHints &Hints;
  Attempt &Out;
  /// The preamble's files that this unit has asked for so far.
  llvm::StringSet<> Reached;
  bool Reconfigured = false;
};

void useDrafts(const Drafts &Unsaved, CompilerInstance &Compiler) {
  for (const auto &[Path, Text] : Unsaved)
    Compiler.getPreprocessorOpts().addRemappedFile(
        Path, llvm::MemoryBuffer::getMemBuffer(Text, Path).release());
}

class Compile : public SyntaxOnlyAction {
public:
  explicit Compile(const Drafts &Unsaved) : Unsaved(Unsaved) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    useDrafts(Unsaved, Compiler);
    return true;
  }

  const Drafts &Unsaved;
};

class CollectFacts : public ASTFrontendAction {
public:
  CollectFacts(const LibraryHints &Hints, Attempt &Out)
      : Hints(Hints), Out(Out) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    useDrafts(Out.Project.Unsaved, Compiler);
    // An include directory that is missing now is never searched again.
    Out.Files->InProjectCode = true;
    if (Out.Shared) {
      PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
      Options.ImplicitPCHInclude = Out.Shared->Path;
      Options.DisablePCHOrModuleValidation =
          DisableValidationForModuleKind::PCH;
    }
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    auto New =
        std::make_unique<UnitWatcher>(Compiler.getPreprocessor(), Hints, Out);
    Watcher = New.get();
    Compiler.getPreprocessor().addPPCallbacks(std::move(New));
    return makeFactCollector(Hints, Out.Extracted);
  }

  void EndSourceFileAction() override {
    for (const Decl *Used : Out.Extracted.Precompiled)
      Out.Misfit =
          Out.Misfit || (Out.Shared && Watcher->isOnlyInPreamble(*Used));
  }

  const LibraryHints &Hints;
  Attempt &Out;
  const UnitWatcher *Watcher = nullptr;
};

} // namespace

/// The project's files that mattered to the parse without being part of it.
static void addLookUps(const MissRecorder &Files, const Job &Work,
                       const Workspace &Project, ParsedUnit &To) {
  const auto IsInProject = [&](StringRef Path) {
    return isUnder(Path, Project.root()) ||
           isUnder(Path, Project.buildDirectory());
  };
  for (const std::string &Missed : Files.Missed)
    if (std::string Path = absolutePath(Missed, Work.Directory);
        IsInProject(Path))
      To.Absent.push_back(std::move(Path));
  for (const std::string &Opened : Files.Opened) {
    const std::string Path = absolutePath(Opened, Work.Directory);
    if (To.Inputs.contains(Path) || Path.ends_with(".pch") ||
        !(IsInProject(Path) || Path.ends_with(".cfg")))
      continue;
    if (const auto Text = llvm::MemoryBuffer::getFile(Path))
      To.Inputs[Path] = llvm::xxHash64((*Text)->getBuffer());
  }
}

/// Returns \p Failed if the file does not parse with \p Macros either.
static ParsedUnit parseAsGccWould(Job Work, LibraryHints Hints,
                                  const Workspace &Project,
                                  const std::set<std::string> &Macros,
                                  ParsedUnit Failed) {
  for (const std::string &Name : Macros)
    Work.Flags.push_back("-D" + Name);
  Hints.GccOnlyMacros.clear();
  ParsedUnit Again = parse(Work, Hints, Project, nullptr);
  return Again.Errors.empty() ? std::move(Again) : std::move(Failed);
}

ParsedUnit parse(const Job &Work, const LibraryHints &Hints,
                 const Workspace &Project, Preamble *Shared) {
  Attempt Try{Project, Shared};
  ParsedUnit Result;
  Result.Errors = runFrontend(
      Work, [&] { return std::make_unique<CollectFacts>(Hints, Try); },
      Try.Files);
  if (Shared && (Try.Misfit || !Result.Errors.empty())) {
    ++Shared->Misfits;
    return parse(Work, Hints, Project, nullptr);
  }
  Result.Inputs = std::move(Try.Inputs);
  if (!Result.Errors.empty())
    return Try.MissedMacros.empty()
               ? Result
               : parseAsGccWould(Work, Hints, Project, Try.MissedMacros,
                                 std::move(Result));
  // The bodies of what has turned out to be the project's were skipped.
  if (const LibraryHints &Own = Try.Extracted.Hints; Own != Hints)
    return parse(Work, Own, Project,
                 Own.OwnDirectories.empty() ? Shared : nullptr);

  if (Shared) {
    ++Shared->Fits;
    Result.Inputs.insert(Shared->Inputs.begin(), Shared->Inputs.end());
  }
  addLookUps(*Try.Files, Work, Project, Result);
  Result.Facts = writeUnit(*Try.Extracted.Facts, [&](StringRef Text) {
    return Project.toPortable(Text);
  });
  return Result;
}

std::string compile(const Job &Work, const Workspace &Project) {
  return runFrontend(
      Work, [&] { return std::make_unique<Compile>(Project.Unsaved); });
}

} // namespace lifecycle
