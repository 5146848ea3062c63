#include "tidy/ConfigFile.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "support/Failure.h"
#include "support/Nearest.h"
#include "tidy/Options.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

namespace lifecycle {

namespace path = llvm::sys::path;

/// Saved at load time, since clang-tidy later changes to each build directory.
static const llvm::SmallString<256> StartDirectory = [] {
  llvm::SmallString<256> Current;
  llvm::sys::fs::current_path(Current);
  return Current;
}();

/// Returns the key that \p Unknown is a typo of, among those that affect a run.
static std::string findMeantKey(StringRef Unknown) {
  NearestName Nearest;
  for (const StringRef Key :
       {"Checks", "CheckOptions", "WarningsAsErrors", "HeaderFilterRegex",
        "InheritParentConfig", "ExtraArgs", "ExtraArgsBefore"})
    Nearest.consider(Unknown, Key);
  constexpr unsigned MostSlips = 2;
  return StringRef(Unknown.lower())
                     .edit_distance(StringRef(Nearest.best()).lower()) <=
                 MostSlips
             ? Nearest.best()
             : "";
}

/// Overwrites the top-level entry \p Key with spaces, which preserves line
/// numbers. Returns false if there is no such entry.
static bool eraseEntry(StringRef Key, std::string &Text) {
  llvm::SourceMgr Sources;
  llvm::yaml::Stream Yaml(Text, Sources);
  auto *Entries =
      llvm::dyn_cast_or_null<llvm::yaml::MappingNode>(Yaml.begin()->getRoot());
  if (!Entries)
    return false;
  size_t Begin = std::string::npos;
  size_t End =
      StringRef(Text).ltrim().front() == '{' ? Text.rfind('}') : Text.size();
  for (llvm::yaml::KeyValueNode &Entry : *Entries) {
    const auto *Name =
        llvm::dyn_cast_or_null<llvm::yaml::ScalarNode>(Entry.getKey());
    if (Name && Begin != std::string::npos) {
      End = Name->getRawValue().data() - Text.data();
      break;
    }
    if (Name && Name->getRawValue().trim("'\"") == Key)
      Begin = Name->getRawValue().data() - Text.data();
  }
  for (size_t I = Begin; I < End; ++I)
    Text[I] = Text[I] == '\n' ? '\n' : ' ';
  return Begin < End;
}

llvm::Expected<clang::tidy::ClangTidyOptions>
parseConfigFile(llvm::MemoryBufferRef File) {
  const StringRef Name = File.getBufferIdentifier();
  for (std::string Text = File.getBuffer().str();;) {
    std::string Place = Name.str();
    std::string Problem;
    auto Parsed = clang::tidy::parseConfigurationWithDiags(
        {Text, Name}, [&](const llvm::SMDiagnostic &D) {
          if (!Problem.empty())
            return;
          Place += ":" + std::to_string(D.getLineNo()) + ":" +
                   std::to_string(D.getColumnNo() + 1);
          Problem = D.getMessage().str();
        });
    if (Parsed)
      return std::move(*Parsed);
    StringRef Key = Problem;
    const bool IsUnknown =
        Key.consume_front("unknown key '") && Key.consume_back("'");
    const std::string Meant = IsUnknown ? findMeantKey(Key) : "";
    if (!IsUnknown || !Meant.empty() || !eraseEntry(Key, Text))
      return failure("invalid configuration: " + Place + ": " + Problem +
                     didYouMean(Meant));
  }
}

static bool setsOption(const llvm::Twine &ConfigFile, StringRef Option,
                       StringRef Value) {
  const auto Text = llvm::MemoryBuffer::getFile(ConfigFile);
  if (!Text)
    return false;
  // Whatever is wrong with the file has been reported already.
  const auto Config = llvm::expectedToOptional(parseConfigFile(**Text));
  return Config &&
         Config->CheckOptions.lookup((OptionScope + "." + Option).str())
                 .Value == Value;
}

// clang-tidy keeps no record of where an option came from, so its search is
// repeated here.
std::string findOptionBase(StringRef Source, StringRef Option,
                           StringRef Value) {
  if (Value.empty())
    return "";
  if (const auto *Flag = static_cast<llvm::cl::opt<std::string> *>(
          llvm::cl::getRegisteredOptions().lookup("config-file"));
      Flag && !Flag->empty()) {
    llvm::SmallString<256> File(
        path::is_absolute(*Flag) ? StringRef() : StartDirectory.str());
    path::append(File, *Flag);
    if (setsOption(File, Option, Value))
      return path::parent_path(File).str();
  }
  for (StringRef Directory = path::parent_path(Source); !Directory.empty();
       Directory = path::parent_path(Directory))
    if (setsOption(Directory + "/.clang-tidy", Option, Value))
      return Directory.str();
  return "";
}

} // namespace lifecycle
