// A build tool. It checks the built-in catalogs, and writes a source file that
// defines builtinCatalogArchive().

#include "catalog/Archive.h"
#include "catalog/Reader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"

using namespace lifecycle;

int main(int Argc, char **Argv) {
  llvm::cl::opt<std::string> Output(llvm::cl::Positional, llvm::cl::Required,
                                    llvm::cl::desc("<output>"));
  llvm::cl::ParseCommandLineOptions(Argc, Argv);
  const llvm::ExitOnError OrExit("error: ");
  std::vector<Library> Libraries;
  for (const llvm::MemoryBufferRef Yaml : builtinCatalogFiles())
    Libraries.push_back(OrExit(readLibrary(Yaml)));
  const std::string Bytes = writeLibraries(std::move(Libraries));
  OrExit(llvm::writeToOutput(Output, [&](llvm::raw_ostream &Source) {
    Source << "#include \"catalog/Archive.h\"\n"
           << "llvm::StringRef lifecycle::builtinCatalogArchive() {\n"
           << "  return {\"";
    Source.write_escaped(Bytes) << "\", " << Bytes.size() << "};\n}\n";
    return llvm::Error::success();
  }));
}
