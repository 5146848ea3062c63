// Code that the parser dropped leaves no trace in the AST, but the precompiled
// file has an error flag. ASTReader discards that flag, so it is read here.
#include "tidy/PreambleErrors.h"
#include "clang/Basic/FileManager.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"

using llvm::BitstreamEntry;
using llvm::errorToBool;

namespace lifecycle {

static bool enterControlBlock(llvm::BitstreamCursor &Stream) {
  constexpr unsigned MagicBits = 32;
  if (errorToBool(Stream.Read(MagicBits).takeError()))
    return false;
  BitstreamEntry Next;
  while (!errorToBool(Stream.advance().moveInto(Next)) &&
         Next.Kind == BitstreamEntry::SubBlock) {
    if (Next.ID == clang::serialization::CONTROL_BLOCK_ID)
      return !errorToBool(Stream.EnterSubBlock(Next.ID));
    if (errorToBool(Stream.SkipBlock()))
      break;
  }
  return false;
}

/// The flag is the last number in the METADATA record.
static bool readErrorFlag(llvm::BitstreamCursor &Stream) {
  BitstreamEntry Next;
  while (!errorToBool(Stream.advanceSkippingSubblocks().moveInto(Next)) &&
         Next.Kind == BitstreamEntry::Record) {
    llvm::SmallVector<uint64_t> Fields;
    llvm::StringRef Text;
    unsigned Code = 0;
    if (errorToBool(Stream.readRecord(Next.ID, Fields, &Text).moveInto(Code)))
      break;
    if (Code == clang::serialization::METADATA)
      return !Fields.empty() && Fields.back() != 0;
  }
  return false;
}

bool preambleHasErrors(const clang::Preprocessor &PP) {
  const std::string &Path = PP.getPreprocessorOpts().ImplicitPCHInclude;
  if (Path.empty())
    return false;
  // With no terminator to add, the file is mapped rather than copied.
  const auto File = PP.getFileManager().getVirtualFileSystem().getBufferForFile(
      Path, /*FileSize=*/-1, /*RequiresNullTerminator=*/false);
  if (!File)
    return false;
  llvm::BitstreamCursor Stream(**File);
  return enterControlBlock(Stream) && readErrorFlag(Stream);
}

} // namespace lifecycle
