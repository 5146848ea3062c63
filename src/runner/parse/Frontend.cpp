#include "runner/parse/Frontend.h"
#include "runner/parse/BuiltinHeaders.h"
#include "runner/parse/CrashGuard.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lifecycle {
namespace {

constexpr unsigned MostErrorsShown = 3;

class ErrorLog : public DiagnosticConsumer {
public:
  explicit ErrorLog(ParseLog *Tolerated) : Tolerated(Tolerated) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    const bool InSource =
        Info.hasSourceManager() && Info.getLocation().isValid();
    if (Tolerated && InSource)
      return tolerate(Level, Info);
    if (Level < DiagnosticsEngine::Error)
      return;
    const std::string Line = format(Info);
    if (!InSource)
      Refused.push_back(
          StringRef(Line).split('\'').second.split('\'').first.str());
    if (++NumErrors <= MostErrorsShown)
      Text += Line + "\n";
  }

  ParseLog *Tolerated;
  std::string Text;
  /// The arguments that Clang quoted in its errors about the command line.
  std::vector<std::string> Refused;

private:
  static std::string format(const Diagnostic &Info) {
    llvm::SmallString<128> Line;
    if (Info.hasSourceManager() && Info.getLocation().isValid()) {
      const SourceManager &Sources = Info.getSourceManager();
      Line =
          Sources.getFileLoc(Info.getLocation()).printToString(Sources) + ": ";
    }
    Line += "error: ";
    Info.FormatDiagnostic(Line);
    return std::string(Line);
  }

  void tolerate(DiagnosticsEngine::Level Level, const Diagnostic &Info) const {
    if (Level == DiagnosticsEngine::Note)
      Tolerated->Notes.push_back(Info.getLocation());
    if (Level < DiagnosticsEngine::Error)
      return;
    if (Tolerated->Errors.empty())
      Tolerated->FirstError = format(Info);
    Tolerated->Errors.push_back(Info.getLocation());
  }
};

class QuietAction : public WrapperFrontendAction {
public:
  QuietAction(std::unique_ptr<FrontendAction> Inner, const ErrorLog &Log)
      : WrapperFrontendAction(std::move(Inner)), Log(Log) {}

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.setVerboseOutputStream(std::make_unique<llvm::raw_null_ostream>());
    Compiler.getLangOpts().SpellChecking = false;
    return Log.Text.empty() && WrapperFrontendAction::BeginInvocation(Compiler);
  }

  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    if (Log.Tolerated) {
      Compiler.getDiagnostics().setErrorLimit(0);
      Compiler.getPreprocessor().SetSuppressIncludeNotFoundError(true);
    }
    return WrapperFrontendAction::BeginSourceFileAction(Compiler);
  }

private:
  const ErrorLog &Log;
};

} // namespace

static bool dropRefused(std::vector<std::string> &Flags, const ErrorLog &Log) {
  const size_t Before = Flags.size();
  for (const std::string &Word : Log.Refused) {
    for (size_t I = Flags.size() - 1; I > 0 && !Word.empty(); --I) {
      const std::string &Flag = Flags[I];
      const bool IsListed = llvm::is_contained(
          llvm::split(StringRef(Flag).split('=').second, ','), Word);
      if (!Flag.starts_with('-') ||
          !(Flag == Word || IsListed || Flag.ends_with("=" + Word) ||
            (Word.ends_with('=') && Flag.starts_with(Word))))
        continue;
      Flags.erase(Flags.begin() + I);
      if (Flags[I - 1] == "-Xclang")
        Flags.erase(Flags.begin() + --I);
    }
  }
  return Flags.size() != Before;
}

std::string
runFrontend(const Job &Work,
            llvm::function_ref<std::unique_ptr<FrontendAction>()> MakeAction,
            llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
            ParseLog *Tolerated) {
  if (const std::error_code Failed =
          Files->setCurrentWorkingDirectory(Work.Directory))
    return "error: cannot enter " + Work.Directory + ": " + Failed.message() +
           "\n";
  std::vector<std::string> Flags = Work.Flags;
  while (true) {
    std::vector<std::string> Command = Flags;
    Command.insert(Command.end(),
                   {"-fsyntax-only", "-Wno-everything",
                    "-resource-dir=" + resourceDirectory(), Work.File});
    ErrorLog Log(Tolerated);
    bool Parsed = false;
    if (!survives([&] {
          const auto Manager = llvm::makeIntrusiveRefCnt<FileManager>(
              FileSystemOptions(), Files);
          tooling::ToolInvocation Invocation(
              Command, std::make_unique<QuietAction>(MakeAction(), Log),
              Manager.get());
          Invocation.setDiagnosticConsumer(&Log);
          Parsed = Invocation.run();
        }))
      return Log.Text + "error: the parser crashed\n";
    if (Log.Text.empty())
      return Parsed ? "" : "error: Clang cannot run this command\n";
    if (!dropRefused(Flags, Log))
      return Log.Text;
  }
}

} // namespace lifecycle
