#include "runner/parse/InputRecorder.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

using namespace clang;

void InputRecorder::FileChanged(SourceLocation Where, FileChangeReason Reason,
                                SrcMgr::CharacteristicKind Kind, FileID) {
  const FileID File = Sources.getFileID(Where);
  const StringRef Path = pathAt(Where);
  if (Reason == EnterFile && !Path.empty())
    Out.Inputs.try_emplace(Path.str(),
                           llvm::xxHash64(Sources.getBufferData(File)));
  Out.Files->InProjectCode =
      !SrcMgr::isSystem(Kind) && !isInstalledHeader(Path);
}

void InputRecorder::includeDirective(StringRef Name, bool Found) {
  if (!Found && !llvm::is_contained(Out.MissingHeaders, Name))
    Out.MissingHeaders.push_back(Name.str());
}

StringRef InputRecorder::pathAt(SourceLocation Where) const {
  const StringRef Name =
      Where.isValid() ? Sources.getFilename(Sources.getExpansionLoc(Where))
                      : "";
  return Name.empty() ? "" : absolute(Name);
}

StringRef InputRecorder::absolute(StringRef Name) const {
  std::string &Known = AbsolutePaths[Name];
  if (Known.empty()) {
    llvm::SmallString<256> Path(Name);
    Sources.getFileManager().makeAbsolutePath(Path);
    Known = absolutePath(Path);
  }
  return Known;
}

void InputRecorder::Defined(const Token &Name, const MacroDefinition &Macro,
                            SourceRange) {
  const StringRef Spelling = Name.getIdentifierInfo()->getName();
  if (!Macro && llvm::is_contained(Hints.GccOnlyMacros, Spelling) &&
      !llvm::is_contained(Out.MissedMacros, Spelling))
    Out.MissedMacros.push_back(Spelling.str());
}

} // namespace lifecycle
