#include "runner/cli/VerifyConfig.h"
#include "catalog/MethodNames.h"
#include "catalog/UnknownNames.h"
#include "extract/Declarations.h"
#include "runner/Messages.h"
#include "runner/parse/Frontend.h"
#include "support/Nearest.h"
#include "support/Threads.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/SetVector.h"
#include <mutex>

using namespace clang;

namespace lifecycle {

namespace {

struct SharedDeclarations {
  std::mutex Guard;
  Declarations All;
};

class ReadDeclarations : public ASTFrontendAction {
public:
  explicit ReadDeclarations(SharedDeclarations &Into) : Into(Into) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    return true;
  }
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ASTConsumer>();
  }
  void EndSourceFileAction() override {
    const std::lock_guard Hold(Into.Guard);
    collectDeclarations(getCompilerInstance().getASTContext(), Into.All);
  }

  SharedDeclarations &Into;
};

} // namespace

using Complaints = std::set<std::string>;

static StringRef lastPart(StringRef Name) {
  return Name.substr(Name.rfind(':') + 1);
}

static void verifyWords(StringRef Option, const Names &Words,
                        const Declarations &Declared, Complaints &Out) {
  for (const std::string &Word : Words) {
    const auto Begins = [&](StringRef Name) {
      return beginsWithWord(lastPart(Name), {Word});
    };
    if (llvm::any_of(Declared.Functions, Begins))
      continue;
    NearestName Nearest;
    for (const StringRef Name : Declared.Functions)
      Nearest.consider(Word, lastPart(Name));
    Out.insert(("lifecycle." + Option +
                ": warning: no function's name begins with '" + Word + "'" +
                didYouMean(Nearest.best()))
                   .str());
  }
}

static void verifyIgnoredClasses(const Settings &Options,
                                 const Declarations &Declared,
                                 Complaints &Out) {
  const auto Classes = llvm::make_first_range(Declared.Classes);
  for (size_t I = 0; I < Options.IgnoredClasses.size(); ++I) {
    const llvm::GlobPattern &Pattern = Options.IgnoredClasses[I];
    if (llvm::any_of(Classes, [&](StringRef Name) {
          return Pattern.match(Name) || Pattern.match(lastPart(Name));
        }))
      continue;
    const std::string &Written = Options.IgnoredNames[I];
    NearestName Nearest;
    for (const StringRef Name : Classes)
      Nearest.consider(
          Written, StringRef(Written).contains(':') ? Name : lastPart(Name));
    Out.insert("lifecycle.IgnoredClasses: warning: '" + Written +
               "' matches no class" + didYouMean(Nearest.best()));
  }
}

static void verifyCatalog(const std::string &Path, const Library &File,
                          const Declarations &Declared, SourceTexts &Texts,
                          Complaints &Out) {
  for (const UnknownName &Name : findUnknownNames(File, Declared)) {
    const size_t Offset = Texts.contentOf(Path).find(Name.Written);
    const Position At = Texts.locate(
        {Path, Offset == StringRef::npos ? 0 : static_cast<uint32_t>(Offset)});
    Out.insert(Path + ":" + std::to_string(At.Line) + ":" +
               std::to_string(At.Column) + ": warning: '" + Name.Shown +
               "' matches no declaration" + didYouMean(Name.Nearest));
  }
}

static bool namesAnything(const Settings &Options) {
  const MethodWords &Words = Options.OwnWords;
  return !Options.OwnCatalogs.empty() || !Options.IgnoredNames.empty() ||
         !Words.Bootstrap.empty() || !Words.Shutdown.empty() ||
         !Words.Hooks.empty();
}

Outcome verifyConfiguration(const Request &Asked, ProjectLoader &Loaded) {
  llvm::SetVector<const Settings *> Distinct;
  for (const Source &Next : Loaded.Sources)
    if (namesAnything(*Next.Configured->Options))
      Distinct.insert(Next.Configured->Options);

  SharedDeclarations Found;
  forEachInParallel(
      Distinct.empty() ? 0 : Loaded.Sources.size(), Asked.Threads,
      [&](size_t I, unsigned) {
        Source &Next = Loaded.Sources[I];
        const Workspace &Project = Loaded.Project;
        ParseLog Tolerated;
        Next.Parsed.Errors = runFrontend(
            Next.Work,
            [&] { return std::make_unique<ReadDeclarations>(Found); },
            Project.makeFileSystem(),
            Project.ToleratesErrors ? &Tolerated : nullptr);
      });
  for (const Source &Next : Loaded.Sources)
    if (!Next.Parsed.Errors.empty())
      warn() << Next.Work.File << " did not parse:\n" << Next.Parsed.Errors;

  Complaints All;
  SourceTexts Texts(Loaded.Project.root());
  for (const Settings *Options : Distinct) {
    verifyWords("BootstrapMethods", Options->OwnWords.Bootstrap, Found.All,
                All);
    verifyWords("ShutdownMethods", Options->OwnWords.Shutdown, Found.All, All);
    verifyWords("HookFunctions", Options->OwnWords.Hooks, Found.All, All);
    verifyIgnoredClasses(*Options, Found.All, All);
    for (const auto &[Path, File] : Options->OwnCatalogs)
      verifyCatalog(Path, File, Found.All, Texts, All);
  }
  for (const std::string &Line : All)
    llvm::outs() << Line << '\n';
  return {counted(All.size(), "problem") + " in the configuration",
          !All.empty()};
}

} // namespace lifecycle
