#include "rewrite/OneFile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <tuple>

namespace lifecycle::test {

std::vector<std::string> includesOf(const ProjectContents &Program) {
  std::vector<std::string> Headers;
  for (llvm::StringRef Line : llvm::split(textOf(Program), '\n'))
    if (Line.consume_front("#include <"))
      Headers.push_back(Line.split('>').first.str());
  return Headers;
}

const Command &flagsOf(const ProjectContents &Program) {
  static std::map<std::tuple<bool, std::string, Command>, Command> Known;
  Command &Flags = Known[{isC(Program), Program.Standard, Program.Packages}];
  if (!Flags.empty())
    return Flags;
  const ScratchProject Project(Program);
  const llvm::json::Value Database = llvm::cantFail(
      llvm::json::parse(readFile(Project.root() + "/compile_commands.json")));
  const llvm::json::Array &Arguments =
      *Database.getAsArray()->front().getAsObject()->getArray("arguments");
  // Between the compiler and `-c FILE`.
  for (size_t Next = 1; Next + 2 < Arguments.size(); ++Next)
    Flags.push_back(Arguments[Next].getAsString()->str());
  return Flags;
}

} // namespace lifecycle::test
