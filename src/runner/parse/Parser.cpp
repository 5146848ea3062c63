#include "runner/parse/Parser.h"
#include "runner/parse/Frontend.h"
#include "runner/parse/InputRecorder.h"
#include "runner/parse/Preamble.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"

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
  CollectFacts(const LibraryHints &Hints, ParseState &Out)
      : Hints(Hints), Out(Out) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    Out.prepare(Compiler);
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &Reader = Compiler.getPreprocessor();
    Reader.addPPCallbacks(std::make_unique<InputRecorder>(
        Compiler.getSourceManager(), Hints, Out));
    if (Out.tolerated())
      Reader.setTokenWatcher([this](const Token &Next) { Out.logToken(Next); });
    return makeFactCollector(Hints, Out.Extracted, Out.tolerated());
  }

  const LibraryHints &Hints;
  ParseState &Out;
};

} // namespace

/// Returns \p Failed if the file parses no better with \p Macros.
static ParsedUnit parseAsGccWould(Job Work, LibraryHints Hints,
                                  const Workspace &Project,
                                  llvm::ArrayRef<std::string> Macros,
                                  ParsedUnit Failed) {
  for (const std::string &Name : Macros)
    Work.Flags.push_back("-D" + Name);
  Hints.GccOnlyMacros.clear();
  ParsedUnit Again = parseAlone(Work, Hints, Project);
  const bool IsBetter = Again.Errors.empty() &&
                        (!Failed.Errors.empty() ||
                         Again.brokenFunctions() <= Failed.brokenFunctions());
  return IsBetter ? std::move(Again) : std::move(Failed);
}

ParsedUnit parseAlone(const Job &Work, const LibraryHints &Hints,
                      const Workspace &Project) {
  ParseState State{Project};
  std::string Errors = runFrontend(
      Work, [&] { return std::make_unique<CollectFacts>(Hints, State); },
      State.Files, State.tolerated());
  if (!Errors.empty()) {
    ParsedUnit Failed = State.fail(Work, std::move(Errors));
    return State.MissedMacros.empty()
               ? Failed
               : parseAsGccWould(Work, Hints, Project, State.MissedMacros,
                                 std::move(Failed));
  }
  // Parse again, since skipped bodies turned out to be the project's own.
  if (State.Extracted.Hints != Hints)
    return parseAlone(Work, State.Extracted.Hints, Project);
  if (!State.Log.Errors.empty() && !State.MissedMacros.empty())
    return parseAsGccWould(Work, Hints, Project, State.MissedMacros,
                           State.finish(Work));
  return State.finish(Work);
}

std::optional<ParsedUnit> parseShared(const Job &Work,
                                      const LibraryHints &Hints,
                                      const Workspace &Project,
                                      Preamble *Shared,
                                      std::vector<std::string> &UnfitHeaders) {
  while (Shared && !Shared->paysOff())
    Shared = Shared->below();
  if (!Shared)
    return std::nullopt;
  Reply Answer = Shared->parse(Work.File, Hints);
  llvm::append_range(UnfitHeaders, Answer.UnfitHeaders);
  if (Answer.LacksHeader)
    return parseAlone(Work, Hints, Project);
  if (!Answer.Fits)
    return parseShared(Work, Hints, Project, Shared->below(Answer.UnfitTier),
                       UnfitHeaders);
  // The preamble has skipped bodies that turn out to be the project's.
  if (Answer.Hints != Hints)
    return parseAlone(Work, Answer.Hints, Project);
  if (!Answer.MissedMacros.empty())
    return parseAsGccWould(Work, Hints, Project, Answer.MissedMacros,
                           std::move(Answer.Parsed));
  return std::move(Answer.Parsed);
}

std::string compile(const Job &Work, const Workspace &Project) {
  return runFrontend(
      Work, [&] { return std::make_unique<Compile>(Project.Unsaved); },
      Project.makeFileSystem());
}

} // namespace lifecycle
