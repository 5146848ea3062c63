#include "support/ScratchProject.h"

#include "support/Process.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

namespace lifecycle::test {

namespace json = llvm::json;

static std::string toText(const json::Value &Value) {
  return llvm::formatv("{0:2}\n", Value);
}

static Command compilerCommand(const ProjectContents &Contents, bool ForC) {
  const bool NamesC = !llvm::StringRef(Contents.Standard).contains("++");
  const std::string Usual = ForC ? "gnu11" : "c++20";
  Command Compiler = {ForC ? "/usr/bin/cc" : "/usr/bin/c++",
                      "-std=" + (NamesC == ForC ? Contents.Standard : Usual),
                      "-fPIC"};
  if (Contents.Packages.empty())
    return Compiler;

  Command Query = {LIFECYCLE_PKG_CONFIG, "--cflags"};
  llvm::append_range(Query, Contents.Packages);
  // It has a tool of its own in place of a .pc file.
  if (Query.back() == "wxwidgets")
    Query = {"wx-config", "--cxxflags"};
  std::string Answer = runChecked(Query);
  llvm::SmallVector<llvm::StringRef> Flags;
  llvm::SplitString(Answer, Flags);
  // A library's headers are system headers, as CMake's imported targets have
  // it.
  for (llvm::StringRef Flag : Flags)
    Compiler.push_back(Flag.consume_front("-I") ? "-isystem" + Flag.str()
                                                : Flag.str());
  return Compiler;
}

static std::string configText(const ProjectContents &Contents) {
  json::Array Options;
  for (const auto &[Key, Value] : Contents.Options)
    Options.push_back(json::Object{{"key", Key}, {"value", Value}});
  return toText(json::Object{{"Checks", "-*,lifecycle-*"},
                             {"HeaderFilterRegex", ".*"},
                             {"CheckOptions", std::move(Options)}});
}

ScratchProject::ScratchProject(const ProjectContents &Contents,
                               llvm::StringRef DirectoryName)
    : Root(Directory.path(DirectoryName)) {
  writeFile(configPath(), configText(Contents));
  for (const auto &[Name, Text] : Contents.Files) {
    std::string Path = Root + "/" + Name;
    writeFile(Path, Text);
    if (Name.ends_with(".cpp") || Name.ends_with(".c"))
      Sources.push_back(Path);
  }

  json::Array Database;
  for (const std::string &Source : Sources) {
    json::Array Arguments(compilerCommand(Contents, Source.ends_with(".c")));
    Arguments.push_back("-c");
    Arguments.push_back(Source);
    Database.push_back(json::Object{{"directory", Root},
                                    {"file", Source},
                                    {"arguments", std::move(Arguments)}});
  }
  writeFile(Root + "/compile_commands.json", toText(std::move(Database)));
}

} // namespace lifecycle::test
