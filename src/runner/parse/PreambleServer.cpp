#include "runner/parse/PreambleServer.h"

#include "runner/parse/Frontend.h"
#include "runner/parse/IncludeReplay.h"
#include "runner/parse/IncludeTracer.h"
#include "runner/parse/LookupOrder.h"
#include "runner/parse/PreambleProtocol.h"
#include "support/Socket.h"
#include "support/Threads.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lifecycle {

using namespace clang;

/// Ends each tier. The parser reads ahead, so the empty declarations let it
/// finish the last real one first.
constexpr llvm::StringLiteral Pause = "\n;;\n#pragma lifecycle_pause\n";

/// The client takes an exit without a reply to mean the preamble does not fit.
[[noreturn]] static void quit() { std::_Exit(0); }

/// A parse can take long, and must not outlive a runner that is killed.
static void endWithParent(pid_t Parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != Parent)
    quit();
}

namespace {

class Server : public ASTFrontendAction {
public:
  Server(ServerSetup &Given, ParseState &State, Socket &Client)
      : Given(Given), State(State), Client(Client) {}

private:
  struct PauseHandler : PragmaHandler {
    explicit PauseHandler(Server &Owner)
        : PragmaHandler("lifecycle_pause"), Owner(Owner) {}
    void HandlePragma(Preprocessor &Reader, PragmaIntroducer Pragma,
                      Token &) override {
      Reader.CheckEndOfDirective("pragma");
      Owner.pause(Pragma.Loc);
    }
    Server &Owner;
  };

  bool BeginInvocation(CompilerInstance &Compiler) override {
    State.prepare(Compiler);

    // This keeps an instantiation pending if its template is defined later.
    Compiler.getLangOpts().PCHInstantiateTemplates = true;
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &Reader = Compiler.getPreprocessor();
    auto New = std::make_unique<IncludeTracer>(Reader, Given.Hints, State);
    Tracer = New.get();
    Reader.addPPCallbacks(std::move(New));
    Reader.AddPragmaHandler(std::make_unique<PauseHandler>(*this).release());
    return makeFactCollector(Given.Hints, State.Extracted, State.tolerated());
  }

  void pause(SourceLocation At);
  Continuation forkOnRequest();
  void enterSource(StringRef Path, SourceLocation From);
  bool hasOnlyOwnErrors(const ReadingOrder &Alone) const;
  Reply validate();
  void EndSourceFileAction() override;

  ServerSetup &Given;
  ParseState &State;
  Socket &Client;

  IncludeTracer *Tracer = nullptr;
  NameUses Names;
};

} // namespace

/// Returns only in a forked child, with the request that it should handle.
Continuation Server::forkOnRequest() {
  Client.send("ready");
  while (std::optional<Socket> Asker = Client.receiveSocket()) {
    while (waitpid(-1, nullptr, WNOHANG) > 0)
      ;
    const pid_t Self = getpid();
    if (fork() != 0)
      continue;
    endWithParent(Self);
    Client = std::move(*Asker);
    const std::optional<std::string> Request = Client.receive();
    if (!Request)
      quit();
    Continuation Next;
    decode(*Request, Next);
    return Next;
  }
  while (wait(nullptr) > 0)
    ;
  quit();
}

void Server::enterSource(StringRef Path, SourceLocation From) {
  CompilerInstance &Compiler = getCompilerInstance();
  const auto File = Compiler.getFileManager().getOptionalFileRef(Path);
  if (!File)
    quit();
  // Clang expects a HeaderFileInfo for every file that includes another.
  Compiler.getPreprocessor().getHeaderSearchInfo().getFileInfo(*File);
  SourceManager &Sources = Compiler.getSourceManager();
  Sources.setMainFileID(Sources.createFileID(*File, From, SrcMgr::C_User));
  Compiler.getPreprocessor().EnterSourceFile(Sources.getMainFileID(), nullptr,
                                             From);
}

void Server::pause(SourceLocation At) {
  CompilerInstance &Compiler = getCompilerInstance();
  // Instantiate now, or every source would have to repeat the work.
  Compiler.getSema().PerformPendingInstantiations();
  if (Compiler.getDiagnostics().hasErrorOccurred())
    quit();
  State.Inputs.erase(Given.Work.File);
  Names.extend(Compiler.getASTContext(), Tracer->Trace,
               /*WithLibraries=*/false);

  const Continuation Next = forkOnRequest();
  Given.Hints = Next.Hints;
  Tracer->beginTier();
  if (Next.IsSource)
    return enterSource(Next.Text, At);
  const FileID Tier = Compiler.getSourceManager().createFileID(
      llvm::MemoryBuffer::getMemBufferCopy(Next.Text + Pause.str()),
      SrcMgr::C_User, 0, 0, At);
  Compiler.getPreprocessor().EnterSourceFile(Tier, nullptr, At);
}

/// Whether the errors can be tolerated as the source's own. One caused by the
/// preamble, such as a redefinition, points to text the source does not read.
bool Server::hasOnlyOwnErrors(const ReadingOrder &Alone) const {
  const auto IsReadAlone = [&](SourceLocation Where) {
    return Alone.positionOf(Where) != ReadingOrder::Never;
  };
  return Given.Project.ToleratesErrors &&
         llvm::all_of(State.Log.Errors, IsReadAlone) &&
         llvm::all_of(State.Log.Notes, IsReadAlone);
}

static bool includes(const TracedFile &From, const TracedFile *Wanted) {
  llvm::SetVector<const TracedFile *> Reached;
  Reached.insert(&From);
  for (size_t I = 0; I < Reached.size(); ++I)
    Reached.insert(Reached[I]->Includes.begin(), Reached[I]->Includes.end());
  return Reached.contains(Wanted);
}

static Reply refuse(const Misfit &Found, const IncludeTrace &Trace) {
  Reply Refusal{.UnfitTier = Found.Tier};
  if (Found.Tier != LibraryTier)
    return Refusal;
  for (const Inclusion &In : Trace.Inclusions)
    if (In.Tier == LibraryTier && !In.File)
      for (const PreprocessorStep &Step : In.Steps)
        if (Step.Directive && includes(*Step.Directive->File, Found.Cause))
          Refusal.UnfitHeaders.push_back(Step.Directive->Path.str());
  return Refusal;
}

Reply Server::validate() {
  CompilerInstance &Compiler = getCompilerInstance();
  Preprocessor &Reader = Compiler.getPreprocessor();
  if (!Given.Project.ToleratesErrors && !State.MissingHeaders.empty())
    return {.LacksHeader = true};
  IncludeReplay Alone(Tracer->Trace, Reader);
  std::optional<Misfit> Found = Alone.run();
  if (!Found && Compiler.getDiagnostics().hasErrorOccurred() &&
      !hasOnlyOwnErrors(Alone.Order))
    return {};
  if (!Found) {
    Names.extend(Compiler.getASTContext(), Tracer->Trace,
                 /*WithLibraries=*/true);
    Found = findChangedLookup(Names, Tracer->Trace, Alone.Order,
                              State.Extracted.Used);
  }
  if (Found)
    return refuse(*Found, Tracer->Trace);
  std::erase_if(State.Extracted.Facts->Macros, [&](StringRef Name) {
    return !Alone.isDefined(Reader.getIdentifierInfo(Name));
  });
  std::vector<std::string> MissedMacros;
  if (!State.Log.Errors.empty())
    MissedMacros = State.MissedMacros;
  return {.Fits = true,
          .Parsed = State.finish(Given.Work),
          .Hints = State.Extracted.Hints,
          .MissedMacros = std::move(MissedMacros)};
}

void Server::EndSourceFileAction() {
  Client.send(encode(validate()));
  // Exit without freeing the AST, which would copy each copy-on-write page.
  quit();
}

void servePreambleIfAsked(const char *Name) {
  if (Name != PreambleServerName)
    return;
  endWithParent(getppid());
  Socket Client(STDIN_FILENO);
  ServerSetup Given;
  decode(Client.receive().value_or(""), Given);
  // The parse starts in a dummy file of the same language, which only pauses.
  Given.Work.File =
      ("/" + PreambleServerName + llvm::sys::path::extension(Given.Work.File))
          .str();
  ParseState State{Given.Project};
  const auto Start = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  Start->addFile(Given.Work.File, 0, llvm::MemoryBuffer::getMemBuffer(Pause));
  const auto Files =
      llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(State.Files);
  Files->pushOverlay(Start);
  onLargeStack([&] {
    runFrontend(
        Given.Work,
        [&] { return std::make_unique<Server>(Given, State, Client); }, Files,
        State.tolerated());
    quit();
  });
}

} // namespace lifecycle
