#include "Headers.h"
#include "catalog/Reader.h"
#include "extract/Declarations.h"
#include "support/ScratchProject.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include <stdexcept>

using namespace clang;

namespace lifecycle::test {

Library parse(llvm::MemoryBufferRef Yaml) {
  llvm::Expected<Library> Read = readLibrary(Yaml);
  if (!Read)
    throw std::runtime_error(llvm::toString(Read.takeError()));
  return std::move(*Read);
}

Library builtin(StringRef FileName) {
  for (const llvm::MemoryBufferRef Yaml : builtinCatalogFiles())
    if (Yaml.getBufferIdentifier() == FileName)
      return parse(Yaml);
  throw std::runtime_error("no built-in catalog " + FileName.str());
}

static void readSource(const Library &File, const std::string &Source,
                       Declarations &Into) {
  const ScratchProject Project(
      {.Files = {{"headers.cpp", Source}}, .Packages = File.Packages});
  std::string Error;
  const auto Database =
      tooling::CompilationDatabase::loadFromDirectory(Project.root(), Error);
  if (!Database)
    throw std::runtime_error(Error);
  tooling::ClangTool Tool(*Database, Project.sources().front());
  // The bodies of templates declare nothing of interest, and Clang 19 rejects
  // one of Pistache's.
  Tool.appendArgumentsAdjuster(tooling::getInsertArgumentAdjuster(
      {"-resource-dir=" LIFECYCLE_RESOURCE_DIR, "-w",
       "-fdelayed-template-parsing"},
      tooling::ArgumentInsertPosition::END));
  std::vector<std::unique_ptr<ASTUnit>> Units;
  if (Tool.buildASTs(Units) != 0 ||
      Units.front()->getDiagnostics().hasErrorOccurred())
    throw std::runtime_error("the headers do not compile");
  collectDeclarations(Units.front()->getASTContext(), Into);
}

Declarations readHeaders(const Library &File, const std::string &Source) {
  // A library and its copy in Boost cannot share a translation unit.
  std::string Plain = Source + "#include <utility>\n";
  for (const std::string &Macro : File.GccOnlyMacros)
    Plain += "#define " + Macro + " 1\n";
  std::string InBoost;
  for (const std::string &Header : File.Headers)
    (Header.starts_with("boost/") ? InBoost : Plain) +=
        "#include <" + Header + ">\n";
  Declarations Found;
  readSource(File, Plain, Found);
  if (!InBoost.empty())
    readSource(File, "#include <utility>\n" + InBoost, Found);
  return Found;
}

} // namespace lifecycle::test

// Clang leaks what it notes of failed deductions, which some libraries' headers
// have. The other programs check the catalog's own code for leaks.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int __lsan_is_turned_off() { return 1; }
