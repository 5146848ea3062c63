#include "runner/parse/IncludeScan.h"
#include "compat/Preprocessor.h"
#include "extract/Extract.h"
#include "runner/parse/Frontend.h"
#include "support/Paths.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

namespace lifecycle {

using namespace clang;

namespace {

struct Listener : compat::IncludeCallbacks {
  Listener(const SourceManager &Sources, std::vector<std::string> &Missing)
      : Sources(Sources), Missing(Missing) {}

  void includeDirective(StringRef Name, bool Found) override {
    FoundAny |= Found;
    if (!Found && !llvm::is_contained(Missing, Name))
      Missing.push_back(Name.str());
  }

  void FileChanged(SourceLocation Where, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind, FileID) override {
    if (Reason == EnterFile && OpenBraces == 0 &&
        !Sources.isWrittenInMainFile(Where))
      Entered.push_back(Sources.getFileID(Where));
  }

  const SourceManager &Sources;
  std::vector<std::string> &Missing;
  std::vector<FileID> Entered;
  int OpenBraces = 0;
  bool FoundAny = false;
};

class IncludeScan : public PreprocessorFrontendAction {
public:
  IncludeScan(const Job &Work, Includes &Out) : Work(Work), Out(Out) {}

private:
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
    const SourceManager &Sources = Reader.getSourceManager();
    Reader.getDiagnostics().setSuppressAllDiagnostics(true);
    Reader.SetSuppressIncludeNotFoundError(true);
    Reader.SetMacroExpansionOnlyInDirectives();
    Reader.IgnorePragmas();
    auto Owned = std::make_unique<Listener>(Sources, Out.OfLibraries);
    Listener &Heard = *Owned;
    Reader.addPPCallbacks(std::move(Owned));
    Reader.EnterMainSourceFile();
    for (Token Next{}; Reader.Lex(Next), Next.isNot(tok::eof);)
      Heard.OpenBraces += Next.is(tok::l_brace) - Next.is(tok::r_brace);

    Out.StandsAlone = !Heard.FoundAny;
    for (const FileID Id : Heard.Entered)
      if (const auto File = Sources.getFileEntryRefForID(Id);
          File &&
          Reader.getHeaderSearchInfo().isFileMultipleIncludeGuarded(*File))
        Out.OfProject.push_back({absolutePath(File->getName(), Work.Directory),
                                 static_cast<uint64_t>(File->getSize())});
  }

  const Job &Work;
  Includes &Out;
};

} // namespace

Includes scanIncludes(const Job &Work, const Workspace &Project) {
  Includes Found;
  runFrontend(
      Work, [&] { return std::make_unique<IncludeScan>(Work, Found); },
      Project.makeFileSystem());
  return Found;
}

} // namespace lifecycle
