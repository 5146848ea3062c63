#include "rewrite/Parser.h"

#include "rewrite/OneFile.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Tooling/Tooling.h"
#include <set>
#include <stdexcept>

using namespace clang;

namespace lifecycle::test {

static Command parserFlags(const ProjectContents &Program) {
  Command Flags = flagsOf(Program);
  Flags.insert(Flags.end(), {"-resource-dir=" LIFECYCLE_RESOURCE_DIR, "-w"});
  return Flags;
}

/// Null, with \p Errors filled, if it does not compile.
static std::unique_ptr<ASTUnit> tryToParse(const ProjectContents &Program,
                                           const Command &Flags,
                                           std::string &Errors) {
  TextDiagnosticBuffer Diagnostics;
  std::unique_ptr<ASTUnit> Unit = tooling::buildASTFromCodeWithArgs(
      textOf(Program), Flags, fileNameOf(Program), "clang-tool",
      std::make_shared<PCHContainerOperations>(),
      tooling::getClangStripDependencyFileAdjuster(), {}, &Diagnostics);
  if (Unit)
    Unit->getDiagnostics().setClient(new IgnoringDiagConsumer);
  Errors.clear();
  for (const auto &[Where, Message] :
       llvm::make_range(Diagnostics.err_begin(), Diagnostics.err_end()))
    Errors += (Unit ? Where.printToString(Unit->getSourceManager()) : "") +
              ": " + Message + "\n";
  return Errors.empty() ? std::move(Unit) : nullptr;
}

Parser::Parser(const std::vector<ProjectContents> &Programs) {
  std::map<Command, std::set<std::string>> Headers;
  for (const ProjectContents &Program : Programs)
    if (!isC(Program))
      for (const std::string &Header : includesOf(Program))
        Headers[parserFlags(Program)].insert(Header);

  for (const auto &[Flags, Names] : Headers) {
    const std::string Path =
        Directory.path(std::to_string(Precompiled.size()) + ".hpp");
    std::string Text = "#include <memory>\n";
    for (const std::string &Name : Names)
      Text += "#include <" + Name + ">\n";
    writeFile(Path, Text);
    Command Arguments = Flags;
    Arguments.insert(Arguments.end(), {"-fpch-instantiate-templates", "-Xclang",
                                       "-o", "-Xclang", Path + ".pch"});
    if (!tooling::runToolOnCodeWithArgs(
            std::make_unique<GeneratePCHAction>(), llvm::Twine(Text),
            llvm::vfs::getRealFileSystem(), Arguments, Path))
      throw std::runtime_error("the headers do not compile:\n" + Text);
    Precompiled[Flags] = Path + ".pch";
  }
}

std::unique_ptr<ASTUnit> Parser::parse(const ProjectContents &Program) const {
  const Command Flags = parserFlags(Program);
  std::string Errors;
  if (const auto Shared = Precompiled.find(Flags);
      Shared != Precompiled.end()) {
    Command WithHeaders = Flags;
    WithHeaders.insert(WithHeaders.end(), {"-include-pch", Shared->second});
    if (auto Unit = tryToParse(Program, WithHeaders, Errors))
      return Unit;
  }
  // A header that only other programs include may clash with one of its names.
  if (auto Unit = tryToParse(Program, Flags, Errors))
    return Unit;
  throw std::runtime_error("it does not compile:\n" + Errors + textOf(Program));
}

} // namespace lifecycle::test
