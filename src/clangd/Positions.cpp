#include "clangd/Positions.h"

#include "clangd/Channel.h"
#include "llvm/Support/ConvertUTF.h"

namespace lifecycle {

using llvm::StringRef;

/// Except in UTF-8, a character's code units are all counted at its first byte.
static unsigned unitsAt(char Byte, Encoding Units) {
  if (Units == Encoding::Utf8)
    return 1;
  const auto Code = static_cast<llvm::UTF8>(Byte);
  const bool IsContinuation = (Code & 0xC0U) == 0x80U;
  if (IsContinuation)
    return 0;
  return Units == Encoding::Utf16 && llvm::getNumBytesForUTF8(Code) == 4 ? 2
                                                                         : 1;
}

llvm::json::Value positionAt(StringRef Text, size_t Offset, Encoding Units) {
  const StringRef Before = Text.take_front(Offset);
  size_t Character = 0;
  for (const char Byte : Before.substr(Before.rfind('\n') + 1))
    Character += unitsAt(Byte, Units);
  return llvm::json::Object{{"line", Before.count('\n')},
                            {"character", Character}};
}

size_t offsetOf(StringRef Text, const llvm::json::Value &Position,
                Encoding Units) {
  size_t Offset = 0;
  for (int64_t Lines = partOf(Position, "line").getAsInteger().value_or(0);
       Lines > 0 && Offset < Text.size(); --Lines)
    Offset = std::min(Text.find('\n', Offset), Text.size() - 1) + 1;
  int64_t Left = partOf(Position, "character").getAsInteger().value_or(0);
  for (; Offset < Text.size() && Text[Offset] != '\n'; ++Offset) {
    Left -= unitsAt(Text[Offset], Units);
    if (Left < 0)
      break;
  }
  return Offset;
}

std::optional<size_t> carryOver(size_t Offset, StringRef Old, StringRef New) {
  if (Old == New || New.starts_with(Old.take_front(Offset + 1)))
    return Offset;
  if (const StringRef Rest = Old.substr(Offset); New.ends_with(Rest))
    return New.size() - Rest.size();
  return std::nullopt;
}

} // namespace lifecycle
