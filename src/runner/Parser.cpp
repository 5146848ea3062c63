#include "runner/Parser.h"
#include "facts/Archive.h"
#include "runner/FitWatcher.h"
#include "runner/Frontend.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Serialization/ASTReader.h"

namespace lifecycle {

using namespace clang;

namespace {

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
    Out.prepare(Compiler);
    return true;
  }

  /// The libraries' tier is left on disk.
  std::vector<const Decl *> loadProjectTiers() const {
    std::vector<const Decl *> Roots;
    const auto Reader = getCompilerInstance().getASTReader();
    if (!Out.Shared || !Reader)
      return Roots;
    const Preamble *Libraries = Out.Shared->libraries();
    for (serialization::ModuleFile &Tier : Reader->getModuleManager())
      if (!Libraries || StringRef(Tier.FileName) != Libraries->Path)
        for (const Decl *D : Reader->getModuleFileLevelDecls(Tier))
          if (D && isa<TranslationUnitDecl>(D->getLexicalDeclContext()) &&
              !D->isImplicit())
            Roots.push_back(D);
    return Roots;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    auto New =
        std::make_unique<FitWatcher>(Compiler.getPreprocessor(), Hints, Out);
    Watcher = New.get();
    Compiler.getPreprocessor().addPPCallbacks(std::move(New));
    return makeFactCollector(Hints, Out.Extracted,
                             [this] { return loadProjectTiers(); });
  }

  void EndSourceFileAction() override {
    const auto IsLent = [&](const Decl *Used) {
      return Watcher->isOnlyInPreamble(*Used);
    };
    Out.Misfit |=
        Out.Shared && (!Watcher->hasReachedProjectFiles() ||
                       llvm::any_of(Out.Extracted.Precompiled, IsLent));
  }

  const LibraryHints &Hints;
  Attempt &Out;
  const FitWatcher *Watcher = nullptr;
};

} // namespace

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
  while (Shared && !Shared->paysOff())
    Shared = Shared->Below.get();
  Attempt Try{Project, Shared};
  ParsedUnit Result;
  Result.Errors = runFrontend(
      Work, [&] { return std::make_unique<CollectFacts>(Hints, Try); },
      Try.Files);
  Preamble *const Libraries = Shared ? Shared->libraries() : nullptr;
  if (Shared && (Try.Misfit || !Result.Errors.empty())) {
    ++Shared->Misfits;
    return parse(Work, Hints, Project,
                 Shared == Libraries ? nullptr : Libraries);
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
                 Own.OwnDirectories.empty() ? Libraries : nullptr);

  for (Preamble *Tier = Shared; Tier; Tier = Tier->Below.get()) {
    ++Tier->Fits;
    Result.Inputs.insert(Tier->Inputs.begin(), Tier->Inputs.end());
    llvm::append_range(Result.Absent, Tier->Absent);
  }
  Try.addLookUps(Work, Result.Inputs, Result.Absent);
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
