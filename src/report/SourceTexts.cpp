#include "report/SourceTexts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include <filesystem>

namespace lifecycle {

const SourceTexts::Entry &SourceTexts::read(StringRef File) {
  Entry &Found = Files[File];
  if (Found.Content)
    return Found;
  // Do not mmap the file: it may be rewritten while its text is in use.
  const auto Draft =
      Unsaved.empty() ? Unsaved.end() : Unsaved.find(realPath(File));
  auto Read = Draft != Unsaved.end()
                  ? llvm::MemoryBuffer::getMemBuffer(Draft->second)
                  : llvm::MemoryBuffer::getFile(File, /*IsText=*/false,
                                                /*RequiresNullTerminator=*/true,
                                                /*IsVolatile=*/true);
  Found.Content =
      Read ? std::move(*Read) : llvm::MemoryBuffer::getMemBuffer("");
  const StringRef Text = Found.Content->getBuffer();
  Found.LineStarts = {0};
  for (size_t End = 0;
       (End = Text.find_first_of("\r\n", End)) != StringRef::npos;) {
    End += Text.substr(End, 2) == "\r\n" ? 2 : 1;
    Found.LineStarts.push_back(End);
  }
  return Found;
}

StringRef SourceTexts::contentOf(StringRef File) {
  return read(File).Content->getBuffer();
}

Position SourceTexts::locate(Location At) {
  const Entry &File = read(At.File);
  const auto After = llvm::upper_bound(File.LineStarts, At.Offset);
  const size_t Start = *std::prev(After);
  return {static_cast<unsigned>(After - File.LineStarts.begin()),
          static_cast<unsigned>(At.Offset - Start + 1),
          lineOf(At.File, After - File.LineStarts.begin())};
}

StringRef SourceTexts::lineOf(StringRef File, unsigned Line) {
  const Entry &Read = read(File);
  if (Line == 0 || Line > Read.LineStarts.size())
    return "";
  return Read.Content->getBuffer()
      .substr(Read.LineStarts[Line - 1])
      .take_until([](char C) { return C == '\r' || C == '\n'; });
}

Location SourceTexts::endOfToken(Location At) {
  const StringRef Word = contentOf(At.File).substr(At.Offset).take_while(
      [](char C) { return llvm::isAlnum(C) || C == '_' || !llvm::isASCII(C); });
  At.Offset += std::max<size_t>(Word.size(), 1);
  return At;
}

std::string SourceTexts::relative(StringRef File) const {
  return std::filesystem::path(spellFrom(Root, File)).lexically_relative(Root);
}

unsigned Position::characterColumn() const {
  llvm::SmallVector<llvm::UTF16> Units;
  return 1 + (llvm::convertUTF8ToUTF16String(before(), Units)
                  ? Units.size()
                  : before().size());
}

} // namespace lifecycle
